//! Where one brush has been, as a signed distance, which has a sharp edge at any size.

use super::stroke::{Brush, Stroke};
use crate::bulk;
use crate::grid::{Grid, Point};
use crate::lanes::{LANES, Splat};
use crate::math::{length, towards};
use alloc::{vec, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};
use wide::i16x8;

/// Its samples, whatever the plate's grid and however much is drawn.
const SAMPLES: u32 = 400_000;
/// The picture's shorter side, in units of depth.
pub(crate) const SIDE: f32 = 32_768.0;
/// The depth of all ground that is well clear of any stroke.
const BARE: i16 = -400;
/// The least radius of food and salt, which would else be gone at once.
const FINEST: f32 = 200.0;
/// How much further an eraser reaches than a brush, so that retracing a line leaves no sliver of it.
const OVERLAP: f32 = 240.0;

/// The first sample of each vector in a row that is not all bare. Most are.
pub(crate) fn runs(row: &[i16]) -> impl Iterator<Item = usize> {
    let is_used = |&(_, &depths): &(usize, &[i16; LANES])| i16x8::from_array(depths).simd_gt(i16x8::each(BARE)).any();
    row.as_chunks().0.iter().enumerate().filter(is_used).map(|(index, _)| index * LANES)
}

/// Where an imprint's samples lie on a picture, in units of depth.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    pub(super) size: [u32; 2],
    pub(super) pitch: Point,
    extent: Point,
}

impl Lattice {
    pub(super) fn size_for(grid: Grid) -> [u32; 2] {
        Grid::size_for_shape([grid.columns().into(), grid.rows().into()], SAMPLES)
    }

    pub(super) fn new(size: [u32; 2], grid: Grid) -> Self {
        let extent = grid.point([SIDE / grid.shorter_side() as f32; 2]);
        Self { size, pitch: [0, 1].map(|axis| extent[axis] / size[axis] as f32), extent }
    }

    /// From fractions of the picture.
    pub(super) fn place(&self, [x, y]: Point) -> Point {
        [x * self.extent[0], y * self.extent[1]]
    }

    pub(super) fn radius(&self, brush: Brush, width: f32, erases: bool) -> f32 {
        // A line that is two samples wide has no gaps.
        let finest = if brush == Brush::Wall { self.pitch[0].max(self.pitch[1]) } else { FINEST };
        (0.5 * SIDE * width).max(finest) + if erases { OVERLAP } else { 0.0 }
    }
}

/// It keeps its samples through a resize, and stretches with the picture, so a thin wall never opens.
#[derive(Clone, Default, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Imprint {
    /// Its rows are whole vectors.
    pub(crate) size: [u32; 2],
    /// How far inside a stroke each sample is, row by row.
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    depths: Vec<i16>,
}

impl Imprint {
    pub(crate) fn is_empty(&self) -> bool {
        self.depths.is_empty()
    }

    pub(crate) fn row(&self, y: usize) -> &[i16] {
        &self.depths[y * self.size[0] as usize..][..self.size[0] as usize]
    }

    /// Gives each sample round a line a new depth, from its own and its distance. Samples are `pitch` apart.
    fn sweep(&mut self, [from, to]: [Point; 2], pitch: Point, reach: f32, depth: &dyn Fn(f32, f32) -> f32) {
        crate::progress::still_working();
        let span = |axis: usize| {
            let [low, high] = [from[axis].min(to[axis]) - reach, from[axis].max(to[axis]) + reach];
            (low / pitch[axis]) as u32..((high / pitch[axis]) as u32 + 1).min(self.size[axis])
        };
        let (columns, rows, way) = (span(0), span(1), towards(from, to));
        let per_square = 1.0 / (way[0] * way[0] + way[1] * way[1] + 1e-9);
        for y in rows {
            for x in columns.clone() {
                let [across, down] = towards(from, [(x as f32 + 0.5) * pitch[0], (y as f32 + 0.5) * pitch[1]]);
                let along = ((across * way[0] + down * way[1]) * per_square).clamp(0.0, 1.0);
                let distance = length([across - along * way[0], down - along * way[1]]);
                if distance < reach {
                    let own = &mut self.depths[(y * self.size[0] + x) as usize];
                    *own = (depth(f32::from(*own), distance) as i16).max(BARE);
                }
            }
        }
    }

    pub(super) fn draw(&mut self, stroke: &Stroke, grid: Grid, erases: bool) {
        if self.is_empty() {
            if erases {
                return;
            }
            self.size = Lattice::size_for(grid);
            self.depths = vec![BARE; (self.size[0] * self.size[1]) as usize];
        }
        let lattice = Lattice::new(self.size, grid);
        let radius = lattice.radius(stroke.brush, stroke.width, erases);
        let depth =
            |own: f32, distance: f32| if erases { own.min(distance - radius) } else { own.max(radius - distance) };
        // What is left beside an eraser slopes down to it.
        let reach = radius - f32::from(BARE) * if erases { 2.0 } else { 1.0 };
        for line in &stroke.lines {
            for (index, to) in line.iter().enumerate() {
                let from = line[index.saturating_sub(1)];
                self.sweep([from, *to].map(|end| lattice.place(end)), lattice.pitch, reach, &depth);
            }
        }
    }

    /// At fractions of the picture, with a radius in samples.
    pub(super) fn bite(&mut self, [x, y]: Point, radius: f32, depth: f32) {
        let at = [x * self.size[0] as f32, y * self.size[1] as f32];
        self.sweep([at; 2], [1.0; 2], radius, &|own, distance| own - depth * (1.0 - distance / radius));
    }

    pub(super) fn dissolve(&mut self, loss: i16) {
        for depths in self.depths.as_chunks_mut().0 {
            *depths = (i16x8::from_array(*depths) - i16x8::each(loss)).max(i16x8::each(BARE)).to_array();
        }
    }

    /// Tells of each cell of a grid that has any part of a stroke in it, perhaps more than once.
    pub(super) fn each_touched(&self, grid: Grid, tell: &mut dyn FnMut(u32)) {
        let cells = |axis: usize, sample: u32| {
            let (cells, samples) = (grid.size()[axis], self.size[axis]);
            sample * cells / samples..((sample + 1) * cells).div_ceil(samples)
        };
        for y in 0..self.size[1] {
            let (rows, depths) = (cells(1, y), self.row(y as usize));
            for first in runs(depths) {
                for x in (first..first + LANES).filter(|&x| depths[x] > 0) {
                    for row in rows.clone() {
                        cells(0, x as u32).for_each(|column| tell(row * grid.columns() + column));
                    }
                }
            }
        }
    }
}
