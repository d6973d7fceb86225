//! From the cells that agents name to places in a raster's memory.

use super::scattered::Places;
use crate::lanes::Splat;
use crate::{field::stride, grid::Grid, lanes::constant};
use bytemuck::cast;
use wide::{i16x8, u32x4};

#[derive(Clone, Copy)]
pub(super) struct Addressing {
    origin: u32x4,
    /// The distances to the next cell and to the next row, in pairs.
    pitch: i16x8,
}

impl Addressing {
    pub(super) fn new(grid: Grid, origin: u32, cell_width: usize) -> Self {
        let pitch = constant(cell_width as i16).interleave_low(constant((stride(grid) * cell_width) as i16));
        Self { origin: u32x4::each(origin), pitch }
    }

    #[inline(always)]
    pub(super) fn places(&self, [x, y]: [i16x8; 2]) -> Places {
        let place = |pairs: i16x8| cast::<_, u32x4>(pairs.dot(self.pitch)) + self.origin;
        [place(x.interleave_low(y)), place(x.interleave_high(y))]
    }
}
