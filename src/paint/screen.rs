//! One RGBA buffer that is painted again and again.

use super::band::{Band, SLACK};
use super::painter::Painter;
use super::sharp::Quality;
use super::style::Style;
use super::subject::Subject;
use crate::{grid::Grid, size::Size};
use alloc::vec::Vec;
use bytemuck::cast_slice;

/// A band of this many rows stays in the cache while each layer is painted on it.
const BAND_ROWS: usize = 64;

/// A style, a grid, a size, and whether the subject has hues.
type Purpose = (Style, Grid, Size, bool);

fn purpose(subject: &Subject<'_>, style: Style, size: Size) -> Purpose {
    (style, subject.field.grid(), size, subject.hues.is_some())
}

pub(crate) struct Screen {
    made_for: Purpose,
    painter: Painter,
    pixels: Vec<u32>,
    rows_done: usize,
}

impl Screen {
    pub(crate) fn new(subject: &Subject<'_>, style: Style, size: Size) -> Self {
        let pixels = Vec::with_capacity((size.width() * size.height()) as usize + SLACK);
        Self {
            made_for: purpose(subject, style, size),
            painter: Painter::new(subject, &style, size),
            pixels,
            rows_done: 0,
        }
    }

    pub(crate) fn style(&self) -> Style {
        self.made_for.0
    }

    pub(crate) fn is_for(&self, subject: &Subject<'_>, style: Style, size: Size) -> bool {
        self.made_for == purpose(subject, style, size)
    }

    pub(crate) fn begin(&mut self, subject: &Subject<'_>, quality: Quality) {
        self.rows_done = 0;
        self.painter.begin(subject, quality);
    }

    /// Paints the next band, or does a part of the work for it, and says whether the picture is now whole.
    pub(crate) fn paint_band(&mut self, subject: &Subject<'_>) -> bool {
        let [width, height] = self.made_for.2.sides().map(|side| side as usize);
        let rows = self.rows_done..(self.rows_done + BAND_ROWS).min(height);
        if rows.is_empty() || !self.painter.prepare(&rows) {
            return rows.is_empty();
        }
        self.rows_done = rows.end;
        // Fresh memory is slow to touch, so the first picture takes it a band at a time.
        self.pixels.resize(self.pixels.len().max(rows.end * width + SLACK), 0);
        let pixels = &mut self.pixels[rows.start * width..rows.end * width + SLACK];
        self.painter.paint(subject.field, subject.overlay, &mut Band { pixels, width, rows });
        self.rows_done == height
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        cast_slice(&self.pixels[..self.pixels.len().saturating_sub(SLACK)])
    }
}
