//! A set of options: what was given, and what is in force where nothing was.

use super::names::{Palette, Scene, Start};
use super::spellings::edition_number;
use super::table::{Fact, Key, OptionSpec};
use super::template::Template;
use super::value::{Setting, Value};
use crate::{error::Error, field::Mask, names::Named, rect::Rect};
use crate::{math::nearest, paint::Finish};
use alloc::{sync::Arc, vec, vec::Vec};
use borsh::io::{self, Read, Write};
use borsh::{BorshDeserialize, BorshSerialize};

pub(super) const FURTHER_INKS: [Key; 4] = [Key::Ink2, Key::Ink3, Key::Ink4, Key::Ink5];
const CONFINED_RENEWAL: f64 = 0.012;

/// A valid set of options. Each has a typed setter, or can be set from text as the element's attribute is.
///
/// ```
/// use slime_plate::{Options, Theme};
///
/// let mut options = Options::new();
/// options.sensor_angle(40.0)?.theme(Theme::Dark)?.set("turn", "0.5 rad")?;
///
/// let error = options.decay(1.5).unwrap_err();
/// assert_eq!(error.to_string(), r#"decay="1.5": must be a number from 0 to 1"#);
/// # Ok::<(), slime_plate::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Options {
    /// In the table's order.
    values: Vec<Option<Value>>,
    pub(super) template: Option<Arc<Template>>,
}

impl BorshSerialize for Options {
    fn serialize<W: Write>(&self, out: &mut W) -> io::Result<()> {
        self.values.serialize(out)
    }
}

impl BorshDeserialize for Options {
    fn deserialize_reader<R: Read>(bytes: &mut R) -> io::Result<Self> {
        let mut options = Self::new();
        for (&key, value) in Key::ALL.iter().zip(Vec::deserialize_reader(bytes)?) {
            options.replace(key, key.restored(value)?);
        }
        Ok(options)
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}

impl Options {
    /// The default plate, in a 909 × 510 frame.
    pub fn new() -> Self {
        Self { values: vec![None; Key::ALL.len()], template: None }
    }

    /// Sets an option from its text. `docs/reference.md` lists the names and values.
    ///
    /// # Errors
    /// If the name is unknown, the value is not allowed, or the option does not apply to the scene.
    /// The options then stay as they were. Set `scene` before the options that belong to it.
    pub fn set(&mut self, name: &str, value: &str) -> Result<&mut Self, Error> {
        self.apply(&Setting::parse_without_fonts(name, value)?)
    }

    /// Takes an option away, so that its default holds again.
    ///
    /// # Errors
    /// If the name is unknown, or it is `scene` and other options need that scene.
    pub fn unset(&mut self, name: &str) -> Result<&mut Self, Error> {
        self.apply(&Setting::unset(name)?)
    }

    /// The value in force: the one that was set, or else the edition's or the preset's, or else the scene's default.
    pub fn get(&self, name: &str) -> Option<Value> {
        match OptionSpec::named(name).ok()?.key {
            key @ (Key::Scene
            | Key::Finish
            | Key::Palette
            | Key::Start
            | Key::Blend
            | Key::Shape
            | Key::Habit
            | Key::Flow) => self.trait_in_force(key).map(Value::Word),
            Key::Frame => self.size(Key::Frame).map(Value::Size),
            Key::Paper => Some(Value::Colour(self.colours().paper)),
            Key::Ink => Some(Value::Colour(self.colours().ink)),
            Key::Accent => Some(Value::Colour(self.colours().accent)),
            key => self.given(key).cloned().or_else(|| self.number(key).map(Value::Number)).or_else(|| {
                let at = FURTHER_INKS[..self.species_in_force() - 1].iter().position(|&ink| ink == key)?;
                Some(Value::Colour(self.colours().further_inks[at]))
            }),
        }
    }

    /// Whether there is such an option, and it applies to the scene.
    pub fn takes(&self, name: &str) -> bool {
        OptionSpec::named(name).is_ok_and(|spec| self.description().takes(spec.key))
    }

    /// The value must have been checked.
    pub(crate) fn replace(&mut self, key: Key, value: Option<Value>) {
        self.values[key as usize] = value;
        if key.is(Fact::Deciding) {
            self.draw_template();
        }
    }

    fn draw_template(&mut self) {
        self.template = (self.description().template)(self).map(Arc::new);
    }

    /// What has been given, in the table's order.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (Key, &Value)> {
        Key::ALL.iter().filter_map(|&key| Some((key, self.given(key)?)))
    }

    pub(crate) fn given(&self, key: Key) -> Option<&Value> {
        self.values[key as usize].as_ref()
    }

    pub(crate) fn has(&self, key: Key) -> bool {
        self.given(key).is_some()
    }

    pub(crate) fn or_zero(&self, key: Key) -> f64 {
        self.number(key).unwrap_or(0.0)
    }

    pub(crate) fn edition_number(&self) -> Option<u32> {
        if let Value::Text(text) = self.given(Key::Edition)? { edition_number(text) } else { None }
    }

    /// For the first species.
    pub(crate) fn number(&self, key: Key) -> Option<f64> {
        self.number_of(key, 0)
    }

    /// A list for fewer species than there are is repeated.
    pub(crate) fn number_of(&self, key: Key, species: usize) -> Option<f64> {
        let drawn = || self.template.as_ref()?.number(key, species);
        let default = || drawn().or_else(|| self.description().number(key));
        let is_confined = || self.choice(Key::Start).is_some_and(|start: Start| start != Start::Scatter);
        match (self.given(key), key) {
            (Some(&Value::Number(given)), _) => Some(given),
            (Some(Value::Numbers(given)), _) => Some(given[species % given.len()]),
            (_, Key::Species) => default().map(|count| count.max(self.species_listed().unwrap_or(1) as f64)),
            // A start lasts only if agents keep coming back to it, and none are carried off.
            (_, Key::Renewal) if is_confined() => default().map(|renewal| renewal.max(CONFINED_RENEWAL)),
            (_, Key::Wander) if is_confined() => Some(0.0),
            _ => default(),
        }
    }

    pub(crate) fn size(&self, key: Key) -> Option<[u32; 2]> {
        match self.given(key)? {
            Value::Size(size) => Some(*size),
            Value::Frame(size) => Some(size.map(nearest)),
            _ => None,
        }
    }

    pub(crate) fn choice<Choice: Named>(&self, key: Key) -> Option<Choice> {
        if let Value::Word(word) = self.given(key)? { Choice::named(word) } else { None }
    }

    pub(crate) fn scene_in_force(&self) -> Scene {
        self.choice(Key::Scene).unwrap_or(Scene::DEFAULT)
    }

    pub(crate) fn finish_in_force(&self) -> Finish {
        let drawn = self.template.as_ref().map(|template| template.finish);
        self.choice(Key::Finish).or(drawn).unwrap_or(self.description().finishes[0])
    }

    /// The step at which the scene is formed, or with `still` fully grown. The `warm` option overrides both.
    pub fn opening_step(&self) -> u32 {
        let is_still =
            self.given(Key::Still).is_some_and(|still| *still != Value::Word("false")) && !self.has(Key::Warm);
        // An organism is finished at the end of its lifespan.
        let grown = (self.description().still_step)(self).unwrap_or(self.or_zero(Key::Lifespan) as u32);
        let second = self.second_look().ok().flatten().map_or(0, |look| look.opening_step());
        (self.or_zero(Key::Warm) as u32).max(if is_still { grown } else { 0 }).max(second)
    }

    /// Those that are kept clear.
    pub(crate) fn boxes(&self) -> Vec<Rect> {
        self.boxes_of(Key::Avoid)
    }

    pub(crate) fn boxes_of(&self, key: Key) -> Vec<Rect> {
        let Some(Value::Boxes(boxes)) = self.given(key) else { return Vec::new() };
        boxes.iter().map(|numbers| Rect(numbers.map(|number| number as f32))).collect()
    }

    pub(crate) fn seed_in_force(&self) -> u32 {
        self.or_zero(Key::Seed) as u32
    }

    pub(crate) fn mask(&self, key: Key) -> Option<Mask> {
        if let Value::Mask(mask) = self.given(key)? { Some(mask.clone()) } else { None }
    }

    pub(crate) fn species_in_force(&self) -> usize {
        self.number(Key::Species).map_or(1, |species| species as usize)
    }

    /// The most species that any given option has a number for.
    fn species_listed(&self) -> Option<usize> {
        let listed = self.values.iter().flatten().filter_map(|value| match value {
            Value::Numbers(numbers) => Some(numbers.len()),
            Value::Matrix(numbers) => Some(numbers.len().isqrt()),
            _ => None,
        });
        listed.max()
    }

    pub(crate) fn trait_in_force(&self, key: Key) -> Option<&'static str> {
        match key {
            Key::Scene => Some(self.scene_in_force().name()),
            Key::Finish => Some(self.finish_in_force().name()),
            Key::Palette => self.palette_in_force().map(Palette::name),
            _ => (self.description().word)(self, key),
        }
    }
}
