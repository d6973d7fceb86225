//! The size of a map, its limits, and the rule that picks one for a frame.

use crate::error::Error;
use crate::math::{nearest, sqrt};
use alloc::format;
use borsh::{BorshDeserialize, BorshSerialize};
use core::fmt;

const MIN_SIDE: u32 = 8;
/// Keeps the bytes in a row of floats within the kernels' 16-bit lanes.
const MAX_SIDE: u32 = 8000;
const MAX_CELLS: u32 = 4096 * 4096;

/// A position in cells. The middle of the first cell is `[0.5, 0.5]`.
pub(crate) type Point = [f32; 2];

/// The columns and rows of a map: each from 8 to 8000, with at most 4096 × 4096 cells in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Grid {
    columns: u32,
    rows: u32,
}

impl Grid {
    /// The grid of a 909 × 510 frame, on which the model's figures are measured.
    pub(crate) const STAGE: Self = Self { columns: 303, rows: 170 };

    pub(crate) const ALLOWED: &str = "columns x rows, each from 8 to 8000, with at most 4096x4096 cells in all";

    /// A grid of this size.
    ///
    /// # Errors
    /// If it would be past the limits.
    pub fn new(columns: u32, rows: u32) -> Result<Self, Error> {
        let sides = MIN_SIDE..=MAX_SIDE;
        if sides.contains(&columns) && sides.contains(&rows) && columns * rows <= MAX_CELLS {
            return Ok(Self { columns, rows });
        }
        Err(Error::new("grid", format!("must be {}", Self::ALLOWED)).quoting(&format!("{columns}x{rows}")))
    }

    /// The columns and rows for a frame in CSS pixels. Unless `cell` is given, cells grow with the root of the shorter
    /// side, and `scale` multiplies that.
    pub(crate) fn size_for_frame(frame: [u32; 2], cell: Option<f64>, scale: f32) -> [u32; 2] {
        let [width, height] = frame.map(f64::from);
        let by_rule = || (3.0 * f64::from(sqrt(width.min(height) as f32 / 510.0))).clamp(2.2, 5.0) * f64::from(scale);
        let cell = cell.unwrap_or_else(by_rule);
        [width, height].map(|side| nearest(side / cell).max(MIN_SIDE))
    }

    /// About so many cells in the shape of a frame. Columns come in eights, so that like shapes share a grid.
    pub(crate) fn size_for_shape([width, height]: [f64; 2], cells: u32) -> [u32; 2] {
        let aspect = (width as f32 / height as f32).clamp(1.0 / 64.0, 64.0);
        let columns = 8 * nearest(f64::from(sqrt(cells as f32 * aspect)) / 8.0);
        [columns, nearest(f64::from(cells) / f64::from(columns))]
    }

    /// Cells across.
    pub fn columns(self) -> u32 {
        self.columns
    }

    /// Cells down.
    pub fn rows(self) -> u32 {
        self.rows
    }

    pub(crate) fn size(self) -> [u32; 2] {
        [self.columns, self.rows]
    }

    pub(crate) fn cells(self) -> usize {
        (self.columns * self.rows) as usize
    }

    /// The point at these fractions of the grid.
    pub(crate) fn point(self, [x, y]: [f32; 2]) -> Point {
        [x * self.columns as f32, y * self.rows as f32]
    }

    pub(crate) fn shorter_side(self) -> u32 {
        self.columns.min(self.rows)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.columns, self.rows)
    }
}
