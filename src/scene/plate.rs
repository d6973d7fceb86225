//! `plate`: Jones's agents on a torus, with a cap and wanderers.

use super::{Scene, SceneSpec, Setting};
use crate::colony::{Agent, Colony, TurnRule, Wanderers};
use crate::options::Key;
use crate::paint::{Palette, Ramp, Sheet};
use alloc::boxed::Box;

pub(super) static SPEC: SceneSpec = SceneSpec {
    name: "plate",
    defaults: &[
        (Key::Warm, 160.0),
        (Key::SensorAngle, 25.8),
        (Key::SensorDistance, 3.0),
        (Key::Turn, 34.4),
        (Key::Wobble, 8.6),
        (Key::Density, 0.22),
        (Key::Deposit, 0.9),
        (Key::Cap, 6.0),
        (Key::Blur, 0.7),
        (Key::Decay, 0.13),
        (Key::Wander, 1.0),
    ],
    grown: 0,
    looks: [Palette::opaque(0xF7F4EC, 0x1546C8, 0xFF6A4D), Palette::opaque(0x080C1A, 0x3F7DFF, 0xFF8566)],
    rule: TurnRule::Jones,
    corners: true,
    bytes_per_cell: 8,
    grow: |setting| {
        Box::new(Web {
            colony: Colony::new(setting.rules(), setting.grid, setting.rng(0), &Agent::anywhere),
            wanderers: Wanderers::new(setting.number(Key::Wander), setting.seed),
            ramp: Ramp::inked(setting.values.palette()),
        })
    },
};

struct Web {
    colony: Colony,
    wanderers: Wanderers,
    ramp: Ramp,
}

impl Scene for Web {
    fn step(&mut self, step: u64) {
        self.wanderers.step(&mut self.colony, step);
        self.colony.walk(step);
        self.colony.diffuse();
    }

    fn adapt(&mut self, setting: &Setting<'_>) {
        self.colony.adapt(setting.rules(), setting.grid);
        self.wanderers.rate = setting.number(Key::Wander);
        self.ramp = Ramp::inked(setting.values.palette());
    }

    fn paint(&self, sheet: &mut Sheet) {
        sheet.shade(&self.colony.trail, &self.ramp);
    }

    fn colonies(&self) -> &[Colony] {
        core::slice::from_ref(&self.colony)
    }
}
