//! Light gathered from thin lines. Sums are whole numbers, so neither the order of lines nor of bands shows.

use crate::lanes::{LANES, Splat};
use crate::math::sqrt;
use alloc::vec::Vec;
use core::ops::Range;
use wide::u16x8;

/// Positions count in 256ths of a pixel, and slopes in 65,536ths.
const SUBPIXELS: i32 = 256;

#[derive(Default)]
pub(super) struct Exposure {
    /// Rows padded to whole vectors.
    pub(super) levels: Vec<u16>,
    pub(super) pitch: usize,
    /// Of the whole picture, which wraps.
    size: [i32; 2],
    /// The rows that are held.
    pub(super) rows: Range<usize>,
    /// The width of a line, in pixels.
    thickness: i32,
    /// The sum of the light that has been added, after fading.
    pub(super) total: u64,
}

impl Exposure {
    /// Holds these rows of a picture, unexposed.
    pub(super) fn reset(&mut self, size: [u32; 2], rows: Range<usize>, thickness: u32) {
        self.pitch = (size[0] as usize).next_multiple_of(LANES);
        self.total = 0;
        self.levels.clear();
        self.levels.resize(self.pitch * rows.len(), 0);
        (self.size, self.rows, self.thickness) = (size.map(|side| side as i32), rows, thickness as i32);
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

    /// Adds `weight` for each pixel of the line's length and thickness. Its ends are in pixels.
    #[inline(always)]
    pub(super) fn line(&mut self, from: [f32; 2], to: [f32; 2], weight: f32) {
        // It is walked along its longer axis, through the middle of each pixel.
        let is_steep = (to[1] - from[1]).abs() > (to[0] - from[0]).abs();
        let turned = |[x, y]: [f32; 2]| if is_steep { [y, x] } else { [x, y] };
        let (from, to) = (turned(from), turned(to));
        let (from, to) = if from[0] <= to[0] { (from, to) } else { (to, from) };
        let (first, end) = (nearest(from[0]), nearest(to[0]));
        if first == end {
            return;
        }
        let slope = (to[1] - from[1]) / (to[0] - from[0]);
        let weight = nearest(weight * sqrt(1.0 + slope * slope)) as u32;
        let side = from[1] + (first as f32 + 0.5 - from[0]) * slope - 0.5 * self.thickness as f32;
        let run = Run {
            first,
            count: end - first,
            side: nearest(side * 256.0) * 256,
            slope: nearest(slope * 65_536.0),
            weight,
        };

        self.total += u64::from(weight * (run.count * self.thickness) as u32);
        let (last_side, pitch) = (run.side + (run.count - 1) * run.slope, self.pitch);
        let across = (run.side.min(last_side) >> 16, (run.side.max(last_side) >> 16) + self.thickness + 1);
        let (xs, ys) = if is_steep { (across, (first, end)) } else { ((first, end), across) };
        let top = self.rows.start as i32;
        if xs.0 >= 0 && xs.1 <= self.size[0] && ys.0 >= top && ys.1 <= self.rows.end as i32 {
            let (along, over) = if is_steep { (pitch, 1) } else { (1, pitch) };
            let (levels, origin) = (&mut self.levels[..], top as usize * pitch);
            run.cover(self.thickness, |major, minor, light| {
                add(&mut levels[major as usize * along + minor as usize * over - origin], light);
            });
        } else {
            self.clipped(&run, is_steep);
        }
    }

    /// For a line that leaves the rows that are held, or wraps.
    #[cold]
    fn clipped(&mut self, run: &Run, is_steep: bool) {
        let wrapped = |at: i32, side: i32| (if (0..side).contains(&at) { at } else { at.rem_euclid(side) }) as usize;
        run.cover(self.thickness, |major, minor, light| {
            let (x, y) = if is_steep { (minor, major) } else { (major, minor) };
            let y = wrapped(y, self.size[1]);
            if self.rows.contains(&y) {
                add(&mut self.levels[(y - self.rows.start) * self.pitch + wrapped(x, self.size[0])], light);
            }
        });
    }
}

/// A line in whole numbers, with its longer axis first.
struct Run {
    first: i32,
    count: i32,
    /// Where its near side crosses the first pixel, in 65,536ths.
    side: i32,
    slope: i32,
    weight: u32,
}

impl Run {
    #[inline(always)]
    fn cover(&self, thickness: i32, mut light: impl FnMut(i32, i32, u32)) {
        let mut side = self.side;
        for major in self.first..self.first + self.count {
            let (minor, beyond) = (side >> 16, (self.weight * ((side >> 8) & (SUBPIXELS - 1)) as u32) >> 8);
            light(major, minor, self.weight - beyond);
            for inner in 1..thickness {
                light(major, minor + inner, self.weight);
            }
            light(major, minor + thickness, beyond);
            side += self.slope;
        }
    }
}

#[inline(always)]
fn add(level: &mut u16, light: u32) {
    *level = (u32::from(*level) + light).min(u16::MAX.into()) as u16;
}

/// The nearest whole number, for values within ±2²², taken from the low bits of a float.
#[inline(always)]
fn nearest(value: f32) -> i32 {
    const WHOLE: f32 = 12_582_912.0;
    (value + WHOLE).to_bits().wrapping_sub(WHOLE.to_bits()) as i32
}
