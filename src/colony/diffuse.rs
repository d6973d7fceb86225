//! Blur and decay, in place, in one pass over the map.

use super::rules::Diffusion;
use crate::field::{Raster, Sample, stride};
use crate::lanes::LANES;
use bytemuck::cast_slice_mut;
use core::{cell::Cell, mem::replace};

impl Diffusion {
    /// The weights of a cell and of the mean of its neighbours.
    fn weights(self) -> [f64; 2] {
        let around = if self.corners { self.blur * 8.0 / 9.0 } else { self.blur };
        [1.0 - around, around].map(|weight| weight * (1.0 - self.decay))
    }
}

pub(super) fn diffuse<S: Sample>(map: &mut Raster<S>, diffusion: Diffusion) {
    close_torus(map);
    let mix = S::mixer(diffusion.weights());
    // Each row is taken with the padding vectors on both sides, which hold its ghosts.
    let (rows, pitch) = (map.grid().rows() as usize, stride(map.grid()) / LANES);
    map.spare_row.copy_from_slice(&map.vectors[(rows - 1) * pitch..][..=pitch]);
    for y in 0..rows {
        let vectors = Cell::from_mut(&mut map.vectors[y * pitch..][..=2 * pitch]).as_slice_of_cells();
        let (row, below, above) = (&vectors[..=pitch], &vectors[pitch..][..=pitch], &mut map.spare_row[..=pitch]);
        // A vector of the row, and the mean of those above and below it. The spare row keeps what is overwritten.
        let mut column = |x: usize| {
            let own = row[x].get();
            (own, S::mean(replace(&mut above[x], own), below[x].get()))
        };
        let (mut west, mut here) = (column(0), column(1));
        for x in 2..row.len() {
            let east = column(x);
            let mut around = S::mean(beside::<S>(west.0, here.0, east.0), here.1);
            if diffusion.corners {
                around = S::mean(around, beside::<S>(west.1, here.1, east.1));
            }
            row[x - 1].set(mix(here.0, around));
            (west, here) = (here, east);
        }
    }
}

/// Copies the first row below the last, and each row's ends beyond the opposite ends.
fn close_torus<S: Sample>(map: &mut Raster<S>) {
    let (columns, rows, stride) = (map.grid().columns() as usize, map.grid().rows() as usize, stride(map.grid()));
    let cells: &mut [S] = cast_slice_mut(&mut map.vectors);
    cells.copy_within(..stride, rows * stride);
    for row in cells[LANES - 1..].chunks_exact_mut(stride) {
        (row[0], row[columns + 1]) = (row[columns], row[1]);
    }
}

/// For each cell of `here`, the mean of the cells to its west and east.
#[inline(always)]
fn beside<S: Sample>(west: S::Vector, here: S::Vector, east: S::Vector) -> S::Vector {
    S::mean(S::slide::<{ LANES - 1 }>(west, here), S::slide::<1>(here, east))
}
