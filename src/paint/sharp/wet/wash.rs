//! A coarse map over the whole picture, seen through a cubic B-spline.

use crate::lanes::{Splat, unrolled};
use crate::paint::view::View;
use alloc::vec::Vec;
use core::ops::Range;
use wide::f32x4;

/// The squares that are held beyond each edge.
const BORDER: usize = 2;

#[derive(Default)]
pub(super) struct Wash {
    size: [usize; 2],
    values: Vec<f32>,
    /// For each column of pixels, the first of the four squares that shape it and their weights, and the window.
    columns: Vec<(u32, f32x4)>,
    view: Option<View>,
    /// Some rows of squares at every column of pixels, and the first of those rows.
    lines: Vec<f32x4>,
    first_line: usize,
}

impl Wash {
    /// Makes it bare.
    pub(super) fn reset(&mut self, size: [usize; 2]) {
        self.view.take_if(|_| size != self.size);
        self.size = size;
        self.values.clear();
        self.values.resize(self.pitch() * (size[1] + 2 * BORDER), 0.0);
    }

    pub(super) fn pitch(&self) -> usize {
        self.size[0] + 2 * BORDER
    }

    /// Row by row, with its border.
    pub(super) fn values(&mut self) -> &mut [f32] {
        &mut self.values
    }

    /// Takes a map, whose edges run on into the border.
    pub(super) fn load<Level: Copy>(&mut self, size: [usize; 2], levels: &[Level], value: impl Fn(Level) -> f32) {
        self.reset(size);
        for (y, row) in self.values.chunks_mut(size[0] + 2 * BORDER).enumerate() {
            let levels = &levels[y.saturating_sub(BORDER).min(size[1] - 1) * size[0]..][..size[0]];
            row[BORDER..].iter_mut().zip(levels).for_each(|(own, &level)| *own = value(level));
            row[..BORDER].fill(value(levels[0]));
            row[BORDER + size[0]..].fill(value(levels[size[0] - 1]));
        }
    }

    /// The first of the four squares that shape a pixel, and their weights.
    fn place(&self, view: View, axis: usize, pixel: usize) -> (u32, f32x4) {
        let along = (view.middle(axis, pixel, self.size[axis] as f64) + 0.5).clamp(0.0, self.size[axis] as f64 + 0.99);
        let (t, rest) = ((along - f64::from(along as u32)) as f32, 1.0 - (along - f64::from(along as u32)) as f32);
        let inner = |t: f32| (3.0 * t - 6.0) * t * t + 4.0;
        (
            along as u32,
            f32x4::from_array([rest * rest * rest, inner(t), inner(rest), t * t * t]) * f32x4::each(1.0 / 6.0),
        )
    }

    pub(super) fn look_through(&mut self, view: View) {
        if self.view.replace(view) != Some(view) {
            self.columns = (0..view.width().next_multiple_of(4)).map(|x| self.place(view, 0, x)).collect();
        }
    }

    /// Must come before these runs of fours in these rows are read.
    pub(super) fn prepare(&mut self, rows: &Range<usize>, runs: impl Iterator<Item = Range<usize>> + Clone) {
        let (view, fours, pitch) =
            (self.view.expect("it has been looked through"), self.columns.len() / 4, self.pitch());
        let [first, last] = [rows.start, rows.end - 1].map(|y| self.place(view, 1, y).0 as usize);
        self.lines.resize(self.lines.len().max((last + 4 - first) * fours), f32x4::ZERO);
        self.first_line = first;
        for (row, line) in
            self.values[first * pitch..(last + 4) * pitch].chunks(pitch).zip(self.lines.chunks_mut(fours))
        {
            for run in runs.clone() {
                for (sums, columns) in line[run.clone()].iter_mut().zip(&self.columns.as_chunks::<4>().0[run]) {
                    let [a, b, c, d] = f32x4::transpose(unrolled!(lane in [0, 1, 2, 3] => {
                        f32x4::from_array(*row[columns[lane].0 as usize..].first_chunk().expect("a border")) * columns[lane].1
                    }));
                    *sums = (a + b) + (c + d);
                }
            }
        }
    }

    /// Gives the values of each four pixels of a row.
    #[inline(always)]
    pub(super) fn row(&self, y: usize) -> impl Fn(usize) -> f32x4 {
        let ((first, weights), fours) =
            (self.place(self.view.expect("it has been looked through"), 1, y), self.columns.len() / 4);
        let [a, b, c, d] = unrolled!(line in [0, 1, 2, 3] => {
            (&self.lines[(first as usize - self.first_line + line) * fours..][..fours], f32x4::each(weights.as_array()[line]))
        });
        move |four| (a.0[four] * a.1 + b.0[four] * b.1) + (c.0[four] * c.1 + d.0[four] * d.1)
    }
}
