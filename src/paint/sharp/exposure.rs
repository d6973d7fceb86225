//! Light gathered from thin lines. Sums are whole numbers, so the order of the lines never shows.

use super::paths::Points;
use super::table::WHOLE;
use crate::lanes::{LANES, Splat, unrolled};
use alloc::vec::Vec;
use bytemuck::cast;
use core::ops::Range;
use wide::{f32x4, i32x4, u16x8};

/// Lines are drawn this many at a time, so that working them out does not wait on the drawing.
const BATCH: usize = 64;

/// A line in whole numbers. It is walked along its longer axis, through the middle of each pixel.
#[derive(Clone, Copy, Default)]
struct Run<Number> {
    /// −1 if the longer axis is y.
    is_steep: Number,
    first: Number,
    count: Number,
    /// Where its near side crosses the first pixel, and how far that moves with each, in 65,536ths.
    side: Number,
    slope: Number,
    weight: Number,
    /// −1 if it lies wholly in the rows that are held, and does not wrap.
    is_inside: Number,
}

#[derive(Default)]
pub(super) struct Exposure {
    /// Rows padded to whole vectors.
    levels: Vec<u16>,
    pitch: usize,
    /// Of the whole picture, which wraps.
    size: [i32; 2],
    /// The rows that are held.
    pub(super) rows: Range<usize>,
    /// The width of a line, in pixels.
    thickness: i32,
    /// The light in the whole picture, held or not.
    pub(super) total: u64,
    waiting: Vec<Run<i32x4>>,
}

/// The nearest whole numbers, for values within ±2²².
#[inline(always)]
fn nearest(values: f32x4) -> i32x4 {
    cast::<_, i32x4>(values + f32x4::each(WHOLE)) - cast::<_, i32x4>(f32x4::each(WHOLE))
}

impl Exposure {
    /// Holds these rows of a picture, unexposed.
    pub(super) fn reset(&mut self, size: [u32; 2], rows: Range<usize>, thickness: u32) {
        self.pitch = (size[0] as usize).next_multiple_of(LANES);
        self.levels.clear();
        self.levels.resize(self.pitch * rows.len(), 0);
        (self.size, self.rows, self.thickness, self.total) = (size.map(|side| side as i32), rows, thickness as i32, 0);
    }

    pub(super) fn row(&self, y: usize) -> &[[u16; LANES]] {
        self.levels[(y - self.rows.start) * self.pitch..][..self.pitch].as_chunks().0
    }

    /// Keeps this share of the light.
    pub(super) fn fade(&mut self, share: f32) {
        if share < 1.0 {
            self.total = (self.total as f64 * f64::from(share)) as u64;
            let share = u16x8::each((share * 65_536.0) as u16);
            let eights = self.levels.as_chunks_mut::<LANES>().0;
            eights.iter_mut().for_each(|eight| *eight = u16x8::from_array(*eight).mul_keep_high(share).to_array());
        }
    }

    /// Adds a weight for each pixel of four lines' length and thickness, by the next [`Exposure::flush`].
    #[inline(always)]
    pub(super) fn lines(&mut self, from: Points, to: Points, weights: f32x4) {
        let is_steep = (to[1] - from[1]).abs().simd_gt((to[0] - from[0]).abs());
        let turned = |[x, y]: Points| [is_steep.bitselect(y, x), is_steep.bitselect(x, y)];
        let (from, to) = (turned(from), turned(to));
        let (first, end) = (nearest(from[0].fast_min(to[0])), nearest(from[0].fast_max(to[0])));
        let (count, along) = (end - first, to[0] - from[0]);
        let slope = (to[1] - from[1]) / along.simd_eq(f32x4::ZERO).bitselect(f32x4::ONE, along);
        let weight = nearest(weights * (f32x4::ONE + slope * slope).sqrt());
        let middle = from[1] + (first.round_float() + f32x4::each(0.5) - from[0]) * slope;
        let side = nearest((middle - f32x4::each(0.5 * self.thickness as f32)) * f32x4::each(256.0)) << 8_u32;
        let slope = nearest(slope * f32x4::each(65_536.0));

        let (is_steep, last_side): (i32x4, _) = (cast(is_steep), side + count * slope);
        let across = [side.min(last_side) >> 16_u32, (side.max(last_side) >> 16_u32) + i32x4::each(self.thickness + 1)];
        let [left, right] = unrolled!(far in [0, 1] => is_steep.bitselect(across[far], [first, end][far]));
        let [top, bottom] = unrolled!(far in [0, 1] => is_steep.bitselect([first, end][far], across[far]));
        let rows = [i32x4::each(self.rows.start as i32), i32x4::each(self.rows.end as i32)];
        let is_outside = left.simd_lt(i32x4::ZERO) | right.simd_gt(i32x4::each(self.size[0])) | top.simd_lt(rows[0]) | bottom.simd_gt(rows[1]);
        let wraps = top.simd_lt(i32x4::ZERO) | bottom.simd_gt(i32x4::each(self.size[1]));
        let is_wanted = wraps | (bottom.simd_gt(rows[0]) & top.simd_lt(rows[1]));

        let [a, b, c, d] = (weight * count).to_array();
        self.total += (a + b + c + d) as u64 * self.thickness as u64;
        self.waiting.push(Run { is_steep, first, count: count & is_wanted, side, slope, weight, is_inside: !(is_outside & is_wanted) });
        if self.waiting.len() == BATCH {
            self.flush();
        }
    }

    pub(super) fn flush(&mut self) {
        let Self { levels, waiting, rows, .. } = self;
        let (levels, pitch, size, thickness) = (&mut levels[..], self.pitch, self.size, self.thickness);
        for runs in &*waiting {
            for lane in 0..4 {
                let run = runs.lane(lane);
                if run.is_inside == 0 {
                    run.draw_clipped(levels, pitch, rows, size, thickness);
                    continue;
                }
                let over = (pitch & !run.is_steep as usize) | (1 & run.is_steep as usize);
                let along = pitch + 1 - over;
                let origin = (run.first as usize).wrapping_mul(along).wrapping_sub(rows.start * pitch);
                if thickness == 1 {
                    run.cover(1, origin, along, |start, minor, light| add(&mut levels[start.wrapping_add(minor as usize * over)], light));
                } else {
                    run.cover(thickness, origin, along, |start, minor, light| add(&mut levels[start.wrapping_add(minor as usize * over)], light));
                }
            }
        }
        waiting.clear();
    }
}

impl Run<i32x4> {
    #[inline(always)]
    fn lane(&self, lane: usize) -> Run<i32> {
        let of = |lanes: &i32x4| lanes.as_array()[lane];
        let Self { is_steep, first, count, side, slope, weight, is_inside } = self;
        Run { is_steep: of(is_steep), first: of(first), count: of(count), side: of(side), slope: of(slope), weight: of(weight), is_inside: of(is_inside) }
    }
}

impl Run<i32> {
    /// Calls `light` with a place along the line, which starts at `place` and moves by `pace`, and a pixel across it.
    #[inline(always)]
    fn cover(&self, thickness: i32, mut place: usize, pace: usize, mut light: impl FnMut(usize, i32, u32)) {
        let (mut side, weight) = (self.side, self.weight as u32);
        for _ in 0..self.count {
            let (minor, beyond) = (side >> 16, (weight * u32::from(side as u16)) >> 16);
            light(place, minor, weight - beyond);
            for inner in 1..thickness {
                light(place, minor + inner, weight);
            }
            light(place, minor + thickness, beyond);
            (side, place) = (side + self.slope, place.wrapping_add(pace));
        }
    }

    /// For a line that leaves the rows that are held, or wraps.
    #[cold]
    fn draw_clipped(&self, levels: &mut [u16], pitch: usize, rows: &Range<usize>, size: [i32; 2], thickness: i32) {
        self.cover(thickness, 0, 1, |place, minor, light| {
            let major = self.first + place as i32;
            let [x, y] = if self.is_steep != 0 { [minor, major] } else { [major, minor] };
            let [x, y] = [x.rem_euclid(size[0]) as usize, y.rem_euclid(size[1]) as usize];
            if rows.contains(&y) {
                add(&mut levels[(y - rows.start) * pitch + x], light);
            }
        });
    }
}

#[inline(always)]
fn add(level: &mut u16, light: u32) {
    *level = level.saturating_add(light as u16);
}
