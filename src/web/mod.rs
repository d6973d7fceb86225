//! The shim under the engine: it reads options, applies commands, takes and restores snapshots, paints and blits.

#![allow(unreachable_pub, reason = "wasm-bindgen exports these to JavaScript, not to Rust")]

#[cfg(feature = "headless")]
mod foods;
#[cfg(feature = "headless")]
mod headless;
mod images;
mod imports;
mod options;
mod outcome;
mod plate;
mod print;
mod recipe;
mod touches;

#[cfg(feature = "panic-messages")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// What std would give: an allocator, and a panic that traps. Nothing reads its message, so none is kept.
#[cfg(all(target_arch = "wasm32", not(feature = "panic-messages")))]
mod runtime {
    #[global_allocator]
    static HEAP: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
        core::arch::wasm32::unreachable()
    }
}
