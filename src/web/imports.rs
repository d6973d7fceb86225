//! The little that the shim needs from JavaScript.

use crate::error::Error;
use alloc::string::ToString;
use wasm_bindgen::{Clamped, prelude::*};

#[wasm_bindgen]
extern "C" {
    type RangeError;
    #[wasm_bindgen(constructor)]
    fn new(message: &str) -> RangeError;
    #[wasm_bindgen(method, setter)]
    fn set_option(this: &RangeError, option: &str);

    pub type ImageData;
    #[wasm_bindgen(constructor)]
    pub fn new(pixels: Clamped<&[u8]>, width: u32) -> ImageData;

    #[wasm_bindgen(typescript_type = "CanvasImageData")]
    pub type Context;
    #[wasm_bindgen(method, js_name = putImageData)]
    pub fn put_image_data(this: &Context, image: &ImageData, x: u32, y: u32);
}

/// A `RangeError` whose `option` names what was refused.
pub(super) fn thrown(error: Error) -> JsValue {
    let thrown = RangeError::new(&error.to_string());
    thrown.set_option(error.option());
    thrown.into()
}
