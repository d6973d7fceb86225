//! Scenes: each a short recipe over the shared parts.

mod plate;
mod setting;
mod staged;

pub(crate) use setting::Setting;

use crate::colony::{Colony, TurnRule};
use crate::options::Key;
use crate::paint::{Palette, Sheet};
use alloc::{boxed::Box, vec, vec::Vec};

/// Every scene. The first is the default.
pub(crate) static SCENES: &[&SceneSpec] = &[&plate::SPEC, &staged::SPEC];

/// What is known of a scene before it grows.
pub(crate) struct SceneSpec {
    pub(crate) name: &'static str,
    /// Its own options, and any general ones to which it gives a default.
    pub(crate) defaults: &'static [(Key, f32)],
    /// The step of its still, if that is later than its opening.
    pub(crate) grown: u32,
    /// Light and dark.
    pub(crate) looks: [Palette; 2],
    pub(crate) rule: TurnRule,
    /// Whether it blurs toward the 3×3 mean, or else the mean of four neighbours.
    pub(crate) corners: bool,
    /// The most that it keeps for a cell, its pixel included and its agents not.
    pub(crate) bytes_per_cell: u32,
    pub(crate) grow: fn(&Setting<'_>) -> Box<dyn Scene>,
}

impl SceneSpec {
    pub(crate) fn takes(&self, key: Key) -> bool {
        key.is_general() || self.defaults.iter().any(|entry| entry.0 == key)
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
    fn colonies(&self) -> &[Colony];

    /// The map, row by row, in the model's units.
    fn trail(&self) -> Vec<f32> {
        total_trail(self.colonies())
    }

    fn agents(&self) -> usize {
        self.colonies().iter().map(|colony| colony.agents.count()).sum()
    }
}

#[inline(never)]
fn total_trail(colonies: &[Colony]) -> Vec<f32> {
    let mut sums = vec![0.0; colonies[0].trail.grid().cells()];
    colonies.iter().for_each(|colony| colony.trail.add_to(&mut sums));
    sums
}
