//! `hyphae`: veins that colonise a disc of attractors, rest, and give way to the next seed's.

use super::simulation::Simulation;
use crate::hyphae::{Growth, Organism};
use crate::snapshot::snapshot;
use crate::{colony::Colony, field::Field, grid::Grid, paint::Subject, rng::Rng};
use alloc::vec::Vec;

/// The steps that a finished organism rests, and then takes to fade.
const REST: u32 = 180;
const FADE: u32 = 30;

pub(crate) struct Settings {
    pub(crate) growth: Growth,
    /// The most steps for which an organism grows.
    pub(crate) lifespan: u32,
}

#[derive(Clone)]
pub(crate) struct Hyphae {
    organism: Organism,
    veins: Field,
    seed: u32,
    lifespan: u32,
    age: u32,
    /// The node at which drawing is to go on, if it has fallen behind growth.
    backlog: Option<usize>,
}

snapshot!(Hyphae { organism, veins, seed, lifespan, age, backlog });

impl Hyphae {
    pub(super) fn new(settings: &Settings, grid: Grid, seed: u32) -> Self {
        let organism = Organism::new(settings.growth, Rng::new(seed, 0));
        Self { organism, veins: Field::new(grid), seed, lifespan: settings.lifespan, age: 0, backlog: None }
    }

    pub(super) fn adapt(&mut self, _: &Settings, grid: Grid) {
        if grid != self.veins.grid() {
            self.veins = Field::new(grid);
            self.organism.forget_drawing();
            self.backlog = self.organism.draw(&mut self.veins, 0);
            (self.lifespan + REST..self.age).for_each(|_| self.veins.fade(FADE as u16));
        }
    }
}

impl Simulation for Hyphae {
    fn step(&mut self, _: u64) {
        self.age += 1;
        if self.age > self.lifespan + REST {
            self.veins.fade(FADE as u16);
        } else if (self.age <= self.lifespan && self.organism.grow()) || self.backlog.is_some() {
            self.backlog = self.organism.draw(&mut self.veins, self.backlog.unwrap_or(0));
        }
        if self.age == self.lifespan + REST + FADE {
            (self.seed, self.age, self.backlog) = (self.seed.wrapping_add(1), 0, None);
            self.organism.sow(Rng::new(self.seed, 0));
        }
    }

    fn subject(&self) -> Subject<'_> {
        let faded = self.age.saturating_sub(self.lifespan + REST) as f32 / FADE as f32;
        Subject { veins: Some((&self.organism, faded)), ..Subject::new(&self.veins, &[]) }
    }

    fn colonies(&self) -> &[Colony] {
        &[]
    }

    fn colonies_mut(&mut self) -> &mut [Colony] {
        &mut []
    }

    fn trail(&self) -> Vec<f32> {
        self.veins.to_vec()
    }

    fn agents(&self) -> usize {
        self.organism.tips()
    }
}
