//! `glow`: a stage lit from the centre, on which fresh trail pulses.

use super::model::Model;
use super::simulation::Simulation;
use crate::colony::{Colony, Homing};
use crate::field::{Field, Stroke};
use crate::options::{Description, Key::*, Options};
use crate::paint::{Colours, Finish, Subject, Tone};
use crate::{grid::Grid, math::direction};
use borsh::{BorshDeserialize, BorshSerialize};
use core::slice::{from_mut, from_ref};

/// The light's radius, as a share of the shorter side.
const REACH: f32 = 0.62;
/// The steps for which a visited cell is a tip.
const FRESH: u16 = 10;
/// The steps in a pulse: one in two seconds, where WCAG 2.3.1 allows three in one.
const PULSE: u64 = 120;

#[rustfmt::skip]
pub(super) const DESCRIPTION: Description = Description {
    numbers: &[
        (Warm, 220.0), (SensorAngle, 35.0), (SensorDistance, 7.0), (Turn, 35.0), (Wobble, 4.0), (Density, 0.25),
        (Deposit, 0.2), (Cap, 6.0), (Blur, 0.25), (Decay, 0.04), (Renewal, 0.02),
    ],
    colours: [Colours::opaque(0x070403, 0xE8730C, 0xFFF4C2); 2],
    finishes: &[Finish::Soft, Finish::Threads],
    bytes_per_cell: 14,
    ..Description::PLAIN
};

fn light(grid: Grid) -> Field {
    let (centre, radius) = (grid.point([0.5; 2]), REACH * grid.shorter_side() as f32);
    let mut light = Field::new(grid);
    // A little light reaches everywhere.
    light.stroke(centre, centre, Stroke { radius: 1e4, slope: 1.0, peak: 0.02 });
    light.spot(centre, radius * radius / 1.7, 1.25);
    light
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Glow {
    colony: Colony,
    light: Field,
    tips: Field,
    shown: Field,
    /// The steps taken. The pulse must not jump when a loop sets the clock back.
    age: u64,
}

impl Glow {
    pub(super) fn new(options: &Options, grid: Grid, seed: u32) -> Self {
        Self {
            colony: Colony::scattered(Model::VARIATION.rules(options), grid, seed),
            light: light(grid),
            tips: Field::new(grid),
            shown: Field::new(grid),
            age: 0,
        }
    }

    pub(super) fn adapt(&mut self, options: &Options, grid: Grid) {
        self.colony.adapt(Model::VARIATION.rules(options), grid);
        if grid != self.light.grid() {
            self.light = light(grid);
            self.tips.resize(grid);
            self.shown.resize(grid);
        }
    }
}

impl Simulation for Glow {
    fn step(&mut self, step: u64) {
        self.colony.step(step);
        self.tips.fade(FRESH);
        self.colony.mark(&mut self.tips);
        let pulse = direction((self.age % PULSE) as f64 / PULSE as f64)[0] as f32;
        self.age += 1;
        self.shown.blend(0.0, &self.colony.trail, 0.74, 0.05);
        self.shown.blend(1.0, &self.tips, 0.16 + 0.1 * pulse, 0.0);
        self.shown.scale(&self.light);
    }

    fn home(&mut self, twin: &Self, homing: Homing) {
        self.tips.approach(&twin.tips, homing.mix());
        self.shown.approach(&twin.shown, homing.mix());
    }

    fn subject(&self, _look: usize) -> Subject<'_> {
        Subject {
            tone: Tone { visibility: Some(&self.light), ..Tone::EVEN },
            ..Subject::new(&self.shown, self.colonies())
        }
    }

    fn colonies(&self) -> &[Colony] {
        from_ref(&self.colony)
    }

    fn colonies_mut(&mut self) -> &mut [Colony] {
        from_mut(&mut self.colony)
    }
}
