//! Agents on a trail map: the engine under every trail scene.

mod addressing;
mod agent;
mod agents;
mod clearing;
mod deposit;
mod diffuse;
mod homing;
mod lure;
mod nudge;
mod rules;
mod scattered;
mod sort;
mod stepper;
mod stir;
mod strokes;
#[cfg(test)]
mod tests;
mod tracks;
mod trig;
mod walk;
mod wander;

pub(crate) use agent::{Agent, FINE};
pub(crate) use agents::Agents;
pub(crate) use clearing::Clearing;
pub(crate) use homing::Homing;
pub(crate) use lure::Lure;
pub(crate) use rules::{Diffusion, Motion, Rules, Steering, TurnRule, population};
pub(crate) use tracks::Tracks;
pub(crate) use wander::Wanderers;

use crate::field::{FULL, Field, on_raster};
use crate::{grid::Grid, lanes::LANES, rng::Rng, sketch::Sketch};
use addressing::Addressing;
use borsh::{BorshDeserialize, BorshSerialize};
use deposit::{Deposit, deposit};
use sort::Sorter;
use walk::{Maps, walk};

/// The most colonies that share a plate.
pub(crate) const MOST_SPECIES: usize = 5;

/// The most agents on a plate.
pub(crate) const MAX_AGENTS: usize = 1 << 22;

/// Makes an agent.
pub(crate) type Spawn<'a> = &'a dyn Fn(Grid, &mut Rng) -> Agent;

/// The 16-bit fields that steer a colony, besides its own trail.
#[derive(Default)]
pub(crate) struct Surroundings<'a> {
    /// What its sensors read. With one, the trail must have 16 bits too.
    pub(crate) guide: Option<&'a mut Field>,
    /// How far each place has gone over to its blended steering.
    pub(crate) blend: Option<&'a mut Field>,
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Colony {
    pub(crate) agents: Agents,
    pub(crate) trail: Field,
    pub(crate) rng: Rng,
    pub(crate) rules: Rules,
    tracks: Option<Tracks>,
    sorter: Sorter,
}

impl Colony {
    /// Agents, each made by `spawn`, on an empty map.
    pub(crate) fn new(rules: Rules, grid: Grid, mut rng: Rng, spawn: Spawn<'_>) -> Self {
        let agents = Agents::new(grid, population(grid, rules.density), &mut |_| spawn(grid, &mut rng));
        Self {
            sorter: Sorter::default(),
            agents,
            trail: Field::with_format(grid, rules.format()),
            rng,
            rules,
            tracks: None,
        }
    }

    /// Agents anywhere, on an empty map.
    pub(crate) fn scattered(rules: Rules, grid: Grid, seed: u32) -> Self {
        Self::new(rules, grid, Rng::new(seed, 0), &Agent::anywhere)
    }

    /// Carries the living colony over to other rules or another grid.
    pub(crate) fn adapt(&mut self, rules: Rules, grid: Grid) {
        self.rules = rules;
        let count = population(grid, rules.density);
        let is_resized = (grid, count) != (self.agents.grid(), self.agents.count());
        if is_resized {
            // That makes room for what is carried over.
            self.agents.shrink();
        }
        self.trail.convert(grid, rules.format(), rules.cap);
        if is_resized {
            self.resample(grid, count);
        }
    }

    fn resample(&mut self, grid: Grid, count: usize) {
        let agents = self.agents.resampled(grid, count, &mut self.rng);
        let inherit = |tracks: Tracks| tracks.inherited(&agents, &|index| Some(self.agents.parent(index, count)));
        self.tracks = self.tracks.take().map(inherit);
        self.agents = agents;
    }

    /// Takes other rules, under which each cell is as full as it was. On the same grid, the number of its agents is
    /// left to [`Colony::repopulate`].
    pub(crate) fn ease_into(&mut self, rules: Rules, grid: Grid) {
        self.trail.rescale(rules.full);
        if grid != self.trail.grid() {
            return self.adapt(rules, grid);
        }
        self.rules = rules;
        self.trail.convert(grid, rules.format(), rules.cap);
    }

    /// Thins its agents out evenly, or adds newborns.
    pub(crate) fn repopulate(&mut self, count: usize, spawn: Spawn<'_>) {
        let (grid, living) = (self.agents.grid(), self.agents.count());
        if count < living {
            self.resample(grid, count);
        } else if count > living {
            let agent = &mut |index| if index < living { self.agents.get(index) } else { spawn(grid, &mut self.rng) };
            self.agents = Agents::new(grid, count, agent);
            let inherit = |tracks: Tracks| tracks.inherited(&self.agents, &|index| (index < living).then_some(index));
            self.tracks = self.tracks.take().map(inherit);
        }
    }

    /// Starts or stops recording tracks. Which agents of a large colony are followed is kept either way, so that its
    /// threads are the same whenever they were chosen.
    pub(crate) fn keep_tracks(&mut self, is_wanted: bool) {
        if is_wanted || self.agents.count() > Tracks::MOST {
            self.tracks.get_or_insert_with(|| Tracks::new(&self.agents)).set_recording(is_wanted);
        } else {
            self.tracks = None;
        }
    }

    /// If they are being recorded.
    pub(crate) fn tracks(&self) -> Option<&Tracks> {
        self.tracks.as_ref().filter(|tracks| tracks.is_recording())
    }

    /// Ends a step: forces from outside move the agents, and their tracks, if any are kept, note where they stand.
    pub(crate) fn end_step(
        &mut self,
        clearing: Option<&Clearing>,
        lures: impl Iterator<Item = Lure>,
        sketch: &mut Sketch,
        step: u64,
    ) {
        let mut nudged = 0.0;
        for lure in lures {
            lure.steer(&mut self.agents, &mut self.rng, step);
            lure.scent(&mut self.trail, self.rules.diffusion.decay as f32);
            nudged = lure::PULL;
        }
        if let Some(clearing) = clearing {
            clearing.steer(&mut self.agents, step);
            clearing.wipe(&mut self.trail);
            nudged += clearing::PUSH;
        }
        let mut longest_move = self.rules.motion.longest_stride() + self.rules.stir + f64::from(nudged);
        longest_move += f64::from(self.meet(sketch, longest_move as f32, step));
        if let Some(tracks) = self.tracks.as_mut().filter(|tracks| tracks.is_recording()) {
            tracks.record(&self.agents, longest_move);
        }
    }

    /// The plain step: renewal anywhere, the walk, and diffusion.
    pub(crate) fn step(&mut self, step: u64) {
        self.renew(&Agent::anywhere);
        self.walk(step);
        self.diffuse();
    }

    /// Every agent senses the trail, turns, strides and deposits.
    pub(crate) fn walk(&mut self, step: u64) {
        self.walk_in(Surroundings::default(), None, step);
    }

    /// As [`Colony::walk`], with deposits in proportion to the field `weights` if there is one.
    pub(crate) fn walk_in(
        &mut self,
        Surroundings { guide, blend }: Surroundings<'_>,
        weights: Option<&Field>,
        step: u64,
    ) {
        self.sorter.keep_sorted(&mut self.agents, self.tracks.as_mut(), step);
        if self.rules.stir > 0.0 {
            stir::stir(&mut self.agents, self.rules.stir, step);
        }
        let each = Deposit::on(&self.trail, &self.rules);
        let at_once = Deposit { amount: if weights.is_some() { 0.0 } else { each.amount }, ..each };
        let (agents, motion, blend) = (&mut self.agents, &self.rules.motion, blend.map(Field::fixed_mut));
        if let Some(guide) = guide.map(Field::fixed_mut) {
            walk(agents, Maps { trail: self.trail.fixed_mut(), guide: Some(guide), blend }, motion, step, at_once);
        } else {
            on_raster!(&mut self.trail.cells, trail => walk(agents, Maps { trail, guide: None, blend }, motion, step, at_once));
        }
        if weights.is_some() {
            self.deposit(weights);
        }
    }

    /// Every agent senses `guide`, or else the trail, and turns and strides. It is for [`Colony::deposit`] to deposit.
    pub(crate) fn walk_without_deposit(&mut self, guide: Option<&mut Field>, step: u64) {
        self.sorter.keep_sorted(&mut self.agents, self.tracks.as_mut(), step);
        let none = Deposit { amount: 0.0, ..Deposit::on(&self.trail, &self.rules) };
        let (agents, motion, sensed) = (&mut self.agents, &self.rules.motion, guide.unwrap_or(&mut self.trail));
        on_raster!(&mut sensed.cells, trail => walk(agents, Maps { trail, guide: None, blend: None }, motion, step, none));
    }

    /// Every agent deposits where it stands, in proportion to the field `weights` if there is one.
    pub(crate) fn deposit(&mut self, weights: Option<&Field>) {
        let (each, weights) = (Deposit::on(&self.trail, &self.rules), weights.map(Field::fixed_cells));
        on_raster!(&mut self.trail.cells, map => deposit(&self.agents, map, each, weights));
    }

    /// Fills the cells of `field` that agents stand on.
    pub(crate) fn mark(&self, field: &mut Field) {
        let full = f32::from(FULL);
        deposit(&self.agents, field.fixed_mut(), Deposit { amount: full, cap: full, full }, None);
    }

    /// Wipes the map, and replaces every agent.
    pub(crate) fn start_again(&mut self, spawn: Spawn<'_>) {
        self.trail.clear();
        (0..self.agents.count()).for_each(|index| self.replace(index, spawn));
    }

    /// Replaces a share of the agents, chosen at random.
    pub(crate) fn renew(&mut self, spawn: Spawn<'_>) {
        self.renew_share(self.rules.renewal, spawn);
    }

    pub(crate) fn renew_share(&mut self, share: f64, spawn: Spawn<'_>) {
        let count = self.agents.count() as u32;
        if share > 0.0 {
            for _ in 0..(f64::from(count) * share + f64::from(self.rng.share())) as u32 {
                let index = self.rng.below(count);
                self.replace(index as usize, spawn);
            }
        }
    }

    /// Replaces the agents that stand where the field `ground` is empty.
    pub(crate) fn replace_strays(&mut self, ground: &Field, spawn: Spawn<'_>) {
        let (ground, addressing) = (ground.fixed_cells(), Addressing::new(self.agents.grid(), 0, 1));
        for pack in 0..self.agents.packs().len() {
            for (lane, cell) in self.agents.cells(pack, &addressing).enumerate() {
                if ground[cell] == 0 {
                    self.replace(pack * LANES + lane, spawn);
                }
            }
        }
    }

    fn replace(&mut self, index: usize, spawn: Spawn<'_>) {
        self.agents.set(index, spawn(self.agents.grid(), &mut self.rng));
    }

    pub(crate) fn diffuse(&mut self) {
        on_raster!(&mut self.trail.cells, map => diffuse::diffuse(map, self.rules.diffusion));
    }
}
