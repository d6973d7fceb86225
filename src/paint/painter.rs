//! Turns a subject into pixels, in one style.

use super::colour::Colours;
use super::pixmap::Pixmap;
use super::ramp::{Ramp, Shading};
use super::subject::Subject;

/// Everything about a picture that can change without touching the colony.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub(crate) colours: Colours,
    pub(crate) shading: Shading,
}

#[derive(Clone)]
pub(crate) struct Painter {
    pub(crate) style: Style,
    ramp: Ramp,
    /// Made when there are first marks to paint.
    marks_ramp: Option<Ramp>,
}

impl Painter {
    pub(crate) fn new(style: Style) -> Self {
        Self { style, ramp: Ramp::new(style.shading, style.colours), marks_ramp: None }
    }

    /// Overwrites every pixel of the pixmap's band.
    pub(crate) fn paint(&mut self, subject: &Subject<'_>, pixmap: &mut Pixmap) {
        pixmap.shade(&subject.field, &self.ramp);
        if let Some(marks) = &subject.marks {
            pixmap.overlay(marks, self.marks_ramp.get_or_insert_with(|| Ramp::marks(self.style.colours)));
        }
    }
}
