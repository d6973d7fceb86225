//! Lower case. In a browser the page's own tables give it, which spares the bundle ours.

use alloc::string::String;

#[cfg(all(feature = "web", target_arch = "wasm32"))]
pub(crate) fn lowered(letter: char) -> String {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = ["String", "prototype", "toLowerCase"], js_name = call)]
        fn lower(letter: &str) -> String;
    }
    lower(letter.encode_utf8(&mut [0; 4]))
}

#[cfg(not(all(feature = "web", target_arch = "wasm32")))]
pub(crate) fn lowered(letter: char) -> String {
    letter.to_lowercase().collect()
}
