//! `pointer`: food that draws the trail, and salt that drives it off.

use super::influences::Influences;
use super::model::Model;
use super::plants::{self, LIFE, Plant, Planted, Plants};
use super::simulation::Simulation;
use crate::colony::{Agent, Colony, Homing};
use crate::field::Field;
use crate::grid::{Grid, Point};
use crate::math::{sqrt, towards, turned};
use crate::options::{Ability, Description, Key::*, Options};
use crate::paint::{Colours, Mark, Scenery, Shading, Subject};
use crate::rng::Rng;
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};
use core::slice::{from_mut, from_ref};

/// A plant's scent is `sign × life left × exp(−d² / SPREAD)`.
const SPREAD: f32 = 30.0;
/// A scent of 1 is as strong as this many full cells.
const STRENGTH: f32 = 3.0;
/// Cells from a food within which newborns head for it.
const REACH: f32 = 42.0;
const MOST_PLANTS: usize = 64;
/// What is planted until someone takes over.
const SCRIPT: [Plant; 5] = [Plant::Food, Plant::Food, Plant::Salt, Plant::Food, Plant::Salt];

#[rustfmt::skip]
pub(super) const DESCRIPTION: Description = Description {
    numbers: &[
        (Warm, 300.0), (SensorAngle, 24.0), (SensorDistance, 7.0), (Turn, 14.0), (Wobble, 4.0), (Density, 0.25),
        (Deposit, 0.11), (Cap, 6.0), (Blur, 0.3), (Decay, 0.07), (Renewal, 0.03),
    ],
    colours: [Colours::opaque(0xF6F5E9, 0x1E9160, 0xFF8A00), Colours::opaque(0x06130F, 0x23B577, 0xFFC53D)],
    shading: Shading::Tonal, cell_scale: 0.85,
    abilities: &[Ability::Feeds, Ability::Loops, Ability::InvitesPlanting],
    ..Description::PLAIN
};

/// An agent within reach of a food, and facing it.
fn drawn_to(food: &Planted, grid: Grid, rng: &mut Rng) -> Agent {
    // Whole laps keep the position positive.
    let (centre, bearing) = (grid.point([food.at[0] + 8.0, food.at[1] + 8.0]), rng.share());
    let offset = turned([REACH * rng.share(), 0.0], bearing);
    Agent { heading: (bearing * 65_536.0) as u32 as i16, ..Agent::on(towards(offset, centre), rng) }
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Pointer {
    colony: Colony,
    script: Option<Rng>,
    guide: Field,
    marks: Vec<Mark>,
    overlay: Field,
}

impl Pointer {
    pub(super) fn new(options: &Options, grid: Grid, seed: u32) -> Self {
        Self {
            colony: Colony::scattered(Model::VARIATION.rules(options), grid, seed),
            script: Some(Rng::new(seed, 1)),
            guide: Field::new(grid),
            marks: Vec::with_capacity(2 * MOST_PLANTS),
            overlay: Field::new(grid),
        }
    }

    pub(super) fn adapt(&mut self, options: &Options, grid: Grid) {
        self.colony.adapt(Model::VARIATION.rules(options), grid);
        if grid != self.guide.grid() {
            self.guide = Field::new(grid);
            self.overlay = Field::new(grid);
        }
    }
}

impl Simulation for Pointer {
    fn sense(&mut self, Influences { plants, .. }: &mut Influences, step: u64) {
        let beat = u64::from(LIFE) / SCRIPT.len() as u64;
        if let Some(rng) = self.script.as_mut().filter(|_| step.is_multiple_of(beat)) {
            let at = [0.12 + 0.76 * rng.share(), 0.15 + 0.7 * rng.share()];
            plants::add(&mut plants.scents, at, SCRIPT[(step / beat % SCRIPT.len() as u64) as usize], MOST_PLANTS);
        }
        // Newborns that head for food give it spokes. Its scent alone would only trap a blot.
        self.colony.renew(&|grid, rng| {
            let plant = plants.scents.get(rng.below(2 * plants.scents.len() as u32) as usize);
            match plant.filter(|plant| plant.kind == Plant::Food && rng.below(LIFE) < plant.steps_left) {
                Some(food) => drawn_to(food, grid, rng),
                None => Agent::anywhere(grid, rng),
            }
        });
        let (colony, guide) = (&mut self.colony, &mut self.guide);
        // The guide is centred on a half, to have room for salt.
        let unit = 0.5 / (STRENGTH + 1.0);
        guide.blend(0.0, &colony.trail, unit, 0.5);
        for plant in &plants.scents {
            let scent = plant.kind.sign() * plant.steps_left as f32 / LIFE as f32;
            guide.spot(guide.grid().point(plant.at), SPREAD, scent * unit * STRENGTH);
        }
    }

    fn step(&mut self, step: u64) {
        self.colony.walk_without_deposit(Some(&mut self.guide), step);
        self.colony.deposit(None);
        self.colony.diffuse();
    }

    fn home(&mut self, _: &Self, _: Homing) {
        self.script = None;
    }

    fn subject(&self, _look: usize) -> Subject<'_> {
        let scenery = Scenery { marks: &self.marks, overlay: Some(&self.overlay), ..Scenery::default() };
        Subject { scenery, ..Subject::new(&self.colony.trail, self.colonies()) }
    }

    fn colonies(&self) -> &[Colony] {
        from_ref(&self.colony)
    }

    fn colonies_mut(&mut self) -> &mut [Colony] {
        from_mut(&mut self.colony)
    }

    fn plant(&mut self, plants: &mut Plants, at: Point, kind: Plant) {
        if self.script.take().is_some() {
            plants.forget_scents();
        }
        plants::add(&mut plants.scents, at, kind, MOST_PLANTS);
    }

    /// Food is a dot and salt a cross. Both shrink as they run out.
    fn mark(&mut self, plants: &Plants) {
        self.marks.clear();
        for plant in &plants.scents {
            let ([x, y], size) = (self.guide.grid().point(plant.at), sqrt(plant.steps_left as f32 / LIFE as f32));
            let bar = |rise: f32| Mark::Line {
                from: [x - 2.6 * size, y - rise],
                to: [x + 2.6 * size, y + rise],
                half_width: size,
            };
            match plant.kind {
                Plant::Food => self.marks.push(Mark::Food { at: [x, y], radius: 5.0 * size }),
                Plant::Salt => self.marks.extend([bar(2.6 * size), bar(-2.6 * size)]),
            }
        }
        self.overlay.fade(1);
        self.marks.iter().for_each(|mark| mark.draw_on(&mut self.overlay));
    }
}
