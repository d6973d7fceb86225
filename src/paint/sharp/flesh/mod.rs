//! A plasmodium, as one body of tubes and sheets.

mod heights;
mod lighting;

use crate::paint::{band::Band, style::Style};
use crate::plasmodium::Body;
use heights::{Heights, STRIP};
use lighting::Lighting;

/// With fewer pixels than this to a unit of the ground, fine veins would run together.
pub(super) const LEAST_ZOOM: f32 = 0.6;

pub(super) struct Flesh {
    heights: Heights,
    lighting: Lighting,
}

impl Flesh {
    pub(super) fn new(style: &Style, size: [u32; 2]) -> Self {
        Self { heights: Heights::new(size), lighting: Lighting::new(style) }
    }

    pub(super) fn begin(&mut self, body: &Body) {
        self.heights.load(body, self.lighting.shadow_length());
    }

    /// Over what the band already has.
    pub(super) fn paint(&mut self, band: &mut Band<'_>) {
        let rows = band.rows.clone();
        for strip in rows.start / STRIP..rows.end.div_ceil(STRIP) {
            let fours = self.heights.raise(strip);
            if !fours.is_empty() {
                for y in (strip * STRIP).max(rows.start)..((strip + 1) * STRIP).min(rows.end) {
                    let (width, row) = (band.width, band.row_onward(y));
                    // The row's last vector runs on into the next, which already has its paper.
                    let beyond = [row[width], row[width + 1], row[width + 2]];
                    self.lighting.shade(&self.heights, y, &fours, &mut row.as_chunks_mut().0[fours.clone()]);
                    row[width..width + 3].copy_from_slice(&beyond);
                }
            }
        }
    }
}
