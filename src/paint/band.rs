//! Whole rows of a picture, which is always painted a few rows at a time.

use crate::lanes::LANES;
use core::ops::Range;

/// Pixels past the last row of any buffer. A row's last vector spills into what follows it.
pub(super) const SLACK: usize = LANES;

pub(crate) struct Band<'a> {
    /// RGBA bytes, from the first of `rows` to [`SLACK`] past the last.
    pub(super) pixels: &'a mut [u32],
    pub(super) width: usize,
    pub(super) rows: Range<usize>,
}

impl Band<'_> {
    /// From the start of the picture's row `y` to the end of the slack.
    #[inline(always)]
    pub(super) fn row_onward(&mut self, y: usize) -> &mut [u32] {
        &mut self.pixels[(y - self.rows.start) * self.width..]
    }

    /// Lends the row `y` as whole vectors. The last runs on into the next row, which is left as it was.
    #[inline(always)]
    pub(super) fn in_fours(&mut self, y: usize, paint: impl FnOnce(&mut [[u32; 4]])) {
        let (width, row) = (self.width, self.row_onward(y));
        let beyond = [row[width], row[width + 1], row[width + 2]];
        paint(&mut row.as_chunks_mut().0[..width.div_ceil(4)]);
        row[width..width + 3].copy_from_slice(&beyond);
    }

    pub(super) fn without_slack(&mut self) -> &mut [u32] {
        &mut self.pixels[..self.width * self.rows.len()]
    }
}
