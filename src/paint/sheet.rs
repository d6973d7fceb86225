//! What a scene paints on: the canvas, a pixel to a cell, or a band of a print at any size.

use super::{overlay::overlay, ramp::Ramp, shade::shade};
use crate::colony::{FULL, Trail};
use crate::{Grid, lanes::LANES, resample::Resampler};
use alloc::{vec, vec::Vec};
use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use core::ops::Range;
use wide::u16x8;

/// Reads rows of a trail at a sheet's resolution.
struct Reader {
    /// Absent at a pixel to a cell.
    resampler: Option<Resampler>,
}

impl Reader {
    fn levels<'a>(&mut self, trail: &'a Trail, y: usize, scratch: &'a mut [u16x8]) -> &'a [u16x8] {
        let Some(resampler) = &mut self.resampler else { return trail.levels(y, scratch) };
        resampled(resampler, trail, y, cast_slice_mut(scratch));
        scratch
    }
}

#[inline(never)]
fn resampled(resampler: &mut Resampler, trail: &Trail, y: usize, levels: &mut [u16]) {
    let factor = f32::from(FULL) / trail.full();
    levels.iter_mut().zip(resampler.row(trail, y)).for_each(|(level, value)| *level = (value * factor + 0.5) as u16);
}

pub(crate) struct Sheet {
    size: [u32; 2],
    /// The rows of the picture that `pixels` holds.
    rows: Range<usize>,
    /// With a vector of slack, as each row's last vector spills into the next row.
    pixels: Vec<u32>,
    reader: Reader,
    levels: Vec<u16x8>,
    shades: Vec<u16x8>,
}

impl Sheet {
    /// For a picture of `grid`, `size` pixels large, that is painted `band` rows at a time.
    pub(crate) fn new(grid: Grid, size: [u32; 2], band: usize) -> Self {
        let resampler = (size != grid.size()).then(|| Resampler::new(grid, size));
        let row = vec![u16x8::zeroed(); (size[0] as usize).div_ceil(LANES)];
        let pixels = vec![0; size[0] as usize * band + LANES];
        Self { size, rows: 0..band, pixels, reader: Reader { resampler }, levels: row.clone(), shades: row }
    }

    pub(crate) fn canvas(grid: Grid) -> Self {
        Self::new(grid, grid.size(), grid.rows() as usize)
    }

    /// Moves down to the next band, and says whether the picture has one.
    pub(crate) fn next_band(&mut self) -> bool {
        self.rows = self.rows.end..(self.rows.end + self.rows.len()).min(self.size[1] as usize);
        !self.rows.is_empty()
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        cast_slice(&self.pixels[..self.size[0] as usize * self.rows.len()])
    }

    /// Lays the colours of a map over the picture, by their alpha. It skips empty cells, whose colour must be clear.
    #[inline(never)]
    pub(crate) fn overlay(&mut self, trail: &Trail, ramp: &Ramp) {
        let width = self.size[0] as usize;
        for (y, pixels) in self.rows.clone().zip(self.pixels.chunks_mut(width)) {
            overlay(self.reader.levels(trail, y, &mut self.levels), &ramp.shades, pixels);
        }
    }

    /// Overwrites every pixel with the colour of the trail under it.
    #[inline(never)]
    pub(crate) fn shade(&mut self, trail: &Trail, ramp: &Ramp) {
        for (row, y) in self.rows.clone().enumerate() {
            let pixels = self.pixels[row * self.size[0] as usize..].as_chunks_mut().0;
            shade(self.reader.levels(trail, y, &mut self.levels), &ramp.shades, &mut self.shades, pixels);
        }
    }
}
