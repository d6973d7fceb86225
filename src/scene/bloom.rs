//! `bloom`: a colony that starts in a central disc and grows outward as veins.

use super::model::Model;
use super::simulation::Simulation;
use crate::colony::{Agent, Colony};
use crate::field::{Field, Stroke};
use crate::math::{direction, lerp};
use crate::options::{Ability, Description, Key::*, Options};
use crate::paint::Colours;
use crate::{grid::Grid, rng::Rng};
use borsh::{BorshDeserialize, BorshSerialize};
use core::slice::{from_mut, from_ref};

/// The narrowest and widest disc that agents are born in, and the rim, as shares of the shorter side.
const HEART: f32 = 0.04;
const WIDEST: f32 = 0.38;
const RIM: f32 = 0.47;
/// How much more the rim smells than the heart, against a full cell.
const PULL: f32 = 0.8;
/// The steps in which it opens and closes again.
const SEASON: u64 = 840;

#[rustfmt::skip]
pub(super) const DESCRIPTION: Description = Description {
    numbers: &[
        (Warm, 330.0), (SensorAngle, 45.0), (SensorDistance, 4.0), (Turn, 45.0), (Wobble, 4.0), (Density, 0.08),
        (Deposit, 0.11), (Cap, 6.0), (Blur, 0.08), (Decay, 0.02), (Renewal, 0.03),
    ],
    colours: [Colours::opaque(0xFBF3EE, 0xB0195B, 0xFFB020), Colours::opaque(0x14060F, 0xE0407E, 0xFFE08A)],
    still_step: |_| Some(420),
    abilities: &[Ability::Feeds, Ability::Loops, Ability::IsFigure],
    ..Description::PLAIN
};

fn bed(grid: Grid) -> Field {
    let (centre, radius) = (grid.point([0.5; 2]), RIM * grid.shorter_side() as f32);
    let mut bed = Field::new(grid);
    bed.stroke(centre, centre, Stroke { radius, slope: 1.0 / radius, peak: 1.0 });
    bed
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Bloom {
    colony: Colony,
    /// A cone that falls to nothing at the rim. Agents are drawn down it, which keeps the veins radial.
    bed: Field,
    guide: Field,
}

impl Bloom {
    pub(super) fn new(options: &Options, grid: Grid, seed: u32) -> Self {
        let colony = Colony::new(Model::VARIATION.rules(options), grid, Rng::new(seed, 0), &|grid, rng| {
            Agent::in_disc(grid, HEART, rng)
        });
        Self { colony, bed: bed(grid), guide: Field::new(grid) }
    }

    pub(super) fn adapt(&mut self, options: &Options, grid: Grid) {
        self.colony.adapt(Model::VARIATION.rules(options), grid);
        if grid != self.guide.grid() {
            self.bed = bed(grid);
            self.guide = Field::new(grid);
        }
    }
}

impl Simulation for Bloom {
    fn step(&mut self, step: u64) {
        let colony = &mut self.colony;
        self.guide.blend(0.0, &self.bed, -PULL / (1.0 + PULL), PULL / (1.0 + PULL));
        self.guide.blend(1.0, &colony.trail, 1.0 / (1.0 + PULL), 0.0);
        colony.walk_without_deposit(Some(&mut self.guide), step);
        let openness = (1.0 - direction((step % SEASON) as f64 / SEASON as f64)[0] as f32) / 2.0;
        let grown = lerp(HEART, WIDEST, openness);
        colony.renew(&|grid, rng| Agent::in_disc(grid, grown, rng));
        colony.deposit(None);
        colony.diffuse();
    }

    fn colonies(&self) -> &[Colony] {
        from_ref(&self.colony)
    }

    fn colonies_mut(&mut self) -> &mut [Colony] {
        from_mut(&mut self.colony)
    }
}
