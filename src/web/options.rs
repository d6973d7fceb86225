//! Options from a page or a program.

use super::imports::thrown;
use crate::options::{self, Key, OptionSpec, Setting, Value};
use crate::{error::Error, field::Mask, field::Photo};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Options(pub(super) options::Options);

impl Options {
    pub(super) fn apply(&mut self, setting: Result<Setting, Error>) -> Result<(), JsValue> {
        setting.and_then(|setting| self.0.apply(&setting).map(drop)).map_err(thrown)
    }
}

pub(super) fn photo(width: u32, height: u32, levels: &[u8]) -> Result<Photo, Error> {
    Photo::from_levels([width, height], levels).ok_or_else(|| Error::new("photo", "must be an image"))
}

pub(super) fn boxes(options: &options::Options) -> Vec<f64> {
    if let Some(Value::Boxes(boxes)) = options.given(Key::Avoid) { boxes.as_flattened().into() } else { Vec::new() }
}

fn image(name: &str, width: u32, height: u32, levels: &[u8]) -> Result<Setting, Error> {
    let mask = || Mask::from_levels([width, height], levels.into()).ok_or_else(|| Error::new(name, "must be an image"));
    Setting::new(name, if name == "photo" { Value::Photo(photo(width, height, levels)?) } else { Value::Mask(mask()?) })
}

#[wasm_bindgen]
impl Options {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// From a value as someone typed it. The scene comes first.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), JsValue> {
        self.apply(Setting::parse(name, text))
    }

    /// From the levels of a mask or a photo.
    #[wasm_bindgen(js_name = setImage)]
    pub fn set_image(&mut self, name: &str, width: u32, height: u32, levels: &[u8]) -> Result<(), JsValue> {
        self.apply(image(name, width, height, levels))
    }

    /// Adds a mask or a photo to the look that `toward` already names.
    #[wasm_bindgen(js_name = addToward)]
    pub fn add_toward(&mut self, name: &str, width: u32, height: u32, levels: &[u8]) -> Result<(), JsValue> {
        let mut look = if let Some(Value::Look(look)) = self.0.given(Key::Toward) { look.clone() } else { Vec::new() };
        look.push(image(name, width, height, levels).map_err(thrown)?);
        self.0.replace(Key::Toward, Some(Value::Look(look)));
        Ok(())
    }

    /// The options of that look, if it can be had.
    #[wasm_bindgen(js_name = secondLook)]
    pub fn second_look(&self) -> Option<Self> {
        self.0.second_look().ok()?.map(Self)
    }

    /// What was given, in its plainest form: foods are only their coordinates, and a maze has no title.
    pub fn given(&self, name: &str) -> Option<String> {
        let key = OptionSpec::named(name).ok()?.key;
        Some(self.0.given(key)?.plain_text(key))
    }

    /// What was given, or else the edition's, the preset's or the scene's.
    #[wasm_bindgen(js_name = inForce)]
    pub fn in_force(&self, name: &str) -> Option<String> {
        self.0.get(name).as_ref().map(ToString::to_string)
    }

    /// As `0xRRGGBBAA`, if no colour has any alpha.
    #[wasm_bindgen(js_name = opaquePaper)]
    pub fn opaque_paper(&self) -> Option<u32> {
        Some(self.0.colours()).filter(|colours| colours.is_opaque()).map(|colours| colours.paper.0)
    }

    #[wasm_bindgen(js_name = photoLevels)]
    pub fn photo_levels(&self) -> Vec<u8> {
        if let Some(Value::Photo(photo)) = self.0.given(Key::Photo) { photo.levels().into() } else { Vec::new() }
    }

    pub fn remark(&self) -> Option<String> {
        self.0.remark().map(|remark| remark.to_string())
    }

    #[wasm_bindgen(js_name = openingStep)]
    pub fn opening_step(&self) -> u32 {
        self.0.opening_step()
    }

    /// The x, y, width and height of the part that a lens shows before there is a colony to follow.
    pub fn view(&self) -> Vec<f64> {
        crate::plate::opening_lens(&self.0).window().into()
    }

    /// The x, y, width and height of each box that is kept clear.
    pub fn boxes(&self) -> Vec<f64> {
        boxes(&self.0)
    }

    /// What a plate with these options counts toward a page's limit on memory.
    #[wasm_bindgen(js_name = bytesNeeded)]
    pub fn bytes_needed(&self) -> Result<f64, JsValue> {
        Ok(self.0.working_bytes(self.0.plan().map_err(thrown)?) as f64)
    }
}
