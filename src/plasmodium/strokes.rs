//! How a body answers drawn food, salt and walls.

use super::ground::tubes_of;
use super::surroundings::Soil;
use super::{Body, ROUND};
use crate::grid::{Grid, Point};
use crate::sketch::{Brush, Sketch};
use alloc::vec::Vec;

/// The room that it leaves round salt, and how far ahead of itself it looks for food, as shares of the shorter side.
const SALT_MARGIN: f32 = 0.025;
const LOOKAHEAD: f32 = 0.12;
/// A vein that tension pulls within so many cells of a wall is held off it.
const WALL_MARGIN: f32 = 2.0;
/// In a round: how much a node on food swells, out of 255, and the chances that it bites and that it spreads.
const SWELLING: u8 = 14;
const BITING: f32 = 0.15;
const SPREADING: f32 = 0.35;
/// The depth of a bite, with a node to each cell.
const GREED: f32 = 9.0;
/// Food that is further than this, in cells, has no way to it.
const OUT_OF_REACH: f32 = 10_000.0;

impl Body {
    /// From the ground's units to cells.
    fn in_cells(&self, at: Point, grid: Grid) -> Point {
        grid.point(self.ground.fractions(at))
    }

    /// Blocks the ground under walls and round salt, and opens it again where they have gone. `soils` keeps what the
    /// last survey found, and must be emptied by the next.
    pub(crate) fn fence(&mut self, sketch: &Sketch, grid: Grid, soils: &mut Vec<u8>) {
        let (walls, salt) = (sketch.distances(Brush::Wall), sketch.distances(Brush::Salt));
        for node in 0..self.nodes.len() {
            if soils.len() == node {
                soils.push(self.nodes[node].soil);
            }
            let (site, place) =
                (&self.ground.sites[node], |node: usize| self.in_cells(self.ground.sites[node].home, grid));
            let (home, margin) = (place(node), SALT_MARGIN * grid.shorter_side() as f32 * site.drag * site.drag);
            let is_barred = soils[node] == Soil::Blocked as u8
                || salt.is_some_and(|salt| salt.at(home) < margin)
                || walls.is_some_and(|walls| {
                    walls.at(home) < 16.0
                        && tubes_of(node).any(|tube| walls.meets(home, place(self.ground.beyond(tube))))
                });
            self.set_soil(node, if is_barred { Soil::Blocked as u8 } else { soils[node] });
        }
    }

    /// Tension takes a trunk far from its nodes' homes. A wall that is drawn on it there cuts it, and else holds it off.
    pub(crate) fn lean_on_walls(&mut self, sketch: &Sketch, grid: Grid) {
        let Some(walls) = sketch.distances(Brush::Wall) else { return };
        let cell = self.size()[0] / grid.columns() as f32;
        for at in 0..self.shown.len() {
            let node = self.shown[at] as usize;
            let place = self.in_cells(self.nodes[node].at, grid);
            let distance = walls.at(place);
            if distance == 0.0 {
                self.wound(node);
            } else if distance < WALL_MARGIN {
                let ([x, y], push, at) =
                    (walls.away(place), 0.5 * cell * (WALL_MARGIN - distance), &mut self.nodes[node].at);
                *at = [at[0] + push * x, at[1] + push * y];
            }
        }
    }

    /// It spreads over the food that it touches, swells and eats. Its nearest part reaches for any other.
    /// Gives the fractions of the frame that its front should make for.
    pub(crate) fn forage(&mut self, sketch: &mut Sketch, grid: Grid) -> Option<Point> {
        let food = sketch.distances(Brush::Food)?;
        let (mut nearest, mut mouths) = ((OUT_OF_REACH, None), Vec::new());
        for at in 0..self.shown.len() {
            let node = self.shown[at] as usize;
            let distance = food.at(self.in_cells(self.nodes[node].at, grid));
            if self.nodes[node].is_alive == 0 {
                continue;
            }
            if distance < nearest.0 {
                nearest = (distance, Some(node));
            }
            if distance > 0.0 || !self.now.is_multiple_of(ROUND) {
                continue;
            }
            self.nodes[node].swelling = self.nodes[node].swelling.saturating_add(SWELLING);
            let chance = self.rng.share();
            if chance < BITING {
                mouths.push(self.ground.fractions(self.nodes[node].at));
            }
            let is_bare = |tube| self.nodes[self.ground.beyond(tube)].is_alive == 0;
            if chance < SPREADING && tubes_of(node).any(is_bare) {
                self.sprout(node, 2);
            }
        }
        let leader = nearest.1?;
        let mut goal = self.in_cells(self.nodes[leader].at, grid);
        for _ in 0..(LOOKAHEAD * grid.shorter_side() as f32) as u32 {
            let [x, y] = food.away(goal);
            goal = [goal[0] - x, goal[1] - y];
        }
        if nearest.0 > 0.0 && self.now.is_multiple_of(2 * ROUND) {
            self.sprout(leader, 3);
        }
        sketch.eat(mouths, GREED, self.nodes.len());
        (nearest.0 > 0.0).then(|| [goal[0] / grid.columns() as f32, goal[1] / grid.rows() as f32])
    }
}
