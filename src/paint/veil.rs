//! Bare paper over the boxes that a picture keeps clear, with soft edges.

use super::band::Band;
use super::colour::Colour;
use super::{pixels::blend, view::View};
use crate::lanes::Splat;
use crate::rect::{Rect, Span};
use alloc::vec::Vec;
use wide::u32x4;

/// The width of the edge, as a share of the picture's shorter side.
pub(super) const FEATHER: f32 = 0.055;

/// One box. A pixel's cover is that of its row times that of its column, each out of 256.
struct Patch {
    left: usize,
    /// In whole vectors.
    columns: Vec<u32>,
    down: Span,
}

pub(super) struct Veil {
    paper: Colour,
    view: View,
    feather: f32,
    boxes: Vec<Rect>,
    patches: Vec<Patch>,
}

impl Veil {
    pub(super) fn new(paper: Colour, view: View) -> Self {
        let feather = FEATHER * view.shorter_side();
        Self { paper, view, feather, boxes: Vec::new(), patches: Vec::new() }
    }

    fn cover(&self, span: Span, pixel: usize) -> u32 {
        let share = (1.0 - span.distance(pixel) / self.feather).max(0.0);
        (256.0 * share * share * (3.0 - 2.0 * share)) as u32
    }

    pub(super) fn begin(&mut self, boxes: &[Rect]) {
        if boxes == self.boxes {
            return;
        }
        let patch = |rect: &Rect| {
            let View { size, whole, origin } = self.view;
            let [across, down] =
                [0, 1].map(|axis| rect.span_in(axis, size[axis], whole[axis] as f32, origin[axis] as f32));
            let mut columns: Vec<_> = across.widened(self.feather).map(|x| self.cover(across, x)).collect();
            columns.resize(columns.len().next_multiple_of(4), 0);
            Patch { left: across.widened(self.feather).start, columns, down }
        };
        (self.patches, self.boxes) = (boxes.iter().map(patch).collect(), boxes.into());
    }

    pub(super) fn apply(&self, band: &mut Band<'_>) {
        // Alpha is straight here, so on clear paper a pixel keeps its colour as it fades.
        let is_clear = self.paper == self.paper.cleared();
        let (paper, kept) =
            if is_clear { (0, Colour::opaque(0xFFFFFF).cleared().pixel()) } else { (self.paper.pixel(), 0) };
        let (paper, kept, whole) = (u32x4::each(paper), u32x4::each(kept), u32x4::each(256));
        for Patch { left, columns, down } in &self.patches {
            let rows = down.widened(self.feather);
            for y in rows.start.max(band.rows.start)..rows.end.min(band.rows.end) {
                let (row_cover, pixels) = (u32x4::each(self.cover(*down, y)), &mut band.row_onward(y)[*left..]);
                for (four, &covers) in pixels.as_chunks_mut().0.iter_mut().zip(columns.as_chunks().0) {
                    let (own, covers) = (u32x4::from_array(*four), (u32x4::from_array(covers) * row_cover) >> 8_u32);
                    *four = blend(own, paper | (own & kept & !covers.simd_eq(whole)), covers).to_array();
                }
            }
        }
    }
}
