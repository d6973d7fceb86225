//! Changing a set of options: what suits its scene, and what a change does to a colony.

use super::description::Ability;
use super::given::Options;
use super::names::Scene;
use super::table::{Effect, Key, Kind};
use super::value::{Setting, Value};
use crate::{error::Error, names::Named};
use alloc::{format, string::String, string::ToString, vec::Vec};

impl Options {
    /// Sets an option, or takes it away.
    ///
    /// # Errors
    /// If it does not apply to the scene, or it is `scene` and other options need the one that there is.
    /// The options then stay as they were.
    pub fn apply(&mut self, Setting { key, value }: &Setting) -> Result<&mut Self, Error> {
        match (key, value) {
            (Key::Scene, Some(Value::Word(word))) => self.check_suits(Scene::named(word).unwrap_or(Scene::DEFAULT))?,
            (Key::Scene, _) => self.check_suits(Scene::DEFAULT)?,
            (_, Some(value)) => check_applies(*key, value, self.scene_in_force())?,
            (_, None) => {}
        }
        self.replace(*key, value.clone());
        Ok(self)
    }

    /// These options after settings that are made together, and so may include the scene.
    pub(crate) fn with(&self, settings: &[Setting]) -> Result<Self, Error> {
        let mut options = self.clone();
        settings.iter().for_each(|setting| options.replace(setting.key, setting.value.clone()));
        options.check_suits(options.scene_in_force())?;
        Ok(options)
    }

    fn check_suits(&self, scene: Scene) -> Result<(), Error> {
        self.entries().try_for_each(|(key, value)| check_applies(key, value, scene))
    }

    pub(crate) fn check_takes_plants(&self) -> Result<(), Error> {
        let refusal = || Error::new("plant", format!("no agents walk in the {} scene", self.scene_in_force()));
        self.can(Ability::Feeds).then_some(()).ok_or_else(refusal)
    }

    /// What would turn these options into the others.
    pub(crate) fn changes_to(&self, other: &Self) -> Vec<Setting> {
        let differing = Key::ALL.iter().filter(|&&key| self.given(key) != other.given(key));
        differing.map(|&key| Setting { key, value: other.given(key).cloned() }).collect()
    }

    /// Whether going from these options to `other` starts the colony again.
    pub(crate) fn restarts(&self, other: &Self) -> bool {
        let differs = |key: Key| match key {
            Key::Scene => self.scene_in_force() != other.scene_in_force(),
            Key::Edition => self.edition_number() != other.edition_number(),
            // A look's own opening step must not stop the colony from morphing into it.
            Key::Warm if !self.has(key) && !other.has(key) => false,
            _ if self.number(key).is_some() => self.number(key) != other.number(key),
            _ => self.given(key) != other.given(key),
        };
        self.inverts_photo(other) || Key::ALL.iter().any(|&key| key.effect() == Effect::Restart && differs(key))
    }

    /// A photograph grows by its lights on dark paper, and by its shadows on light.
    pub(super) fn inverts_photo(&self, other: &Self) -> bool {
        self.has(Key::Photo) && other.has(Key::Photo) && self.is_on_dark() != other.is_on_dark()
    }

    /// Puts the refused option's value into a message from a lower layer.
    pub(crate) fn explain(&self, error: Error) -> Error {
        match self.entries().find(|(key, _)| key.name() == error.option()) {
            Some((key, value)) => quoting(error, key, value),
            None => error,
        }
    }
}

/// A message repeats no picture and no file.
pub(super) fn quoting(error: Error, key: Key, value: &Value) -> Error {
    match key.spec().kind {
        Kind::Mask | Kind::Photo | Kind::Maze | Kind::Look => error,
        Kind::Foods if !matches!(value, Value::Points(_)) => error,
        _ => error.quoting(&value.to_string()),
    }
}

fn takers(key: Key) -> String {
    let scenes = Scene::ALL.iter().filter(|scene| scene.description().takes(key));
    scenes.map(|scene| scene.name()).collect::<Vec<_>>().join(", ")
}

pub(super) fn check_applies(key: Key, value: &Value, scene: Scene) -> Result<(), Error> {
    let refusal = |reason| Err(quoting(Error::new(key.name(), reason), key, value));
    let description = scene.description();
    if let (Kind::Choice(words), Value::Word(word)) = (key.spec().kind, value)
        && description.takes(key)
        && !description.suits(key, word)
    {
        let suited: Vec<_> = match key {
            Key::Finish => description.finishes.iter().map(|finish| finish.name()).collect(),
            _ => words.iter().copied().filter(|word| description.suits(key, word)).collect(),
        };
        let has_it = |other: &&Scene| other.description().takes(key) && other.description().suits(key, word);
        return refusal(match Scene::ALL.iter().filter(has_it).collect::<Vec<_>>()[..] {
            [other] if suited.len() > 5 || key == Key::Finish => {
                format!("is for the {other} scene; give scene={other}")
            }
            _ => format!("does not suit the {scene} scene, which has {}", suited.join(", ")),
        });
    }
    if key == Key::Focus && matches!(value, Value::Word(_)) && !scene.abilities().contains(&Ability::HasFront) {
        return refusal(format!("the {scene} scene has no front; give a point such as 0.3,0.6"));
    }
    if !scene.description().takes(key) {
        return refusal(format!("does not apply to the {scene} scene, only to {}", takers(key)));
    }
    if matches!(value, Value::Numbers(_)) && !scene.description().takes(Key::Species) {
        return refusal(format!("must be one number, as only the {} scene has species", takers(Key::Species)));
    }
    Ok(())
}
