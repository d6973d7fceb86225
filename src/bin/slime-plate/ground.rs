//! `--ground`: a photograph that lies under the picture, and moves with its lens.

use crate::console::Result;
use crate::mask;
use image::{RgbImage, imageops};

/// The photograph, and then copies that are each half as wide as the last.
pub(crate) struct Ground(Vec<RgbImage>);

/// Where a row of pixels lies, in fractions of the whole picture.
#[derive(Clone, Copy)]
pub(crate) struct Row {
    /// The middle of its first pixel, and the width of one.
    pub(crate) start: [f64; 2],
    pub(crate) pace: f64,
    /// The whole picture's width over its height.
    pub(crate) shape: f64,
}

/// The four pixels round a place along one side, with their weights by Catmull and Rom.
fn taps(place: f64, side: u32) -> [(u32, f32); 4] {
    let (before, t) = ((place - 0.5).floor(), (place - 0.5 - (place - 0.5).floor()) as f32);
    let [inner, outer] = [|t: f32| (1.5 * t - 2.5) * t * t + 1.0, |t: f32| 0.5 * t * t * (t - 1.0)];
    let weights = [outer(1.0 - t), inner(t), inner(1.0 - t), outer(t)];
    std::array::from_fn(|tap| ((before + tap as f64 - 1.0).clamp(0.0, f64::from(side - 1)) as u32, weights[tap]))
}

impl Ground {
    pub(crate) fn read(path: &str) -> Result<Self> {
        let photograph = mask::read_pixels(path).map_err(|error| format!("--ground {path}: {error}"))?;
        let halved = |last: &RgbImage| {
            (last.width().min(last.height()) > 16)
                .then(|| imageops::thumbnail(last, last.width() / 2, last.height() / 2))
        };
        Ok(Self(std::iter::successors(Some(photograph), halved).collect()))
    }

    /// Puts it under a row of RGBA. It covers the whole picture, about their middles.
    pub(crate) fn put_under(&self, pixels: &mut [u8], Row { start, pace, shape }: Row) {
        let across = |image: &RgbImage| f64::from(image.width()).min(f64::from(image.height()) * shape);
        let image = self.0.iter().find(|image| across(image) * pace < 1.5).unwrap_or(&self.0[self.0.len() - 1]);
        let place = |share: f64, span: f64, side: u32| taps(0.5 * f64::from(side) + (share - 0.5) * span, side);
        let rows = place(start[1], across(image) / shape, image.height());
        for (x, pixel) in pixels.as_chunks_mut::<4>().0.iter_mut().enumerate().filter(|(_, pixel)| pixel[3] < u8::MAX) {
            let (columns, mut sums) = (place(start[0] + x as f64 * pace, across(image), image.width()), [0.0; 3]);
            for ((column, across), (row, down)) in rows.into_iter().flat_map(|row| columns.map(|column| (column, row)))
            {
                sums.iter_mut()
                    .zip(image[(column, row)].0)
                    .for_each(|(sum, level)| *sum += across * down * f32::from(level));
            }
            let cover = f32::from(pixel[3]) / 255.0;
            for (level, under) in pixel.iter_mut().zip(sums) {
                *level = (cover * f32::from(*level) + (1.0 - cover) * under + 0.5) as u8;
            }
            pixel[3] = u8::MAX;
        }
    }
}
