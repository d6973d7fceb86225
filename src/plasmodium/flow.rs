//! Flow from the root to the parts that ask for it, and the radii that follow from it.

use super::surroundings::Soil;
use super::{Body, Conduct, Node, Search};
use crate::math::{length, sqrt, towards};
use alloc::vec::Vec;

const UNREACHED: u32 = u32::MAX;
/// A tube costs less than this, so a ring of so many buckets serves as the queue.
const BUCKETS: usize = 256;
/// Under pressure the search only tells which parts hang together, and times the pulse. Every tube then costs this.
const HOP: u32 = 32;
/// The age by which a node's appetite has fallen to about a third, and what it always asks for.
const HUNGRY_AGE: f32 = 160.0;
const UPKEEP: f32 = 0.02;
/// What each node of a letter asks for, and each found food.
const MOTIF_DEMAND: f32 = 0.6;
pub(super) const MEAL_DEMAND: f32 = 260.0;
/// A body that is led to letters has trunks until this age, and then none wider than this: outside them, and within.
const PASSING: f32 = 170.0;
const PLACED: [f32; 2] = [2.0, 3.0];
/// The root moves along a tube that carries this share of all flow.
const DRIFT: f32 = 0.72;
/// A part that has been cut off lives on if it has this many nodes.
const SMALLEST_PART: usize = 150;

/// To within 0.1%, for positive values.
#[inline(always)]
pub(super) fn cube_root(value: f32) -> f32 {
    let guess = f32::from_bits(value.to_bits() / 3 + 0x2A51_37A0);
    (2.0 * guess + value / (guess * guess)) * (1.0 / 3.0)
}

/// The flow that keeps a tube at this radius.
#[inline(always)]
pub(super) fn flow_for(radius: f32) -> f32 {
    8.0 * radius * radius * radius
}

/// By Murray's law, within these bounds.
#[inline(always)]
pub(super) fn radius_for(flow: f32, [least, most]: [f32; 2]) -> f32 {
    let due = 0.5 * cube_root(flow + 1e-3);
    if due < least {
        least
    } else if due > most {
        most
    } else {
        due
    }
}

impl Body {
    #[inline(always)]
    pub(super) fn appetite(&self, node: &Node) -> f32 {
        let square = self.age(node) * self.age(node) / (HUNGRY_AGE * HUNGRY_AGE);
        1.0 / (1.0 + square * (1.0 + square * (0.5 + square / 6.0)))
    }

    #[inline(always)]
    pub(super) fn demand(&self, node: &Node) -> f32 {
        let appetite = self.appetite(node);
        if node.is_on(Soil::Motif) { MOTIF_DEMAND * (1.0 + appetite) } else { appetite + UPKEEP }
    }

    #[inline(always)]
    pub(super) fn radius_bounds(&self, node: &Node) -> [f32; 2] {
        let least = if node.is_on(Soil::Motif) { 1.15 } else { 0.62 + 0.55 * self.youth(node) };
        // A trunk between two letters would read as a stroke.
        let most = match self.rules.conduct {
            Conduct::Led if !self.has_motif || self.age(node) < PASSING => f32::MAX,
            _ if node.is_on(Soil::Fringe) => least + 0.08,
            Conduct::Led => PLACED[usize::from(node.is_on(Soil::Motif))],
            _ => f32::MAX,
        };
        [least, most]
    }

    #[inline(always)]
    fn cost(&self, index: usize, node: &Node, side: usize, other: usize) -> u32 {
        if self.rules.by_pressure {
            return HOP;
        }
        let drag = self.ground.sites[index].drag + self.ground.sites[other].drag;
        let cost = 5.0 * drag * (length(towards(node.at, self.nodes[other].at)) + 0.5) / sqrt(node.radii[side] + 0.15);
        (1 + cost as u32).min(BUCKETS as u32 - 1)
    }

    /// Gives how many nodes it reached. A root that an earlier search has reached gives none.
    fn reach(&self, root: usize, Search { distances, order, buckets, .. }: &mut Search) -> usize {
        if distances[root] != UNREACHED || self.nodes[root].is_alive == 0 {
            return 0;
        }
        let (before, mut waiting, mut distance) = (order.len(), 1, 0);
        distances[root] = 0;
        buckets[0].push(root as u32);
        while waiting > 0 {
            let Some(index) = buckets[distance as usize % BUCKETS].pop() else {
                distance += 1;
                continue;
            };
            waiting -= 1;
            if distances[index as usize] != distance {
                continue;
            }
            order.push(index);
            let (index, node) = (index as usize, &self.nodes[index as usize]);
            for side in 0..3 {
                let other = self.ground.beyond(3 * index + side);
                if node.is_open(side) && distances[other] > distance {
                    let further = distance + self.cost(index, node, side, other);
                    if further < distances[other] {
                        distances[other] = further;
                        buckets[further as usize % BUCKETS].push(other as u32);
                        waiting += 1;
                    }
                }
            }
        }
        order.len() - before
    }

    /// Foods take turns with the root as the source, which joins them to each other and not only to it.
    fn stand_in(&self) -> Option<usize> {
        let (round, found) = ((self.now / super::CYCLE) as usize, || self.meals.iter().filter_map(|meal| meal.mouth));
        let takes_turn = self.roots.len() == 1 && !self.is_wounded && round % 2 == 1 && found().count() > 2;
        let mouth = found().nth(round / 2 % found().count().max(1)).filter(|_| takes_turn)?;
        Some(mouth as usize).filter(|&mouth| self.nodes[mouth].is_alive == 1)
    }

    pub(super) fn circulate(&mut self) {
        let mut search = core::mem::take(&mut self.search);
        search.distances.clear();
        search.distances.resize(self.nodes.len(), UNREACHED);
        search.flows.resize(self.nodes.len(), 0.0);
        search.buckets.resize(BUCKETS, Vec::new());
        search.order.clear();
        let stand_in = self.stand_in().filter(|_| !self.rules.by_pressure);
        match stand_in {
            Some(source) => drop(self.reach(source, &mut search)),
            None => self.find_parts(&mut search),
        }
        if self.rules.by_pressure {
            self.press_flow(&search.order);
        } else {
            self.draw_flow(&mut search, stand_in.is_none());
        }
        let mut at_root = 0.0;
        for &index in search.order.iter().filter(|_| stand_in.is_none()) {
            let (lag, distance) = (&mut self.nodes[index as usize].lag, search.distances[index as usize]);
            // A root that moves on keeps the lag that it finds, or the pulse would race.
            if distance == 0 && self.rules.conduct != Conduct::Rooted {
                at_root = *lag;
            }
            *lag += 0.25 * (at_root + distance as f32 - *lag);
        }
        self.search = search;
    }

    /// Parts that have met keep the first one's root, and what no root can reach dies.
    fn find_parts(&mut self, search: &mut Search) {
        let mut roots = core::mem::take(&mut self.roots);
        roots.retain(|&root| {
            let count = self.reach(root as usize, search);
            self.forsake(&search.order[search.order.len() - count..]);
            count > 0
        });
        for at in 0..self.shown.len() {
            let (node, before) = (self.shown[at] as usize, search.order.len());
            if search.distances[node] != UNREACHED {
                continue;
            }
            // However small a letter is, it stays once the body has been led there.
            let is_placed = self.rules.conduct == Conduct::Led && self.nodes[node].is_on(Soil::Motif);
            if (self.is_wounded || is_placed) && self.reach(node, search) >= if is_placed { 2 } else { SMALLEST_PART } {
                roots.push(node as u32);
            } else {
                search.order.drain(before..).for_each(|node| self.kill(node as usize));
                self.kill(node);
            }
        }
        // Nothing buds from a root that has lost its last tube.
        if roots.iter().all(|&root| self.nodes[root as usize].open == 0) {
            roots.drain(..).for_each(|root| self.kill(root as usize));
        }
        (self.roots, self.is_wounded) = (roots, false);
    }

    /// From the farthest inward, each node passes its demand to its nearer neighbours, and most by the widest tubes.
    fn draw_flow(&mut self, Search { distances, flows, order, .. }: &mut Search, is_from_root: bool) {
        for &index in order.iter() {
            flows[index as usize] = self.demand(&self.nodes[index as usize]);
        }
        self.meals.iter().filter_map(|meal| meal.mouth).for_each(|mouth| flows[mouth as usize] += MEAL_DEMAND);
        for &index in order.iter().rev() {
            let (index, node, distance) = (index as usize, self.nodes[index as usize], distances[index as usize]);
            let (mut shares, mut total) = ([0.0; 3], 1e-9);
            for (side, share) in shares.iter_mut().enumerate() {
                let other = self.ground.beyond(3 * index + side);
                if node.is_open(side) && distances[other] < distance {
                    let (radius, drop) = (node.radii[side] + 0.05, (distance - distances[other]) as f32);
                    *share = radius * (0.7 + 0.3 * radius) * drop / self.cost(index, &node, side, other) as f32;
                    total += *share;
                }
            }
            let bounds = self.radius_bounds(&node);
            for side in (0..3).filter(|&side| shares[side] > 0.0) {
                let (twin, flow) = (self.ground.twin(3 * index + side), flows[index] * shares[side] / total);
                flows[twin / 3] += flow;
                let due = radius_for(flow, bounds);
                (self.nodes[index].dues[side], self.nodes[twin / 3].dues[twin % 3]) = (due, due);
            }
        }
        for root in self.roots.iter_mut().filter(|_| is_from_root && self.rules.conduct == Conduct::Rooted) {
            let (from, node) = (*root as usize, &self.nodes[*root as usize]);
            let beyond = (0..3).filter(|&side| node.is_open(side)).map(|side| self.ground.beyond(3 * from + side));
            *root = beyond.into_iter().find(|&other| flows[other] > DRIFT * flows[from]).unwrap_or(from) as u32;
        }
    }
}
