//! The options of a plate, checked as they are set.

mod foods;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod generated;
pub(crate) mod parse;
mod presets;
mod table;
mod values;

pub(crate) use table::{COUNT, Effect, Key, Kind, TABLE, Unit};
pub(crate) use values::{STAGE, Values};

use crate::error::{Error, Refusal};
use crate::maze::Maze;
use crate::scene::{SCENES, SceneSpec};
use alloc::{format, string::String, vec, vec::Vec};

/// A valid set of options. Names and values are those of the element's attributes; see `docs/reference.md`.
///
/// ```
/// let mut options = slime_plate::Options::new();
/// options.set("sensor-angle", "40")?.set("theme", "dark")?;
///
/// let error = options.set("decay", "1.5").unwrap_err();
/// assert_eq!(error.to_string(), r#"decay="1.5": must be a number from 0 to 1"#);
/// # Ok::<(), slime_plate::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Options {
    pub(crate) values: Values,
    texts: Vec<Option<String>>,
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}

impl Options {
    /// The default plate, in a 909 × 510 frame.
    pub fn new() -> Self {
        Self { values: Values::NONE, texts: vec![None; COUNT] }
    }

    /// Sets an option from its text.
    ///
    /// # Errors
    /// If the name is unknown, the value is not allowed, or the option does not apply to the scene.
    /// The options then stay as they were. Set `scene` before the options that belong to it.
    pub fn set(&mut self, name: &str, value: &str) -> Result<&mut Self, Error> {
        let (key, text) = (Key::named(name, value)?, parse::trim(value));
        if key == Key::Text {
            return Err(Error::new(name, Some(text), "only the element has fonts; give the words as an image"));
        }
        let number = parse::parse(key.spec().kind, text).ok_or_else(|| not_allowed(key, text))?;
        if key == Key::Scene {
            self.entries().try_for_each(|(key, text)| check_applies(key, text, SCENES[number as usize]))?;
        }
        check_applies(key, text, self.values.scene())?;
        match key.spec().kind {
            Kind::Maze => {
                // Untrimmed, so that messages count lines as the writer does.
                let data =
                    value.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
                Maze::read(data.as_bytes()).map_err(|refusal| refusal.quoting(None))?;
                self.values.data = data.into();
            }
            Kind::Mask => self.values.data = text.into(),
            Kind::Foods => self.values.foods = foods::read(text).unwrap_or_default(),
            _ => {}
        }
        self.values.numbers[key as usize] = number;
        self.texts[key as usize] = Some(text.into());
        Ok(self)
    }

    /// What has been set, in the table's order.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (Key, &str)> {
        TABLE.iter().zip(&self.texts).filter_map(|(spec, text)| Some((spec.key, text.as_deref()?)))
    }

    pub(crate) fn explain(&self, refusal: Refusal) -> Error {
        refusal.quoting(
            self.entries()
                .find(|(key, _)| key.spec().name == refusal.option && !matches!(key.spec().kind, Kind::Mask))
                .map(|entry| entry.1),
        )
    }
}

impl Key {
    /// `sensor-angle`, `sensorAngle` and `SENSOR_ANGLE` are one name. `value` is for the message.
    pub(crate) fn named(name: &str, value: &str) -> Result<Self, Error> {
        let letters = |name: &str| parse::trim(name).replace(['-', '_', ' '], "").to_ascii_lowercase();
        TABLE.iter().find(|spec| letters(spec.name) == letters(name)).map(|spec| spec.key).ok_or_else(|| {
            let names = list(TABLE.iter().map(|spec| spec.name));
            Error::new(name, Some(value), &format!("no such option; the options are {names}"))
        })
    }

    /// The end of the sentence "must be …".
    pub(crate) fn allowed(self) -> String {
        match self.spec().kind {
            Kind::Number { min, max, unit: Unit::Whole } => format!("a whole number from {min} to {max}"),
            Kind::Number { min, max, unit: Unit::Degrees } => format!("from {min} to {max} degrees"),
            Kind::Number { min, max, unit: Unit::Limit } => format!("a number from {min} to {max}, or none"),
            Kind::Number { min, max, .. } => format!("a number from {min} to {max}"),
            Kind::Choice(words) => format!("one of {}", words().join(", ")),
            Kind::Set(words) => format!("any of {}, or none", words.join(", ")),
            Kind::Switch(words) => format!("one of {}", [&["true", "false"], words].concat().join(", ")),
            Kind::Grid => "columns x rows, each from 8 to 8000, with at most 4096x4096 cells in all".into(),
            Kind::Frame => "width x height, each from 1 to 100000".into(),
            Kind::Rooms => "columns x rows, each from 2 to 64".into(),
            Kind::Maze => "maze text of at most 100000 characters".into(),
            Kind::Foods => "2 to 200 pairs such as 0.2,0.5 0.8,0.4, each number from 0 to 1".into(),
            Kind::Mask => "an image".into(),
            Kind::Colour => "a colour such as #1f4fd8".into(),
            Kind::Text => "at most 1000 characters".into(),
        }
    }
}

fn list<'a>(names: impl Iterator<Item = &'a str>) -> String {
    names.collect::<Vec<_>>().join(", ")
}

fn not_allowed(key: Key, text: &str) -> Error {
    let hint = match key.spec().kind {
        Kind::Number { unit, .. } if unit != Unit::Whole && parse::has_doubtful_comma(text) => {
            "; its comma could mark decimals or thousands".into()
        }
        Kind::Foods => foods::read(text).err().map(|fault| format!("; {fault}")).unwrap_or_default(),
        _ => String::new(),
    };
    Error::new(key.spec().name, Some(text), &format!("must be {}{hint}", key.allowed()))
}

fn check_applies(key: Key, text: &str, scene: &SceneSpec) -> Result<(), Error> {
    if scene.takes(key) {
        return Ok(());
    }
    let takers = list(SCENES.iter().filter(|scene| scene.takes(key)).map(|scene| scene.name));
    Err(Error::new(
        key.spec().name,
        Some(text),
        &format!("does not apply to the {} scene, only to {takers}", scene.name),
    ))
}
