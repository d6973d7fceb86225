//! The square of a body's height at each pixel, a strip at a time.
//!
//! Over a tube that is `r² − d²`, so the value and its slope give back the tube's radius, its normal and the distance to
//! its edge, however thin it is. Tubes join by the greatest, and the front's sheet is a sum of soft spots on top of them.

use super::joints::{Ball, Joint, PLUG, Projection, SPOT};
use crate::lanes::{Splat, float, rounded, unrolled};
use crate::math::sqrt;
use crate::paint::view::View;
use alloc::vec::Vec;
use bytemuck::cast;
use core::{hint::black_box, ops::Range};
use wide::f32x4;

pub(super) const STRIP: usize = 64;
/// A bend is drawn in straight pieces of about this many pixels.
const PIECE: f32 = 7.0;
/// Each piece covers nearly as many pixels as the whole bend. So past the side of the largest print they get longer.
const LARGEST_PRINT: f64 = 16_384.0;
const MOST_PIECES: u32 = 16;

#[derive(Default)]
pub(super) struct Heights {
    /// Pixels to a unit of the ground.
    pub(super) zoom: f32,
    /// The value for bare ground.
    pub(super) floor: f32,
    /// So many columns and rows are held before the strip's own, for the shadows that fall from them.
    pub(super) margin: [usize; 2],
    origin: [f64; 2],
    most_pieces: u32,
    values: Vec<f32>,
    pitch: usize,
    /// The row of the window that the strip starts at.
    top: usize,
    /// What takes a ball from the picture to `values`, and the most of a box's four edges there.
    corner: f32x4,
    limits: f32x4,
}

#[inline(always)]
fn between(from: Ball, to: Ball, share: f32) -> Ball {
    from + (to - from) * f32x4::each(share)
}

impl Heights {
    pub(super) fn set_up(&mut self, view: View, &Projection { zoom, floor, shadow, .. }: &Projection) {
        // Through a lens a shadow can be many strips long, and is then worked out apart.
        self.margin = if shadow[1] > STRIP && !view.shows_all() { [1; 2] } else { shadow };
        (self.zoom, self.floor, self.origin) = (zoom, floor, view.origin);
        self.most_pieces = if view.whole[0].max(view.whole[1]) > LARGEST_PRINT { MOST_PIECES } else { u32::MAX };
        self.pitch = (view.width() + self.margin[0]).next_multiple_of(4) + 16;
        let rows = STRIP + self.margin[1] + 1;
        self.values.resize(self.pitch * rows, 0.0);
        self.limits = cast([[(self.pitch - 12) as f32, rows as f32]; 2]);
    }

    /// Starts the strip from this row, with the body moved right and down by so many pixels.
    pub(super) fn begin(&mut self, top: usize, moved: [usize; 2]) {
        let corner = |axis: usize, start: usize| {
            ((self.margin[axis] + moved[axis]) as f64 - start as f64 - self.origin[axis]) as f32
        };
        (self.corner, self.top) = (f32x4::from_array([corner(0, 0), corner(1, top), 0.0, 0.0]), top);
    }

    /// Makes bare all that these pixels are shaded from. Any other values mean nothing.
    pub(super) fn clear(&mut self, rows: &Range<usize>, fours: &Range<usize>) {
        let (floor, count) = (float(self.floor), fours.len() + (self.margin[0] + 1).div_ceil(4));
        for row in rows.start - self.top..rows.end - self.top + self.margin[1] + 1 {
            let values = &mut self.values[row * self.pitch + 4 * fours.start..].as_chunks_mut().0[..count];
            values.iter_mut().for_each(|four| *four = floor.to_array());
        }
    }

    /// Raises these joints of the list: first their tubes, and then the sheet on top of those.
    pub(super) fn raise(&mut self, list: &[Joint], chosen: &[u32]) {
        let joints = || chosen.iter().map(|&slot| &list[slot as usize]);
        for &Joint { node, middles: [a, b, c], tubes, .. } in joints().filter(|joint| joint.tubes > 0) {
            // Each pair of tubes makes a bend, so that three make a web.
            let is_curved = self.bend(a, node, b);
            if tubes == 3 && is_curved | self.bend(b, node, c) | self.bend(c, node, a) {
                // Up close, a pinhole would show between them.
                let middle = between(node, (a + b + c) * f32x4::each(1.0 / 3.0), 0.5);
                let ([x, y, ..], [.., radius, lift]) = (middle.to_array(), a.fast_min(b).fast_min(c).to_array());
                let plug = f32x4::from_array([x, y, radius + PLUG * self.zoom, lift]);
                self.capsule(plug, plug);
            }
        }
        joints().filter(|joint| joint.spot > 0.0).for_each(|joint| self.spot(joint.node, joint.spot));
    }

    /// A quadratic Bézier curve. Says whether it took more than one piece.
    fn bend(&mut self, from: Ball, node: Ball, to: Ball) -> bool {
        let ([across, down, ..], mut last) = (((to - from) * (to - from)).to_array(), from);
        let is_curved = across + down > PIECE * PIECE;
        if is_curved {
            let (pieces, [x, y, ..]) =
                ((1 + (sqrt(across + down) / PIECE) as u32).min(self.most_pieces), node.to_array());
            let [.., radius, lift] = between(from, to, 0.5).to_array();
            let control = f32x4::from_array([x, y, radius, lift]);
            for piece in 1..pieces {
                let t = piece as f32 / pieces as f32;
                let next = between(between(from, control, t), between(control, to, t), t);
                self.capsule(last, next);
                last = next;
            }
        }
        self.capsule(last, to);
        is_curved
    }

    /// Changes the values within `reach` of the box of two balls, eight columns at a time. `changed` is given two terms
    /// that `across` makes of their x from the first ball, and their y.
    #[inline(always)]
    fn change(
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

    fn spot(&mut self, at: Ball, height: f32) {
        let reach = SPOT * self.zoom;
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

    /// The highest of all the balls between two, whose squared heights go evenly from one's to the other's.
    fn capsule(&mut self, from: Ball, to: Ball) {
        let square = |[.., radius, lift]: [f32; 4]| radius * radius + lift;
        let (first, last, [across, down, ..]) =
            (square(from.to_array()), square(to.to_array()), (to - from).to_array());
        let (area, depth) =
            (across * across + down * down + 1e-3, if first > last { first } else { last } - self.floor);
        if depth > 0.0 {
            // Left to itself, the compiler would work these out again for every row.
            let [along_x, along_y, taper, first, area, zero, one] = unrolled!(term in [0, 1, 2, 3, 4, 5, 6] => {
                float([across * (1.0 / area), down * (1.0 / area), 0.5 * (last - first) * (1.0 / area), first, area, 0.0, 1.0][term])
            });
            self.change(
                [from, to],
                sqrt(depth),
                |x| [x * along_x + taper, first - x * x],
                |value, [best, ball], y| {
                    let best = best + y * along_y;
                    let t = best.fast_max(zero).fast_min(one);
                    value.fast_max(ball - y * y + area * t * (best + best - t))
                },
            );
        }
    }

    /// So many fours of a row of the window, moved right and down by so many pixels, of which −1 is the least.
    #[inline(always)]
    pub(super) fn row(&self, y: usize, fours: usize, [right, down]: [isize; 2]) -> &[[f32; 4]] {
        let row = (y - self.top + self.margin[1]).wrapping_add_signed(-down);
        &self.values[row * self.pitch + self.margin[0].wrapping_add_signed(-right)..].as_chunks().0[..fours]
    }
}
