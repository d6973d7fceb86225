//! Wanderers: a trickle of agents to sites that jump about, which keeps the web re-cutting itself.

use super::agent::{Agent, FINE};
use super::agents::Agents;
use crate::{grid::Grid, math::nearest, rng::Rng};
use borsh::{BorshDeserialize, BorshSerialize};

/// At a rate of 1, one agent in this many moves each step.
const ONE_IN: f64 = 11_000.0;
/// Cells from a site within which an agent lands.
const SPREAD: u32 = 6;
/// Steps between a site's jumps.
const STAY: u32 = 400;

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Wanderers {
    pub(crate) rate: f64,
    seed: u32,
    /// The part of an agent left over from earlier steps.
    owed: f64,
}

impl Wanderers {
    pub(crate) fn new(rate: f64, seed: u32) -> Self {
        Self { rate, seed, owed: 0.0 }
    }

    pub(crate) fn step(&mut self, agents: &mut Agents, rng: &mut Rng, step: u64) {
        let (grid, count) = (agents.grid(), agents.count() as u32);
        let sites = nearest(grid.cells() as f64 / Grid::STAGE.cells() as f64).max(1);
        self.owed += f64::from(count) * self.rate / ONE_IN;
        while self.owed >= 1.0 {
            self.owed -= 1.0;
            let site = rng.below(sites);
            // Sites take turns to jump, so that a large plate has no common beat.
            let stay = ((step + u64::from(site * STAY / sites)) / u64::from(STAY)) as u32;
            let corner = Agent::anywhere(grid, &mut Rng::new(self.seed ^ site.rotate_right(12), !stay)).position;
            let position = corner.map(|along| along + rng.below(2 * SPREAD * FINE));
            agents.set(rng.below(count) as usize, Agent::at(position, rng));
        }
    }
}
