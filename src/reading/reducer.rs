//! Makes a picture smaller as its rows go by, so that the large one is never held.

use super::pixmap::{Pixmap, Rgba};
use alloc::{collections::VecDeque, vec, vec::Vec};
use core::ops::Range;

/// A size of the same shape, with at most `limit` pixels on its longer side.
pub(super) fn fitted(size: [usize; 2], limit: usize) -> [usize; 2] {
    let longer = size[0].max(size[1]).max(limit);
    size.map(|side| ((side * limit + longer / 2) / longer).max(1))
}

/// The pixels that each smaller one stands for. Released pictures fix this rounding, by which two may share a pixel.
fn spans(from: usize, to: usize) -> Vec<Range<usize>> {
    let ratio = from as f32 / to as f32;
    let edge = |along: f32| (libm::ceilf(along) as usize).min(from);
    (0..to).map(|index| index as f32 * ratio).map(|start| edge(start)..edge(start + ratio)).collect()
}

/// Each pixel is the mean of those that it stands for.
pub(super) struct Reducer {
    columns: Vec<Range<usize>>,
    rows: Vec<Range<usize>>,
    rows_taken: usize,
    /// For each row that is begun and not finished, the sums down each column of the large picture.
    sums: VecDeque<Vec<u32>>,
    pixels: Vec<Rgba>,
}

impl Reducer {
    pub(super) fn new(from: [usize; 2], to: [usize; 2]) -> Self {
        let (columns, rows) = (spans(from[0], to[0]), spans(from[1], to[1]));
        Self { columns, rows, rows_taken: 0, sums: VecDeque::new(), pixels: Vec::with_capacity(to[0] * to[1]) }
    }

    pub(super) fn push(&mut self, row: &[Rgba]) {
        let unfinished = &self.rows[self.pixels.len() / self.columns.len()..];
        if unfinished.get(self.sums.len()).is_some_and(|span| span.start <= self.rows_taken) {
            self.sums.push_back(vec![0; 4 * row.len()]);
        }
        for sums in &mut self.sums {
            sums.iter_mut().zip(row.as_flattened()).for_each(|(sum, &part)| *sum += u32::from(part));
        }
        self.rows_taken += 1;
        for rows in unfinished.iter().take_while(|span| span.end <= self.rows_taken) {
            let Some(sums) = self.sums.pop_front() else { break };
            self.pixels
                .extend(self.columns.iter().map(|columns| mean(&sums.as_chunks().0[columns.clone()], rows.len())));
        }
    }

    /// It has fewer pixels than its size says if rows are missing.
    pub(super) fn finish(self) -> Pixmap<Rgba> {
        Pixmap { size: [self.columns.len(), self.rows.len()], pixels: self.pixels }
    }
}

fn mean(columns: &[[u32; 4]], rows: usize) -> Rgba {
    let count = (columns.len() * rows) as u32;
    let mut total = [count / 2; 4];
    for column in columns {
        total = [total[0] + column[0], total[1] + column[1], total[2] + column[2], total[3] + column[3]];
    }
    [(total[0] / count) as u8, (total[1] / count) as u8, (total[2] / count) as u8, (total[3] / count) as u8]
}
