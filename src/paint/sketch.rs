//! Visitors' strokes, on top of any finish: food and salt as grains, and walls as a solid bead.

use super::colour::Colour;
use super::{band::Band, soft::over, subject::Subject};
use super::{style::Style, view::View};
use crate::lanes::LANES;
use crate::math::{length, lerp};
use crate::sketch::{Brush, Imprint, SIDE, runs};

/// In units of depth: the width of the rounded edge, of food's outline and of a wall's shadow, and the pitch of grains.
const BEVEL: f32 = 700.0;
const OUTLINE: f32 = 70.0;
const SHADOW: f32 = 170.0;
const FOOD_GRAIN: f32 = 480.0;
const SALT_GRAIN: f32 = 440.0;
/// The widest that an edge is smoothed over.
const SOFTEST: f32 = 200.0;
const WHITE: Colour = Colour::opaque(0xFFFFFF);
const BLACK: Colour = Colour::opaque(0);

#[inline(always)]
fn unit(value: f32) -> f32 {
    if value > 0.0 { if value < 1.0 { value } else { 1.0 } } else { 0.0 }
}

#[inline(always)]
fn toward(from: Colour, to: Colour, share: f32) -> Colour {
    from.blend(to, (256.0 * unit(share)) as u32)
}

pub(super) struct SketchPainter {
    accent: Colour,
    grey: Colour,
    /// How much light and shade there is. A flat finish has none.
    gloss: f32,
    view: View,
    /// A pixel, in units of depth.
    pixel: f32,
    imprints: [Imprint; 3],
}

impl SketchPainter {
    pub(super) fn new(&Style { colours, finish, .. }: &Style, view: View) -> Self {
        let (gloss, pixel) = (f32::from(finish.technique().is_lit), SIDE / view.shorter_side());
        let [accent, grey] = [colours.accent, colours.marks()].map(|colour| colour.with_alpha_of(BLACK));
        Self { accent, grey, gloss, view, pixel, imprints: Default::default() }
    }

    /// Says whether the strokes differ from those of the last picture.
    pub(super) fn begin(&mut self, subject: &Subject<'_>) -> bool {
        let Some(sketch) = subject.scenery.sketch.filter(|sketch| sketch.imprints != self.imprints) else {
            return false;
        };
        self.imprints.clone_from(&sketch.imprints);
        true
    }

    pub(super) fn apply(&self, band: &mut Band<'_>) {
        for (imprint, &brush) in self.imprints.iter().zip(Brush::ALL).filter(|(imprint, _)| !imprint.is_empty()) {
            for y in band.rows.clone() {
                self.paint_row(imprint, brush, y, band.row_onward(y));
            }
        }
    }

    fn paint_row(&self, imprint: &Imprint, brush: Brush, y: usize, pixels: &mut [u32]) {
        let ([columns, rows], width) = ([imprint.size[0] as usize, imprint.size[1] as usize], self.view.width());
        let (whole, origin) = (self.view.whole.map(|side| side as f32), self.view.origin.map(|at| at as f32));
        let (across, per_slope) = (columns as f32 / whole[0], columns.min(rows) as f32 / (2.83 * SIDE));
        let y = y as f32 + origin[1];
        let place = (y + 0.5) * rows as f32 / whole[1] - 0.5;
        let (top, share) = (place as usize, unit(place - (place as usize) as f32));
        let row = |row: usize| imprint.row(row.clamp(1, rows) - 1);
        let lines = [row(top), row(top + 1), row(top + 2), row(top + 3)];
        let depth = |line: usize, x: usize| {
            let x = x.min(columns - 1);
            lerp(lines[line][x].into(), lines[line + 1][x].into(), share)
        };
        for first in runs(lines[1]) {
            // Each has its depth, and how squarely the edge there faces the light.
            let mut samples = [[0.0; 2]; LANES + 1];
            for (x, sample) in (first..).zip(&mut samples) {
                *sample = [depth(1, x), (depth(2, x + 1) - depth(0, x.max(1) - 1)) * per_slope];
            }
            let pixel_after = |sample: usize| (((sample as f32 + 0.5) / across + 0.5 - origin[0]) as usize).min(width);
            let span = if first == 0 { 0 } else { pixel_after(first) }..pixel_after(first + LANES);
            for (x, pixel) in span.clone().zip(&mut pixels[span]) {
                let x = x as f32 + origin[0];
                let place = (x + 0.5) * across - 0.5 - first as f32;
                let index = (place as usize).min(LANES - 1);
                let (left, right, share) = (samples[index], samples[index + 1], place - index as f32);
                let own = match lerp(left[0], right[0], share) {
                    depth if depth < -SHADOW => continue,
                    depth if brush == Brush::Wall => self.wall(depth, lerp(left[1], right[1], share)),
                    depth => self.grains(brush == Brush::Food, [x * self.pixel, y * self.pixel], depth),
                };
                *pixel = over(own, Colour(u32::from_be(*pixel))).pixel();
            }
        }
    }

    /// How much of a pixel is covered, at this depth inside an edge. A softer edge would show what has been erased.
    #[inline(always)]
    fn cover(&self, depth: f32) -> f32 {
        unit(depth / self.pixel.min(SOFTEST) + 0.5)
    }

    fn wall(&self, depth: f32, facing: f32) -> Colour {
        let tilt = self.gloss * unit(1.0 - depth / BEVEL);
        let glint = unit(1.0 - 30.0 * (tilt - 0.72) * (tilt - 0.72)) * unit(facing) * facing;
        let lit =
            toward(toward(self.grey, BLACK, -0.5 * facing * tilt), WHITE, 0.2 * facing * tilt + 0.35 * glint * glint);
        over(lit.faded(self.cover(depth)), BLACK.faded(0.3 * self.gloss * unit(depth / SHADOW - facing)))
    }

    /// Round grains of food or square ones of salt, on a faint bed. A colony shows between them.
    fn grains(&self, is_food: bool, [x, y]: [f32; 2], depth: f32) -> Colour {
        let (ink, pitch, least) = if is_food { (self.accent, FOOD_GRAIN, 0.27) } else { (self.grey, SALT_GRAIN, 0.22) };
        // A slanted lattice shows no rows.
        let lattice = [(0.8 * x + 0.6 * y) / pitch, (0.8 * y - 0.6 * x) / pitch + 8192.0];
        let hash = (lattice[0] as u32 * 8191 + lattice[1] as u32).wrapping_mul(0x9E37_79B1);
        let hash = (hash ^ hash >> 15).wrapping_mul(0x85EB_CA6B);
        let chance = |byte: u32| f32::from((hash >> (8 * byte)) as u8) / 255.0;
        let size = least + 0.18 * chance(0);
        let offset =
            |along: f32, chance: f32| along - (along as u32) as f32 - 0.5 + (chance - 0.5) * (0.9 - 2.0 * size);
        let [across, down] = [offset(lattice[0], chance(2)), offset(lattice[1], chance(3))];
        let size = size * unit(depth / pitch + 0.45);
        let (inside, pale, bed) = if is_food {
            let glint = self.gloss * (0.9 - 1.3 * length([across + 0.45 * size, down]) / (size + 0.01));
            ((size - length([across, down])) * pitch, glint, 0.16 + 0.84 * self.cover(OUTLINE - depth))
        } else {
            // Near enough to a turn, and quicker.
            let (cos, sin) = (1.2 - 0.5 * chance(1) * chance(1), chance(1));
            let inside = (size - (across * cos + down * sin).abs().max((down * cos - across * sin).abs())) * pitch;
            (inside, 0.15 + self.cover(inside - 0.5 * OUTLINE), 0.15 * unit(depth / pitch + 0.3))
        };
        let cover = self.cover(depth);
        over(toward(ink, WHITE, pale).faded(cover * self.cover(inside)), ink.faded(cover * bed))
    }
}
