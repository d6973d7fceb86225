//! A print as the element saves it.

use crate::paint;
use alloc::vec::Vec;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Print(pub(super) paint::Print);

#[wasm_bindgen]
impl Print {
    /// A copy of the next few rows, from the top.
    #[wasm_bindgen(js_name = nextBand)]
    pub fn next_band(&mut self) -> Option<Vec<u8>> {
        self.0.next_band().map(Vec::from)
    }

    #[wasm_bindgen(getter)]
    pub fn width(&self) -> u32 {
        self.0.size().width()
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> u32 {
        self.0.size().height()
    }
}
