//! Where an image's opaque part ends: at its border, or at its transparency.

use super::pixmap::{Pixmap, Rgba, Shape, difference, is_opaque};
use alloc::vec::Vec;

/// Opaque pixels in a line, across or down, by their indices.
struct Run {
    first: usize,
    last: usize,
    stride: usize,
}

pub(super) struct Outline {
    runs: Vec<Run>,
    /// The colours at both ends of every run.
    pub(super) colours: Vec<Rgba>,
    /// That of the opaque pixels' bounding box.
    pub(super) area: usize,
}

impl Outline {
    pub(super) fn of(&Pixmap { size: [width, height], ref pixels }: &Pixmap<Rgba>) -> Self {
        let mut outline = Self { runs: Vec::new(), colours: Vec::new(), area: 1 };
        for (lines, apart, length, stride) in [(height, width, width, 1), (width, 1, height, width)] {
            let (mut first_line, mut last_line) = (lines, 0);
            for line in 0..lines {
                let (index, mut start) = (|along: usize| line * apart + along * stride, 0);
                for end in (0..length + 1).filter(|&end| end == length || !is_opaque(pixels[index(end)])) {
                    if start < end {
                        let (first, last) = (index(start), index(end - 1));
                        outline.runs.push(Run { first, last, stride });
                        outline.colours.extend_from_slice(&[pixels[first], pixels[last]]);
                        (first_line, last_line) = (first_line.min(line), line);
                    }
                    start = end + 1;
                }
            }
            outline.area *= last_line.saturating_sub(first_line) + 1;
        }
        outline
    }

    /// For each opaque pixel, its least difference from the four ends of its runs.
    pub(super) fn inlay(&self, image: &Pixmap<Rgba>) -> Shape {
        let mut inlay = image.map(|pixel| if is_opaque(pixel) { 255 } else { 0 });
        for &Run { first, last, stride } in &self.runs {
            for index in (first..last + 1).step_by(stride) {
                let from = |end: usize| difference(image.pixels[index], image.pixels[end]);
                inlay.pixels[index] = inlay.pixels[index].min(from(first)).min(from(last));
            }
        }
        inlay
    }
}
