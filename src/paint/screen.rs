//! One RGBA buffer that is painted again and again.

use super::band::{Band, SLACK};
use super::compositor::{Compositor, Fields, Layer};
use super::{sharp::Quality, tiles::Tiles, view::View};
use alloc::vec::Vec;
use bytemuck::cast_slice;
use core::ops::Range;

/// A band of this many rows stays in the cache while each layer is painted on it.
const BAND_ROWS: usize = 64;

pub(crate) struct Screen {
    pub(crate) size: [u32; 2],
    compositor: Compositor,
    pixels: Vec<u32>,
    rows_done: usize,
    /// Whether nothing but steps has come since the last picture was begun.
    is_current: bool,
    /// If this picture builds on the last: the tiles in which they differ, and a band to paint those in.
    damage: Option<Tiles>,
    scratch: Vec<u32>,
    /// The rows and the columns that have been painted since they were last taken.
    changed: Option<[Range<usize>; 2]>,
}

impl Screen {
    pub(crate) fn new(size: [u32; 2]) -> Self {
        Self {
            size,
            compositor: Compositor::default(),
            pixels: Vec::with_capacity((size[0] * size[1]) as usize + SLACK),
            rows_done: 0,
            is_current: false,
            damage: None,
            scratch: Vec::new(),
            changed: None,
        }
    }

    pub(crate) fn shows_tracks(&self) -> bool {
        self.compositor.shows_tracks()
    }

    /// The plate has changed otherwise than by steps, so the next picture is painted whole.
    pub(crate) fn outdate(&mut self) {
        self.is_current = false;
    }

    pub(crate) fn begin(&mut self, layers: &mut [Layer<'_>], view: View, quality: Quality) {
        let follows = self.is_current && self.rows_done == self.size[1] as usize;
        (self.rows_done, self.is_current) = (0, true);
        self.compositor.begin(layers, view, quality, follows);
        self.damage = self.compositor.damage().cloned();
    }

    /// Paints the next band, or does a part of the work for it, and says whether the picture is now whole.
    pub(crate) fn paint_band(&mut self, fields: Fields<'_, '_>) -> bool {
        let [width, height] = self.size.map(|side| side as usize);
        let rows = self.rows_done..(self.rows_done + BAND_ROWS).min(height);
        if rows.is_empty() || !self.compositor.prepare(&rows) {
            return rows.is_empty();
        }
        self.rows_done = rows.end;
        // Fresh memory is slow to touch, so the first picture takes it a band at a time.
        self.pixels.resize(self.pixels.len().max(rows.end * width + SLACK), 0);
        let Some(damage) = &self.damage else {
            let pixels = &mut self.pixels[rows.start * width..rows.end * width + SLACK];
            include(&mut self.changed, [rows.clone(), 0..width]);
            self.compositor.paint(fields, &mut Band { pixels, width, rows });
            return self.rows_done == height;
        };
        if damage.patches(rows.clone(), width).next().is_some() {
            self.scratch.resize(rows.len() * width + SLACK, 0);
            self.compositor.paint(fields, &mut Band { pixels: &mut self.scratch, width, rows: rows.clone() });
        }
        for [lines, columns] in damage.patches(rows.clone(), width) {
            for y in lines.clone() {
                let painted = &self.scratch[(y - rows.start) * width..][columns.clone()];
                self.pixels[y * width..][columns.clone()].copy_from_slice(painted);
            }
            include(&mut self.changed, [lines, columns]);
        }
        self.rows_done == height
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        cast_slice(&self.pixels[..self.pixels.len().saturating_sub(SLACK)])
    }

    /// The rows and the columns that have been painted since this was last asked.
    #[cfg(feature = "web")]
    pub(crate) fn take_changed(&mut self) -> Option<[Range<usize>; 2]> {
        self.changed.take()
    }
}

fn include(bounds: &mut Option<[Range<usize>; 2]>, patch: [Range<usize>; 2]) {
    for (bound, added) in bounds.get_or_insert_with(|| patch.clone()).iter_mut().zip(patch) {
        *bound = bound.start.min(added.start)..bound.end.max(added.end);
    }
}
