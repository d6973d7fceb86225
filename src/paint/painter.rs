//! Paints subjects in one style and through one window, whatever the finish.

use super::band::Band;
use super::sharp::{Quality, SharpPainter};
use super::sketch::SketchPainter;
use super::soft::SoftPainter;
use super::{subject::Subject, tiles::Tiles, tint::Tint, veil::Veil, view::Setup};
use crate::field::Field;
use alloc::boxed::Box;
use core::ops::Range;

enum FinishPainter {
    Soft(Box<SoftPainter>),
    Sharp(Box<SharpPainter>),
}

pub(super) struct Painter {
    pub(super) setup: Setup,
    finish: FinishPainter,
    tint: Option<Tint>,
    sketch: SketchPainter,
    veil: Veil,
}

impl Painter {
    /// For subjects like this one: on its grid, and with hues or without.
    pub(super) fn new(subject: &Subject<'_>, setup: Setup) -> Self {
        let Setup { style, view, .. } = setup;
        let (grid, veil) = (subject.field.grid(), Veil::new(style.colours.paper, view));
        let tint =
            (style.takes_hues && subject.tone.hues.is_some()).then(|| Tint::new(style.colours.paper, grid, view));
        let sketch = SketchPainter::new(&style, view);
        let style = if tint.is_some() { Tint::undercoat(&style) } else { style };
        let finish = match style.finish.is_sharp() {
            false => FinishPainter::Soft(Box::new(SoftPainter::new(&style, grid, view))),
            true => FinishPainter::Sharp(Box::new(SharpPainter::new(subject, Setup { style, ..setup }))),
        };
        Self { setup, finish, tint, sketch, veil }
    }

    /// For other colours or another window. Threads keep their exposure.
    pub(super) fn renew(&mut self, subject: &Subject<'_>, setup: Setup) {
        let old = core::mem::replace(self, Self::new(subject, setup));
        if let (FinishPainter::Sharp(painter), FinishPainter::Sharp(old)) = (&mut self.finish, old.finish) {
            painter.inherit(*old);
        }
    }

    /// Starts a picture. It takes all that it needs now, except the fields that `soft` reads as it paints.
    /// If it `follows` its last, with only steps between, it may paint only its [`damage`](Self::damage).
    pub(super) fn begin(&mut self, subject: &Subject<'_>, quality: Quality, follows: bool) {
        let is_redrawn = self.sketch.begin(subject);
        match &mut self.finish {
            FinishPainter::Soft(painter) => painter.begin(subject),
            FinishPainter::Sharp(painter) => painter.begin(subject, quality, follows && !is_redrawn),
        }
        if let Some((tint, hues)) = self.tint.as_mut().zip(subject.tone.hues) {
            tint.begin(hues);
        }
        self.veil.begin(subject.scenery.kept_clear);
    }

    /// The tiles in which this picture differs from the last, if it will paint no others.
    pub(super) fn damage(&self) -> Option<&Tiles> {
        if let FinishPainter::Sharp(painter) = &self.finish { painter.damage() } else { None }
    }

    /// Does a part of what must be done before these rows can be painted, and says whether that was all.
    pub(super) fn prepare(&mut self, rows: &Range<usize>) -> bool {
        if let FinishPainter::Sharp(painter) = &mut self.finish { painter.prepare(rows) } else { true }
    }

    /// Overwrites the band, though outside its damage perhaps with nonsense. Bands come from the top down.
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
