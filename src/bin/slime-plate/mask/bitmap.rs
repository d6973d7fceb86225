//! From a PNG, JPEG or WebP file to upright rows of sRGB.

use super::profile::Profile;
use crate::console::Result;
use image::metadata::Orientation::{self, *};
use image::{ColorType, DynamicImage, ImageDecoder, ImageFormat, RgbImage};
use libjpeg_turbo_rs::{PixelFormat, decompress_to};
use slime_plate::ImageReader;
use std::io::Cursor;

/// Rows are turned and converted this many at a time, so that the decoded image is never copied.
const STRIP: u32 = 64;

/// Where programs read a file in two ways, a saved picture may have grown from either.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Decoding {
    /// As browsers show it: a PNG has its gamma, and a WebP is not turned by its EXIF.
    Usual,
    /// The opposite in each, and a JPEG has the rounding of libjpeg-turbo, which browsers use.
    Other,
}

/// `reader_for` may refuse the size, before anything is decoded.
pub(super) fn read<'a>(
    bytes: &[u8],
    format: ImageFormat,
    decoding: Decoding,
    reader_for: impl Fn([u32; 2]) -> Result<ImageReader<'a>>,
) -> Result<ImageReader<'a>> {
    let mut decoder = image::ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let ((width, height), is_usual) = (decoder.dimensions(), decoding == Decoding::Usual);
    let (orientation, profile) = manner(&mut decoder, bytes, format, is_usual)?;
    let upright = if is_on_its_side(orientation) { [height, width] } else { [width, height] };
    let mut reader = reader_for(upright)?;
    let image = if format == ImageFormat::Jpeg && decoding == Decoding::Other {
        let pixels = decompress_to(bytes, PixelFormat::Rgb)?.data;
        RgbImage::from_raw(width, height, pixels).ok_or("it is damaged")?.into()
    } else {
        DynamicImage::from_decoder(decoder)?
    };
    for top in (0..upright[1]).step_by(STRIP as usize) {
        let rows = strip(&image, orientation, top, STRIP.min(upright[1] - top));
        match (&profile, rows.color()) {
            (Some(profile), _) => reader.push(&profile.to_srgb(&rows.into_rgba8())?),
            (None, ColorType::Rgb16 | ColorType::Rgba16) => reader.push_deep(&rows.into_rgba16()),
            (None, _) => reader.push(&rows.into_rgba8()),
        }
    }
    Ok(reader)
}

/// All of it at once. What is clear in it is white.
pub(super) fn pixels(bytes: &[u8], format: ImageFormat) -> Result<RgbImage> {
    let mut decoder = image::ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (orientation, profile) = manner(&mut decoder, bytes, format, true)?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    let (width, height, rgba) = (image.width(), image.height(), image.into_rgba8().into_raw());
    let rgba = profile.map(|profile| profile.to_srgb(&rgba)).transpose()?.unwrap_or(rgba);
    let on_white = |&[red, green, blue, alpha]: &[u8; 4]| {
        [red, green, blue].map(|level| u8::MAX - (u16::from(u8::MAX - level) * u16::from(alpha) / 255) as u8)
    };
    Ok(RgbImage::from_raw(width, height, rgba.as_chunks().0.iter().flat_map(on_white).collect())
        .ok_or("it is damaged")?)
}

/// How it is turned, and its colours if they are not sRGB.
fn manner(
    decoder: &mut impl ImageDecoder,
    bytes: &[u8],
    format: ImageFormat,
    is_usual: bool,
) -> Result<(Orientation, Option<Profile>)> {
    let orientation = if format == ImageFormat::WebP && is_usual { NoTransforms } else { decoder.orientation()? };
    let profile = match decoder.icc_profile()? {
        Some(icc) => Profile::of_icc(&icc),
        None => (format == ImageFormat::Png && is_usual).then(|| Profile::of_gamma(bytes)).flatten(),
    };
    Ok((orientation, profile))
}

fn is_on_its_side(orientation: Orientation) -> bool {
    matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH)
}

/// So many rows of the upright image.
fn strip(image: &DynamicImage, orientation: Orientation, top: u32, rows: u32) -> DynamicImage {
    let is_backward = matches!(orientation, Rotate180 | FlipVertical | Rotate270 | Rotate270FlipH);
    let start = |side: u32| if is_backward { side - top - rows } else { top };
    let mut strip = match is_on_its_side(orientation) {
        true => image.crop_imm(start(image.width()), 0, rows, image.height()),
        false => image.crop_imm(0, start(image.height()), image.width(), rows),
    };
    strip.apply_orientation(orientation);
    strip
}
