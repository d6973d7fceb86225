//! What a page and its visitor do to any scene in which agents walk.

use super::simulation::Plant;
use crate::colony::{Clearing, Colony, Lure};
use crate::{grid::Grid, rect::Rect};
use alloc::vec::Vec;

/// The steps that a plant lasts, and the last of those, in which it weakens.
const LIFE: u32 = 312;
const WANING: u32 = 120;
/// As a share of the shorter side.
const PLANT_REACH: f32 = 0.22;
/// With this many alive, a new plant takes the place of the oldest.
const MOST_PLANTS: usize = 16;

#[derive(Default)]
pub(crate) struct Influences {
    pub(crate) pointer: Option<Lure>,
    boxes: Vec<Rect>,
    clearing: Option<(Grid, Clearing)>,
    /// Each with the steps that it has left.
    plants: Vec<(Lure, u32)>,
}

impl Influences {
    pub(crate) fn boxes(&self) -> &[Rect] {
        &self.boxes
    }

    pub(crate) fn avoid(&mut self, boxes: Vec<Rect>, grid: Grid) {
        if boxes != self.boxes || self.clearing.as_ref().is_some_and(|(made_for, _)| *made_for != grid) {
            self.clearing = (!boxes.is_empty()).then(|| (grid, Clearing::new(&boxes, grid)));
            self.boxes = boxes;
        }
    }

    pub(crate) fn plant(&mut self, at: [f32; 2], plant: Plant) {
        if self.plants.len() == MOST_PLANTS {
            self.plants.remove(0);
        }
        self.plants.push((Lure { at, reach: PLANT_REACH, strength: plant.sign() }, LIFE));
    }

    /// In fractions of the grid.
    pub(crate) fn foods(&self) -> impl Iterator<Item = [f32; 2]> {
        self.plants.iter().filter(|(lure, _)| lure.strength > 0.0).map(|(lure, _)| lure.at)
    }

    pub(crate) fn forget_visitor(&mut self) {
        self.pointer = None;
        self.plants.clear();
    }

    pub(crate) fn end_step(&mut self, colonies: &mut [Colony], step: u64) {
        for colony in colonies {
            let waning = |&(lure, left): &(Lure, u32)| Lure {
                strength: lure.strength * left.min(WANING) as f32 / WANING as f32,
                ..lure
            };
            let lures = self.plants.iter().map(waning).chain(self.pointer);
            colony.end_step(self.clearing.as_ref().map(|(_, clearing)| clearing), lures, step);
        }
        self.plants.retain_mut(|(_, left)| {
            *left -= 1;
            *left > 0
        });
    }
}
