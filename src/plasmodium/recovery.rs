//! How a body makes good its losses: bare letters are sown again, and runners go out to foods that are left alone.

use super::ground::tubes_of;
use super::surroundings::Soil;
use super::{Body, Conduct};
use alloc::{collections::VecDeque, vec, vec::Vec};

/// The steps between two looks at what it has lost.
pub(crate) const REVIEW: u32 = 60;
/// The steps that the front is given to join a food again, before a runner goes out.
const PATIENCE: u32 = 240;
/// A runner gains a tube in each step on ground whose shorter side is this long, and is so many tubes in radius.
const RUNNER_SIDE: f32 = 1000.0;
const RUNNER_RADIUS: u32 = 2;
/// The fewest bare nodes that are worth sowing: as a letter of their own, and as a gap in a living one.
const SMALLEST_LETTER: usize = 4;
const SMALLEST_GAP: usize = 16;

impl Body {
    /// Whether all that is left of it is shut in pockets of the ground.
    pub(crate) fn is_stranded(&self) -> bool {
        // One of any size has room, which saves measuring it.
        self.shown.len() < self.nodes.len() / 16 && {
            let habitable = self.habitable();
            !self.shown.iter().any(|&node| self.nodes[node as usize].is_alive == 1 && habitable[node as usize])
        }
    }

    /// Sows each bare part of a letter that no front is about to fill.
    pub(crate) fn mend_motif(&mut self) {
        let is_bare = |node: usize| self.nodes[node].is_on(Soil::Motif) && self.nodes[node].is_alive == 0;
        let patches = self.components(is_bare, |_| true);
        let mut is_wanted: Vec<_> = patches.sizes.iter().map(|&size| size >= SMALLEST_LETTER).collect();
        for (node, patch) in (0..self.nodes.len()).filter_map(|node| Some((node, patches.of(node)?))) {
            for other in self.others(node).into_iter().filter(|other| other.is_alive == 1) {
                let is_small_gap = other.is_on(Soil::Motif) && patches.sizes[patch] < SMALLEST_GAP;
                is_wanted[patch] &= self.youth(other) == 0.0 && !is_small_gap;
            }
        }
        if is_wanted.contains(&true) {
            self.sow(|_, node| patches.of(node).is_some_and(|patch| is_wanted[patch]));
        }
    }

    /// Finds the lasting foods that it could join and has not, and lays out a runner to each that has waited its time.
    pub(crate) fn review_meals(&mut self) {
        self.runners.clear();
        let is_whole = self.roots.len() == 1 && self.meals.iter().all(|meal| meal.is_found());
        let ways = if is_whole { Vec::new() } else { self.ways_home() };
        for index in 0..self.meals.len() {
            let place = self.open_near(self.meals[index].at);
            let meal = &mut self.meals[index];
            let onward = |&node: &u32| ways.get(node as usize).copied().flatten().filter(|&next| next != node);
            let way: Vec<_> = core::iter::successors(place.map(|node| node as u32), onward).collect();
            meal.is_alone = meal.steps_left.is_none() && way.len() > 1;
            meal.patience = match (meal.is_alone, meal.is_found()) {
                (true, true) => meal.patience.min(PATIENCE).saturating_sub(REVIEW),
                (true, false) => meal.patience.saturating_sub(REVIEW),
                (false, true) => PATIENCE,
                (false, false) => meal.patience,
            };
            if meal.is_alone && meal.patience == 0 && self.rules.conduct != Conduct::Solving {
                self.runners.push(way);
            }
        }
        if self.rules.conduct == Conduct::Solving && self.meals.iter().any(|meal| meal.is_alone) {
            self.trial.reopen();
        }
    }

    /// For each node, the next on the shortest way to its region's main part, whose own nodes lead to themselves.
    /// That is the part on the first food, or else any.
    fn ways_home(&self) -> Vec<Option<u32>> {
        let (regions, parts) = (self.regions(), self.parts());
        let mut main_parts = vec![None; regions.sizes.len()];
        for &node in self.meals.iter().filter_map(|meal| meal.mouth.as_ref()).chain(&self.roots) {
            if let Some(region) = regions.of(node as usize) {
                main_parts[region] = main_parts[region].or(parts.of(node as usize));
            }
        }
        let is_home = |&node: &usize| parts.of(node).is_some_and(|part| main_parts.contains(&Some(part)));
        let mut queue: VecDeque<_> = (0..self.nodes.len()).filter(is_home).collect();
        let mut ways = vec![None; self.nodes.len()];
        queue.iter().for_each(|&node| ways[node] = Some(node as u32));
        while let Some(node) = queue.pop_front() {
            for other in tubes_of(node).map(|tube| self.ground.beyond(tube)) {
                if ways[other].is_none() && !self.nodes[other].is_on(Soil::Blocked) {
                    ways[other] = Some(node as u32);
                    queue.push_back(other);
                }
            }
        }
        ways
    }

    /// A runner crosses ground that is resting, which the front will not.
    pub(super) fn advance_runners(&mut self) {
        let pace = f64::from(self.ground.shorter_side() / RUNNER_SIDE);
        let [before, after] = [0.0, 1.0].map(|step| ((f64::from(self.now) + step) * pace) as u64);
        for index in 0..self.runners.len() {
            for _ in before..after {
                match self.runners[index].pop().map(|node| node as usize) {
                    Some(node) if !self.nodes[node].is_on(Soil::Blocked) => self.sprout(node, RUNNER_RADIUS),
                    _ => self.runners[index].clear(),
                }
            }
        }
    }
}
