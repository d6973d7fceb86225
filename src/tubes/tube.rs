//! The edges of the network.

use crate::rng::Rng;
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};

/// No tube closes altogether, so that every food stays reachable.
const THINNEST: f32 = 1e-6;

#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
pub(crate) struct Tube {
    /// Nodes, the lower first.
    pub(crate) ends: [usize; 2],
    pub(crate) length: f32,
    pub(crate) conductance: f32,
}

impl Tube {
    pub(crate) fn new(ends: [usize; 2], length: f32, rng: &mut Rng) -> Self {
        Self { ends, length, conductance: 0.5 + 0.5 * rng.share() }
    }

    /// Moves the conductance a share of the way to `target`.
    pub(crate) fn relax(&mut self, target: f32, share: f32) {
        let moved = self.conductance + share * (target - self.conductance);
        self.conductance = if moved > THINNEST { moved } else { THINNEST };
    }
}

/// The largest conductance.
pub(crate) fn widest(tubes: &[Tube]) -> f32 {
    tubes.iter().fold(0.0, |widest, tube| tube.conductance.max(widest))
}

/// For each node, the lowest node that tubes join it to.
pub(crate) fn groups(nodes: usize, tubes: &[Tube]) -> Vec<usize> {
    let mut lower: Vec<usize> = (0..nodes).collect();
    for tube in tubes {
        let [a, b] = tube.ends.map(|mut node| {
            while lower[node] != node {
                lower[node] = lower[lower[node]];
                node = lower[node];
            }
            node
        });
        lower[a.max(b)] = a.min(b);
    }
    (0..nodes).for_each(|node| lower[node] = lower[lower[node]]);
    lower
}
