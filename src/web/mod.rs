//! The shim under the element. It owns the blit; reading text and the page's lifecycle stay in TypeScript.

#![allow(unreachable_pub, reason = "wasm-bindgen exports these to JavaScript, not to Rust")]

#[cfg(feature = "headless")]
mod headless;
mod imports;
mod options;
mod plate;
mod print;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
