//! What a recipe may hand out: nothing of its maker's that its picture does not show.

use super::fingerprint::{Fingerprint, Likeness};
use super::history::Recipe;
use crate::command::Command;
use crate::options::{Key, Options, Setting, Value, edition_number};
use crate::{error::Error, field::Photo, sketch::Brush};
use alloc::string::{String, ToString};

/// The options that hold a user's words, pictures or places, and can change while a colony grows.
const SOURCES: [Key; 5] = [Key::Image, Key::Photo, Key::Walls, Key::Foods, Key::Maze];

fn is_source(setting: &Setting) -> bool {
    SOURCES.contains(&setting.key) && setting.value.is_some()
}

pub(super) fn stand_in() -> Photo {
    Photo::from_levels([1, 1], &[0; 4]).expect("it has one pixel")
}

impl Recipe {
    /// This recipe as it may be handed to anyone. A photograph leaves only its digest, and an edition's name its
    /// number. If words, a logo, a photograph, walls or foods have been replaced or a stroke erased, it has the options as they stand
    /// and no history, and so is not [exact](Recipe::is_exact).
    #[must_use]
    pub fn without_sources(&self) -> Self {
        let settings = || self.past().iter().flat_map(|event| event.command.settings());
        let mut last = self.last_options();
        // A second look may not show at all, so its sources never go out.
        if let Some(Value::Look(settings)) = last.given(Key::Toward) {
            let rest = settings.iter().filter(|setting| !is_source(setting)).cloned().collect();
            last.replace(Key::Toward, Some(Value::Look(rest)));
        }
        let is_gone = |key: Key, value: Option<&Value>| match value {
            Some(Value::Look(settings)) => settings.iter().any(is_source),
            _ => SOURCES.contains(&key) && value.is_some() && value != last.given(key),
        };
        let has_replaced = self.opening.entries().any(|(key, value)| is_gone(key, Some(value)))
            || settings().any(|setting| is_gone(setting.key, setting.value.as_ref()))
            || self
                .past()
                .iter()
                .any(|event| matches!(&event.command, Command::Stroke(stroke) if stroke.brush == Brush::Erase));
        let mut recipe = match has_replaced {
            true => Self::approximate(last.clone(), self.step().into()),
            false => Self { events: self.past().into(), ..self.clone() },
        };
        if let Some(Value::Photo(photo)) = last.given(Key::Photo) {
            recipe.withheld = self.withheld.or_else(|| Some(Fingerprint::of(photo)));
            recipe.replace_photos(&stand_in());
        }
        recipe.replace_each(Key::Edition, &|name| {
            Value::Text(edition_number(&name.to_string()).map_or(String::new(), |number| number.to_string()))
        });
        recipe
    }

    /// The options as they stand at its picture's step.
    pub(crate) fn last_options(&self) -> Options {
        self.options_at(self.step().into())
    }

    fn replace_photos(&mut self, photo: &Photo) {
        self.replace_each(Key::Photo, &|_| Value::Photo(photo.clone()));
    }

    /// Changes every value that an option ever has.
    fn replace_each(&mut self, key: Key, change: &dyn Fn(&Value) -> Value) {
        let replaced = |value: Option<&Value>| value.map(change);
        self.opening.replace(key, replaced(self.opening.given(key)));
        for event in &mut self.events {
            if let Command::Set(settings) = &mut event.command {
                for setting in settings.iter_mut().filter(|setting| setting.key == key) {
                    setting.value = replaced(setting.value.as_ref());
                }
            }
        }
    }

    /// Whether it gives the very picture that it was saved with, and not only that picture's design.
    pub fn is_exact(&self) -> bool {
        !self.is_approximate
    }

    /// For a picture that is made from this recipe, and so is exactly what it gives.
    pub fn make_exact(&mut self) -> &mut Self {
        self.is_approximate = false;
        self
    }

    /// Whether it holds only the digest of its photograph.
    pub fn needs_photo(&self) -> bool {
        self.withheld.is_some()
    }

    /// How this compares with the photograph that it needs.
    pub fn likeness(&self, photo: &Photo) -> Likeness {
        self.withheld.and_then(|wanted| wanted.compare(photo)).map_or(Likeness::Other, |found| found.0)
    }

    /// Gives it back its photograph. With one that is only [alike](Likeness::Alike), it is not exact.
    ///
    /// # Errors
    /// If this is another photograph, or it needs none.
    pub fn supply(&mut self, photo: &Photo) -> Result<&mut Self, Error> {
        let wanted = self.withheld.ok_or_else(|| Error::new("photo", "this recipe lacks no photograph"))?;
        let (likeness, part) = wanted.compare(photo).ok_or_else(|| wanted.missing())?;
        self.replace_photos(&part);
        (self.withheld, self.is_approximate) = (None, self.is_approximate || likeness != Likeness::Same);
        Ok(self)
    }
}
