//! Scenes: each a short recipe over the shared parts.

mod age;
mod bloom;
mod dish;
mod glow;
mod hyphae;
mod maze;
mod morph;
mod network;
mod plate;
mod plumbing;
mod pointer;
mod setting;
mod staged;
mod stencil;
mod territory;
mod texture;

pub(crate) use setting::Setting;

use crate::colony::{Colony, Point, TurnRule};
use crate::options::{Key, Values};
use crate::paint::{Palette, Ramp, Sheet};
use crate::{Grid, error::Refusal};
use alloc::{boxed::Box, vec::Vec};

/// Every scene. The first is the default.
pub(crate) static SCENES: &[&SceneSpec] = &[
    &plate::SPEC,
    &staged::SPEC,
    &bloom::SPEC,
    &pointer::SPEC,
    &territory::SPEC,
    &age::SPEC,
    &morph::SPEC,
    &texture::SPEC,
    &glow::SPEC,
    &hyphae::SPEC,
    &maze::SPEC,
    &network::SPEC,
];

/// What is known of a scene before it grows.
pub(crate) struct SceneSpec {
    pub(crate) name: &'static str,
    /// Its own options, and any general ones to which it gives a default.
    pub(crate) defaults: &'static [(Key, f32)],
    /// The step of its still, if that is later than its opening.
    pub(crate) grown: u32,
    /// Light and dark.
    pub(crate) looks: [Palette; 2],
    pub(crate) ramp: fn(Palette) -> Ramp,
    /// Its cells, as a multiple of the size that the square-root rule gives.
    pub(crate) cell_scale: f32,
    /// Its cap and decay, if they are not options.
    pub(crate) cap: f32,
    pub(crate) decay: f32,
    /// 16 bits serve a cap of up to this many deposits. A higher cap is coloured as if it were this one.
    pub(crate) most_deposits: f32,
    pub(crate) rule: TurnRule,
    /// Whether it blurs toward the 3×3 mean, or else the mean of four neighbours.
    pub(crate) corners: bool,
    /// The most that it keeps for a cell, its pixel included and its agents not.
    pub(crate) bytes_per_cell: u32,
    /// Checks what the table cannot, and gives the grid to use in place of this one.
    pub(crate) refine: fn(&Values, Grid) -> Result<Grid, Refusal>,
    pub(crate) grow: fn(&Setting<'_>) -> Box<dyn Scene>,
}

/// What the variations have in common.
const VARIATION: SceneSpec = SceneSpec {
    name: "",
    defaults: &[],
    grown: 0,
    looks: [Palette::opaque(0, 0, 0); 2],
    ramp: Ramp::glowing,
    cell_scale: 0.6,
    cap: 1.0,
    decay: 1.0,
    most_deposits: 32.0,
    rule: TurnRule::Strongest,
    corners: false,
    bytes_per_cell: 8,
    refine: |_, grid| Ok(grid),
    grow: |_| unreachable!(),
};

impl SceneSpec {
    pub(crate) fn lists(&self, key: Key) -> bool {
        self.defaults.iter().any(|entry| entry.0 == key)
    }

    pub(crate) fn takes(&self, key: Key) -> bool {
        key.is_general() || self.lists(key)
    }
}

/// A living scene. Stepping and painting allocate nothing, except for a new maze and while hyphae outgrow their lists.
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

    /// Plants food (1) or salt (−1) at fractions of the grid, and says whether this scene takes plants.
    fn plant(&mut self, _at: [f32; 2], _sign: f32) -> bool {
        false
    }

    fn foods(&self, _take: &mut dyn FnMut(Point)) {}

    /// The corner and the size of a maze's rooms.
    fn board(&self) -> Option<[Point; 2]> {
        None
    }

    /// What it has had to leave out of its options.
    fn complaint(&self) -> Option<Refusal> {
        None
    }

    #[cfg(feature = "cli")]
    fn organism(&self) -> Option<&crate::hyphae::Organism> {
        None
    }
}

#[inline(never)]
fn total_trail(colonies: &[Colony]) -> Vec<f32> {
    let mut sums = colonies[0].trail.to_vec();
    colonies[1..].iter().for_each(|colony| colony.trail.add_to(&mut sums));
    sums
}
