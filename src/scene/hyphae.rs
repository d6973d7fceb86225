//! `hyphae`: veins that colonise a disc of attractors, rest, and give way to the next seed's.

use super::simulation::Simulation;
use crate::hyphae::{Growth, Organism, VEIN};
use crate::options::{Ability, Description, Key::*, Options};
use crate::paint::{Colours, Figure, Finish, Shading, Subject};
use crate::{field::Field, grid::Grid, rng::Rng};
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};

/// The steps that a finished organism rests, and then takes to fade.
const REST: u32 = 180;
const FADE: u32 = 30;

#[rustfmt::skip]
pub(super) const DESCRIPTION: Description = Description {
    numbers: &[
        (Seed, 3.0), (Warm, 36.0), (Attractors, 600.0), (Disc, 0.42), (Roots, 4.0), (Reach, 0.18),
        (Segment, 0.0085), (Bite, 0.012), (Jitter, 8.6), (ForkChance, 0.1), (ForkAngle, 37.2), (Tips, 1200.0),
        (Lifespan, 240.0), (Thickening, 0.018),
    ],
    others: &[],
    colours: [Colours::opaque(0xF5F1E6, 0x23483C, 0xD9772B), Colours::opaque(0x0C0E16, 0xC8E6DC, 0xFFC882)],
    finishes: &[Finish::Soft, Finish::Ink],
    shading: Shading::Linear { ink_at: VEIN }, cell_scale: 0.36, bytes_per_cell: 6,
    abilities: &[Ability::IsFigure],
    ..Description::PLAIN
};

fn growth(options: &Options) -> Growth {
    let (length, count) = (|key| options.or_zero(key) as f32, |key| options.or_zero(key) as usize);
    Growth {
        attractors: count(Attractors),
        disc: length(Disc),
        roots: count(Roots),
        reach: length(Reach),
        segment: length(Segment),
        bite: length(Bite),
        jitter: length(Jitter) / 360.0,
        fork_chance: length(ForkChance),
        fork_angle: length(ForkAngle) / 360.0,
        most_tips: count(Tips),
        thickening: length(Thickening),
    }
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Hyphae {
    organism: Organism,
    veins: Field,
    seed: u32,
    lifespan: u32,
    age: u32,
    /// The node at which drawing is to go on, if it has fallen behind growth.
    backlog: Option<usize>,
}

impl Hyphae {
    pub(super) fn new(options: &Options, grid: Grid, seed: u32) -> Self {
        let organism = Organism::new(growth(options), Rng::new(seed, 0));
        let lifespan = options.or_zero(Lifespan) as u32;
        Self { organism, veins: Field::new(grid), seed, lifespan, age: 0, backlog: None }
    }

    pub(super) fn adapt(&mut self, _: &Options, grid: Grid) {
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

    fn subject(&self, _look: usize) -> Subject<'_> {
        let faded = self.age.saturating_sub(self.lifespan + REST) as f32 / FADE as f32;
        Subject { figure: Some(Figure::Veins { organism: &self.organism, faded }), ..Subject::new(&self.veins, &[]) }
    }

    fn trail(&self) -> Vec<f32> {
        self.veins.to_vec()
    }

    fn agents(&self) -> usize {
        self.organism.tips()
    }
}
