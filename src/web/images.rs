//! The reading of images, words and tables, for a page that decodes and measures them.

use super::imports::thrown;
use crate::options::{OptionSpec, Value};
use crate::reading::FoodTable;
use crate::reading::{self, Lines, Reading};
use alloc::{string::String, string::ToString, vec::Vec};
use wasm_bindgen::prelude::*;

fn reading(option: &str, mask: &str, trim: bool) -> Result<Reading<'static>, JsValue> {
    let rule = OptionSpec::named("mask").and_then(|spec| spec.parse(mask)).map_err(thrown)?;
    let mask = if let Value::Word(word) = rule { word } else { "auto" };
    Ok(Reading { option: OptionSpec::named(option).map_err(thrown)?.name, mask, trim })
}

/// The most detail that is read, in pixels on the longer side.
#[wasm_bindgen(js_name = sideRead)]
pub fn side_read(option: &str, trim: bool) -> u32 {
    Reading { option, mask: "auto", trim }.side()
}

#[wasm_bindgen]
pub struct ImageReader(reading::ImageReader<'static>);

#[wasm_bindgen(getter_with_clone)]
pub struct Raster {
    #[wasm_bindgen(readonly)]
    pub width: u32,
    #[wasm_bindgen(readonly)]
    pub height: u32,
    #[wasm_bindgen(readonly)]
    pub levels: Vec<u8>,
}

#[wasm_bindgen]
impl ImageReader {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u32, height: u32, option: &str, mask: &str, trim: bool) -> Result<Self, JsValue> {
        reading::ImageReader::new(width, height, reading(option, mask, trim)?).map(Self).map_err(thrown)
    }

    pub fn push(&mut self, rgba: &[u8]) {
        self.0.push(rgba);
    }

    /// It frees the reader.
    pub fn finish(self) -> Result<Raster, JsValue> {
        Ok(match self.0.finish().map_err(thrown)? {
            Value::Photo(photo) => {
                Raster { width: photo.size()[0], height: photo.size()[1], levels: photo.levels().into() }
            }
            Value::Mask(mask) => Raster { width: mask.size()[0], height: mask.size()[1], levels: mask.levels().into() },
            _ => unreachable!(),
        })
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(
        typescript_type = "{ width(line: string): number; segments(text: string, by: \"word\" | \"grapheme\"): string }"
    )]
    pub type Typesetter;
    #[wasm_bindgen(method, js_name = width)]
    fn measure(this: &Typesetter, line: &str) -> f64;
    /// A line for each.
    #[wasm_bindgen(method)]
    fn segments(this: &Typesetter, text: &str, granularity: &str) -> String;
}

impl reading::Typesetter for Typesetter {
    fn width(&self, line: &str) -> f64 {
        self.measure(line)
    }

    fn words(&self, text: &str) -> Vec<String> {
        self.segments(text, "word").split('\n').map(String::from).collect()
    }

    fn letters(&self, text: &str) -> Vec<String> {
        self.segments(text, "grapheme").split('\n').map(String::from).collect()
    }
}

/// The lines that come out largest in a frame whose width over its height is `shape`.
#[wasm_bindgen]
pub fn wrapped(text: &str, shape: f64, typesetter: &Typesetter) -> String {
    Lines::wrap(text, shape, typesetter).0.join("\n")
}

/// Says which rows of a table of foods were left out, if it was read and some were.
#[wasm_bindgen(js_name = foodsRemark)]
pub fn foods_remark(text: &str) -> Option<String> {
    FoodTable::read(text).ok()?.remark.map(|remark| remark.to_string())
}
