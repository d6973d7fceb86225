//! One RGBA buffer that is painted again and again.

use super::band::{Band, SLACK};
use super::compositor::{Compositor, Fields, Layer};
use super::sharp::Quality;
use crate::size::Size;
use alloc::vec::Vec;
use bytemuck::cast_slice;

/// A band of this many rows stays in the cache while each layer is painted on it.
const BAND_ROWS: usize = 64;

pub(crate) struct Screen {
    pub(crate) size: Size,
    compositor: Compositor,
    pixels: Vec<u32>,
    rows_done: usize,
}

impl Screen {
    pub(crate) fn new(size: Size) -> Self {
        let pixels = Vec::with_capacity((size.width() * size.height()) as usize + SLACK);
        Self { size, compositor: Compositor::new(size), pixels, rows_done: 0 }
    }

    pub(crate) fn shows_tracks(&self) -> bool {
        self.compositor.shows_tracks()
    }

    pub(crate) fn begin(&mut self, layers: &mut [Layer<'_>], quality: Quality) {
        self.rows_done = 0;
        self.compositor.begin(layers, quality);
    }

    /// Paints the next band, or does a part of the work for it, and says whether the picture is now whole.
    pub(crate) fn paint_band(&mut self, fields: Fields<'_, '_>) -> bool {
        let [width, height] = self.size.sides().map(|side| side as usize);
        let rows = self.rows_done..(self.rows_done + BAND_ROWS).min(height);
        if rows.is_empty() || !self.compositor.prepare(&rows) {
            return rows.is_empty();
        }
        self.rows_done = rows.end;
        // Fresh memory is slow to touch, so the first picture takes it a band at a time.
        self.pixels.resize(self.pixels.len().max(rows.end * width + SLACK), 0);
        let pixels = &mut self.pixels[rows.start * width..rows.end * width + SLACK];
        self.compositor.paint(fields, &mut Band { pixels, width, rows });
        self.rows_done == height
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        cast_slice(&self.pixels[..self.pixels.len().saturating_sub(SLACK)])
    }
}
