//! What the options ask of `plate`: its species, composition and motif.

use super::artwork::{Artwork, Scale};
use super::{edition, presets};
use crate::colony::{MOST_SPECIES, Rules, TurnRule};
use crate::error::Error;
use crate::options::{Blend, Key, Options, Preset, Start, Template, Value};
use crate::paint::{Finish, Shading};
use crate::scene::{model::Model, portrait::Photograph, stencil::Shape};
use alloc::vec::Vec;
use core::array::from_fn;

const MODEL: Model = Model { rule: TurnRule::Jones, corners: true, ..Model::VARIATION };
/// How full a mask is kept. An artwork's shading is brighter, and needs less.
const MASK_FILL: f32 = 0.8;
const ARTWORK_MASK_FILL: f32 = 0.6 * MASK_FILL;

/// How much the species of each row avoids the trail of each column's.
pub(super) type Shun = [[f32; MOST_SPECIES]; MOST_SPECIES];

/// What the web grows as.
pub(super) enum Motif {
    /// Words or a logo.
    Shape(Shape),
    Photo(Photograph),
}

pub(super) struct Settings {
    /// For each species. With more than one, their trails must have 16 bits.
    pub(super) rules: Vec<Rules>,
    pub(super) shun: Shun,
    pub(super) start: Start,
    pub(super) blend: Blend,
    /// The middle of the composition, in fractions of the grid.
    pub(super) focus: [f32; 2],
    /// The wanderers' rate.
    pub(super) wander: f64,
    pub(super) motif: Option<Motif>,
    /// Mixed into the seed, so that editions share no layout.
    pub(super) seed_mix: u32,
}

impl Settings {
    pub(super) fn of(options: &Options) -> Self {
        let (artwork, count) = (artwork(options), options.species_in_force());
        let (artwork, blend) = (artwork.as_ref(), blend(options, artwork.as_ref()));
        let unlike = if options.choice(Key::Preset) == Some(Preset::Cells) { Preset::Rivers } else { Preset::Cells };
        let steerings = |preset| Some(presets::artwork(preset)?.steerings);
        let named = options.choice(Key::BlendPreset).and_then(steerings);
        let blended = named.or_else(|| artwork?.blended).or_else(|| steerings(unlike)).filter(|_| blend != Blend::None);
        let rules = |species: usize| {
            let mut rules = MODEL.rules_of(options, species);
            rules.motion.blended = blended.map(|steerings| steerings[species]);
            rules.density /= count as f64;
            if count > 1 { rules.in_16_bits() } else { rules }
        };
        Self {
            rules: (0..count).map(rules).collect(),
            shun: shun(options),
            start: start(options, artwork),
            blend,
            focus: artwork.map_or([0.5; 2], |artwork| artwork.focus),
            wander: options.or_zero(Key::Wander),
            motif: motif(options, artwork),
            seed_mix: artwork.map_or(0, |artwork| artwork.seed_mix),
        }
    }
}

pub(super) fn check(options: &Options) -> Result<(), Error> {
    if options.has(Key::Image) && options.has(Key::Photo) {
        return Err(Error::new("photo", "cannot be used together with text or image"));
    }
    Ok(())
}

/// A photograph needs its own finish and grid, whatever the preset.
pub(super) fn template(options: &Options) -> Option<Template> {
    let (artwork, has_photo) = (artwork(options)?, options.has(Key::Photo));
    let Artwork { finish, scale, .. } = if has_photo { Artwork::PHOTO } else { artwork };
    let numbers = |&key: &Key| {
        artwork.number(key, 0).map(|first| (key, from_fn(|species| artwork.number(key, species).unwrap_or(first))))
    };
    Some(Template {
        numbers: Key::ALL.iter().filter_map(numbers).collect(),
        palette: artwork.palette,
        finish,
        shading: if has_photo { Shading::Tonal } else { Shading::Glowing },
        cells: if let Scale::Cells(cells) = scale { Some(cells) } else { None },
    })
}

pub(super) fn word(options: &Options, key: Key) -> Option<&'static str> {
    match key {
        Key::Start => Some(start(options, artwork(options).as_ref()).name()),
        Key::Blend => Some(blend(options, artwork(options).as_ref()).name()),
        _ => None,
    }
}

fn artwork(options: &Options) -> Option<Artwork> {
    let preset = || options.choice(Key::Preset).and_then(presets::artwork);
    options.edition_number().map(edition::draw).or_else(preset).or(options.has(Key::Photo).then_some(Artwork::PHOTO))
}

fn start(options: &Options, artwork: Option<&Artwork>) -> Start {
    options.choice(Key::Start).unwrap_or(artwork.map_or(Start::Scatter, |artwork| artwork.start))
}

/// A second set of rules that is named must show somewhere.
fn blend(options: &Options, artwork: Option<&Artwork>) -> Blend {
    options.choice(Key::Blend).unwrap_or(match artwork.map_or(Blend::None, |artwork| artwork.blend) {
        Blend::None if options.has(Key::BlendPreset) => Blend::Disc,
        own => own,
    })
}

/// A matrix for fewer species than there are is repeated, and a species is then at peace with its own repeat.
fn shun(options: &Options) -> Shun {
    let entry = |row: usize, column: usize| match options.given(Key::Shun) {
        Some(Value::Matrix(numbers)) => {
            let side = numbers.len().isqrt();
            numbers[row % side * side + column % side]
        }
        _ => options.or_zero(Key::Shun),
    };
    from_fn(|row| from_fn(|column| entry(row, column) as f32))
}

fn motif(options: &Options, artwork: Option<&Artwork>) -> Option<Motif> {
    if let Some(Value::Photo(photo)) = options.given(Key::Photo) {
        return Some(Motif::Photo(Photograph { photo: photo.clone(), is_on_dark: options.is_on_dark() }));
    }
    Some(Motif::Shape(Shape {
        mask: options.mask(Key::Image)?,
        margin: options.or_zero(Key::Margin),
        fill: if artwork.is_some() { ARTWORK_MASK_FILL } else { MASK_FILL },
        legible: artwork.map(|artwork| artwork.legible),
        is_solid: artwork.is_some_and(|artwork| matches!(artwork.finish, Finish::Ink | Finish::Relief)),
    }))
}
