//! Which of an imprint's samples some strokes have passed over.

use super::imprint::Lattice;
use super::stroke::Brush;
use crate::grid::{Grid, Point};
use crate::math::{length, lerp, sqrt, towards};
use alloc::{vec, vec::Vec};

/// Points are in fractions of the picture, and lengths in an imprint's units of depth.
#[derive(Clone)]
pub(super) struct Coverage {
    lattice: Lattice,
    samples: Vec<bool>,
}

/// The least and the greatest x at which a line with round ends meets the row at `y`.
fn span([from, to]: [Point; 2], radius: f32, y: f32) -> [f32; 2] {
    let chord = |[x, centre]: Point| {
        let square = radius * radius - (y - centre) * (y - centre);
        (square >= 0.0).then(|| [x - sqrt(square), x + sqrt(square)])
    };
    let way = towards(from, to);
    let flank = |side: f32| {
        let scale = side * radius / length(way);
        let along = (y - from[1] - way[0] * scale) / way[1];
        (0.0..=1.0).contains(&along).then(|| [lerp(from[0], to[0], along) - way[1] * scale; 2])
    };
    let parts = [chord(from), chord(to), flank(1.0), flank(-1.0)].into_iter().flatten();
    parts.fold([f32::MAX, f32::MIN], |[left, right], part| [left.min(part[0]), right.max(part[1])])
}

impl Coverage {
    pub(super) fn new(grid: Grid) -> Self {
        let lattice = Lattice::new(Lattice::size_for(grid), grid);
        Self { lattice, samples: vec![false; (lattice.size[0] * lattice.size[1]) as usize] }
    }

    pub(super) fn radius(&self, brush: Brush, width: f32) -> f32 {
        self.lattice.radius(brush, width, brush == Brush::Erase)
    }

    pub(super) fn length(&self, [from, to]: [Point; 2]) -> f32 {
        length(self.lattice.place(towards(from, to)))
    }

    /// Sets each sample within `radius` of a line, and says whether that changed any.
    pub(super) fn set(&mut self, ends: [Point; 2], radius: f32, value: bool) -> bool {
        let (Lattice { size, pitch, .. }, ends) = (self.lattice, ends.map(|end| self.lattice.place(end)));
        let between = |axis: usize, bounds: [f32; 2]| {
            let [first, end] = bounds.map(|along| ((along / pitch[axis] + 0.5) as u32).min(size[axis]) as usize);
            first.min(end)..end
        };
        let mut has_changed = false;
        for y in between(1, [ends[0][1].min(ends[1][1]) - radius, ends[0][1].max(ends[1][1]) + radius]) {
            let columns = between(0, span(ends, radius, (y as f32 + 0.5) * pitch[1]));
            let row = &mut self.samples[y * size[0] as usize..][columns];
            has_changed = has_changed || row.contains(&!value);
            row.fill(value);
        }
        has_changed
    }
}
