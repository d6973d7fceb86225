//! Paints subjects in one style and at one size, whatever the finish.

use super::band::Band;
use super::sharp::{Quality, SharpPainter};
use super::sketch::SketchPainter;
use super::soft::SoftPainter;
use super::style::Style;
use super::subject::Subject;
use super::tint::Tint;
use super::veil::Veil;
use crate::{field::Field, size::Size};
use alloc::boxed::Box;
use core::ops::Range;

enum FinishPainter {
    Soft(Box<SoftPainter>),
    Sharp(Box<SharpPainter>),
}

pub(super) struct Painter {
    finish: FinishPainter,
    tint: Option<Tint>,
    sketch: SketchPainter,
    veil: Veil,
}

impl Painter {
    /// For subjects like this one: on its grid, and with hues or without.
    pub(super) fn new(subject: &Subject<'_>, style: &Style, size: Size) -> Self {
        let (grid, veil) = (subject.field.grid(), Veil::new(style.colours.paper, size));
        let tint =
            (style.takes_hues && subject.tone.hues.is_some()).then(|| Tint::new(style.colours.paper, grid, size));
        let sketch = SketchPainter::new(style, size);
        let style = if tint.is_some() { Tint::undercoat(style) } else { *style };
        let finish = match style.finish.is_sharp() {
            false => FinishPainter::Soft(Box::new(SoftPainter::new(&style, grid, size))),
            true => FinishPainter::Sharp(Box::new(SharpPainter::new(&style, subject, size))),
        };
        Self { finish, tint, sketch, veil }
    }

    /// For a style that differs only in its colours. Threads keep their exposure.
    pub(super) fn recolour(&mut self, subject: &Subject<'_>, style: &Style, size: Size) {
        let old = core::mem::replace(self, Self::new(subject, style, size));
        if let (FinishPainter::Sharp(painter), FinishPainter::Sharp(old)) = (&mut self.finish, old.finish) {
            painter.take_sources(*old);
        }
    }

    /// Starts a picture. It takes all that it needs now, except the fields that `soft` reads as it paints.
    pub(super) fn begin(&mut self, subject: &Subject<'_>, quality: Quality) {
        match &mut self.finish {
            FinishPainter::Soft(painter) => painter.begin(subject),
            FinishPainter::Sharp(painter) => painter.begin(subject, quality),
        }
        if let Some((tint, hues)) = self.tint.as_mut().zip(subject.tone.hues) {
            tint.begin(hues);
        }
        self.sketch.begin(subject);
        self.veil.begin(subject.scenery.kept_clear);
    }

    /// Does a part of what must be done before these rows can be painted, and says whether that was all.
    pub(super) fn prepare(&mut self, rows: &Range<usize>) -> bool {
        if let FinishPainter::Sharp(painter) = &mut self.finish { painter.prepare(rows) } else { true }
    }

    /// Overwrites every pixel of the band. Bands come from the top down.
    pub(super) fn paint(&mut self, field: &Field, overlay: Option<&Field>, band: &mut Band<'_>) {
        match &mut self.finish {
            FinishPainter::Soft(painter) => painter.paint(field, overlay, band),
            FinishPainter::Sharp(painter) => painter.paint(band),
        }
        if let Some(tint) = &mut self.tint {
            tint.apply(band);
        }
        self.sketch.apply(band);
        self.veil.apply(band);
    }
}
