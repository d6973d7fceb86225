//! A picture at any size, painted a band at a time.

use super::painter::Painter;
use super::pixmap::Pixmap;
use super::subject::Subject;
use crate::size::Size;
use alloc::vec::Vec;
use core::fmt;

const BAND_ROWS: u32 = 128;

/// One step of a plate, ready to be painted at one size. It holds its own copy, so the plate may grow on.
///
/// Pixels are rows of sRGB bytes with straight alpha.
pub struct Print {
    subject: Subject<'static>,
    painter: Painter,
    pixmap: Pixmap,
    size: Size,
    rows_done: u32,
}

impl Print {
    pub(crate) fn new(subject: Subject<'_>, painter: &Painter, size: Size) -> Self {
        let pixmap = Pixmap::new(subject.field.grid(), size, BAND_ROWS.min(size.height()));
        Self { subject: subject.into_owned(), painter: painter.clone(), pixmap, size, rows_done: 0 }
    }

    /// The size of the whole picture.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Paints the next few whole rows, from the top, so that a large picture is never in memory at once.
    pub fn next_band(&mut self) -> Option<&[u8]> {
        let rows = self.rows_done..(self.rows_done + BAND_ROWS).min(self.size.height());
        if rows.is_empty() {
            return None;
        }
        self.rows_done = rows.end;
        self.pixmap.hold(rows);
        self.painter.paint(&self.subject, &mut self.pixmap);
        Some(self.pixmap.bytes())
    }

    /// Paints all the rows that are left.
    pub fn into_pixels(mut self) -> Vec<u8> {
        let mut pixels = Vec::with_capacity(4 * (self.size.width() * (self.size.height() - self.rows_done)) as usize);
        while let Some(band) = self.next_band() {
            pixels.extend_from_slice(band);
        }
        pixels
    }
}

impl fmt::Debug for Print {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Print").field("size", &self.size).finish_non_exhaustive()
    }
}
