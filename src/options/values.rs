//! Options as the numbers that stand for them. This is all that the core sees of what a user typed.

use super::presets::{PALETTES, PRESET_KEYS, PRESETS};
use super::table::{COUNT, Effect, Key};
use crate::paint::{Colour, Palette};
use crate::scene::{SCENES, SceneSpec};
use crate::{Grid, error::Refusal, math::round};
use alloc::vec::Vec;

/// Defaults of general options that no scene needs to restate.
const DEFAULTS: &[(Key, f32)] =
    &[(Key::Scene, 0.0), (Key::Seed, 1.0), (Key::Speed, 1.0), (Key::Fps, 60.0), (Key::Controls, 7.0)];

/// The frame when none is given: the stage.
pub(crate) const STAGE: [u32; 2] = [909, 510];

/// Two whole numbers are kept as `first × PAIR + second`.
pub(super) const PAIR: u64 = 1 << 20;

#[derive(Clone, Debug)]
pub(crate) struct Values {
    /// In the table's order; NaN where none was given.
    pub(crate) numbers: [f64; COUNT],
    /// The x and y of each food.
    pub(crate) foods: Vec<f64>,
    /// The text of the maze or the mask. No scene takes both.
    pub(crate) data: Vec<u8>,
}

#[inline(never)]
fn lookup(entries: &[(Key, f32)], key: Key) -> Option<f32> {
    entries.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
}

impl Values {
    pub(crate) const NONE: Self = Self { numbers: [f64::NAN; COUNT], foods: Vec::new(), data: Vec::new() };

    pub(crate) fn given(&self, key: Key) -> Option<f64> {
        Some(self.numbers[key as usize]).filter(|number| !number.is_nan())
    }

    /// The value that was given, or else the preset's, or else the scene's default, or else the general one.
    #[inline(never)]
    pub(crate) fn value(&self, key: Key) -> Option<f64> {
        let preset =
            || Some(PRESETS[self.given(Key::Preset)? as usize][PRESET_KEYS.iter().position(|&set| set == key)?]);
        let default = || preset().or_else(|| lookup(self.scene().defaults, key)).or_else(|| lookup(DEFAULTS, key));
        // NaN marks an option that has no default. Others have at most four decimals, and must equal those typed in.
        self.given(key)
            .or_else(|| default().filter(|value| !value.is_nan()).map(|value| round(f64::from(value) * 1e4) / 1e4))
    }

    /// Zero for an option that has no value.
    #[inline(never)]
    pub(crate) fn number(&self, key: Key) -> f64 {
        self.value(key).unwrap_or(0.0)
    }

    #[inline(never)]
    pub(crate) fn scene(&self) -> &'static SceneSpec {
        SCENES[self.numbers[Key::Scene as usize] as usize]
    }

    pub(crate) fn opening_step(&self) -> u32 {
        let is_still = self.number(Key::Still) > 0.0 && self.given(Key::Warm).is_none();
        // An organism is finished at the end of its lifespan.
        let grown = self.scene().grown + self.number(Key::Lifespan) as u32;
        (self.number(Key::Warm) as u32).max(if is_still { grown } else { 0 })
    }

    #[inline(never)]
    pub(crate) fn pair(&self, key: Key) -> Option<[u32; 2]> {
        self.given(key).map(|number| [(number as u64 / PAIR) as u32, (number as u64 % PAIR) as u32])
    }

    /// The name of the option that chose the grid, unless it was left to the frame.
    pub(crate) fn grid_chosen_by(&self) -> Option<&'static str> {
        self.given(Key::Grid).map(|_| "grid").or(self.given(Key::Cell).map(|_| "cell"))
    }

    pub(crate) fn grid(&self) -> Result<Grid, Refusal> {
        let frame = self.pair(Key::Frame).unwrap_or(STAGE);
        let (cell, scale) = if self.given(Key::Image).is_some() {
            // Words need finer cells to be read, and finest in a thumbnail, whatever the preset.
            (self.given(Key::Cell), (frame[0].min(frame[1]) as f32 / 500.0).clamp(0.3, 0.55))
        } else {
            (self.value(Key::Cell), self.scene().cell_scale)
        };
        let by_rule = || Grid::size_for_frame(frame, cell, scale);
        let [columns, rows] = self.pair(Key::Grid).unwrap_or_else(by_rule);
        let grid = Grid::new(columns, rows).ok_or(Refusal {
            option: self.grid_chosen_by().unwrap_or("frame"),
            reason: "the grid would be #x#, past 8000 a side or 4096x4096 cells in all; use a larger cell",
            numbers: [columns, rows, 0],
        })?;
        (self.scene().refine)(self, grid)
    }

    #[inline(never)]
    pub(crate) fn palette(&self) -> Palette {
        let looks = self.value(Key::Palette).map_or(&self.scene().looks, |index| &PALETTES[index as usize]);
        let look = looks[usize::from(self.number(Key::Theme) > 0.0)];
        let colour = |key, default| self.given(key).map_or(default, |number| Colour(number as u32));
        Palette {
            paper: colour(Key::Paper, look.paper),
            ink: colour(Key::Ink, look.ink),
            accent: colour(Key::Accent, look.accent),
        }
    }

    /// Whether going from these values to `other` starts the colony again.
    pub(crate) fn restarts(&self, other: &Self) -> bool {
        let differs =
            |(&key, &effect): (&Key, &Effect)| effect == Effect::Restart && self.value(key) != other.value(key);
        Key::ALL.iter().zip(&Key::EFFECTS).any(differs) || (self.given(Key::Maze).is_some() && self.data != other.data)
    }
}
