//! Signs of life from inside long work, by which a page tells a busy worker from a dead one.

#[cfg(feature = "web")]
std::thread_local! {
    pub(crate) static LISTENER: core::cell::OnceCell<js_sys::Function> = const { core::cell::OnceCell::new() };
}

/// To be called between the pieces of any work that input can make long.
pub(crate) fn still_working() {
    #[cfg(feature = "web")]
    LISTENER.with(|listener| drop(listener.get().map(|listener| listener.call0(&wasm_bindgen::JsValue::NULL))));
}
