//! The stages of a frame, one by one, for `cargo bench`. This is not part of the API.

#![allow(missing_docs)]

use crate::colony::{Agent, Colony};
use crate::paint::{Ramp, Sheet};
use crate::{Options, rng::Rng, scene::Setting};

pub struct Stages {
    colony: Colony,
    ramp: Ramp,
    sheet: Sheet,
    step: u64,
}

impl Stages {
    /// The default plate on `grid`, formed.
    pub fn new(grid: &str) -> Self {
        let mut options = Options::new();
        let grid = options.set("grid", grid).expect("a valid grid").values.grid().expect("a valid grid");
        let rules = Setting { values: &options.values, grid, seed: 1 }.rules();
        let colony = Colony::new(rules, grid, Rng::new(1, 0), &Agent::anywhere);
        let mut stages =
            Self { colony, ramp: Ramp::inked(options.values.palette()), sheet: Sheet::canvas(grid), step: 0 };
        while stages.step < 160 {
            stages.walk();
            stages.diffuse();
        }
        stages
    }

    pub fn cells(&self) -> usize {
        self.colony.trail.grid().cells()
    }

    pub fn walk(&mut self) {
        self.colony.walk(self.step);
        self.step += 1;
    }

    pub fn diffuse(&mut self) {
        self.colony.diffuse();
    }

    pub fn paint(&mut self) {
        self.sheet.shade(&self.colony.trail, &self.ramp);
    }
}
