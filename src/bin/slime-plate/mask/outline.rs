//! Where an image's opaque part ends: at its border, or at its transparency.

use image::{Rgba, RgbaImage};

/// The least alpha that counts as opaque.
pub(super) const OPAQUE: u8 = 250;

/// The largest difference in red, green or blue, which tells yellow from white as well as it does black.
pub(super) fn difference(a: Rgba<u8>, b: Rgba<u8>) -> u8 {
    (0..3).map(|part| a[part].abs_diff(b[part])).max().unwrap_or(0)
}

pub(super) struct Outline {
    /// The colours at both ends of every opaque run, across and down.
    pub(super) colours: Vec<Rgba<u8>>,
    /// For each opaque pixel, its least difference from the four ends of its runs.
    pub(super) inlay: Vec<u8>,
    /// The share of their bounding box that the opaque pixels fill.
    pub(super) fill: f32,
}

impl Outline {
    pub(super) fn of(image: &RgbaImage) -> Self {
        let (width, height) = (image.width() as usize, image.height() as usize);
        let pixels: Vec<_> = image.pixels().copied().collect();
        let is_opaque = |index: usize| pixels[index][3] >= OPAQUE;
        let mut inlay: Vec<_> = (0..pixels.len()).map(|index| if is_opaque(index) { 255 } else { 0 }).collect();
        let (mut colours, mut area) = (Vec::new(), 1);
        for (lines, apart, length, stride) in [(height, width, width, 1), (width, 1, height, width)] {
            let mut reached = Vec::new();
            for line in 0..lines {
                let indices: Vec<_> = (0..length).map(|along| line * apart + along * stride).collect();
                for run in indices.split(|&index| !is_opaque(index)).filter(|run| !run.is_empty()) {
                    let ends = [pixels[run[0]], pixels[run[run.len() - 1]]];
                    for &index in run {
                        inlay[index] =
                            ends.iter().fold(inlay[index], |least, &end| least.min(difference(pixels[index], end)));
                    }
                    colours.extend(ends);
                    reached.push(line);
                }
            }
            area *= reached.last().map_or(1, |last| last - reached[0] + 1);
        }
        let fill = (0..pixels.len()).filter(|&index| is_opaque(index)).count() as f32 / area as f32;
        Self { colours, inlay, fill }
    }
}
