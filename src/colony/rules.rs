//! The numbers that a colony lives by.

use crate::{field::Format, grid::Grid, math::lerp, math::nearest};
use borsh::{BorshDeserialize, BorshSerialize};

/// With a slower decay, 16-bit rounding would rival the decay itself.
const SLOWEST_DECAY: f64 = 0.01;
/// Stands for no cap, on the way to or from one.
const HIGHEST_CAP: f32 = 1000.0;

/// How three readings become a turn. Under both, an agent that is not told otherwise turns to the stronger side.
#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) enum TurnRule {
    /// Straight on if ahead is strictly strongest or the sides tie; by coin if ahead is strictly weakest.
    Jones,
    /// Straight on unless a side is stronger than ahead; by coin if both are, and they tie.
    Strongest,
}

/// How an agent senses and moves. Angles are in degrees and distances in cells.
#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Steering {
    pub(crate) sensor_angle: f64,
    pub(crate) sensor_distance: f64,
    pub(crate) turn: f64,
    pub(crate) stride: f64,
}

impl Steering {
    pub(crate) fn approach(&mut self, goal: Self, share: f64) {
        self.sensor_angle += (goal.sensor_angle - self.sensor_angle) * share;
        self.sensor_distance += (goal.sensor_distance - self.sensor_distance) * share;
        self.turn += (goal.turn - self.turn) * share;
        self.stride += (goal.stride - self.stride) * share;
    }
}

/// All that decides where an agent goes next.
#[derive(Clone, Copy, Debug, BorshSerialize, BorshDeserialize)]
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

impl Motion {
    pub(super) fn longest_stride(&self) -> f64 {
        let steerings = self.when_full.iter().chain(self.blended.iter().flatten());
        steerings.fold(self.steering.stride, |longest, steering| longest.max(steering.stride))
    }

    /// Brings every sensor within this many cells.
    pub(crate) fn limit_reach(&mut self, cells: f64) {
        self.each_steering(&|steering| steering.sensor_distance = steering.sensor_distance.min(cells));
    }

    fn each_steering(&mut self, change: &dyn Fn(&mut Steering)) {
        change(&mut self.steering);
        self.when_full.iter_mut().for_each(change);
        self.blended.iter_mut().flatten().for_each(change);
    }
}

/// What happens to every cell after the agents have walked.
#[derive(Clone, Copy, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) struct Diffusion {
    /// Whether a cell blurs toward its 3×3 mean, or only toward the mean of the four cells beside it.
    pub(crate) corners: bool,
    /// How far it moves toward that mean.
    pub(crate) blur: f64,
    /// The share that is then lost.
    pub(crate) decay: f64,
}

/// Everything that tells one colony's behaviour from another's.
#[derive(Clone, Copy, Debug, BorshSerialize, BorshDeserialize)]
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

impl Rules {
    /// The nearest rules whose trail has 16 bits.
    pub(crate) fn in_16_bits(self) -> Self {
        let diffusion = Diffusion { decay: self.diffusion.decay.max(SLOWEST_DECAY), ..self.diffusion };
        Self { cap: self.full, diffusion, ..self }
    }

    /// About the same picture on a grid that has so many times as many cells to a side, with so many times the agents.
    pub(crate) fn magnify(&mut self, times: f64, crowd: f64) {
        self.motion.each_steering(&|steering| {
            steering.sensor_distance *= times;
            steering.stride *= times;
        });
        self.stir *= times;
        self.density *= crowd / (times * times);
        self.deposit *= (times * times / crowd) as f32;
        self.diffusion.blur = (self.diffusion.blur * times * times).min(1.0);
    }

    /// Takes every number a share of the way to the other's. The blended steering is left to the caller.
    pub(crate) fn approach(&mut self, other: &Self, share: f64) {
        let ease = |own: &mut f64, goal: f64| *own += (goal - *own) * share;
        let (motion, goal) = (&mut self.motion, &other.motion);
        if motion.when_full.or(goal.when_full).is_some() {
            motion.when_full.get_or_insert(motion.steering).approach(goal.when_full.unwrap_or(goal.steering), share);
        }
        motion.steering.approach(goal.steering, share);
        ease(&mut motion.wobble, goal.wobble);
        ease(&mut self.density, other.density);
        ease(&mut self.stir, other.stir);
        ease(&mut self.diffusion.blur, other.diffusion.blur);
        ease(&mut self.diffusion.decay, other.diffusion.decay);
        self.deposit = lerp(self.deposit, other.deposit, share as f32);
        self.cap = lerp(self.cap.min(HIGHEST_CAP), other.cap.min(HIGHEST_CAP), share as f32);
        self.full = lerp(self.full, other.full, share as f32);
    }

    /// How a trail under these rules is stored.
    pub(super) fn format(&self) -> Format {
        Format { is_fixed: self.cap <= self.full && self.diffusion.decay >= SLOWEST_DECAY, full: self.full }
    }
}

pub(crate) fn population(grid: Grid, density: f64) -> usize {
    nearest(grid.cells() as f64 * density).max(1) as usize
}
