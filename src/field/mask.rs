//! A shape as a small grey picture: a logo, words or walls.

use super::storage::Field;
use crate::error::Error;
use crate::grid::{Grid, Point};
use crate::math::{length, lerp, towards};
use alloc::sync::Arc;
use borsh::{BorshDeserialize, BorshSerialize};
use core::fmt::{self, Write};

/// The level of a pixel that is wholly covered.
const COVERED: u8 = 15;

/// A shape for the `image` and `walls` options, in 16 levels of coverage.
///
/// As text it is `WxH:` and a hexadecimal digit for each pixel.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Mask {
    size: [u32; 2],
    levels: Arc<[u8]>,
}

impl Mask {
    pub(crate) const MAX_SIDE: u32 = 1024;

    /// From a byte for each pixel, row by row, where 255 is covered.
    ///
    /// # Errors
    /// If a side is not from 1 to 1024, or the bytes do not match the size.
    pub fn new(width: u32, height: u32, coverage: &[u8]) -> Result<Self, Error> {
        Self::from_levels([width, height], coverage.iter().map(|byte| byte >> 4).collect())
            .ok_or_else(|| Error::new("image", "a mask has a byte for each pixel, and 1 to 1024 pixels a side"))
    }

    pub(crate) fn from_digits(size: [u32; 2], digits: &str) -> Option<Self> {
        Self::from_levels(size, digits.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect::<Option<_>>()?)
    }

    /// From a number under 16 for each pixel.
    pub(crate) fn from_levels(size: [u32; 2], levels: Arc<[u8]>) -> Option<Self> {
        let is_sound = size.iter().all(|side| (1..=Self::MAX_SIDE).contains(side));
        (is_sound && levels.len() == (size[0] * size[1]) as usize).then_some(Self { size, levels })
    }

    #[cfg(feature = "web")]
    pub(crate) fn size(&self) -> [u32; 2] {
        self.size
    }

    pub(crate) fn levels(&self) -> &[u8] {
        &self.levels
    }

    /// The mask stretched over the whole grid.
    pub(crate) fn stretched(&self, grid: Grid) -> Field {
        self.centred(grid, self.pixels_per_cell(grid))
    }

    /// The middle of each pixel that is mostly covered, with the mask stretched over the grid.
    pub(crate) fn covered(&self, grid: Grid) -> impl Iterator<Item = Point> {
        let (scale, width) = (self.pixels_per_cell(grid), self.size[0]);
        let covered = (0..).zip(self.levels()).filter(|(_, level)| **level > COVERED / 2);
        covered.map(move |(at, _)| [((at % width) as f32 + 0.5) / scale[0], ((at / width) as f32 + 0.5) / scale[1]])
    }

    /// Where a line on the grid first meets such a pixel.
    pub(crate) fn met(&self, grid: Grid, [from, to]: [Point; 2]) -> Option<Point> {
        let scale = self.pixels_per_cell(grid);
        let samples = 1 + (2.0 * length(towards(from, to)) * scale[0].max(scale[1])) as u32;
        let point = |sample| [0, 1].map(|axis| lerp(from[axis], to[axis], sample as f32 / samples as f32));
        (0..samples + 1).map(point).find(|point| {
            let pixel = |axis: usize| ((point[axis] * scale[axis]) as u32).min(self.size[axis] - 1);
            self.levels[(pixel(1) * self.size[0] + pixel(0)) as usize] > COVERED / 2
        })
    }

    /// The mask whole and centred, within a share of the grid's width and height.
    pub(crate) fn fitted(&self, grid: Grid, share: f32) -> Field {
        let [across, down] = self.pixels_per_cell(grid);
        self.centred(grid, [across.max(down) / share; 2])
    }

    /// How far the [fitted](Self::fitted) shape reaches from the middle, as a share of the grid's shorter side.
    pub(crate) fn radius(&self, grid: Grid, share: f32) -> f32 {
        let ([across, down], middle) = (self.pixels_per_cell(grid), grid.point([0.5; 2]));
        let corner = |at: Point| {
            let [x, y] = towards(middle, at);
            length([x.abs() * across + 0.5, y.abs() * down + 0.5])
        };
        self.covered(grid).map(corner).fold(0.0, f32::max) * share / across.max(down) / grid.shorter_side() as f32
    }

    /// The mean width of the [fitted](Self::fitted) shape's strokes, likewise. It is twice its area over its perimeter.
    pub(crate) fn stroke_width(&self, grid: Grid, share: f32) -> f32 {
        let ([across, down], [width, height]) = (self.pixels_per_cell(grid), self.size.map(|side| side as usize));
        let level =
            |x: usize, y: usize| if x < width && y < height { f32::from(self.levels[y * width + x]) } else { 0.0 };
        let (mut area, mut perimeter) = (0.0, 1e-3);
        for (x, y) in (0..=height).flat_map(|y| (0..=width).map(move |x| (x, y))) {
            let (own, left, above) = (level(x, y), level(x.wrapping_sub(1), y), level(x, y.wrapping_sub(1)));
            (area, perimeter) = (area + own, perimeter + length([own - left, own - above]));
        }
        2.0 * area / perimeter * share / across.max(down) / grid.shorter_side() as f32
    }

    fn pixels_per_cell(&self, grid: Grid) -> [f32; 2] {
        [0, 1].map(|axis| self.size[axis] as f32 / grid.size()[axis] as f32)
    }

    fn centred(&self, grid: Grid, scale: [f32; 2]) -> Field {
        let ([width, height], cells) = (self.size, grid.point([1.0; 2]));
        let size = self.size.map(|side| side as f32);
        let mut field = Field::new(grid);
        field.sample(|at| {
            // Counting from 1 tells the pixel before the first apart from the first.
            let pixel = |axis: usize| ((at[axis] - cells[axis] / 2.0) * scale[axis] + size[axis] / 2.0 + 1.0) as u32;
            let [x, y] = [pixel(0).wrapping_sub(1), pixel(1).wrapping_sub(1)];
            let level = if x < width && y < height { self.levels[(y * width + x) as usize] } else { 0 };
            f32::from(level) / f32::from(COVERED)
        });
        field
    }
}

impl fmt::Display for Mask {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}:", self.size[0], self.size[1])?;
        self.levels.iter().try_for_each(|&level| formatter.write_char(b"0123456789abcdef"[usize::from(level)].into()))
    }
}
