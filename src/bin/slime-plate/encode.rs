//! Pictures as PNG, APNG and GIF. None holds a whole film in memory.

use crate::console::Result;
use crate::film::{Film, Frame};
use crate::framing::{Picture, sides_of};
use crate::recipe::KEYWORD;
use indicatif::ProgressBar;
use slime_plate::Size;
use std::io::Write;

/// Above this many pixels, compression favours speed.
const LARGE: u32 = 1 << 22;
/// Longer recipes are compressed.
const LONG_RECIPE: usize = 4096;

type Out<'a> = &'a mut dyn Write;

/// What a PNG says about itself.
pub(crate) struct Notes {
    pub(crate) recipe: String,
    pub(crate) dpi: u32,
}

fn png_writer<'a>(out: Out<'a>, size: Size, frames: Option<u32>, notes: &Notes) -> Result<png::Writer<Out<'a>>> {
    let (width, height) = (size.width(), size.height());
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    let per_metre = (f64::from(notes.dpi) / 0.0254).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter }));
    if width * height > LARGE {
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    }
    if let Some(frames) = frames {
        encoder.set_animated(frames, 0)?;
    }
    Ok(encoder.write_header()?)
}

fn write_recipe(writer: &mut png::Writer<Out<'_>>, notes: &Notes) -> Result {
    let mut chunk = png::text_metadata::ITXtChunk::new(KEYWORD, &notes.recipe);
    chunk.compressed = notes.recipe.len() > LONG_RECIPE;
    Ok(writer.write_text_chunk(&chunk)?)
}

/// Streams a picture of any size. `progress` counts its rows.
pub(crate) fn print(out: Out<'_>, picture: Picture, notes: &Notes, progress: &ProgressBar) -> Result {
    let mut writer = png_writer(out, picture.size, None, notes)?;
    write_recipe(&mut writer, notes)?;
    let mut rows = writer.stream_writer_with_size(1 << 16)?;
    picture.paint(|row| Ok(rows.write_all(row).map(|()| progress.inc(1))?))?;
    rows.finish()?;
    Ok(writer.finish()?)
}

pub(crate) fn png(out: Out<'_>, pixels: &[u8], size: Size, notes: &Notes) -> Result {
    let mut writer = png_writer(out, size, None, notes)?;
    write_recipe(&mut writer, notes)?;
    writer.write_image_data(pixels)?;
    Ok(writer.finish()?)
}

pub(crate) fn apng(out: Out<'_>, film: Film<'_>, notes: &Notes) -> Result {
    let mut writer = png_writer(out, film.framing.size, Some(film.steps.len() as u32), notes)?;
    writer.set_frame_delay(film.rate.seconds, film.rate.frames)?;
    // ffmpeg takes the file for a still unless it soon comes to a frame.
    let is_long = notes.recipe.len() > LONG_RECIPE;
    if !is_long {
        write_recipe(&mut writer, notes)?;
    }
    film.shoot(|frame| frame.picture.into_pixels(), |pixels| Ok(writer.write_image_data(&pixels).map(|()| true)?))?;
    if is_long {
        write_recipe(&mut writer, notes)?;
    }
    Ok(writer.finish()?)
}

pub(crate) fn gif(out: Out<'_>, film: Film<'_>) -> Result {
    let ([width, height], rate) = (sides_of(film.framing.size).map(|side| side as u16), film.rate);
    let (mut encoder, mut shows) = (gif::Encoder::new(out, width, height, &[])?, false);
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let develop = |Frame { index, picture, .. }| {
        let mut pixels = picture.into_pixels()?;
        // A GIF's pixel is either clear or solid.
        pixels.chunks_mut(4).filter(|pixel| pixel[3] < 128).for_each(|pixel| pixel.fill(0));
        let mut frame = gif::Frame::from_rgba_speed(width, height, &mut pixels, 4);
        // Browsers play a shorter delay as a tenth of a second.
        frame.delay = (rate.hundredths_to(index + 1) - rate.hundredths_to(index)).max(2) as u16;
        frame.dispose = gif::DisposalMethod::Background;
        Ok(frame)
    };
    film.shoot(develop, |frame| {
        shows |= frame.buffer.iter().any(|&colour| Some(colour) != frame.transparent);
        Ok(encoder.write_frame(&frame).map(|()| true)?)
    })?;
    encoder.into_inner()?;
    let empty =
        "a GIF's pixels are clear or solid, and these are all too faint; give a solid --paper, or use .apng or .webm";
    shows.then_some(()).ok_or(empty.into())
}
