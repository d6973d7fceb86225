//! A table of foods for the studio to edit: its names, and its places on a grid.

use super::imports::thrown;
use crate::{grid::Grid, scene::network::Foods};
use crate::{options::Value, reading::FoodTable};
use alloc::{string::String, vec::Vec};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct FoodMap {
    foods: Foods,
    names: Vec<String>,
    grid: Grid,
}

#[wasm_bindgen]
impl FoodMap {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, columns: u32, rows: u32) -> Result<Self, JsValue> {
        let FoodTable { value, names, .. } = FoodTable::read(text).map_err(thrown)?;
        let foods = match value {
            Value::Places(places) => Foods::Places(places),
            Value::Points(points) => Foods::Points(points),
            _ => unreachable!(),
        };
        Ok(Self { foods, names, grid: Grid::new(columns, rows).map_err(thrown)? })
    }

    pub fn names(&self) -> Vec<String> {
        self.names.clone()
    }

    /// The x and y of each food in turn, as shares of the picture.
    pub fn points(&self) -> Vec<f64> {
        self.foods.on(self.grid).into_flattened()
    }

    /// The longitude and latitude at these shares, if the foods are places.
    pub fn degrees(&self, x: f32, y: f32) -> Option<Vec<f64>> {
        Some(self.foods.degrees(self.grid, &[[x, y]], &[])?.into_flattened())
    }
}
