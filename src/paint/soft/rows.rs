//! Rows of a field at a picture's resolution, and their colours.

use super::{overlay::overlay, ramp::Ramp, shade::shade, species::SpeciesShader};
use crate::field::{FULL, Field};
use crate::paint::{band::Band, view::View};
use crate::{grid::Grid, lanes::LANES, resample::Resampler};
use alloc::{vec, vec::Vec};
use bytemuck::{Zeroable, cast_slice_mut};
use wide::u16x8;

/// Reads rows of a field at a picture's resolution.
struct Reader {
    /// Absent at a pixel to a cell.
    resampler: Option<Resampler>,
}

impl Reader {
    #[inline(always)]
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

pub(super) struct Rows {
    reader: Reader,
    levels: Vec<u16x8>,
    shades: Vec<u16x8>,
}

impl Rows {
    pub(super) fn new(grid: Grid, view: View) -> Self {
        let resampler = (view.size != grid.size() || !view.shows_all())
            .then(|| Resampler::windowed(grid, view.size, view.whole, view.origin));
        let row = vec![u16x8::zeroed(); view.width().div_ceil(LANES)];
        Self { reader: Reader { resampler }, levels: row.clone(), shades: row }
    }

    /// Lays the colours of a field over the band, by their alpha. It skips empty cells, whose colour must be clear.
    pub(super) fn overlay(&mut self, field: &Field, ramp: &Ramp, band: &mut Band<'_>) {
        for (y, pixels) in band.rows.clone().zip(band.pixels.chunks_mut(band.width)) {
            overlay(self.reader.levels(field, y, &mut self.levels), &ramp.shades, pixels);
        }
    }

    /// Overwrites every pixel with the colour of the strongest of several trails.
    pub(super) fn shade_strongest(&mut self, trails: &[Field], shader: &mut SpeciesShader, band: &mut Band<'_>) {
        for y in band.rows.clone() {
            for (species, trail) in trails.iter().enumerate() {
                shader.enter(species, self.reader.levels(trail, y, &mut self.levels));
            }
            shader.shade(band.row_onward(y).as_chunks_mut().0);
        }
    }

    /// Overwrites every pixel with the colour of the field under it.
    pub(super) fn shade(&mut self, field: &Field, ramp: &Ramp, band: &mut Band<'_>) {
        for y in band.rows.clone() {
            let pixels = band.row_onward(y).as_chunks_mut().0;
            shade(self.reader.levels(field, y, &mut self.levels), &ramp.shades, &mut self.shades, pixels);
        }
    }
}
