//! Colours a field, and lays its marks over it.

use super::ramp::Ramp;
use super::rows::Rows;
use crate::paint::pixels::{fill, straighten};
use crate::paint::style::{Shading, Style};
use crate::paint::{band::Band, colour::Colours, subject::Subject};
use crate::{field::Field, grid::Grid, size::Size};
use alloc::vec::Vec;

pub(crate) struct SoftPainter {
    colours: Colours,
    ramp: Ramp,
    /// Made when there are first marks to paint.
    marks_ramp: Option<Ramp>,
    is_layered: bool,
    /// The trail and the colours of each species, in place of the field and its ramp.
    layers: Vec<(Field, Ramp)>,
    rows: Rows,
}

impl SoftPainter {
    pub(crate) fn new(style: &Style, grid: Grid, size: Size) -> Self {
        Self {
            colours: style.colours,
            ramp: Ramp::new(style.shading, style.colours),
            marks_ramp: None,
            is_layered: style.shading == Shading::Layered,
            layers: Vec::new(),
            rows: Rows::new(grid, size),
        }
    }

    pub(crate) fn begin(&mut self, subject: &Subject<'_>) {
        let colonies = if self.is_layered { subject.colonies } else { &[] };
        self.layers.truncate(colonies.len());
        for (species, colony) in colonies.iter().enumerate() {
            match self.layers.get_mut(species) {
                Some((trail, _)) => trail.fixed_mut().cells_mut().copy_from_slice(colony.trail.fixed_cells()),
                None => self.layers.push((colony.trail.clone(), Ramp::layer(self.colours.of_species(species)))),
            }
        }
    }

    /// Overwrites every pixel of the band.
    pub(crate) fn paint(&mut self, field: &Field, marks: Option<&Field>, band: &mut Band<'_>) {
        if self.is_layered {
            let count = band.without_slack().len();
            fill(band.pixels, count, self.colours.paper);
            self.layers.iter().for_each(|(trail, ramp)| self.rows.lay(trail, ramp, band));
            if !self.colours.is_opaque() {
                straighten(band.pixels, count);
            }
        } else {
            self.rows.shade(field, &self.ramp, band);
        }
        if let Some(marks) = marks {
            self.rows.overlay(marks, self.marks_ramp.get_or_insert_with(|| Ramp::marks(self.colours)), band);
        }
    }
}
