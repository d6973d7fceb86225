//! A map at another resolution, by Catmull-Rom interpolation across the wrap.

use crate::grid::Grid;
use alloc::{vec, vec::Vec};

/// The source cells, with their weights, that make each output pixel along one axis.
struct Taps {
    each: usize,
    taps: Vec<(u32, f32)>,
}

impl Taps {
    /// For so many pixels from `origin`, of a picture that has `whole`.
    fn new(cells: u32, pixels: u32, whole: f64, origin: f64) -> Self {
        let ratio = f64::from(cells) / whole;
        // When shrinking, the curve widens so that every cell counts.
        let width = ratio.max(1.0);
        let each = 4 * libm::ceil(ratio) as u32;
        let mut taps = Vec::with_capacity((each * pixels) as usize);
        for pixel in 0..pixels {
            // Whole laps ahead keep every tap positive.
            let centre = (origin + f64::from(pixel) + 0.5) * ratio - 0.5 + f64::from(4 * cells);
            let first = (centre - 2.0 * width) as u32 + 1;
            let weight = |cell: u32| catmull_rom(((f64::from(cell) - centre) / width).abs() as f32);
            let total: f32 = (first..first + each).map(weight).sum();
            taps.extend((first..first + each).map(|cell| (cell % cells, weight(cell) / total)));
        }
        Self { each: each as usize, taps }
    }

    fn of(&self, pixel: usize) -> &[(u32, f32)] {
        &self.taps[pixel * self.each..][..self.each]
    }
}

fn catmull_rom(distance: f32) -> f32 {
    match distance {
        ..1.0 => (1.5 * distance - 2.5) * distance * distance + 1.0,
        1.0..2.0 => ((2.5 - 0.5 * distance) * distance - 4.0) * distance + 2.0,
        _ => 0.0,
    }
}

pub(crate) struct Resampler {
    across: Taps,
    down: Taps,
    line: Vec<f32>,
    row: Vec<f32>,
}

impl Resampler {
    pub(crate) fn new(grid: Grid, size: [u32; 2]) -> Self {
        Self::windowed(grid, size, size.map(f64::from), [0.0; 2])
    }

    /// For so many pixels from `origin`, of a picture that has `whole`.
    pub(crate) fn windowed(grid: Grid, [width, height]: [u32; 2], whole: [f64; 2], origin: [f64; 2]) -> Self {
        Self {
            across: Taps::new(grid.columns(), width, whole[0], origin[0]),
            down: Taps::new(grid.rows(), height, whole[1], origin[1]),
            line: vec![0.0; grid.columns() as usize],
            row: vec![0.0; width as usize],
        }
    }

    /// Output row `y`. `add_row` adds a row of the source, times a weight, to a line of sums.
    pub(crate) fn row(&mut self, y: usize, add_row: impl Fn(usize, f32, &mut [f32])) -> &[f32] {
        self.line.fill(0.0);
        for &(row, weight) in self.down.of(y) {
            add_row(row as usize, weight, &mut self.line);
        }
        for (x, value) in self.row.iter_mut().enumerate() {
            let sum: f32 = self.across.of(x).iter().map(|&(column, weight)| self.line[column as usize] * weight).sum();
            *value = if sum > 0.0 { sum } else { 0.0 };
        }
        &self.row
    }
}
