//! `bloom`: a colony that starts in a central disc and grows outward as veins.

use super::simulation::Simulation;
use crate::colony::{Agent, Colony, Rules};
use crate::field::{Field, Stroke};
use crate::math::{direction, lerp};
use crate::snapshot::snapshot;
use crate::{grid::Grid, rng::Rng};
use core::slice::{from_mut, from_ref};

/// The narrowest and widest disc that agents are born in, and the rim, as shares of the shorter side.
const HEART: f32 = 0.04;
const WIDEST: f32 = 0.38;
const RIM: f32 = 0.47;
/// How much more the rim smells than the heart, against a full cell.
const PULL: f32 = 0.8;
/// The steps in which it opens and closes again.
const SEASON: u64 = 840;

pub(crate) struct Settings {
    pub(crate) rules: Rules,
}

fn bed(grid: Grid) -> Field {
    let (centre, radius) = (grid.point([0.5; 2]), RIM * grid.shorter_side() as f32);
    let mut bed = Field::new(grid);
    bed.stroke(centre, centre, Stroke { radius, slope: 1.0 / radius, peak: 1.0 });
    bed
}

#[derive(Clone)]
pub(crate) struct Bloom {
    colony: Colony,
    /// A cone that falls to nothing at the rim. Agents are drawn down it, which keeps the veins radial.
    bed: Field,
    guide: Field,
}

snapshot!(Bloom { colony, bed, guide });

impl Bloom {
    pub(super) fn new(settings: &Settings, grid: Grid, seed: u32) -> Self {
        let colony =
            Colony::new(settings.rules, grid, Rng::new(seed, 0), &|grid, rng| Agent::in_disc(grid, HEART, rng));
        Self { colony, bed: bed(grid), guide: Field::new(grid) }
    }

    pub(super) fn adapt(&mut self, settings: &Settings, grid: Grid) {
        self.colony.adapt(settings.rules, grid);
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
