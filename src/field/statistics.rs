//! Figures of a whole field.

use super::sample::FULL;
use super::storage::Field;
use crate::lanes::{LANES, total, widened};
use alloc::vec;
use wide::{f32x4, u16x8};

impl Field {
    /// Visits the whole vectors of each row, on the scale of [`FULL`].
    fn each_row(&self, mut visit: impl FnMut(&[u16x8])) {
        let columns = self.grid().columns() as usize;
        let mut scratch = vec![u16x8::ZERO; columns.div_ceil(LANES)];
        (0..self.grid().rows() as usize).for_each(|y| visit(&self.levels(y, &mut scratch)[..columns / LANES]));
    }

    /// The level of the fullest cell, from 0 to 1.
    pub(crate) fn peak(&self) -> f32 {
        let mut peak = u16x8::ZERO;
        self.each_row(|row| peak = row.iter().fold(peak, |peak, &levels| peak.max(levels)));
        f32::from(peak.to_array().into_iter().fold(0, u16::max)) / f32::from(FULL)
    }

    /// How many times the mean level a typical part of the trail finds around it: 1 if it is spread evenly.
    pub(crate) fn crowding(&self) -> f32 {
        let (mut cells, mut sum, mut squares) = (0.0, 0.0, 0.0);
        self.each_row(|row| {
            let (mut row_sum, mut row_squares) = (f32x4::ZERO, f32x4::ZERO);
            for &levels in row {
                let [low, high] = widened(levels);
                (row_sum, row_squares) = (row_sum + low + high, row_squares + low * low + high * high);
            }
            (cells, sum, squares) =
                (cells + (row.len() * LANES) as f64, sum + total(row_sum), squares + total(row_squares));
        });
        if sum > 0.0 { (squares * cells / (sum * sum)) as f32 } else { 1.0 }
    }
}
