//! A map at another resolution, by Catmull-Rom interpolation across the wrap.

use crate::grid::Grid;
use alloc::{vec, vec::Vec};

/// The source cells, with their weights, that make each output pixel along one axis.
struct Taps {
    each: usize,
    taps: Vec<(u32, f32)>,
}

impl Taps {
    fn new(cells: u32, pixels: u32) -> Self {
        let ratio = f64::from(cells) / f64::from(pixels);
        // When shrinking, the curve widens so that every cell counts.
        let width = ratio.max(1.0);
        let each = 4 * cells.div_ceil(pixels);
        let mut taps = Vec::with_capacity((each * pixels) as usize);
        for pixel in 0..pixels {
            // Whole laps ahead keep every tap positive.
            let centre = (f64::from(pixel) + 0.5) * ratio - 0.5 + f64::from(4 * cells);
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
    pub(crate) fn new(grid: Grid, [width, height]: [u32; 2]) -> Self {
        Self {
            across: Taps::new(grid.columns(), width),
            down: Taps::new(grid.rows(), height),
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
