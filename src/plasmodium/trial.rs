//! The experiments of Nakagaki et al. (2000) and Tero et al. (2010). The body covers the ground, and then each tube
//! thickens with the flow between foods, or withers without it. Nothing else chooses which are left.

use crate::lanes::Splat;
use crate::{bulk, rng::Rng, tubes::response};
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};
use wide::f32x4;

/// The conductance that every tube starts the choice with, the least, and that under which it may be cut.
const FIRST: f32 = 0.15;
const THINNEST: f32 = 1e-5;
const STARVED: f32 = 0.002;
/// The flow that would give a tube the radius that it has at a conductance of 1: between two foods, and among more.
const FULL_FLOWS: [f32; 2] = [1300.0, 650.0];
/// Between two foods a tube follows its flow in proportion, which finds the shortest route (Bonifaci et al. 2012).
/// After so many steps the thicker gain more than that, so that near ties are broken.
const FAIR_STEPS: u32 = 1100;
/// The share of the way to its due conductance that a tube goes in a cycle: between two foods, and among more.
const PACES: [f32; 2] = [0.6, 0.03];
/// The flow from one food to another, among more than two. More makes more loops.
const NETWORK_FLOW: f32 = 2.0;
/// It has settled once the choice is so old, and has lost no tube for so many steps or is twice that old.
const LEAST_CHOICE: u32 = 1200;
const CALM: u32 = 36;

#[derive(Clone, Default, BorshSerialize, BorshDeserialize)]
pub(super) struct Trial {
    /// For each tube, once the choice has begun.
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    conductances: Vec<f32>,
    /// The part of every conductance that is left from the start.
    evenness: f32,
    /// The steps since the spreading or the choice began, and since a tube was lost or in doubt.
    age: u32,
    calm: u32,
    is_settled: bool,
    /// Foods take turns as a source, so that none is forgotten.
    turn: usize,
}

impl Trial {
    /// The choice, with so many tubes all alike.
    pub(super) fn choosing(tubes: usize) -> Self {
        Self { conductances: alloc::vec![FIRST; tubes], evenness: FIRST, ..Self::default() }
    }

    pub(super) fn is_settled(&self) -> bool {
        self.is_settled
    }

    pub(super) fn is_spreading(&self) -> bool {
        self.conductances.is_empty()
    }

    pub(super) fn age(&self) -> f32 {
        self.age as f32
    }

    /// It covers the ground again, unless it is still at that.
    pub(super) fn reopen(&mut self) {
        if !self.is_spreading() {
            *self = Self::default();
        }
    }

    pub(super) fn tick(&mut self) {
        (self.age, self.calm) = (self.age.saturating_add(1), self.calm.saturating_add(1));
        let is_done = self.age >= LEAST_CHOICE && self.calm >= CALM || self.age >= 2 * LEAST_CHOICE;
        self.is_settled |= is_done && !self.is_spreading();
    }

    pub(super) fn note_new(&mut self, tube: usize) {
        self.conductances
            .get_mut(tube)
            .into_iter()
            .for_each(|conductance| *conductance = conductance.max(2.0 * STARVED));
    }

    pub(super) fn note_loss(&mut self) {
        self.calm = 0;
    }

    pub(super) fn conductance(&self, tube: usize) -> f32 {
        self.conductances[tube]
    }

    pub(super) fn has_starved(&self, tube: usize) -> bool {
        self.conductances[tube] < STARVED
    }

    /// Adds three flows, each of 1 from one of these nodes to another.
    pub(super) fn pump(&mut self, mouths: &[usize], inflows: &mut [f32x4], rng: &mut Rng) {
        self.evenness *= 1.0 - if mouths.len() > 2 { PACES[1] } else { PACES[0] };
        for lane in (1..4).filter(|_| mouths.len() > 1) {
            self.turn = (self.turn + 1) % mouths.len();
            let sink = (self.turn + 1 + rng.below(mouths.len() as u32 - 1) as usize) % mouths.len();
            inflows[mouths[self.turn]].as_mut_array()[lane] += 1.0;
            inflows[mouths[sink]].as_mut_array()[lane] -= 1.0;
        }
    }

    /// Moves a tube toward what those flows would keep it at, and gives the flow that its radius should stand for.
    #[inline(always)]
    pub(super) fn adapt(&mut self, [tube, twin]: [usize; 2], flows: f32x4, foods: usize) -> f32 {
        let (due, pace) = match flows.as_array()[1] {
            flow if foods <= 2 => (if self.age < FAIR_STEPS { flow } else { flow * flow }, PACES[0]),
            _ => {
                let [_, a, b, c] = response(flows * f32x4::each(NETWORK_FLOW)).to_array();
                ((a + b + c) / 3.0, PACES[1])
            }
        };
        let own = self.conductances[tube];
        let moved = (own + pace * (due - own)).max(THINNEST);
        (self.conductances[tube], self.conductances[twin]) = (moved, moved);
        if foods <= 2 && (STARVED..0.5).contains(&moved) {
            self.note_loss();
        }
        // What is left of the even start is not shown, or every tube would swell at once.
        FULL_FLOWS[usize::from(foods > 2)] * (moved - self.evenness)
    }
}
