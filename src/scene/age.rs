//! `age`: no blur or decay. A cell holds its youth, which falls from 1 at a visit to 0.

use super::model::Model;
use super::simulation::Simulation;
use crate::colony::{Agent, Colony};
use crate::grid::{Grid, Point};
use crate::options::{Description, Key::*, Options};
use crate::paint::{Colours, Finish, Shading};
use crate::{field::Field, rng::Rng};
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};
use core::slice::{from_mut, from_ref};

/// The steps from a visit until the cell has faded.
const MEMORY: u16 = 46;
const FOODS: usize = 5;
/// Sensors read this times the youth, plus the scent, which is 1 at a food.
const YOUTH: f32 = 4.0;

#[rustfmt::skip]
pub(super) const DESCRIPTION: Description = Description {
    numbers: &[
        (Warm, 240.0), (SensorAngle, 22.0), (SensorDistance, 9.0), (Turn, 12.0), (Wobble, 4.0),
        (Density, 0.022), (Renewal, 0.004),
    ],
    colours: [Colours::opaque(0x05041A, 0x3B2BC4, 0x5CFFF4); 2],
    finishes: &[Finish::Soft, Finish::Threads],
    shading: Shading::Squared,
    ..Description::PLAIN
};

fn scent(grid: Grid, foods: &[[f32; 2]]) -> Field {
    let mut scent = Field::new(grid);
    foods.iter().for_each(|&food| scent.spot(grid.point(food), grid.cells() as f32 / 60.0, 1.0));
    scent
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Age {
    colony: Colony,
    /// In fractions of the grid.
    foods: [[f32; 2]; FOODS],
    scent: Field,
    guide: Field,
}

impl Age {
    pub(super) fn new(options: &Options, grid: Grid, seed: u32) -> Self {
        let mut rng = Rng::new(seed, 1);
        let foods = core::array::from_fn(|index| {
            [(index as f32 + 0.3 + 0.4 * rng.share()) / FOODS as f32, 0.2 + 0.6 * rng.share()]
        });
        Self {
            colony: Colony::scattered(Model::VARIATION.rules(options), grid, seed),
            scent: scent(grid, &foods),
            guide: Field::new(grid),
            foods,
        }
    }

    pub(super) fn adapt(&mut self, options: &Options, grid: Grid) {
        self.colony.adapt(Model::VARIATION.rules(options), grid);
        if grid != self.guide.grid() {
            self.scent = scent(grid, &self.foods);
            self.guide = Field::new(grid);
        }
    }
}

impl Simulation for Age {
    fn step(&mut self, step: u64) {
        let colony = &mut self.colony;
        colony.renew(&Agent::anywhere);
        self.guide.mix(&self.scent, 1.0 / (YOUTH + 1.0), &colony.trail, YOUTH / (YOUTH + 1.0));
        colony.walk_without_deposit(Some(&mut self.guide), step);
        colony.trail.fade(MEMORY);
        colony.deposit(None);
    }

    fn colonies(&self) -> &[Colony] {
        from_ref(&self.colony)
    }

    fn colonies_mut(&mut self) -> &mut [Colony] {
        from_mut(&mut self.colony)
    }

    fn foods(&self) -> Vec<Point> {
        self.foods.map(|food| self.guide.grid().point(food)).into()
    }
}
