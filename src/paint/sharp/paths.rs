//! Agents' tracks, smoothed into curves.

use crate::colony::Tracks;
use crate::lanes::{Splat, unrolled};
use bytemuck::cast;
use core::ops::Range;
use wide::{i16x8, i32x8, u16x8};

/// The fixes that shape one step of a curve.
const WINDOW: usize = 9;
/// The steps of each path that can be drawn.
pub(super) const LENGTH: usize = Tracks::STEPS - WINDOW + 1;

/// One step of a path, as a quadratic Bézier curve in 65,536ths of the grid. It may lie a little beyond an edge.
pub(super) struct Curve {
    pub(super) start: [f32; 2],
    pub(super) control: [f32; 2],
    pub(super) end: [f32; 2],
}

/// Gives the curve that ended `age` steps ago for each agent that then stood within `down`, which may run across the
/// wrap. A birth draws no line: a newborn's past is the place where it was born.
#[inline(always)]
pub(super) fn each_curve(tracks: &Tracks, age: usize, down: Range<i32>, mut take: impl FnMut(Curve)) {
    let packs = tracks.row(0).len();
    let rows = unrolled!(older in [0, 1, 2, 3, 4, 5, 6, 7, 8] => &tracks.row(age + older)[..packs]);
    let (top, height) = (u16x8::each(down.start as u16), u16x8::each(down.len().min(u16::MAX.into()) as u16));
    let is_birth = |x: u16x8| cast::<_, u16x8>(cast::<_, i16x8>(x << 15_u32) >> 15_u32);
    for pack in 0..packs {
        let latest = rows[0][pack];
        let is_inside = (latest[1] - top).min(height).simd_eq(latest[1] - top);
        let mut wanted = cast::<_, i16x8>(is_inside & !is_birth(latest[0])).to_bitmask();
        if wanted == 0 {
            continue;
        }
        let mut known = latest;
        let fixes = unrolled!(older in [0, 1, 2, 3, 4, 5, 6, 7, 8] => {
            let was_born = is_birth(known[0]);
            known = unrolled!(axis in [0, 1] => was_born.bitselect(known[axis], rows[older][pack][axis]));
            known
        });
        // For each axis, sixteen times the offsets from the latest fix of three points in a row.
        let [x, y]: [[[i32; 8]; 3]; 2] = unrolled!(axis in [0, 1] => {
            let offsets = unrolled!(older in [0, 1, 2, 3, 4, 5, 6, 7, 8] => cast::<_, i16x8>(fixes[older][axis] - latest[axis]));
            smoothed(offsets)
        });
        while wanted != 0 {
            let lane = wanted.trailing_zeros() as usize % 8;
            wanted &= wanted - 1;
            let [across, down] = [f32::from(latest[0].as_array()[lane]), f32::from(latest[1].as_array()[lane])];
            let point = |a: usize, b: usize| {
                [across + (x[a][lane] + x[b][lane]) as f32 / 32.0, down + (y[a][lane] + y[b][lane]) as f32 / 32.0]
            };
            take(Curve { start: point(2, 1), control: point(1, 1), end: point(1, 0) });
        }
    }
}

/// Two running sums of four, which iron out an agent's zigzag.
#[inline(always)]
fn smoothed(offsets: [i16x8; WINDOW]) -> [[i32; 8]; 3] {
    let wide = unrolled!(older in [0, 1, 2, 3, 4, 5, 6, 7, 8] => i32x8::from_i16x8(offsets[older]));
    let once = unrolled!(at in [0, 1, 2, 3, 4, 5] => (wide[at] + wide[at + 1]) + (wide[at + 2] + wide[at + 3]));
    unrolled!(at in [0, 1, 2] => ((once[at] + once[at + 1]) + (once[at + 2] + once[at + 3])).to_array())
}
