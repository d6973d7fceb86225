//! One agent.

use crate::{grid::Grid, rng::Rng};

/// Positions count in 1024ths of a cell.
pub(crate) const FINE_BITS: u32 = 10;
pub(crate) const FINE: u32 = 1 << FINE_BITS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Agent {
    /// In 1024ths of a cell.
    pub(crate) position: [u32; 2],
    /// 65,536 to the turn.
    pub(crate) heading: i16,
    pub(crate) stream: u32,
}

impl Agent {
    #[inline]
    pub(crate) fn at(position: [u32; 2], rng: &mut Rng) -> Self {
        Self { position, heading: (rng.word() >> 16) as i16, stream: rng.word() | 1 }
    }

    /// At a point in cells.
    pub(crate) fn on(point: [f32; 2], rng: &mut Rng) -> Self {
        Self::at(point.map(|along| (along * FINE as f32) as u32), rng)
    }

    pub(crate) fn anywhere(grid: Grid, rng: &mut Rng) -> Self {
        Self::at([rng.below(grid.columns() * FINE), rng.below(grid.rows() * FINE)], rng)
    }

    /// In the disc about the middle of the grid whose radius is this share of the shorter side.
    pub(crate) fn in_disc(grid: Grid, radius: f32, rng: &mut Rng) -> Self {
        Self::on(rng.in_disc(grid.point([0.5; 2]), radius * grid.shorter_side() as f32), rng)
    }

    #[inline]
    pub(super) fn wrapped(self, grid: Grid) -> Self {
        let [x, y] = self.position;
        Self { position: [x % (grid.columns() * FINE), y % (grid.rows() * FINE)], ..self }
    }
}
