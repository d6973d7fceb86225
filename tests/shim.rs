//! The wasm shim in a real browser: its canvas, its errors and its forecasts.

#![cfg(target_arch = "wasm32")]

use js_sys::{RangeError, Reflect};
use slime_plate::web::{Forecast, Options, Outcome, Plate, on_progress};
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{CanvasRenderingContext2d, OffscreenCanvas};

wasm_bindgen_test_configure!(run_in_browser);

const SMALL: &str = "grid=40x30 seed=3";

fn pairs(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split_whitespace().map(|pair| pair.split_once('=').unwrap())
}

fn options(text: &str) -> Options {
    let mut options = Options::new();
    pairs(text).for_each(|(name, value)| options.set(name, value).unwrap());
    options
}

/// What a canvas holds once the plate has drawn on it.
fn drawn(plate: &mut Plate, [width, height]: [u32; 2]) -> Vec<u8> {
    let canvas = OffscreenCanvas::new(width, height).unwrap();
    let context: CanvasRenderingContext2d = canvas.get_context("2d").unwrap().unwrap().unchecked_into();
    plate.begin(width, height, &[0, 0, width, height], None).unwrap();
    plate.draw(&context, false).unwrap();
    context.get_image_data(0.0, 0.0, width.into(), height.into()).unwrap().data().0
}

#[wasm_bindgen_test]
fn the_canvas_gets_the_librarys_pixels_at_each_step_and_size() {
    let mut own = slime_plate::Options::new();
    for (name, value) in pairs(SMALL) {
        own.set(name, value).unwrap();
    }
    let mut library = slime_plate::Plate::new(&own).unwrap();
    let mut plate = Plate::new(&options(SMALL)).unwrap();
    // The last two have as many pixels as each other.
    for [width, height] in [[40, 30], [40, 30], [80, 60], [60, 80]] {
        library.advance(5);
        plate.advance(5);
        let wanted = library.print(slime_plate::Size::new(width, height).unwrap()).into_pixels();
        assert!(drawn(&mut plate, [width, height]) == wanted, "at {width}x{height}");
    }
}

#[wasm_bindgen_test]
fn a_plate_still_draws_after_the_memory_has_grown() {
    let mut plate = Plate::new(&options(SMALL)).unwrap();
    plate.advance(10);
    let before = drawn(&mut plate, [40, 30]);
    assert_ne!(core::arch::wasm32::memory_grow(0, 1), usize::MAX);
    assert!(drawn(&mut plate, [40, 30]) == before);
}

#[wasm_bindgen_test]
fn a_refusal_is_a_range_error_that_names_its_option() {
    let error: RangeError = Options::new().set("density", "lots").unwrap_err().dyn_into().unwrap();
    assert!(String::from(error.message()).starts_with("density=\"lots\": "));
    assert_eq!(Reflect::get(&error, &"option".into()).unwrap(), "density");
}

#[wasm_bindgen_test]
fn a_forecast_says_what_the_change_then_does() {
    let looks = ["", "seed=9", "cell=6", "palette=ember", "scene=bloom", "turn=20", "toward=cell=2 mix=0.5"];
    let all = || looks.iter().flat_map(|look| ["", "transition=1"].map(|time| format!("{look} frame=90x60 {time}")));
    for (from, to) in all().flat_map(|from| all().map(move |to| (from.clone(), to))) {
        let (before, after) = (options(&from), options(&to));
        let forecast = Forecast::of_change(&before, &after).unwrap();
        let mut plate = Plate::new(&before).unwrap();
        plate.restart(77, None).unwrap();
        plate.advance(1);
        let outcome = plate.set(&after).unwrap();
        assert_eq!((forecast.outcome, forecast.seed.unwrap_or(77)), (outcome, plate.seed()), "{from} to {to}");
        if forecast.takes_own_grid && outcome != Outcome::Untouched {
            assert_eq!([forecast.columns, forecast.rows], [plate.columns(), plate.rows()], "{from} to {to}");
        }
    }
}

#[wasm_bindgen_test]
fn a_long_stroke_shows_life_at_each_point() {
    let signs = Rc::new(Cell::new(0));
    let counted = Rc::clone(&signs);
    on_progress(Closure::<dyn Fn()>::new(move || counted.set(counted.get() + 1)).into_js_value().unchecked_into());
    let line: Vec<f32> = (0..50).flat_map(|point| [point as f32 / 50.0, 0.5]).collect();
    Plate::new(&options(SMALL)).unwrap().stroke(0, &line, Some(0.02)).unwrap();
    assert!(signs.get() >= 49, "{} signs", signs.get());
}
