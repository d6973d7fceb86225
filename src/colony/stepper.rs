//! How an agent senses, turns and strides: the arithmetic of the walk, eight agents at a time.

use super::addressing::Addressing;
use super::agent::{FINE, FINE_BITS};
use super::agents::{Pack, PackMut};
use super::rules::{Motion, Steering, TurnRule};
use super::scattered::Places;
use super::trig::{Trig, UNIT};
use crate::grid::Grid;
use crate::lanes::{constant, unrolled, wrap};
use crate::math::{direction, nearest};
use crate::rng::LaneRng;
use bytemuck::cast;
use wide::{i16x8, u16x8};

/// The longest reach that the 16-bit sensor arithmetic holds.
const MAX_REACH: f64 = 30.0;

/// A [`Steering`] for eight agents in the kernel's units: the middle sensor's reach, the side ones' reach along and
/// across the heading, the turn and the stride.
pub(super) type SteeringLanes = [i16x8; 5];

pub(super) fn in_lanes(steering: Steering, grid: Grid) -> SteeringLanes {
    // A sensor or a stride must wrap at most once, or it would leave the map.
    let longest = MAX_REACH.min(f64::from(grid.shorter_side() - 1));
    let length = |cells: f64| cells.max(0.0).min(longest) * f64::from(CELL);
    let (reach, [cos, sin]) = (length(steering.sensor_distance), direction(steering.sensor_angle / 360.0));
    [
        whole(reach),
        whole(reach * cos),
        whole(reach * sin),
        whole(steering.turn * DEGREE),
        whole(length(steering.stride)),
    ]
}

/// Each agent's steering, by the level of the cell that it stands on.
#[inline(always)]
pub(super) fn between(empty: &SteeringLanes, full: &SteeringLanes, levels: u16x8) -> SteeringLanes {
    let share: i16x8 = cast(levels >> 1_u32);
    unrolled!(part in [0, 1, 2, 3, 4] => {
        // Turns are halved first, as two of them can be a whole circle apart.
        let halvings = u32::from(part == 3);
        empty[part] + (((full[part] >> halvings) - (empty[part] >> halvings)).mul_scale_round(share) << halvings)
    })
}

/// The rest of a [`Motion`] on one grid, in the kernel's units.
#[derive(Clone, Copy)]
pub(super) struct Stepper {
    trig: Trig,
    rng: LaneRng,
    one: i16x8,
    size: [i16x8; 2],
    rule: TurnRule,
    wobble: i16x8,
}

/// The nearest whole number, wrapped to 16 bits.
fn whole(value: f64) -> i16x8 {
    constant(nearest(value + 65_536.0) as i16)
}

/// 65,536ths of a turn in a degree.
const DEGREE: f64 = 65_536.0 / 360.0;
/// A direction times this is one cell long.
const CELL: i16 = FINE as i16 / UNIT;

impl Stepper {
    pub(super) fn new(motion: &Motion, grid: Grid) -> Self {
        Self {
            trig: Trig::new(),
            rng: LaneRng::new(),
            one: constant(1),
            size: [grid.columns(), grid.rows()].map(|side| constant(side as i16)),
            rule: motion.rule,
            wobble: whole(motion.wobble * DEGREE / 64.0),
        }
    }

    /// The cells under the left, middle and right sensors.
    #[inline(always)]
    pub(super) fn sensors(
        &self,
        pack: &Pack,
        &[ahead, along, across, ..]: &SteeringLanes,
        addressing: &Addressing,
    ) -> [Places; 3] {
        let ([cos, sin], [x, y]) = (pack.direction, pack.fine);
        let (along_x, along_y) = (x + cos * along, y + sin * along);
        let (across_x, across_y) = (sin * across, cos * across);
        [
            addressing.places(self.cells_at(pack, [along_x + across_x, along_y - across_y])),
            addressing.places(self.cells_at(pack, [x + cos * ahead, y + sin * ahead])),
            addressing.places(self.cells_at(pack, [along_x - across_x, along_y + across_y])),
        ]
    }

    /// Turns by the readings, wobbles and strides.
    #[inline(always)]
    pub(super) fn advance(&self, pack: &mut PackMut<'_>, &[.., turn, stride]: &SteeringLanes, readings: [u16x8; 3]) {
        // The top six bits are the wobble, an odd number within ±63, and the seventh is the coin.
        let chance = pack.roll(&self.rng);
        let (wobble, coin) = ((chance >> 9_u32) | self.one, ((chance << 6_u32) >> 15_u32) | self.one);
        pack.turn(side(self.rule, readings, coin) * turn + wobble * self.wobble, &self.trig);
        pack.carry(unrolled!(axis in [0, 1] => pack.direction[axis] * stride));
    }

    /// The cells at fine offsets from the corner of each agent's own cell.
    #[inline(always)]
    fn cells_at(&self, pack: &Pack, offsets: [i16x8; 2]) -> [i16x8; 2] {
        unrolled!(axis in [0, 1] => wrap(pack.cell[axis] + (offsets[axis] >> FINE_BITS), self.size[axis]))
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
