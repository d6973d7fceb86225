//! What `focus="front"` looks through. It watches the colony, and never changes it.

use crate::grid::Point;
use crate::{math::lerp, plasmodium::Body};
use borsh::{BorshDeserialize, BorshSerialize};

/// The size of a lobe, as a share of the shorter side.
const LOBE: f32 = 0.05;
/// The steps between two looks at the front.
const GLANCE: u32 = 4;
/// The share of the way to its aim that the first stage goes in a step, and the spring of the second, in radians a step.
const SMOOTHING: f32 = 0.08;
const SPRING: f32 = 0.022;
/// The fastest that it pans, in fractions of the picture a step.
const FASTEST: f32 = 0.0025;

/// Follows a plasmodium's leading lobe from its first step, so that `focus="front"` is the same whenever it is chosen.
#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
pub(super) struct Camera {
    /// The lobe, that with its jumps smoothed, and where the camera is. All are in fractions of the picture.
    aim: Point,
    smoothed: Point,
    pub(super) at: Point,
    /// How fast it takes the lobe to be going.
    pace: Point,
}

impl Camera {
    pub(super) fn on(body: &Body) -> Option<Self> {
        body.newest().last().map(|at| Self { aim: at, smoothed: at, at, pace: [0.0; 2] })
    }

    pub(super) fn follow(&mut self, body: &Body) {
        if body.clock().is_multiple_of(GLANCE) {
            self.look(body);
        }
        for axis in 0..2 {
            self.smoothed[axis] = lerp(self.smoothed[axis], self.aim[axis], SMOOTHING);
            // With the lobe's pace as well as its place, the camera keeps up and does not trail.
            let gap = self.smoothed[axis] - self.at[axis];
            self.pace[axis] = (self.pace[axis] + SPRING * SPRING * gap).clamp(-0.5 * FASTEST, 0.5 * FASTEST);
            self.at[axis] += (self.pace[axis] + 2.0 * SPRING * gap).clamp(-FASTEST, FASTEST);
        }
    }

    /// Moves its aim to the middle of the new growth near it. That far off counts too, so it leaves a lobe that stalls.
    fn look(&mut self, body: &Body) {
        let [width, height] = body.size();
        let per_lobe = [width, height].map(|side| side / (LOBE * width.min(height)));
        let (mut sum, mut total) = ([0.0; 2], 0.0);
        for at in body.newest() {
            let [across, down] = [0, 1].map(|axis| (at[axis] - self.aim[axis]) * per_lobe[axis]);
            let nearness = 1.0 / (1.0 + across * across + down * down);
            (sum, total) = ([0, 1].map(|axis| sum[axis] + nearness * nearness * at[axis]), total + nearness * nearness);
        }
        if total > 0.0 {
            self.aim = sum.map(|sum| sum / total);
        }
    }
}
