//! Walls, foods and hyphae, as shapes with crisp edges.

use crate::grid::Point;
use crate::hyphae::{Organism, Placement};
use crate::lanes::{Splat, float, rounded};
use crate::paint::band::Band;
use crate::paint::colour::{Colour, Colours};
use crate::paint::pixels::{Rgba, blend};
use crate::paint::subject::Figure;
use crate::paint::{mark::Mark, subject::Subject};
use alloc::vec::Vec;
use bytemuck::cast;
use wide::{f32x4, u32x4};

/// Veins that are wider than this share of the unit square have a core, which is the rest of their width.
pub(crate) const VEIN_SKIN: f32 = 0.0052;

/// A line with round ends, in cells.
#[derive(PartialEq)]
struct Capsule {
    ends: [Point; 2],
    radius: f32,
    colour: Colour,
}

#[derive(Default)]
pub(super) struct Shapes {
    /// From the lowest up.
    capsules: Vec<Capsule>,
    last: Vec<Capsule>,
}

impl Shapes {
    /// Says whether they differ from the last.
    pub(super) fn load(&mut self, subject: &Subject<'_>, colours: Colours) -> bool {
        core::mem::swap(&mut self.capsules, &mut self.last);
        self.capsules.clear();
        if let Some(Figure::Veins { organism, faded }) = subject.figure {
            let placement = Placement::on(subject.field.grid());
            self.veins(organism, &placement, 0.0, colours.ink.mix(colours.paper, faded));
            self.veins(organism, &placement, VEIN_SKIN, colours.accent.mix(colours.paper, faded));
        }
        let line = colours.marks();
        for &mark in subject.scenery.marks {
            let mut add = |ends, radius, colour| self.capsules.push(Capsule { ends, radius, colour });
            match mark {
                Mark::Line { from, to, half_width } => add([from, to], half_width, line),
                Mark::Food { at, radius } => {
                    add([at; 2], radius, line);
                    add([at; 2], 0.76 * radius, colours.accent);
                }
                Mark::Goal { at, radius } => {
                    add([at; 2], 1.3 * radius, line);
                    add([at; 2], 1.02 * radius, colours.paper);
                    add([at; 2], 0.55 * radius, line);
                }
            }
        }
        self.capsules != self.last
    }

    /// Each vein, less `inset` of its width.
    fn veins(&mut self, organism: &Organism, placement: &Placement, inset: f32, colour: Colour) {
        for (index, node) in organism.nodes.iter().enumerate() {
            let radius = 0.5 * (organism.width(index) - inset) * placement.scale;
            if radius > 0.0 {
                let ends = [placement.place(organism.nodes[node.parent].at), placement.place(node.at)];
                self.capsules.push(Capsule { ends, radius, colour });
            }
        }
    }

    /// `scale` is the pixels to a cell, across and down, and `origin` is the window's.
    pub(super) fn paint(&self, scale: [f32; 2], origin: [f32; 2], band: &mut Band<'_>) {
        let (per_pixel, sharpness) = (scale.map(|pixels| 1.0 / pixels), 0.5 * (scale[0] + scale[1]));
        for &Capsule { ends: [from, to], radius, colour } in &self.capsules {
            let span = |axis: usize, first: usize, end: usize| {
                let (low, high) = if from[axis] < to[axis] { (from[axis], to[axis]) } else { (to[axis], from[axis]) };
                (((low - radius) * scale[axis] - 1.0 - origin[axis]) as usize).max(first)
                    ..(((high + radius) * scale[axis] + 2.0 - origin[axis]) as usize).min(end)
            };
            let rows = span(1, band.rows.start, band.rows.end);
            if rows.is_empty() {
                continue;
            }
            let (columns, colour, line) =
                (span(0, 0, band.width), u32x4::each(Rgba::of(colour).pixel()), [to[0] - from[0], to[1] - from[1]]);
            let per_square = float(1.0 / (line[0] * line[0] + line[1] * line[1] + 1e-9));
            let (line, end) = (line.map(float), float(columns.end as f32));
            let (rim, most) = (float(radius * sharpness + 0.5), float((2.0 * radius * sharpness).min(1.0)));
            for y in rows {
                let (down, row) =
                    (f32x4::each((y as f32 + 0.5 + origin[1]) * per_pixel[1] - from[1]), band.row_onward(y));
                for x in columns.clone().step_by(4) {
                    let middles = f32x4::each(x as f32) + f32x4::from_array([0.5, 1.5, 2.5, 3.5]);
                    let across = (middles + f32x4::each(origin[0])) * f32x4::each(per_pixel[0]) - f32x4::each(from[0]);
                    let along =
                        ((across * line[0] + down * line[1]) * per_square).fast_max(f32x4::ZERO).fast_min(f32x4::ONE);
                    let [dx, dy] = [across - along * line[0], down - along * line[1]];
                    let coverage = (rim - (dx * dx + dy * dy).sqrt() * f32x4::each(sharpness)).fast_min(most)
                        & middles.simd_lt(end);
                    let four = row[x..].first_chunk_mut().expect("slack");
                    // It takes the place of what is under it, so that translucent shapes do not show where they join.
                    let share = cast(rounded(coverage.fast_max(f32x4::ZERO) * f32x4::each(256.0)));
                    *four = blend(u32x4::from_array(*four), colour, share).to_array();
                }
            }
        }
    }
}
