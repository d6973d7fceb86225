//! Where one brush has been, as a signed distance, which has a sharp edge at any size.

use super::stroke::Stroke;
use crate::grid::{Grid, Point};
use crate::math::{length, towards};
use crate::snapshot::snapshot;
use alloc::{vec, vec::Vec};

/// Its cells, whatever the plate's grid and however much is drawn.
const CELLS: u32 = 400_000;
/// The picture's shorter side, in units of depth.
const SIDE: f32 = 32_768.0;
/// The depth of all ground that is well clear of any stroke.
const BARE: i16 = -400;

/// It keeps its cells through a resize, and stretches with the picture, so a thin wall never opens.
#[derive(Clone)]
pub(crate) struct Layer {
    size: [u32; 2],
    /// How far inside a stroke each cell's middle is, row by row.
    depths: Vec<i16>,
}

snapshot!(Layer { size, depths });

impl Layer {
    pub(super) fn new(grid: Grid) -> Self {
        let size = Grid::size_for_shape(grid.size().map(f64::from), CELLS);
        Self { size, depths: vec![BARE; (size[0] * size[1]) as usize] }
    }

    pub(super) fn draw(&mut self, stroke: &Stroke, grid: Grid, erases: bool) {
        let scale = SIDE / grid.shorter_side() as f32;
        let placed = |at: Point| grid.point(at).map(|along| along * scale);
        let cell = placed(self.size.map(|cells| 1.0 / cells as f32));
        let radius = (0.5 * SIDE * stroke.width).max(cell[0]).max(cell[1]);
        let reach = radius - f32::from(BARE);
        for line in &stroke.lines {
            for (index, &to) in line.iter().enumerate() {
                let [from, to] = [line[index.saturating_sub(1)], to].map(placed);
                let span = |axis: usize| {
                    let [low, high] = [from[axis].min(to[axis]) - reach, from[axis].max(to[axis]) + reach];
                    (low / cell[axis]) as u32..((high / cell[axis]) as u32 + 1).min(self.size[axis])
                };
                let way = towards(from, to);
                let per_square = 1.0 / (way[0] * way[0] + way[1] * way[1] + 1e-9);
                for y in span(1) {
                    for x in span(0) {
                        let [across, down] = towards(from, [(x as f32 + 0.5) * cell[0], (y as f32 + 0.5) * cell[1]]);
                        let along = ((across * way[0] + down * way[1]) * per_square).clamp(0.0, 1.0);
                        let depth = (radius - length([across - along * way[0], down - along * way[1]])) as i16;
                        let own = &mut self.depths[(y * self.size[0] + x) as usize];
                        *own = if erases { (*own).min(depth.saturating_neg()).max(BARE) } else { depth.max(*own) };
                    }
                }
            }
        }
    }

    /// Whether a stroke covers the point at these fractions of the picture.
    pub(crate) fn covers(&self, at: Point) -> bool {
        let [x, y] = [0, 1].map(|axis| ((at[axis] * self.size[axis] as f32) as u32).min(self.size[axis] - 1));
        self.depths[(y * self.size[0] + x) as usize] > 0
    }
}
