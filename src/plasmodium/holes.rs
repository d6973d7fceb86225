//! Cuts the weakest tubes as they age. Holes may only be so large at each age, so the mesh coarsens and keeps its loops.

use super::surroundings::Soil;
use super::{Body, Conduct, flow::flow_for, rims::Holes};
use crate::math::sqrt;

/// The age at which a hole may have a rim of one face. The limit grows as the age to the power of 1.5.
const FIRST_HOLE: f32 = 46.0;
/// The longest rims: anywhere, and within a letter.
const WIDEST: f32 = 150.0;
const WIDEST_IN_MOTIF: f32 = 4.2;
/// Until the flow between foods has chosen, every route must still be there.
const WIDEST_ON_TRIAL: f32 = 6.0;
/// From this age on, a vein is cut whatever hole it leaves, unless it has this flow for each step that it is older.
const IDLE_AGE: f32 = 880.0;
const LED_IDLE_AGE: f32 = 400.0;
const ROAMING_IDLE_AGE: f32 = 640.0;
const IDLE_FLOW: f32 = 0.02;
const MOST_IDLE_FLOW: f32 = 9.0;
/// A tube that is wider than this is part of a trunk.
const BYPASS: f32 = 1.9;
/// The tubes that a dead end loses in a cycle: as a rule, and when it is led.
const RETRACTION: [usize; 2] = [6, 16];
/// Ground is given up sooner beside a letter, and by a body that moves on.
const FRINGE_AGEING: f32 = 5.0;
const ROAMING_AGEING: f32 = 1.25;
const LED_AGEING: f32 = 2.5;

impl Body {
    pub(super) fn open_holes(&mut self) {
        let (mut holes, shown) = (core::mem::take(&mut self.holes), core::mem::take(&mut self.shown));
        holes.0.clear();
        holes.0.resize(self.ground.faces(), -1);
        for &index in &shown {
            let (index, node) = (index as usize, &self.nodes[index as usize]);
            for side in (0..3).filter(|&side| node.is_alive == 1 && !node.is_open(side)) {
                holes.join(self.ground.faces_beside(3 * index + side));
            }
        }
        for &index in &shown {
            let (index, node) = (index as usize, self.nodes[index as usize]);
            if node.is_alive == 0
                || self.awaits_journey(&node)
                || node.swelling > 0
                || self.youth(&node) > 0.0 && node.open.count_ones() < 3
            {
                continue;
            }
            if node.open.count_ones() < 2 {
                self.retract(index);
                continue;
            }
            // Only at junctions, since a cut anywhere else would come to the same.
            for side in (0..3).filter(|_| node.open == 0b111 || self.age(&node) > IDLE_AGE / FRINGE_AGEING) {
                if node.is_open(side)
                    && (self.is_spare(index, side, &mut holes) || self.is_bypass(index, side, &mut holes))
                {
                    holes.join(self.ground.faces_beside(3 * index + side));
                    self.close(3 * index + side);
                    break;
                }
            }
        }
        (self.holes, self.shown) = (holes, shown);
    }

    /// A dead end draws back by a few tubes.
    fn retract(&mut self, mut index: usize) {
        for _ in 0..RETRACTION[usize::from(self.rules.conduct == Conduct::Led)] {
            let node = self.nodes[index];
            let is_held = self.roots.contains(&(index as u32)) || node.is_on(Soil::Motif) || node.swelling > 0;
            if is_held || self.awaits_journey(&node) || node.open.count_ones() > 1 || self.youth(&node) > 0.0 {
                return;
            }
            self.kill(index);
            self.trial.note_loss();
            index = self.ground.beyond(3 * index + usize::from(node.open / 2));
        }
    }

    /// Whether it is the weaker way round a tiny hole in a trunk. Sharing the flow would pinch the trunk there.
    #[inline(always)]
    fn is_bypass(&self, index: usize, side: usize, holes: &mut Holes) -> bool {
        let (node, faces) = (&self.nodes[index], self.ground.faces_beside(3 * index + side));
        let radius = node.radii[side];
        let is_weakest = node.open == 0b111 && radius > BYPASS && node.radii.iter().all(|&other| other >= radius);
        is_weakest && holes.rim(faces).is_some() && faces.into_iter().any(|face| holes.size(face) < radius + 0.5)
    }

    /// Flow counts against a cut as size does, so the weakest tubes go first. No cut ever parts the body.
    #[inline(always)]
    fn is_spare(&self, index: usize, side: usize, holes: &mut Holes) -> bool {
        let (node, other) = (&self.nodes[index], &self.nodes[self.ground.beyond(3 * index + side)]);
        let (age, is_motif) =
            (self.age(node).min(self.age(other)), node.is_on(Soil::Motif) && other.is_on(Soil::Motif));
        let (age, widest, idle_age) = match self.rules.conduct {
            _ if is_motif => (age, WIDEST_IN_MOTIF, f32::MAX),
            Conduct::Solving if self.trial.is_spreading() => (age, WIDEST_ON_TRIAL, f32::MAX),
            Conduct::Solving => {
                let faces = self.ground.faces_beside(3 * index + side);
                let is_idle = self.trial.has_starved(3 * index + side) && age > LED_IDLE_AGE / 2.0;
                return is_idle && other.swelling == 0 && holes.rim(faces).is_some();
            }
            Conduct::Led => (LED_AGEING * age, WIDEST, LED_IDLE_AGE),
            Conduct::Roaming => (ROAMING_AGEING * age, WIDEST, ROAMING_IDLE_AGE),
            Conduct::Rooted => (if node.is_on(Soil::Open) { age } else { FRINGE_AGEING * age }, WIDEST, IDLE_AGE),
        };
        let (ripeness, flow) = (age / FIRST_HOLE, flow_for(node.radii[side]));
        let widest = (ripeness * sqrt(ripeness)).min(widest);
        let room = widest * self.ground.sites[index].coarseness
            - if is_motif { 0.3 * (flow - 8.0) } else { 1.3 * (flow - 3.0) }.max(0.0);
        let is_stray = self.rules.conduct == Conduct::Led && self.has_motif && flow < age - idle_age;
        let is_idle = is_stray || age > idle_age && flow < 2.0 + ((age - idle_age) * IDLE_FLOW).min(MOST_IDLE_FLOW);
        (room > 2.0 || is_idle)
            && other.swelling == 0
            && holes.rim(self.ground.faces_beside(3 * index + side)).is_some_and(|rim| is_idle || rim < room)
    }
}
