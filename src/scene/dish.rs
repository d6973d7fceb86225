//! What most scenes are built on: one colony, its wanderers and its colours.

use super::Setting;
use crate::colony::{Agent, Colony, Hatch, Point, Wanderers};
use crate::options::Key;
use crate::paint::{Ramp, Sheet};
use crate::{Grid, rng::Rng};

pub(super) struct Dish {
    pub(super) colony: Colony,
    pub(super) ramp: Ramp,
    wanderers: Wanderers,
}

impl Dish {
    #[inline(never)]
    pub(super) fn new(setting: &Setting<'_>, hatch: Hatch<'_>) -> Self {
        Self {
            colony: Colony::new(setting.rules(), setting.grid, setting.rng(0), hatch),
            ramp: setting.ramp(),
            wanderers: Wanderers::new(setting.number(Key::Wander), setting.seed),
        }
    }

    pub(super) fn scattered(setting: &Setting<'_>) -> Self {
        Self::new(setting, &Agent::anywhere)
    }

    #[inline(never)]
    pub(super) fn adapt(&mut self, setting: &Setting<'_>) {
        self.colony.adapt(setting.rules(), setting.grid);
        self.ramp = setting.ramp();
        self.wanderers.rate = setting.number(Key::Wander);
    }

    #[inline(never)]
    pub(super) fn wander(&mut self, step: u64) {
        self.wanderers.step(&mut self.colony, step);
        self.colony.renew(&Agent::anywhere);
    }

    /// The plain step: wander, walk and diffuse.
    pub(super) fn step(&mut self, step: u64) {
        self.wander(step);
        self.colony.walk(step);
        self.colony.diffuse();
    }

    pub(super) fn paint(&self, sheet: &mut Sheet) {
        sheet.shade(&self.colony.trail, &self.ramp);
    }

    pub(super) fn colonies(&self) -> &[Colony] {
        core::slice::from_ref(&self.colony)
    }
}

/// The point at these fractions of the grid.
#[inline(never)]
pub(super) fn point(grid: Grid, [x, y]: [f32; 2]) -> Point {
    [x * grid.columns() as f32, y * grid.rows() as f32]
}

/// An agent in the disc that is centred `across` of the way over the grid, with a share of its shorter side as radius.
#[inline(never)]
pub(super) fn in_disc(grid: Grid, across: f32, radius: f32, rng: &mut Rng) -> Agent {
    Agent::on(rng.in_disc(point(grid, [across, 0.5]), radius * grid.shorter_side() as f32), rng)
}
