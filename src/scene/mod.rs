//! Scenes: each a short recipe over the shared parts.

mod plate;

use crate::Grid;
use crate::colony::{Diffusion, Gait, Rules, TurnRule};
use crate::options::{Key, Values};
use crate::paint::{Palette, Sheet};
use alloc::{boxed::Box, vec::Vec};

/// Every scene. The first is the default.
pub(crate) static SCENES: &[&SceneSpec] = &[&plate::SPEC];

/// What is known of a scene before it grows.
pub(crate) struct SceneSpec {
    pub(crate) name: &'static str,
    /// Its own options, and any general ones to which it gives a default.
    pub(crate) defaults: &'static [(Key, f32)],
    /// Light and dark.
    pub(crate) looks: [Palette; 2],
    /// The most that it keeps for a cell, its pixel included and its agents not.
    pub(crate) bytes_per_cell: u32,
    pub(crate) grow: fn(&Setting<'_>) -> Box<dyn Scene>,
}

impl SceneSpec {
    pub(crate) fn takes(&self, key: Key) -> bool {
        key.is_general() || self.defaults.iter().any(|entry| entry.0 == key)
    }
}

/// What a scene grows from.
pub(crate) struct Setting<'a> {
    pub(crate) values: &'a Values,
    pub(crate) grid: Grid,
    pub(crate) seed: u32,
}

impl Setting<'_> {
    fn number(&self, key: Key) -> f64 {
        self.values.number(key)
    }

    /// A colony's rules, as the options have them.
    #[inline(never)]
    pub(crate) fn rules(&self, rule: TurnRule, corners: bool) -> Rules {
        Rules {
            density: self.number(Key::Density),
            gait: Gait {
                rule,
                sensor_angle: self.number(Key::SensorAngle),
                sensor_distance: self.number(Key::SensorDistance),
                turn: self.number(Key::Turn),
                wobble: self.number(Key::Wobble),
            },
            deposit: self.number(Key::Deposit) as f32,
            cap: self.values.value(Key::Cap).unwrap_or(f64::INFINITY) as f32,
            diffusion: Diffusion { corners, blur: self.number(Key::Blur), decay: self.number(Key::Decay) },
        }
    }
}

/// A living scene. Stepping and painting allocate nothing.
pub(crate) trait Scene: Send + Sync {
    /// Takes the step that follows `step` finished ones.
    fn step(&mut self, step: u64);
    /// Follows a change of live options, colours or grid. With nothing changed, the simulation stays as it is.
    fn adapt(&mut self, setting: &Setting<'_>);
    /// Overwrites every pixel.
    fn paint(&self, sheet: &mut Sheet);
    /// The map, row by row, in the model's units.
    fn trail(&self) -> Vec<f32>;
    fn agents(&self) -> usize;
}
