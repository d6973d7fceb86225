//! Pictures as PNG, APNG and GIF. None holds more than one frame in memory.

use super::prelude::*;
use super::recipe::KEYWORD;
use crate::{Plate, print::Size};
use indicatif::ProgressBar;
use std::{convert::Infallible, io::Write};

/// Above this many pixels, compression favours speed.
const LARGE: u32 = 1 << 22;
/// Longer recipes are compressed.
const LONG_RECIPE: usize = 4096;

type Out<'a> = &'a mut dyn Write;

pub(super) fn pixels(plate: &Plate, size: Size) -> Vec<u8> {
    let mut pixels = Vec::with_capacity(4 * (size.0[0] * size.0[1]) as usize);
    let Ok(()) = plate.print::<Infallible>(size, &mut |band| {
        pixels.extend_from_slice(band);
        Ok(())
    });
    pixels
}

fn png_writer<'a>(out: Out<'a>, size: Size, frames: Option<u32>, recipe: &str) -> Result<png::Writer<Out<'a>>> {
    let [width, height] = size.0;
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgba);
    if width * height > LARGE {
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    }
    if let Some(frames) = frames {
        encoder.set_animated(frames, 0)?;
    }
    let mut writer = encoder.write_header()?;
    let mut chunk = png::text_metadata::ITXtChunk::new(KEYWORD, recipe);
    chunk.compressed = recipe.len() > LONG_RECIPE;
    writer.write_text_chunk(&chunk)?;
    Ok(writer)
}

/// Streams a picture of any size. `progress` counts its rows.
pub(super) fn print(out: Out<'_>, plate: &Plate, size: Size, recipe: &str, progress: &ProgressBar) -> Result {
    let mut writer = png_writer(out, size, None, recipe)?;
    let mut rows = writer.stream_writer_with_size(1 << 16)?;
    plate.print(size, &mut |band| {
        progress.inc(band.len() as u64 / 4 / u64::from(size.0[0]));
        rows.write_all(band)
    })?;
    rows.finish()?;
    Ok(writer.finish()?)
}

pub(super) fn png(out: Out<'_>, pixels: &[u8], size: Size, recipe: &str) -> Result {
    let mut writer = png_writer(out, size, None, recipe)?;
    writer.write_image_data(pixels)?;
    Ok(writer.finish()?)
}

/// An animation that loops, and plays at 60 steps a second.
pub(super) struct Film<'a> {
    pub(super) size: Size,
    pub(super) frames: u32,
    pub(super) steps_apart: u16,
    /// Gives the pixels of the frame with this index.
    pub(super) shoot: &'a mut dyn FnMut(u32) -> Result<Vec<u8>>,
}

impl Film<'_> {
    pub(super) fn apng(self, out: Out<'_>, recipe: &str) -> Result {
        let mut writer = png_writer(out, self.size, Some(self.frames), recipe)?;
        writer.set_frame_delay(self.steps_apart, 60)?;
        for index in 0..self.frames {
            writer.write_image_data(&(self.shoot)(index)?)?;
        }
        Ok(writer.finish()?)
    }

    pub(super) fn gif(self, out: Out<'_>) -> Result {
        let [width, height] = self.size.0.map(|side| side as u16);
        let mut encoder = gif::Encoder::new(out, width, height, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let hundredths = |index: u32| u64::from(index) * u64::from(self.steps_apart) * 100 / 60;
        for index in 0..self.frames {
            let mut pixels = (self.shoot)(index)?;
            // A GIF's pixel is either clear or solid.
            pixels.chunks_mut(4).filter(|pixel| pixel[3] < 128).for_each(|pixel| pixel.fill(0));
            let mut frame = gif::Frame::from_rgba_speed(width, height, &mut pixels, 4);
            // Browsers play a shorter delay as a tenth of a second.
            frame.delay = (hundredths(index + 1) - hundredths(index)).max(2) as u16;
            frame.dispose = gif::DisposalMethod::Background;
            encoder.write_frame(&frame)?;
        }
        encoder.into_inner()?;
        Ok(())
    }
}
