//! The numbers that a colony lives by.

use crate::snapshot::snapshot;
use crate::{field::Format, grid::Grid, math::nearest};

/// With a slower decay, 16-bit rounding would rival the decay itself.
const SLOWEST_DECAY: f64 = 0.01;

/// How three readings become a turn. Under both, an agent that is not told otherwise turns to the stronger side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TurnRule {
    /// Straight on if ahead is strictly strongest or the sides tie; by coin if ahead is strictly weakest.
    Jones,
    /// Straight on unless a side is stronger than ahead; by coin if both are, and they tie.
    Strongest,
}

snapshot!(
    enum TurnRule {
        Jones,
        Strongest,
    }
);

/// How an agent senses and moves. Angles are in degrees and distances in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Steering {
    pub(crate) sensor_angle: f64,
    pub(crate) sensor_distance: f64,
    pub(crate) turn: f64,
    pub(crate) stride: f64,
}

snapshot!(Steering { sensor_angle, sensor_distance, turn, stride });

/// All that decides where an agent goes next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Motion {
    pub(crate) rule: TurnRule,
    pub(crate) wobble: f64,
    /// On an empty cell.
    pub(crate) steering: Steering,
    /// On a full cell, if that is different. In between, the turn, stride and sensors move in a straight line.
    pub(crate) when_full: Option<Steering>,
    /// On an empty cell and on a full one, wherever a blend map is full.
    pub(crate) blended: Option<[Steering; 2]>,
}

snapshot!(Motion { rule, wobble, steering, when_full, blended });

impl Motion {
    pub(super) fn longest_stride(&self) -> f64 {
        let steerings = self.when_full.iter().chain(self.blended.iter().flatten());
        steerings.fold(self.steering.stride, |longest, steering| longest.max(steering.stride))
    }

    /// Brings every sensor within this many cells.
    pub(crate) fn limit_reach(&mut self, cells: f64) {
        let others = self.when_full.iter_mut().chain(self.blended.iter_mut().flatten());
        for steering in others.chain([&mut self.steering]) {
            steering.sensor_distance = steering.sensor_distance.min(cells);
        }
    }
}

/// What happens to every cell after the agents have walked.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Diffusion {
    /// Whether a cell blurs toward its 3×3 mean, or only toward the mean of the four cells beside it.
    pub(crate) corners: bool,
    /// How far it moves toward that mean.
    pub(crate) blur: f64,
    /// The share that is then lost.
    pub(crate) decay: f64,
}

snapshot!(Diffusion { corners, blur, decay });

/// Everything that tells one colony's behaviour from another's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    /// Agents per cell.
    pub(crate) density: f64,
    /// The share of agents that are replaced each step.
    pub(crate) renewal: f64,
    /// The fastest that the current carries an agent, in cells a step.
    pub(crate) stir: f64,
    pub(crate) motion: Motion,
    pub(crate) deposit: f32,
    /// The most that a cell holds, or infinity.
    pub(crate) cap: f32,
    /// The trail at the top of the colour ramp.
    pub(crate) full: f32,
    pub(crate) diffusion: Diffusion,
}

snapshot!(Rules { density, renewal, stir, motion, deposit, cap, full, diffusion });

impl Rules {
    /// The nearest rules whose trail has 16 bits.
    pub(crate) fn in_16_bits(self) -> Self {
        let diffusion = Diffusion { decay: self.diffusion.decay.max(SLOWEST_DECAY), ..self.diffusion };
        Self { cap: self.full, diffusion, ..self }
    }

    /// How a trail under these rules is stored.
    pub(super) fn format(&self) -> Format {
        Format { is_fixed: self.cap <= self.full && self.diffusion.decay >= SLOWEST_DECAY, full: self.full }
    }
}

pub(crate) fn population(grid: Grid, density: f64) -> usize {
    nearest(grid.cells() as f64 * density).max(1) as usize
}
