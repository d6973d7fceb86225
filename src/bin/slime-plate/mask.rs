//! From a PNG or JPEG to a mask.

use crate::console::Result;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageReader, Luma, imageops};
use slime_plate::Mask;

const MAX_SIDE: u32 = 8192;
/// A larger image is reduced to this many pixels on its longer side.
const MASK_SIDE: u32 = 640;

pub(crate) fn read(path: &str) -> Result<Mask> {
    let mut decoder = ImageReader::open(path)?.with_guessed_format()?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > MAX_SIDE {
        return Err(format!("it is {width}x{height}, and an image may be at most {MAX_SIDE} pixels a side").into());
    }
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    let image = image.into_luma_alpha8();
    let has_alpha = image.pixels().any(|pixel| pixel[1] < 250);
    let cover = |x, y| Luma([if has_alpha { image[(x, y)][1] } else { !image[(x, y)][0] }]);
    let longer = width.max(height).max(MASK_SIDE);
    let [width, height] =
        [image.width(), image.height()].map(|side| (side * MASK_SIDE + longer / 2) / longer).map(|side| side.max(1));
    let mask = imageops::thumbnail(&GrayImage::from_fn(image.width(), image.height(), cover), width, height);
    Ok(Mask::new(width, height, &mask)?)
}
