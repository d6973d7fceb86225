//! A field in the model's units, whichever kind of number holds it.

use super::raster::Raster;
use super::sample::{FULL, Sample};
use crate::{grid::Grid, math::lerp, resample::Resampler};
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};
use wide::u16x8;

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) enum Cells {
    Fixed(Raster<u16>),
    Float(Raster<f32>),
}

/// Evaluates one expression for whichever raster there is.
macro_rules! on_raster {
    ($cells:expr, $map:ident => $body:expr) => {
        match $cells {
            $crate::field::Cells::Fixed($map) => $body,
            $crate::field::Cells::Float($map) => $body,
        }
    };
}
pub(crate) use on_raster;

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Field {
    pub(crate) cells: Cells,
    full: f32,
}

/// How a field stores its values.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Format {
    /// Whether cells are 16-bit, and so hold at most `full`, or else floats.
    pub(crate) is_fixed: bool,
    /// The value at the top of the colour ramp.
    pub(crate) full: f32,
}

impl Field {
    /// An empty 16-bit field that runs from 0 to 1.
    pub(crate) fn new(grid: Grid) -> Self {
        Self::with_format(grid, Format { is_fixed: true, full: 1.0 })
    }

    pub(crate) fn with_format(grid: Grid, Format { is_fixed, full }: Format) -> Self {
        Self { cells: if is_fixed { Cells::Fixed(Raster::new(grid)) } else { Cells::Float(Raster::new(grid)) }, full }
    }

    pub(crate) fn grid(&self) -> Grid {
        on_raster!(&self.cells, map => map.grid())
    }

    /// The value at the top of the colour ramp.
    pub(crate) fn full(&self) -> f32 {
        self.full
    }

    fn is_fixed(&self) -> bool {
        matches!(self.cells, Cells::Fixed(_))
    }

    /// The value that a stored 1 stands for.
    pub(crate) fn unit(&self) -> f32 {
        if self.is_fixed() { self.full / f32::from(FULL) } else { 1.0 }
    }

    /// A cell's share of a full one.
    pub(crate) fn share(&self, [x, y]: [u16; 2]) -> f32 {
        on_raster!(&self.cells, map => map.row(y.into())[usize::from(x)].to_f32()) * self.unit() / self.full
    }

    /// Adds `weight` times row `y` to `sums`.
    pub(crate) fn add_row(&self, y: usize, weight: f32, sums: &mut [f32]) {
        let weight = weight * self.unit();
        on_raster!(&self.cells, map => sums.iter_mut().zip(map.row(y)).for_each(|(sum, level)| *sum += level.to_f32() * weight));
    }

    /// Row `y` on the scale of [`FULL`]: the map's own cells if it can be, else a copy in `scratch`.
    #[inline(always)]
    pub(crate) fn levels<'a>(&'a self, y: usize, scratch: &'a mut [u16x8]) -> &'a [u16x8] {
        match &self.cells {
            Cells::Fixed(map) => map.row_vectors(y),
            Cells::Float(map) => {
                let row = map.row_vectors(y);
                scratch.iter_mut().zip(row).for_each(|(fixed, &levels)| *fixed = f32::to_fixed(levels, self.full));
                &scratch[..row.len()]
            }
        }
    }

    pub(crate) fn to_vec(&self) -> Vec<f32> {
        let mut values = alloc::vec![0.0; self.grid().cells()];
        self.add_to(&mut values);
        values
    }

    pub(crate) fn clear(&mut self) {
        on_raster!(&mut self.cells, map => bytemuck::fill_zeroes(&mut map.vectors));
    }

    /// Adds every row to `sums`.
    pub(crate) fn add_to(&self, sums: &mut [f32]) {
        for (y, row) in sums.chunks_mut(self.grid().columns() as usize).enumerate() {
            self.add_row(y, 1.0, row);
        }
    }

    /// Moves each cell a share of the way to that of a field on the same grid.
    pub(crate) fn approach(&mut self, other: &Self, share: f32) {
        if share == 0.0 {
            return;
        }
        let (goals, unit, columns) = (other.to_vec(), self.unit(), self.grid().columns() as usize);
        for (y, goals) in goals.chunks(columns).enumerate() {
            on_raster!(&mut self.cells, map => for (cell, goal) in map.row_mut(y).iter_mut().zip(goals) {
                *cell = Sample::from_f32(lerp(cell.to_f32(), goal / unit, share));
            });
        }
    }

    /// Keeps the picture through a change of grid.
    pub(crate) fn resize(&mut self, grid: Grid) {
        self.convert(grid, self.format(), self.full);
    }

    /// Moves the top of the colour ramp. A 16-bit cell keeps its share of that.
    pub(crate) fn rescale(&mut self, full: f32) {
        self.full = full;
    }

    fn format(&self) -> Format {
        Format { is_fixed: self.is_fixed(), full: self.full }
    }

    /// Keeps the picture, up to `cap`, through a change of grid or format.
    pub(crate) fn convert(&mut self, grid: Grid, format: Format, cap: f32) {
        if (grid, format) == (self.grid(), self.format()) {
            return;
        }
        let mut other = Self::with_format(grid, format);
        let unit = other.unit();
        let mut resampler = Resampler::new(self.grid(), grid.size());
        for y in 0..grid.rows() as usize {
            let row = resampler.row(y, |row, weight, sums| self.add_row(row, weight, sums));
            on_raster!(&mut other.cells, map => {
                map.row_mut(y).iter_mut().zip(row).for_each(|(cell, value)| *cell = Sample::from_f32(value.min(cap) / unit));
            });
        }
        *self = other;
    }
}
