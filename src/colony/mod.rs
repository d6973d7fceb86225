//! Agents on a trail map: the engine under every trail scene.

mod agents;
mod compass;
mod diffuse;
mod field;
mod gait;
mod lay;
mod level;
mod map;
mod scattered;
mod sort;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod trail;
mod walk;
mod wander;

pub(crate) use agents::{Agent, Agents, FINE};
pub(crate) use diffuse::Diffusion;
pub(crate) use field::{Point, Stroke};
pub(crate) use gait::{Gait, Manner, TurnRule};
pub(crate) use level::FULL;
pub(crate) use trail::Trail;
pub(crate) use wander::Wanderers;

use crate::{Grid, lanes::LANES, math::nearest, rng::Rng};
use sort::Sorter;
use trail::{Cells, on_map};
use walk::walk;

/// Everything that tells one colony's behaviour from another's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    /// Agents per cell.
    pub(crate) density: f64,
    /// The share of agents that are replaced each step.
    pub(crate) renewal: f64,
    pub(crate) gait: Gait,
    pub(crate) deposit: f32,
    /// The most that a cell holds, or infinity.
    pub(crate) cap: f32,
    /// The trail at the top of the colour ramp.
    pub(crate) full: f32,
    pub(crate) diffusion: Diffusion,
}

pub(crate) fn population(grid: Grid, density: f64) -> usize {
    nearest(grid.cells() as f64 * density).max(1) as usize
}

/// Makes an agent.
pub(crate) type Hatch<'a> = &'a dyn Fn(Grid, &mut Rng) -> Agent;

pub(crate) struct Colony {
    pub(crate) agents: Agents,
    pub(crate) trail: Trail,
    pub(crate) rng: Rng,
    pub(crate) rules: Rules,
    sorter: Sorter,
}

impl Colony {
    /// Agents, each made by `hatch`, on an empty map.
    #[inline(never)]
    pub(crate) fn new(rules: Rules, grid: Grid, mut rng: Rng, hatch: Hatch<'_>) -> Self {
        let agents = Agents::new(grid, population(grid, rules.density), &mut |_| hatch(grid, &mut rng));
        Self { sorter: Sorter::new(&agents), agents, trail: Trail::new(grid, &rules), rng, rules }
    }

    /// Carries the living colony over to other rules or another grid.
    #[inline(never)]
    pub(crate) fn adapt(&mut self, rules: Rules, grid: Grid) {
        self.rules = rules;
        self.trail.adapt(grid, &rules);
        let count = population(grid, rules.density);
        if (grid, count) != (self.agents.grid(), self.agents.count()) {
            self.agents = self.agents.resampled(grid, count, &mut self.rng);
            self.sorter = Sorter::new(&self.agents);
        }
    }

    /// Every agent senses the trail, turns, strides and deposits.
    pub(crate) fn walk(&mut self, step: u64) {
        self.walk_on(None, self.trail.deposit(&self.rules), step);
    }

    /// Every agent senses `guide`, or else the trail, and turns and strides. It is for [`Colony::lay`] to deposit.
    pub(crate) fn roam(&mut self, guide: Option<&mut Trail>, step: u64) {
        self.walk_on(guide, [0.0; 3], step);
    }

    #[inline(never)]
    fn walk_on(&mut self, guide: Option<&mut Trail>, deposit: [f32; 3], step: u64) {
        self.sorter.keep_sorted(&mut self.agents, step);
        let sensed = guide.unwrap_or(&mut self.trail);
        on_map!(&mut sensed.cells, map => walk(&mut self.agents, map, &self.rules.gait, step, deposit));
    }

    /// Every agent deposits where it stands, in proportion to the field `weights` if there is one.
    #[inline(never)]
    pub(crate) fn lay(&mut self, weights: Option<&Trail>) {
        let (deposit, weights) = (self.trail.deposit(&self.rules), weights.map(Trail::fixed_cells));
        on_map!(&mut self.trail.cells, map => lay::lay(&self.agents, map, deposit, weights));
    }

    /// Fills the cells of `field` that agents stand on.
    pub(crate) fn mark(&self, field: &mut Trail) {
        lay::lay(&self.agents, field.fixed_mut(), [FULL.into(); 3], None);
    }

    /// Wipes the map, and replaces every agent.
    pub(crate) fn start_again(&mut self, hatch: Hatch<'_>) {
        self.trail.clear();
        (0..self.agents.count()).for_each(|index| self.replace(index, hatch));
    }

    /// Replaces a share of the agents, chosen at random.
    #[inline(never)]
    pub(crate) fn renew(&mut self, hatch: Hatch<'_>) {
        let count = self.agents.count() as u32;
        if self.rules.renewal > 0.0 {
            for _ in 0..(f64::from(count) * self.rules.renewal + f64::from(self.rng.share())) as u32 {
                let index = self.rng.below(count);
                self.replace(index as usize, hatch);
            }
        }
    }

    /// Replaces the agents that stand where the field `ground` is empty.
    #[inline(never)]
    pub(crate) fn replace_strays(&mut self, ground: &Trail, hatch: Hatch<'_>) {
        let (ground, layout) = (ground.fixed_cells(), gait::Layout::new(self.agents.grid(), 0, 1));
        for pack in 0..self.agents.packs.len() {
            for (lane, cell) in self.agents.cells(pack, &layout).enumerate() {
                if ground[cell] == 0 {
                    self.replace(pack * LANES + lane, hatch);
                }
            }
        }
    }

    #[inline(never)]
    fn replace(&mut self, index: usize, hatch: Hatch<'_>) {
        self.agents.set(index, hatch(self.agents.grid(), &mut self.rng));
    }

    #[inline(never)]
    pub(crate) fn diffuse(&mut self) {
        on_map!(&mut self.trail.cells, map => diffuse::diffuse(map, self.rules.diffusion));
    }
}
