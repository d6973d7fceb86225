//! Food and salt that a visitor has planted, and that run out.

use crate::{colony::Homing, grid::Point};
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};

/// The steps that a plant lasts.
pub(super) const LIFE: u32 = 312;
pub(super) const MOST_PLANTS: usize = 16;

/// What a visitor can plant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub enum Plant {
    /// Draws the web toward it.
    Food,
    /// Drives the web off.
    Salt,
}

impl Plant {
    /// The sign of its scent.
    pub(crate) fn sign(self) -> f32 {
        match self {
            Self::Food => 1.0,
            Self::Salt => -1.0,
        }
    }
}

#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
pub(super) struct Planted {
    /// In fractions of the grid.
    pub(super) at: [f32; 2],
    pub(super) kind: Plant,
    pub(super) steps_left: u32,
}

/// All that is planted on one colony. Each list has the oldest first.
#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Plants {
    /// Those that steer agents from afar, in any scene alike.
    pub(super) lures: Vec<Planted>,
    /// Those that a scene senses in a way of its own.
    pub(super) scents: Vec<Planted>,
}

/// With `most` in the list, the new plant takes the place of the oldest.
pub(super) fn add(list: &mut Vec<Planted>, at: Point, kind: Plant, most: usize) {
    if list.len() >= most {
        list.remove(0);
    }
    list.push(Planted { at, kind, steps_left: LIFE });
}

impl Plants {
    pub(super) fn new() -> Self {
        Self { lures: Vec::with_capacity(MOST_PLANTS), scents: Vec::with_capacity(MOST_PLANTS) }
    }

    /// Another scene would make nothing of this one's scents.
    pub(crate) fn forget_scents(&mut self) {
        self.scents.clear();
    }

    pub(super) fn end_step(&mut self) {
        for list in [&mut self.lures, &mut self.scents] {
            list.iter_mut().for_each(|plant| plant.steps_left -= 1);
            list.retain(|plant| plant.steps_left > 0);
        }
    }

    /// While a loop closes its scents run out in time, and it takes on those of the twin's that will last to the end.
    pub(crate) fn home(&mut self, twin: &Self, Homing { left, .. }: Homing) {
        let lasting = twin.scents.iter().filter(|plant| plant.steps_left > left);
        self.scents.iter_mut().for_each(|own| own.steps_left = own.steps_left.min(2 * left));
        self.scents.retain(|own| own.steps_left > 0 && lasting.clone().all(|plant| plant.at != own.at));
        self.scents.extend(lasting);
    }

    /// In fractions of the grid.
    pub(crate) fn foods(&self) -> impl Iterator<Item = Point> {
        self.scents.iter().chain(&self.lures).filter(|plant| plant.kind == Plant::Food).map(|plant| plant.at)
    }
}
