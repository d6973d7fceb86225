//! A plasmodium, as one body of tubes and sheets. Only the tiles that it is on are worked on, and in a draft only
//! those in which it has changed.

mod heights;
mod joints;
mod lighting;

use crate::paint::tiles::{TILE, Tiles};
use crate::paint::{band::Band, style::Style, view::View};
use crate::plasmodium::Body;
use alloc::vec::Vec;
use core::ops::Range;
use heights::{Heights, STRIP};
use joints::{Joints, Projection};
use lighting::Lighting;

/// With fewer pixels than this to a unit of the ground, fine veins would run together.
pub(super) const LEAST_ZOOM: f32 = 0.6;

/// Lays something over some runs of fours in a row.
type Pass<'a> = &'a dyn Fn(&mut Lighting, &Heights, usize, &[Range<usize>], &mut [[u32; 4]]);

pub(super) struct Flesh {
    lighting: Lighting,
    projection: Projection,
    joints: Joints,
    heights: Heights,
    /// Those that are to be painted, and whether the rest are as in the last picture, and not bare.
    tiles: Tiles,
    is_partial: bool,
    /// The pixels that are painted to a tile, across and down.
    tile: [usize; 2],
    /// For each strip, the joints that bear on those tiles.
    bins: Vec<Vec<u32>>,
    runs: Vec<Range<usize>>,
}

impl Flesh {
    pub(super) fn new(style: &Style) -> Self {
        Self {
            lighting: Lighting::new(style),
            projection: Projection::default(),
            joints: Joints::default(),
            heights: Heights::default(),
            tiles: Tiles::default(),
            is_partial: false,
            tile: [TILE; 2],
            bins: Vec::new(),
            runs: Vec::new(),
        }
    }

    /// `view` has so many `samples` to each of the window's own pixels.
    pub(super) fn begin(&mut self, body: &Body, view: View, samples: [usize; 2], builds_on_last: bool) {
        self.tiles.clear([0, 1].map(|axis| view.size[axis] / samples[axis] as u32));
        let projection = Projection::new(body, view, samples, self.lighting.shadow_length(), &self.tiles);
        self.is_partial = builds_on_last && projection == self.projection && self.joints.are_of(body);
        (self.projection, self.tile) = (projection, samples.map(|samples| samples * TILE));
        self.heights.set_up(view, &projection);
        if self.is_partial {
            self.joints.refresh(body, &projection, &mut self.tiles);
        } else {
            self.joints.load(body, &projection, &mut self.tiles);
        }
        self.bins.resize_with((view.size[1] as usize).div_ceil(STRIP), Vec::new);
        self.bins.iter_mut().for_each(Vec::clear);
        for (slot, joint) in (0..).zip(&self.joints.list) {
            let (top, bottom) =
                (usize::from(joint.block[1]) * self.tile[1], usize::from(joint.block[3]) * self.tile[1]);
            if top < bottom && (!self.is_partial || self.tiles.meets(joint.block)) {
                let end = bottom.div_ceil(STRIP).min(self.bins.len());
                self.bins[top / STRIP..end].iter_mut().for_each(|bin| bin.push(slot));
            }
        }
    }

    pub(super) fn damage(&self) -> Option<&Tiles> {
        self.is_partial.then_some(&self.tiles)
    }

    /// Over what the band already has.
    pub(super) fn paint(&mut self, band: &mut Band<'_>) {
        let (rows, shadow) = (band.rows.clone(), self.projection.shadow);
        for strip in rows.start / STRIP..rows.end.div_ceil(STRIP) {
            if self.bins[strip].is_empty() {
                continue;
            }
            let rows = (strip * STRIP).max(rows.start)..((strip + 1) * STRIP).min(rows.end);
            let is_apart = self.heights.margin != shadow;
            let (moved, from) = if is_apart { (shadow, [0; 2]) } else { ([0; 2], shadow) };
            self.raise(strip, &rows, band.width, moved);
            self.lay(&rows, band, &|lighting, heights, y, runs, row| lighting.cast_shadow(heights, y, from, runs, row));
            if is_apart {
                self.raise(strip, &rows, band.width, [0; 2]);
            }
            self.lay(&rows, band, &Lighting::shade);
        }
    }

    /// Finds the runs of fours that are to be painted in a row of tiles, and gives its part of these rows.
    fn find_runs(&mut self, row: usize, rows: &Range<usize>, width: usize) -> Range<usize> {
        let ([across, down], fours) = (self.tile, width.div_ceil(4));
        self.runs.clear();
        self.runs.extend(self.tiles.runs(row).map(|run| run.start * across / 4..(run.end * across / 4).min(fours)));
        (row * down).max(rows.start)..((row + 1) * down).min(rows.end)
    }

    fn raise(&mut self, strip: usize, rows: &Range<usize>, width: usize, moved: [usize; 2]) {
        self.heights.begin(strip * STRIP, moved);
        for row in rows.start / self.tile[1]..rows.end.div_ceil(self.tile[1]) {
            let lines = self.find_runs(row, rows, width);
            self.runs.iter().for_each(|fours| self.heights.clear(&lines, fours));
        }
        self.heights.raise(&self.joints.list, &self.bins[strip]);
    }

    fn lay(&mut self, rows: &Range<usize>, band: &mut Band<'_>, pass: Pass<'_>) {
        let width = band.width;
        for row in rows.start / self.tile[1]..rows.end.div_ceil(self.tile[1]) {
            for y in self.find_runs(row, rows, width).filter(|_| !self.runs.is_empty()) {
                let row = band.row_onward(y);
                // The row's last vector runs on into the next, which is left as it was.
                let beyond = [row[width], row[width + 1], row[width + 2]];
                pass(&mut self.lighting, &self.heights, y, &self.runs, &mut row.as_chunks_mut().0[..width.div_ceil(4)]);
                row[width..width + 3].copy_from_slice(&beyond);
            }
        }
    }
}
