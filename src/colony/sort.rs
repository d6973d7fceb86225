//! Keeps the agents of a large map roughly in row order, so that the walk sweeps it instead of leaping about.

use super::agents::{Agents, Pack};
use super::tracks::Tracks;
use super::trig::Trig;
use crate::{grid::Grid, lanes::LANES};
use alloc::{vec, vec::Vec};
use bytemuck::Zeroable;

/// Agents are sorted into bands of 16 rows.
const BAND_BITS: u32 = 4;
const STEPS_BETWEEN_SORTS: u64 = 32;

/// Smaller maps fit in a second-level cache, and gain nothing.
pub(super) fn is_sorted(grid: Grid) -> bool {
    grid.cells() > 1 << 17
}

#[derive(Default)]
pub(super) struct Sorter {
    sorted: Vec<Pack>,
    next_slots: Vec<u32>,
    /// Where each agent went, for its tracks to follow.
    moves: Vec<u32>,
}

impl Sorter {
    pub(super) fn new(agents: &Agents) -> Self {
        let packs = if is_sorted(agents.grid()) { agents.packs.len() } else { 0 };
        Self {
            sorted: vec![Pack::zeroed(); packs],
            next_slots: vec![0; (agents.grid().rows() >> BAND_BITS) as usize + 1],
            moves: Vec::new(),
        }
    }

    /// A stable counting sort, when one is due.
    pub(super) fn keep_sorted(&mut self, agents: &mut Agents, tracks: Option<&mut Tracks>, step: u64) {
        if self.sorted.is_empty() || !step.is_multiple_of(STEPS_BETWEEN_SORTS) {
            return;
        }
        let bands = |pack: &Pack| (pack.cell[1] >> BAND_BITS).to_array();
        // The last pack stays as it is, so that its spare lanes stay spare.
        let Some((last, packs)) = agents.packs.split_last() else { return };
        self.sorted[packs.len()] = *last;

        self.next_slots.fill(0);
        for band in packs.iter().flat_map(bands) {
            self.next_slots[band as usize] += 1;
        }
        let mut total = 0;
        for slot in &mut self.next_slots {
            total += core::mem::replace(slot, total);
        }
        self.moves.clear();
        for pack in packs {
            for (lane, band) in bands(pack).into_iter().enumerate() {
                let slot = &mut self.next_slots[band as usize];
                self.sorted[*slot as usize / LANES].put(*slot as usize % LANES, pack.get(lane));
                if tracks.is_some() {
                    self.moves.push(*slot);
                }
                *slot += 1;
            }
        }
        if let Some(tracks) = tracks {
            tracks.follow(&self.moves);
        }
        let trig = Trig::new();
        self.sorted.iter_mut().for_each(|pack| pack.aim(&trig));
        core::mem::swap(&mut agents.packs, &mut self.sorted);
    }
}
