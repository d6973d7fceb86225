//! Where a plasmodium lives.

use crate::field::{Field, Mask};
use crate::grid::{Grid, Point};
use crate::math::{circle, direction, length, towards};
use crate::options::Shape;
use crate::paint::Mark;
use crate::plasmodium::{Body, Soil};
use crate::rect::Rect;
use crate::scene::network::{Foods, drawn_walls};
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};

/// As shares of the shorter side: the dish's radius, the room left round a clearing, and the fringe round words.
const DISH: f32 = 0.47;
const CLEARANCE: f32 = 0.045;
const FRINGE: f32 = 0.035;

#[derive(Clone, PartialEq, BorshSerialize, BorshDeserialize)]
pub(super) struct Habitat {
    pub(super) shape: Shape,
    pub(super) motif: Option<Mask>,
    /// The share of the frame that it may fill.
    pub(super) motif_share: f32,
    pub(super) walls: Option<Mask>,
    pub(super) foods: Foods,
}

fn level(field: &Field, at: Point) -> f32 {
    field.level(field.grid().point(at.map(|share| share.clamp(0.0, 0.99999))))
}

/// The shorter side, in fractions of the frame's width and of its height.
fn per_side(grid: Grid) -> Point {
    grid.point([1.0; 2]).map(|cells| grid.shorter_side() as f32 / cells)
}

pub(super) fn is_cleared(grid: Grid, boxes: &[Rect], at: Point) -> bool {
    boxes.iter().any(|Rect(edges)| {
        let gap = |axis: usize| (edges[axis] - at[axis]).max(at[axis] - edges[axis] - edges[axis + 2]).max(0.0);
        length([0, 1].map(|axis| gap(axis) / per_side(grid)[axis])) < CLEARANCE
    })
}

impl Habitat {
    pub(super) fn foods(&self, grid: Grid) -> Vec<Point> {
        self.foods.on(grid).iter().map(|at| at.map(|share| share as f32)).collect()
    }

    pub(super) fn drawn_walls(&self, grid: Grid) -> Field {
        self.walls.as_ref().map_or_else(|| Field::new(grid), |walls| drawn_walls(walls, grid))
    }

    fn is_off_dish(&self, grid: Grid, at: Point) -> bool {
        let from_middle = length(towards(grid.point(at), grid.point([0.5; 2])));
        self.shape == Shape::Dish && from_middle > DISH * grid.shorter_side() as f32
    }

    fn is_walled(&self, grid: Grid, line: [Point; 2]) -> bool {
        self.walls.as_ref().is_some_and(|walls| walls.met(grid, line.map(|at| grid.point(at))).is_some())
    }

    /// Where a point is, if nothing can ever grow there.
    pub(super) fn barrier_at(&self, grid: Grid, at: Point) -> Option<&'static str> {
        let off_dish = self.is_off_dish(grid, at).then_some("outside the dish");
        off_dish.or_else(|| self.is_walled(grid, [at; 2]).then_some("on a wall"))
    }

    /// Says whether there was anywhere to start.
    pub(super) fn start(&self, body: &mut Body, origins: &[Point]) -> bool {
        if self.motif.is_some() { body.sow_motif() } else { body.inoculate(origins) }
    }

    /// Words or a logo that would overrun a dish shrink until their fringe is inside it.
    fn fitted(&self, motif: &Mask, grid: Grid) -> Field {
        let overruns = |&reach: &f32| reach > DISH;
        let reach = (self.shape == Shape::Dish).then(|| motif.radius(grid, self.motif_share)).filter(overruns);
        motif.fitted(grid, self.motif_share * reach.map_or(1.0, |reach| (DISH - FRINGE) / reach))
    }

    pub(super) fn survey(&self, body: &mut Body, grid: Grid, boxes: &[Rect]) {
        let (motif, per_side) = (self.motif.as_ref().map(|mask| self.fitted(mask, grid)), per_side(grid));
        let soil_at = |at: Point| {
            if self.is_off_dish(grid, at) || is_cleared(grid, boxes, at) {
                return Soil::Blocked;
            }
            let Some(motif) = &motif else { return Soil::Open };
            let is_near = |probe: u8| {
                let ([x, y], reach) = (circle(f32::from(probe) * 0.382), FRINGE * f32::from(probe) / 16.0);
                level(motif, [at[0] + x * reach * per_side[0], at[1] + y * reach * per_side[1]]) > 0.5
            };
            match is_near(0) {
                true => Soil::Motif,
                false if self.shape != Shape::Logo && (1..=16).any(is_near) => Soil::Fringe,
                false => Soil::Blocked,
            }
        };
        body.survey(&soil_at, &|line| self.is_walled(grid, line));
    }

    /// The glass of a dish.
    pub(super) fn rim(&self, grid: Grid) -> impl Iterator<Item = Mark> {
        const PIECES: u16 = 240;
        let (middle, side) = (grid.point([0.5; 2]), grid.shorter_side() as f32);
        let point = move |piece: u16| {
            let along = direction(f64::from(piece) / f64::from(PIECES));
            [0, 1].map(|axis| middle[axis] + along[axis] as f32 * (DISH + 0.009) * side)
        };
        let line = move |piece| Mark::Line { from: point(piece), to: point(piece + 1), half_width: 0.0011 * side };
        (0..if self.shape == Shape::Dish { PIECES } else { 0 }).map(line)
    }
}
