//! How an agent senses, turns and strides: the arithmetic of the walk, eight agents at a time.

use super::agents::{FINE, FINE_BITS, Pack};
use super::compass::{Compass, UNIT};
use super::map::stride;
use super::scattered::Places;
use crate::Grid;
use crate::lanes::{constant, wrap};
use crate::math::{direction, nearest};
use crate::rng::Dice;
use bytemuck::cast;
use wide::{i16x8, u16x8, u32x4};

/// The longest reach that the 16-bit sensor arithmetic holds.
const MAX_REACH: f64 = 30.0;

/// How three readings become a turn. Under both, an agent that is not told otherwise turns to the stronger side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TurnRule {
    /// Straight on if ahead is strictly strongest or the sides tie; by coin if ahead is strictly weakest.
    Jones,
    /// Straight on unless a side is stronger than ahead; by coin if both are, and they tie.
    Strongest,
}

/// How an agent senses and moves. Angles are in degrees and distances in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Manner {
    pub(crate) sensor_angle: f64,
    pub(crate) sensor_distance: f64,
    pub(crate) turn: f64,
    pub(crate) stride: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Gait {
    pub(crate) rule: TurnRule,
    pub(crate) wobble: f64,
    /// On an empty cell.
    pub(crate) manner: Manner,
    /// On a full cell, if that is different. In between, the turn, stride and sensors move in a straight line.
    pub(crate) when_full: Option<Manner>,
}

/// A [`Manner`] for eight agents in the kernel's units: the middle sensor's reach, the side ones' reach along and
/// across the heading, the turn and the stride.
pub(super) type Stance = [i16x8; 5];

#[inline(never)]
pub(super) fn stance(manner: Manner, grid: Grid) -> Stance {
    // A sensor or a stride must wrap at most once, or it would leave the map.
    let longest = MAX_REACH.min(f64::from(grid.shorter_side() - 1));
    let length = |cells: f64| cells.max(0.0).min(longest) * f64::from(CELL);
    let (reach, [cos, sin]) = (length(manner.sensor_distance), direction(manner.sensor_angle / 360.0));
    [whole(reach), whole(reach * cos), whole(reach * sin), whole(manner.turn * DEGREE), whole(length(manner.stride))]
}

/// Each agent's stance, by the level of the cell that it stands on.
#[inline(always)]
pub(super) fn between(empty: &Stance, full: &Stance, levels: u16x8) -> Stance {
    let share: i16x8 = cast(levels >> 1_u32);
    let mut stance = *empty;
    // Turns are halved first, as two of them can be a whole circle apart.
    for (part, (value, &full)) in stance.iter_mut().zip(full).enumerate() {
        let halvings = u32::from(part == 3);
        *value += ((full >> halvings) - (*value >> halvings)).mul_scale_round(share) << halvings;
    }
    stance
}

/// How cells become places in one map.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    origin: u32x4,
    /// The distances to the next cell and to the next row, in pairs.
    pitch: i16x8,
}

impl Layout {
    pub(super) fn new(grid: Grid, origin: u32, cell_width: usize) -> Self {
        let pitch = constant(cell_width as i16).interleave_low(constant((stride(grid) * cell_width) as i16));
        Self { origin: u32x4::splat(origin), pitch }
    }

    #[inline(always)]
    pub(super) fn places(&self, [x, y]: [i16x8; 2]) -> Places {
        [x.interleave_low(y), x.interleave_high(y)].map(|pairs| cast::<_, u32x4>(pairs.dot(self.pitch)) + self.origin)
    }
}

/// The rest of a [`Gait`] on one grid, in the kernel's units.
#[derive(Clone, Copy)]
pub(super) struct Stepper {
    compass: Compass,
    dice: Dice,
    one: i16x8,
    fine_mask: i16x8,
    size: [i16x8; 2],
    rule: TurnRule,
    wobble: i16x8,
}

/// The nearest whole number, wrapped to 16 bits.
#[inline(never)]
fn whole(value: f64) -> i16x8 {
    constant(nearest(value + 65_536.0) as i16)
}

/// 65,536ths of a turn in a degree.
const DEGREE: f64 = 65_536.0 / 360.0;
/// A direction times this is one cell long.
const CELL: i16 = FINE as i16 / UNIT;

impl Stepper {
    #[inline(never)]
    pub(super) fn new(gait: &Gait, grid: Grid) -> Self {
        Self {
            compass: Compass::new(),
            dice: Dice::new(),
            one: constant(1),
            fine_mask: constant(FINE as i16 - 1),
            size: [grid.columns(), grid.rows()].map(|side| constant(side as i16)),
            rule: gait.rule,
            wobble: whole(gait.wobble * DEGREE / 64.0),
        }
    }

    /// The cells under the left, middle and right sensors.
    #[inline(always)]
    pub(super) fn sensors(&self, pack: &Pack, &[ahead, along, across, ..]: &Stance, layout: &Layout) -> [Places; 3] {
        let ([cos, sin], [x, y]) = (pack.direction, pack.fine);
        let (along_x, along_y) = (x + cos * along, y + sin * along);
        let (across_x, across_y) = (sin * across, cos * across);
        [
            layout.places(self.cells_at(pack, [along_x + across_x, along_y - across_y])),
            layout.places(self.cells_at(pack, [x + cos * ahead, y + sin * ahead])),
            layout.places(self.cells_at(pack, [along_x - across_x, along_y + across_y])),
        ]
    }

    /// Turns by the readings, wobbles and strides.
    #[inline(always)]
    pub(super) fn advance(&self, pack: &mut Pack, &[.., turn, stride]: &Stance, readings: [u16x8; 3]) {
        // The top six bits are the wobble, an odd number within ±63, and the seventh is the coin.
        let chance = self.dice.roll(&mut pack.streams);
        let (wobble, coin) = ((chance >> 9_u32) | self.one, ((chance << 6_u32) >> 15_u32) | self.one);
        pack.heading += side(self.rule, readings, coin) * turn + wobble * self.wobble;
        pack.aim(&self.compass);
        let fine = [0, 1].map(|axis| pack.fine[axis] + pack.direction[axis] * stride);
        pack.cell = self.cells_at(pack, fine);
        pack.fine = fine.map(|fine| fine & self.fine_mask);
    }

    /// The cells at fine offsets from the corner of each agent's own cell.
    #[inline(always)]
    fn cells_at(&self, pack: &Pack, offsets: [i16x8; 2]) -> [i16x8; 2] {
        [0, 1].map(|axis| wrap(pack.cell[axis] + (offsets[axis] >> FINE_BITS), self.size[axis]))
    }
}

/// −1 to turn left, 1 to turn right, 0 to go straight on.
#[inline(always)]
fn side(rule: TurnRule, [left, ahead, right]: [u16x8; 3], coin: i16x8) -> i16x8 {
    let at_least = |a: u16x8, b: u16x8| cast::<_, i16x8>(a.max(b).simd_eq(a));
    let (weaker, stronger) = (left.min(right), left.max(right));
    let toward_stronger = at_least(left, right) - at_least(right, left);
    match rule {
        TurnRule::Jones => at_least(ahead, weaker).bitselect(toward_stronger & at_least(stronger, ahead), coin),
        TurnRule::Strongest => {
            !at_least(ahead, stronger) & (toward_stronger | coin & cast::<_, i16x8>(left.simd_eq(right)))
        }
    }
}
