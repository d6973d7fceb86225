//! Colours a field, and lays its marks over it.

use super::ramp::Ramp;
use super::rows::Rows;
use super::species::SpeciesShader;
use crate::paint::style::{Shading, Style};
use crate::paint::{band::Band, colour::Colours, subject::Subject, view::View};
use crate::{field::Field, grid::Grid};
use alloc::vec::Vec;

pub(crate) struct SoftPainter {
    colours: Colours,
    ramp: Ramp,
    /// Made when there are first marks to paint.
    marks_ramp: Option<Ramp>,
    is_layered: bool,
    /// The trails and the colours of several species, in place of the field and its ramp.
    species: Option<(Vec<Field>, SpeciesShader)>,
    width: usize,
    rows: Rows,
}

impl SoftPainter {
    pub(crate) fn new(style: &Style, grid: Grid, view: View) -> Self {
        Self {
            colours: style.colours,
            ramp: Ramp::new(style.shading, style.colours),
            marks_ramp: None,
            is_layered: style.shading == Shading::Layered,
            species: None,
            width: view.width(),
            rows: Rows::new(grid, view),
        }
    }

    pub(crate) fn begin(&mut self, subject: &Subject<'_>) {
        let trails = subject.colonies.iter().map(|colony| &colony.trail);
        match &mut self.species {
            Some((copies, _)) if copies.len() == trails.len() => {
                for (copy, trail) in copies.iter_mut().zip(trails) {
                    copy.fixed_mut().cells_mut().copy_from_slice(trail.fixed_cells());
                }
            }
            stale if self.is_layered => {
                let shader = SpeciesShader::new(self.colours, trails.len(), self.width);
                *stale = Some((trails.cloned().collect(), shader));
            }
            _ => {}
        }
    }

    /// Overwrites every pixel of the band.
    pub(crate) fn paint(&mut self, field: &Field, marks: Option<&Field>, band: &mut Band<'_>) {
        match &mut self.species {
            Some((trails, shader)) => self.rows.shade_strongest(trails, shader, band),
            None => self.rows.shade(field, &self.ramp, band),
        }
        if let Some(marks) = marks {
            self.rows.overlay(marks, self.marks_ramp.get_or_insert_with(|| Ramp::marks(self.colours)), band);
        }
    }
}
