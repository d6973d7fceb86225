//! The one walk kernel: every agent senses, turns, strides and lays trail.

#![allow(unsafe_code, reason = "docs/speed.md gives what unchecked access earns")]

use super::addressing::Addressing;
use super::agents::Agents;
use super::deposit::Deposit;
use super::rules::Motion;
use super::scattered::{Places, Scattered};
use super::sort::is_sorted;
use super::stepper::{Stepper, between, in_lanes};
use crate::field::{Raster, Sample, stride};
use crate::grid::Grid;
use crate::lanes::{LANES, unrolled};
use bytemuck::{Zeroable, cast_slice};

/// Packs that sense the same map. Their deposits land before the next batch senses.
pub(super) const BATCH: usize = 16;

/// How many rows ahead of a sorted colony's sweep the map is fetched.
const LEAD_ROWS: usize = 48;

/// The maps that a walk reads.
pub(super) struct Maps<'a, S: Sample> {
    /// What agents stand on and lay on.
    pub(super) trail: &'a mut Raster<S>,
    /// What their sensors read, if not that.
    pub(super) guide: Option<&'a mut Raster<S>>,
    /// How far each place has gone over to the motion's blended steering.
    pub(super) blend: Option<&'a mut Raster<u16>>,
}

/// Opens a map for unchecked access by agents on `grid`.
fn opened<S: Sample>(map: &mut Raster<S>, grid: Grid) -> (Scattered<'_, S>, Addressing) {
    assert!(grid == map.grid());
    let cells = Scattered::new(map.cells_mut());
    let addressing = Addressing::new(grid, cells.origin(), size_of::<S>());
    (cells, addressing)
}

/// With an amount of 0 the agents lay no trail.
pub(super) fn walk<S: Sample>(
    agents: &mut Agents,
    maps: Maps<'_, S>,
    motion: &Motion,
    step: u64,
    Deposit { amount, cap, full }: Deposit,
) {
    let (grid, count) = (agents.grid(), agents.count());
    let (mut cells, addressing) = opened(maps.trail, grid);
    let guide = maps.guide.map(|map| opened(map, grid));
    let sensing = guide.as_ref().map_or(addressing, |guide| guide.1);
    let blend = maps.blend.zip(motion.blended);
    let blend = blend.map(|(map, steerings)| (opened(map, grid), steerings.map(|steering| in_lanes(steering, grid))));
    let add = S::adder(amount, cap);
    let stepper = Stepper::new(motion, grid);
    let empty = in_lanes(motion.steering, grid);
    let when_full = motion.when_full.map(|steering| in_lanes(steering, grid));
    let mut steerings = [empty; BATCH];
    let mut sensors = [[Places::zeroed(); 3]; BATCH];
    let mut landings = [Places::zeroed(); BATCH];
    let batches = agents.packs().len().div_ceil(BATCH);
    let cells_per_batch = (stride(grid) * grid.rows() as usize).div_ceil(batches);
    let lead = (LEAD_ROWS * stride(grid)).div_ceil(cells_per_batch);

    // Later agents see more of a step's deposits. Reversing the order every step stops that from steering the web.
    let in_order = |turn: usize| if step.is_multiple_of(2) { turn } else { batches - 1 - turn };
    for turn in 0..batches {
        if is_sorted(grid) && turn + lead < batches {
            let start = in_order(turn + lead) * cells_per_batch;
            cells.fetch(start..start + cells_per_batch);
        }
        let first = in_order(turn) * BATCH;
        let end = agents.packs().len().min(first + BATCH);
        let batch = &agents.packs()[first..end];
        if let Some(((shares, blending), [other_empty, other_full])) = &blend {
            let when_full = when_full.as_ref().unwrap_or(&empty);
            for (pack, steering) in batch.iter().zip(&mut steerings) {
                // SAFETY: agents are inside the grid of both maps.
                let (under, share) = unsafe {
                    (cells.gather(&addressing.places(pack.cell)), shares.gather(&blending.places(pack.cell)))
                };
                let level = S::to_fixed(under, full);
                *steering =
                    between(&between(&empty, when_full, level), &between(other_empty, other_full, level), share);
            }
        } else if let Some(when_full) = &when_full {
            for (pack, steering) in batch.iter().zip(&mut steerings) {
                // SAFETY: agents are inside the map's grid.
                let under = unsafe { cells.gather(&addressing.places(pack.cell)) };
                *steering = between(&empty, when_full, S::to_fixed(under, full));
            }
        }
        for (index, pack) in (0..BATCH).zip(batch) {
            sensors[index] = stepper.sensors(pack, &steerings[index], &sensing);
        }
        let sensed = guide.as_ref().map_or(&cells, |guide| &guide.0);
        for (index, mut pack) in (0..BATCH).zip(agents.packs_mut(first..end)) {
            let [left, ahead, right] = &sensors[index];
            // SAFETY: agents are inside the map's grid, and `Stepper` wraps every cell that it names into that grid.
            let readings = unsafe { [sensed.gather(left), sensed.gather(ahead), sensed.gather(right)] };
            stepper.advance(&mut pack, &steerings[index], S::rank(readings));
            landings[index] = addressing.places(pack.cell);
        }
        let places = &cast_slice::<_, u32>(&landings)[..(count - first * LANES).min(BATCH * LANES)];
        if amount == 0.0 {
            continue;
        }
        let mut deposit = |&place: &u32| {
            // SAFETY: as for the sensors.
            let cell = unsafe { cells.at(place) };
            *cell = add(*cell);
        };
        let (packs, rest) = places.as_chunks::<LANES>();
        for pack in packs {
            unrolled!(lane in LANES => deposit(&pack[lane]));
        }
        rest.iter().for_each(deposit);
    }
}
