//! The outcome of a command, as JavaScript sees it.

use super::imports::thrown;
use crate::{command, error::Error};
use wasm_bindgen::prelude::*;

/// What a command did to the colony.
#[wasm_bindgen]
pub enum Outcome {
    Untouched,
    Adapted,
    Restarted,
}

pub(super) fn reported(outcome: Result<command::Outcome, Error>) -> Result<Outcome, JsValue> {
    Ok(match outcome.map_err(thrown)? {
        command::Outcome::Untouched => Outcome::Untouched,
        command::Outcome::Adapted => Outcome::Adapted,
        command::Outcome::Restarted => Outcome::Restarted,
    })
}
