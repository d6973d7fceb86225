//! What a command has done to a plate, or will, as JavaScript sees it.

use super::{imports::thrown, options::Options};
use crate::{command, error::Error, plate::forecast};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Untouched = "untouched",
    Adapted = "adapted",
    Restarted = "restarted",
}

pub(super) fn reported(outcome: Result<command::Outcome, Error>) -> Result<Outcome, JsValue> {
    Ok(match outcome.map_err(thrown)? {
        command::Outcome::Untouched => Outcome::Untouched,
        command::Outcome::Adapted => Outcome::Adapted,
        command::Outcome::Restarted => Outcome::Restarted,
    })
}

#[wasm_bindgen]
pub struct Forecast {
    #[wasm_bindgen(readonly)]
    pub outcome: Outcome,
    /// Absent if it keeps its seed.
    #[wasm_bindgen(readonly)]
    pub seed: Option<u32>,
    /// Those of the new options.
    #[wasm_bindgen(readonly)]
    pub columns: u32,
    #[wasm_bindgen(readonly)]
    pub rows: u32,
    /// Between looks, only the colony can tell which grid it has.
    #[wasm_bindgen(readonly, js_name = takesOwnGrid)]
    pub takes_own_grid: bool,
}

impl Forecast {
    fn new(forecast: forecast::Forecast, Options(after): &Options) -> Result<Self, JsValue> {
        let [columns, rows] = after.plan().map_err(thrown)?.size();
        let takes_own_grid = forecast.takes_own_grid(after);
        Ok(Self { outcome: reported(Ok(forecast.outcome))?, seed: forecast.seed, columns, rows, takes_own_grid })
    }
}

#[wasm_bindgen]
impl Forecast {
    #[wasm_bindgen(js_name = ofStart)]
    pub fn of_start(options: &Options) -> Result<Self, JsValue> {
        Self::new(forecast::Forecast::of_start(&options.0), options)
    }

    #[wasm_bindgen(js_name = ofChange)]
    pub fn of_change(before: &Options, after: &Options) -> Result<Self, JsValue> {
        let forecast = forecast::Forecast::of_change(&before.0.changes_to(&after.0), [&before.0, &after.0]);
        Self::new(forecast.map_err(thrown)?, after)
    }
}
