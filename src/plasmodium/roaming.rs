//! A body that moves on. Its front keeps together and makes for fresh ground, its root follows, and what is old dies.

use super::ground::tubes_of;
use super::prospect::{Prospect, blur};
use super::surroundings::{Soil, Stimulus};
use super::{BIRTH, Body, Conduct, Node, YOUTH};
use crate::grid::Point;
use crate::math::{length, lerp, towards};
use alloc::vec::Vec;

/// The steps for which it will not cross its track, as a rule and when it is lured, and in which the track then fades.
const SHUNNED: [f32; 2] = [720.0, 130.0];
const FADING: f32 = 900.0;
/// How far the root keeps behind the front, in steps: when it roams, and when it is led.
const TAILS: [f32; 2] = [580.0, 150.0];
/// The most tubes that a root moves along in a cycle.
const ROOT_PACE: usize = 14;
/// It takes no tube that is under this share of the radius where it began.
const TRUNK: f32 = 0.7;
/// The age at which any vein dies. It varies from place to place, so that they go in clusters.
const LIFE: f32 = 1050.0;
/// The steps that a part without a front ages by in a cycle, besides, once another has so many young nodes.
const FORSAKEN: u32 = 72;
const FRONT: usize = 100;
/// The steps for which bodies from several origins each get a like share of the growth.
const NURSING: u32 = 600;
/// The prospect has so many squares along the shorter side.
const SQUARES: f32 = 16.0;
/// It is blurred so many times, which reaches about three squares.
const SIGHT: usize = 13;
/// What is added to the logarithm of appeal: by open ground all round, by the thick of the front, and for being nearer
/// to a lure by the shorter side.
const ROOM: f32 = 7.0;
const COMPANY: f32 = 3.2;
const LURE: f32 = 14.0;

/// From 0, where the front will not go, to 1 on ground that it has never been on or has long left.
#[inline(always)]
pub(super) fn freshness(age: f32, is_lured: bool) -> f32 {
    let faded = (age - if is_lured { SHUNNED[1] } else { SHUNNED[0] }) / FADING;
    if faded > 0.0 { (0.05 + faded * faded).min(1.0) } else { 0.0 }
}

impl Body {
    /// What roaming adds to the logarithm of a place's appeal.
    #[inline(always)]
    pub(super) fn wanderlust(&self, at: Point, stimuli: &[Stimulus]) -> f32 {
        let Prospect { values, squares } = &self.prospect;
        if self.rules.conduct != Conduct::Roaming || values.is_empty() {
            return 0.0;
        }
        let [(column, across), (row, down)] = [0, 1].map(|axis| {
            let along =
                (at[axis] / self.size()[axis] * squares[axis] as f32 - 0.5).clamp(0.0, squares[axis] as f32 - 1.001);
            (along as usize, along - (along as usize) as f32)
        });
        let line = |row: usize| lerp(values[row * squares[0] + column], values[row * squares[0] + column + 1], across);
        // A lure's own scent fades with distance. This gives a direction from anywhere.
        let lures = stimuli.iter().filter(|stimulus| stimulus.strength >= 1.0);
        let nearest = lures.map(|lure| length(towards(at, self.ground.point(lure.at)))).reduce(f32::min);
        nearest.map_or(lerp(line(row), line(row + 1), down), |distance| -LURE * distance / self.ground.shorter_side())
    }

    /// The front likes company, so the body that began best would starve the others at birth.
    pub(super) fn share_among_origins(&self, pressed: &mut [(u32, f32)]) {
        let is_young = self.now.wrapping_sub(BIRTH) < NURSING;
        if self.rules.conduct != Conduct::Roaming || self.roots.len() < 2 || !is_young || self.front.is_lured {
            return;
        }
        let nearest_root = |node: u32| {
            let home = self.ground.sites[node as usize].home;
            let distance = |&root: &usize| length(towards(home, self.nodes[self.roots[root] as usize].at));
            (0..self.roots.len()).min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap_or(0)
        };
        let mut sums = alloc::vec![0.0; self.roots.len()];
        pressed.iter().for_each(|&(node, weight)| sums[nearest_root(node)] += weight);
        pressed.iter_mut().for_each(|(node, weight)| *weight /= sums[nearest_root(*node)] + 1e-20);
    }

    fn look_round(&mut self) {
        let squares = self.size().map(|side| (SQUARES * side / self.ground.shorter_side() + 0.5) as usize);
        let middle = |square: usize| {
            [(square % squares[0], 0), (square / squares[0], 1)]
                .map(|(at, axis)| (at as f32 + 0.5) / squares[axis] as f32)
        };
        let room_at = |at: Point| match self.rules.window {
            Some(window) if !window.contains(at) => 0.0,
            _ => self.fertility(self.ground.node_at(self.ground.point(at))),
        };
        let mut room: Vec<_> = (0..squares[0] * squares[1]).map(middle).map(room_at).collect();
        let mut company = alloc::vec![0.0; room.len()];
        for node in self.front.young.iter().map(|&node| &self.nodes[node as usize]) {
            let at = self.ground.fractions(node.at);
            let [column, row] = [0, 1].map(|axis| ((at[axis] * squares[axis] as f32) as usize).min(squares[axis] - 1));
            company[row * squares[0] + column] += self.youth(node);
        }
        blur(&mut room, squares, SIGHT);
        blur(&mut company, squares, SIGHT);
        let most = company.iter().fold(1e-6, |most: f32, &count| most.max(count));
        room.iter_mut().zip(company).for_each(|(room, company)| *room = ROOM * *room + COMPANY * company / most);
        self.prospect = Prospect { values: room, squares };
    }

    pub(super) fn move_on(&mut self, stimuli: &[Stimulus]) {
        match self.rules.conduct {
            Conduct::Roaming => {
                self.look_round();
                self.follow_front(TAILS[0]);
                self.die_back();
                stimuli.iter().filter(|stimulus| stimulus.strength >= 1.0).for_each(|lure| self.reach_for(lure.at));
            }
            Conduct::Led if !self.journey.is_tethered => {
                self.follow_front(TAILS[1]);
                self.let_go();
            }
            _ => {}
        }
    }

    /// Each root goes up its widest tube until it is near enough to the front, or on something that holds it.
    fn follow_front(&mut self, tail: f32) {
        for index in 0..self.roots.len() {
            let (mut root, mut back) = (self.roots[index] as usize, None);
            let least = TRUNK * self.nodes[root].dues.iter().fold(0.0, |widest, &due| due.max(widest));
            for _ in 0..ROOT_PACE {
                let node = &self.nodes[root];
                let onward = tubes_of(root).filter(|&tube| node.dues[tube % 3] > least && Some(tube) != back);
                let widest = onward.max_by(|one, other| node.dues[one % 3].total_cmp(&node.dues[other % 3]));
                let is_held = node.is_on(Soil::Motif) || node.swelling > 0 && self.rules.conduct == Conduct::Led;
                let Some(tube) = widest.filter(|_| self.age(node) > tail && !is_held) else { break };
                (root, back) = (self.ground.beyond(tube), Some(self.ground.twin(tube)));
            }
            self.roots[index] = root as u32;
        }
    }

    fn die_back(&mut self) {
        for at in 0..self.shown.len() {
            let index = self.shown[at] as usize;
            let (node, site): (&Node, _) = (&self.nodes[index], &self.ground.sites[index]);
            if node.swelling == 0 && self.age(node) > LIFE * (1.25 - 0.25 * site.coarseness) {
                self.wound(index);
            }
        }
    }

    /// A part that has no front, and no food, ages faster, so that scraps do not linger.
    pub(super) fn forsake(&mut self, part: &[u32]) {
        let is_kept =
            |&node: &u32| self.youth(&self.nodes[node as usize]) > 0.0 || self.nodes[node as usize].swelling > 0;
        if self.rules.conduct == Conduct::Roaming && self.front.young.len() > FRONT && !part.iter().any(is_kept) {
            for &node in part {
                self.nodes[node as usize].born = self.nodes[node as usize].born.wrapping_sub(FORSAKEN);
            }
        }
    }

    /// An old vein that the front runs into is taken up, so that it does not lie across the new fan.
    #[inline(always)]
    pub(super) fn overrun(&mut self, node: usize) {
        if self.rules.conduct == Conduct::Roaming && self.age(&self.nodes[node]) > SHUNNED[0] {
            self.wound(node);
        }
    }

    /// If the nearest part of it is no front, one breaks out there.
    fn reach_for(&mut self, lure: Point) {
        let lure = self.ground.point(lure);
        let distance = |&node: &usize| length(towards(self.nodes[node].at, lure));
        let living = self.shown_nodes().filter(|&node| self.nodes[node].is_alive == 1);
        let nearest = living.min_by(|one, other| distance(one).total_cmp(&distance(other)));
        let is_far = |node: &usize| distance(node) > 0.05 * self.ground.shorter_side();
        if let Some(node) = nearest.filter(|node| self.age(&self.nodes[*node]) > YOUTH && is_far(node)) {
            // Made young first, it keeps its tubes.
            self.nodes[node].born = self.now.wrapping_sub(YOUTH as u32);
            self.sprout(node, 4);
        }
    }
}
