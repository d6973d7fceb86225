//! What a body looks like, for whatever draws it. Lengths are in the ground's units.

use super::ground::tubes_of;
use super::surroundings::Soil;
use super::{Body, Node};
use crate::grid::Point;
use crate::math::circle;
use alloc::{vec, vec::Vec};

/// The steps between contractions, how far apart they are along the veins, and the share of a radius that they take.
const PULSE_PERIOD: u32 = 200;
const PULSE_LENGTH: f32 = 2600.0;
const PULSE_DEPTH: f32 = 0.13;
/// The ages by which the front's sheet has filled out, and has thinned to nothing.
const SHEET_AGES: [f32; 2] = [6.0, 66.0];

/// A tube no wider than this does not show through the whole sheet.
const HIDDEN: f32 = 1.2;

/// The middle of a tube.
#[derive(Clone, Copy)]
pub(crate) struct End {
    pub(crate) at: Point,
    pub(crate) radius: f32,
}

/// Tubes that follow on from each other.
pub(crate) struct Vein {
    pub(crate) points: Vec<Point>,
    pub(crate) radius: f32,
}

impl Body {
    /// From 0 to 1: how thick the sheet is over a node.
    fn sheet(&self, node: &Node) -> f32 {
        let age = self.age(node) + 1.0;
        let (rise, fall) = (age / SHEET_AGES[0], 1.6 * (1.0 - age / SHEET_AGES[1]));
        let swelling = f32::from(node.swelling) * (1.5 / 255.0);
        let fresh = rise.min(fall).min(1.0) * if node.is_on(Soil::Fringe) { 0.5 } else { 1.0 };
        f32::from(node.is_alive) * if fresh > swelling { fresh } else { swelling }
    }

    /// Gives each node's place, the thickness of the sheet over it, and the middles of its tubes.
    pub(crate) fn each_node(&self, take: &mut dyn FnMut(Point, f32, &[End])) {
        let beat = (self.now % PULSE_PERIOD) as f32 / PULSE_PERIOD as f32;
        for &index in &self.shown {
            let (index, node) = (index as usize, &self.nodes[index as usize]);
            let pulse = 1.0 + PULSE_DEPTH * circle(node.lag / PULSE_LENGTH - beat)[0];
            let (mut ends, mut count) = ([End { at: node.at, radius: 0.0 }; 3], 0);
            let sheet = self.sheet(node);
            for side in 0..3 {
                if node.radii[side] <= if sheet >= 1.0 { HIDDEN } else { 0.0 } {
                    continue;
                }
                let other = &self.nodes[self.ground.beyond(3 * index + side)];
                let at = [0.5 * (node.at[0] + other.at[0]), 0.5 * (node.at[1] + other.at[1])];
                ends[count] = End { at, radius: node.radii[side] * pulse };
                count += 1;
            }
            take(node.at, sheet, &ends[..count]);
        }
    }

    /// Each node's place, and the two nodes and the radius of each open tube.
    pub(crate) fn graph(&self) -> (Vec<Point>, Vec<([usize; 2], f32)>) {
        let is_open = |&tube: &usize| self.nodes[tube / 3].is_open(tube % 3) && tube < self.ground.twin(tube);
        let open = self.shown.iter().flat_map(|&node| tubes_of(node as usize)).filter(is_open);
        let tubes = open.map(|tube| ([tube / 3, self.ground.beyond(tube)], self.nodes[tube / 3].radii[tube % 3]));
        (self.nodes.iter().map(|node| node.at).collect(), tubes.collect())
    }

    /// Every open tube, once. A vein runs on while its radius stays within this share of that at its start.
    pub(crate) fn veins(&self, tolerance: f32) -> Vec<Vein> {
        let (mut veins, mut is_drawn) = (Vec::new(), vec![false; 3 * self.nodes.len()]);
        // Under the sheet, tubes are wide enough to run together.
        let radius = |tube: usize| {
            let sheet = self.sheet(&self.nodes[tube / 3]).min(self.sheet(&self.nodes[self.ground.beyond(tube)]));
            self.nodes[tube / 3].radii[tube % 3].max(4.2 * sheet.min(1.0))
        };
        let is_left = |tube: usize, is_drawn: &[bool]| self.nodes[tube / 3].is_open(tube % 3) && !is_drawn[tube];
        for first in self.shown.iter().flat_map(|&node| tubes_of(node as usize)) {
            if !is_left(first, &is_drawn) {
                continue;
            }
            let mut vein = Vein { points: Vec::new(), radius: radius(first) };
            for start in [first, self.ground.twin(first)] {
                let mut tube = Some(start);
                vein.points.reverse();
                while let Some(along) = tube {
                    let node = self.ground.beyond(along);
                    (is_drawn[along], is_drawn[self.ground.twin(along)]) = (true, true);
                    vein.points.push(self.nodes[node].at);
                    let gap = |tube: &usize| (radius(*tube) / vein.radius - 1.0).abs();
                    let onward = tubes_of(node).filter(|tube| is_left(*tube, &is_drawn) && gap(tube) <= tolerance);
                    tube = onward.min_by(|a, b| gap(a).total_cmp(&gap(b)));
                }
            }
            veins.push(vein);
        }
        veins
    }
}
