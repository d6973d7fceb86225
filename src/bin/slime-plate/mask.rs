//! From an image file to a mask or a photo, by the library's reader.

mod bitmap;
mod profile;
mod vector;
mod words;

pub(crate) use words::set_words;

use crate::console::Result;
use bitmap::Jpeg;
use slime_plate::{ImageReader, Mask, Photo, Reading, Value};

const PHOTO: Reading<'_> = Reading { option: "photo", mask: "auto", trim: false };

pub(crate) fn read(path: &str, reading: Reading<'_>) -> Result<Mask> {
    let Value::Mask(mask) = value(path, reading, Jpeg::AsReleased)? else { unreachable!("only `photo` is no mask") };
    Ok(mask)
}

pub(crate) fn read_photo(path: &str) -> Result<Photo> {
    photo(path, Jpeg::AsReleased)
}

/// Browsers round a JPEG's pixels otherwise, which is enough to grow another colony.
pub(crate) fn photo_as_browsers_read_it(path: &str) -> Result<Photo> {
    photo(path, Jpeg::AsBrowsers)
}

fn photo(path: &str, jpeg: Jpeg) -> Result<Photo> {
    let Value::Photo(photo) = value(path, PHOTO, jpeg)? else { unreachable!("`photo` is read as one") };
    Ok(photo)
}

/// A file's content tells its kind, whatever its name.
fn value(path: &str, reading: Reading<'_>, jpeg: Jpeg) -> Result<Value> {
    let bytes = std::fs::read(path)?;
    let reader_for =
        |[width, height]: [u32; 2]| ImageReader::new(width, height, reading).map_err(|error| error.reason().into());
    let reader = match image::guess_format(&bytes) {
        Ok(format) => bitmap::read(&bytes, format, jpeg, reader_for)?,
        Err(_) => {
            let drawing = vector::draw(&bytes, reading.side())?;
            let mut reader = reader_for(drawing.dimensions().into())?;
            reader.push(&drawing);
            reader
        }
    };
    Ok(reader.finish()?)
}
