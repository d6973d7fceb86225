//! What visitors have drawn on a plate, and how it is sensed from afar.

mod coverage;
mod distances;
mod drawing;
mod imprint;
mod stroke;

pub(crate) use distances::Distances;
pub(crate) use drawing::Drawing;
pub(crate) use imprint::{Imprint, SIDE, runs};
pub use stroke::Brush;
pub(crate) use stroke::Stroke;

use crate::grid::{Grid, Point};
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};
use distances::NEARBY;

/// The steps between two surveys of food and salt, which are always changing.
const PERIOD: u64 = 16;
/// The depth that food and salt then lose.
const DISSOLVING: [i16; 2] = [2, 8];
/// The radius of a bite, in cells.
const BITE: f32 = 2.6;

/// Both lists are in the order of [`Brush`].
#[derive(Clone, Default, BorshSerialize, BorshDeserialize)]
pub(crate) struct Sketch {
    /// Each is empty while it is bare.
    pub(crate) imprints: [Imprint; 3],
    distances: [Distances; 3],
    has_new_walls: bool,
    /// Whether the last survey measured anything again.
    pub(crate) is_fresh: bool,
}

impl Sketch {
    /// Food and salt take each other's place, and a wall that of both.
    pub(crate) fn draw(&mut self, stroke: &Stroke, grid: Grid) {
        self.has_new_walls |= matches!(stroke.brush, Brush::Wall | Brush::Erase);
        for (imprint, &brush) in self.imprints.iter_mut().zip(Brush::ALL) {
            if brush != Brush::Wall || matches!(stroke.brush, Brush::Wall | Brush::Erase) {
                imprint.draw(stroke, grid, brush != stroke.brush);
            }
        }
    }

    /// Comes before each step, and measures whatever is out of date.
    pub(crate) fn survey(&mut self, grid: Grid, step: u64) {
        self.is_fresh = false;
        // Walls come first, as the scent of food goes round them.
        for index in (0..3).rev() {
            let (imprint, dissolving) = (&mut self.imprints[index], DISSOLVING.get(index));
            let is_due = dissolving.map_or(self.has_new_walls, |_| step % PERIOD == 2 * index as u64);
            if !imprint.is_empty() && (is_due || self.distances[index].size != grid.size()) {
                dissolving.inspect(|&&loss| imprint.dissolve(loss));
                let (walls, range) = (&self.distances[2], if index == 0 { f32::MAX } else { NEARBY });
                let distances = Distances::new(imprint, grid, if index == 0 { &walls.cells } else { &[] }, range);
                (self.distances[index], self.is_fresh) = (distances, true);
                if self.distances[index].cells.is_empty() {
                    *imprint = Imprint::default();
                }
            }
        }
        self.has_new_walls = false;
    }

    /// As of the last survey, if there was any of it.
    pub(crate) fn distances(&self, brush: Brush) -> Option<&Distances> {
        self.distances.get(brush as usize).filter(|distances| !distances.cells.is_empty())
    }

    /// Takes a bite of the food at each of these fractions of the picture. The more eaters to a cell, the less each takes.
    pub(crate) fn eat(&mut self, mouths: Vec<Point>, greed: f32, eaters: usize) {
        let (food, Distances { size, cells, .. }) = (&mut self.imprints[0], &self.distances[0]);
        let radius = BITE * (food.size[0] as f32 / size[0] as f32).max(1.0);
        mouths.into_iter().for_each(|at| food.bite(at, radius, greed * cells.len() as f32 / eaters as f32));
    }
}
