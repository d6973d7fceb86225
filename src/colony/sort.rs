//! Keeps the agents of a large map roughly in row order, so that the walk sweeps it instead of leaping about.

use super::agents::Agents;
use super::tracks::Tracks;
use crate::grid::Grid;
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};

/// Agents are sorted into bands of 16 rows.
const BAND_BITS: u32 = 4;
const STEPS_BETWEEN_SORTS: u64 = 32;

/// Smaller maps fit in a second-level cache, and gain nothing.
pub(super) fn is_sorted(grid: Grid) -> bool {
    grid.cells() > 1 << 17
}

#[derive(Clone, Default, BorshSerialize, BorshDeserialize)]
pub(super) struct Sorter {
    /// A sort would mix the agents that a loop has handed over with the rest.
    pub(super) is_off: bool,
    #[borsh(skip)]
    next_slots: Vec<u32>,
    /// Where each agent went, for its tracks to follow.
    #[borsh(skip)]
    moves: Vec<u32>,
}

impl Sorter {
    /// A stable counting sort, when one is due.
    pub(super) fn keep_sorted(&mut self, agents: &mut Agents, tracks: Option<&mut Tracks>, step: u64) {
        if self.is_off || !is_sorted(agents.grid()) || !step.is_multiple_of(STEPS_BETWEEN_SORTS) {
            return;
        }
        self.next_slots.clear();
        self.next_slots.resize((agents.grid().rows() >> BAND_BITS) as usize + 1, 0);
        for pack in &agents.packs()[..agents.packs().len() - 1] {
            (pack.cell[1] >> BAND_BITS).to_array().into_iter().for_each(|band| self.next_slots[band as usize] += 1);
        }
        let mut total = 0;
        for slot in &mut self.next_slots {
            total += core::mem::replace(slot, total);
        }
        self.moves.clear();
        agents.reorder(|row| {
            let slot = &mut self.next_slots[row >> BAND_BITS];
            if tracks.is_some() {
                self.moves.push(*slot);
            }
            core::mem::replace(slot, *slot + 1) as usize
        });
        if let Some(tracks) = tracks {
            tracks.follow(&self.moves);
        }
    }
}
