//! A body's nodes in pixels, as they were last painted.
//!
//! A draft is the exact picture of these, some of which lag behind the body by a fraction of a pixel. Whenever one is
//! brought up to date, every tile under it is painted again, so there are no seams.

use super::rough::{Roughness, reach_squared, roughen, roughness};
use crate::grid::Point;
use crate::lanes::{Splat, rounded, unrolled};
use crate::math::sqrt;
use crate::paint::tiles::{Block, TILE, Tiles};
use crate::paint::view::View;
use crate::plasmodium::{Body, End, Glance, NodeShape};
use alloc::vec::Vec;
use bytemuck::cast;
use wide::f32x4;

/// How far below zero bare ground lies, in the ground's units squared, and the fewest pixels that one counts as.
const DEPTH: f32 = 4.5;
const LEAST_AREA: f32 = 0.6;
/// The radius of a spot of sheet, and what a whole one adds.
pub(in crate::paint::sharp) const SPOT: f32 = 9.5;
const SPOT_HEIGHT: f32 = 4.9;
/// How much wider than its tubes the middle of a fork is.
pub(in crate::paint::sharp) const PLUG: f32 = 0.25;
/// In pixels: the least change of a joint that is painted, and how far a node may move before its turn.
const TOLERANCE: f32 = 0.2;
const DRIFT: f32 = 0.6;
/// Old veins take turns by bands of so many rows, as one that changed alone would cost a whole tile. At a pixel to
/// the unit a turn comes once in so many steps, in which the pulse moves a trunk's edge by a third of a pixel.
const BAND: f32 = 128.0;
const TURN: f32 = 10.0;
/// How far from a change the glow changes enough to be seen, in the ground's units.
const GLOW_REACH: f32 = 12.0;
const NO_SLOT: u32 = u32::MAX;

/// In pixels of the whole picture: x, y, a tube's radius there, and what is added to its square.
pub(in crate::paint::sharp) type Ball = f32x4;

#[derive(Clone, Copy)]
pub(in crate::paint::sharp) struct Joint {
    /// Where the node is painted, and where it is.
    pub(in crate::paint::sharp) node: Ball,
    place: Ball,
    /// The middles of its tubes. With fewer than three, the last is there again.
    pub(in crate::paint::sharp) middles: [Ball; 3],
    /// The height of the sheet over it.
    pub(in crate::paint::sharp) spot: f32,
    /// In `wet`, if its grains show: the phase of its pulse, in turns. It is 0 otherwise.
    pub(in crate::paint::sharp) surge: f32,
    /// How many tubes it has that are not sunk out of sight.
    pub(in crate::paint::sharp) tubes: u8,
    /// The tiles whose pixels it bears on.
    pub(in crate::paint::sharp) block: Block,
    pub(in crate::paint::sharp) index: u32,
    sides: u8,
}

impl Joint {
    #[inline(always)]
    fn is_like(&self, other: &Self) -> bool {
        let [a, b, c] = unrolled!(side in [0, 1, 2] => (self.middles[side] - other.middles[side]).abs());
        let most = f32x4::from_array([TOLERANCE, TOLERANCE, TOLERANCE, 2.0 * TOLERANCE]);
        let is_near = !a.fast_max(b).fast_max(c).simd_gt(most).any();
        is_near && self.tubes == other.tubes && self.spot == other.spot && self.surge == other.surge
    }
}

/// From the ground's units to a window's pixels and tiles.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::paint::sharp) struct Projection {
    /// Pixels to a unit of the ground.
    pub(in crate::paint::sharp) zoom: f32,
    /// The square of the height of bare ground.
    pub(in crate::paint::sharp) floor: f32,
    /// How far a shadow falls, in pixels.
    pub(in crate::paint::sharp) shadow: [usize; 2],
    /// The window's own pixels, and how many are painted to each, across and down.
    pub(super) window: [u32; 2],
    pub(super) samples: [usize; 2],
    /// In `wet`.
    roughness: Option<Roughness>,
    pub(in crate::paint::sharp) scale: f32x4,
    /// For the four edges of a box: what takes them to those of the pixels that it bears on, and then to tiles.
    outset: f32x4,
    per_tile: f32x4,
    tiles: f32x4,
}

impl Projection {
    /// `view` has so many `samples` to a pixel of the tiles.
    pub(in crate::paint::sharp) fn new(
        body: &Body,
        view: View,
        samples: [usize; 2],
        shadow: Point,
        is_wet: bool,
    ) -> Self {
        let window = [0, 1].map(|axis| view.size[axis] / samples[axis] as u32);
        let scale = [0, 1].map(|axis| view.whole[axis] as f32 / body.size()[axis]);
        let zoom = sqrt(scale[0] * scale[1]);
        let (shadow, [x, y]) = (shadow.map(|length| 1 + (length * zoom) as usize), view.origin.map(|at| at as f32));
        Self {
            zoom,
            floor: -DEPTH * (zoom * zoom).max(LEAST_AREA),
            shadow,
            window,
            samples,
            roughness: is_wet.then(roughness),
            scale: f32x4::from_array([scale[0], scale[1], zoom, zoom * zoom]),
            outset: f32x4::from_array([-1.5 - x, -1.5 - y, shadow[0] as f32 + 0.5 - x, shadow[1] as f32 + 0.5 - y]),
            per_tile: cast([samples.map(|samples| 1.0 / (samples * TILE) as f32); 2]),
            tiles: cast([window.map(|side| (side as usize).div_ceil(TILE) as f32); 2]),
        }
    }

    /// Adds the tiles that a joint is on. In `wet`, one that is thick and changing fast changes the glow round it too.
    #[inline(always)]
    fn note_change(&self, joint: &Joint, is_quick: bool, tiles: &mut Tiles) {
        let is_thick = || joint.spot > 0.0 || joint.middles[0].as_array()[2] > 2.0 * self.zoom;
        // They lie so close that a few of them cover it all.
        let glows =
            self.roughness.is_some() && is_quick && joint.index.is_multiple_of(4) && joint.block[2] > 0 && is_thick();
        tiles.add_round(joint.block, if glows { (GLOW_REACH * self.zoom / TILE as f32 + 0.5) as u16 } else { 0 });
    }

    #[inline(never)]
    fn joint(&self, body: &Body, index: usize) -> Joint {
        let (mut shape, mut surge) = (body.shape_of(index), 0.0);
        let place = self.scale * f32x4::from_array([shape.at[0], shape.at[1], 0.0, 0.0]);
        if let Some(roughness) = &self.roughness {
            surge = roughen(&mut shape, roughness, self.zoom);
        }
        let NodeShape { at: [x, y], sheet, ends, tubes, .. } = shape;
        let (node, ball) =
            (self.scale * f32x4::from_array([x, y, 0.0, 0.0]), |end: End| self.scale * cast::<_, f32x4>(end));
        let middles @ [a, b, c] = match tubes {
            0 => [node; 3],
            1 => [ball(ends[0]), node + ball(ends[0]) * f32x4::from_array([0.0, 0.0, 0.7, 1.0]), node],
            _ => [ball(ends[0]), ball(ends[1]), ball(ends[(tubes - 1) % 4])],
        };
        let (least, most) = (a.fast_min(b).fast_min(c).fast_min(node), a.fast_max(b).fast_max(c));
        let [.., radius, lift] = most.to_array();
        let radius = radius + PLUG * self.zoom;
        let depth = match tubes {
            0 => 0.0,
            _ if self.roughness.is_some() => reach_squared(radius * radius + lift, self.zoom),
            _ => radius * radius + lift - self.floor,
        };
        let spot = if sheet > 0.0 { sheet * SPOT_HEIGHT * (self.zoom * self.zoom).max(LEAST_AREA) } else { 0.0 };

        let of_tubes = f32x4::each(depth).fast_max(f32x4::ZERO).sqrt();
        let of_spot = f32x4::each(if spot > 0.0 { SPOT * self.zoom } else { 0.0 });
        let [left, top, ..] = (least - of_tubes).fast_min(node - of_spot).to_array();
        let [right, bottom, ..] = (most.fast_max(node) + of_tubes).fast_max(node + of_spot).to_array();
        let edges = (f32x4::from_array([left, top, right, bottom]) + self.outset) * self.per_tile;
        let outward = f32x4::from_array([-0.5, -0.5, 0.5, 0.5]);
        let [left, top, right, bottom] =
            rounded((edges + outward).fast_max(f32x4::ZERO).fast_min(self.tiles)).to_array();
        let shows = (depth > 0.0 || spot > 0.0) && left < right;
        let block = if shows { [left as u16, top as u16, right as u16, bottom as u16] } else { [0; 4] };
        Joint {
            node,
            place,
            middles,
            spot,
            surge,
            tubes: if depth > 0.0 { tubes as u8 } else { 0 },
            block,
            index: index as u32,
            sides: body.glance(index).sides,
        }
    }
}

#[derive(Default)]
pub(in crate::paint::sharp) struct Joints {
    pub(in crate::paint::sharp) list: Vec<Joint>,
    /// Where each node is in the list. It is made for the first draft that builds on another.
    slots: Vec<u32>,
    /// The body's step at the last picture, and its count of nodes.
    step: u32,
    capacity: usize,
}

impl Joints {
    /// A transition can carry a body over to another mesh.
    pub(in crate::paint::sharp) fn are_of(&self, body: &Body) -> bool {
        self.capacity == body.capacity()
    }

    /// Takes every node as it is, and adds the tiles that have any.
    pub(in crate::paint::sharp) fn load(&mut self, body: &Body, projection: &Projection, tiles: &mut Tiles) {
        self.list.clear();
        self.slots.clear();
        (self.step, self.capacity) = (body.clock(), body.capacity());
        for index in body.shown_nodes() {
            let joint = projection.joint(body, index);
            tiles.add(joint.block);
            self.list.push(joint);
        }
    }

    /// Takes the nodes that have changed enough to be seen, and adds the tiles that they were on and are on.
    pub(in crate::paint::sharp) fn refresh(&mut self, body: &Body, projection: &Projection, tiles: &mut Tiles) {
        self.drop_withered(body, tiles);
        let (last, now) = (core::mem::replace(&mut self.step, body.clock()), body.clock());
        let (period, per_band) = ((TURN / projection.zoom) as u32 + 1, projection.scale.as_array()[1] / BAND);
        let has_turn = [0, 1, 2, 3, 4, 5, 6, 7].map(|band: u32| {
            let offset = band * 3 % 8 * period / 8;
            last.wrapping_add(offset) / period != now.wrapping_add(offset) / period
        });
        for index in body.shown_nodes() {
            let (Glance { at: [x, y], sides, is_quick, is_withering }, slot) =
                (body.glance(index), self.slots[index] as usize);
            let Some(old) = self.list.get_mut(slot) else {
                self.slots[index] = self.list.len() as u32;
                self.list.push(projection.joint(body, index));
                tiles.add(self.list[self.list.len() - 1].block);
                continue;
            };
            let place = projection.scale * f32x4::from_array([x, y, 0.0, 0.0]);
            let is_unlike = (old.sides != sides) | (old.place - place).abs().simd_gt(f32x4::each(DRIFT)).any();
            // In `wet` a fine vein fades out as it withers, which shows more than its narrowing does.
            let is_unlike = is_unlike | (is_withering && projection.roughness.is_some());
            if is_quick | is_unlike | (old.surge != 0.0) | has_turn[(y * per_band) as usize % 8] {
                let joint = projection.joint(body, index);
                if is_unlike || !old.is_like(&joint) {
                    projection.note_change(old, is_quick, tiles);
                    projection.note_change(&joint, is_quick, tiles);
                    *old = joint;
                }
            }
        }
    }

    fn drop_withered(&mut self, body: &Body, tiles: &mut Tiles) {
        if self.slots.is_empty() {
            self.slots.resize(body.capacity(), NO_SLOT);
            (0..).zip(&self.list).for_each(|(slot, joint)| self.slots[joint.index as usize] = slot);
        }
        for slot in (0..self.list.len()).rev() {
            if !body.shows(self.list[slot].index as usize) {
                let gone = self.list.swap_remove(slot);
                self.list.get(slot).inspect(|moved| self.slots[moved.index as usize] = slot as u32);
                self.slots[gone.index as usize] = NO_SLOT;
                tiles.add(gone.block);
            }
        }
    }
}
