//! Agents' tracks, smoothed into curves.

use crate::colony::Tracks;
use crate::lanes::{Splat, unrolled, widened};
use bytemuck::cast;
use wide::{f32x4, i16x8, i32x4, u16x8};

/// The fixes that shape one step of a curve.
const WINDOW: usize = 9;
/// The steps of each path that can be drawn.
pub(super) const LENGTH: usize = Tracks::STEPS - WINDOW + 1;

/// The x and y of four points.
pub(super) type Points = [f32x4; 2];

/// One step of four paths, as quadratic Bézier curves in 65,536ths of the grid. They may lie a little beyond an edge.
pub(crate) struct Curves {
    pub(crate) start: Points,
    pub(super) control: Points,
    pub(crate) end: Points,
}

/// Gives the curve of `age` steps ago for one agent in so many, and always the same ones.
/// A birth draws no line: a newborn's past is the place of its birth.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "it indexes nine rows at once")]
pub(crate) fn each_curve(tracks: &Tracks, age: usize, one_in: usize, mut take: impl FnMut(&Curves)) {
    let packs = tracks.row(0).len();
    let rows: [_; WINDOW] = core::array::from_fn(|older| tracks.row(age + older));
    let rows = unrolled!(older in [0, 1, 2, 3, 4, 5, 6, 7, 8] => &rows[older][..packs]);
    for pack in (0..packs).step_by(one_in) {
        let latest = rows[0][pack];
        let mut known = latest;
        let offsets: [[i16x8; 2]; WINDOW] = unrolled!(older in [0, 1, 2, 3, 4, 5, 6, 7, 8] => {
            let was_born = cast::<_, u16x8>(cast::<_, i16x8>(known[0] << 15_u32) >> 15_u32);
            known = unrolled!(axis in [0, 1] => was_born.bitselect(known[axis], rows[older][pack][axis]));
            unrolled!(axis in [0, 1] => cast(known[axis] - latest[axis]))
        });
        let origins = unrolled!(axis in [0, 1] => widened(latest[axis]));
        let [x, y] = [smoothed(&offsets, 0), smoothed(&offsets, 1)];
        for half in 0..2 {
            let between = |a: usize, b: usize| {
                unrolled!(axis in [0, 1] => {
                    let points = [&x, &y][axis];
                    origins[axis][half] + (points[a][half] + points[b][half]).round_float() * f32x4::each(1.0 / 32.0)
                })
            };
            take(&Curves { start: between(2, 1), control: between(1, 1), end: between(1, 0) });
        }
    }
}

/// Sixteen times three points in a row, latest first. Each is a mean of seven fixes, weighted 1 2 3 4 3 2 1, which
/// irons out an agent's zigzag.
#[inline(always)]
fn smoothed(offsets: &[[i16x8; 2]; WINDOW], axis: usize) -> [[i32x4; 2]; 3] {
    let [a, b, c, d, e, f, g, h, i] = unrolled!(older in [0, 1, 2, 3, 4, 5, 6, 7, 8] => offsets[older][axis]);
    // Two running sums of four. The second is in wider lanes.
    let once = [a + b + c + d, b + c + d + e, c + d + e + f, d + e + f + g, e + f + g + h, f + g + h + i];
    let ones = i16x8::ONE;
    let pairs = unrolled!(at in [0, 1, 2, 3, 4] => {
        [once[at].interleave_low(once[at + 1]).dot(ones), once[at].interleave_high(once[at + 1]).dot(ones)]
    });
    unrolled!(at in [0, 1, 2] => [pairs[at][0] + pairs[at + 2][0], pairs[at][1] + pairs[at + 2][1]])
}
