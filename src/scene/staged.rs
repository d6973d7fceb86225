//! `staged`: the model in strict stages, with no devices, so that its mass follows a law.

use super::model::Model;
use super::simulation::Simulation;
use crate::colony::Colony;
use crate::grid::Grid;
use crate::options::{Description, Key::*, Options};
use crate::paint::{LOG_COLOURS, LOG_RANGE, Shading};
use borsh::{BorshDeserialize, BorshSerialize};
use core::slice::{from_mut, from_ref};

const MODEL: Model = Model { cap: f32::INFINITY, most_deposits: LOG_RANGE, corners: true, ..Model::VARIATION };

#[rustfmt::skip]
pub(super) const DESCRIPTION: Description = Description {
    numbers: &[
        (Warm, 100.0), (SensorAngle, 34.38), (SensorDistance, 4.0), (Turn, 17.19), (Density, 0.25),
        (Deposit, 1.0), (Blur, 1.0), (Decay, 0.04),
    ],
    colours: [LOG_COLOURS; 2],
    shading: Shading::Logarithmic, cell_scale: 1.0, bytes_per_cell: 8,
    ..Description::PLAIN
};

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Staged {
    colony: Colony,
}

impl Staged {
    pub(super) fn new(options: &Options, grid: Grid, seed: u32) -> Self {
        Self { colony: Colony::scattered(MODEL.rules(options), grid, seed) }
    }

    pub(super) fn adapt(&mut self, options: &Options, grid: Grid) {
        self.colony.adapt(MODEL.rules(options), grid);
    }
}

impl Simulation for Staged {
    fn step(&mut self, step: u64) {
        self.colony.walk_without_deposit(None, step);
        self.colony.deposit(None);
        self.colony.diffuse();
    }

    fn colonies(&self) -> &[Colony] {
        from_ref(&self.colony)
    }

    fn colonies_mut(&mut self) -> &mut [Colony] {
        from_mut(&mut self.colony)
    }
}
