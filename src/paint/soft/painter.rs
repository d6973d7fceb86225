//! Colours a field, and lays its marks over it.

use super::ramp::Ramp;
use super::rows::Rows;
use crate::paint::{band::Band, colour::Colours, style::Style};
use crate::{field::Field, grid::Grid, size::Size};

pub(crate) struct SoftPainter {
    colours: Colours,
    ramp: Ramp,
    /// Made when there are first marks to paint.
    marks_ramp: Option<Ramp>,
    rows: Rows,
}

impl SoftPainter {
    pub(crate) fn new(style: &Style, grid: Grid, size: Size) -> Self {
        Self {
            colours: style.colours,
            ramp: Ramp::new(style.shading, style.colours),
            marks_ramp: None,
            rows: Rows::new(grid, size),
        }
    }

    /// Overwrites every pixel of the band.
    pub(crate) fn paint(&mut self, field: &Field, marks: Option<&Field>, band: &mut Band<'_>) {
        self.rows.shade(field, &self.ramp, band);
        if let Some(marks) = marks {
            self.rows.overlay(marks, self.marks_ramp.get_or_insert_with(|| Ramp::marks(self.colours)), band);
        }
    }
}
