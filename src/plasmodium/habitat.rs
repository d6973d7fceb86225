//! How a body is set down on its ground, feeds and draws back.

use super::ground::tubes_of;
use super::surroundings::{Soil, Stimulus};
use super::{Body, Conduct};
use crate::grid::Point;
use crate::math::{circle, length, towards};
use alloc::{vec, vec::Vec};

/// A body starts as a drop that is this many tubes in radius.
pub(super) const DROP: u32 = 7;
/// Within a letter, drops start at most this many tubes from any node.
const SOWING: u32 = 34;
/// Open ground of fewer nodes than this is a cranny.
const CRANNY: usize = 40;
/// How much a node swells or sinks in a round, out of 255.
const SWELLING: u8 = 5;

impl Body {
    /// Takes the soil at fractions of the frame, and whether a wall crosses a line. What is on blocked ground withers.
    pub(crate) fn survey(&mut self, soil_at: &dyn Fn(Point) -> Soil, is_crossed: &dyn Fn([Point; 2]) -> bool) {
        (self.room, self.has_motif) = (0, false);
        for node in 0..self.nodes.len() {
            let place = |node: usize| self.ground.fractions(self.ground.sites[node].home);
            let is_walled = |tube| is_crossed([place(node), place(self.ground.beyond(tube))]);
            let is_usable = self.ground.is_inner(node) && !tubes_of(node).any(is_walled);
            let soil = if is_usable { soil_at(place(node)) } else { Soil::Blocked };
            self.room += usize::from(soil != Soil::Blocked);
            self.has_motif |= soil == Soil::Motif;
            self.set_soil(node, soil as u8);
        }
        if self.rules.conduct == Conduct::Solving {
            self.block_crannies();
        }
    }

    /// A food on a coast would otherwise be set in one, and be cut off.
    fn block_crannies(&mut self) {
        let regions = self.regions();
        for node in
            (0..self.nodes.len()).filter(|&node| regions.of(node).is_some_and(|region| regions.sizes[region] < CRANNY))
        {
            self.set_soil(node, Soil::Blocked as u8);
        }
    }

    pub(super) fn set_soil(&mut self, node: usize, soil: u8) {
        self.nodes[node].soil = soil;
        if soil == Soil::Blocked as u8 {
            self.wound(node);
        }
    }

    /// Kills a node. Any large part that this cuts off lives on.
    pub(super) fn wound(&mut self, node: usize) {
        self.is_wounded |= self.nodes[node].is_alive == 1;
        self.kill(node);
    }

    /// The open node at fractions of the frame, or else one within a tube or two, as a town on the coast has.
    pub(crate) fn open_near(&self, at: Point) -> Option<usize> {
        let around = |probe: u8| {
            let (at, aside) = (self.ground.point(at), circle(f32::from(probe) * 0.382));
            self.ground.node_at([0, 1].map(|axis| (at[axis] + aside[axis] * f32::from(probe)).max(0.0)))
        };
        (0..if self.rules.conduct == Conduct::Solving { 28 } else { 12 })
            .map(around)
            .find(|&node| !self.nodes[node].is_on(Soil::Blocked))
    }

    /// Starts a body at each of these fractions of the frame, or on the nearest ground that has room for one.
    /// Says whether there was any.
    pub(crate) fn inoculate(&mut self, origins: &[Point]) -> bool {
        let habitable = self.habitable();
        origins.iter().all(|&origin| {
            self.nearest(origin, |node| habitable[node]).inspect(|&node| self.root(node, DROP)).is_some()
        })
    }

    /// Of the nodes that will do, to these fractions of the frame.
    pub(super) fn nearest(&self, at: Point, will_do: impl Fn(usize) -> bool) -> Option<usize> {
        let distance = |&node: &usize| length(towards(self.ground.sites[node].home, self.ground.point(at)));
        (0..self.nodes.len())
            .filter(|&node| will_do(node))
            .min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    /// Sets down pieces all over the ground that is open, which will fuse. Says whether there was any.
    pub(crate) fn scatter(&mut self) -> bool {
        let (habitable, before) = (self.habitable(), self.roots.len());
        self.sow(|_, node| habitable[node]);
        (before..self.roots.len()).for_each(|index| self.sprout(self.roots[index] as usize, DROP / 2));
        self.roots.len() > before
    }

    pub(super) fn root(&mut self, node: usize, reach: u32) {
        self.sprout(node, reach);
        self.roots.push(node as u32);
    }

    /// Starts a body in every letter, and several in a long one. Says whether there were any letters.
    pub(crate) fn sow_motif(&mut self) -> bool {
        self.sow(|body, node| body.nodes[node].is_on(Soil::Motif))
    }

    pub(super) fn sow(&mut self, is_wanted: impl Fn(&Self, usize) -> bool) -> bool {
        let (mut near, count) = (vec![0; self.nodes.len()], self.nodes.len() as u64);
        // A large stride visits them in no order that shows.
        for start in (0..count).map(|turn| (turn * 1_000_003 % count) as usize) {
            if near[start] > 0 || !is_wanted(self, start) {
                continue;
            }
            let (mut queue, mut done) = (vec![start], 0);
            near[start] = SOWING;
            while let Some(&node) = queue.get(done) {
                for other in tubes_of(node).map(|tube| self.ground.beyond(tube)) {
                    if is_wanted(self, other) && near[other] + 1 < near[node] {
                        near[other] = near[node] - 1;
                        queue.push(other);
                    }
                }
                done += 1;
            }
            self.root(start, 1);
        }
        near.iter().any(|&near| near > 0)
    }

    /// It swells on the foods that it has found, and sinks again where they have gone.
    pub(super) fn feed(&mut self) {
        for &node in &self.shown {
            let swelling = &mut self.nodes[node as usize].swelling;
            *swelling = swelling.saturating_sub(SWELLING);
        }
        for index in 0..self.meals.len() {
            let (at, radius) = (self.ground.point(self.meals[index].at), self.meals[index].radius);
            let radius = radius * self.ground.shorter_side() + 3.0;
            let mouth = self.open_near(self.meals[index].at).filter(|&mouth| self.nodes[mouth].is_alive == 1);
            self.meals[index].is_alone &= self.roots.len() > 1;
            self.meals[index].mouth = mouth.map(|mouth| mouth as u32);
            let (mut queue, mut done) = (Vec::from_iter(mouth), 0);
            while let Some(&node) = queue.get(done) {
                self.nodes[node].swelling = self.nodes[node].swelling.saturating_add(2 * SWELLING);
                for other in tubes_of(node).map(|tube| self.ground.beyond(tube)) {
                    let is_on_it = length(towards(self.ground.sites[other].home, at)) < radius;
                    if is_on_it && self.nodes[other].is_alive == 1 && !queue.contains(&other) {
                        queue.push(other);
                    }
                }
                done += 1;
            }
        }
    }

    /// Tissue draws back from what repels it, from the middle outward.
    pub(super) fn recoil(&mut self, stimuli: &[Stimulus]) {
        for stimulus in stimuli.iter().filter(|stimulus| stimulus.strength <= -1.0) {
            for at in 0..self.shown.len() {
                let (index, node) = (self.shown[at] as usize, &self.nodes[self.shown[at] as usize]);
                let depth = 0.8 - stimulus.distance(node.at, &self.ground);
                if depth > 0.0 && node.is_alive == 1 && !node.is_on(Soil::Motif) && self.rng.share() < 0.5 * depth {
                    self.kill(index);
                    // The ground has not been eaten, so it need not rest.
                    (self.nodes[index].born, self.is_wounded) = (self.now.wrapping_sub(1 << 12), true);
                }
            }
        }
    }
}
