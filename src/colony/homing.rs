//! Brings a colony to where its twin is, so that a film can end on the frame that it began with.

use super::{Colony, agent::FINE, agents::Pack};
use crate::lanes::LANES;
use crate::math::length;
use crate::{field::Field, rng::Rng};
use alloc::vec::Vec;
use core::array::from_fn;
use wide::i16x8;

/// How fast an agent is drawn toward its twin's veins, in cells a step.
const DRAW: f32 = 0.12;
/// How many cells the twin's trail is spread, so that it reaches across the gaps between veins.
const SPREAD: usize = 4;

/// How far a loop has got with closing.
#[derive(Clone, Copy)]
pub(crate) struct Homing {
    /// The steps that are still to come, and those in all.
    pub(crate) left: u32,
    pub(crate) steps: u32,
}

impl Homing {
    /// From 0 to 1.
    pub(crate) fn progress(self) -> f32 {
        1.0 - self.left as f32 / self.steps as f32
    }

    /// How far a field moves to its twin's. Only in the last tenth, when the two webs already lie on each other.
    pub(crate) fn mix(self) -> f32 {
        let share = (1.0 - 10.0 * self.left as f32 / self.steps as f32).max(0.0);
        share * share
    }

    /// Whether this pack has been handed over to its twin.
    pub(super) fn has_handed(self, pack: usize) -> bool {
        Rng::new(pack as u32, 0).share() < self.progress() * self.progress() * self.progress()
    }
}

/// The trail under a tent, as sums.
fn spread(trail: &Field) -> Vec<f32> {
    let ([mut columns, mut rows], mut cells) = (trail.grid().size().map(|side| side as usize), trail.to_vec());
    // Each pass blurs along the rows and turns them into columns.
    for _ in 0..4 {
        let mut turned = cells.clone();
        for (y, row) in cells.chunks(columns).enumerate() {
            let ring = [&row[columns - SPREAD..], row, &row[..SPREAD]].concat();
            ring.windows(2 * SPREAD + 1).enumerate().for_each(|(x, near)| turned[x * rows + y] = near.iter().sum());
        }
        (cells, columns, rows) = (turned, rows, columns);
    }
    cells
}

impl Colony {
    /// Ends a step of the way to `twin`, which has the same rules and grid. At the last, the two are one.
    pub(crate) fn home(&mut self, twin: &Self, homing: Homing) {
        self.sorter.is_off = true;
        let scent = spread(&twin.trail);
        let [columns, rows] = self.agents.grid().size().map(|side| side as usize);
        // Two webs at once would be paler than one, and a web that is drawn too hard would clot.
        let paleness = twin.trail.crowding() / self.trail.crowding() - 1.0;
        let speed = DRAW * FINE as f32 * homing.progress() * (1.0 + 16.0 * paleness).clamp(0.25, 5.0);
        let uphill = |pack: &Pack, lane: usize| {
            let [x, y] = pack.cell.map(|along| along.as_array()[lane] as usize);
            let at = |x: usize, y: usize| scent[y % rows * columns + x % columns];
            let slope = [at(x + 1, y) - at(x + columns - 1, y), at(x, y + 1) - at(x, y + rows - 1)];
            // On a vein's ridge the slope is slight, and agents are left to run along it.
            slope.map(|part| (speed * part / (length(slope) + 0.1 * at(x, y) + 1e-6)) as i16)
        };
        for index in 0..self.agents.packs().len() {
            if homing.has_handed(index) {
                self.agents.take_over(&twin.agents, index);
            } else {
                let mut pack = self.agents.pack_mut(index);
                let moves: [_; LANES] = from_fn(|lane| uphill(&pack, lane));
                pack.carry([0, 1].map(|axis| i16x8::from_array(moves.map(|by| by[axis]))));
            }
        }
        if let Some((tracks, twin)) = self.tracks.as_mut().filter(|tracks| tracks.is_recording()).zip(twin.tracks()) {
            tracks.take_over(twin, |pack| homing.has_handed(pack));
        }
        self.trail.approach(&twin.trail, homing.mix());
    }
}
