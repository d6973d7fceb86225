//! A set of options: what was given, and what is in force where nothing was.

use super::defaults::{Defaults, defaults};
use super::names::{Palette, Preset, Scene, Theme};
use super::presets::look;
use super::spellings::trim;
use super::table::{Key, OptionSpec};
use super::value::Value;
use crate::error::Error;
use crate::names::Named;
use crate::paint::{Colours, Finish};
use alloc::{format, string::String, vec, vec::Vec};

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
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}

impl Options {
    /// The default plate, in a 909 × 510 frame.
    pub fn new() -> Self {
        Self { entries: vec![None; Key::ALL.len()] }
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

    /// The value in force: the one that was set, or else the preset's, or else the scene's default.
    pub fn get(&self, name: &str) -> Option<Value> {
        match OptionSpec::named(name).ok()?.key {
            Key::Scene => Some(Value::Word(self.scene_in_force().name())),
            Key::Finish => Some(Value::Word(self.finish_in_force().name())),
            Key::Palette => self.palette_in_force().map(|palette| Value::Word(palette.name())),
            Key::Paper => Some(Value::Colour(self.colours().paper)),
            Key::Ink => Some(Value::Colour(self.colours().ink)),
            Key::Accent => Some(Value::Colour(self.colours().accent)),
            key => self.number(key).map(Value::Number).or_else(|| self.given(key).cloned()),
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

    pub(crate) fn number(&self, key: Key) -> Option<f64> {
        let Some(&Value::Number(given)) = self.given(key) else {
            let preset = self.choice::<Preset>(Key::Preset).and_then(|preset| look(preset).number(key));
            return preset.or_else(|| self.defaults().number(key));
        };
        Some(given)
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
        self.choice(Key::Finish).unwrap_or(Finish::Soft)
    }

    pub(super) fn defaults(&self) -> &'static Defaults {
        defaults(self.scene_in_force())
    }

    fn palette_in_force(&self) -> Option<Palette> {
        self.choice(Key::Palette).or_else(|| self.choice(Key::Preset).map(|preset| look(preset).palette))
    }

    pub(super) fn colours(&self) -> Colours {
        let [light, dark] = self.palette_in_force().map_or(self.defaults().colours, Palette::colours);
        let themed = if self.choice(Key::Theme) == Some(Theme::Dark) { dark } else { light };
        let colour = |key, default| if let Some(&Value::Colour(given)) = self.given(key) { given } else { default };
        Colours {
            paper: colour(Key::Paper, themed.paper),
            ink: colour(Key::Ink, themed.ink),
            accent: colour(Key::Accent, themed.accent),
        }
    }

    /// Puts the refused option's text into a message from a lower layer, unless that text is a whole picture.
    pub(crate) fn explain(&self, error: Error) -> Error {
        match self.entries().find(|(key, _)| key.name() == error.option()) {
            None | Some((Key::Image | Key::Walls | Key::Maze, _)) => error,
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
        return Ok(());
    }
    let takers: Vec<_> =
        Scene::ALL.iter().filter(|&&scene| defaults(scene).takes(key)).map(|scene| scene.name()).collect();
    let reason = format!("does not apply to the {scene} scene, only to {}", takers.join(", "));
    Err(Error::new(key.name(), reason).quoting(&entry.text))
}
