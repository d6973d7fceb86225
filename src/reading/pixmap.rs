//! The small pictures that reading works on, and their statistics.

use alloc::vec::Vec;

/// Red, green, blue and straight alpha.
pub(super) type Rgba = [u8; 4];

/// The least alpha that counts as opaque.
pub(super) const OPAQUE: u8 = 250;
/// Colours this close are one, give or take a JPEG's noise.
pub(super) const ALIKE: u8 = 24;

pub(super) struct Pixmap<Pixel> {
    pub(super) size: [usize; 2],
    /// Row by row.
    pub(super) pixels: Vec<Pixel>,
}

/// 255 is covered.
pub(super) type Shape = Pixmap<u8>;

impl<Pixel: Copy> Pixmap<Pixel> {
    pub(super) fn map(&self, cover: impl Fn(Pixel) -> u8) -> Shape {
        Pixmap { size: self.size, pixels: self.pixels.iter().map(|&pixel| cover(pixel)).collect() }
    }
}

impl Shape {
    /// Nothing is covered outside.
    pub(super) fn at(&self, x: usize, y: usize) -> u8 {
        if x < self.size[0] && y < self.size[1] { self.pixels[y * self.size[0] + x] } else { 0 }
    }

    /// The x, y and cover of each pixel.
    pub(super) fn places(&self) -> impl Iterator<Item = (usize, usize, u8)> {
        let rows = self.pixels.chunks(self.size[0]).enumerate();
        rows.flat_map(|(y, row)| row.iter().enumerate().map(move |(x, &cover)| (x, y, cover)))
    }

    pub(super) fn peak(&self) -> u8 {
        self.pixels.iter().copied().max().unwrap_or(0)
    }
}

pub(super) fn is_opaque(pixel: Rgba) -> bool {
    pixel[3] >= OPAQUE
}

/// The largest difference in red, green or blue, which tells yellow from white as well as it does black.
#[inline]
pub(super) fn difference(a: Rgba, b: Rgba) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

/// 0 up to `low`, and 255 from `high`.
pub(super) fn ramp(value: u8, low: u8, high: u8) -> u8 {
    (u32::from(value.saturating_sub(low)) * 255 / u32::from(high.saturating_sub(low).max(1))).min(255) as u8
}

pub(super) fn times(a: u8, b: u8) -> u8 {
    (u32::from(a) * u32::from(b) / 255) as u8
}

/// How many there are of each byte.
pub(super) struct Histogram([usize; 256]);

impl Histogram {
    pub(super) fn of(values: impl Iterator<Item = u8>) -> Self {
        let mut counts = [0; 256];
        values.for_each(|value| counts[usize::from(value)] += 1);
        Self(counts)
    }

    /// The value that this share of them are under.
    pub(super) fn quantile(&self, share: f32) -> Option<u8> {
        let rank = (self.0.iter().sum::<usize>().saturating_sub(1) as f32 * share) as usize;
        let mut below = 0;
        (0..=255).find(|&value| {
            below += self.0[usize::from(value)];
            below > rank
        })
    }
}
