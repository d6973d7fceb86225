//! Boxes on a picture.

use borsh::{BorshDeserialize, BorshSerialize};
use core::ops::Range;

/// An x, a y, a width and a height, in fractions of the picture.
#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Rect(pub(crate) [f32; 4]);

/// A box along one axis, in cells or in pixels.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    start: f32,
    end: f32,
    side: usize,
}

impl Rect {
    pub(crate) const WHOLE: Self = Self([0.0, 0.0, 1.0, 1.0]);

    pub(crate) fn contains(self, at: [f32; 2]) -> bool {
        (0..2).all(|axis| (0.0..self.0[axis + 2]).contains(&(at[axis] - self.0[axis])))
    }

    /// `side` is the picture's length along the axis.
    pub(crate) fn span(self, axis: usize, side: u32) -> Span {
        self.span_in(axis, side, side as f32, 0.0)
    }

    /// In a window of that `side`, which starts at `origin` on a picture that is `whole` long.
    pub(crate) fn span_in(self, axis: usize, side: u32, whole: f32, origin: f32) -> Span {
        let [start, length] = [self.0[axis], self.0[axis + 2]].map(|share| share * whole);
        Span { start: start - origin, end: start + length - origin, side: side as usize }
    }
}

impl Span {
    /// The cells of the picture that are at least partly within this distance.
    pub(crate) fn widened(self, by: f32) -> Range<usize> {
        ((self.start - by) as usize).min(self.side)..((self.end + by + 1.0) as usize).min(self.side)
    }

    /// From the nearest part of a cell.
    pub(crate) fn distance(self, cell: usize) -> f32 {
        (self.start - (cell + 1) as f32).max(cell as f32 - self.end).max(0.0)
    }
}
