//! Which threads a picture has to draw, if it shows only a part of its colony.

use super::paths::{Curves, Points};
use crate::lanes::{Splat, float, rounded, unrolled};
use crate::paint::view::View;
use wide::f32x4;

pub(super) struct Window {
    /// In 65,536ths of the grid.
    corner: Points,
    middle: Points,
    /// In pixels: half of its size, and that with a thread's width.
    half: Points,
    reach: Points,
}

impl Window {
    pub(super) fn new(view: View, thickness: u32) -> Option<Self> {
        let half = view.size.map(|side| 0.5 * side as f32);
        let on_grid = |axis: usize, past: f32| {
            float(((view.origin[axis] + f64::from(past)) / view.whole[axis] * 65_536.0) as f32)
        };
        (!view.shows_all()).then(|| Self {
            corner: [0, 1].map(|axis| on_grid(axis, 0.0)),
            middle: [0, 1].map(|axis| on_grid(axis, half[axis])),
            half: half.map(float),
            reach: half.map(|half| float(half + thickness as f32 + 2.0)),
        })
    }

    /// From its corner, by the nearer way round the grid.
    #[inline(always)]
    pub(super) fn moved(&self, Curves { start, control, end }: &Curves) -> Curves {
        let origin = unrolled!(axis in [0, 1] => {
            let laps = rounded((control[axis] - self.middle[axis]) * f32x4::each(1.0 / 65_536.0)).round_float();
            self.corner[axis] + laps * f32x4::each(65_536.0)
        });
        let moved = |points: &Points| [points[0] - origin[0], points[1] - origin[1]];
        Curves { start: moved(start), control: moved(control), end: moved(end) }
    }

    /// Which of four lines, or of the gentle curves between their ends, may show in it.
    #[inline(always)]
    pub(super) fn is_near(&self, from: Points, to: Points) -> f32x4 {
        let span = (to[0] - from[0]).abs() + (to[1] - from[1]).abs();
        let [across, down] =
            unrolled!(axis in [0, 1] => (from[axis] - self.half[axis]).abs().simd_lt(self.reach[axis] + span));
        across & down
    }

    /// Those that cannot show have no length.
    #[inline(always)]
    pub(super) fn clipped(&self, from: Points, to: Points) -> [Points; 2] {
        let is_near = self.is_near(from, to);
        [[from[0] & is_near, from[1] & is_near], [to[0] & is_near, to[1] & is_near]]
    }
}
