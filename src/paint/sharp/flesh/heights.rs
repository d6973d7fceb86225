//! The square of a body's height at each pixel, a strip at a time.
//!
//! Over a tube that is `r² − d²`, so the value and its slope give back the tube's radius, its normal and the distance to
//! its edge, however thin it is. Tubes join by the greatest, and the front's sheet is a sum of soft spots.

use crate::grid::Point;
use crate::lanes::{Splat, float};
use crate::math::{length, lerp, sqrt, towards};
use crate::plasmodium::{Body, End};
use alloc::{vec, vec::Vec};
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

#[derive(Clone, Copy)]
struct Capsule([End; 2]);

#[derive(Clone, Default)]
struct Bin {
    capsules: Vec<Capsule>,
    /// Each has a height in place of a radius.
    spots: Vec<End>,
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
}

impl Heights {
    pub(super) fn new(size: [u32; 2]) -> Self {
        let bins = vec![Bin::default(); (size[1] as usize).div_ceil(STRIP)];
        Self { size, zoom: 1.0, floor: 0.0, shadow: [1; 2], bins, values: Vec::new(), pitch: 0, top: 0 }
    }

    pub(super) fn load(&mut self, body: &Body, shadow: Point) {
        let scale = [0, 1].map(|axis| self.size[axis] as f32 / body.size()[axis]);
        let zoom = sqrt(scale[0] * scale[1]);
        (self.zoom, self.floor) = (zoom, -DEPTH * (zoom * zoom).max(LEAST_AREA));
        self.shadow = shadow.map(|length| 1 + (length * zoom) as usize);
        self.pitch = (self.size[0] as usize + self.shadow[0]).next_multiple_of(4) + 8;
        self.bins.iter_mut().for_each(|bin| (bin.capsules.clear(), bin.spots.clear()).0);
        let placed = |at: Point, radius: f32| End { at: [at[0] * scale[0], at[1] * scale[1]], radius };
        let scaled = |end: &End| placed(end.at, end.radius * zoom);
        let spot_height = -self.floor * SPOT_HEIGHT / DEPTH;
        body.each_node(&mut |at, sheet, ends| {
            let node = placed(at, sheet * spot_height);
            if sheet > 0.0 {
                self.bins_over([node.at[1]; 2], SPOT * zoom).iter_mut().for_each(|bin| bin.spots.push(node));
            }
            // Each pair of tubes makes a bend, so that three make a webbed junction.
            match ends {
                [one] => self.add([scaled(one), End { radius: 0.7 * one.radius * zoom, ..node }]),
                [one, other] => self.bend(scaled(one), node.at, scaled(other)),
                [a, b, c] => {
                    let (a, b, c) = (scaled(a), scaled(b), scaled(c));
                    self.bend(a, node.at, b);
                    self.bend(b, node.at, c);
                    self.bend(c, node.at, a);
                }
                _ => {}
            }
        });
    }

    #[inline(always)]
    fn bins_over(&mut self, [one, other]: [f32; 2], reach: f32) -> &mut [Bin] {
        let (top, bottom) = if one < other { (one, other) } else { (other, one) };
        let end = ((bottom + reach + self.shadow[1] as f32) as usize / STRIP + 1).min(self.bins.len());
        &mut self.bins[((top - reach - 1.0) as usize / STRIP).min(end)..end]
    }

    #[inline(always)]
    fn reach(&self, [from, to]: &[End; 2]) -> f32 {
        let radius = if from.radius > to.radius { from.radius } else { to.radius };
        sqrt(radius * radius - self.floor)
    }

    fn add(&mut self, ends: [End; 2]) {
        for bin in self.bins_over([ends[0].at[1], ends[1].at[1]], self.reach(&ends)) {
            bin.capsules.push(Capsule(ends));
        }
    }

    /// A quadratic Bézier curve.
    fn bend(&mut self, from: End, control: Point, to: End) {
        let (pieces, mut last) = (1 + (length(towards(from.at, to.at)) / PIECE) as u32, from);
        for piece in 1..pieces {
            let t = piece as f32 / pieces as f32;
            let along =
                |axis: usize| lerp(lerp(from.at[axis], control[axis], t), lerp(control[axis], to.at[axis], t), t);
            let next = End { at: [along(0), along(1)], radius: lerp(from.radius, to.radius, t) };
            self.add([last, next]);
            last = next;
        }
        self.add([last, to]);
    }

    /// Works out a strip, and says whether there is anything on it.
    pub(super) fn raise(&mut self, strip: usize) -> bool {
        let bin = core::mem::take(&mut self.bins[strip]);
        let is_used = !(bin.capsules.is_empty() && bin.spots.is_empty());
        if is_used {
            self.top = strip * STRIP;
            self.values.resize(self.pitch * (STRIP + self.shadow[1] + 1), 0.0);
            let floor = float(self.floor);
            self.values.as_chunks_mut().0.iter_mut().for_each(|four| *four = floor.to_array());
            bin.spots.iter().for_each(|spot| self.spot(spot));
            bin.capsules.iter().for_each(|capsule| self.capsule(capsule));
        }
        self.bins[strip] = bin;
        is_used
    }

    /// Changes the values within `reach` of the box of two points, four at a time. It is given their x and y from the first.
    #[inline(always)]
    fn change(&mut self, [from, to]: [Point; 2], reach: f32, changed: impl Fn(f32x4, f32x4, f32x4) -> f32x4) {
        let first = [0.5 - self.shadow[0] as f32, self.top as f32 + 0.5 - self.shadow[1] as f32];
        let span = |axis: usize, most: usize| {
            let (low, high) = if from[axis] < to[axis] { (from[axis], to[axis]) } else { (to[axis], from[axis]) };
            let end = ((high + reach - first[axis] + 1.0) as usize).min(most);
            ((low - reach - first[axis] + 1.0) as usize).min(end)..end
        };
        let (columns, rows) = (span(0, self.pitch - 4), span(1, STRIP + self.shadow[1] + 1));
        let (count, four, one) = (columns.len().next_multiple_of(4), f32x4::each(4.0), f32x4::ONE);
        let left = f32x4::each(columns.start as f32 + first[0] - from[0]) + f32x4::from_array([0.0, 1.0, 2.0, 3.0]);
        let mut y = f32x4::each(rows.start as f32 + first[1] - from[1]);
        for row in rows {
            let mut x = left;
            for values in self.values[row * self.pitch + columns.start..][..count].as_chunks_mut().0 {
                *values = changed(f32x4::from_array(*values), x, y).to_array();
                x += four;
            }
            y += one;
        }
    }

    fn spot(&mut self, &End { at, radius: height }: &End) {
        let reach = SPOT * self.zoom;
        let (per_area, height) = (f32x4::each(1.0 / (reach * reach)), f32x4::each(height));
        self.change([at; 2], reach, |value, x, y| {
            let inside = (f32x4::ONE - (x * x + y * y) * per_area).fast_max(f32x4::ZERO);
            value + height * inside * inside
        });
    }

    fn capsule(&mut self, Capsule(ends @ [from, to]): &Capsule) {
        let [across, down] = towards(from.at, to.at);
        let per_area = 1.0 / (across * across + down * down + 1e-6);
        let (along_x, along_y) = (f32x4::each(across * per_area), f32x4::each(down * per_area));
        let (across, down, one) = (f32x4::each(across), f32x4::each(down), f32x4::ONE);
        let (first, taper) = (f32x4::each(from.radius), f32x4::each(to.radius - from.radius));
        self.change([from.at, to.at], self.reach(ends), |value, x, y| {
            let t = (x * along_x + y * along_y).fast_max(f32x4::ZERO).fast_min(one);
            let (x, y, radius) = (x - t * across, y - t * down, first + t * taper);
            value.fast_max(radius * radius - x * x - y * y)
        });
    }

    /// A row of the picture, moved right and down by so many pixels, of which −1 is the least.
    pub(super) fn row(&self, y: usize, [right, down]: [isize; 2]) -> &[[f32; 4]] {
        let row = (y - self.top + self.shadow[1]).wrapping_add_signed(-down);
        let start = row * self.pitch + self.shadow[0].wrapping_add_signed(-right);
        self.values[start..][..(self.size[0] as usize).next_multiple_of(4)].as_chunks().0
    }
}
