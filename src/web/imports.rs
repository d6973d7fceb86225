//! A refusal, as JavaScript sees it.

use crate::error::Error;
use alloc::string::ToString;
use js_sys::{RangeError, Reflect};
use wasm_bindgen::prelude::*;

/// A `RangeError` whose `option` names what was refused.
pub(super) fn thrown(error: Error) -> JsValue {
    let thrown = RangeError::new(&error.to_string());
    Reflect::set(&thrown, &"option".into(), &error.option().into()).expect("a new error takes properties");
    thrown.into()
}
