//! The whole design of a web, as a preset, an edition or a photograph has it.

use crate::colony::{MOST_SPECIES, Steering};
use crate::options::Key;
use crate::options::Palette;
use crate::options::{Blend, Start};
use crate::paint::Finish;

/// For each species, its steering on an empty cell and on a full one.
pub(super) type Steerings = [[Steering; 2]; MOST_SPECIES];

/// How its grid follows from the frame.
#[derive(Clone, Copy, Debug)]
pub(super) enum Scale {
    /// By CSS pixels to a cell, so that a larger frame shows more.
    Cell(f64),
    /// By cells in all, so that every frame of one shape shows one picture.
    Cells(u32),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Artwork {
    pub(super) palette: Palette,
    /// The share of a full cell at which that palette reaches a contrast of 3:1, light and dark.
    pub(super) legible: f32,
    pub(super) finish: Finish,
    pub(super) scale: Scale,
    pub(super) start: Start,
    pub(super) blend: Blend,
    /// The middle of the composition, in fractions of the grid.
    pub(super) focus: [f32; 2],
    pub(super) species: u32,
    pub(super) shun: f64,
    pub(super) steerings: Steerings,
    /// Its own second set of rules, for a blend.
    pub(super) blended: Option<Steerings>,
    pub(super) wobble: f64,
    pub(super) density: f64,
    pub(super) deposit: f64,
    pub(super) blur: f64,
    pub(super) decay: f64,
    pub(super) renewal: f64,
    pub(super) wander: f64,
    pub(super) stir: f64,
    pub(super) warm: f64,
    /// Mixed into the seed.
    pub(super) seed_mix: u32,
}

impl Artwork {
    /// What a photograph grows by, unless it is given a preset or an edition.
    pub(super) const PHOTO: Self = Self {
        palette: Palette::Etching,
        legible: 0.41,
        finish: Finish::Threads,
        scale: Scale::Cells(200_000),
        start: Start::Scatter,
        blend: Blend::None,
        focus: [0.5; 2],
        species: 1,
        shun: 1.0,
        steerings: [[Steering { sensor_angle: 45.0, sensor_distance: 3.2, turn: 35.0, stride: 0.6 }; 2]; MOST_SPECIES],
        blended: None,
        wobble: 3.0,
        density: 0.45,
        deposit: 0.4,
        blur: 0.1,
        decay: 0.2,
        renewal: 0.07,
        wander: 0.0,
        stir: 0.0,
        warm: 60.0,
        seed_mix: 0,
    };

    /// What the presets of one species have in common.
    pub(super) const PLAIN: Self = Self { finish: Finish::Soft, warm: 160.0, ..Self::PHOTO };

    pub(super) fn number(&self, key: Key, species: usize) -> Option<f64> {
        let [empty, full] = &self.steerings[species];
        Some(match (key, self.scale) {
            (Key::Cell, Scale::Cell(cell)) => cell,
            (Key::Warm, _) => self.warm,
            (Key::Species, _) => self.species.into(),
            (Key::Shun, _) => self.shun,
            (Key::SensorAngle, _) => empty.sensor_angle,
            (Key::SensorDistance, _) => empty.sensor_distance,
            (Key::Turn, _) => empty.turn,
            (Key::Stride, _) => empty.stride,
            (Key::FullSensorAngle, _) => full.sensor_angle,
            (Key::FullSensorDistance, _) => full.sensor_distance,
            (Key::FullTurn, _) => full.turn,
            (Key::FullStride, _) => full.stride,
            (Key::Wobble, _) => self.wobble,
            (Key::Density, _) => self.density,
            (Key::Deposit, _) => self.deposit,
            (Key::Blur, _) => self.blur,
            (Key::Decay, _) => self.decay,
            (Key::Renewal, _) => self.renewal,
            (Key::Wander, _) => self.wander,
            (Key::Stir, _) => self.stir,
            _ => return None,
        })
    }
}
