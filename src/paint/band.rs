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

    pub(super) fn without_slack(&mut self) -> &mut [u32] {
        &mut self.pixels[..self.width * self.rows.len()]
    }
}
