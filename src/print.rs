//! The size of a picture that is painted apart from its grid.

use crate::{Grid, error::Refusal, math::nearest};

const MAX_SIDE: u32 = 16_384;
const MAX_PIXELS: u32 = 1 << 27;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Size(pub(crate) [u32; 2]);

impl Size {
    /// A side that is left out follows the grid's shape. With neither, a cell is a pixel.
    pub(crate) fn new(grid: Grid, width: Option<u32>, height: Option<u32>) -> Result<Self, Refusal> {
        let [columns, rows] = grid.size().map(f64::from);
        let scaled = |side: u32, ratio: f64| nearest(f64::from(side) * ratio).max(1);
        let [width, height] = match (width, height) {
            (Some(width), Some(height)) => [width, height],
            (Some(width), None) => [width, scaled(width, rows / columns)],
            (None, Some(height)) => [scaled(height, columns / rows), height],
            (None, None) => grid.size(),
        };
        let sides = 1..=MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) && width * height <= MAX_PIXELS {
            return Ok(Self([width, height]));
        }
        let reason = "that is #x#; each side must be from 1 to 16384, with at most 134 million pixels in all";
        Err(Refusal { option: "size", reason, numbers: [width, height, 0] })
    }
}
