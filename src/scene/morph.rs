//! `morph`: the sensors drift, and the colony passes through coral, veins and lattice.

use super::simulation::Simulation;
use crate::colony::{Colony, Rules};
use crate::snapshot::snapshot;
use crate::{grid::Grid, math::direction};
use core::f64::consts::TAU;
use core::slice::{from_mut, from_ref};

pub(crate) struct Settings {
    pub(crate) rules: Rules,
    /// Whether the sensors drift, or hold to the rules.
    pub(crate) drifts: bool,
}

#[derive(Clone)]
pub(crate) struct Morph {
    colony: Colony,
    drifts: bool,
}

snapshot!(Morph { colony, drifts });

impl Morph {
    pub(super) fn new(settings: &Settings, grid: Grid, seed: u32) -> Self {
        Self { colony: Colony::scattered(settings.rules, grid, seed), drifts: settings.drifts }
    }

    pub(super) fn adapt(&mut self, settings: &Settings, grid: Grid) {
        self.colony.adapt(settings.rules, grid);
        self.drifts = settings.drifts;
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
