//! Paints subjects in one style and at one size, whatever the finish.

use super::band::Band;
use super::sharp::{Quality, SharpPainter};
use super::soft::SoftPainter;
use super::style::{Finish, Style};
use super::subject::Subject;
use crate::{field::Field, grid::Grid, size::Size};
use alloc::boxed::Box;
use core::ops::Range;

pub(super) enum Painter {
    Soft(SoftPainter),
    Sharp(Box<SharpPainter>),
}

impl Painter {
    pub(super) fn new(style: &Style, grid: Grid, size: Size) -> Self {
        match style.finish {
            Finish::Soft => Self::Soft(SoftPainter::new(style, grid, size)),
            _ => Self::Sharp(Box::new(SharpPainter::new(style, grid, size))),
        }
    }

    /// Starts a picture. A sharp finish takes all that it needs now; `soft` reads its fields as it paints.
    pub(super) fn begin(&mut self, subject: &Subject<'_>, quality: Quality) {
        if let Self::Sharp(painter) = self {
            painter.begin(subject, quality);
        }
    }

    /// Does a part of what must be done before these rows can be painted, and says whether that was all.
    pub(super) fn prepare(&mut self, rows: &Range<usize>) -> bool {
        if let Self::Sharp(painter) = self { painter.prepare(rows) } else { true }
    }

    /// Overwrites every pixel of the band. Bands come from the top down.
    pub(super) fn paint(&mut self, field: &Field, overlay: Option<&Field>, band: &mut Band<'_>) {
        match self {
            Self::Soft(painter) => painter.paint(field, overlay, band),
            Self::Sharp(painter) => painter.paint(band),
        }
    }
}
