//! A saved picture's recipe, as far as a design or a command line can stand for it.

use super::{imports::thrown, options::photo};
use crate::command::Command;
use crate::options::{Effect, Key};
use crate::recipe::{self, Likeness};
use alloc::{string::String, vec::Vec};
use wasm_bindgen::prelude::*;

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
        let options = self.0.last_options();
        let is_held = |key: Key| key.effect() != Effect::Element && !(key == Key::Photo && self.0.needs_photo());
        let held = options.entries().filter(|(key, _)| is_held(*key));
        held.flat_map(|(key, value)| [key.name().into(), value.plain_text(key)]).collect()
    }

    #[wasm_bindgen(getter)]
    pub fn step(&self) -> u32 {
        self.0.step()
    }

    #[wasm_bindgen(getter, js_name = isExact)]
    pub fn is_exact(&self) -> bool {
        self.0.is_exact()
    }

    /// Whether anything was done to the colony as it grew. A resize does nothing to a fixed grid.
    #[wasm_bindgen(getter, js_name = hasHistory)]
    pub fn has_history(&self) -> bool {
        let is_idle = |command: &Command| matches!(command, Command::Set(settings) if settings.iter().all(|setting| setting.key == Key::Frame));
        !self.0.is_exact()
            || self.0.past().iter().any(|event| !is_idle(&event.command) || !self.0.options().has(Key::Grid))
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
}
