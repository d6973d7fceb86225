//! A number for each pixel of a strip of the window, and of a margin round it.

use super::joints::Ball;
use crate::lanes::{Splat, float, rounded, unrolled};
use crate::paint::view::View;
use alloc::vec::Vec;
use bytemuck::cast;
use core::{hint::black_box, ops::Range};
use wide::f32x4;

pub(in crate::paint::sharp) const STRIP: usize = 64;

#[derive(Default)]
pub(in crate::paint::sharp) struct Plane {
    /// The value for bare ground.
    pub(super) floor: f32,
    /// So many columns and rows are held before the strip's own, and one after.
    pub(super) margin: [usize; 2],
    origin: [f64; 2],
    values: Vec<f32>,
    pitch: usize,
    /// The row of the window that the strip starts at.
    top: usize,
    /// What takes a ball from the picture to `values`, and the most of a box's four edges there.
    corner: f32x4,
    limits: f32x4,
}

impl Plane {
    pub(in crate::paint::sharp) fn set_up(&mut self, view: View, floor: f32, margin: [usize; 2]) {
        (self.floor, self.margin, self.origin) = (floor, margin, view.origin);
        self.pitch = (view.width() + self.margin[0]).next_multiple_of(4) + 16;
        let rows = STRIP + self.margin[1] + 1;
        self.values.resize(self.pitch * rows, 0.0);
        self.limits = cast([[(self.pitch - 12) as f32, rows as f32]; 2]);
    }

    /// Starts the strip from this row, with the body moved right and down by so many pixels.
    pub(in crate::paint::sharp) fn begin(&mut self, top: usize, moved: [usize; 2]) {
        let corner = |axis: usize, start: usize| {
            ((self.margin[axis] + moved[axis]) as f64 - start as f64 - self.origin[axis]) as f32
        };
        (self.corner, self.top) = (f32x4::from_array([corner(0, 0), corner(1, top), 0.0, 0.0]), top);
    }

    /// Makes bare all that these pixels are shaded from. Any other values mean nothing.
    pub(in crate::paint::sharp) fn clear(&mut self, rows: &Range<usize>, fours: &Range<usize>) {
        let (floor, count) = (float(self.floor), fours.len() + (self.margin[0] + 1).div_ceil(4));
        for row in rows.start - self.top..rows.end - self.top + self.margin[1] + 1 {
            let values = &mut self.values[row * self.pitch + 4 * fours.start..].as_chunks_mut().0[..count];
            values.iter_mut().for_each(|four| *four = floor.to_array());
        }
    }

    /// Changes the values within `reach` of the box of two balls, eight columns at a time. `changed` is given two terms
    /// that `across` makes of their x from the first ball, and their y.
    #[inline(always)]
    pub(in crate::paint::sharp) fn change(
        &mut self,
        [from, to]: [Ball; 2],
        reach: f32,
        across: impl Fn(f32x4) -> [f32x4; 2],
        changed: impl Fn(f32x4, [f32x4; 2], f32x4) -> f32x4,
    ) {
        let ([from, to], reach) = ([from + self.corner, to + self.corner], f32x4::each(reach));
        let ([low_x, low_y, ..], [high_x, high_y, ..]) =
            ((from.fast_min(to) - reach).to_array(), (from.fast_max(to) + reach).to_array());
        let edges = f32x4::from_array([low_x, low_y, high_x, high_y]).fast_max(f32x4::ZERO).fast_min(self.limits);
        let edges = rounded(edges);
        let [left, top, right, bottom] = unrolled!(edge in [0, 1, 2, 3] => edges.as_array()[edge] as usize);
        let [x, y, ..] = (edges.round_float() - from).to_array();
        let [mut x, first_y, one, four] = black_box([
            f32x4::each(x) + f32x4::from_array([0.5, 1.5, 2.5, 3.5]),
            f32x4::each(y + 0.5),
            f32x4::ONE,
            f32x4::each(4.0),
        ]);
        let (values, pitch, mut column) = (&mut self.values[..], self.pitch, left);
        while column < right {
            let (mut y, mut at, terms) = (first_y, top * pitch + column, black_box([across(x), across(x + four)]));
            while at < bottom * pitch {
                let eight: &mut [[f32; 4]; 2] =
                    bytemuck::must_cast_mut(values[at..].first_chunk_mut::<8>().expect("slack"));
                eight[0] = changed(f32x4::from_array(eight[0]), terms[0], y).to_array();
                eight[1] = changed(f32x4::from_array(eight[1]), terms[1], y).to_array();
                (y, at) = (y + one, at + pitch);
            }
            (x, column) = (x + four + four, column + 8);
        }
    }

    /// Adds a soft spot, which has this height in its middle.
    pub(in crate::paint::sharp) fn spot(&mut self, at: Ball, reach: f32, height: f32) {
        let (area, height, zero) = (float(reach * reach), float(height / (reach * reach * reach * reach)), float(0.0));
        self.change(
            [at; 2],
            reach,
            |x| [area - x * x, height],
            |value, [inside, height], y| {
                let inside = (inside - y * y).fast_max(zero);
                value + height * inside * inside
            },
        );
    }

    /// A row as it is held, margins and all. The first is the one above the strip.
    #[inline(always)]
    pub(in crate::paint::sharp) fn line(&mut self, line: usize) -> &mut [[f32; 4]] {
        self.values[line * self.pitch..][..self.pitch].as_chunks_mut().0
    }

    /// So many fours of a row of the window, moved right and down by so many pixels, of which −1 is the least.
    #[inline(always)]
    pub(in crate::paint::sharp) fn row(&self, y: usize, fours: usize, [right, down]: [isize; 2]) -> &[[f32; 4]] {
        let row = (y - self.top + self.margin[1]).wrapping_add_signed(-down);
        &self.values[row * self.pitch + self.margin[0].wrapping_add_signed(-right)..].as_chunks().0[..fours]
    }
}
