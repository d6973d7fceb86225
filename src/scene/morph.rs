//! `morph`: the sensors drift, and the colony passes through coral, veins and lattice.

use super::model::Model;
use super::simulation::Simulation;
use crate::colony::Colony;
use crate::options::{Description, Key::*, Options};
use crate::paint::Colours;
use crate::{grid::Grid, math::direction};
use borsh::{BorshDeserialize, BorshSerialize};
use core::f64::consts::TAU;
use core::slice::{from_mut, from_ref};

#[rustfmt::skip]
pub(super) const DESCRIPTION: Description = Description {
    numbers: &[
        (Warm, 300.0), (SensorAngle, 29.0), (SensorDistance, 15.0), (Turn, 25.0), (Wobble, 4.0),
        (Density, 0.36), (Deposit, 0.22), (Cap, 6.0), (Blur, 0.2), (Decay, 0.1), (Renewal, 0.015),
    ],
    colours: [Colours::opaque(0xFAF4F0, 0x5B2BB5, 0xFF5C8A), Colours::opaque(0x0D0718, 0x8B5CF6, 0xFFB3C7)],
    bytes_per_cell: 8,
    ..Description::PLAIN
};

/// Sensors that were given hold still.
fn drifts(options: &Options) -> bool {
    !options.has(SensorAngle) && !options.has(SensorDistance)
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Morph {
    colony: Colony,
    drifts: bool,
}

impl Morph {
    pub(super) fn new(options: &Options, grid: Grid, seed: u32) -> Self {
        Self { colony: Colony::scattered(Model::VARIATION.rules(options), grid, seed), drifts: drifts(options) }
    }

    pub(super) fn adapt(&mut self, options: &Options, grid: Grid) {
        self.colony.adapt(Model::VARIATION.rules(options), grid);
        self.drifts = drifts(options);
    }
}

impl Simulation for Morph {
    fn step(&mut self, step: u64) {
        if self.drifts {
            let wave = |rate: f64, phase: f64| direction((rate * step as f64 / 60.0 + phase) / TAU)[1];
            let steering = &mut self.colony.rules.motion.steering;
            steering.sensor_angle = (29.0 + 28.0 * wave(0.42, 0.0) + 8.0 * wave(0.13, 0.0)).clamp(10.0, 90.0);
            steering.sensor_distance = 15.0 + 9.0 * wave(0.31, 1.2);
        }
        self.colony.step(step);
    }

    fn colonies(&self) -> &[Colony] {
        from_ref(&self.colony)
    }

    fn colonies_mut(&mut self) -> &mut [Colony] {
        from_mut(&mut self.colony)
    }
}
