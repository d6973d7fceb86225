//! Patterns on the ground, at four places at once. Each is a function of place alone, so none swims under a lens.

use crate::lanes::{Splat, float, rounded, unrolled};
use alloc::vec::Vec;
use bytemuck::cast;
use core::hint::black_box;
use wide::{f32x4, i32x4, u16x8, u32x4};

/// Four places: their x, and their y.
pub(super) type Places = [f32x4; 2];

/// How much of a pattern to show, if its features are so many pixels wide. Finer ones would glitter.
pub(super) fn clarity(pixels: f32) -> f32 {
    ((pixels - 2.7) / 2.0).clamp(0.0, 1.0)
}

/// Square cells at a slant, with a random word at each corner.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Lattice {
    cos: f32x4,
    sin: f32x4,
    /// What each column and each row adds to a word, and what all have.
    paces: [i32x4; 2],
    salt: i32x4,
}

/// The high bits of a word, times this, are from −1 to 1.
const PER_WORD: f32 = 1.0 / 2_147_483_648.0;

impl Lattice {
    pub(super) fn new(size: f32, salt: u32) -> Self {
        let [cos, sin] =
            [[0.96, 0.28], [0.6, 0.8], [0.8, -0.6], [0.385, 0.923]][salt as usize % 4].map(|part| float(part / size));
        let paces = black_box([0x9E37_79B1_u32, 0x85EB_CA6B].map(|pace| i32x4::each(pace as i32)));
        Self { cos, sin, paces, salt: i32x4::each(salt as i32 * 977) }
    }

    /// The places within their cells, and the words of those cells' corners.
    #[inline(always)]
    fn cells(&self, [x, y]: Places) -> (Places, [i32x4; 4]) {
        let (x, y, half) = (x * self.cos + y * self.sin, y * self.cos - x * self.sin, f32x4::HALF);
        let (column, row) = (rounded(x - half), rounded(y - half));
        let (left, top) = (column * self.paces[0], (row + self.salt) * self.paces[1]);
        let corners = unrolled!(corner in [0, 1, 2, 3] => {
            let word: u32x4 = cast([left, left + self.paces[0]][corner % 2] ^ [top, top + self.paces[1]][corner / 2]);
            cast(cast::<_, u16x8>(word) * cast::<_, u16x8>((word >> 7_u32) ^ (word << 11_u32)))
        });
        ([x - column.round_float(), y - row.round_float()], corners)
    }

    /// Smooth, from −1 to 1.
    #[inline(always)]
    pub(super) fn noise(&self, places: Places) -> f32x4 {
        let (within, corners) = self.cells(places);
        let [across, down] =
            unrolled!(axis in [0, 1] => within[axis] * within[axis] * (f32x4::each(3.0) - within[axis] - within[axis]));
        let [a, b, c, d] = unrolled!(corner in [0, 1, 2, 3] => corners[corner].round_float());
        let (upper, lower) = (a + (b - a) * across, c + (d - c) * across);
        (upper + (lower - upper) * down) * f32x4::each(PER_WORD)
    }

    /// Round heaps that meet in soft folds. It is from 0 to about 1.
    #[inline(always)]
    pub(super) fn cushions(&self, places: Places) -> f32x4 {
        // No heap reaches beyond the four cells round its corner.
        const STRAY: f32 = 0.27;
        let (([x, y], corners), each) = (self.cells(places), f32x4::each);
        let [xs, ys] = [[x, x - f32x4::ONE], [y, y - f32x4::ONE]];
        let [a, b, c, d] = unrolled!(corner in [0, 1, 2, 3] => {
            let [right, down] = [corners[corner].round_float(), (corners[corner] << 16_u32).round_float()];
            let (across, down) = (xs[corner % 2] + each(STRAY * PER_WORD) * right, ys[corner / 2] + each(STRAY * PER_WORD) * down);
            let dome = (each((1.0 - STRAY) * (1.0 - STRAY)) - across * across - down * down).fast_max(f32x4::ZERO);
            let dome = dome * (each(1.5) + each(0.56 * PER_WORD) * (corners[corner] << 8_u32).round_float());
            dome * dome
        });
        (a + b + c + d + each(0.004)).sqrt()
    }
}

/// Lattices of several sizes, each with its weight. Those that are too fine to be seen are left out.
#[derive(Default)]
pub(super) struct Octaves(pub(super) Vec<(Lattice, f32x4)>);

impl Octaves {
    /// From each one's size and weight, and the pixels to a unit of size.
    pub(super) fn new(octaves: &[(f32, f32)], salt: u32, zoom: f32) -> Self {
        let seen = (salt..).zip(octaves).filter(|(_, (size, _))| clarity(size * zoom) > 0.0);
        Self(
            seen.map(|(salt, &(size, weight))| (Lattice::new(size, salt), float(weight * clarity(size * zoom))))
                .collect(),
        )
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline(never)]
    pub(super) fn noise(&self, places: Places) -> f32x4 {
        let mut sum = f32x4::ZERO;
        for (lattice, weight) in &self.0 {
            sum += *weight * lattice.noise(places);
        }
        sum
    }

    /// About 0 on average.
    #[inline(never)]
    pub(super) fn cushions(&self, places: Places) -> f32x4 {
        let mut sum = f32x4::ZERO;
        for (lattice, weight) in &self.0 {
            sum += *weight * (lattice.cushions(places) - f32x4::each(0.6));
        }
        sum
    }
}
