//! Ground that agents keep off. Its rim is a slope, so that veins bend round it and are not cut.

use super::addressing::Addressing;
use super::agent::{Agent, FINE};
use super::agents::Agents;
use super::nudge::{lanes_of, packs_due};
use super::trig::{Trig, UNIT};
use crate::bulk;
use crate::field::{FULL, Field, Sample, stride};
use crate::lanes::{LANES, constant, unrolled};
use crate::math::{length, sqrt};
use crate::{grid::Grid, rect::Rect};
use alloc::{vec, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};
use bytemuck::cast;
use core::ops::Range;
use wide::i16x8;

/// How far from a box the slope begins, as a share of the shorter side, but at least so many cells.
const MARGIN: f32 = 0.14;
const LEAST_MARGIN: f32 = 7.0;
/// The ground is 1 high on a box. Above this no agent may stay, and no trail.
const SUMMIT: f32 = 0.84;
/// Above this the trail fades the faster.
const SHOULDER: f32 = 0.52;
/// The furthest that a nudge carries an agent downhill, in cells.
pub(super) const PUSH: f32 = 1.2;
/// Marks a cell of the summit among the slopes.
const BARRED: i16 = i16::MIN;
/// The cells in one pace of an agent that is sent off the summit.
const PACE: i32 = 3;

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Clearing {
    /// For each cell, laid out like a map: the way down, as an x and a y in a byte each.
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    slopes: Vec<i16>,
    /// The share of its trail that each cell keeps, and the rows in which any keeps less than all.
    kept: Field,
    rows: Range<usize>,
}

/// For each cell, row by row. Boxes that are near each other melt into one hill.
fn heights(boxes: &[Rect], grid: Grid) -> Vec<f32> {
    let (columns, margin) = (grid.columns() as usize, (MARGIN * grid.shorter_side() as f32).max(LEAST_MARGIN));
    let mut sums = vec![0.0; grid.cells()];
    for rect in boxes {
        let [across, down] = [0, 1].map(|axis| rect.span(axis, grid.size()[axis]));
        for y in down.widened(margin) {
            for x in across.widened(margin) {
                let height = (1.0 - length([across.distance(x), down.distance(y)]) / margin).max(0.0);
                let squared = height * height;
                sums[y * columns + x] += squared * squared;
            }
        }
    }
    sums.iter_mut().filter(|sum| **sum > 0.0).for_each(|sum| *sum = sqrt(sqrt(*sum)));
    sums
}

impl Clearing {
    pub(crate) fn new(boxes: &[Rect], grid: Grid) -> Self {
        let (heights, [columns, rows]) = (heights(boxes, grid), grid.size().map(|side| side as usize));
        let mut clearing = Self { slopes: vec![0; stride(grid) * rows], kept: Field::new(grid), rows: 0..0 };
        for y in 0..rows {
            let (kept, at) = (clearing.kept.fixed_mut().row_mut(y), |x: usize, y: usize| heights[y * columns + x]);
            kept.fill(FULL);
            for x in (0..columns).filter(|&x| at(x, y) > 0.0) {
                let height = at(x, y);
                let down = [
                    at(x.saturating_sub(1), y) - at((x + 1).min(columns - 1), y),
                    at(x, y.saturating_sub(1)) - at(x, (y + 1).min(rows - 1)),
                ];
                let strength = 127.0 * (height / SUMMIT) * (height / SUMMIT) / (length(down) + 1e-4);
                let slope = i16::from_le_bytes(down.map(|part| (part * strength) as i8 as u8));
                clearing.slopes[y * stride(grid) + x] = if height > SUMMIT { BARRED } else { slope };
                if height > SHOULDER {
                    let share = ((height - SHOULDER) / (SUMMIT - SHOULDER)).min(1.0);
                    kept[x] = u16::from_f32((1.0 - share * share * share) * f32::from(FULL));
                    clearing.rows = if clearing.rows.is_empty() { y } else { clearing.rows.start }..y + 1;
                }
            }
        }
        clearing
    }

    pub(super) fn wipe(&self, trail: &mut Field) {
        trail.scale_rows(&self.kept, self.rows.clone());
    }

    /// Turns and carries agents downhill, and sends those on the summit off it.
    pub(super) fn steer(&self, agents: &mut Agents, step: u64) {
        let (addressing, trig) = (Addressing::new(agents.grid(), 0, 1), Trig::new());
        let [barred, push, one] = [BARRED, (PUSH * FINE as f32 / 127.0) as i16, 1].map(constant);
        for index in packs_due(agents, step) {
            let mut pack = agents.pack_mut(index);
            let cells: [u32; LANES] = cast(addressing.places(pack.cell));
            let slopes = i16x8::from_array(unrolled!(lane in LANES => self.slopes[cells[lane] as usize]));
            let is_barred = slopes.simd_eq(barred);
            let slopes = slopes & !is_barred;
            let ([cos, sin], [x, y]) = (pack.direction, [(slopes << 8_u32) >> 8_u32, slopes >> 8_u32]);
            let (along, across) = (cos * x + sin * y, cos * y - sin * x);
            // An agent comes to run along the slope, and the sooner if it was climbing.
            pack.turn(-((along + along.min(i16x8::ZERO)) * ((across >> 15_u32) | one)), &trig);
            pack.carry([x * push, y * push]);
            for lane in lanes_of(is_barred) {
                let pack = &agents.packs()[index];
                let direction = [0, 1].map(|axis| pack.direction[axis].as_array()[lane]);
                agents.set(index * LANES + lane, self.off_summit(pack.get(lane), direction));
            }
        }
    }

    /// Straight on, and to any depth down the slope, so that those born on the summit draw no outline of it.
    /// Across a whole summit, it gives up.
    fn off_summit(&self, agent: Agent, direction: [i16; 2]) -> Agent {
        let (grid, mut at) = (self.kept.grid(), agent.position.map(|along| along as i32));
        let depth = (agent.stream >> 24) as i32;
        let steepest = 2 + ((depth * depth) >> 10);
        for _ in 0..grid.shorter_side() / PACE as u32 {
            at = unrolled!(axis in [0, 1] => {
                let pace = i32::from(direction[axis]) * PACE * FINE as i32 / i32::from(UNIT);
                (at[axis] + pace).rem_euclid((grid.size()[axis] * FINE) as i32)
            });
            let [x, y] = unrolled!(axis in [0, 1] => at[axis] as usize / FINE as usize);
            let [across, down] = self.slopes[y * stride(grid) + x].to_le_bytes().map(|part| i32::from(part as i8));
            if across * across + down * down <= steepest * steepest {
                break;
            }
        }
        Agent { position: at.map(|along| along as u32), ..agent }
    }
}
