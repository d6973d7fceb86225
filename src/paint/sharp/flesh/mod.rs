//! A plasmodium, as one body of tubes and sheets. Only the tiles that it is on are worked on, and in a draft only
//! those in which it has changed.

mod heights;
pub(super) mod joints;
mod layout;
mod lighting;
mod plane;
pub(super) mod rough;

pub(super) use heights::between;
pub(super) use layout::Layout;
pub(super) use lighting::above;
pub(super) use plane::{Plane, STRIP};

use crate::paint::{band::Band, style::Style, view::View};
use crate::plasmodium::Body;
use alloc::vec::Vec;
use core::ops::Range;
use heights::Heights;
use joints::Projection;
use lighting::Lighting;

/// With fewer pixels than this to a unit of the ground, fine veins would run together.
pub(super) const LEAST_ZOOM: f32 = 0.6;

/// Lays something over some runs of fours in a row.
type Pass<'a> = &'a dyn Fn(&mut Lighting, &Heights, usize, &[Range<usize>], &mut [[u32; 4]]);

/// In `relief` or `ink`.
pub(super) struct Flesh {
    pub(super) layout: Layout,
    lighting: Lighting,
    heights: Heights,
    runs: Vec<Range<usize>>,
}

impl Flesh {
    pub(super) fn new(style: &Style) -> Self {
        Self {
            layout: Layout::default(),
            lighting: Lighting::new(style),
            heights: Heights::default(),
            runs: Vec::new(),
        }
    }

    /// `view` has so many `samples` to each of the window's own pixels.
    pub(super) fn begin(&mut self, body: &Body, view: View, samples: [usize; 2], builds_on_last: bool) {
        let projection = Projection::new(body, view, samples, self.lighting.shadow_length(), false);
        self.heights.set_up(view, &projection);
        self.layout.load(body, projection, builds_on_last);
        self.layout.bin();
    }

    /// Over what the band already has.
    pub(super) fn paint(&mut self, band: &mut Band<'_>) {
        let shadow = self.layout.projection.shadow;
        for (strip, rows) in Layout::strips(band.rows.clone()) {
            if self.layout.joints_in(strip).next().is_none() {
                continue;
            }
            let is_apart = self.heights.plane.margin != shadow;
            let (moved, from) = if is_apart { (shadow, [0; 2]) } else { ([0; 2], shadow) };
            self.raise(strip, &rows, moved);
            self.lay(&rows, band, &|lighting, heights, y, runs, row| lighting.cast_shadow(heights, y, from, runs, row));
            if is_apart {
                self.raise(strip, &rows, [0; 2]);
            }
            self.lay(&rows, band, &Lighting::shade);
        }
    }

    fn raise(&mut self, strip: usize, rows: &Range<usize>, moved: [usize; 2]) {
        let plane = &mut self.heights.plane;
        plane.begin(strip * STRIP, moved);
        self.layout
            .each_row(rows, &mut self.runs, &mut |lines, runs| runs.iter().for_each(|run| plane.clear(&lines, run)));
        self.heights.raise(self.layout.joints_in(strip));
    }

    fn lay(&mut self, rows: &Range<usize>, band: &mut Band<'_>, pass: Pass<'_>) {
        self.layout.each_row(rows, &mut self.runs, &mut |lines, runs| {
            lines.for_each(|y| band.in_fours(y, |row| pass(&mut self.lighting, &self.heights, y, runs, row)));
        });
    }
}
