//! Heights and their gradient at every pixel, through a cubic B-spline, for a shader to colour.

use super::heights::{Heights, MARGIN, Moments};
use super::table::{Indices, Table, indices};
use crate::{field::Field, grid::Grid};
use crate::lanes::{Splat, float, unrolled};
use crate::paint::band::Band;
use alloc::vec::Vec;
use wide::f32x4;

/// Added to a squared steepness, it keeps level ground from dividing by zero.
pub(super) const GENTLEST: f32 = 1e-12;

/// The landscape under four pixels. The gradient is per cell.
#[derive(Clone, Copy)]
pub(super) struct Surface {
    pub(super) height: f32x4,
    pub(super) gradient: [f32x4; 2],
}

impl Surface {
    /// The gradient's length, squared.
    #[inline(always)]
    pub(super) fn steepness_squared(&self) -> f32x4 {
        self.gradient[0] * self.gradient[0] + self.gradient[1] * self.gradient[1]
    }
}

pub(super) trait Shader: Send + Sync {
    /// Nothing shows on ground that stays below this height, and so most of a picture is skipped.
    fn floor(&self) -> f32;

    /// The index of each pixel's colour, plus [`WHOLE`](super::table::WHOLE). Bare ground must be clear.
    fn shade(&self, surface: Surface) -> f32x4;
}

/// Six times the spline through four samples, as a polynomial from its highest power down.
#[derive(Clone, Copy)]
struct Cubic([f32x4; 4]);

impl Cubic {
    #[inline(always)]
    fn through([a, b, c, d]: [f32x4; 4], three: f32x4) -> Self {
        let bend = a + c - b - b;
        Self([d - a + three * (b - c), three * bend, three * (c - a), bend + three * (b + b)])
    }

    #[inline(always)]
    fn at(&self, t: f32x4) -> f32x4 {
        ((self.0[0] * t + self.0[1]) * t + self.0[2]) * t + self.0[3]
    }

    #[inline(always)]
    fn with_slope_at(&self, t: f32x4) -> [f32x4; 2] {
        let lead = self.0[0] * t;
        let inner = lead + self.0[1];
        let outer = inner * t + self.0[2];
        [outer * t + self.0[3], (lead + inner) * t + outer]
    }
}

/// Four pixels of a row: the first of each one's four cells, and how far past the second it lies.
struct Columns {
    first_cells: [u32; 4],
    offsets: f32x4,
    /// Takes out both passes' sixes. It is zero past the end of the row, which makes bare ground of what spills.
    scale: f32x4,
}

/// Where the pixels of one picture lie among the cells.
pub(super) struct Sampling {
    columns: Vec<Columns>,
    /// For each row of pixels: the row of cells at or above it, and how far below that it lies.
    rows: Vec<(i32, f32)>,
}

fn place(pixel: u32, pixels: u32, cells: u32) -> (i32, f32) {
    // Counting from the cell before the first keeps it positive.
    let along = (f64::from(pixel) + 0.5) * f64::from(cells) / f64::from(pixels) + 0.5;
    (along as i32 - 1, (along - f64::from(along as i32)) as f32)
}

impl Sampling {
    pub(super) fn new(grid: Grid, [width, height]: [u32; 2]) -> Self {
        let columns = (0..width.div_ceil(4)).map(|group| {
            let pixels = [0, 1, 2, 3].map(|lane| 4 * group + lane);
            let places = pixels.map(|x| place(x.min(width - 1), width, grid.columns()));
            Columns {
                first_cells: places.map(|(cell, _)| (cell - 1 + MARGIN as i32) as u32),
                offsets: places.map(|(_, offset)| offset).into(),
                scale: pixels.map(|x| if x < width { 1.0 / 36.0 } else { 0.0 }).into(),
            }
        });
        Self { columns: columns.collect(), rows: (0..height).map(|y| place(y, height, grid.rows())).collect() }
    }
}

/// One row of cells at every column of pixels: a sixth of its height, and of its rise along the row.
type Line = Vec<[f32x4; 2]>;

/// Heights, and the four rows of them that were last spread across the picture.
#[derive(Default)]
pub(super) struct Spline {
    heights: Heights,
    lines: [Line; 4],
    /// The row of cells that each line holds.
    held: [Option<i32>; 4],
    /// Between two rows of cells: the groups of four columns where anything shows, and their colours row by row.
    groups: Vec<u32>,
    indices: Vec<Indices>,
}

impl Spline {
    pub(super) fn load(&mut self, field: &Field, wraps: bool) -> Moments {
        self.held = [None; 4];
        self.heights.load(field, wraps)
    }

    fn spread(&mut self, sampling: &Sampling, y: i32) {
        let slot = (y & 3) as usize;
        if self.held[slot].replace(y) == Some(y) {
            return;
        }
        let (cells, three) = (self.heights.row(y), float(3.0));
        self.lines[slot].resize(sampling.columns.len(), [f32x4::ZERO; 2]);
        for (out, Columns { first_cells, offsets, scale }) in self.lines[slot].iter_mut().zip(&sampling.columns) {
            let taps = unrolled!(lane in [0, 1, 2, 3] => {
                f32x4::from_array(*cells[first_cells[lane] as usize..].first_chunk().expect("a margin"))
            });
            let [height, rise] = Cubic::through(f32x4::transpose(taps), three).with_slope_at(*offsets);
            *out = [height * *scale, rise * *scale];
        }
    }

    /// Lays the shader's picture of the heights over the band.
    pub(super) fn paint(&mut self, sampling: &Sampling, shader: &dyn BlockShader, table: &Table, band: &mut Band<'_>) {
        let mut top = band.rows.start;
        for run in sampling.rows[band.rows.clone()].chunk_by(|a, b| a.0 == b.0) {
            let first = run[0].0 - 1;
            (first..first + 4).for_each(|y| self.spread(sampling, y));
            let lines = unrolled!(row in [0, 1, 2, 3] => &self.lines[((first + row as i32) & 3) as usize][..]);
            self.groups.resize(sampling.columns.len() + 1, 0);
            let groups = showing(lines, shader.lowest(), &mut self.groups);
            self.indices.resize(self.indices.len().max(groups.len() * run.len()), Indices::default());
            shader.shade_all(lines, groups, run, &mut self.indices);
            for (row, indices) in self.indices.chunks(groups.len().max(1)).take(run.len()).enumerate() {
                table.lay(groups, indices, band.row_onward(top + row));
            }
            top += run.len();
        }
    }
}

type Lines<'a> = [&'a [[f32x4; 2]]; 4];

/// The groups in which the spline may rise above the floor. It never rises above its samples.
fn showing<'a>([a, b, c, d]: Lines<'_>, floor: f32, groups: &'a mut [u32]) -> &'a [u32] {
    let (floor, mut count) = (float(floor / 6.0), 0);
    for (group, ((a, b), (c, d))) in a.iter().zip(b).zip(c.iter().zip(d)).enumerate() {
        // Without a branch, which could not be predicted.
        groups[count] = group as u32;
        count += usize::from(a[0].fast_max(b[0]).fast_max(c[0].fast_max(d[0])).simd_gt(floor).any());
    }
    &groups[..count]
}

/// A [`Shader`] with its own copy of the loop, so that it is dispatched once for many pixels.
pub(super) trait BlockShader: Send + Sync {
    fn lowest(&self) -> f32;

    fn shade_all(&self, lines: Lines<'_>, groups: &[u32], run: &[(i32, f32)], out: &mut [Indices]);
}

impl<S: Shader> BlockShader for S {
    fn lowest(&self) -> f32 {
        self.floor()
    }

    fn shade_all(&self, lines: Lines<'_>, groups: &[u32], run: &[(i32, f32)], out: &mut [Indices]) {
        let three = float(3.0);
        for (place, &group) in groups.iter().enumerate() {
            let [a, b, c, d] = unrolled!(row in [0, 1, 2, 3] => &lines[row][group as usize]);
            let [heights, rises] = unrolled!(part in [0, 1] => Cubic::through([a[part], b[part], c[part], d[part]], three));
            let mut place = place;
            for &(_, offset) in run {
                let t = f32x4::each(offset);
                let [height, down] = heights.with_slope_at(t);
                out[place] = indices(self.shade(Surface { height, gradient: [rises.at(t), down] }));
                place += groups.len();
            }
        }
    }
}
