//! The lines along which a landscape has one height, by marching squares.

use crate::grid::Point;
use crate::paint::sharp::{Heights, MARGIN, Moments};
use crate::{
    field::Field,
    math::{length, lerp},
    rect::Rect,
    sketch::Imprint,
};
use alloc::{collections::BTreeMap, vec, vec::Vec};

/// A larger grid is fine enough with one sample to a cell.
const MOST_DOUBLED: usize = 1 << 20;

/// The heights that the sharp finishes see, sampled from edge to edge of the grid.
pub(super) struct Landscape {
    /// Row by row, within a frame of nothing that closes every line.
    pub(super) samples: Vec<f32>,
    pub(super) pitch: usize,
    pub(super) moments: Moments,
    per_cell: usize,
    corner: Point,
}

/// The first of the four cells that shape a sample, and their weights in a cubic B-spline.
fn taps(sample: usize, per_cell: usize) -> (i32, [f32; 4]) {
    let weights = [[1.0, 23.0, 23.0, 1.0], [8.0, 32.0, 8.0, 0.0]][sample % per_cell];
    ((sample / per_cell + sample % per_cell) as i32 - 2, weights.map(|weight| weight / 48.0))
}

impl Landscape {
    pub(super) fn new(field: &Field, wraps: bool, kept_clear: &[Rect]) -> Self {
        let (grid, mut heights) = (field.grid(), Heights::default());
        let (moments, per_cell) = (heights.load(field, wraps), if grid.cells() > MOST_DOUBLED { 1 } else { 2 });
        let [across, down] = grid.size().map(|side| side as usize * per_cell + 1);
        let (mut samples, pitch) = (vec![0.0; (across + 2) * (down + 2)], across + 2);
        for y in 0..down {
            let (top, weights) = taps(y, per_cell);
            for (row, weight) in (top..).map(|y| heights.row(y)).zip(weights) {
                for (x, sample) in samples[(y + 1) * pitch + 1..][..across].iter_mut().enumerate() {
                    let (left, weights) = taps(x, per_cell);
                    let cells = row[(left + MARGIN as i32) as usize..].iter().zip(weights);
                    *sample += weight * cells.map(|(height, weight)| height * weight).sum::<f32>();
                }
            }
        }
        for rect in kept_clear {
            let [columns, rows] = [0, 1].map(|axis| rect.span(axis, [across, down][axis] as u32).widened(1.0));
            rows.for_each(|y| samples[(y + 1) * pitch + 1..][columns.clone()].fill(0.0));
        }
        Self { samples, pitch, moments, per_cell, corner: grid.point([1.0; 2]) }
    }

    /// With a cell for each of the imprint's samples. A stroke's edge is at the height 0.
    pub(super) fn of_imprint(imprint: &Imprint) -> Self {
        let [columns, rows] = imprint.size.map(|side| side as usize);
        let (mut samples, pitch) = (vec![-1.0; (columns + 3) * (rows + 3)], columns + 3);
        let beside = |corner: usize, cells: usize| [corner.max(1) - 1, corner.min(cells - 1)];
        for (x, y) in (0..=rows).flat_map(|y| (0..=columns).map(move |x| (x, y))) {
            let depths = beside(y, rows).map(|y| beside(x, columns).map(|x| f32::from(imprint.row(y)[x])));
            samples[(y + 1) * pitch + x + 1] = depths.as_flattened().iter().sum();
        }
        Self { samples, pitch, moments: Moments::default(), per_cell: 1, corner: imprint.size.map(|side| side as f32) }
    }

    /// In cells. The frame lies on the grid's edge.
    pub(super) fn point(&self, sample: usize) -> Point {
        let along = [sample % self.pitch, sample / self.pitch];
        [0, 1].map(|axis| ((along[axis] as f32 - 1.0) / self.per_cell as f32).clamp(0.0, self.corner[axis]))
    }

    /// The rise in a cell at this point.
    pub(super) fn slope(&self, at: Point) -> f32 {
        let [x, y] = at.map(|along| (along * self.per_cell as f32 + 1.5) as usize);
        let sample = y * self.pitch + x;
        let rise = [1, self.pitch].map(|onward| self.samples[sample + onward] - self.samples[sample - onward]);
        length(rise) * self.per_cell as f32 / 2.0
    }

    /// The outlines of all that is above a height. Each ends where it began.
    pub(super) fn outlines(&self, level: f32) -> Vec<Vec<Point>> {
        // A side of a square is named by its sample above the level, and then the one below.
        let mut onward = BTreeMap::new();
        for first in 0..self.samples.len() - self.pitch - 1 {
            let corners = [first, first + 1, first + self.pitch + 1, first + self.pitch];
            let is_above = |corner: usize| self.samples[corners[corner % 4]] > level;
            for entry in (0..4).filter(|&corner| !is_above(corner) && is_above(corner + 1)) {
                let exit = (entry + 1..).find(|&corner| !is_above(corner + 1)).unwrap_or(entry);
                onward.insert([entry + 1, entry].map(|at| corners[at % 4]), [exit, exit + 1].map(|at| corners[at % 4]));
            }
        }
        let crossing = |[above, below]: [usize; 2]| {
            let share = (self.samples[above] - level) / (self.samples[above] - self.samples[below]);
            [0, 1].map(|axis| lerp(self.point(above)[axis], self.point(below)[axis], share))
        };
        let mut outlines = Vec::new();
        while let Some((first, mut side)) = onward.pop_first() {
            let mut outline = vec![crossing(first), crossing(side)];
            while let Some(next) = onward.remove(&side) {
                outline.push(crossing(next));
                side = next;
            }
            outline.dedup();
            outlines.push(outline);
        }
        outlines
    }

    /// The outlines, without the parts that run along the grid's edge.
    pub(super) fn lines(&self, level: f32) -> Vec<Vec<Point>> {
        let is_on_edge = |at: &Point| (0..2).any(|axis| at[axis] <= 0.0 || at[axis] >= self.corner[axis]);
        let mut lines = Vec::new();
        for mut outline in self.outlines(level) {
            if let Some(first) = outline.iter().position(is_on_edge) {
                outline.pop();
                outline.rotate_left(first);
                outline.extend(outline.first().copied());
            }
            let parts = outline.chunk_by(|a, b| !is_on_edge(a) || !is_on_edge(b));
            lines.extend(parts.filter(|part| part.len() > 1).map(Vec::from));
        }
        lines
    }
}
