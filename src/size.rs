//! The size of a picture that is painted apart from its grid.

use crate::{error::Error, grid::Grid, math::nearest};
use alloc::format;

const MAX_SIDE: u32 = 16_384;
const MAX_PIXELS: u32 = 1 << 27;

/// A width and a height in pixels: each from 1 to 16,384, with at most 134 million pixels in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: u32,
    height: u32,
}

impl Size {
    /// A size of exactly this many pixels.
    ///
    /// # Errors
    /// If it would be past the limits.
    pub fn new(width: u32, height: u32) -> Result<Self, Error> {
        let sides = 1..=MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) && width * height <= MAX_PIXELS {
            return Ok(Self { width, height });
        }
        let limits = "each side must be from 1 to 16384, with at most 134 million pixels in all";
        Err(Error::new("size", format!("that is {width}x{height}; {limits}")))
    }

    /// A side that is left out follows the grid's shape. With neither, a cell is a pixel.
    ///
    /// # Errors
    /// If it would be past the limits.
    pub fn for_grid(grid: Grid, width: Option<u32>, height: Option<u32>) -> Result<Self, Error> {
        let [columns, rows] = grid.size().map(f64::from);
        let scaled = |side: u32, ratio: f64| nearest(f64::from(side) * ratio).max(1);
        match (width, height) {
            (Some(width), Some(height)) => Self::new(width, height),
            (Some(width), None) => Self::new(width, scaled(width, rows / columns)),
            (None, Some(height)) => Self::new(scaled(height, columns / rows), height),
            (None, None) => Ok(grid.into()),
        }
    }

    /// Pixels across.
    pub fn width(self) -> u32 {
        self.width
    }

    /// Pixels down.
    pub fn height(self) -> u32 {
        self.height
    }

    pub(crate) fn sides(self) -> [u32; 2] {
        [self.width, self.height]
    }
}

/// A pixel to a cell.
impl From<Grid> for Size {
    fn from(grid: Grid) -> Self {
        Self { width: grid.columns(), height: grid.rows() }
    }
}
