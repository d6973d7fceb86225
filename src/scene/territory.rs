//! `territory`: two colonies that each shun the other's trail.

use super::model::Model;
use super::simulation::Simulation;
use crate::colony::{Agent, Colony, Homing, Rules};
use crate::options::{Description, Key::*, Options};
use crate::paint::{Colours, Shading, Subject};
use crate::{field::Field, grid::Grid, math::lerp, rng::Rng};
use borsh::{BorshDeserialize, BorshSerialize};

/// Each colony senses its own trail less this much of the other's.
const ENMITY: f32 = 1.7;
/// Where each starts, as a share of the width.
const HOMES: [f32; 2] = [0.3, 0.7];
/// The steps in which they come to fill the plate.
const SPREADING: f32 = 200.0;

#[rustfmt::skip]
pub(super) const DESCRIPTION: Description = Description {
    numbers: &[
        (Warm, 360.0), (SensorAngle, 40.0), (SensorDistance, 5.0), (Turn, 35.0), (Wobble, 4.0), (Density, 0.26),
        (Deposit, 0.52), (Cap, 6.0), (Blur, 0.25), (Decay, 0.07), (Renewal, 0.01),
    ],
    colours: [Colours::opaque(0xF8F5EF, 0x00798C, 0xE4572E), Colours::opaque(0x090D14, 0x19C3D8, 0xFF7A45)],
    shading: Shading::TwoSided, bytes_per_cell: 16,
    colonies: 2,
    ..Description::PLAIN
};

/// The density is of both colonies together.
fn rules_of_each(options: &Options) -> Rules {
    let rules = Model::VARIATION.rules(options);
    Rules { density: rules.density / 2.0, ..rules }
}

/// A newborn. Births spread out from a colony's home until they fill its half.
fn native(grid: Grid, side: usize, step: u64, rng: &mut Rng) -> Agent {
    let spread = (0.1 + step as f32 / SPREADING).min(1.0);
    let anywhere = [(side as f32 + rng.share()) / 2.0, rng.share()];
    Agent::on(grid.point([lerp(HOMES[side], anywhere[0], spread), lerp(0.5, anywhere[1], spread)]), rng)
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Territory {
    colonies: [Colony; 2],
    guide: Field,
    /// A half, less the first colony's trail and plus the second's.
    shown: Field,
}

impl Territory {
    pub(super) fn new(options: &Options, grid: Grid, seed: u32) -> Self {
        let colony = |side: usize| {
            let spawn = |grid, rng: &mut Rng| native(grid, side, 0, rng);
            Colony::new(rules_of_each(options), grid, Rng::new(seed, side as u32), &spawn)
        };
        let mut territory = Self { colonies: [colony(0), colony(1)], guide: Field::new(grid), shown: Field::new(grid) };
        territory.compose();
        territory
    }

    pub(super) fn adapt(&mut self, options: &Options, grid: Grid) {
        self.colonies.iter_mut().for_each(|colony| colony.adapt(rules_of_each(options), grid));
        if grid != self.guide.grid() {
            self.guide = Field::new(grid);
            self.shown = Field::new(grid);
        }
        self.compose();
    }

    fn compose(&mut self) {
        self.shown.blend(0.0, &self.colonies[0].trail, -0.5, 0.5);
        self.shown.blend(1.0, &self.colonies[1].trail, 0.5, 0.0);
    }
}

impl Simulation for Territory {
    fn step(&mut self, step: u64) {
        let unit = 1.0 / (1.0 + ENMITY);
        for side in 0..2 {
            self.guide.blend(0.0, &self.colonies[1 - side].trail, -ENMITY * unit, ENMITY * unit);
            let own = &mut self.colonies[side];
            self.guide.blend(1.0, &own.trail, unit, 0.0);
            own.walk_without_deposit(Some(&mut self.guide), step);
            own.deposit(None);
            own.renew(&|grid, rng| native(grid, side, step, rng));
            own.diffuse();
        }
        self.compose();
    }

    fn home(&mut self, _: &Self, _: Homing) {
        self.compose();
    }

    fn subject(&self, _look: usize) -> Subject<'_> {
        Subject::new(&self.shown, self.colonies())
    }

    fn colonies(&self) -> &[Colony] {
        &self.colonies
    }

    fn colonies_mut(&mut self) -> &mut [Colony] {
        &mut self.colonies
    }
}
