//! What the forces from outside a colony have in common.

use super::agents::Agents;
use wide::i16x8;

/// An agent is nudged at one step in this many, which quarters the cost. The smoothing of threads cancels that beat.
pub(super) const PERIOD: usize = 4;

/// The packs whose turn it is.
pub(super) fn packs_due(agents: &Agents, step: u64) -> impl Iterator<Item = usize> + use<> {
    (step as usize % PERIOD..agents.packs().len()).step_by(PERIOD)
}

/// The lanes in which a mask is set.
pub(super) fn lanes_of(mask: i16x8) -> impl Iterator<Item = usize> {
    let mut bits = mask.to_bitmask();
    core::iter::from_fn(move || {
        let lane = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lane
    })
}
