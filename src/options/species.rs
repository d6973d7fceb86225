//! From options to the settings of the `plate` scene: its species, composition and motif.

use super::given::Options;
use super::names::Preset;
use super::presets::look;
use super::table::Key;
use super::value::Value;
use crate::colony::Rules;
use crate::error::Error;
use crate::math::isqrt;
use crate::paint::Finish;
use crate::scene::plate::{MODEL, Motif, Settings, Shun};
use crate::scene::{Blend, Start, portrait::Photograph, stencil::Shape};
use core::array::from_fn;

/// How full a mask is kept. A look's shading is brighter, and needs less.
const MASK_FILL: f32 = 0.8;
const LOOK_MASK_FILL: f32 = 0.6 * MASK_FILL;

impl Options {
    pub(crate) fn species_in_force(&self) -> usize {
        self.number(Key::Species).map_or(1, |species| species as usize)
    }

    /// The most species that any given option has a number for.
    pub(super) fn species_listed(&self) -> Option<usize> {
        let listed = self.entries().filter_map(|(_, value)| match value {
            Value::Numbers(numbers) => Some(numbers.len()),
            Value::Matrix(numbers) => Some(isqrt(numbers.len())),
            _ => None,
        });
        listed.max()
    }

    pub(super) fn start_in_force(&self) -> Start {
        self.choice(Key::Start).or_else(|| Some(self.look()?.start)).unwrap_or(Start::Scatter)
    }

    /// A second set of rules that is named must show somewhere.
    pub(super) fn blend_in_force(&self) -> Blend {
        match self.look().map_or(Blend::None, |look| look.blend) {
            Blend::None if self.has(Key::BlendPreset) => self.choice(Key::Blend).unwrap_or(Blend::Disc),
            own => self.choice(Key::Blend).unwrap_or(own),
        }
    }

    pub(super) fn plate_settings(&self) -> Result<Settings, Error> {
        Ok(Settings {
            rules: (0..self.species_in_force()).map(|species| self.rules_of_species(species)).collect(),
            shun: self.shun_matrix(),
            start: self.start_in_force(),
            blend: self.blend_in_force(),
            focus: self.look().map_or([0.5; 2], |look| look.focus),
            wander: self.or_zero(Key::Wander),
            motif: self.motif()?,
            seed_mix: self.look().map_or(0, |look| look.seed_mix),
        })
    }

    fn rules_of_species(&self, species: usize) -> Rules {
        let (mut rules, count) = (self.rules(MODEL, species), self.species_in_force());
        if self.blend_in_force() != Blend::None {
            let unlike = if self.choice(Key::Preset) == Some(Preset::Cells) { Preset::Rivers } else { Preset::Cells };
            let named = self.choice(Key::BlendPreset).map(|preset| look(preset).steerings);
            rules.motion.blended =
                Some(named.or_else(|| self.look()?.blended).unwrap_or(look(unlike).steerings)[species]);
        }
        rules.density /= count as f64;
        if count > 1 { rules.in_16_bits() } else { rules }
    }

    /// A matrix for fewer species than there are is repeated, and a species is then at peace with its own repeat.
    fn shun_matrix(&self) -> Shun {
        let entry = |row: usize, column: usize| match self.given(Key::Shun) {
            Some(Value::Matrix(numbers)) => {
                let side = isqrt(numbers.len());
                numbers[row % side * side + column % side]
            }
            _ => self.or_zero(Key::Shun),
        };
        from_fn(|row| from_fn(|column| entry(row, column) as f32))
    }

    fn motif(&self) -> Result<Option<Motif>, Error> {
        let legible = self.look().map(|look| look.legible);
        let is_solid = self.look().is_some_and(|look| matches!(look.finish, Finish::Ink | Finish::Relief));
        let fill = if legible.is_some() { LOOK_MASK_FILL } else { MASK_FILL };
        let margin = self.or_zero(Key::Margin);
        Ok(match (self.mask(Key::Image), self.given(Key::Photo)) {
            (Some(_), Some(_)) => {
                return Err(Error::new("photo", "cannot be used together with text or image"));
            }
            (_, Some(Value::Photo(photo))) => {
                Some(Motif::Photo(Photograph { photo: photo.clone(), is_on_dark: self.is_on_dark() }))
            }
            (mask, _) => mask.map(|mask| Motif::Shape(Shape { mask, margin, fill, legible, is_solid })),
        })
    }
}
