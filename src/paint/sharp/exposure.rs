//! Light gathered from thin lines. Sums are whole numbers, so the order of the lines never shows.

use super::paths::Points;
use crate::lanes::{LANES, Splat, rounded, unrolled};
use crate::paint::view::View;
use alloc::vec::Vec;
use bytemuck::{Pod, Zeroable, cast};
use core::ops::Range;
use wide::{f32x4, i32x4, u16x8};

/// Lines are drawn a bin at a time. A bin holds those that start in one band of rows, which then stays in the cache,
/// and have one length, so that the loop along each is predicted.
const BAND_BITS: u32 = 6;
const LENGTHS: usize = 8;
/// Bin 0 is for lines that do not show, and this one for those that leave the rows that are held, or wrap.
const CLIPPED: usize = 1;

/// A line in whole numbers. It is walked along its longer axis, through the middle of each pixel.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Run {
    /// Where its near side crosses the first pixel, and how far that moves with each, in 65,536ths.
    side: i32,
    slope: i32,
    /// The first pixel, and in the low half how many there are.
    extent: i32,
    /// Its complement if the longer axis is y.
    weight: i32,
}

#[derive(Default)]
pub(super) struct Exposure {
    /// Rows padded to whole vectors.
    levels: Vec<u16>,
    pitch: usize,
    /// Of the window, and of the whole picture, which wraps.
    size: [i32; 2],
    whole: [i32; 2],
    /// The rows that are held.
    pub(super) rows: Range<usize>,
    /// The width of a line, in pixels.
    thickness: i32,
    /// The light in the whole picture, held or not.
    pub(super) total: u64,
    bins: Vec<Vec<Run>>,
    /// The share of the light that the next flush keeps, out of 65,536.
    fading: Option<u16>,
}

impl Exposure {
    /// Holds these rows of a picture, unexposed.
    pub(super) fn reset(&mut self, View { size, whole, .. }: View, rows: Range<usize>, thickness: u32) {
        self.whole = whole.map(|side| (side + 0.5) as i32);
        self.pitch = (size[0] as usize).next_multiple_of(LANES);
        self.levels.clear();
        self.levels.resize(self.pitch * rows.len(), 0);
        self.bins.resize_with(((rows.len() >> BAND_BITS) + 2) * LENGTHS, Vec::new);
        (self.size, self.rows, self.thickness, self.total) = (size.map(|side| side as i32), rows, thickness as i32, 0);
    }

    /// Takes the light of a whole exposure through another window, and says whether that was near enough to this one.
    pub(super) fn carry(&mut self, old: &Self, [from, to]: [View; 2], thickness: u32) -> bool {
        // Beyond the old window its own light is mirrored, which does until new threads have come.
        let source = |axis: usize, pixel: usize| {
            let (at, last) =
                (to.middle(axis, pixel, from.whole[axis]) - from.origin[axis], f64::from(from.size[axis]) - 0.5);
            let mirrored = last - (last - at.abs()).abs();
            (at.abs() < 1.6 * last && at > -0.6 * last).then_some(mirrored as usize)
        };
        let sources = [0, 1].map(|axis| (0..to.size[axis] as usize).map(|pixel| source(axis, pixel)).collect());
        let [Some::<Vec<_>>(columns), Some(rows)] = sources else { return false };
        let growth = to.whole[0] * to.whole[1] / (from.whole[0] * from.whole[1]);
        if growth > 1.5 {
            return false;
        }
        self.reset(to, 0..rows.len(), thickness);
        for (levels, &row) in self.levels.chunks_mut(self.pitch).zip(&rows) {
            let old = &old.levels[row * old.pitch..][..old.pitch];
            levels.iter_mut().zip(&columns).for_each(|(level, &column)| *level = old[column]);
        }
        self.total = (old.total as f64 * growth) as u64;
        true
    }

    pub(super) fn row(&self, y: usize) -> &[[u16; LANES]] {
        self.levels[(y - self.rows.start) * self.pitch..][..self.pitch].as_chunks().0
    }

    /// Keeps only this share of the light when the next lines are drawn.
    pub(super) fn fade_next(&mut self, share: f32) {
        self.total = (self.total as f64 * f64::from(share)) as u64;
        self.fading = (share < 1.0).then_some((share * 65_536.0) as u16);
    }

    /// Adds a weight for each pixel of four lines' length and thickness, by the next [`Exposure::flush`].
    /// Gives the light that is in them.
    #[inline(always)]
    pub(super) fn lines(&mut self, from: Points, to: Points, weights: f32x4) -> u64 {
        let is_steep = (to[1] - from[1]).abs().simd_gt((to[0] - from[0]).abs());
        let turned = |[x, y]: Points| [is_steep.bitselect(y, x), is_steep.bitselect(x, y)];
        let (from, to) = (turned(from), turned(to));
        let (first, end) = (rounded(from[0].fast_min(to[0])), rounded(from[0].fast_max(to[0])));
        let (count, along) = (end - first, to[0] - from[0]);
        let slope = (to[1] - from[1]) / along.simd_eq(f32x4::ZERO).bitselect(f32x4::ONE, along);
        // The length for each pixel along it, √(1 + slope²), to within 1%.
        let weight = rounded(weights + weights * slope * slope * f32x4::each(0.425));
        let middle = from[1] + (first.round_float() + f32x4::each(0.5) - from[0]) * slope;
        let side = rounded((middle - f32x4::each(0.5 * self.thickness as f32)) * f32x4::each(256.0)) << 8_u32;
        let slope = rounded(slope * f32x4::each(65_536.0));

        let (is_steep, last_side): (i32x4, _) = (cast(is_steep), side + count * slope);
        let across = [side.min(last_side) >> 16_u32, (side.max(last_side) >> 16_u32) + i32x4::each(self.thickness + 1)];
        let [left, right] = unrolled!(far in [0, 1] => is_steep.bitselect(across[far], [first, end][far]));
        let [top, bottom] = unrolled!(far in [0, 1] => is_steep.bitselect([first, end][far], across[far]));
        let rows = [i32x4::each(self.rows.start as i32), i32x4::each(self.rows.end as i32)];
        let (band, wraps) =
            ((top - rows[0]) >> BAND_BITS, top.simd_lt(i32x4::ZERO) | bottom.simd_gt(i32x4::each(self.size[1])));
        // One that reaches past the next band would be drawn on rows that have yet to fade.
        let is_outside = (left
            | (i32x4::each(self.size[0]) - right)
            | band
            | (rows[1] - bottom)
            | (i32x4::each(1 << BAND_BITS) - (bottom - top)))
            >> 31_u32;
        let shows = (wraps | (bottom.simd_gt(rows[0]) & top.simd_lt(rows[1]))) & count.simd_gt(i32x4::ZERO);
        let bin = ((band + i32x4::ONE) << 3_u32) + (count - i32x4::ONE).min(i32x4::each(LENGTHS as i32 - 1));
        let bins = is_outside.bitselect(i32x4::each(CLIPPED as i32), bin) & shows;

        let [a, b, c, d] = (weight * count).to_array();
        let runs: [Run; 4] = cast(i32x4::transpose([side, slope, (first << 16_u32) | count, weight ^ is_steep]));
        unrolled!(lane in [0, 1, 2, 3] => self.bins[bins.as_array()[lane] as usize].push(runs[lane]));
        (a + b + c + d) as u64 * self.thickness as u64
    }

    pub(super) fn flush(&mut self) {
        let (fading, band_length) = (self.fading.take(), self.pitch << BAND_BITS);
        let (levels, pitch, origin) = (&mut self.levels[..], self.pitch, self.rows.start * self.pitch);
        for (band, bins) in self.bins.chunks(LENGTHS).enumerate() {
            // The first bins have no band, so fading keeps a band ahead.
            if let Some((share, ahead)) = fading.map(u16x8::each).zip(levels.chunks_mut(band_length).nth(band)) {
                let eights = ahead.as_chunks_mut::<LANES>().0;
                eights.iter_mut().for_each(|eight| *eight = u16x8::from_array(*eight).mul_keep_high(share).to_array());
            }
            for run in bins.iter().filter(|_| band > 0).flatten() {
                let (along, over) = if run.is_steep() { (pitch, 1) } else { (1, pitch) };
                let start = (run.first() as usize * along).wrapping_sub(origin);
                if self.thickness == 1 {
                    run.draw(levels, 1, start, [along, over]);
                } else {
                    run.draw(levels, self.thickness, start, [along, over]);
                }
            }
        }
        for run in &self.bins[CLIPPED] {
            for step in 0..run.count() {
                let (minor, shares) = run.across(run.side + step * run.slope);
                for offset in 0..=self.thickness {
                    let at = [run.first() + step, minor + offset];
                    let [x, y] = if run.is_steep() { [at[1], at[0]] } else { at };
                    let [x, y] = [wrapped(x, self.whole[0]), wrapped(y, self.whole[1])];
                    if x < self.size[0] as usize && self.rows.contains(&y) {
                        add(
                            &mut levels[y * pitch + x - origin],
                            shares[usize::from(offset > 0) + usize::from(offset == self.thickness)],
                        );
                    }
                }
            }
        }
        self.bins.iter_mut().for_each(Vec::clear);
    }
}

impl Run {
    fn first(&self) -> i32 {
        self.extent >> 16
    }

    fn count(&self) -> i32 {
        self.extent & 0xFFFF
    }

    fn is_steep(&self) -> bool {
        self.weight < 0
    }

    /// Where its near side is at `side`: the first pixel across it, and the light on that, on each inner one and on the last.
    #[inline(always)]
    fn across(&self, side: i32) -> (i32, [u32; 3]) {
        let weight = (self.weight ^ (self.weight >> 31)) as u32;
        let beyond = (weight * u32::from(side as u16)) >> 16;
        (side >> 16, [weight - beyond, weight, beyond])
    }

    /// `start` is the index of its first pixel if it lay on the axis. `paces` lead along it and across it.
    #[inline(always)]
    fn draw(self, levels: &mut [u16], thickness: i32, mut start: usize, [along, over]: [usize; 2]) {
        let mut side = self.side;
        for _ in 0..self.count() {
            let (minor, [near, inner, far]) = self.across(side);
            let mut at = start.wrapping_add(minor as usize * over);
            add(&mut levels[at], near);
            for _ in 1..thickness {
                at += over;
                add(&mut levels[at], inner);
            }
            add(&mut levels[at + over], far);
            (side, start) = (side + self.slope, start.wrapping_add(along));
        }
    }
}

#[inline(always)]
fn wrapped(at: i32, side: i32) -> usize {
    (if (0..side).contains(&at) { at } else { at.rem_euclid(side) }) as usize
}

#[inline(always)]
fn add(level: &mut u16, light: u32) {
    *level = (u32::from(*level) + light).min(u16::MAX.into()) as u16;
}

#[cfg(test)]
#[test]
fn rows_are_the_same_whichever_others_are_held() {
    for thickness in [1, 2, 7] {
        let exposed = |rows: Range<usize>| {
            let (mut exposure, mut rng) = (Exposure::default(), crate::rng::Rng::new(1, 0));
            exposure.reset(View { size: [101, 200], whole: [101.0, 200.0], origin: [0.0; 2] }, rows, thickness);
            for _ in 0..500 {
                let mut four = |span: f32| f32x4::from_array([(); 4].map(|()| rng.share() * span - 10.0));
                let from = [four(120.0), four(220.0)];
                exposure.total +=
                    exposure.lines(from, [from[0] + four(20.0), from[1] + four(20.0)], f32x4::each(200.0));
            }
            exposure.flush();
            exposure
        };
        let (whole, parts) = (exposed(0..200), [exposed(0..70), exposed(70..200)]);
        assert!(whole.levels == [&parts[0].levels[..], &parts[1].levels].concat());
        assert!(
            whole.total == parts[0].total
                && whole.total == whole.levels.iter().map(|&level| u64::from(level)).sum::<u64>()
        );
    }
}
