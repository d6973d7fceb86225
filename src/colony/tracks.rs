//! Where each agent has lately been. It is kept only on request, and never steers the colony.

use super::{agent::FINE_BITS, agents::Agents};
use crate::bulk;
use crate::lanes::{LANES, Splat, unrolled};
use alloc::{vec, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};
use bytemuck::cast;
use wide::{i16x8, u16x8};

/// The x and y of eight agents in 65,536ths of the grid, so that arithmetic wraps as the grid does.
/// An odd x marks an agent that did not walk here: it was born, or has only now been noticed.
pub(crate) type Fixes = [u16x8; 2];

const UNFOLLOWED: u32 = u32::MAX;
const UNSEEN: Fixes = [u16x8::ONE, u16x8::ZERO];

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Tracks {
    /// A row of packs for each step, in a ring. It is empty unless they are being recorded.
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    fixes: Vec<Fixes>,
    packs: usize,
    /// The agents that are followed.
    count: usize,
    /// The steps recorded so far.
    recorded: u64,
    /// The place in a row of each agent, once a sort has moved them or if only some are followed.
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    places: Vec<u32>,
    #[borsh(skip)]
    spare_places: Vec<u32>,
}

impl Tracks {
    /// The steps that are remembered.
    pub(crate) const STEPS: usize = 32;

    /// More threads than this could not be told apart, so a larger colony is followed by an even sample.
    pub(crate) const MOST: usize = 1 << 17;

    pub(super) fn new(agents: &Agents) -> Self {
        let apart = agents.count().div_ceil(Self::MOST);
        let count = agents.count().div_ceil(apart);
        let packs = count.div_ceil(LANES);
        let place =
            |index| if index % apart == 0 && index < agents.count() { (index / apart) as u32 } else { UNFOLLOWED };
        Self {
            fixes: Vec::new(),
            packs,
            count,
            recorded: 0,
            places: (0..if apart > 1 { agents.packs().len() * LANES } else { 0 }).map(place).collect(),
            spare_places: Vec::new(),
        }
    }

    pub(super) fn is_recording(&self) -> bool {
        !self.fixes.is_empty()
    }

    pub(super) fn set_recording(&mut self, is_wanted: bool) {
        if is_wanted != self.is_recording() {
            (self.fixes, self.recorded) = (vec![UNSEEN; usize::from(is_wanted) * self.packs * Self::STEPS], 0);
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    pub(crate) fn recorded(&self) -> u64 {
        self.recorded
    }

    fn start_of(&self, age: usize) -> usize {
        (self.recorded as usize % Self::STEPS + Self::STEPS - 1 - age) % Self::STEPS * self.packs
    }

    /// Where the agents were `age` steps before the last that was recorded.
    pub(crate) fn row(&self, age: usize) -> &[Fixes] {
        &self.fixes[self.start_of(age)..][..self.packs]
    }

    /// `longest_stride` is in cells. An agent that has come further was born.
    pub(super) fn record(&mut self, agents: &Agents, longest_stride: f64) {
        self.recorded += 1;
        let (row, before) = (self.start_of(0), self.start_of(1));
        let per_cell = agents.grid().size().map(|side| u32::MAX / side);
        let [whole, part] = [16, 0].map(|shift| per_cell.map(|scale| u16x8::each((scale >> shift) as u16)));
        for (index, pack) in agents.packs().iter().enumerate() {
            let fixes: Fixes = unrolled!(axis in [0, 1] => {
                let (cell, fine): (u16x8, u16x8) = (cast(pack.cell[axis]), cast(pack.fine[axis]));
                cell * whole[axis] + cell.mul_keep_high(part[axis]) + (fine << (16 - FINE_BITS)).mul_keep_high(whole[axis])
            });
            if self.places.is_empty() {
                self.fixes[row + index] = fixes;
                continue;
            }
            for (lane, &place) in self.places[index * LANES..][..LANES].iter().enumerate() {
                if place != UNFOLLOWED {
                    copy_lane(&fixes, lane, &mut self.fixes[row..], place as usize);
                }
            }
        }
        let reach = per_cell.map(|scale| i16x8::each((f64::from(scale >> 16) * longest_stride * 1.1 + 8.0) as i16));
        let is_first = i16x8::each(i16::from(self.recorded == 1));
        for index in 0..self.packs {
            let (now, then) = (self.fixes[row + index], self.fixes[before + index]);
            let [x, y] =
                unrolled!(axis in [0, 1] => cast::<_, i16x8>(now[axis] - then[axis]).abs().simd_gt(reach[axis]));
            self.fixes[row + index][0] = (now[0] & !u16x8::ONE) | (cast::<_, u16x8>(x | y | is_first) & u16x8::ONE);
        }
        // The last pack's spare lanes walk too, but are no agents. A sort never moves them.
        let spare = (self.count - 1) % LANES + 1;
        self.fixes[row + self.packs - 1][0].as_mut_array()[spare..].fill(1);
    }

    /// Follows a sort. `moves` gives the new index of each agent in turn, and may stop short of those that stay.
    pub(super) fn follow(&mut self, moves: &[u32]) {
        if self.places.is_empty() {
            self.places.extend(0..(self.packs * LANES) as u32);
        }
        self.spare_places.clone_from(&self.places);
        for (&to, &place) in moves.iter().zip(&self.spare_places) {
            self.places[to as usize] = place;
        }
    }

    /// Takes the chosen packs' whole past from another colony of as many agents.
    pub(super) fn take_over(&mut self, other: &Self, is_chosen: impl Fn(usize) -> bool) {
        let chosen: Vec<_> = (0..self.packs).filter(|&pack| is_chosen(pack)).collect();
        for age in 0..Self::STEPS {
            let (start, row) = (self.start_of(age), other.row(age));
            chosen.iter().for_each(|&pack| self.fixes[start + pack] = row[pack]);
        }
    }

    fn place(&self, agent: usize) -> Option<usize> {
        self.places.get(agent).map_or(Some(agent), |&place| (place != UNFOLLOWED).then_some(place as usize))
    }

    /// The tracks of `agents`, each of which descends from the agent that `parent` names, or is newborn.
    pub(super) fn inherited(&self, agents: &Agents, parent: &dyn Fn(usize) -> Option<usize>) -> Self {
        let mut tracks = Self::new(agents);
        tracks.set_recording(self.is_recording());
        tracks.recorded = self.recorded;
        let places = (0..agents.count()).filter_map(|index| self.place(parent(index)?).zip(tracks.place(index)));
        let places: Vec<_> = places.collect();
        for (old, new) in self.fixes.chunks(self.packs).zip(tracks.fixes.chunks_mut(tracks.packs)) {
            for &(from, to) in &places {
                copy_lane(&old[from / LANES], from % LANES, new, to);
            }
        }
        tracks
    }
}

#[inline(always)]
fn copy_lane(from: &Fixes, lane: usize, row: &mut [Fixes], place: usize) {
    let to = &mut row[place / LANES];
    unrolled!(axis in [0, 1] => to[axis].as_mut_array()[place % LANES] = from[axis].as_array()[lane]);
}
