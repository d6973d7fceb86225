//! Which tiles of a body's picture are to be painted, and which of its joints bear on each strip.

use super::joints::{Joint, Joints, Projection};
use super::plane::STRIP;
use crate::paint::tiles::{TILE, Tiles};
use crate::plasmodium::Body;
use alloc::vec::Vec;
use core::ops::Range;

type Runs = [Range<usize>];

#[derive(Default)]
pub(in crate::paint::sharp) struct Layout {
    pub(in crate::paint::sharp) projection: Projection,
    joints: Joints,
    /// Those that are to be painted, and whether the rest are as in the last picture, and not bare.
    pub(in crate::paint::sharp) tiles: Tiles,
    pub(in crate::paint::sharp) is_partial: bool,
    /// The pixels that are painted to a tile, across and down.
    tile: [usize; 2],
    /// For each strip, the joints that bear on those tiles.
    bins: Vec<Vec<u32>>,
}

impl Layout {
    /// Takes the body's joints, and finds the tiles that they are on or have changed. [`Self::bin`] must follow.
    pub(in crate::paint::sharp) fn load(&mut self, body: &Body, projection: Projection, builds_on_last: bool) {
        self.tiles.clear(projection.window);
        self.is_partial = builds_on_last && projection == self.projection && self.joints.are_of(body);
        (self.projection, self.tile) = (projection, projection.samples.map(|samples| samples * TILE));
        if self.is_partial {
            self.joints.refresh(body, &projection, &mut self.tiles);
        } else {
            self.joints.load(body, &projection, &mut self.tiles);
        }
    }

    pub(in crate::paint::sharp) fn bin(&mut self) {
        let height = self.projection.window[1] as usize * self.projection.samples[1];
        self.bins.resize_with(height.div_ceil(STRIP), Vec::new);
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

    pub(in crate::paint::sharp) fn damage(&self) -> Option<&Tiles> {
        self.is_partial.then_some(&self.tiles)
    }

    pub(in crate::paint::sharp) fn joints(&self) -> &[Joint] {
        &self.joints.list
    }

    pub(in crate::paint::sharp) fn joints_in(&self, strip: usize) -> impl Iterator<Item = &Joint> + Clone {
        self.bins[strip].iter().map(|&slot| &self.joints.list[slot as usize])
    }

    /// Each strip that these rows are in, with its part of them.
    pub(in crate::paint::sharp) fn strips(rows: Range<usize>) -> impl Iterator<Item = (usize, Range<usize>)> {
        let part = move |strip: usize| (strip, (strip * STRIP).max(rows.start)..((strip + 1) * STRIP).min(rows.end));
        (rows.start / STRIP..rows.end.div_ceil(STRIP)).map(part)
    }

    /// Tells of each row of tiles that has any to be painted: its part of these rows, and its runs of fours of pixels.
    pub(in crate::paint::sharp) fn each_row(
        &self,
        rows: &Range<usize>,
        runs: &mut Vec<Range<usize>>,
        tell: &mut dyn FnMut(Range<usize>, &Runs),
    ) {
        let ([across, down], width) = (self.tile, self.projection.window[0] as usize * self.projection.samples[0]);
        for row in rows.start / down..rows.end.div_ceil(down) {
            runs.clear();
            runs.extend(
                self.tiles.runs(row).map(|run| run.start * across / 4..(run.end * across / 4).min(width.div_ceil(4))),
            );
            if !runs.is_empty() {
                tell((row * down).max(rows.start)..((row + 1) * down).min(rows.end), runs);
            }
        }
    }
}
