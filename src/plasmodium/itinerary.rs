//! What is to happen to each node on a journey, and when.

use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};

#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
pub(super) enum Deed {
    /// The node then has this soil.
    Take(u8),
    Gather,
    Leave,
}

#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
pub(super) struct Stop {
    /// In steps from the start.
    pub(super) due: u32,
    pub(super) node: u32,
    pub(super) deed: Deed,
}

#[derive(Clone, Default, BorshSerialize, BorshDeserialize)]
pub(super) struct Itinerary {
    /// The next is last.
    pub(super) stops: Vec<Stop>,
    pub(super) start: u32,
    /// Whether it keeps a vein back to where it began, to withdraw along.
    pub(super) is_tethered: bool,
}
