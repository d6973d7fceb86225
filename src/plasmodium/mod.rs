//! One body on a planar mesh: a front that advances, tubes that adapt to flow, and holes that widen with age.
//!
//! The adaptation of radius to flow follows Tero et al. (2010). The rest is a device.

mod carry;
mod delaunay;
mod experiment;
mod flow;
mod front;
mod ground;
mod habitat;
mod holes;
mod itinerary;
mod journey;
pub(crate) mod noise;
mod pressure;
mod prospect;
mod recovery;
mod regions;
mod rims;
mod roaming;
mod shape;
mod strokes;
mod surroundings;
#[cfg(test)]
mod tests;
mod track;
mod trial;
mod window;

pub(crate) use ground::NODE_AREA;
pub(crate) use recovery::REVIEW;
pub(crate) use shape::{End, Glance, NodeShape, Vein, VeinPoint};
pub(crate) use surroundings::{Meal, Soil, Stimulus};

use crate::bulk;
use crate::lanes::{Splat, unrolled};
use crate::{grid::Point, rect::Rect, rng::Rng, tubes::Circuit};
use alloc::{vec, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};
use ground::{Ground, tubes_of};
use wide::f32x4;

/// The steps over which a node's youth falls from 1 to 0.
const YOUTH: f32 = 70.0;
/// Flow and holes are worked out once in so many steps, and tension in every third.
const CYCLE: u32 = 12;
/// A body's clock starts here, so that ground which it has never been on is old.
const BIRTH: u32 = 1 << 16;
/// It feeds and draws back once in so many.
const ROUND: u32 = 4;
/// The share of the way to its due radius that a tube goes at each pass of tension, when it grows and when it shrinks.
const ADAPTATION: [f32; 2] = [0.1, 0.03];
/// The share of its radius that a closed tube keeps, and what it loses besides, at each pass of tension.
const WITHERING: [f32; 2] = [0.9, 0.042];

#[derive(Clone, Copy, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Conduct {
    /// Fans bud from trunks that last.
    Rooted,
    /// One fan moves on, and all that is old dies.
    Roaming,
    /// It goes only where a journey takes it, and draws in what it does not need there.
    Led,
    /// It covers all the ground once, and then the flow between its foods decides which tubes are left.
    Solving,
}

#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
pub(crate) struct Rules {
    /// A multiple of the usual rate of growth.
    pub(crate) vigour: f32,
    /// How strongly some parts of the front outrun the others.
    pub(crate) lobing: f32,
    pub(crate) conduct: Conduct,
    /// Whether flow follows pressure, or else the cheapest paths.
    pub(crate) by_pressure: bool,
    /// The part of the frame that the front keeps to.
    pub(crate) window: Option<Rect>,
}

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Node {
    at: Point,
    /// Of its three tubes. One that has closed withers away.
    radii: [f32; 3],
    /// The radius that the flow in each would keep, or 0 if it is closed.
    dues: [f32; 3],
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

impl Node {
    #[inline(always)]
    fn widths(&self) -> f32x4 {
        f32x4::from_array([self.radii[0], self.radii[1], self.radii[2], 0.0])
    }

    #[inline(always)]
    fn is_open(&self, side: usize) -> bool {
        self.open >> side & 1 == 1
    }

    #[inline(always)]
    fn is_on(&self, soil: Soil) -> bool {
        self.soil == soil as u8
    }
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
struct Front {
    /// The nodes that still have some youth.
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    young: Vec<u32>,
    /// How near each node is to being taken, from 0 to 1.
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    charges: Vec<f32>,
    last_bud: u32,
    is_lured: bool,
    /// The nodes that it is pressing on, and how hard.
    #[borsh(skip)]
    pressed: Vec<(u32, f32)>,
}

impl Front {
    fn new(nodes: usize) -> Self {
        Self { young: Vec::new(), charges: vec![0.0; nodes], last_bud: BIRTH, is_lured: false, pressed: Vec::new() }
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

/// Four flows through the same tubes. The first feeds growth from the roots, and the rest run between foods.
#[derive(Clone, Default)]
struct Pressures {
    circuit: Circuit,
    /// Each living node's number in the circuit.
    numbers: Vec<u32>,
    /// By those numbers: the ease of flow through each tube, and the inflows that become pressures.
    eases: Vec<[f32; 3]>,
    values: Vec<f32x4>,
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Body {
    pub(crate) rules: Rules,
    ground: Ground,
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    nodes: Vec<Node>,
    /// How many of them are on open ground, and whether any is in a letter.
    room: usize,
    has_motif: bool,
    /// The nodes that are alive or still withering, and for each node whether it is among them.
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    shown: Vec<u32>,
    is_shown: Vec<u8>,
    /// Where flow starts, for each part that has yet to meet the others.
    roots: Vec<u32>,
    /// Whether something has cut it, so that parts with no root should be given one.
    is_wounded: bool,
    front: Front,
    pub(crate) meals: Vec<Meal>,
    /// The nodes that each runner has yet to take, the next one last.
    runners: Vec<Vec<u32>>,
    prospect: prospect::Prospect,
    journey: itinerary::Itinerary,
    trial: trial::Trial,
    track: track::Track,
    now: u32,
    seed: u32,
    rng: Rng,
    #[borsh(skip)]
    search: Search,
    #[borsh(skip)]
    holes: rims::Holes,
    #[borsh(skip)]
    pressures: Pressures,
}

impl Body {
    /// Bare ground with about so many nodes, in a frame of this shape. It must be surveyed before anything grows.
    pub(crate) fn new(rules: Rules, shape: Point, nodes: usize, seed: u32) -> Self {
        let ground = Ground::new(Ground::size_for(shape, nodes), seed);
        let bare = |site: &ground::Site| Node { at: site.home, ..bytemuck::Zeroable::zeroed() };
        Self {
            rules,
            nodes: ground.sites.iter().map(bare).collect(),
            room: 0,
            has_motif: false,
            shown: Vec::new(),
            is_shown: vec![0; ground.sites.len()],
            roots: Vec::new(),
            is_wounded: false,
            front: Front::new(ground.sites.len()),
            meals: Vec::new(),
            runners: Vec::new(),
            prospect: Default::default(),
            journey: Default::default(),
            trial: Default::default(),
            track: track::Track::new(ground.size),
            ground,
            now: BIRTH,
            seed,
            rng: Rng::new(seed, 1),
            search: Default::default(),
            holes: Default::default(),
            pressures: Default::default(),
        }
    }

    /// The frame, in the ground's units.
    pub(crate) fn size(&self) -> Point {
        self.ground.size
    }

    pub(crate) fn is_dead(&self) -> bool {
        self.roots.is_empty() && !self.is_travelling()
    }

    /// Each stimulus draws the front, or drives it off.
    pub(crate) fn step(&mut self, stimuli: &[Stimulus]) {
        self.now = self.now.wrapping_add(1);
        self.advance_front(stimuli);
        self.advance_runners();
        self.age_behind_dash();
        self.travel();
        self.trial.tick();
        match self.now % CYCLE {
            0 => self.circulate(),
            6 => self.open_holes(),
            3 => self.move_on(stimuli),
            9 => self.keep_up(),
            phase if phase % 3 == 1 => self.tighten(),
            _ => {}
        }
        match self.withdrawal_left() {
            Some(steps) => self.track.dry(steps, self.now),
            None if self.now % track::LAYING == 5 => self.lay_track(),
            None => {}
        }
        if self.now % ROUND == 3 {
            self.feed();
            self.recoil(stimuli);
        }
    }

    pub(crate) fn track(&self) -> &track::Track {
        &self.track
    }

    fn lay_track(&mut self) {
        self.track.fade(self.now);
        for &index in &self.shown {
            let node = &self.nodes[index as usize];
            let radius = node.radii.iter().fold(0.0, |widest, &radius| radius.max(widest));
            self.track.lay(self.ground.size, node.at, self.age(node), (node.is_alive == 1).then_some(radius));
        }
    }

    /// The nodes beyond its three tubes.
    #[inline(always)]
    fn others(&self, node: usize) -> [&Node; 3] {
        unrolled!(side in [0, 1, 2] => &self.nodes[self.ground.beyond(3 * node + side)])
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
            node.dues[tube % 3] = node.radii[tube % 3];
            self.trial.note_new(tube);
        }
    }

    fn close(&mut self, tube: usize) {
        for tube in [tube, self.ground.twin(tube)] {
            let node = &mut self.nodes[tube / 3];
            node.open &= !(1 << (tube % 3));
            node.dues[tube % 3] = 0.0;
        }
    }

    fn kill(&mut self, node: usize) {
        if core::mem::take(&mut self.nodes[node].is_alive) == 1 {
            tubes_of(node).for_each(|tube| self.close(tube));
        }
    }

    /// Radii adapt or wither. Thick tubes pull hardest, so trunks straighten and junctions become Ys.
    fn tighten(&mut self) {
        let each = f32x4::each;
        // The shortest way hugs every corner, and must not be pulled across one.
        let least_homing = if self.rules.conduct == Conduct::Solving { 0.03 } else { 0.006 };
        for &index in &self.shown {
            let (index, node) = (index as usize, &self.nodes[index as usize]);
            let (radii, dues) = (node.widths(), f32x4::from_array([node.dues[0], node.dues[1], node.dues[2], 0.0]));
            let (is_open, gap) = (dues.simd_gt(f32x4::ZERO), dues - radii);
            let adapted = radii + (gap * each(ADAPTATION[0])).fast_max(gap * each(ADAPTATION[1]));
            let left = radii * each(WITHERING[0]) - each(WITHERING[1]);
            let next = is_open.select(adapted, left & left.simd_gt(each(0.1)));
            let ([a, b, c, _], others) = (((radii * radii + f32x4::HALF) & is_open).to_array(), self.others(index));
            let point = |[x, y]: Point| f32x4::from_array([x, y, 0.0, 0.0]);
            let sum = point(others[0].at) * each(a) + point(others[1].at) * each(b) + point(others[2].at) * each(c);
            let (mut at, total) = (point(node.at), a + b + c);
            if node.open & node.open.wrapping_sub(1) != 0 || (node.open != 0 && self.youth(node) > 0.0) {
                // A trunk forgets the mesh, and a letter keeps its outline.
                let homing = if node.is_on(Soil::Motif) { 0.17 } else { 0.42 } / (total + 3.0) + least_homing;
                at +=
                    each(0.56) * (sum / each(total) - at) + each(homing) * (point(self.ground.sites[index].home) - at);
            }
            let (node, [x, y, ..], [a, b, c, _]) = (&mut self.nodes[index], at.to_array(), next.to_array());
            (node.at, node.radii) = ([x, y], [a, b, c]);
            self.is_shown[index] = node.is_alive | u8::from(a + b + c > 0.0);
        }
        self.shown.retain(|&node| self.is_shown[node as usize] == 1);
        // Neighbours have near numbers, so that order suits the cache.
        if self.now % (2 * CYCLE) == 1 {
            self.shown.clear();
            self.shown.extend((0..).zip(&self.is_shown).filter(|(_, is_shown)| **is_shown == 1).map(|(node, _)| node));
        }
    }
}
