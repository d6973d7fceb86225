//! An organism as anti-aliased strokes on a field.

use super::organism::Organism;
use crate::field::{Field, Stroke};
use crate::grid::{Grid, Point};
use crate::math::{sqrt, towards};

/// The level of a cell that a vein just covers. Deeper inside a thick one, the level rises to 1.
pub(crate) const VEIN: f32 = 0.4;
/// The width in the unit square of a vein whose cross-section is 1.
const WIDTH: f32 = 1.0 / 280.0;
/// The most cells that one step's strokes may sweep. The rest wait for later steps, so that none is long.
const MOST_CELLS: f32 = 32e6;

/// The unit square, centred on a grid's shorter side.
pub(crate) struct Placement {
    pub(crate) scale: f32,
    corner: Point,
}

impl Placement {
    pub(crate) fn on(grid: Grid) -> Self {
        Self {
            scale: grid.shorter_side() as f32,
            corner: grid.size().map(|side| (side - grid.shorter_side()) as f32 / 2.0),
        }
    }

    pub(crate) fn place(&self, [x, y]: Point) -> Point {
        [self.corner[0] + x * self.scale, self.corner[1] + y * self.scale]
    }
}

impl Organism {
    /// The width of the vein that leads to this node, in the unit square.
    pub(crate) fn width(&self, node: usize) -> f32 {
        WIDTH * sqrt(self.thickness(self.nodes[node].beyond))
    }

    /// Makes every vein due to be drawn.
    pub(crate) fn forget_drawing(&mut self) {
        self.nodes.iter_mut().for_each(|node| node.drawn = None);
    }

    /// Draws what is new or has visibly thickened, from node `first` round. Gives the node at which it had to stop.
    pub(crate) fn draw(&mut self, field: &mut Field, first: usize) -> Option<usize> {
        let placement = Placement::on(field.grid());
        let allowance = if self.tips() == 0 { 1.0 } else { 1.12 };
        let mut cells = 0.0;
        for index in (first..self.nodes.len()).chain(0..first) {
            let node = self.nodes[index];
            let is_current = |drawn| self.thickness(node.beyond) <= self.thickness(drawn) * allowance;
            if node.drawn.is_some_and(is_current) {
                continue;
            }
            if cells > MOST_CELLS {
                return Some(index);
            }
            self.nodes[index].drawn = Some(node.beyond);
            let width = self.width(index);
            // Only thick veins have a core.
            let stroke =
                Stroke { radius: 0.5 + width * placement.scale / 2.0, slope: VEIN, peak: 0.14 + 0.34 * width / WIDTH };
            let (from, to) = (placement.place(self.nodes[node.parent].at), placement.place(node.at));
            field.stroke(from, to, stroke);
            let [across, down] = towards(from, to).map(|along| along.abs() + 2.0 * stroke.radius);
            cells += across * down;
        }
        None
    }
}
