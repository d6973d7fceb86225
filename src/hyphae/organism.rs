//! One branching organism, grown a step at a time.

use super::nearest::Tree;
use crate::bulk;
use crate::grid::Point;
use crate::math::{length, towards, turned};
use crate::rng::Rng;
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};

const CENTRE: Point = [0.5; 2];
const ROOT_RADIUS: f32 = 0.05;
const TIP_THICKNESS: f32 = 0.6;
/// Growth ends here, whatever the options, so that memory is bounded.
const MOST_NODES: usize = 250_000;

/// How an organism grows. Lengths are in the unit square, and angles in turns.
#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
pub(crate) struct Growth {
    pub(crate) attractors: usize,
    pub(crate) disc: f32,
    pub(crate) roots: usize,
    pub(crate) reach: f32,
    pub(crate) segment: f32,
    pub(crate) bite: f32,
    pub(crate) jitter: f32,
    pub(crate) fork_chance: f32,
    pub(crate) fork_angle: f32,
    pub(crate) most_tips: usize,
    pub(crate) thickening: f32,
}

#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
pub(crate) struct Node {
    pub(crate) at: Point,
    /// An earlier node, or for a root itself.
    pub(crate) parent: usize,
    /// The nodes that grew beyond this one.
    pub(super) beyond: u32,
    /// `beyond`, when it was last drawn.
    pub(super) drawn: Option<u32>,
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Organism {
    growth: Growth,
    rng: Rng,
    /// The tips are those from `first_tip` on.
    pub(crate) nodes: Vec<Node>,
    first_tip: usize,
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    pub(super) attractors: Vec<Point>,
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    pulls: Vec<Point>,
    tree: Tree,
}

impl Organism {
    pub(crate) fn new(growth: Growth, rng: Rng) -> Self {
        let (nodes, attractors, pulls, tree) = Default::default();
        let mut organism = Self { growth, rng: rng.clone(), nodes, first_tip: 0, attractors, pulls, tree };
        organism.sow(rng);
        organism
    }

    /// Starts again with roots and fresh attractors, in the memory that it has.
    pub(crate) fn sow(&mut self, mut rng: Rng) {
        self.nodes.clear();
        self.attractors.clear();
        (0..self.growth.attractors).for_each(|_| self.attractors.push(rng.in_disc(CENTRE, self.growth.disc)));
        let (roots, start) = (self.growth.roots.min(self.growth.most_tips), rng.share());
        for root in 0..roots {
            self.sprout(root, CENTRE, [ROOT_RADIUS, 0.0], start + root as f32 / roots as f32);
        }
        (self.rng, self.first_tip) = (rng, 0);
    }

    pub(crate) fn tips(&self) -> usize {
        self.nodes.len() - self.first_tip
    }

    /// A vein's cross-section.
    pub(super) fn thickness(&self, beyond: u32) -> f32 {
        TIP_THICKNESS + self.growth.thickening * beyond as f32
    }

    fn sprout(&mut self, parent: usize, from: Point, stride: Point, turns: f32) {
        let [dx, dy] = turned(stride, turns);
        self.nodes.push(Node { at: [from[0] + dx, from[1] + dy], parent, beyond: 0, drawn: None });
    }

    /// Takes one step, and says whether there was a tip left to take it.
    pub(crate) fn grow(&mut self) -> bool {
        if self.tips() == 0 {
            return false;
        }
        self.feel_pulls();
        let (growth, tips) = (self.growth, self.first_tip..self.nodes.len());
        self.first_tip = tips.end;
        for tip in tips.clone() {
            let pull = self.pulls[tip - tips.start];
            // A tip that nothing pulls retires.
            if length(pull) == 0.0 || self.nodes.len() >= MOST_NODES {
                continue;
            }
            let stride = pull.map(|part| part * growth.segment / length(pull));
            let jitter = growth.jitter * (2.0 * self.rng.share() - 1.0);
            let forks = self.rng.share() < growth.fork_chance && self.tips() + (tips.end - tip) < growth.most_tips;
            if forks {
                self.sprout(tip, self.nodes[tip].at, stride, jitter - growth.fork_angle);
            }
            self.sprout(tip, self.nodes[tip].at, stride, jitter + if forks { growth.fork_angle } else { 0.0 });
        }
        self.thicken();
        true
    }

    /// Each attractor pulls only its nearest tip, or tips would jam at centroids. One within a bite is used up.
    fn feel_pulls(&mut self) {
        let Self { growth, nodes, attractors, pulls, tree, .. } = self;
        let tips = &nodes[self.first_tip..];
        tree.clear();
        pulls.clear();
        for tip in tips {
            tree.insert(tip.at);
            pulls.push([0.0; 2]);
        }
        attractors.retain(|&attractor| {
            let Some(tip) = tree.nearest(attractor, growth.reach.max(growth.bite)) else { return true };
            let offset = towards(tips[tip].at, attractor);
            let remains = length(offset) > growth.bite;
            if remains {
                pulls[tip] = [pulls[tip][0] + offset[0], pulls[tip][1] + offset[1]];
            }
            remains
        });
    }

    fn thicken(&mut self) {
        self.nodes.iter_mut().for_each(|node| node.beyond = 0);
        for index in (0..self.nodes.len()).rev() {
            let Node { parent, beyond, .. } = self.nodes[index];
            if parent != index {
                self.nodes[parent].beyond += beyond + 1;
            }
        }
    }
}
