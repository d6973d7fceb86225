//! `morph`: the sensors drift, and the colony passes through coral, veins and lattice.

use super::dish::Dish;
use super::{Scene, SceneSpec, Setting, VARIATION};
use crate::colony::Colony;
use crate::math::direction;
use crate::options::Key;
use crate::paint::{Palette, Sheet};
use alloc::boxed::Box;
use core::f64::consts::TAU;

pub(super) const SPEC: SceneSpec = SceneSpec {
    name: "morph",
    defaults: &[
        (Key::Warm, 300.0),
        (Key::SensorAngle, 29.0),
        (Key::SensorDistance, 15.0),
        (Key::Turn, 25.0),
        (Key::Wobble, 4.0),
        (Key::Density, 0.36),
        (Key::Deposit, 0.22),
        (Key::Cap, 6.0),
        (Key::Blur, 0.2),
        (Key::Decay, 0.1),
        (Key::Renewal, 0.015),
    ],
    looks: [Palette::opaque(0xFAF4F0, 0x5B2BB5, 0xFF5C8A), Palette::opaque(0x0D0718, 0x8B5CF6, 0xFFB3C7)],
    grow: |setting| Box::new(Morph { dish: Dish::scattered(setting), drifts: drifts(setting) }),
    ..VARIATION
};

fn drifts(setting: &Setting<'_>) -> bool {
    setting.values.given(Key::SensorAngle).or(setting.values.given(Key::SensorDistance)).is_none()
}

struct Morph {
    dish: Dish,
    drifts: bool,
}

impl Scene for Morph {
    fn step(&mut self, step: u64) {
        if self.drifts {
            let wave = |rate: f64, phase: f64| direction((rate * step as f64 / 60.0 + phase) / TAU)[1];
            let gait = &mut self.dish.colony.rules.gait.manner;
            gait.sensor_angle = (29.0 + 28.0 * wave(0.42, 0.0) + 8.0 * wave(0.13, 0.0)).clamp(10.0, 90.0);
            gait.sensor_distance = 15.0 + 9.0 * wave(0.31, 1.2);
        }
        self.dish.step(step);
    }

    fn adapt(&mut self, setting: &Setting<'_>) {
        self.dish.adapt(setting);
        self.drifts = drifts(setting);
    }

    fn paint(&self, sheet: &mut Sheet) {
        self.dish.paint(sheet);
    }

    fn colonies(&self) -> &[Colony] {
        self.dish.colonies()
    }
}
