//! Flow by Kirchhoff's laws: each tube carries its conductance times the difference in pressure between its ends.

use super::flow::{MEAL_DEMAND, radius_for};
use super::{Body, CYCLE, Conduct, Pressures};
use crate::lanes::Splat;
use crate::math::{length, towards};
use alloc::vec::Vec;
use wide::f32x4;

/// The steps between two solutions, while they only feed a front.
const GROWTH_CYCLE: u32 = 3 * CYCLE;
/// A drop in pressure that is under this share of the pressure itself is mostly rounding.
const ROUNDING: f32 = 4e-6;

impl Body {
    /// Lengths are between the nodes' homes. Tension straightens only trunks, and would favour whichever came first.
    #[inline(always)]
    fn ease(&self, tube: usize, is_choosing: bool) -> f32 {
        let [own, other] = [tube / 3, self.ground.beyond(tube)].map(|node| &self.ground.sites[node]);
        let length = length(towards(own.home, other.home));
        if is_choosing {
            return self.trial.conductance(tube) / length;
        }
        // Poiseuille's law has the fourth power. With it, trunks would not have formed before the front had left them.
        let (radius, drag) = (self.nodes[tube / 3].dues[tube % 3], own.drag + other.drag);
        let cube = radius * radius * radius;
        cube * cube / (length * drag * drag)
    }

    /// `living` are the nodes that some root reaches.
    pub(super) fn press_flow(&mut self, living: &[u32]) {
        let is_choosing = self.rules.conduct == Conduct::Solving && !self.trial.is_spreading();
        if !is_choosing && !self.now.is_multiple_of(GROWTH_CYCLE) {
            return;
        }
        let mut pressures = core::mem::take(&mut self.pressures);
        let Pressures { circuit, numbers, eases, values } = &mut pressures;
        numbers.resize(self.nodes.len(), 0);
        (0..).zip(living).for_each(|(number, &node)| numbers[node as usize] = number);
        circuit.clear();
        eases.clear();
        values.clear();
        for &index in living {
            let (first, node) = (3 * index as usize, &self.nodes[index as usize]);
            let own = [0, 1, 2].map(|side| if node.is_open(side) { self.ease(first + side, is_choosing) } else { 0.0 });
            let open = (0..3).filter(|&side| node.is_open(side));
            circuit.add(
                open.map(|side| (numbers[self.ground.beyond(first + side)], own[side])),
                self.roots.contains(&index),
            );
            eases.push(own);
            let demand = if is_choosing { self.appetite(node) } else { self.demand(node) };
            values.push(f32x4::from_array([demand, 0.0, 0.0, 0.0]));
        }
        let is_living = |&mouth: &u32| living.get(numbers[mouth as usize] as usize) == Some(&mouth);
        let mouths = self.meals.iter().filter_map(|meal| meal.mouth).filter(is_living);
        let mouths: Vec<_> = mouths.map(|mouth| numbers[mouth as usize] as usize).collect();
        if is_choosing {
            self.trial.pump(&mouths, values, &mut self.rng);
        } else {
            mouths.iter().for_each(|&mouth| values[mouth] += f32x4::from_array([MEAL_DEMAND, 0.0, 0.0, 0.0]));
        }
        circuit.factorise();
        circuit.solve(values);
        for (number, &index) in living.iter().enumerate() {
            let (index, node) = (index as usize, self.nodes[index as usize]);
            let bounds = self.radius_bounds(&node);
            for side in (0..3).filter(|&side| node.is_open(side)) {
                let twin = self.ground.twin(3 * index + side);
                if (numbers[twin / 3] as usize) < number {
                    let drops = values[number] - values[numbers[twin / 3] as usize];
                    let flows = (drops * f32x4::each(eases[number][side])).abs();
                    let chosen =
                        if is_choosing { self.trial.adapt([3 * index + side, twin], flows, mouths.len()) } else { 0.0 };
                    // Behind a bottleneck a trunk's own drop is lost in the pressure, and it stays as it is.
                    let doubt = ROUNDING * values[number].as_array()[0] * eases[number][side];
                    let is_lost = !is_choosing && doubt > flows.as_array()[0].max(1.0);
                    let due =
                        if is_lost { node.dues[side] } else { radius_for(flows.as_array()[0].max(chosen), bounds) };
                    (self.nodes[index].dues[side], self.nodes[twin / 3].dues[twin % 3]) = (due, due);
                }
            }
        }
        self.pressures = pressures;
    }
}
