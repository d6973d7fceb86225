//! The shim under the engine: it reads options, applies commands, takes and restores snapshots, paints and blits.

#![allow(unreachable_pub, reason = "wasm-bindgen exports these to JavaScript, not to Rust")]

#[cfg(feature = "headless")]
mod foods;
mod forecast;
#[cfg(feature = "headless")]
mod headless;
mod images;
mod imports;
mod options;
mod plate;
mod print;
mod recipe;
mod touches;

// For the tests in tests/shim.rs.
pub use {forecast::Forecast, forecast::Outcome, options::Options, plate::Plate};

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// From now on long work on this thread calls the listener often, which must not call back. The first one stays.
#[wasm_bindgen(js_name = onProgress)]
pub fn on_progress(listener: js_sys::Function) {
    crate::progress::LISTENER.with(|cell| drop(cell.set(listener)));
}
