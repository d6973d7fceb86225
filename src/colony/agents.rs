//! Agents in memory, eight to a pack.

use super::{addressing::Addressing, trig::Trig};
use crate::grid::Grid;
use crate::lanes::{LANES, unrolled};
use crate::rng::Rng;
use alloc::{vec, vec::Vec};
use bytemuck::{Pod, Zeroable, cast};
use wide::{i16x8, u32x4};

/// Positions count in 1024ths of a cell.
pub(crate) const FINE_BITS: u32 = 10;
pub(crate) const FINE: u32 = 1 << FINE_BITS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Agent {
    /// In 1024ths of a cell.
    pub(crate) position: [u32; 2],
    /// 65,536 to the turn.
    pub(crate) heading: i16,
    pub(crate) stream: u32,
}

impl Agent {
    pub(crate) fn at(position: [u32; 2], rng: &mut Rng) -> Self {
        Self { position, heading: (rng.word() >> 16) as i16, stream: rng.word() | 1 }
    }

    /// At a point in cells.
    pub(crate) fn on(point: [f32; 2], rng: &mut Rng) -> Self {
        Self::at(point.map(|along| (along * FINE as f32) as u32), rng)
    }

    pub(crate) fn anywhere(grid: Grid, rng: &mut Rng) -> Self {
        Self::at([rng.below(grid.columns() * FINE), rng.below(grid.rows() * FINE)], rng)
    }

    /// In the disc about the middle of the grid whose radius is this share of the shorter side.
    pub(crate) fn in_disc(grid: Grid, radius: f32, rng: &mut Rng) -> Self {
        Self::on(rng.in_disc(grid.point([0.5; 2]), radius * grid.shorter_side() as f32), rng)
    }

    fn wrapped(self, grid: Grid) -> Self {
        let [x, y] = self.position;
        Self { position: [x % (grid.columns() * FINE), y % (grid.rows() * FINE)], ..self }
    }
}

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
    pub(super) fn put(&mut self, lane: usize, agent: Agent) {
        unrolled!(axis in [0, 1] => {
            self.cell[axis].as_mut_array()[lane] = (agent.position[axis] >> FINE_BITS) as i16;
            self.fine[axis].as_mut_array()[lane] = (agent.position[axis] % FINE) as i16;
        });
        self.heading.as_mut_array()[lane] = agent.heading;
        self.streams[lane % 2].as_mut_array()[lane / 2] = agent.stream;
    }

    #[inline(always)]
    pub(super) fn aim(&mut self, trig: &Trig) {
        self.direction = trig.direction(self.heading);
    }
}

/// Invariant: every lane of every pack is inside `grid`. The last pack's spare lanes walk too, but lay no trail.
pub(crate) struct Agents {
    pub(super) packs: Vec<Pack>,
    count: usize,
    grid: Grid,
}

impl Agents {
    pub(super) fn new(grid: Grid, count: usize, agent: &mut dyn FnMut(usize) -> Agent) -> Self {
        let mut packs = vec![Pack::zeroed(); count.div_ceil(LANES)];
        for index in 0..count {
            packs[index / LANES].put(index % LANES, agent(index).wrapped(grid));
        }
        let trig = Trig::new();
        packs.iter_mut().for_each(|pack| pack.aim(&trig));
        Self { packs, count, grid }
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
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
