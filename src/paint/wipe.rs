//! The line along which one picture gives way to another. It runs ahead along veins, as growth would.

use super::band::Band;
use super::colour::Colour;
use super::{pixels::mix_straight, view::View};
use crate::lanes::Splat;
use crate::math::{lerp, sqrt};
use crate::plasmodium::noise::noise;
use crate::{grid::Grid, rng::hash};
use alloc::{vec, vec::Vec};
use bytemuck::cast;
use wide::{f32x4, i32x4, u8x16, u32x4};

/// About the most cells of a wipe's own map, and the bins in which they are ranked.
const CELLS: usize = 30_000;
const BINS: usize = 256;
/// Where it sets out, along and across the longer side, and how late, in shorter sides.
const SEEDS: [[f32; 3]; 4] = [[0.36, 0.46, 0.0], [0.66, 0.55, 0.15], [0.15, 0.54, 0.4], [0.86, 0.45, 0.5]];
/// How many times as long it takes over bare ground as along a vein.
const SLOWNESS: f32 = 4.0;
/// The part of its own time in which a place changes, and the part of that in which a pixel does.
const DEPTH: f32 = 0.35;
const EDGE: f32 = 0.07;

pub(crate) struct Wipe {
    columns: usize,
    /// When it reaches each cell, from 0 to 1, row by row. It changes as much in each moment as in any other.
    times: Vec<f32>,
}

impl Wipe {
    /// Spreads through this trail. `bare` is how much a change of bare ground shows, against one of a vein.
    pub(crate) fn new(trail: &[f32], grid: Grid, bare: f32) -> Self {
        let (apart, width) = ((grid.cells() / CELLS).isqrt() + 1, grid.columns() as usize);
        let [columns, rows] = grid.size().map(|side| (side as usize).div_ceil(apart));
        let mut levels = vec![0.0; columns * rows];
        for (y, row) in trail.chunks(width).enumerate() {
            let sums = levels[y / apart * columns..].iter_mut();
            sums.zip(row.chunks(apart)).for_each(|(sum, cells)| *sum += cells.iter().sum::<f32>());
        }
        let (sum, squares) =
            levels.iter().fold((0.0, 1e-9), |(sum, squares), level| (sum + level, squares + level * level));
        levels.iter_mut().for_each(|level| *level = (*level * sum / squares).min(1.0));
        let mut times = distances(&levels, columns);
        (0..3).for_each(|_| smooth(&mut times, columns));
        let per_bin = times.iter().fold(1e-6, |most: f32, &time| most.max(time)) / (BINS as f32 - 0.01);
        let mut ranks = [0.0; BINS + 1];
        for (time, level) in times.iter().zip(levels) {
            ranks[(time / per_bin) as usize + 1] += sqrt(level) + bare;
        }
        (1..=BINS).for_each(|bin| ranks[bin] += ranks[bin - 1]);
        for time in &mut times {
            let (along, bin) = (*time / per_bin, (*time / per_bin) as usize);
            *time = lerp(ranks[bin], ranks[bin + 1], along - bin as f32) / ranks[BINS];
        }
        Self { columns, times }
    }

    /// The same wipe, drawing back the way that it came.
    pub(crate) fn reversed(mut self) -> Self {
        self.times.iter_mut().for_each(|time| *time = 1.0 - *time);
        self
    }

    /// Lays `above` over the band as far as the wipe has come. Its veins go first, then its paper, and the veins
    /// beneath are the last to go.
    pub(super) fn lay(&self, above: &[u32], band: &mut Band<'_>, share: f32, papers: [Colour; 2], view: View) {
        let (columns, rows, width) = (self.columns, self.times.len() / self.columns, band.width);
        let split = |axis: usize, pixel: usize, cells: usize| {
            let middle = pixel as f32 + view.origin[axis] as f32 + 0.5;
            let along = (middle * cells as f32 / view.whole[axis] as f32 - 0.5).clamp(0.0, (cells - 1) as f32);
            (along as usize, (along as usize + 1).min(cells - 1), along - along as usize as f32)
        };
        let across: Vec<_> = (0..width + 4).step_by(4).map(|x| split(0, x, columns)).collect();
        let lanes = f32x4::from_array([0.0, 0.25, 0.5, 0.75]);
        let mut line = vec![0.0; columns];
        for (y, above) in band.rows.clone().zip((0..).map(|row| &above[row * width..])) {
            let (upper, lower, down) = split(1, y, rows);
            for (x, phase) in line.iter_mut().enumerate() {
                let time = lerp(self.times[upper * columns + x], self.times[lower * columns + x], down);
                *phase = (share * (1.0 + DEPTH) - time) / DEPTH;
            }
            let row = band.row_onward(y);
            let next_row = [row[width], row[width + 1], row[width + 2]];
            let fours = row.as_chunks_mut::<4>().0.iter_mut().zip(above.as_chunks::<4>().0);
            // It is found at every fourth pixel, and runs straight between them.
            let mut phases = across.iter().map(|&(left, right, along)| lerp(line[left], line[right], along));
            let mut last = phases.next().unwrap_or(0.0);
            for ((four, above), to) in fours.zip(phases) {
                let from = core::mem::replace(&mut last, to);
                if from.min(to) >= 1.0 {
                    *four = *above;
                } else if from.max(to) > 0.0 {
                    let (under, above) = (u32x4::from_array(*four), u32x4::from_array(*above));
                    let phase = f32x4::each(from) + f32x4::each(to - from) * lanes;
                    let turn = f32x4::HALF + f32x4::HALF * (inked(under, papers[0]) - inked(above, papers[1]));
                    let cover = (phase - turn * f32x4::each(1.0 - EDGE)) * f32x4::each(1.0 / EDGE);
                    *four = mix_straight(under, above, cover.fast_max(f32x4::ZERO).fast_min(f32x4::ONE)).to_array();
                }
            }
            row[width..width + 3].copy_from_slice(&next_row);
        }
    }
}

/// The time to each cell from the nearest seed, by two sweeps in each direction.
fn distances(levels: &[f32], columns: usize) -> Vec<f32> {
    let rows = levels.len() / columns;
    let side = columns.min(rows) as f32;
    let cost = |(cell, level): (usize, &f32)| {
        // Lobes and a grain hide the directions of the sweeps.
        let lobes = noise(1, [cell % columns, cell / columns].map(|along| 7.0 * along as f32 / side), 0.0);
        let grain = 0.4 + (hash(cell as u32) >> 8) as f32 / 14e6;
        grain * (1.0 + 0.75 * lobes) / (1.0 + SLOWNESS * level)
    };
    let (costs, mut times): (Vec<_>, _) = (levels.iter().enumerate().map(cost).collect(), vec![f32::MAX; levels.len()]);
    for [along, across, delay] in SEEDS {
        let [x, y] = if columns >= rows { [along, across] } else { [across, along] };
        times[(y * rows as f32) as usize * columns + (x * columns as f32) as usize] = delay * side / SLOWNESS;
    }
    for sweep in 0..4 {
        let turned =
            |index: usize, count: usize| if sweep % 2 == 0 { index } else { count.wrapping_sub(index).wrapping_sub(1) };
        for y in 0..rows {
            for x in 0..columns {
                let cell = turned(y, rows) * columns + turned(x, columns);
                let [left, up] = [x.wrapping_sub(1), y.wrapping_sub(1)];
                for (x, y, length) in [(left, y, 1.0), (left, up, 1.41), (x, up, 1.0), (x + 1, up, 1.41)] {
                    if x < columns && y < rows {
                        let time = times[turned(y, rows) * columns + turned(x, columns)] + length * costs[cell];
                        times[cell] = if time < times[cell] { time } else { times[cell] };
                    }
                }
            }
        }
    }
    times
}

/// Or the wipe would show the corners of its cells.
fn smooth(times: &mut [f32], columns: usize) {
    for (apart, run) in [(1, columns), (columns, times.len())] {
        for cells in times.chunks_mut(run) {
            // A mean with the next and then with the last is one with both.
            (apart..run).for_each(|at| cells[at - apart] = 0.5 * (cells[at - apart] + cells[at]));
            (apart..run).rev().for_each(|at| cells[at] = 0.5 * (cells[at - apart] + cells[at]));
        }
    }
}

/// How far four pixels are from their paper, from 0 to 1. On clear paper only alpha tells.
#[inline(always)]
fn inked(pixels: u32x4, paper: Colour) -> f32x4 {
    let (counted, far) =
        if paper.to_rgba()[3] < 128 { (Colour(0xFF), 220.0) } else { (Colour::opaque(!0).cleared(), 330.0) };
    let [pixels, paper]: [u8x16; 2] = cast([pixels, u32x4::each(paper.pixel())]);
    let gaps =
        cast::<_, u32x4>(pixels.saturating_sub(paper) | paper.saturating_sub(pixels)) & u32x4::each(counted.pixel());
    let pairs = (gaps & u32x4::each(0x00FF_00FF)) + ((gaps >> 8_u32) & u32x4::each(0x00FF_00FF));
    let sums: i32x4 = cast((pairs & u32x4::each(0xFFFF)) + (pairs >> 16_u32));
    (sums.round_float() * f32x4::each(1.0 / far)).fast_min(f32x4::ONE)
}
