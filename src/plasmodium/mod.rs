//! One body on a planar mesh: a front that advances, tubes that adapt to flow, and holes that widen with age.
//!
//! The adaptation of radius to flow follows Tero et al. (2010). The rest is a device.

mod carry;
mod delaunay;
mod flow;
mod front;
mod ground;
mod habitat;
mod holes;
pub(crate) mod noise;
mod rims;
mod shape;
mod surroundings;
#[cfg(test)]
mod tests;

pub(crate) use shape::{End, Vein};
pub(crate) use surroundings::{Meal, Soil, Stimulus};

use crate::snapshot::{as_bytes, snapshot};
use crate::{grid::Point, rng::Rng};
use alloc::{vec, vec::Vec};
use ground::{Ground, tubes_of};

/// The steps over which a node's youth falls from 1 to 0.
const YOUTH: f32 = 70.0;
/// Flow and holes are worked out once in so many steps, and tension twice.
const ROUND: u32 = 4;
/// The share of its radius that a closed tube keeps, and what it loses besides, at each pass of tension.
const WITHERING: [f32; 2] = [0.93, 0.03];

/// What sets one body apart from another.
#[derive(Clone, Copy)]
pub(crate) struct Temper {
    /// A multiple of the usual rate of growth.
    pub(crate) vigour: f32,
    /// How strongly some parts of the front outrun the others.
    pub(crate) lobing: f32,
}

snapshot!(Temper { vigour, lobing });

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Node {
    at: Point,
    /// Of its three tubes. One that has closed withers away.
    radii: [f32; 3],
    /// The step at which the front last passed it, counted from long before the first.
    born: u32,
    /// How far it is from the root, followed slowly, for the pulse.
    lag: f32,
    /// A bit for each tube that is open.
    open: u8,
    is_alive: u8,
    soil: u8,
    /// How far it has swollen on food, out of 255.
    swelling: u8,
}

as_bytes!(Node);

impl Node {
    #[inline(always)]
    fn is_open(&self, side: usize) -> bool {
        self.open >> side & 1 == 1
    }

    #[inline(always)]
    fn is_on(&self, soil: Soil) -> bool {
        self.soil == soil as u8
    }
}

#[derive(Clone)]
struct Front {
    /// The nodes that still have some youth.
    young: Vec<u32>,
    /// How near each node is to being taken, from 0 to 1.
    charges: Vec<f32>,
    last_bud: u32,
    /// The nodes that it is pressing on, and how hard.
    pressed: Vec<(u32, f32)>,
}

snapshot!(Front { young, charges, last_bud } fresh { pressed });

impl Front {
    fn new(nodes: usize) -> Self {
        Self { young: Vec::new(), charges: vec![0.0; nodes], last_bud: 1 << 16, pressed: Vec::new() }
    }
}

/// Shortest paths by Dial's algorithm.
#[derive(Clone, Default)]
struct Search {
    distances: Vec<u32>,
    flows: Vec<f32>,
    /// The nodes that were reached, nearest first within each part.
    order: Vec<u32>,
    buckets: Vec<Vec<u32>>,
}

#[derive(Clone)]
pub(crate) struct Body {
    pub(crate) temper: Temper,
    ground: Ground,
    nodes: Vec<Node>,
    /// How many of them are on open ground.
    room: usize,
    /// The nodes that are alive or still withering, and for each node whether it is among them.
    shown: Vec<u32>,
    is_shown: Vec<u8>,
    /// Where flow starts, for each part that has yet to meet the others.
    roots: Vec<u32>,
    /// Whether something has cut it, so that parts with no root should be given one.
    is_wounded: bool,
    front: Front,
    pub(crate) meals: Vec<Meal>,
    now: u32,
    seed: u32,
    rng: Rng,
    search: Search,
    holes: rims::Holes,
}

snapshot!(Body { temper, ground, nodes, room, shown, is_shown, roots, is_wounded, front, meals, now, seed, rng } fresh { search, holes });

impl Body {
    /// Bare ground with about so many nodes, in a frame of this shape. It must be surveyed before anything grows.
    pub(crate) fn new(temper: Temper, shape: Point, nodes: usize, seed: u32) -> Self {
        let ground = Ground::new(Ground::size_for(shape, nodes), seed);
        let bare = |site: &ground::Site| Node { at: site.home, ..bytemuck::Zeroable::zeroed() };
        Self {
            temper,
            nodes: ground.sites.iter().map(bare).collect(),
            room: 0,
            shown: Vec::new(),
            is_shown: vec![0; ground.sites.len()],
            roots: Vec::new(),
            is_wounded: false,
            front: Front::new(ground.sites.len()),
            meals: Vec::new(),
            ground,
            now: 1 << 16,
            seed,
            rng: Rng::new(seed, 1),
            search: Default::default(),
            holes: Default::default(),
        }
    }

    /// The frame, in the ground's units.
    pub(crate) fn size(&self) -> Point {
        self.ground.size
    }

    pub(crate) fn is_dead(&self) -> bool {
        self.roots.is_empty()
    }

    /// Each stimulus draws the front, or drives it off.
    pub(crate) fn step(&mut self, stimuli: &[Stimulus]) {
        self.now = self.now.wrapping_add(1);
        self.advance_front(stimuli);
        match self.now % ROUND {
            0 => self.circulate(),
            2 => {
                self.open_holes();
                self.feed();
                self.recoil(stimuli);
            }
            _ => self.tighten(),
        }
    }

    #[inline(always)]
    fn age(&self, node: &Node) -> f32 {
        self.now.wrapping_sub(node.born) as f32
    }

    #[inline(always)]
    fn youth(&self, node: &Node) -> f32 {
        let youth = 1.0 - self.age(node) / YOUTH;
        if youth > 0.0 { youth } else { 0.0 }
    }

    fn enliven(&mut self, node: usize, born: u32) {
        (self.nodes[node].is_alive, self.nodes[node].born) = (1, born);
        if core::mem::replace(&mut self.is_shown[node], 1) == 0 {
            self.shown.push(node as u32);
        }
    }

    /// It is then at least this wide.
    fn open(&mut self, tube: usize, radius: f32) {
        for tube in [tube, self.ground.twin(tube)] {
            let node = &mut self.nodes[tube / 3];
            node.open |= 1 << (tube % 3);
            node.radii[tube % 3] = node.radii[tube % 3].max(radius);
        }
    }

    fn close(&mut self, tube: usize) {
        for tube in [tube, self.ground.twin(tube)] {
            self.nodes[tube / 3].open &= !(1 << (tube % 3));
        }
    }

    fn kill(&mut self, node: usize) {
        if core::mem::take(&mut self.nodes[node].is_alive) == 1 {
            tubes_of(node).for_each(|tube| self.close(tube));
        }
    }

    /// Tension: thick tubes pull hardest, so trunks straighten and junctions become Ys.
    fn tighten(&mut self) {
        for &index in &self.shown {
            let (index, mut node) = (index as usize, self.nodes[index as usize]);
            let (mut sum, mut total) = ([0.0; 2], 0.0);
            for side in 0..3 {
                let radius = node.radii[side];
                if node.is_open(side) {
                    let (other, weight) = (self.nodes[self.ground.beyond(3 * index + side)].at, radius * radius + 0.5);
                    (sum, total) = ([sum[0] + weight * other[0], sum[1] + weight * other[1]], total + weight);
                } else if radius > 0.0 {
                    let left = radius * WITHERING[0] - WITHERING[1];
                    node.radii[side] = if left > 0.1 { left } else { 0.0 };
                }
            }
            if node.open.count_ones() > 1 || (node.open != 0 && self.youth(&node) > 0.0) {
                // A trunk forgets the mesh, and a letter keeps its outline.
                let home = self.ground.sites[index].home;
                let homing = if node.is_on(Soil::Motif) { 0.12 } else { 0.3 } / (total + 3.0) + 0.004;
                for axis in 0..2 {
                    node.at[axis] += 0.4 * (sum[axis] / total - node.at[axis]) + homing * (home[axis] - node.at[axis]);
                }
            }
            self.nodes[index] = node;
            self.is_shown[index] = u8::from(node.is_alive == 1 || node.radii != [0.0; 3]);
        }
        // In order, since neighbours have near numbers.
        self.shown.clear();
        self.shown.extend((0..).zip(&self.is_shown).filter(|(_, is_shown)| **is_shown == 1).map(|(node, _)| node));
    }
}
