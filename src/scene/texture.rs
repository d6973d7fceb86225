//! `texture`: faint stills that fade into each other, as a background for text.

use super::dish::Dish;
use super::{Scene, SceneSpec, Setting, VARIATION};
use crate::colony::{Agent, Colony, Trail};
use crate::options::Key;
use crate::paint::{Palette, Ramp, Sheet};
use alloc::boxed::Box;
use alloc::vec::Vec;

/// The steps that a still grows unseen, and that the fade to it takes.
const GROWTH: u64 = 130;
const FADE: u64 = 42;
/// The most ink in any pixel, so that even black ink leaves text readable.
const STRENGTH: f32 = 0.36;

pub(super) const SPEC: SceneSpec = SceneSpec {
    name: "texture",
    defaults: &[
        (Key::Warm, 172.0),
        (Key::SensorAngle, 45.0),
        (Key::SensorDistance, 4.0),
        (Key::Turn, 40.0),
        (Key::Wobble, 4.0),
        (Key::Density, 0.4),
        (Key::Deposit, 0.5),
        (Key::Cap, 6.0),
        (Key::Blur, 0.15),
        (Key::Decay, 0.12),
    ],
    looks: [Palette::opaque(0xFBF8F1, 0xA8743A, 0xA8743A), Palette::opaque(0x11141B, 0x8FA9D6, 0x8FA9D6)],
    // A straight ramp, as a root would make the first step of each fade a jump.
    ramp: |palette| Ramp::through(palette, &|root| root * root * STRENGTH * 0.5, 0.5),
    bytes_per_cell: 12,
    grow: |setting| {
        Box::new(Texture {
            dish: Dish::scattered(setting),
            still: Trail::field(setting.grid),
            shown: Trail::field(setting.grid),
        })
    },
    ..VARIATION
};

struct Texture {
    dish: Dish,
    still: Trail,
    shown: Trail,
}

impl Scene for Texture {
    fn step(&mut self, step: u64) {
        let (colony, age) = (&mut self.dish.colony, step % GROWTH);
        if age == 0 && step > 0 {
            self.still.blend(0.0, &colony.trail, 1.3, 0.0);
            colony.start_again(&Agent::anywhere);
        }
        if age < FADE {
            let share = 1.0 / (FADE - age) as f32;
            self.shown.blend(1.0 - share, &self.still, share, 0.0);
        }
        self.dish.step(step);
    }

    fn adapt(&mut self, setting: &Setting<'_>) {
        self.dish.adapt(setting);
        self.still.resize(setting.grid);
        self.shown.resize(setting.grid);
    }

    fn paint(&self, sheet: &mut Sheet) {
        sheet.shade(&self.shown, &self.dish.ramp);
    }

    fn colonies(&self) -> &[Colony] {
        self.dish.colonies()
    }

    fn trail(&self) -> Vec<f32> {
        self.shown.to_vec()
    }
}
