//! Recipes for the studio to read and to extend.

use super::{imports::thrown, options::Options, options::photo};
use crate::command::{Command, Event};
use crate::error::Error;
use crate::options::{self, Effect, Key, Setting, Value};
use crate::recipe::{self, Likeness, OnShow};
use alloc::{string::String, string::ToString, vec::Vec};
use wasm_bindgen::prelude::*;

fn texts(options: &options::Options) -> Vec<String> {
    let held = options.entries().filter(|(key, _)| key.effect() != Effect::Element);
    held.flat_map(|(key, value)| [key.name().into(), value.plain_text(key)]).collect()
}

#[wasm_bindgen]
impl Options {
    /// The name and the value of each of these that may be handed out, in turn.
    pub fn shown(&self) -> Vec<String> {
        texts(&OnShow::once_grown(&self.0.clone().into()).public_options(&self.0))
    }
}

#[wasm_bindgen]
pub struct Recipe(recipe::Recipe);

#[wasm_bindgen]
impl Recipe {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsValue> {
        text.parse().map(Self).map_err(thrown)
    }

    /// The name and the value of each option as it stands at the end, in turn. A photograph that it lacks is left out.
    pub fn options(&self) -> Vec<String> {
        let mut options = self.0.last_options();
        if self.0.needs_photo() {
            options.replace(Key::Photo, None);
        }
        texts(&options)
    }

    #[wasm_bindgen(getter)]
    pub fn step(&self) -> u32 {
        self.0.step()
    }

    #[wasm_bindgen(getter, js_name = isExact)]
    pub fn is_exact(&self) -> bool {
        self.0.is_exact()
    }

    /// Whether its options changed as it grew. A resize does nothing to a fixed grid.
    #[wasm_bindgen(getter, js_name = hasChanges)]
    pub fn has_changes(&self) -> bool {
        let mut settings = self.0.past().iter().flat_map(|event| event.command.settings());
        settings.any(|setting| setting.key != Key::Frame || !self.0.options().has(Key::Grid))
    }

    /// The width and height of the photograph that it needs, if any.
    #[wasm_bindgen(js_name = photoSize)]
    pub fn photo_size(&self) -> Option<Vec<u32>> {
        self.0.withheld.map(|wanted| wanted.size.into())
    }

    #[wasm_bindgen(js_name = grewFrom)]
    pub fn grew_from(&self, width: u32, height: u32, levels: &[u8]) -> bool {
        photo(width, height, levels).is_ok_and(|photo| self.0.likeness(&photo) != Likeness::Other)
    }

    /// Its text, with its picture at another step.
    pub fn at(&mut self, step: u32) -> String {
        self.0.set_step(Some(step)).to_string()
    }

    /// Its text, with a transition to the other's look that sets out at this step and takes so many seconds.
    #[wasm_bindgen(js_name = passingTo)]
    pub fn passing_to(&mut self, other: &Self, step: u32, seconds: f64) -> Result<String, JsValue> {
        let mut settings = self.0.last_options().changes_to(&other.0.last_options());
        settings.retain(|setting| ![Key::Frame, Key::Warm, Key::Transition].contains(&setting.key));
        if settings.is_empty() {
            return Err(thrown(Error::new("clip", "it would end on the look that it starts with; choose another")));
        }
        settings.push(Setting { key: Key::Transition, value: Some(Value::Number(seconds)) });
        self.0.events.push(Event { step: step.into(), command: Command::Set(settings) });
        Ok(self.at(step))
    }
}
