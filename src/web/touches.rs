//! A design's touches, for the studio: a recipe that has only a grid, strokes, plants and the pointer.

use super::imports::thrown;
use crate::command::{Command, Event};
use crate::options::Options;
use crate::recipe::{self, Recipe, drawing_of};
use crate::{error::Error, grid::Grid};
use alloc::{string::String, string::ToString, vec::Vec};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Touches {
    events: Vec<Event>,
    grid: Grid,
    step: u64,
}

fn is_stroke(event: &&Event) -> bool {
    matches!(event.command, Command::Stroke(_))
}

#[wasm_bindgen]
impl Touches {
    /// Those of a recipe's text, or with no text none.
    #[wasm_bindgen(constructor)]
    pub fn new(text: Option<String>) -> Result<Self, JsValue> {
        let recipe = text.map_or_else(|| Ok(Recipe::default()), |text| text.parse()).map_err(thrown)?;
        let grid = recipe.last_options().plan().map_err(thrown)?;
        Ok(Self { events: recipe.touches().collect(), grid, step: recipe.step().into() })
    }

    /// From a version 2 link's `drawing`, which has `;` between its strokes.
    #[wasm_bindgen(js_name = fromDrawing)]
    pub fn from_drawing(text: &str) -> Result<Self, JsValue> {
        let event = |text| Some(Event { step: 0, command: recipe::stroke(text)? });
        let events = text.split(';').map(event).collect::<Option<_>>();
        let events = events.ok_or_else(|| thrown(Error::new("drawing", "must be strokes")))?;
        Ok(Self { events, step: 0, ..Self::new(None)? })
    }

    #[wasm_bindgen(getter)]
    pub fn strokes(&self) -> usize {
        self.events.iter().filter(is_stroke).count()
    }

    /// Adds the strokes that another has after its first so many, as drawn at this step.
    #[wasm_bindgen(js_name = addStrokes)]
    pub fn add_strokes(&mut self, other: &Self, skipped: usize, step: u32) {
        self.step = self.events.last().map_or(0, |last| last.step).max(step.into());
        let strokes = other.events.iter().filter(is_stroke).skip(skipped);
        self.events.extend(strokes.map(|stroke| Event { step: self.step, command: stroke.command.clone() }));
        self.grid = other.grid;
    }

    /// Keeps only the strokes that show, unless all do. Says whether they all did.
    #[wasm_bindgen(js_name = keepShown)]
    pub fn keep_shown(&mut self) -> bool {
        let (drawing, is_whole) = drawing_of(&self.events, self.step, self.grid);
        if !is_whole {
            self.events = drawing;
        }
        is_whole
    }

    /// Keeps only the strokes that show, and has them there from the start. A drag becomes one line.
    #[wasm_bindgen(js_name = moveToStart)]
    pub fn move_to_start(&mut self) {
        let (mut drawing, _) = drawing_of(&self.events, self.step, self.grid);
        drawing.iter_mut().for_each(|event| event.step = 0);
        (self.events, self.step) = (drawing_of(&drawing, 0, self.grid).0, 0);
    }

    /// It is absent if there are none.
    pub fn text(&self) -> Option<String> {
        let opening = Options::new().grid(self.grid).ok()?.clone();
        let recipe = Recipe { events: self.events.clone(), step: Some(self.step), ..opening.into() };
        (!self.events.is_empty()).then(|| recipe.to_string())
    }
}
