//! Small pictures for posters and cards: JPEG and WebP.

use crate::console::Result;
use libjpeg_turbo_rs::{PixelFormat, Subsampling};
use slime_plate::Size;
use webp::WebPConfig;

pub(crate) const DEFAULT_QUALITY: u8 = 85;
pub(crate) const LONGEST_WEBP_SIDE: u32 = 16_383;
/// JFIF's code for dots to an inch.
const PER_INCH: u8 = 1;

/// `pixels` are RGBA, and solid.
pub(crate) fn jpeg(pixels: &[u8], size: Size, quality: u8, dpi: u32) -> Result<Vec<u8>> {
    let encoder = libjpeg_turbo_rs::Encoder::new(pixels, size.width() as _, size.height() as _, PixelFormat::Rgba);
    // Colour at half the size would muddy veins that are a pixel wide.
    let encoder = encoder.quality(quality).subsampling(Subsampling::S444).force_baseline(true);
    Ok(encoder.optimize_huffman(true).density(PER_INCH, dpi as u16, dpi as u16).encode()?)
}

/// Alpha is kept exactly.
pub(crate) fn webp(pixels: &[u8], size: Size, quality: u8) -> Result<Vec<u8>> {
    let usual = WebPConfig::new().expect("libwebp is linked in");
    // WebP always has colour at half the size. The slower conversion keeps most of a thin vein's.
    let config = WebPConfig { quality: quality.into(), use_sharp_yuv: 1, ..usual };
    let encoded = webp::Encoder::from_rgba(pixels, size.width(), size.height()).encode_advanced(&config);
    Ok(encoded.map_err(|error| format!("WebP cannot hold it ({error:?}); use .jpg or .png"))?.to_vec())
}
