//! Options from the element, whose own parser has already checked each range and that each applies to the scene.

use super::imports::thrown;
use crate::options::{self, Entry, Key, Palette, PhotoColours, Preset, Scene, Theme, Value, trim};
use crate::scene::{Blend, Place, Start};
use crate::{error::Error, field::Mask, field::Photo, maze::Maze, paint::Colour, paint::Finish};
use alloc::string::String;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Options(pub(super) options::Options);

fn key(name: &str) -> Key {
    *Key::ALL.iter().find(|key| key.name() == name).expect("an option's name")
}

/// The lasting copy of a choice's or a switch's word.
fn known_word(word: &str) -> Option<&'static str> {
    let lists = [
        &["true", "false", "hover"],
        Scene::NAMES,
        Preset::NAMES,
        Palette::NAMES,
        Theme::NAMES,
        Finish::NAMES,
        Start::NAMES,
        Blend::NAMES,
        PhotoColours::NAMES,
    ];
    lists.into_iter().flatten().copied().find(|known| *known == word)
}

fn mask(text: &str) -> Option<Mask> {
    let (size, digits) = trim(text).split_once(':')?;
    let (width, height) = size.split_once(['x', 'X'])?;
    Mask::from_digits([width.parse().ok()?, height.parse().ok()?], digits)
}

/// In each setter, `text` is the value as it was typed.
#[wasm_bindgen]
impl Options {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    fn set(&mut self, name: &str, text: &str, value: Value) {
        self.0.replace(key(name), Some(Entry { value, text: trim(text).into() }));
    }

    #[wasm_bindgen(js_name = setNumber)]
    pub fn set_number(&mut self, name: &str, text: &str, number: f64) {
        self.set(name, text, Value::Number(number));
    }

    #[wasm_bindgen(js_name = setNumbers)]
    pub fn set_numbers(&mut self, name: &str, text: &str, numbers: &[f64], is_matrix: bool) {
        self.set(name, text, if is_matrix { Value::Matrix(numbers.into()) } else { Value::Numbers(numbers.into()) });
    }

    #[wasm_bindgen(js_name = setText)]
    pub fn set_text(&mut self, name: &str, text: &str) {
        self.set(name, text, Value::Text(text.into()));
    }

    #[wasm_bindgen(js_name = setPhoto)]
    pub fn set_photo(&mut self, text: &str) -> Result<(), JsValue> {
        let photo =
            Photo::from_text(text).ok_or_else(|| thrown(Error::new("photo", "must be an image").quoting(text)))?;
        self.set("photo", text, Value::Photo(photo));
        Ok(())
    }

    #[wasm_bindgen(js_name = setSize)]
    pub fn set_size(&mut self, name: &str, text: &str, width: u32, height: u32) {
        self.set(name, text, Value::Size([width, height]));
    }

    #[wasm_bindgen(js_name = setWord)]
    pub fn set_word(&mut self, name: &str, text: &str, word: &str) {
        self.set(name, text, Value::Word(known_word(word).expect("an option's word")));
    }

    #[wasm_bindgen(js_name = setColour)]
    pub fn set_colour(&mut self, name: &str, text: &str, rgba: u32) {
        self.set(name, text, Value::Colour(Colour(rgba)));
    }

    #[wasm_bindgen(js_name = setFoods)]
    pub fn set_foods(&mut self, text: &str, xy: &[f64]) {
        self.set("foods", text, Value::Points(xy.as_chunks().0.into()));
    }

    /// Each is a latitude and a longitude. The element has no use for their names.
    #[wasm_bindgen(js_name = setPlaces)]
    pub fn set_places(&mut self, text: &str, degrees: &[f64]) {
        let place = |&[latitude, longitude]: &[f64; 2]| Place { name: String::new(), latitude, longitude };
        self.set("foods", text, Value::Places(degrees.as_chunks().0.iter().map(place).collect()));
    }

    #[wasm_bindgen(js_name = setBoxes)]
    pub fn set_boxes(&mut self, text: &str, numbers: &[f64]) {
        self.set("avoid", text, Value::Boxes(numbers.as_chunks().0.into()));
    }

    #[wasm_bindgen(js_name = setMask)]
    pub fn set_mask(&mut self, name: &str, text: &str) -> Result<(), JsValue> {
        let mask = mask(text).ok_or_else(|| thrown(Error::new(name, "must be an image").quoting(trim(text))))?;
        self.set(name, text, Value::Mask(mask));
        Ok(())
    }

    #[wasm_bindgen(js_name = setMaze)]
    pub fn set_maze(&mut self, text: &str) -> Result<(), JsValue> {
        Maze::read(text).map_err(thrown)?;
        self.set("maze", text, Value::Text(trim(text).into()));
        Ok(())
    }

    /// The number that was given, or else the preset's, or else the scene's default.
    pub fn number(&self, name: &str) -> Option<f64> {
        self.0.number(key(name))
    }

    /// The word in force for a trait.
    pub fn word(&self, name: &str) -> Option<String> {
        self.0.trait_in_force(key(name)).map(String::from)
    }

    /// The most memory that a plate with these options would keep.
    #[wasm_bindgen(js_name = bytesNeeded)]
    pub fn bytes_needed(&self) -> Result<f64, JsValue> {
        Ok(self.0.memory().map_err(thrown)? as f64)
    }
}
