//! Food and salt that a visitor has planted, and that run out.

use crate::snapshot::snapshot;
use alloc::vec::Vec;

/// The steps that a plant lasts.
pub(super) const LIFE: u32 = 312;

/// What a visitor can plant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Plant {
    /// Draws the web toward it.
    Food,
    /// Drives the web off.
    Salt,
}

snapshot!(
    enum Plant {
        Food,
        Salt,
    }
);

impl Plant {
    /// The sign of its scent.
    pub(crate) fn sign(self) -> f32 {
        match self {
            Self::Food => 1.0,
            Self::Salt => -1.0,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Planted {
    /// In fractions of the grid.
    pub(super) at: [f32; 2],
    pub(super) kind: Plant,
    pub(super) steps_left: u32,
}

snapshot!(Planted { at, kind, steps_left });

#[derive(Clone)]
pub(super) struct Plants {
    /// The oldest first.
    pub(super) alive: Vec<Planted>,
    /// With this many alive, a new plant takes the place of the oldest.
    most: usize,
}

snapshot!(Plants { alive, most });

impl Plants {
    pub(super) fn new(most: usize) -> Self {
        Self { alive: Vec::with_capacity(most), most }
    }

    pub(super) fn add(&mut self, at: [f32; 2], kind: Plant) {
        if self.alive.len() == self.most {
            self.alive.remove(0);
        }
        self.alive.push(Planted { at, kind, steps_left: LIFE });
    }

    pub(super) fn end_step(&mut self) {
        self.alive.iter_mut().for_each(|plant| plant.steps_left -= 1);
        self.alive.retain(|plant| plant.steps_left > 0);
    }

    /// In fractions of the grid.
    pub(super) fn foods(&self) -> impl Iterator<Item = [f32; 2]> {
        self.alive.iter().filter(|plant| plant.kind == Plant::Food).map(|plant| plant.at)
    }
}
