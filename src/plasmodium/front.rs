//! The front. It gains a fixed amount of ground in each step, so one lobe advances at the others' cost.

use super::ground::tubes_of;
use super::roaming::freshness;
use super::surroundings::{Soil, Stimulus};
use super::{Body, Conduct, YOUTH, noise::noise};
use crate::grid::Point;
use crate::math::{circle, exp, sqrt};

/// The share of all open ground that the front takes in a step, and the most of one node: as a rule, when it is
/// lured, and beside words.
const GROWTH: f32 = 0.00066;
const FASTEST: f32 = 0.45;
const FASTEST_LURED: f32 = 0.56;
const FASTEST_STRAY: f32 = 0.03;
/// When it roams, it bolts after a lure or a reader.
const BOLTING: f32 = 1.0;
/// The steps for which ground rests once the front has passed, and in which it then recovers in full.
const REST: f32 = 620.0;
const MOTIF_REST: f32 = 170.0;
const RECOVERY: f32 = 500.0;
const NEW_RADIUS: f32 = 0.35;
/// The steps between buds when the front has too little room, and when it has enough.
const BUD_GAPS: [u32; 2] = [60, 1100];
/// When it roams: with no front at all, and with a cramped one.
const ROAMING_BUD_GAPS: [u32; 2] = [20, 200];
const BUD_TRIES: usize = 48;

impl Body {
    /// From 0, where the front cannot go, to 1.
    #[inline(always)]
    pub(super) fn fertility(&self, node: usize) -> f32 {
        let node = &self.nodes[node];
        let (age, is_lured) = (self.age(node), self.front.is_lured);
        let rested = age - if node.is_on(Soil::Motif) { MOTIF_REST } else { REST };
        match self.rules.conduct {
            _ if node.is_on(Soil::Blocked) => 0.0,
            Conduct::Roaming => freshness(age, is_lured),
            Conduct::Led if self.is_travelling() || !node.is_on(Soil::Motif) && (self.has_motif || !is_lured) => 0.0,
            Conduct::Solving if self.trial.is_spreading() => f32::from(age > self.trial.age()),
            Conduct::Solving if !is_lured => 0.0,
            _ if rested <= 0.0 => 0.0,
            _ => (0.1 + 0.9 / RECOVERY * rested).clamp(0.0, 1.0),
        }
    }

    /// How much the front likes a place, against others.
    fn appeal(&self, at: Point, stimuli: &[Stimulus]) -> f32 {
        let (time, reach) = (f64::from(self.now), sqrt(self.ground.shorter_side() / 1080.0));
        let octave = |part: u32, scale: f32, period: f64| {
            noise(self.seed.wrapping_add(part), at.map(|along| along / (scale * reach)), time / period)
        };
        let mood = octave(3, 230.0, 420.0) + 0.5 * octave(4, 70.0, 160.0) + 0.3 * octave(5, 21.0, 70.0);
        let from_edge = (0..2).fold(f32::MAX, |least, axis| least.min(at[axis]).min(self.size()[axis] - at[axis]));
        let inward = (0.6 + from_edge / (200.0 * reach)).clamp(0.5, 1.0);
        let scent: f32 = stimuli.iter().map(|stimulus| stimulus.pull(at, &self.ground)).sum();
        let scent = scent + self.wanderlust(at, stimuli) + self.window_pull(at);
        inward * inward * exp((self.rules.lobing * mood + scent.clamp(-30.0, 30.0)).into()) as f32
    }

    /// The front takes a node, and joins it to the young ones beside it.
    pub(super) fn take(&mut self, node: usize) {
        self.overrun(node);
        let was_alive = self.nodes[node].is_alive == 1;
        if !was_alive || self.youth(&self.nodes[node]) == 0.0 {
            self.front.young.push(node as u32);
        }
        if self.is_shown[node] == 0 {
            self.nodes[node].at = self.ground.sites[node].home;
        }
        self.enliven(node, self.now);
        self.front.charges[node] = 0.0;
        let fuses = matches!(self.rules.conduct, Conduct::Led | Conduct::Solving);
        for tube in tubes_of(node) {
            let other = self.nodes[self.ground.beyond(tube)];
            if other.is_alive == 1 && (self.age(&other) < 1.5 * YOUTH || other.is_on(Soil::Motif) || fuses) {
                self.open(tube, NEW_RADIUS);
                self.nodes[node].lag = if was_alive { self.nodes[node].lag } else { other.lag };
            }
        }
    }

    pub(super) fn advance_front(&mut self, stimuli: &[Stimulus]) {
        let (mut young, mut pressed) =
            (core::mem::take(&mut self.front.young), core::mem::take(&mut self.front.pressed));
        young.retain(|&node| self.nodes[node as usize].is_alive == 1 && self.youth(&self.nodes[node as usize]) > 0.0);
        pressed.clear();
        let is_lured = stimuli.iter().any(|stimulus| stimulus.strength >= 1.0);
        self.front.is_lured = is_lured;
        let vigour = |node: usize| if self.nodes[node].is_alive == 1 { self.youth(&self.nodes[node]) } else { 0.0 };
        for &from in &young {
            for tube in tubes_of(from as usize) {
                let node = self.ground.beyond(tube);
                let fertility = self.fertility(node);
                if fertility > 0.0 {
                    let push: f32 = tubes_of(node).map(|tube| vigour(self.ground.beyond(tube))).sum();
                    let appeal = self.appeal(self.ground.sites[node].home, stimuli);
                    pressed.push((node as u32, vigour(from as usize) * push * fertility * appeal));
                }
            }
        }
        self.front.young = young;
        self.share_among_origins(&mut pressed);
        let most = match self.rules.conduct {
            Conduct::Roaming if is_lured => BOLTING,
            _ if self.rules.window.is_some() => BOLTING,
            _ if is_lured => FASTEST_LURED,
            _ => FASTEST,
        };
        let spare = self.press(&pressed, most);
        self.front.pressed = pressed;
        if self.rules.conduct == Conduct::Solving && self.trial.is_spreading() {
            self.spread(spare);
        } else if self.now.wrapping_sub(self.front.last_bud) >= self.bud_gap(spare, is_lured) {
            self.front.last_bud = self.now;
            self.bud(stimuli);
        }
    }

    fn bud_gap(&self, spare: f32, is_lured: bool) -> u32 {
        match self.rules.conduct {
            // Each bud is another fan, so there is none while a front has any room.
            Conduct::Roaming if spare < 0.6 => u32::MAX,
            Conduct::Roaming => ROAMING_BUD_GAPS[usize::from(!self.front.young.is_empty())],
            _ => BUD_GAPS[usize::from(spare < 0.5 && !is_lured)],
        }
    }

    /// Shares out a step's growth, and gives the share of it that there was no room for.
    fn press(&mut self, pressed: &[(u32, f32)], most: f32) -> f32 {
        let total = GROWTH * self.rules.vigour * self.room as f32 * self.window_share();
        // Words fill at full speed, and then only a little of the front strays from them.
        let weight_of = |body: &Self, node: u32, weight: f32| match &body.nodes[node as usize] {
            node if node.is_on(Soil::Motif) && node.is_alive == 0 => None,
            node if node.is_on(Soil::Fringe) => Some(0.01 * weight),
            _ => Some(weight),
        };
        let sum: f32 = pressed.iter().filter_map(|&(node, weight)| weight_of(self, node, weight)).sum();
        // What the fastest parts cannot use goes to the rest.
        let mut scale = total / (sum + 1e-20);
        let mut spent = 0.0;
        for _ in 0..3 {
            let gains = pressed.iter().filter_map(|&(node, weight)| weight_of(self, node, weight));
            spent = gains.map(|weight| if weight * scale < most { weight * scale } else { most }).sum();
            scale *= (total / (spent + 1e-9)).min(2.0);
        }
        for &(node, weight) in pressed {
            let fastest = if self.nodes[node as usize].is_on(Soil::Fringe) { FASTEST_STRAY } else { most };
            let gain = weight_of(self, node, weight).map_or(FASTEST, |weight| (weight * scale).min(fastest));
            if self.nodes[node as usize].born != self.now {
                self.front.charges[node as usize] += gain;
                if self.front.charges[node as usize] >= 1.0 {
                    self.take(node as usize);
                }
            }
        }
        1.0 - spent / total
    }

    /// A new front breaks out of an old vein, where there is most room.
    fn bud(&mut self, stimuli: &[Stimulus]) {
        let (mut best, reach) = ((None, 0.0), 0.12 * self.ground.shorter_side());
        for _ in 0..BUD_TRIES.min(self.shown.len()) {
            let index = self.shown[self.rng.below(self.shown.len() as u32) as usize] as usize;
            let node = &self.nodes[index];
            let probe = |turn: u8| {
                let [x, y] = circle(f32::from(turn) / 6.0);
                let at = [node.at[0] + reach * x, node.at[1] + reach * y];
                let is_inside = (0..2).all(|axis| (0.0..self.size()[axis]).contains(&at[axis]));
                if is_inside { self.fertility(self.ground.node_at(at)) } else { 0.0 }
            };
            let room = 0.3 + (0..6).map(probe).sum::<f32>();
            let way_out = tubes_of(index).map(|tube| self.fertility(self.ground.beyond(tube))).sum::<f32>();
            let width: f32 = node.radii.iter().sum();
            let worth = f32::from(node.is_alive == 1 && !node.is_on(Soil::Fringe))
                * way_out
                * room
                * room
                * width
                * self.appeal(node.at, stimuli);
            best = if worth > best.1 { (Some(index), worth) } else { best };
        }
        if let Some(node) = best.0 {
            self.sprout(node, 3);
        }
    }

    /// Takes the node, and all open ground within so many tubes of it.
    pub(super) fn sprout(&mut self, node: usize, reach: u32) {
        self.take(node);
        for tube in tubes_of(node).filter(|_| reach > 0) {
            let other = self.ground.beyond(tube);
            if !self.nodes[other].is_on(Soil::Blocked) {
                self.sprout(other, reach - 1);
            }
        }
    }
}
