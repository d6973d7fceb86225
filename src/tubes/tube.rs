//! One edge of the network.

use crate::rng::Rng;

/// No tube closes altogether, so that every food stays reachable.
const THINNEST: f32 = 1e-6;

#[derive(Clone, Copy)]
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
