//! Numbers to and from decimal digits. In a browser the page's own routines do it, which spares the bundle ours.

#[cfg(all(feature = "web", target_arch = "wasm32"))]
mod digits {
    use alloc::string::String;
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = String)]
        pub(crate) fn spelled(number: f64) -> String;
        #[wasm_bindgen(js_name = Number)]
        pub(super) fn number(text: &str) -> f64;
    }
}

#[cfg(not(all(feature = "web", target_arch = "wasm32")))]
mod digits {
    use alloc::string::{String, ToString};

    pub(crate) fn spelled(number: f64) -> String {
        number.to_string()
    }

    pub(super) fn number(text: &str) -> f64 {
        text.parse().unwrap_or(f64::NAN)
    }
}

/// The fewest digits that read back as this number.
pub(crate) use digits::spelled;

/// A finite number, such as `-1.5` or `2e-3`.
pub(crate) fn parsed(text: &str) -> Option<f64> {
    let is_plain = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(&byte));
    Some(digits::number(text)).filter(|number| is_plain && number.is_finite())
}
