//! The shim under the engine: it reads options, applies commands, takes and restores snapshots, paints and blits.

#![allow(unreachable_pub, reason = "wasm-bindgen exports these to JavaScript, not to Rust")]

#[cfg(feature = "headless")]
mod headless;
mod images;
mod imports;
mod options;
mod plate;
mod print;
#[cfg(feature = "headless")]
mod recipe;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
