//! The fields of walls, a dish's rim and oat flakes.

use super::materials::Stuff;
use super::surface::Placing;
use super::wash::Wash;
use crate::lanes::{Splat, float};
use crate::math::{circle, sqrt};
use crate::paint::sharp::flesh::joints::Ball;
use crate::paint::sharp::flesh::{Plane, STRIP};
use crate::paint::sharp::heights::COAST;
use crate::paint::texture::{Lattice, clarity};
use crate::paint::{mark::Mark, subject::Subject, view::View};
use crate::rng::hash;
use alloc::vec::Vec;
use core::ops::Range;
use wide::f32x4;

/// The thickness of a wall and of a flake, and the least radius of a rod, in the ground's units.
const WALL: f32 = 5.0;
const FLAKE: f32 = 4.0;
const THINNEST_ROD: f32 = 4.0;
/// Half of a flake's length and width, as multiples of its food's radius.
const OAT: [f32; 2] = [2.5, 1.7];

/// In pixels of the whole picture.
struct Thing {
    stuff: Stuff,
    ends: [Ball; 2],
    radius: f32,
    /// Of a flake's length, in turns.
    angle: f32,
}

#[derive(Default)]
pub(super) struct Things {
    walls: Option<Wash>,
    marks: Vec<Thing>,
    top: f32,
}

impl Things {
    pub(super) fn load(&mut self, subject: &Subject<'_>, view: View) {
        let cells = subject.field.grid().size();
        self.walls = subject.scenery.walls.map(|field| {
            let mut wash = Wash::default();
            wash.load(cells.map(|side| side as usize), &field.to_vec(), |level| level / field.full());
            // A plane starts a pixel before the window, and ends after it.
            wash.look_through(View {
                origin: view.origin.map(|at| at - 1.0),
                size: view.size.map(|side| side + 8),
                ..view
            });
            wash
        });
        let scale = [0, 1].map(|axis| view.whole[axis] as f32 / cells[axis] as f32);
        let ball = |[x, y]: [f32; 2]| f32x4::from_array([x * scale[0], y * scale[1], 0.0, 0.0]);
        let thing = |mark: &Mark| match *mark {
            Mark::Line { from, to, half_width } => {
                Thing { stuff: Stuff::Wall, ends: [ball(from), ball(to)], radius: half_width * scale[0], angle: 0.0 }
            }
            Mark::Food { at, radius } | Mark::Goal { at, radius } => {
                let place = |axis: usize| (64.0 * at[axis] / cells[axis] as f32) as u32;
                let angle = (hash(place(0) << 8 | place(1)) >> 8) as f32 / 16_777_216.0;
                Thing { stuff: Stuff::Oat, ends: [ball(at); 2], radius: OAT[0] * radius * scale[0], angle }
            }
        };
        (self.marks, self.top) = (subject.scenery.marks.iter().map(thing).collect(), view.origin[1] as f32);
    }

    fn marks_in(&self, stuff: Stuff, rows: &Range<usize>, zoom: f32) -> impl Iterator<Item = &Thing> {
        let [top, bottom] = [rows.start, rows.end].map(|y| y as f32 + self.top);
        self.marks.iter().filter(move |thing| {
            let ([one, other], reach) =
                (thing.ends.map(|end| end.as_array()[1]), 1.4 * thing.radius + 2.0 * THINNEST_ROD * zoom + 2.0);
            thing.stuff == stuff && one.min(other) - reach < bottom && one.max(other) + reach > top
        })
    }

    pub(super) fn has(&self, stuff: Stuff, rows: &Range<usize>, zoom: f32) -> bool {
        stuff == Stuff::Wall && self.walls.is_some() || self.marks_in(stuff, rows, zoom).next().is_some()
    }

    /// A slab with a rounded edge.
    pub(super) fn raise_walls(
        &mut self,
        stuff: Stuff,
        placing: &Placing,
        rows: &Range<usize>,
        runs: &[Range<usize>],
        plane: &mut Plane,
    ) {
        let Some(walls) = self.walls.as_mut().filter(|_| stuff == Stuff::Wall) else { return };
        let (lines, runs, each) =
            (rows.start..rows.end + 2, runs.iter().map(|run| run.start..run.end + 1), f32x4::each);
        walls.prepare(&lines, runs.clone());
        for y in lines {
            let (levels, line) = (walls.row(y), plane.line(y - rows.start / STRIP * STRIP));
            for four in runs.clone().flatten() {
                let share = levels(four) * each(1.0 / COAST.edge);
                let inside = (levels(four) - each(COAST.edge)).fast_max(f32x4::ZERO) * each(1.0 / (1.0 - COAST.edge));
                line[four] =
                    (share.fast_min(f32x4::ONE) * each(placing.edge()) + each(WALL * WALL) * inside).to_array();
            }
        }
    }

    pub(super) fn raise_marks(&self, stuff: Stuff, placing: &Placing, rows: &Range<usize>, plane: &mut Plane) {
        for thing in self.marks_in(stuff, rows, placing.zoom).filter(|thing| thing.radius > 0.0) {
            if stuff == Stuff::Oat { flake(plane, thing, placing) } else { rod(plane, thing, placing) }
        }
    }
}

/// From how far inside an outline four places are, where 1 is its middle: this much thickness, or outside a shadow.
#[inline(always)]
fn field(inside: f32x4, square: f32x4, edge: f32x4, per_shadow: f32x4) -> f32x4 {
    let near = (f32x4::ONE + inside * per_shadow).fast_max(f32x4::ZERO);
    inside.simd_gt(f32x4::ZERO).select(edge + square, edge * near * near)
}

fn rod(plane: &mut Plane, &Thing { ends, radius, .. }: &Thing, placing: &Placing) {
    let (radius, [across, down, ..]) = (radius.max(THINNEST_ROD * placing.zoom), (ends[1] - ends[0]).to_array());
    let per_area = 1.0 / (across * across + down * down + 1e-6);
    let [across, down, per_area, per_square, edge] =
        [across, down, per_area, 1.0 / (radius * radius), placing.edge()].map(float);
    let height = float((radius / placing.zoom).min(1.5 * WALL) * (radius / placing.zoom).min(1.5 * WALL));
    plane.change(
        ends,
        sqrt(2.0) * radius,
        |x| [x, x * across],
        |value, [x, along], y| {
            let along = ((along + y * down) * per_area).fast_max(f32x4::ZERO).fast_min(f32x4::ONE);
            let (x, y) = (x - along * across, y - along * down);
            let inside = f32x4::ONE - (x * x + y * y) * per_square;
            value.fast_max(field(inside, height * inside, edge, f32x4::ONE))
        },
    );
}

/// A rolled oat: flat and oval, with a frayed edge, fibres along it and a groove down its middle.
fn flake(plane: &mut Plane, &Thing { ends, radius, angle, .. }: &Thing, placing: &Placing) {
    let ([cos, sin], each) = (circle(angle).map(|part| float(part / radius)), f32x4::each);
    let (edge, salt, fibres) = (float(placing.edge()), float(97.0 * angle), float(0.16 * clarity(0.1 * radius)));
    let [coarse, fine, grain] = [(0.55, 0), (0.16, 1), (0.07, 0)].map(|(size, salt)| Lattice::new(size, salt));
    plane.change(
        ends,
        1.4 * radius,
        |x| [x * cos, x * sin],
        |value, [along, aside], y| {
            let (along, aside) = (along + y * sin, (aside - y * cos) * each(OAT[0] / OAT[1]));
            let frayed =
                each(0.2) * coarse.noise([along + salt, aside]) + each(0.07) * fine.noise([along + salt, aside]);
            let inside = each(0.85) - along * along - aside * aside + frayed;
            let from_groove = aside + each(0.4) * frayed;
            let groove = each(0.6) / (f32x4::ONE + from_groove * from_groove * each(90.0));
            let top = f32x4::ONE - groove + fibres * grain.noise([each(0.15) * along + salt, aside]);
            let square = each(FLAKE * FLAKE) * top * top * inside / (inside.abs() + each(0.22));
            value.fast_max(field(inside, square, edge, each(2.5)))
        },
    );
}
