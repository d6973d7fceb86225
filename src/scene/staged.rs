//! `staged`: the model in strict stages, with no devices, so that its mass follows a law.

use super::model::Model;
use super::simulation::Simulation;
use crate::colony::{Colony, Rules};
use crate::snapshot::snapshot;
use crate::{grid::Grid, paint::LOG_RANGE};
use core::slice::{from_mut, from_ref};

pub(crate) const MODEL: Model =
    Model { cap: f32::INFINITY, most_deposits: LOG_RANGE, corners: true, ..Model::VARIATION };

pub(crate) struct Settings {
    pub(crate) rules: Rules,
}

#[derive(Clone)]
pub(crate) struct Staged {
    colony: Colony,
}

snapshot!(Staged { colony });

impl Staged {
    pub(super) fn new(settings: &Settings, grid: Grid, seed: u32) -> Self {
        Self { colony: Colony::scattered(settings.rules, grid, seed) }
    }

    pub(super) fn adapt(&mut self, settings: &Settings, grid: Grid) {
        self.colony.adapt(settings.rules, grid);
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
