//! Where a plasmodium lives.

use crate::field::{Field, Mask, Stroke};
use crate::grid::{Grid, Point};
use crate::math::{circle, direction, length, towards};
use crate::maze::Maze;
use crate::options::Shape;
use crate::paint::Mark;
use crate::plasmodium::{Body, Soil, noise::noise};
use crate::rect::Rect;
use crate::scene::maze::board;
use crate::scene::network::{Foods, drawn_walls};
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};

/// As shares of the shorter side: the dish's radius, the room left round a clearing, and the fringe round words.
const DISH: f32 = 0.47;
const CLEARANCE: f32 = 0.045;
const FRINGE: f32 = 0.035;
/// The most that a tidy fringe has of a stroke's width.
const TIDY_FRINGE: f32 = 0.5;
/// Letters whose strokes are under this share of the shorter side have none, as a stray would read as a stroke.
const FINE_STROKE: f32 = 0.03;
/// Likewise, the most by which an uneven edge stands off a clearing and a wall, and the length of its bays.
const CLEARING_BAYS: f32 = 0.075;
const WALL_BAYS: f32 = 0.028;
const BAY_LENGTH: f32 = 0.11;
/// As shares of a maze's room: half the width of a wall, and of the ground that it blocks.
const HEDGE: f32 = 0.055;
const HEDGE_ROOM: f32 = 0.17;

#[derive(Clone, PartialEq, BorshSerialize, BorshDeserialize)]
pub(super) struct Habitat {
    pub(super) shape: Shape,
    pub(super) motif: Option<Mask>,
    /// The share of the frame that it may fill.
    pub(super) motif_share: f32,
    pub(super) walls: Option<Mask>,
    pub(super) foods: Foods,
    pub(super) maze: Option<Maze>,
    /// Whether it starts as pieces all over the ground.
    pub(super) scatters: bool,
    /// The steps in which it is to crawl to its motif or its foods.
    pub(super) arrival: Option<u32>,
    /// Whether the edges of clearings and walls are uneven, and a fringe is no wider than its letters' strokes.
    pub(super) is_tidy: bool,
}

fn level(field: &Field, at: Point) -> f32 {
    field.level(field.grid().point(at.map(|share| share.clamp(0.0, 0.99999))))
}

/// The shorter side, in fractions of the frame's width and of its height.
fn per_side(grid: Grid) -> Point {
    grid.point([1.0; 2]).map(|cells| grid.shorter_side() as f32 / cells)
}

/// From 0 to 1, with bays of two sizes.
fn bays(grid: Grid, at: Point) -> f32 {
    let at = [0, 1].map(|axis| at[axis] / per_side(grid)[axis] / BAY_LENGTH);
    (0.45 + 0.55 * noise(1, at, 0.0) + 0.25 * noise(2, at.map(|along| 3.3 * along), 0.0)).clamp(0.0, 1.0)
}

pub(super) fn is_cleared(grid: Grid, boxes: &[Rect], at: Point) -> bool {
    is_within(CLEARANCE, grid, boxes, at)
}

fn is_within(clearance: f32, grid: Grid, boxes: &[Rect], at: Point) -> bool {
    boxes.iter().any(|Rect(edges)| {
        let gap = |axis: usize| (edges[axis] - at[axis]).max(at[axis] - edges[axis] - edges[axis + 2]).max(0.0);
        length([0, 1].map(|axis| gap(axis) / per_side(grid)[axis])) < clearance
    })
}

/// From a maze's rooms to cells.
fn on_board(maze: &Maze, grid: Grid, at: Point) -> Point {
    let (corner, side) = board(maze, grid);
    [0, 1].map(|axis| corner[axis] + at[axis] * side)
}

impl Habitat {
    pub(super) fn foods(&self, grid: Grid) -> Vec<Point> {
        let Some(maze) = &self.maze else {
            return self.foods.on(grid).iter().map(|at| at.map(|share| share as f32)).collect();
        };
        let place = |&room: &usize| {
            let [x, y] = on_board(maze, grid, maze.middle(room));
            [x / grid.columns() as f32, y / grid.rows() as f32]
        };
        [maze.start].iter().chain(&maze.goals).map(place).collect()
    }

    /// A maze's walls.
    pub(super) fn hedges(&self, grid: Grid) -> impl Iterator<Item = Mark> {
        self.maze.iter().flat_map(move |maze| {
            let half_width = HEDGE * board(maze, grid).1;
            let ends = maze.walls().map(move |ends| ends.map(|end| on_board(maze, grid, end)));
            ends.map(move |[from, to]| Mark::Line { from, to, half_width })
        })
    }

    /// Whether a point is outside a maze, or too near one of its walls.
    fn maze_barrier(&self, grid: Grid) -> impl Fn(Point) -> bool {
        let barrier = self.maze.as_ref().map(|maze| {
            let ((corner, side), mut near) = (board(maze, grid), Field::new(grid));
            for [from, to] in maze.walls().map(|ends| ends.map(|end| on_board(maze, grid, end))) {
                near.stroke(from, to, Stroke { radius: HEDGE_ROOM * side + 0.5, slope: 1.0, peak: 1.0 });
            }
            (Rect([corner[0], corner[1], maze.size[0] as f32 * side, maze.size[1] as f32 * side]), near)
        });
        move |at| barrier.as_ref().is_some_and(|(rooms, near)| !rooms.contains(grid.point(at)) || level(near, at) > 0.5)
    }

    /// Whether a point lies between a wall and an uneven edge. No narrow way is closed, and a food has its shortest.
    fn is_in_wall_bay(grid: Grid, walls: &Field, at: Point) -> bool {
        let probe = |turn: u8, reach: f32| {
            let along = circle(f32::from(turn) / 8.0);
            level(walls, [0, 1].map(|axis| at[axis] + along[axis] * reach * per_side(grid)[axis])) > 0.5
        };
        let depth = WALL_BAYS * bays(grid, at);
        (0..8)
            .any(|turn| probe(turn, depth) && (1..=4_u8).all(|part| !probe(turn, -0.75 * WALL_BAYS * f32::from(part))))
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
        match self.motif {
            Some(_) => body.sow_motif(),
            None if self.scatters => body.scatter(),
            None => body.inoculate(origins),
        }
    }

    /// Words or a logo that would overrun a dish shrink until their fringe is inside it.
    fn fitted(&self, motif: &Mask, grid: Grid) -> Field {
        let overruns = |&reach: &f32| reach > DISH;
        let reach = (self.shape == Shape::Dish).then(|| motif.radius(grid, self.motif_share)).filter(overruns);
        motif.fitted(grid, self.motif_share * reach.map_or(1.0, |reach| (DISH - FRINGE) / reach))
    }

    pub(super) fn survey(&self, body: &mut Body, grid: Grid, boxes: &[Rect]) {
        let (motif, per_side) = (self.motif.as_ref().map(|mask| self.fitted(mask, grid)), per_side(grid));
        let (is_off_maze, is_uneven) =
            (self.maze_barrier(grid), self.is_tidy && motif.is_none() && self.foods(grid).is_empty());
        let walls = self.walls.as_ref().filter(|_| is_uneven).map(|walls| walls.stretched(grid));
        let strokes =
            self.motif.as_ref().filter(|_| self.is_tidy).map(|mask| mask.stroke_width(grid, self.motif_share));
        let fringe =
            strokes.map_or(FRINGE, |width| if width < FINE_STROKE { 0.0 } else { FRINGE.min(TIDY_FRINGE * width) });
        let soil_at = |at: Point| {
            let clearance = if is_uneven && !boxes.is_empty() {
                0.5 * CLEARANCE + CLEARING_BAYS * bays(grid, at)
            } else {
                CLEARANCE
            };
            let is_in_bay = walls.as_ref().is_some_and(|walls| Self::is_in_wall_bay(grid, walls, at));
            if self.is_off_dish(grid, at) || is_within(clearance, grid, boxes, at) || is_off_maze(at) || is_in_bay {
                return Soil::Blocked;
            }
            let Some(motif) = &motif else { return Soil::Open };
            let is_near = |probe: u8| {
                let ([x, y], reach) = (circle(f32::from(probe) * 0.382), fringe * f32::from(probe) / 16.0);
                level(motif, [at[0] + x * reach * per_side[0], at[1] + y * reach * per_side[1]]) > 0.5
            };
            match is_near(0) {
                true => Soil::Motif,
                false if self.shape != Shape::Logo && fringe > 0.0 && (1..=16).any(is_near) => Soil::Fringe,
                false if self.arrival.is_some() => Soil::Open,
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
