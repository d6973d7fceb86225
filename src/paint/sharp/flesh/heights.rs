//! The square of a body's height at each pixel, a strip at a time.
//!
//! Over a tube that is `r² − d²`, so the value and its slope give back the tube's radius, its normal and the distance to
//! its edge, however thin it is. Tubes join by the greatest, and the front's sheet is a sum of soft spots on top of them.

use crate::grid::Point;
use crate::lanes::{Splat, float, rounded, unrolled};
use crate::math::sqrt;
use crate::plasmodium::{Body, End};
use alloc::{vec, vec::Vec};
use bytemuck::cast;
use core::{hint::black_box, ops::Range};
use wide::f32x4;

pub(super) const STRIP: usize = 64;
/// How far below zero bare ground lies, in the ground's units squared, and the fewest pixels that one counts as.
const DEPTH: f32 = 4.5;
const LEAST_AREA: f32 = 0.6;
/// The radius of a spot of sheet, and what a whole one adds.
const SPOT: f32 = 9.5;
const SPOT_HEIGHT: f32 = 4.9;
/// A bend is drawn in straight pieces of about this many pixels.
const PIECE: f32 = 7.0;

/// In pixels: x, y, a tube's radius there, and what is added to its square.
type Ball = f32x4;

#[derive(Clone, Default)]
struct Bin {
    /// A node, which has its number of tubes last, and their middles.
    joints: Vec<[Ball; 4]>,
    /// Each has a height in place of a radius.
    spots: Vec<Ball>,
}

pub(super) struct Heights {
    size: [u32; 2],
    /// Pixels to a unit of the ground.
    pub(super) zoom: f32,
    /// The value for bare ground.
    pub(super) floor: f32,
    /// How far a shadow falls, in pixels. So many columns and rows are held before the strip's own.
    pub(super) shadow: [usize; 2],
    bins: Vec<Bin>,
    values: Vec<f32>,
    pitch: usize,
    /// The row of the picture that the strip starts at.
    top: usize,
    /// What takes a ball from the picture to `values`, and the most of a box's four edges there.
    corner: f32x4,
    limits: f32x4,
    /// Outside these columns of `values` the ground is bare.
    raised: Range<usize>,
}

#[inline(always)]
fn between(from: Ball, to: Ball, share: f32) -> Ball {
    from + (to - from) * f32x4::each(share)
}

impl Heights {
    pub(super) fn new(size: [u32; 2]) -> Self {
        let bins = vec![Bin::default(); (size[1] as usize).div_ceil(STRIP)];
        Self {
            size,
            zoom: 1.0,
            floor: 0.0,
            shadow: [1; 2],
            bins,
            values: Vec::new(),
            pitch: 0,
            top: 0,
            corner: f32x4::ZERO,
            limits: f32x4::ZERO,
            raised: 0..0,
        }
    }

    pub(super) fn load(&mut self, body: &Body, shadow: Point) {
        let scale = [0, 1].map(|axis| self.size[axis] as f32 / body.size()[axis]);
        let zoom = sqrt(scale[0] * scale[1]);
        let area = (zoom * zoom).max(LEAST_AREA);
        (self.zoom, self.floor) = (zoom, -DEPTH * area);
        self.shadow = shadow.map(|length| 1 + (length * zoom) as usize);
        self.pitch = (self.size[0] as usize + self.shadow[0]).next_multiple_of(4) + 16;
        self.raised = 0..self.pitch;
        self.bins.iter_mut().for_each(|bin| (bin.joints.clear(), bin.spots.clear()).0);
        let scale = f32x4::from_array([scale[0], scale[1], zoom, zoom * zoom]);
        let ball = |end: &End| scale * cast::<_, f32x4>(*end);
        body.each_node(&mut |[x, y], sheet, ends| {
            let node = scale * f32x4::from_array([x, y, 0.0, 0.0]);
            let [x, y, ..] = node.to_array();
            if sheet > 0.0 {
                let spot = f32x4::from_array([x, y, sheet * SPOT_HEIGHT * area, 0.0]);
                self.bins_over(y, SPOT * zoom).iter_mut().for_each(|bin| bin.spots.push(spot));
            }
            let (a, b, c) = match ends {
                [] => return,
                [one] => (ball(one), node + ball(one) * f32x4::from_array([0.0, 0.0, 0.7, 1.0]), node),
                [a, b, ..] => (ball(a), ball(b), ball(&ends[ends.len() - 1])),
            };
            let [_, down, radius, lift] =
                (a - node).abs().fast_max((b - node).abs()).fast_max((c - node).abs()).to_array();
            let joint = [f32x4::from_array([x, y, 0.0, ends.len() as f32]), a, b, c];
            let reach = down + sqrt(radius * radius + lift + DEPTH * area);
            self.bins_over(y, reach).iter_mut().for_each(|bin| bin.joints.push(joint));
        });
    }

    #[inline(always)]
    fn bins_over(&mut self, y: f32, reach: f32) -> &mut [Bin] {
        let rows = f32x4::from_array([y - reach - 1.0, y + reach + self.shadow[1] as f32, 0.0, 0.0]);
        let [top, bottom, ..] = rounded(rows.fast_max(f32x4::ZERO)).to_array();
        let end = (bottom as usize / STRIP + 1).min(self.bins.len());
        &mut self.bins[(top as usize / STRIP).min(end)..end]
    }

    /// Works out a strip, and gives the fours of pixels in each row that the body or its shadow may be on.
    pub(super) fn raise(&mut self, strip: usize) -> Range<usize> {
        let (bin, floor) = (core::mem::take(&mut self.bins[strip]), float(self.floor));
        let rows = STRIP + self.shadow[1] + 1;
        self.values.resize(self.pitch * rows, 0.0);
        for row in self.values.chunks_exact_mut(self.pitch) {
            let raised = row.get_mut(self.raised.clone()).unwrap_or_default();
            raised.as_chunks_mut().0.iter_mut().for_each(|four| *four = floor.to_array());
        }
        (self.top, self.raised) = (strip * STRIP, self.pitch..0);
        self.corner = f32x4::from_array([self.shadow[0] as f32, self.shadow[1] as f32 - self.top as f32, 0.0, 0.0]);
        self.limits = cast([[(self.pitch - 12) as f32, rows as f32]; 2]);
        for &[node, a, b, c] in &bin.joints {
            // Each pair of tubes makes a bend, so that three make a web.
            let is_curved = self.bend(a, node, b);
            if node.as_array()[3] == 3.0 && is_curved | self.bend(b, node, c) | self.bend(c, node, a) {
                // Up close, a pinhole would show between them.
                let middle = between(node, (a + b + c) * f32x4::each(1.0 / 3.0), 0.5);
                let ([x, y, ..], [.., radius, lift]) = (middle.to_array(), a.fast_min(b).fast_min(c).to_array());
                let plug = f32x4::from_array([x, y, radius + 0.25 * self.zoom, lift]);
                self.capsule(plug, plug);
            }
        }
        bin.spots.iter().for_each(|&spot| self.spot(spot));
        self.bins[strip] = bin;
        self.raised.start.saturating_sub(self.shadow[0]) / 4..self.raised.end.min(self.size[0] as usize).div_ceil(4)
    }

    /// A quadratic Bézier curve. Says whether it took more than one piece.
    fn bend(&mut self, from: Ball, node: Ball, to: Ball) -> bool {
        let ([across, down, ..], mut last) = (((to - from) * (to - from)).to_array(), from);
        let is_curved = across + down > PIECE * PIECE;
        if is_curved {
            let (pieces, [x, y, ..]) = (1 + (sqrt(across + down) / PIECE) as u32, node.to_array());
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
        self.raised = self.raised.start.min(left)..self.raised.end.max(right + 12);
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

    fn spot(&mut self, spot: Ball) {
        let reach = SPOT * self.zoom;
        let (area, height, zero) =
            (float(reach * reach), float(spot.as_array()[2] / (reach * reach * reach * reach)), float(0.0));
        self.change(
            [spot; 2],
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

    /// Some fours of a row of the picture, moved right and down by so many pixels, of which −1 is the least.
    #[inline(always)]
    pub(super) fn row(&self, y: usize, fours: &Range<usize>, [right, down]: [isize; 2]) -> &[[f32; 4]] {
        let row = (y - self.top + self.shadow[1]).wrapping_add_signed(-down);
        let start = row * self.pitch + self.shadow[0].wrapping_add_signed(-right) + 4 * fours.start;
        &self.values[start..].as_chunks().0[..fours.len()]
    }
}
