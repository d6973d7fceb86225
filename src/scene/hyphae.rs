//! `hyphae`: veins that colonise a disc of attractors, rest, and give way to the next seed's.

use super::{Scene, SceneSpec, Setting, VARIATION};
use crate::colony::{Colony, Trail};
use crate::hyphae::{Habit, Organism, VEIN};
use crate::options::Key;
use crate::paint::{Palette, Ramp, Sheet};
use crate::rng::Rng;
use alloc::{boxed::Box, vec::Vec};

/// The steps that a finished organism rests, and then takes to fade.
const REST: u32 = 180;
const FADE: u32 = 30;

pub(super) const SPEC: SceneSpec = SceneSpec {
    name: "hyphae",
    defaults: &[
        (Key::Seed, 3.0),
        (Key::Warm, 36.0),
        (Key::Attractors, 600.0),
        (Key::Disc, 0.42),
        (Key::Roots, 4.0),
        (Key::Reach, 0.18),
        (Key::Segment, 0.0085),
        (Key::Bite, 0.012),
        (Key::Jitter, 8.6),
        (Key::ForkChance, 0.1),
        (Key::ForkAngle, 37.2),
        (Key::Tips, 1200.0),
        (Key::Lifespan, 240.0),
        (Key::Thickening, 0.018),
    ],
    looks: [Palette::opaque(0xF5F1E6, 0x23483C, 0xD9772B), Palette::opaque(0x0C0E16, 0xC8E6DC, 0xFFC882)],
    ramp: |palette| Ramp::through(palette, &|root| root * root, VEIN),
    cell_scale: 0.36,
    bytes_per_cell: 6,
    grow: |setting| {
        let (organism, veins) = (Organism::new(habit(setting), setting.rng(0)), Trail::field(setting.grid));
        let lifespan = setting.number(Key::Lifespan) as u32;
        Box::new(Hyphae { organism, veins, ramp: setting.ramp(), seed: setting.seed, lifespan, age: 0 })
    },
    ..VARIATION
};

fn habit(setting: &Setting<'_>) -> Habit {
    let (length, count) = (|key| setting.number(key) as f32, |key| setting.number(key) as usize);
    Habit {
        attractors: count(Key::Attractors),
        disc: length(Key::Disc),
        roots: count(Key::Roots),
        reach: length(Key::Reach),
        segment: length(Key::Segment),
        bite: length(Key::Bite),
        jitter: length(Key::Jitter) / 360.0,
        fork_chance: length(Key::ForkChance),
        fork_angle: length(Key::ForkAngle) / 360.0,
        most_tips: count(Key::Tips),
        thickening: length(Key::Thickening),
    }
}

struct Hyphae {
    organism: Organism,
    veins: Trail,
    ramp: Ramp,
    seed: u32,
    lifespan: u32,
    age: u32,
}

impl Scene for Hyphae {
    fn step(&mut self, _: u64) {
        self.age += 1;
        if self.age <= self.lifespan {
            if self.organism.grow() {
                self.organism.draw(&mut self.veins, false);
            }
        } else if self.age > self.lifespan + REST {
            self.veins.fade(FADE as u16);
        }
        if self.age == self.lifespan + REST + FADE {
            (self.seed, self.age) = (self.seed.wrapping_add(1), 0);
            self.organism.sow(Rng::new(self.seed, 0));
        }
    }

    fn adapt(&mut self, setting: &Setting<'_>) {
        self.ramp = setting.ramp();
        if setting.grid != self.veins.grid() {
            self.veins = Trail::field(setting.grid);
            self.organism.draw(&mut self.veins, true);
            (self.lifespan + REST..self.age).for_each(|_| self.veins.fade(FADE as u16));
        }
    }

    fn paint(&self, sheet: &mut Sheet) {
        sheet.shade(&self.veins, &self.ramp);
    }

    fn colonies(&self) -> &[Colony] {
        &[]
    }

    fn trail(&self) -> Vec<f32> {
        self.veins.to_vec()
    }

    fn agents(&self) -> usize {
        self.organism.tips()
    }

    #[cfg(feature = "cli")]
    fn organism(&self) -> Option<&Organism> {
        Some(&self.organism)
    }
}
