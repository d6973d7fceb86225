//! From an image file to a mask or a photo, by the library's reader.

mod bitmap;
mod css;
mod profile;
mod vector;
mod words;

pub(crate) use words::set_words;

use crate::console::Result;
use bitmap::Decoding;
use slime_plate::{ImageReader, Mask, Photo, Reading, Value};

const PHOTO: Reading<'_> = Reading { option: "photo", mask: "auto", trim: false };

pub(crate) fn read(path: &str, reading: Reading<'_>) -> Result<Mask> {
    let Value::Mask(mask) = value(path, reading, Decoding::Usual)? else { unreachable!("only `photo` is no mask") };
    Ok(mask)
}

pub(crate) fn read_photo(path: &str) -> Result<Photo> {
    photo(path, Decoding::Usual)
}

/// Decoders disagree on some files, and a pixel's rounding is enough to grow another colony.
pub(crate) fn photo_as_browsers_read_it(path: &str) -> Result<Photo> {
    photo(path, Decoding::Other)
}

fn photo(path: &str, decoding: Decoding) -> Result<Photo> {
    let Value::Photo(photo) = value(path, PHOTO, decoding)? else { unreachable!("`photo` is read as one") };
    Ok(photo)
}

/// At its own size, upright and in sRGB.
pub(crate) fn read_pixels(path: &str) -> Result<image::RgbImage> {
    let bytes = std::fs::read(path)?;
    bitmap::pixels(&bytes, image::guess_format(&bytes).map_err(|_| "it must be a PNG, a JPEG or a WebP")?)
}

/// A file's content tells its kind, whatever its name.
fn value(path: &str, reading: Reading<'_>, decoding: Decoding) -> Result<Value> {
    let bytes = std::fs::read(path)?;
    let reader_for =
        |[width, height]: [u32; 2]| ImageReader::new(width, height, reading).map_err(|error| error.reason().into());
    let reader = match image::guess_format(&bytes) {
        Ok(format) => bitmap::read(&bytes, format, decoding, reader_for)?,
        Err(_) => {
            let drawing = vector::draw(&bytes, reading.side())?;
            let mut reader = reader_for(drawing.dimensions().into())?;
            reader.push(&drawing);
            reader
        }
    };
    Ok(reader.finish()?)
}
