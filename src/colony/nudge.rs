//! What the forces from outside a colony have in common.

use super::agents::{Agents, FINE, FINE_BITS, Pack};
use crate::lanes::{constant, unrolled, wrap};
use wide::i16x8;

/// An agent is nudged at one step in this many, which quarters the cost. The smoothing of threads cancels that beat.
pub(super) const PERIOD: usize = 4;

/// The packs whose turn it is.
pub(super) fn packs_due(agents: &Agents, step: u64) -> impl Iterator<Item = usize> + use<> {
    (step as usize % PERIOD..agents.packs.len()).step_by(PERIOD)
}

/// The function that moves eight agents by so many 1024ths of a cell, which must be less than a side of the grid.
#[inline(always)]
pub(super) fn carrier(agents: &Agents) -> impl Fn(&mut Pack, [i16x8; 2]) + use<> {
    let (sides, fine_mask) = (agents.grid().size().map(|side| constant(side as i16)), constant(FINE as i16 - 1));
    move |pack, by| {
        let fine = unrolled!(axis in [0, 1] => pack.fine[axis] + by[axis]);
        pack.cell = unrolled!(axis in [0, 1] => wrap(pack.cell[axis] + (fine[axis] >> FINE_BITS), sides[axis]));
        pack.fine = unrolled!(axis in [0, 1] => fine[axis] & fine_mask);
    }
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
