//! What a page and its visitor do to any scene in which agents walk.

use super::plants::{Plant, Planted, Plants};
use crate::colony::{Clearing, Colony, Lure};
use crate::math::{length, towards};
use crate::sketch::{Sketch, Stroke};
use crate::{grid::Grid, rect::Rect};
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};

/// The last steps of a plant's life, in which it weakens.
const WANING: u32 = 120;
/// As a share of the shorter side.
const PLANT_REACH: f32 = 0.22;
/// Foods within this share of their reach of each other are one meal.
const TOGETHER: f32 = 0.6;

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Influences {
    pub(crate) pointer: Option<Lure>,
    /// The part of a tall plate that is in view, if it is to be followed.
    pub(crate) window: Option<Rect>,
    pub(crate) sketch: Sketch,
    boxes: Vec<Rect>,
    clearing: Option<(Grid, Clearing)>,
    pub(crate) plants: Plants,
}

impl Influences {
    pub(crate) fn new() -> Self {
        Self {
            pointer: None,
            window: None,
            sketch: Sketch::default(),
            boxes: Vec::new(),
            clearing: None,
            plants: Plants::new(),
        }
    }

    pub(crate) fn boxes(&self) -> &[Rect] {
        &self.boxes
    }

    pub(crate) fn avoid(&mut self, boxes: Vec<Rect>, grid: Grid) {
        if boxes != self.boxes || self.clearing.as_ref().is_some_and(|(made_for, _)| *made_for != grid) {
            self.clearing = (!boxes.is_empty()).then(|| (grid, Clearing::new(&boxes, grid)));
            self.boxes = boxes;
        }
    }

    pub(crate) fn draw(&mut self, stroke: &Stroke, grid: Grid) {
        self.sketch.draw(stroke, grid);
    }

    /// Each food sends away the agents that crowd it, so foods that lie together would drive off each other's.
    /// They take turns instead, and rest under a pointer that attracts.
    fn has_turn(&self, index: usize, grid: Grid, step: u64) -> bool {
        let (plants, reach) = (&self.plants.lures, TOGETHER * PLANT_REACH * grid.shorter_side() as f32);
        let is_near = |at| length(towards(grid.point(at), grid.point(plants[index].at))) < reach;
        let is_beside = |other: &&Planted| other.kind == Plant::Food && is_near(other.at);
        let count = |among: &[Planted]| among.iter().filter(is_beside).count() as u64;
        let is_pointed_at = self.pointer.is_some_and(|pointer| pointer.strength > 0.0 && is_near(pointer.at));
        plants[index].kind == Plant::Salt
            || (!is_pointed_at && step / Lure::PERIOD % count(plants) == count(&plants[..index]))
    }

    pub(crate) fn end_step(&mut self, colonies: &mut [Colony], step: u64) {
        let mut sketch = core::mem::take(&mut self.sketch);
        for colony in colonies {
            let grid = colony.trail.grid();
            let lure = |(_, plant): (usize, &Planted)| Lure {
                at: plant.at,
                reach: PLANT_REACH,
                strength: plant.kind.sign() * plant.steps_left.min(WANING) as f32 / WANING as f32,
            };
            let plants = self.plants.lures.iter().enumerate().filter(|&(index, _)| self.has_turn(index, grid, step));
            let clearing = self.clearing.as_ref().map(|(_, clearing)| clearing);
            colony.end_step(clearing, plants.map(lure).chain(self.pointer), &mut sketch, step);
        }
        self.sketch = sketch;
        self.plants.end_step();
    }
}
