//! A set of options: what was given, and what is in force where nothing was.

use super::defaults::{Defaults, defaults};
use super::look::Look;
use super::names::{Palette, Preset, Scene, Theme};
use super::spellings::trim;
use super::table::{Key, OptionSpec};
use super::value::Value;
use super::{edition, presets};
use crate::error::Error;
use crate::names::Named;
use crate::paint::{Colour, Colours, Finish};
use crate::scene::Start;
use alloc::{boxed::Box, format, string::String, vec, vec::Vec};

const FURTHER_INKS: [Key; 4] = [Key::Ink2, Key::Ink3, Key::Ink4, Key::Ink5];
const CONFINED_RENEWAL: f64 = 0.012;

/// A given option. Its text is kept for messages and recipes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) value: Value,
    pub(crate) text: String,
}

impl Entry {
    pub(crate) fn parse(key: Key, typed: &str) -> Result<Self, Error> {
        Ok(Self { value: key.spec().parse(typed)?, text: trim(typed).into() })
    }
}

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
    entries: Vec<Option<Entry>>,
    /// That of the edition, or else of the preset.
    named_look: Option<Box<Look>>,
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}

impl Options {
    /// The default plate, in a 909 × 510 frame.
    pub fn new() -> Self {
        Self { entries: vec![None; Key::ALL.len()], named_look: None }
    }

    /// Sets an option from its text. `docs/reference.md` lists the names and values.
    ///
    /// # Errors
    /// If the name is unknown, the value is not allowed, or the option does not apply to the scene.
    /// The options then stay as they were. Set `scene` before the options that belong to it.
    pub fn set(&mut self, name: &str, value: &str) -> Result<&mut Self, Error> {
        let key = OptionSpec::named(name).map_err(|error| error.quoting(value))?.key;
        if key == Key::Text {
            return Err(Error::new(name, "only the element has fonts; give the words as an image").quoting(trim(value)));
        }
        let entry = Entry::parse(key, value)?;
        if let (Key::Scene, Value::Word(word)) = (key, &entry.value) {
            let scene = Scene::named(word).unwrap_or(Scene::Plate);
            self.entries().try_for_each(|(key, entry)| check_applies(key, entry, scene))?;
        }
        self.check_applies(key, &entry)?;
        self.replace(key, Some(entry));
        Ok(self)
    }

    /// Takes an option away, so that its default holds again.
    ///
    /// # Errors
    /// If the name is unknown, or it is `scene` and other options need that scene.
    pub fn unset(&mut self, name: &str) -> Result<&mut Self, Error> {
        let key = OptionSpec::named(name)?.key;
        if key == Key::Scene {
            self.set(name, Scene::Plate.name())?;
        }
        self.replace(key, None);
        Ok(self)
    }

    /// The value in force: the one that was set, or else the edition's or the preset's, or else the scene's default.
    pub fn get(&self, name: &str) -> Option<Value> {
        match OptionSpec::named(name).ok()?.key {
            key @ (Key::Scene | Key::Finish | Key::Palette | Key::Start | Key::Blend) => {
                self.trait_in_force(key).map(Value::Word)
            }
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
        OptionSpec::named(name).is_ok_and(|spec| self.defaults().takes(spec.key))
    }

    pub(crate) fn check_applies(&self, key: Key, entry: &Entry) -> Result<(), Error> {
        check_applies(key, entry, self.scene_in_force())
    }

    /// The entry must have been checked.
    pub(crate) fn replace(&mut self, key: Key, entry: Option<Entry>) {
        self.entries[key as usize] = entry;
        if matches!(key, Key::Edition | Key::Preset) {
            let preset = || self.choice::<Preset>(Key::Preset).map(presets::look);
            self.named_look = self.edition_number().map(edition::draw).or_else(preset).map(Box::new);
        }
    }

    pub(crate) fn entry(&self, key: Key) -> Option<&Entry> {
        self.entries[key as usize].as_ref()
    }

    /// What has been given, in the table's order.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (Key, &Entry)> {
        Key::ALL.iter().filter_map(|&key| Some((key, self.entry(key)?)))
    }

    pub(crate) fn given(&self, key: Key) -> Option<&Value> {
        self.entry(key).map(|entry| &entry.value)
    }

    pub(super) fn edition_number(&self) -> Option<u32> {
        if let Value::Text(text) = self.given(Key::Edition)? { edition::number(text) } else { None }
    }

    pub(super) fn look(&self) -> Option<&Look> {
        self.named_look.as_deref().or(self.has(Key::Photo).then_some(&Look::PHOTO))
    }

    /// For the first species.
    pub(crate) fn number(&self, key: Key) -> Option<f64> {
        self.number_of(key, 0)
    }

    /// A list for fewer species than there are is repeated.
    pub(super) fn number_of(&self, key: Key, species: usize) -> Option<f64> {
        let default = || self.look().and_then(|look| look.number(key, species)).or_else(|| self.defaults().number(key));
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

    pub(super) fn size(&self, key: Key) -> Option<[u32; 2]> {
        if let Value::Size(size) = self.given(key)? { Some(*size) } else { None }
    }

    pub(super) fn choice<Choice: Named>(&self, key: Key) -> Option<Choice> {
        if let Value::Word(word) = self.given(key)? { Choice::named(word) } else { None }
    }

    pub(crate) fn scene_in_force(&self) -> Scene {
        self.choice(Key::Scene).unwrap_or(Scene::Plate)
    }

    pub(crate) fn finish_in_force(&self) -> Finish {
        let look = if self.has(Key::Photo) { Some(&Look::PHOTO) } else { self.look() };
        self.choice(Key::Finish).or(look.map(|look| look.finish)).unwrap_or(Finish::Soft)
    }

    pub(super) fn defaults(&self) -> &'static Defaults {
        defaults(self.scene_in_force())
    }

    pub(crate) fn trait_in_force(&self, key: Key) -> Option<&'static str> {
        match key {
            Key::Scene => Some(self.scene_in_force().name()),
            Key::Finish => Some(self.finish_in_force().name()),
            Key::Palette => self.palette_in_force().map(Palette::name),
            Key::Start => self.defaults().takes(key).then(|| self.start_in_force().name()),
            Key::Blend => self.defaults().takes(key).then(|| self.blend_in_force().name()),
            _ => None,
        }
    }

    fn palette_in_force(&self) -> Option<Palette> {
        // Cobalt is the plate's own colours, with inks for further species.
        let for_species = || (self.species_in_force() > 1).then_some(Palette::Cobalt);
        self.choice(Key::Palette).or_else(|| Some(self.look()?.palette)).or_else(for_species)
    }

    pub(super) fn colours(&self) -> Colours {
        let [light, dark] = self.palette_in_force().map_or(self.defaults().colours, Palette::colours);
        let themed = if self.choice(Key::Theme) == Some(Theme::Dark) { dark } else { light };
        let colour = |key, default| if let Some(&Value::Colour(given)) = self.given(key) { given } else { default };
        Colours {
            paper: colour(Key::Paper, themed.paper),
            ink: colour(Key::Ink, themed.ink),
            accent: colour(Key::Accent, themed.accent),
            further_inks: core::array::from_fn(|at| {
                // An ink that no species has must not change the picture.
                if at + 1 < self.species_in_force() {
                    colour(FURTHER_INKS[at], themed.further_inks[at])
                } else {
                    Colour::opaque(0)
                }
            }),
        }
    }

    pub(crate) fn is_on_dark(&self) -> bool {
        self.colours().paper.is_dark()
    }

    /// Puts the refused option's text into a message from a lower layer, unless that text is a whole picture.
    pub(crate) fn explain(&self, error: Error) -> Error {
        match self.entries().find(|(key, _)| key.name() == error.option()) {
            None | Some((Key::Image | Key::Photo | Key::Walls | Key::Maze, _)) => error,
            Some((_, entry)) => error.quoting(&entry.text),
        }
    }
}

fn check_applies(key: Key, entry: &Entry, scene: Scene) -> Result<(), Error> {
    if let (Key::Finish, Value::Word(word)) = (key, &entry.value) {
        let finishes: Vec<_> = defaults(scene).finishes.iter().map(|finish| finish.name()).collect();
        if !finishes.contains(word) {
            let reason = format!("does not suit the {scene} scene, which has {}", finishes.join(", "));
            return Err(Error::new(key.name(), reason).quoting(&entry.text));
        }
    }
    if defaults(scene).takes(key) {
        if matches!(entry.value, Value::Numbers(_)) && scene != Scene::Plate {
            return Err(
                Error::new(key.name(), "must be one number, as only the plate scene has species").quoting(&entry.text)
            );
        }
        return Ok(());
    }
    let takers: Vec<_> =
        Scene::ALL.iter().filter(|&&scene| defaults(scene).takes(key)).map(|scene| scene.name()).collect();
    let reason = format!("does not apply to the {scene} scene, only to {}", takers.join(", "));
    Err(Error::new(key.name(), reason).quoting(&entry.text))
}
