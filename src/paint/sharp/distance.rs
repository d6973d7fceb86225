//! From a difference in height to a distance in the picture: the one over the steepness.

use crate::lanes::{Splat, constant};
use wide::{f32x4, i16x8};

/// The 16-bit number for a height of 1.
pub(super) const HEIGHT: f32 = 32_767.0;

/// A cell gives a [`Ruler::gain`], and at a pixel that turns a difference into steps of a table.
pub(super) struct Ruler {
    gentlest: f32x4,
    gain: f32x4,
    /// A gain is a fraction. Where it would be more, differences are multiplied by this first.
    times: i16x8,
    range: [i16x8; 2],
}

impl Ruler {
    /// A difference of 1 is `steps_per_cell` over the steepness, which counts as at least `gentlest`.
    pub(super) fn new(steps_per_cell: f32, gentlest: f32) -> Self {
        let gentlest = gentlest.max(1e-4);
        let times = (steps_per_cell / gentlest + 1.0).min(4096.0) as i16;
        Self {
            gentlest: f32x4::each(gentlest),
            gain: f32x4::each((steps_per_cell / f32::from(times)).min(gentlest) * 32_767.0),
            times: constant(times),
            range: [constant(-i16::MAX / times), constant(i16::MAX / times)],
        }
    }

    #[inline(always)]
    pub(super) fn gain(&self, steepness: f32x4) -> f32x4 {
        self.gain / steepness.fast_max(self.gentlest)
    }

    #[inline(always)]
    pub(super) fn steps(&self, difference: i16x8, gain: i16x8) -> i16x8 {
        (difference.max(self.range[0]).min(self.range[1]) * self.times).mul_scale_round(gain)
    }
}
