//! A trail map in the model's units, whichever kind of number holds it.

use super::Rules;
use super::level::{FULL, Level};
use super::map::Map;
use crate::{Grid, resample::Resampler};
use alloc::vec::Vec;
use wide::u16x8;

/// With a slower decay, 16-bit rounding would rival the decay itself.
const SLOWEST_DECAY: f64 = 0.01;

#[derive(Clone)]
pub(super) enum Cells {
    Fixed(Map<u16>),
    Float(Map<f32>),
}

/// Evaluates one expression for whichever map there is.
macro_rules! on_map {
    ($cells:expr, $map:ident => $body:expr) => {
        match $cells {
            Cells::Fixed($map) => $body,
            Cells::Float($map) => $body,
        }
    };
}
pub(super) use on_map;

#[derive(Clone)]
pub(crate) struct Trail {
    pub(super) cells: Cells,
    pub(super) full: f32,
}

/// Whether 16 bits serve these rules, and the trail of a full cell.
fn format(rules: &Rules) -> (bool, f32) {
    (rules.cap <= rules.full && rules.diffusion.decay >= SLOWEST_DECAY, rules.full)
}

impl Trail {
    pub(super) fn new(grid: Grid, rules: &Rules) -> Self {
        let (fixed, full) = format(rules);
        Self { cells: if fixed { Cells::Fixed(Map::new(grid)) } else { Cells::Float(Map::new(grid)) }, full }
    }

    pub(crate) fn grid(&self) -> Grid {
        on_map!(&self.cells, map => map.grid())
    }

    /// The trail at the top of the colour ramp.
    pub(crate) fn full(&self) -> f32 {
        self.full
    }

    fn is_fixed(&self) -> bool {
        matches!(self.cells, Cells::Fixed(_))
    }

    /// The trail that a stored 1 stands for.
    fn unit(&self) -> f32 {
        if self.is_fixed() { self.full / f32::from(FULL) } else { 1.0 }
    }

    /// The deposit, the cap and a full cell as they are stored.
    pub(super) fn deposit(&self, rules: &Rules) -> [f32; 3] {
        let unit = self.unit();
        [rules.deposit / unit, rules.cap / unit, self.full / unit]
    }

    /// Adds `weight` times row `y` to `sums`.
    pub(crate) fn add_row(&self, y: usize, weight: f32, sums: &mut [f32]) {
        let weight = weight * self.unit();
        on_map!(&self.cells, map => sums.iter_mut().zip(map.row(y)).for_each(|(sum, level)| *sum += level.to_f32() * weight));
    }

    /// Row `y` on the scale of [`FULL`]: the map's own cells if it can be, else a copy in `scratch`.
    #[inline(never)]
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

    #[inline(never)]
    pub(crate) fn to_vec(&self) -> Vec<f32> {
        let mut values = alloc::vec![0.0; self.grid().cells()];
        self.add_to(&mut values);
        values
    }

    pub(super) fn clear(&mut self) {
        on_map!(&mut self.cells, map => bytemuck::fill_zeroes(&mut map.vectors));
    }

    /// Adds every row to `sums`.
    pub(crate) fn add_to(&self, sums: &mut [f32]) {
        for (y, row) in sums.chunks_mut(self.grid().columns() as usize).enumerate() {
            self.add_row(y, 1.0, row);
        }
    }

    /// Keeps the picture through a change of grid or rules.
    pub(super) fn adapt(&mut self, grid: Grid, rules: &Rules) {
        if grid != self.grid() || format(rules) != (self.is_fixed(), self.full) {
            self.pour_into(Self::new(grid, rules), rules.cap);
        }
    }

    /// Keeps a field's picture through a change of grid.
    #[inline(never)]
    pub(crate) fn resize(&mut self, grid: Grid) {
        if grid != self.grid() {
            self.pour_into(Self::field(grid), 1.0);
        }
    }

    #[inline(never)]
    fn pour_into(&mut self, mut other: Self, cap: f32) {
        let (grid, unit) = (other.grid(), other.unit());
        let mut resampler = Resampler::new(self.grid(), grid.size());
        for y in 0..grid.rows() as usize {
            let row = resampler.row(self, y);
            on_map!(&mut other.cells, map => {
                map.row_mut(y).iter_mut().zip(row).for_each(|(cell, value)| *cell = Level::from_f32(value.min(cap) / unit));
            });
        }
        *self = other;
    }
}
