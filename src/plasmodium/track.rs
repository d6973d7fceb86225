//! The slime that a body leaves where it has been. It is only painted, and no growth depends on it.

use crate::bulk;
use crate::grid::Point;
use crate::math::sqrt;
use alloc::{vec, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};

/// The side of a square of the map, in the ground's units.
const SQUARE: f32 = 2.5;
/// The steps between two layings. It fades by 1 in each, and by one part in so many besides.
pub(super) const LAYING: u32 = 48;
const FADING: u8 = 48;
/// Out of 255: the film under a front, what any vein leaves, and what the root of its radius adds.
const FILM: f32 = 46.0;
const VEIN: f32 = 50.0;
const PER_RADIUS: f32 = 72.0;

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Track {
    /// Columns and rows, which cover the frame exactly.
    pub(crate) size: [usize; 2],
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    pub(crate) levels: Vec<u8>,
    /// The step at which it last changed.
    pub(crate) changed: u32,
}

/// An empty trunk collapses, and leaves most at its two sides. This is the share of that, so many squares inside.
fn rim(inside: f32) -> f32 {
    inside.min((1.35 - 0.35 * inside).max(0.55))
}

impl Track {
    pub(super) fn new(ground: Point) -> Self {
        let size = ground.map(|side| (side / SQUARE) as usize + 1);
        Self { size, levels: vec![0; size[0] * size[1]], changed: 0 }
    }

    /// Takes another's levels, stretched over its own frame.
    pub(super) fn copy(&mut self, other: &Self) {
        let from = |axis: usize, at: usize| at * other.size[axis] / self.size[axis];
        for (at, level) in self.levels.iter_mut().enumerate() {
            *level = other.levels[from(1, at / self.size[0]) * other.size[0] + from(0, at % self.size[0])];
        }
    }

    /// So that it is gone after this many more.
    pub(super) fn dry(&mut self, steps_left: u32, now: u32) {
        self.levels.iter_mut().for_each(|level| *level = (u32::from(*level) * steps_left / (steps_left + 1)) as u8);
        self.changed = now;
    }

    pub(super) fn fade(&mut self, now: u32) {
        self.levels.iter_mut().for_each(|level| *level = level.saturating_sub(1 + *level / FADING));
        self.changed = now;
    }

    /// What a node of this age leaves on a ground of this size. `radius` is that of its widest tube, if it is alive.
    pub(super) fn lay(&mut self, ground: Point, at: Point, age: f32, radius: Option<f32>) {
        let at = [0, 1].map(|axis| at[axis] * (self.size[axis] as f32 / ground[axis]));
        if age <= LAYING as f32 {
            self.smear(at, 2.0, FILM);
        } else if let Some(radius) = radius.filter(|&radius| age > 3.0 * LAYING as f32 || radius > 2.0) {
            self.smear(at, 1.0 + 0.75 * radius / SQUARE, VEIN + PER_RADIUS * sqrt(radius));
        }
    }

    /// Raises a soft disc, whose place and radius are in squares.
    fn smear(&mut self, at: Point, radius: f32, level: f32) {
        let span =
            |axis: usize| (at[axis] - radius) as usize..((at[axis] + radius + 1.0) as usize).min(self.size[axis]);
        for (row, column) in span(1).flat_map(|row| span(0).map(move |column| (row, column))) {
            let [x, y] = [column as f32 + 0.5 - at[0], row as f32 + 0.5 - at[1]];
            let own = &mut self.levels[row * self.size[0] + column];
            *own = (*own).max((level * rim(radius - sqrt(x * x + y * y))) as u8);
        }
    }
}
