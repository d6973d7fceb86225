//! What `slime-plate/core` and the studio's workshop have beyond the element's shim.

use super::{imports::thrown, options::Options, plate::Plate};
use crate::options::{Kind, OptionSpec, Setting, Value};
use crate::{paint::Colour, paint::Sheet, plate, plate::looping, recipe::Recipe, size::Size};
use alloc::{string::String, vec::Vec};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Options {
    /// As `set`, where there is no page to resolve a CSS colour or to draw words.
    #[wasm_bindgen(js_name = setWithoutPage)]
    pub fn set_without_page(&mut self, name: &str, text: &str) -> Result<(), JsValue> {
        let is_colour = OptionSpec::named(name).is_ok_and(|spec| spec.kind == Kind::Colour);
        self.apply(match is_colour.then(|| color::parse_color(text.trim()).ok()).flatten() {
            Some(css) => {
                let rgba = css.to_alpha_color::<color::Srgb>().to_rgba8().to_u8_array();
                Setting::new(name, Value::Colour(Colour::from_rgba(rgba)))
            }
            None => Setting::parse_without_fonts(name, text),
        })
    }
}

#[wasm_bindgen]
impl Plate {
    /// Unlike the element's, it refuses an image or a food that it cannot use.
    pub fn strict(options: &Options) -> Result<Self, JsValue> {
        Ok(plate::Plate::new(&options.0).map_err(thrown)?.into())
    }

    /// At step 0.
    #[wasm_bindgen(js_name = fromRecipe)]
    pub fn from_recipe(recipe: &str) -> Result<Self, JsValue> {
        Ok(recipe.parse().and_then(|recipe| plate::Plate::from_recipe(&recipe)).map_err(thrown)?.into())
    }

    /// In millimetres.
    pub fn drawing(&self, width: f32, height: f32, pen: Option<f32>) -> Result<String, JsValue> {
        let sheet = Sheet::new(width, height).and_then(|sheet| pen.map_or(Ok(sheet), |pen| sheet.with_pen(pen)));
        sheet.and_then(|sheet| self.plate.drawing(sheet)).map_err(thrown)
    }

    /// As strict. If it refuses, the plate stays as it was.
    #[wasm_bindgen(js_name = setStrictly)]
    pub fn set_strictly(&mut self, options: &Options) -> Result<(), JsValue> {
        self.plate.set_options(&options.0).map_err(thrown)
    }

    /// The width and height of a picture. With neither given, they are those that the command would pick.
    pub fn size(&self, width: Option<u32>, height: Option<u32>) -> Result<Vec<u32>, JsValue> {
        Ok(self.plate.options().size_for(self.plate.grid(), width, height).map_err(thrown)?.sides().into())
    }

    pub fn pixels(&self, width: u32, height: u32) -> Result<Vec<u8>, JsValue> {
        Ok(self.plate.print(Size::new(width, height).map_err(thrown)?).into_pixels())
    }
}

#[wasm_bindgen]
pub struct Loop(looping::Loop);

#[wasm_bindgen]
impl Loop {
    /// At step 0.
    #[wasm_bindgen(constructor)]
    pub fn new(recipe: &str, steps: u32) -> Result<Self, JsValue> {
        recipe.parse().and_then(|recipe: Recipe| looping::Loop::new(&recipe, steps)).map(Self).map_err(thrown)
    }

    pub fn advance(&mut self, steps: u32) {
        self.0.advance(steps);
    }

    pub fn pixels(&self, width: u32, height: u32) -> Result<Vec<u8>, JsValue> {
        Ok(self.0.plate().print(Size::new(width, height).map_err(thrown)?).into_pixels())
    }
}
