//! `texture`: faint stills that fade into each other, as a background for text.

use super::model::Model;
use super::simulation::Simulation;
use crate::colony::{Agent, Colony, Homing};
use crate::options::{Description, Key::*, Options};
use crate::paint::{Colours, Finish, Shading, Subject};
use crate::{field::Field, grid::Grid};
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};
use core::slice::{from_mut, from_ref};

/// The steps that a still grows unseen, and that the fade to it takes.
const GROWTH: u64 = 130;
const FADE: u64 = 42;

#[rustfmt::skip]
pub(super) const DESCRIPTION: Description = Description {
    numbers: &[
        (Warm, 172.0), (SensorAngle, 45.0), (SensorDistance, 4.0), (Turn, 40.0), (Wobble, 4.0), (Density, 0.4),
        (Deposit, 0.5), (Cap, 6.0), (Blur, 0.15), (Decay, 0.12),
    ],
    others: &[Avoid, Brush],
    colours: [Colours::opaque(0xFBF8F1, 0xA8743A, 0xA8743A), Colours::opaque(0x11141B, 0x8FA9D6, 0x8FA9D6)],
    finishes: &[Finish::Soft, Finish::Ink, Finish::Contour],
    // Even black ink then leaves text readable.
    shading: Shading::Faint { strength: 0.36 },
    ..Description::PLAIN
};

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Texture {
    colony: Colony,
    still: Field,
    shown: Field,
}

impl Texture {
    pub(super) fn new(options: &Options, grid: Grid, seed: u32) -> Self {
        Self {
            colony: Colony::scattered(Model::VARIATION.rules(options), grid, seed),
            still: Field::new(grid),
            shown: Field::new(grid),
        }
    }

    pub(super) fn adapt(&mut self, options: &Options, grid: Grid) {
        self.colony.adapt(Model::VARIATION.rules(options), grid);
        self.still.resize(grid);
        self.shown.resize(grid);
    }
}

impl Simulation for Texture {
    fn step(&mut self, step: u64) {
        let (colony, age) = (&mut self.colony, step % GROWTH);
        if age == 0 && step > 0 {
            self.still.blend(0.0, &colony.trail, 1.3, 0.0);
            colony.start_again(&Agent::anywhere);
        }
        if age < FADE {
            let share = 1.0 / (FADE - age) as f32;
            self.shown.blend(1.0 - share, &self.still, share, 0.0);
        }
        self.colony.step(step);
    }

    fn home(&mut self, twin: &Self, homing: Homing) {
        // No agents show, so it goes home as it goes to any still, and rests there for as long.
        if u64::from(homing.left) < 2 * FADE {
            self.shown.approach(&twin.shown, 1.0 / (u64::from(homing.left).saturating_sub(FADE) + 1) as f32);
        }
    }

    fn subject(&self, _look: usize) -> Subject<'_> {
        Subject::new(&self.shown, self.colonies())
    }

    fn colonies(&self) -> &[Colony] {
        from_ref(&self.colony)
    }

    fn colonies_mut(&mut self) -> &mut [Colony] {
        from_mut(&mut self.colony)
    }

    fn trail(&self) -> Vec<f32> {
        self.shown.to_vec()
    }
}
