//! From cells to pixels, through a cubic B-spline.
//!
//! Roots and divisions are too slow for every pixel. So a shader turns each cell into a few smooth 16-bit numbers, the
//! spline carries those to the pixels, and the shader turns them into a colour's index there, eight at a time.

use super::heights::{Heights, MARGIN, Moments};
use super::table::Table;
use crate::lanes::{LANES, Splat, float, narrowed, rounded, unrolled};
use crate::paint::{band::Band, view::View};
use crate::{field::Field, grid::Grid};
use alloc::vec::Vec;
use bytemuck::{cast, cast_slice};
use core::mem::replace;
use wide::{f32x4, i16x8, i32x4, u8x16, u16x8};

/// The most numbers that a shader has for a cell.
const MOST_PLANES: usize = 4;
/// Weights add up to one with this many bits of fraction.
const WEIGHT_BITS: u32 = 14;

/// A shader's numbers for one row of cells, from two before its first.
type Planes = [Vec<i16x8>; MOST_PLANES];

fn fours(row: &[f32], start: usize, count: usize) -> &[[f32; 4]] {
    &row[start..].as_chunks().0[..count]
}

/// The landscape at four cells.
#[derive(Clone, Copy)]
pub(crate) struct Surface {
    pub(super) height: f32x4,
    pub(super) gradient: [f32x4; 2],
    /// The gradient's length, but not nothing on a ridge, where the sides are steep half a cell away.
    pub(super) steepness: f32x4,
}

pub(crate) trait Shader: Send + Sync {
    /// How many numbers it has for a cell: two or four.
    fn planes(&self) -> usize;

    /// Nothing shows where the first of them stays below this, and so most of a picture is skipped.
    fn floor(&self) -> i16;

    fn cells(&self, surface: Surface) -> [f32x4; MOST_PLANES];

    /// The numbers for the middle one of three rows of heights.
    fn row(&self, [above, row, below]: [&[f32]; 3], planes: &mut Planes) {
        let (vectors, half, slight) = (row.len() / LANES - 1, float(0.5), float(0.16));
        planes.iter_mut().for_each(|plane| plane.resize(vectors + 1, i16x8::ZERO));
        let from = |row, x: usize| fours(row, MARGIN - 2 + x - 1, 2 * vectors);
        let [west, own, east, north, south] =
            [from(row, 0), from(row, 1), from(row, 2), from(above, 1), from(below, 1)];
        let mut earlier = [i32x4::ZERO; MOST_PLANES];
        for four in 0..2 * vectors {
            let [west, height, east, north, south] =
                unrolled!(at in [0, 1, 2, 3, 4] => f32x4::from_array([west, own, east, north, south][at][four]));
            let gradient = [(east - west) * half, (south - north) * half];
            let bend = ((west + east + north + south) * half - height - height) * slight;
            let steepness = (gradient[0] * gradient[0] + gradient[1] * gradient[1] + bend * bend).sqrt();
            let numbers = self.cells(Surface { height, gradient, steepness });
            unrolled!(plane in [0, 1, 2, 3] => if plane < self.planes() {
                let whole = rounded(numbers[plane]);
                planes[plane][four / 2] = narrowed([replace(&mut earlier[plane], whole), whole]);
            });
        }
    }

    /// Calls [`Strip::shade`], so that each shader has its own copy of that loop.
    fn pixels(&self, strip: Strip<'_>);
}

/// The weights of four samples, for a place `t` of the way from the second to the third.
fn weights(t: f64) -> [i16; 4] {
    let whole = |weight: f64| (weight / 6.0 * f64::from(1 << WEIGHT_BITS) + 0.5) as i16;
    let (first, last) = (whole((1.0 - t) * (1.0 - t) * (1.0 - t)), whole(t * t * t));
    let second = whole((3.0 * t - 6.0) * t * t + 4.0);
    [first, second, (1 << WEIGHT_BITS) - first - second - last, last]
}

/// The first of the four cells that shape a pixel, and their weights.
fn place(view: View, axis: usize, pixel: u32, grid: Grid) -> (i32, [i16; 4]) {
    // Counting from the cell before the first keeps it positive.
    let along = view.middle(axis, pixel.min(view.size[axis] - 1) as usize, grid.size()[axis].into()) + 0.5;
    (along as i32 - 2, weights(along - f64::from(along as i32)))
}

/// Four columns of pixels. They are no wider than cells, so eight cells hold all that shapes them.
struct Columns {
    first_cell: u16,
    /// For the first and the second pair of each pixel's cells: their bytes among the eight, and their weights.
    bytes: [u8x16; 2],
    weights: [i16x8; 2],
}

impl Columns {
    #[inline(always)]
    fn sample(&self, cells: &[i16]) -> i32x4 {
        let first = usize::from(self.first_cell);
        let eight: u8x16 = cast(<[i16; LANES]>::try_from(&cells[first..first + LANES]).unwrap_or_default());
        weighed([cast(eight.shuffle(self.bytes[0])), cast(eight.shuffle(self.bytes[1]))], &self.weights)
    }
}

struct Row {
    first_cell: i32,
    /// The first pair of weights and the second, each in every pair of lanes.
    weights: [i16x8; 2],
}

/// Where the pixels of one picture lie among the cells.
pub(super) struct Sampling {
    columns: Vec<Columns>,
    rows: Vec<Row>,
    /// The lanes of the last group that are in the picture.
    last_lanes: u16x8,
}

impl Sampling {
    /// The picture has at least as many pixels across as the grid has cells.
    pub(super) fn new(grid: Grid, view: View) -> Self {
        let [width, height] = view.size;
        let columns = (0..width.div_ceil(8) * 2).map(|four| {
            let first = place(view, 0, 4 * four, grid).0;
            let mut columns =
                Columns { first_cell: (first + 2) as u16, bytes: [u8x16::ZERO; 2], weights: [i16x8::ZERO; 2] };
            for index in 0..16 {
                let (pair, lane) = (index / 8, index % 8);
                let ((cell, weights), tap) = (place(view, 0, 4 * four + lane as u32 / 2, grid), 2 * pair + lane % 2);
                let byte = 2 * ((cell - first) as u8 + tap as u8);
                columns.bytes[pair].as_mut_array()[2 * lane..][..2].copy_from_slice(&[byte, byte + 1]);
                columns.weights[pair].as_mut_array()[lane] = weights[tap];
            }
            columns
        });
        let rows = (0..height).map(|y| {
            let (first_cell, weights) = place(view, 1, y, grid);
            Row { first_cell, weights: cast::<_, [i32; 2]>(weights).map(|pair| cast(i32x4::each(pair))) }
        });
        let mut last_lanes = u16x8::ZERO;
        last_lanes.as_mut_array()[..=(width as usize - 1) % LANES].fill(u16::MAX);
        Self { columns: columns.collect(), rows: rows.collect(), last_lanes }
    }
}

#[inline(always)]
fn weighed(pairs: [i16x8; 2], weights: &[i16x8; 2]) -> i32x4 {
    (pairs[0].dot(weights[0]) + pairs[1].dot(weights[1])) >> WEIGHT_BITS
}

/// One row of cells at every column of pixels, in groups of eight.
type Line = Vec<[i16x8; MOST_PLANES]>;

/// The rows of pixels between two rows of cells.
pub(crate) struct Strip<'a> {
    lines: [&'a [[i16x8; MOST_PLANES]]; 4],
    /// The groups of columns where anything shows.
    groups: &'a [u32],
    rows: &'a [Row],
    /// For each row in turn, those of each group.
    indices: &'a mut [u16x8],
}

impl Strip<'_> {
    /// `index` takes the shader's numbers at eight pixels, and gives their colours' indices.
    #[inline(always)]
    pub(super) fn shade(self, index: impl Fn([i16x8; MOST_PLANES]) -> i16x8) {
        for (place, &group) in self.groups.iter().enumerate() {
            let [a, b, c, d] = unrolled!(row in [0, 1, 2, 3] => &self.lines[row][group as usize]);
            // The compiler drops the planes that a shader does not read.
            let pairs = unrolled!(plane in [0, 1, 2, 3] => {
                let [a, b, c, d] = [a[plane], b[plane], c[plane], d[plane]];
                [[a.interleave_low(b), c.interleave_low(d)], [a.interleave_high(b), c.interleave_high(d)]]
            });
            let mut place = place;
            for Row { weights, .. } in self.rows {
                let planes = unrolled!(plane in [0, 1, 2, 3] => narrowed([weighed(pairs[plane][0], weights), weighed(pairs[plane][1], weights)]));
                self.indices[place] = cast(index(planes));
                place += self.groups.len();
            }
        }
    }
}

/// Heights, and the four rows of them that were last spread across the picture.
#[derive(Default)]
pub(super) struct Spline {
    heights: Heights,
    planes: Planes,
    lines: [Line; 4],
    /// The row of cells that each line holds.
    held: [Option<i32>; 4],
    groups: Vec<u32>,
    indices: Vec<u16x8>,
}

impl Spline {
    pub(super) fn load(&mut self, field: &Field, wraps: bool) -> Moments {
        self.held = [None; 4];
        self.heights.load(field, wraps)
    }

    /// Makes sure that a line holds this row of cells.
    fn spread(&mut self, sampling: &Sampling, shader: &dyn Shader, y: i32) {
        let slot = (y & 3) as usize;
        if self.held[slot].replace(y) == Some(y) {
            return;
        }
        shader.row([y - 1, y, y + 1].map(|y| self.heights.row(y)), &mut self.planes);
        self.lines[slot].resize(sampling.columns.len() / 2, [i16x8::ZERO; MOST_PLANES]);
        for pair in 0..shader.planes() / 2 {
            let [first, second]: [&[i16]; 2] =
                [cast_slice(&self.planes[2 * pair]), cast_slice(&self.planes[2 * pair + 1])];
            let second = &second[..first.len()];
            for (group, [low, high]) in self.lines[slot].iter_mut().zip(sampling.columns.as_chunks().0) {
                group[2 * pair % MOST_PLANES] = narrowed([low.sample(first), high.sample(first)]);
                group[(2 * pair + 1) % MOST_PLANES] = narrowed([low.sample(second), high.sample(second)]);
            }
        }
    }

    /// Lays the shader's picture of the heights over the band.
    pub(super) fn paint(&mut self, sampling: &Sampling, shader: &dyn Shader, table: &Table, band: &mut Band<'_>) {
        let (mut top, last_group) = (band.rows.start, sampling.columns.len() / 2 - 1);
        for rows in sampling.rows[band.rows.clone()].chunk_by(|a, b| a.first_cell == b.first_cell) {
            let first = rows[0].first_cell;
            (first..first + 4).for_each(|y| self.spread(sampling, shader, y));
            let lines = unrolled!(row in [0, 1, 2, 3] => &self.lines[((first + row as i32) & 3) as usize][..]);
            self.groups.resize(last_group + 2, 0);
            let groups = showing(lines, shader.floor(), &mut self.groups);
            self.indices.resize(self.indices.len().max(groups.len() * rows.len()), u16x8::ZERO);
            shader.pixels(Strip { lines, groups, rows, indices: &mut self.indices });
            for (row, indices) in self.indices.chunks_mut(groups.len().max(1)).take(rows.len()).enumerate() {
                if groups.last() == Some(&(last_group as u32)) {
                    indices[groups.len() - 1] &= sampling.last_lanes;
                }
                table.lay(groups, indices, band.row_onward(top + row));
            }
            top += rows.len();
        }
    }
}

/// The groups in which the first plane may rise above the floor. The spline never rises above its samples.
fn showing<'a>([a, b, c, d]: [&[[i16x8; MOST_PLANES]]; 4], floor: i16, groups: &'a mut [u32]) -> &'a [u32] {
    let (floor, mut count) = (i16x8::each(floor), 0);
    for (group, ((a, b), (c, d))) in a.iter().zip(b).zip(c.iter().zip(d)).enumerate() {
        // Without a branch, which could not be predicted.
        groups[count] = group as u32;
        count += usize::from(a[0].max(b[0]).max(c[0].max(d[0])).simd_gt(floor).any());
    }
    &groups[..count]
}
