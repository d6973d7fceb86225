//! What a body looks like, for whatever draws it. Lengths are in the ground's units.

use super::ground::tubes_of;
use super::surroundings::Soil;
use super::{Body, Conduct, Node};
use crate::grid::Point;
use crate::lanes::{Splat, rounded, unrolled};
use crate::math::sqrt;
use alloc::{vec, vec::Vec};
use wide::f32x4;

/// The steps between contractions, how far apart they are along the veins, and the share of a radius that they take.
const PULSE_PERIOD: u32 = 200;
const PULSE_LENGTH: f32 = 2600.0;
const PULSE_DEPTH: f32 = 0.13;
/// The ages at which the front's sheet has filled out, starts to thin, and is gone.
const SHEET_AGES: [f32; 3] = [6.0, 19.0, 59.0];
/// The sheet along the edge of a letter.
const OUTLINE: f32 = 0.7;
/// Fine tubes are sunk out of sight in the sheet. They rise as it thins, so that it is pricked with holes, and then slim.
const SUNK: f32 = -6.0;
const PLUMP: f32 = 3.5;
const PLUMP_AGES: [f32; 4] = [21.0, 53.0, 25.0, 120.0];
/// A tube that is this far from its due radius is seen to swell or wither.
const QUICK_GAP: f32 = 1.5;

/// The middle of a tube.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct End {
    pub(crate) at: Point,
    pub(crate) radius: f32,
    /// What is added to the square of its height.
    pub(crate) lift: f32,
}

/// What can be told of a node without looking at its neighbours.
pub(crate) struct Glance {
    pub(crate) at: Point,
    /// A bit for each tube that it has.
    pub(crate) sides: u8,
    /// Whether its shape is changing faster than an old vein's does.
    pub(crate) is_quick: bool,
    pub(crate) is_withering: bool,
}

pub(crate) struct NodeShape {
    pub(crate) at: Point,
    /// The thickness of the sheet over it.
    pub(crate) sheet: f32,
    /// The first so many are the middles of its tubes.
    pub(crate) ends: [End; 4],
    pub(crate) tubes: usize,
    /// The phase of its pulse, in turns from 1 to 2, and how far each of those middles is from the root.
    pub(crate) surge: f32,
    pub(crate) lags: [f32; 4],
}

/// Tubes that follow on from each other.
pub(crate) struct Vein {
    pub(crate) points: Vec<VeinPoint>,
    pub(crate) radius: f32,
}

#[derive(Clone, Copy)]
pub(crate) struct VeinPoint {
    pub(crate) at: Point,
    /// The tube's own.
    pub(crate) radius: f32,
}

/// For four nodes: how thick the sheet is over each, where 1 is whole, and the lift of its tubes.
struct Flesh {
    sheets: f32x4,
    lifts: f32x4,
}

/// Goes smoothly from 0 to 1 between two ages.
#[inline(always)]
fn eased(ages: f32x4, from: f32, to: f32) -> f32x4 {
    let share =
        ((ages - f32x4::each(from)) * f32x4::each(1.0 / (to - from))).fast_max(f32x4::ZERO).fast_min(f32x4::ONE);
    share * share * (f32x4::each(3.0) - share - share)
}

/// Points on the curve that is painted, which passes through the middle of each tube and bends round each node.
fn rounded_off(places: &[VeinPoint]) -> Vec<VeinPoint> {
    let mut points = Vec::new();
    for three in places.windows(3) {
        for piece in u8::from(!points.is_empty())..=4 {
            let t = f32::from(piece) / 4.0;
            let along = |part: &dyn Fn(&VeinPoint) -> f32| {
                let (before, node, after) = (part(&three[0]), part(&three[1]), part(&three[2]));
                node + 0.5 * ((1.0 - t) * (1.0 - t) * (before - node) + t * t * (after - node))
            };
            let at = [0, 1].map(|axis| along(&|point| point.at[axis]));
            points.push(VeinPoint { at, radius: along(&|point| point.radius) });
        }
    }
    points
}

impl Body {
    fn flesh(&self, nodes: [&Node; 4]) -> Flesh {
        let share = |node: &Node| {
            f32::from(node.is_alive)
                * if node.is_on(Soil::Fringe) && self.rules.conduct != Conduct::Led { 0.4 } else { 1.0 }
        };
        let ages = f32x4::from_array(unrolled!(lane in [0, 1, 2, 3] => self.age(nodes[lane])));
        let shares = f32x4::from_array(unrolled!(lane in [0, 1, 2, 3] => share(nodes[lane])));
        let swellings =
            f32x4::from_array(unrolled!(lane in [0, 1, 2, 3] => f32::from(nodes[lane].swelling) * (1.0 / 255.0)));
        let ([full, thinning, gone], [sunk, plump, slimming, slim]) = (SHEET_AGES, PLUMP_AGES);
        let sheets = eased(ages, -2.0, full) - eased(ages, thinning, gone);
        let lifts = f32x4::each(SUNK) * eased(ages, plump, sunk)
            + f32x4::each(PLUMP) * eased(ages, sunk, plump) * eased(ages, slim, slimming);
        let rest = shares - shares * swellings;
        Flesh {
            sheets: sheets * rest + swellings * f32x4::each(1.5),
            lifts: lifts * rest + swellings * f32x4::each(SUNK),
        }
    }

    fn is_outline(&self, index: usize) -> bool {
        let is_motif = |node: &Node| node.is_on(Soil::Motif);
        is_motif(&self.nodes[index]) && self.nodes[index].is_alive == 1 && !self.others(index).into_iter().all(is_motif)
    }

    pub(crate) fn clock(&self) -> u32 {
        self.now
    }

    /// How many nodes its ground has.
    pub(crate) fn capacity(&self) -> usize {
        self.nodes.len()
    }

    /// Those that are alive or still withering.
    pub(crate) fn shown_nodes(&self) -> impl Iterator<Item = usize> {
        self.shown.iter().map(|&index| index as usize)
    }

    pub(crate) fn shows(&self, index: usize) -> bool {
        self.is_shown[index] == 1
    }

    #[inline(always)]
    pub(crate) fn glance(&self, index: usize) -> Glance {
        let node = &self.nodes[index];
        let gaps = f32x4::from_array([node.dues[0], node.dues[1], node.dues[2], 0.0]) - node.widths();
        let is_young = self.now.wrapping_sub(node.born) <= SHEET_AGES[2] as u32 + 4;
        let sides = node.widths().simd_gt(f32x4::ZERO).to_bitmask() as u8;
        Glance {
            at: node.at,
            sides,
            is_withering: sides & !node.open != 0,
            is_quick: is_young | (node.swelling > 0) | gaps.abs().simd_gt(f32x4::each(QUICK_GAP)).any(),
        }
    }

    /// The places that the front has lately taken, in fractions of the frame.
    pub(crate) fn newest(&self) -> impl Iterator<Item = Point> {
        let young = &self.front.young;
        let places = young[young.len() - young.len().div_ceil(5)..].iter().map(|&node| self.nodes[node as usize].at);
        places.map(|[x, y]| [x / self.size()[0], y / self.size()[1]])
    }

    #[inline(always)]
    pub(crate) fn shape_of(&self, index: usize) -> NodeShape {
        let beat = f32x4::each((self.now % PULSE_PERIOD) as f32 / PULSE_PERIOD as f32);
        let node = &self.nodes[index];
        let others = self.others(index);
        let place = |node: &Node| f32x4::from_array([node.at[0], node.at[1], node.lag, 0.0]);
        let [a, b, c] = unrolled!(side in [0, 1, 2] => (place(node) + place(others[side])) * f32x4::HALF);
        let [x, y, lags, _] = f32x4::transpose([a, b, c, c]);
        // From −1/2 to 1/2, and then a wave that is much like a cosine.
        let phase = lags * f32x4::each(1.0 / PULSE_LENGTH) - beat;
        let phase = phase - rounded(phase).round_float();
        let (surge, phase) = (1.5 + phase.as_array()[0], phase.abs());
        let wave = f32x4::ONE - phase * phase * (f32x4::each(24.0) - f32x4::each(32.0) * phase);
        let radii = node.widths() * (f32x4::ONE + f32x4::each(PULSE_DEPTH) * wave);
        let (mut sheet, mut lifts) = (0.0, f32x4::ZERO);
        if self.age(node) < PLUMP_AGES[3] || node.swelling > 0 {
            let Flesh { sheets, lifts: all } = self.flesh([others[0], others[1], others[2], node]);
            (sheet, lifts) = (sheets.as_array()[3], (all + f32x4::each(all.as_array()[3])) * f32x4::HALF);
        }
        if node.is_on(Soil::Motif) && self.is_outline(index) && sheet < OUTLINE {
            sheet = OUTLINE;
        }
        let all = f32x4::transpose([x, y, radii, lifts]);
        let (mut ends, mut count) = ([f32x4::ZERO; 4], 0);
        let mut ways = [0.0; 4];
        unrolled!(side in [0, 1, 2] => {
            (ends[count % 4], ways[count % 4]) = (all[side], lags.as_array()[side]);
            count += usize::from(node.radii[side] > 0.0);
        });
        NodeShape { at: node.at, sheet, ends: bytemuck::cast(ends), tubes: count, surge, lags: ways }
    }

    /// Each node's place, and the two nodes and the radius of each open tube.
    pub(crate) fn graph(&self) -> (Vec<Point>, Vec<([usize; 2], f32)>) {
        let is_open = |&tube: &usize| self.nodes[tube / 3].is_open(tube % 3) && tube < self.ground.twin(tube);
        let open = self.shown.iter().flat_map(|&node| tubes_of(node as usize)).filter(is_open);
        let tubes = open.map(|tube| ([tube / 3, self.ground.beyond(tube)], self.nodes[tube / 3].radii[tube % 3]));
        // The ground runs a little past the frame.
        let inside = |node: &Node| [0, 1].map(|axis| node.at[axis].max(0.0).min(self.size()[axis]));
        (self.nodes.iter().map(inside).collect(), tubes.collect())
    }

    /// Every open tube, once. A vein runs on while its radius stays within this share of that at its start.
    pub(crate) fn veins(&self, tolerance: f32) -> Vec<Vein> {
        let (mut veins, mut is_drawn) = (Vec::new(), vec![false; 3 * self.nodes.len()]);
        // Under the sheet, tubes are wide enough to run together.
        let radius = |tube: usize| {
            let (one, other) = (&self.nodes[tube / 3], &self.nodes[self.ground.beyond(tube)]);
            let Flesh { sheets, lifts } = self.flesh([one, other, one, other]);
            let ([sheet, other_sheet, ..], [lift, ..]) = (sheets.to_array(), lifts.to_array());
            let is_outline = self.is_outline(tube / 3) || self.is_outline(self.ground.beyond(tube));
            let (own, sheet) = (one.radii[tube % 3], sheet.min(other_sheet).min(1.0).max(0.22 * f32::from(is_outline)));
            sqrt(own * own + lift.max(0.0) + 25.0 * sheet)
        };
        let is_left = |tube: usize, is_drawn: &[bool]| self.nodes[tube / 3].is_open(tube % 3) && !is_drawn[tube];
        // Trunks go first, so that no twig takes a piece out of one.
        let tubes = || self.shown.iter().flat_map(|&node| tubes_of(node as usize));
        for (least, first) in [5.0, 3.0, 1.7, 0.0].iter().flat_map(|&least| tubes().map(move |tube| (least, tube))) {
            if !is_left(first, &is_drawn) || self.nodes[first / 3].radii[first % 3] < least {
                continue;
            }
            let (mut places, width) = (Vec::new(), radius(first));
            for start in [first, self.ground.twin(first)] {
                let mut tube = Some(start);
                places.reverse();
                while let Some(along) = tube {
                    let (node, back) = (self.ground.beyond(along), self.ground.twin(along));
                    (is_drawn[along], is_drawn[back]) = (true, true);
                    let place = |node: usize| VeinPoint {
                        at: self.nodes[node].at,
                        radius: self.nodes[along / 3].radii[along % 3],
                    };
                    places.push(place(node));
                    let gap = |tube: &usize| (radius(*tube) / width - 1.0).abs();
                    let onward = tubes_of(node).filter(|tube| is_left(*tube, &is_drawn) && gap(tube) <= tolerance);
                    tube = onward.min_by(|a, b| gap(a).total_cmp(&gap(b)));
                    if tube.is_none() {
                        // It ends by bending into a tube that goes on.
                        let last = tubes_of(node).find(|&tube| tube != back && self.nodes[node].is_open(tube % 3));
                        places.push(place(last.map_or(node, |tube| self.ground.beyond(tube))));
                    }
                }
            }
            veins.push(Vein { points: rounded_off(&places), radius: width });
        }
        veins
    }
}
