//! A set of a picture's tiles: those that have anything on them, or those that have changed.

use alloc::vec::Vec;
use core::ops::Range;

/// The side of a tile, in pixels.
pub(super) const TILE: usize = 16;

/// A box of tiles: its first column and row, and those past its last.
pub(super) type Block = [u16; 4];

#[derive(Clone, Default)]
pub(super) struct Tiles {
    columns: usize,
    members: Vec<bool>,
}

impl Tiles {
    /// Makes it the empty set, for a picture of this size.
    pub(super) fn clear(&mut self, size: [u32; 2]) {
        self.columns = (size[0] as usize).div_ceil(TILE);
        self.members.clear();
        self.members.resize(self.columns * (size[1] as usize).div_ceil(TILE), false);
    }

    /// Columns and rows.
    pub(super) fn size(&self) -> [usize; 2] {
        [self.columns, self.members.len() / self.columns]
    }

    #[inline(always)]
    pub(super) fn add(&mut self, [left, top, right, bottom]: Block) {
        for row in top..bottom {
            for column in left..right {
                self.members[usize::from(row) * self.columns + usize::from(column)] = true;
            }
        }
    }

    /// Adds a block, and so many tiles on each side of it.
    #[inline(always)]
    pub(super) fn add_round(&mut self, block @ [left, top, right, bottom]: Block, reach: u16) {
        if reach == 0 {
            return self.add(block);
        }
        let [columns, rows] = self.size().map(|count| count as u16);
        self.add([
            left.saturating_sub(reach),
            top.saturating_sub(reach),
            (right + reach).min(columns),
            (bottom + reach).min(rows),
        ]);
    }

    #[inline(always)]
    pub(super) fn meets(&self, [left, top, right, bottom]: Block) -> bool {
        let mut is_met = false;
        for row in top..bottom {
            for column in left..right {
                is_met |= self.members[usize::from(row) * self.columns + usize::from(column)];
            }
        }
        is_met
    }

    /// The columns of each run of members in a row of tiles.
    pub(super) fn runs(&self, row: usize) -> impl Iterator<Item = Range<usize>> {
        let mut end = 0;
        self.members[row * self.columns..][..self.columns].chunk_by(|a, b| a == b).filter_map(move |run| {
            end += run.len();
            run[0].then_some(end - run.len()..end)
        })
    }

    /// The rows and the columns of pixels of each run in these rows of a picture.
    pub(super) fn patches(&self, rows: Range<usize>, width: usize) -> impl Iterator<Item = [Range<usize>; 2]> {
        (rows.start / TILE..rows.end.div_ceil(TILE)).flat_map(move |row| {
            let lines = (row * TILE).max(rows.start)..((row + 1) * TILE).min(rows.end);
            self.runs(row).map(move |run| [lines.clone(), run.start * TILE..(run.end * TILE).min(width)])
        })
    }
}
