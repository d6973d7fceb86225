//! The pixels of a whole picture, or of one band of it.

use super::{overlay::overlay, ramp::Ramp, shade::shade};
use crate::field::{FULL, Field};
use crate::{grid::Grid, lanes::LANES, resample::Resampler, size::Size};
use alloc::{vec, vec::Vec};
use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use core::ops::Range;
use wide::u16x8;

/// Reads rows of a field at a pixmap's resolution.
#[derive(Default)]
struct Reader {
    /// Absent at a pixel to a cell.
    resampler: Option<Resampler>,
}

impl Reader {
    fn levels<'a>(&mut self, field: &'a Field, y: usize, scratch: &'a mut [u16x8]) -> &'a [u16x8] {
        let Some(resampler) = &mut self.resampler else { return field.levels(y, scratch) };
        resampled(resampler, field, y, cast_slice_mut(scratch));
        scratch
    }
}

fn resampled(resampler: &mut Resampler, field: &Field, y: usize, levels: &mut [u16]) {
    let factor = f32::from(FULL) / field.full();
    let row = resampler.row(y, |row, weight, sums| field.add_row(row, weight, sums));
    levels.iter_mut().zip(row).for_each(|(level, value)| *level = (value * factor + 0.5) as u16);
}

#[derive(Default)]
pub(crate) struct Pixmap {
    size: [u32; 2],
    /// The rows of the picture that `pixels` holds.
    rows: Range<usize>,
    /// With a vector of slack, as each row's last vector spills into the next row.
    pixels: Vec<u32>,
    reader: Reader,
    levels: Vec<u16x8>,
    shades: Vec<u16x8>,
}

impl Pixmap {
    /// For a picture of `grid`, `size` pixels large, that is painted `band` rows at a time.
    pub(crate) fn new(grid: Grid, size: Size, band: u32) -> Self {
        let (size, band) = (size.sides(), band as usize);
        let resampler = (size != grid.size()).then(|| Resampler::new(grid, size));
        let row = vec![u16x8::zeroed(); (size[0] as usize).div_ceil(LANES)];
        let pixels = vec![0; size[0] as usize * band + LANES];
        Self { size, rows: 0..band, pixels, reader: Reader { resampler }, levels: row.clone(), shades: row }
    }

    /// For a whole picture at a pixel to a cell.
    pub(crate) fn whole(grid: Grid) -> Self {
        Self::new(grid, grid.into(), grid.rows())
    }

    /// Moves to another band, which is no taller than the first.
    pub(super) fn hold(&mut self, rows: Range<u32>) {
        self.rows = rows.start as usize..rows.end as usize;
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        cast_slice(&self.pixels[..self.size[0] as usize * self.rows.len()])
    }

    /// Lays the colours of a map over the picture, by their alpha. It skips empty cells, whose colour must be clear.
    pub(super) fn overlay(&mut self, field: &Field, ramp: &Ramp) {
        let width = self.size[0] as usize;
        for (y, pixels) in self.rows.clone().zip(self.pixels.chunks_mut(width)) {
            overlay(self.reader.levels(field, y, &mut self.levels), &ramp.shades, pixels);
        }
    }

    /// Overwrites every pixel with the colour of the field under it.
    pub(super) fn shade(&mut self, field: &Field, ramp: &Ramp) {
        for (row, y) in self.rows.clone().enumerate() {
            let pixels = self.pixels[row * self.size[0] as usize..].as_chunks_mut().0;
            shade(self.reader.levels(field, y, &mut self.levels), &ramp.shades, &mut self.shades, pixels);
        }
    }
}
