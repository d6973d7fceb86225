//! A point that draws agents in, or drives them off.

use super::agent::{Agent, FINE};
use super::agents::Agents;
use super::nudge::{PERIOD, lanes_of, packs_due};
use crate::field::Field;
use crate::grid::{Grid, Point};
use crate::lanes::{LANES, constant, unrolled};
use crate::math::{circle, length, lerp};
use crate::rng::Rng;
use borsh::{BorshDeserialize, BorshSerialize};
use bytemuck::cast;
use core::f32::consts::PI;
use wide::i16x8;

/// The furthest that a nudge carries an agent, in cells.
pub(super) const PULL: f32 = 3.0;
/// A lure's reach in the kernel's units. Two squares of a little more fit in 16 bits.
const REACH: i16 = 100;
/// Shares of the reach: where an agent has arrived at a lure, and where it may not stay near one that repels.
const MOUTH: f32 = 0.07;
const BARE: f32 = 0.42;
/// Within this share of its reach a lure keeps so many times the mean density of agents.
const CROWD: (f32, f32) = (0.3, 4.5);
/// Within this share of its reach, a lure spares so much of the trail's decay, or takes so much of the trail each step.
const SCENT: f32 = 0.45;
const SPARED: f32 = 0.7;
const TAKEN: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Lure {
    /// In fractions of the grid.
    pub(crate) at: [f32; 2],
    /// As a share of the grid's shorter side.
    pub(crate) reach: f32,
    /// From −1, which repels, to 1, which attracts.
    pub(crate) strength: f32,
}

impl Lure {
    /// The steps in which it reaches every agent once.
    pub(crate) const PERIOD: u64 = PERIOD as u64;

    /// In cells, within what the kernel's arithmetic holds.
    fn radius(&self, grid: Grid) -> f32 {
        (self.reach * grid.shorter_side() as f32).clamp(10.0, 1000.0)
    }

    /// Veins thicken toward a lure that attracts, and fade from one that repels, even where agents only hurry past.
    pub(super) fn scent(&self, trail: &mut Field, decay: f32) {
        let gain = if self.strength > 0.0 { SPARED * decay * (1.0 - decay) } else { TAKEN };
        trail.swell(trail.grid().point(self.at), SCENT * self.radius(trail.grid()), gain * self.strength);
    }

    pub(super) fn steer(&self, agents: &mut Agents, rng: &mut Rng, step: u64) {
        let (grid, attracts) = (agents.grid(), self.strength > 0.0);
        let (centre, radius) = (grid.point(self.at), self.radius(grid));
        let cell = centre.map(|along| constant(along as i16));
        let sixteenths = centre.map(|along| constant(((along * 16.0) as i32 % 16) as i16));
        let squared = |share: f32| constant((share * share * f32::from(REACH * REACH)) as i16);
        let core = if attracts { MOUTH.max(1.5 / radius) } else { BARE * (-4.0 * self.strength).min(1.0) };
        let [edge, core, crowded] = [1.0, core, CROWD.0].map(squared);
        let (furthest, to_units) =
            (constant(radius as i16 + 2), constant((32_768.0 * f32::from(REACH) / (16.0 * radius)) as i16));
        // The pull is `r × (1 − r²)`, whose peak is 0.385.
        let pull = constant((-self.strength * PULL.min(0.1 * radius) * FINE as f32 / 0.385 / 30.5) as i16);
        let mut crowd = i16x8::ZERO;
        for index in packs_due(agents, step) {
            let mut pack = agents.pack_mut(index);
            let [x, y] = unrolled!(axis in [0, 1] => {
                let cells = (pack.cell[axis] - cell[axis]).max(-furthest).min(furthest);
                ((cells << 4_u32) + (pack.fine[axis] >> 6_u32) - sixteenths[axis]).mul_scale_round(to_units)
            });
            let distance = (x * x).saturating_add(y * y);
            let nearness = (edge - distance).max(i16x8::ZERO);
            pack.carry([x.mul_scale_round(nearness) * pull, y.mul_scale_round(nearness) * pull]);
            crowd = crowd.saturating_sub(distance.simd_lt(crowded));
            for lane in lanes_of(distance.simd_lt(core)) {
                let moved = if attracts { bound_for(centre, radius, grid, rng) } else { elsewhere(agents, rng) };
                agents.set(index * LANES + lane, moved);
            }
        }
        if attracts {
            let found: i32 = cast::<_, [i16; LANES]>(crowd).into_iter().map(i32::from).sum();
            self.keep_crowd(agents, (found as usize * PERIOD) as f32, rng);
        }
    }

    /// Brings agents to a lure on bare ground, and lets them go from one that would swallow the colony.
    fn keep_crowd(&self, agents: &mut Agents, found: f32, rng: &mut Rng) {
        let (grid, count) = (agents.grid(), agents.count() as u32);
        let (centre, radius) = (grid.point(self.at), self.radius(grid));
        let share = (CROWD.1 * PI * (CROWD.0 * radius) * (CROWD.0 * radius) / grid.cells() as f32).min(0.2);
        let wanted = share * count as f32 * self.strength;
        for _ in 0..((wanted - found) * 0.06 + rng.share()) as u32 {
            agents.set(rng.below(count) as usize, bound_for(centre, radius * lerp(0.4, 1.0, rng.share()), grid, rng));
        }
        for _ in 0..((found / wanted - 1.0).min(1.0) * 0.02 * count as f32) as u32 {
            let index = rng.below(count) as usize;
            let at = agents.get(index).position.map(|along| along as f32 / FINE as f32);
            if length([at[0] - centre[0], at[1] - centre[1]]) < 0.6 * radius {
                agents.set(index, elsewhere(agents, rng));
            }
        }
    }
}

/// An agent on its way in to a lure. It is in the grid, unless the lure reaches past every edge.
fn bound_for(centre: Point, radius: f32, grid: Grid, rng: &mut Rng) -> Agent {
    let (bearing, distance, size) = (rng.share(), radius * lerp(0.5, 0.9, rng.share()), grid.point([1.0; 2]));
    let at = [0, 1].map(|axis| {
        let offset = circle(bearing)[axis] * distance;
        centre[axis] + if (0.0..size[axis]).contains(&(centre[axis] - offset)) { -offset } else { offset }
    });
    Agent { heading: (bearing * 65_536.0) as u32 as i16, ..Agent::on(at, rng) }
}

/// Beside any other agent, which keeps the picture's composition.
pub(super) fn elsewhere(agents: &Agents, rng: &mut Rng) -> Agent {
    Agent { stream: rng.word() | 1, ..agents.get(rng.below(agents.count() as u32) as usize) }
}
