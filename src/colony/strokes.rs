//! How agents answer drawn food, salt and walls.

use super::agent::{Agent, FINE};
use super::lure::elsewhere;
use super::{Colony, nudge::PERIOD};
use crate::lanes::{LANES, unrolled};
use crate::sketch::{Brush, Distances, Sketch};
use crate::{field::on_raster, field::stride, grid::Point};
use alloc::vec::Vec;
use bytemuck::Zeroable;

/// How far food and salt turn agents, as shares of the shorter side.
const SCENT: f32 = 0.2;
const STING: f32 = 0.06;
/// The sharpest turn, out of 65,536.
const TURN: f32 = 11_000.0;
/// The furthest that a nudge carries an agent toward food, in cells.
const PULL: f32 = 1.2;
/// One agent in so many takes a bite in each step, and the depth of a bite at a density of 1.
const BITES: usize = 16;
const GREED: f32 = 1.4;
/// An agent that is too near a wall backs off by half a cell so many times, and is then born elsewhere.
const RETREATS: u32 = 7;
/// About the furthest that it goes in doing so, in cells.
const RETREAT: f32 = 1.5;

fn place(agent: &Agent) -> Point {
    [agent.position[0] as f32 / FINE as f32, agent.position[1] as f32 / FINE as f32]
}

impl Colony {
    /// No agent has moved more than `longest_move` cells in this step. Gives about how much further one may now have.
    pub(super) fn meet(&mut self, sketch: &mut Sketch, longest_move: f32, step: u64) -> f32 {
        let (grid, mut mouths, mut nudged) = (self.agents.grid(), Vec::new(), 0.0);
        let (side, room) =
            (grid.shorter_side() as f32, longest_move + sketch.distances(Brush::Food).map_or(0.0, |_| PULL));
        // Walls come last, so that they have the last word.
        for (&brush, reach) in Brush::ALL.iter().zip([SCENT * side, STING * side, room + 3.0]) {
            let Some(distances) = sketch.distances(brush) else { continue };
            let is_food = brush == Brush::Food;
            let (period, sign) = if is_food { (PERIOD, -1.0) } else { (1, 1.0) };
            for index in (step as usize % period..self.agents.count()).step_by(period) {
                let (pack, lane) = (&self.agents.packs()[index / LANES], index % LANES);
                let [column, row] = unrolled!(axis in [0, 1] => pack.cell[axis].as_array()[lane] as u32);
                let distance = distances.of_cell(column, row);
                if distance >= reach {
                    continue;
                }
                let [cos, sin] = unrolled!(axis in [0, 1] => f32::from(pack.direction[axis].as_array()[lane]));
                let mut agent = pack.get(lane);
                let at = place(&agent);
                let [x, y] = distances.away(at);
                let nearness = if distance > 0.0 { 1.0 - distance / reach } else { 0.0 };
                if is_food || cos * x + sin * y < 0.0 {
                    let turn = (TURN * nearness).copysign(sign * (cos * y - sin * x));
                    agent.heading = agent.heading.wrapping_add(turn as i16);
                }
                if is_food {
                    agent = self.carried(agent, [x, y], -PULL * nearness);
                    if distance == 0.0 && index % BITES == step as usize % BITES {
                        mouths.push([at[0] / grid.columns() as f32, at[1] / grid.rows() as f32]);
                    }
                } else {
                    agent = self.clear_of(distances, agent, if brush == Brush::Wall { room + 0.5 } else { 0.0 });
                }
                self.agents.set(index, agent);
            }
            if !is_food {
                self.wipe_under(distances);
            }
            nudged = PULL + RETREAT;
        }
        sketch.eat(mouths, GREED, self.agents.count());
        nudged
    }

    fn wipe_under(&mut self, distances: &Distances) {
        let (columns, stride) = (self.agents.grid().columns() as usize, stride(self.agents.grid()));
        for cell in distances.touched.iter().map(|&cell| cell as usize) {
            on_raster!(&mut self.trail.cells, map => map.cells_mut()[cell / columns * stride + cell % columns] = Zeroable::zeroed());
        }
    }

    /// By so many cells in a direction. It stops at the grid's edge.
    fn carried(&self, agent: Agent, direction: Point, cells: f32) -> Agent {
        let along = |axis: usize| {
            let moved = agent.position[axis].saturating_add_signed((direction[axis] * cells * FINE as f32) as i32);
            moved.min(self.agents.grid().size()[axis] * FINE - 1)
        };
        Agent { position: [along(0), along(1)], ..agent }
    }

    /// Further than `room` from any stroke, so that its next move cannot take it across.
    fn clear_of(&mut self, distances: &Distances, mut agent: Agent, room: f32) -> Agent {
        for tries in 1..=2 * RETREATS {
            let at = place(&agent);
            agent = match distances.at(at) {
                distance if distance > room => break,
                distance if distance == 0.0 || tries % RETREATS == 0 => elsewhere(&self.agents, &mut self.rng),
                _ => self.carried(agent, distances.away(at), 0.5),
            };
        }
        agent
    }
}
