//! Cells in memory: rows padded to whole vectors, with room for a ghost cell at each end.

use super::sample::Sample;
use crate::bulk;
use crate::{grid::Grid, lanes::LANES};
use alloc::{vec, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};
use bytemuck::{Zeroable, cast_slice, cast_slice_mut};

/// The rows and a ghost row, with a vector of padding before and after each.
#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Raster<S: Sample> {
    grid: Grid,
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    pub(crate) vectors: Vec<S::Vector>,
    /// The blur's scratch space.
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    pub(crate) spare_row: Vec<S::Vector>,
}

/// Cells from the start of one row to the start of the next.
pub(crate) fn stride(grid: Grid) -> usize {
    (grid.columns() as usize).next_multiple_of(LANES) + LANES
}

impl<S: Sample> Raster<S> {
    pub(crate) fn new(grid: Grid) -> Self {
        let pitch = stride(grid) / LANES;
        let zeroed = |count| vec![S::Vector::zeroed(); count + 1];
        Self { grid, vectors: zeroed(pitch * (grid.rows() as usize + 1)), spare_row: zeroed(pitch) }
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    /// Cell `(x, y)` is at `y × stride + x`.
    pub(crate) fn cells_mut(&mut self) -> &mut [S] {
        cast_slice_mut(&mut self.vectors[1..])
    }

    pub(crate) fn cells(&self) -> &[S] {
        cast_slice(&self.vectors[1..])
    }

    pub(crate) fn row_and_spare(&mut self, y: usize) -> (&mut [S::Vector], &mut [S::Vector]) {
        (&mut self.vectors[1 + y * stride(self.grid) / LANES..], &mut self.spare_row)
    }

    /// The vectors that cover row `y`. The last may end in padding.
    pub(crate) fn row_vectors(&self, y: usize) -> &[S::Vector] {
        &self.vectors[1 + y * stride(self.grid) / LANES..][..(self.grid.columns() as usize).div_ceil(LANES)]
    }

    pub(crate) fn row(&self, y: usize) -> &[S] {
        &cast_slice(self.row_vectors(y))[..self.grid.columns() as usize]
    }

    pub(crate) fn row_mut(&mut self, y: usize) -> &mut [S] {
        let grid = self.grid;
        &mut self.cells_mut()[y * stride(grid)..][..grid.columns() as usize]
    }
}
