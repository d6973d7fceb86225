//! Agents in memory, eight to a pack. Only this file can move one, and it keeps each inside its grid.

use super::agent::{Agent, FINE, FINE_BITS};
use super::{addressing::Addressing, trig::Trig};
use crate::bulk;
use crate::grid::Grid;
use crate::lanes::{LANES, constant, unrolled, wrap};
use crate::rng::{LaneRng, Rng};
use alloc::{vec, vec::Vec};
use borsh::io;
use borsh::{BorshDeserialize, BorshSerialize};
use bytemuck::{Pod, Zeroable, cast};
use core::ops::{Deref, Range};
use wide::{i16x8, u16x8, u32x4};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Pack {
    pub(super) cell: [i16x8; 2],
    pub(super) fine: [i16x8; 2],
    pub(super) heading: i16x8,
    /// The heading's cosine and sine, kept from one step's stride for the next one's sensors.
    pub(super) direction: [i16x8; 2],
    pub(super) streams: [u32x4; 2],
}

impl Pack {
    pub(super) fn get(&self, lane: usize) -> Agent {
        let along = |axis: usize| {
            ((self.cell[axis].as_array()[lane] as u32) << FINE_BITS) | self.fine[axis].as_array()[lane] as u32
        };
        Agent {
            position: [along(0), along(1)],
            heading: self.heading.as_array()[lane],
            stream: self.streams[lane % 2].as_array()[lane / 2],
        }
    }

    /// Leaves the direction stale until [`Pack::aim`].
    fn put(&mut self, lane: usize, agent: Agent) {
        unrolled!(axis in [0, 1] => {
            self.cell[axis].as_mut_array()[lane] = (agent.position[axis] >> FINE_BITS) as i16;
            self.fine[axis].as_mut_array()[lane] = (agent.position[axis] % FINE) as i16;
        });
        self.heading.as_mut_array()[lane] = agent.heading;
        self.streams[lane % 2].as_mut_array()[lane / 2] = agent.stream;
    }

    #[inline(always)]
    fn aim(&mut self, trig: &Trig) {
        self.direction = trig.direction(self.heading);
    }
}

/// A grid's sides, and the mask of a position within its cell, in every lane.
#[derive(Clone, Copy)]
struct Torus {
    sides: [i16x8; 2],
    last: [u16x8; 2],
    fine_mask: i16x8,
}

impl Torus {
    fn new(grid: Grid) -> Self {
        let (sides, fine_mask) = (grid.size().map(|side| side as i16), constant(FINE as i16 - 1));
        Self { sides: sides.map(constant), last: sides.map(|side| cast(constant(side - 1))), fine_mask }
    }
}

/// A pack that can be changed, but not taken off its grid.
pub(super) struct PackMut<'a> {
    pack: &'a mut Pack,
    torus: &'a Torus,
}

impl Deref for PackMut<'_> {
    type Target = Pack;

    #[inline(always)]
    fn deref(&self) -> &Pack {
        self.pack
    }
}

impl PackMut<'_> {
    /// Moves by so many 1024ths of a cell, round the torus. More than a whole side stops at the edge.
    #[inline(always)]
    pub(super) fn carry(&mut self, by: [i16x8; 2]) {
        let (pack, Torus { sides, last, fine_mask }) = (&mut *self.pack, self.torus);
        let fine = unrolled!(axis in [0, 1] => pack.fine[axis] + by[axis]);
        pack.cell = unrolled!(axis in [0, 1] => {
            cast(cast::<_, u16x8>(wrap(pack.cell[axis] + (fine[axis] >> FINE_BITS), sides[axis])).min(last[axis]))
        });
        pack.fine = unrolled!(axis in [0, 1] => fine[axis] & *fine_mask);
    }

    /// By so many 65,536ths of a turn.
    #[inline(always)]
    pub(super) fn turn(&mut self, by: i16x8, trig: &Trig) {
        self.pack.heading += by;
        self.pack.aim(trig);
    }

    #[inline(always)]
    pub(super) fn roll(&mut self, rng: &LaneRng) -> i16x8 {
        rng.roll(&mut self.pack.streams)
    }
}

/// Invariant: every lane of every pack is inside `grid`, which the walk's unchecked reads rely on.
/// The last pack's spare lanes walk too, but lay no trail.
#[derive(Clone, BorshSerialize)]
pub(crate) struct Agents {
    #[borsh(serialize_with = "bulk::write")]
    packs: Vec<Pack>,
    count: usize,
    grid: Grid,
    #[borsh(skip)]
    torus: Torus,
    /// Where a sort puts the packs, before they change places.
    #[borsh(skip)]
    spare: Vec<Pack>,
}

impl BorshDeserialize for Agents {
    fn deserialize_reader<R: io::Read>(bytes: &mut R) -> io::Result<Self> {
        let (packs, (count, grid)) = (bulk::read(bytes)?, BorshDeserialize::deserialize_reader(bytes)?);
        let mut agents = Self { packs, count, grid, torus: Torus::new(grid), spare: Vec::new() };
        // Whatever the bytes were, this puts every agent inside the grid.
        agents.packs_mut(0..agents.packs.len()).for_each(|mut pack| pack.carry([i16x8::ZERO; 2]));
        Ok(agents)
    }
}

impl Agents {
    pub(super) fn new(grid: Grid, count: usize, agent: &mut dyn FnMut(usize) -> Agent) -> Self {
        let mut packs = vec![Pack::zeroed(); count.div_ceil(LANES)];
        for index in 0..count {
            packs[index / LANES].put(index % LANES, agent(index).wrapped(grid));
        }
        let trig = Trig::new();
        packs.iter_mut().for_each(|pack| pack.aim(&trig));
        Self { packs, count, grid, torus: Torus::new(grid), spare: Vec::new() }
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    pub(super) fn packs(&self) -> &[Pack] {
        &self.packs
    }

    #[inline(always)]
    pub(super) fn pack_mut(&mut self, index: usize) -> PackMut<'_> {
        PackMut { pack: &mut self.packs[index], torus: &self.torus }
    }

    #[inline(always)]
    pub(super) fn packs_mut(&mut self, range: Range<usize>) -> impl Iterator<Item = PackMut<'_>> {
        self.packs[range].iter_mut().map(|pack| PackMut { pack, torus: &self.torus })
    }

    /// Replaces a pack with that of other agents on the same grid.
    pub(super) fn take_over(&mut self, other: &Self, pack: usize) {
        assert!(self.grid == other.grid);
        self.packs[pack] = other.packs[pack];
    }

    /// Moves each agent to the index that `place` gives for its row. The last pack stays, so its spare lanes stay spare.
    pub(super) fn reorder(&mut self, mut place: impl FnMut(usize) -> usize) {
        let Some((last, packs)) = self.packs.split_last() else { return };
        self.spare.resize(self.packs.len(), *last);
        self.spare[packs.len()] = *last;
        for pack in packs {
            for (lane, row) in pack.cell[1].to_array().into_iter().enumerate() {
                let to = place(row as usize);
                self.spare[to / LANES].put(to % LANES, pack.get(lane));
            }
        }
        let trig = Trig::new();
        self.spare.iter_mut().for_each(|pack| pack.aim(&trig));
        core::mem::swap(&mut self.packs, &mut self.spare);
    }

    /// Gives back the memory of the last sort.
    pub(super) fn shrink(&mut self) {
        self.spare = Vec::new();
    }

    pub(crate) fn get(&self, index: usize) -> Agent {
        self.packs[index / LANES].get(index % LANES)
    }

    /// The indices in a map of the cells that a pack's agents stand on, without its spare lanes.
    #[inline(always)]
    pub(super) fn cells(&self, pack: usize, addressing: &Addressing) -> impl Iterator<Item = usize> + use<> {
        let cells: [u32; LANES] = cast(addressing.places(self.packs[pack].cell));
        (0..LANES.min(self.count - pack * LANES)).map(move |lane| cells[lane] as usize)
    }

    /// A position beyond the grid wraps around.
    pub(crate) fn set(&mut self, index: usize, agent: Agent) {
        let pack = &mut self.packs[index / LANES];
        pack.put(index % LANES, agent.wrapped(self.grid));
        pack.aim(&Trig::new());
    }

    /// The one of these that agent `index` of `count` descends from when they are resampled.
    pub(super) fn parent(&self, index: usize, count: usize) -> usize {
        rescale(index as u32, count as u32, self.count as u32) as usize
    }

    /// `count` agents that stand on `grid` as these stand on theirs. Each has a new stream, so twins soon part.
    pub(super) fn resampled(&self, grid: Grid, count: usize, rng: &mut Rng) -> Self {
        Self::new(grid, count, &mut |index| {
            let Agent { position: [x, y], heading, .. } = self.get(self.parent(index, count));
            let position = [rescale(x, self.grid.columns(), grid.columns()), rescale(y, self.grid.rows(), grid.rows())];
            Agent { heading, ..Agent::at(position, rng) }
        })
    }
}

fn rescale(value: u32, from: u32, to: u32) -> u32 {
    (u64::from(value) * u64::from(to) / u64::from(from)) as u32
}
