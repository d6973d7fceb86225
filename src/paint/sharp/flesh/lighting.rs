//! From a body's heights to its colours: wet and lit from the upper left, or flat.

use super::heights::Heights;
use crate::grid::Point;
use crate::lanes::{Splat, float, rounded, unrolled};
use crate::math::sqrt;
use crate::paint::colour::{Colour, Colours};
use crate::paint::pixels::{Rgba, blend, over};
use crate::paint::style::Style;
use alloc::{boxed::Box, vec, vec::Vec};
use bytemuck::cast;
use core::ops::Range;
use wide::{f32x4, u32x4};

/// The table's rows go by thickness, up to this radius in the ground's units.
const ROWS: usize = 64;
const THICKEST: f32 = 10.0;
/// Its columns go by the square of the normal's distance from the one that mirrors the light into the eye.
const COLUMNS: usize = 512;
const FURTHEST: f32 = 2.1;
const MIRROR: Point = [-0.24, -0.3];
/// How far a shadow falls, and the square of the height that casts half of the darkest.
const SHADOW: Point = [1.4, 2.0];
const HALF_SHADOW: f32 = 14.0;

pub(super) struct Lighting {
    /// The paper is already in these.
    table: Box<[u32; ROWS * COLUMNS]>,
    /// With premultiplied alpha. There is none on dark paper, or in a flat finish.
    shadow: Option<u32>,
    chosen: Vec<u32>,
}

/// Those of these fours that have a value over `least`. In lace, a branch on each would be guessed wrong too often.
#[inline(never)]
pub(in crate::paint::sharp) fn above<'a>(
    row: &[[f32; 4]],
    runs: &[Range<usize>],
    least: f32x4,
    chosen: &'a mut Vec<u32>,
) -> &'a [u32] {
    chosen.resize(chosen.len().max(row.len()), 0);
    let (chosen, mut count) = (&mut chosen[..], 0);
    for run in runs {
        for (at, &four) in (run.start as u32..).zip(&row[run.clone()]) {
            chosen[count] = at;
            count += usize::from(f32x4::from_array(four).simd_gt(least).any());
        }
    }
    &chosen[..count]
}

#[inline(always)]
fn share(value: f32x4, whole: f32x4) -> u32x4 {
    cast(rounded(value * whole))
}

fn power(share: f32, squarings: u32) -> f32 {
    (0..squarings).fold(share.clamp(0.0, 1.0), |power, _| power * power)
}

/// Thin parts are translucent, and thick ones turn to the accent.
fn tissue(Colours { paper, ink, accent, .. }: Colours, radius: f32, is_flat: bool) -> Rgba {
    let trunk = if is_flat { (radius - 5.5) / 4.0 } else { (radius - 3.4) / 5.0 };
    let body = Rgba::of(ink).toward(Rgba::of(accent), trunk);
    // On light paper a fine vein needs all the contrast that it can get.
    let fine = if paper.is_dark() { body.faded(0.72) } else { body.toward(Rgba::of(accent), 0.4) };
    if is_flat && paper.is_dark() { body } else { fine.toward(body, (radius - 0.55) / 1.1) }
}

/// Light that has gone further through it, and so is darker and more saturated.
fn deepened(colour: Colour) -> Colour {
    let [red, green, blue, _] = colour.to_rgba().map(u32::from);
    let brightest = red.max(green).max(blue) + 1;
    let deep = |channel: u32| channel * (channel + brightest / 4) / brightest * 7 / 16;
    Colour::opaque(deep(red) << 16 | deep(green) << 8 | deep(blue)).with_alpha_of(colour)
}

fn lit(colours: Colours, radius: f32, squared: f32) -> Rgba {
    let Colours { ink, accent, .. } = colours;
    let shade = Rgba::of(deepened(ink.blend(accent, 90)));
    let glow = Rgba::of(ink.blend(Colour::opaque(0xFFFFFF), 90).with_alpha_of(ink));
    // Light passes through a fine vein, which is too narrow for a highlight.
    let (turned, solid) = (sqrt(squared), (0.2 + radius / 3.2).min(1.0));
    let body = tissue(colours, radius, false).toward(shade, solid * (turned - 0.4) * 1.05);
    let body = body.toward(glow, 0.6 * solid * power(1.0 - 0.7 * squared, 4));
    body.toward(Rgba::of(Colour::opaque(0xFFFFFF)), 0.9 * solid * solid * power(1.0 - 0.45 * squared, 6))
}

impl Lighting {
    pub(super) fn new(&Style { colours, finish, .. }: &Style) -> Self {
        let is_flat = !finish.technique().is_lit;
        let Ok(mut table) = Box::<[u32; ROWS * COLUMNS]>::try_from(vec![0; ROWS * COLUMNS]) else { unreachable!() };
        for (index, pixel) in table.iter_mut().enumerate() {
            let radius = (index / COLUMNS) as f32 * (THICKEST / ROWS as f32);
            let squared = (index % COLUMNS) as f32 * (FURTHEST / COLUMNS as f32);
            *pixel = if is_flat { tissue(colours, radius, true) } else { lit(colours, radius, squared) }
                .over(Rgba::of(colours.paper))
                .pixel();
        }
        let dark = Rgba::of(deepened(colours.ink.blend(colours.accent, 200))).faded(0.7);
        Self { table, shadow: (!is_flat && !colours.paper.is_dark()).then(|| dark.pixel()), chosen: Vec::new() }
    }

    pub(super) fn shadow_length(&self) -> Point {
        if self.shadow.is_some() { SHADOW } else { [0.0; 2] }
    }

    /// Darkens some runs of fours in a row of the window, by the heights that lie so far up and to the left.
    pub(super) fn cast_shadow(
        &mut self,
        heights: &Heights,
        y: usize,
        from: [usize; 2],
        runs: &[Range<usize>],
        pixels: &mut [[u32; 4]],
    ) {
        let Some(colour) = self.shadow.map(u32x4::each) else { return };
        let (over, least, zero, whole) = (over(), float(0.5 * heights.plane.floor), float(0.0), float(256.0));
        let knee = float(HALF_SHADOW * heights.zoom * heights.zoom - 0.5 * heights.plane.floor);
        let cast_from = heights.plane.row(y, pixels.len(), [from[0] as isize, from[1] as isize]);
        for &at in above(cast_from, runs, least, &mut self.chosen) {
            let height = (f32x4::from_array(cast_from[at as usize]) - least).fast_max(zero);
            let (shadow, pixel) =
                (blend(u32x4::ZERO, colour, share(height / (height + knee), whole)), &mut pixels[at as usize]);
            *pixel = over(shadow, u32x4::from_array(*pixel)).to_array();
        }
    }

    /// Lays the body over some runs of fours in a row of the window.
    pub(super) fn shade(&mut self, heights: &Heights, y: usize, runs: &[Range<usize>], pixels: &mut [[u32; 4]]) {
        let (whole, one, half, quarter) = (float(256.0), float(1.0), float(0.5), float(0.25));
        let (zero, floor, fours) = (float(0.0), float(heights.plane.floor), pixels.len());
        let [own, left, right, up, down] = unrolled!(side in [0, 1, 2, 3, 4] => heights.plane.row(y, fours, [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]][side]));
        let (mirror_x, mirror_y, least) = (float(MIRROR[0]), float(MIRROR[1]), float(1e-4));
        let (per_radius, last_row) = (float(ROWS as f32 / (THICKEST * heights.zoom)), float(ROWS as f32 - 1.0));
        let (per_square, last_column) = (float(COLUMNS as f32 / FURTHEST), float(COLUMNS as f32 - 1.0));
        for &at in above(own, runs, floor, &mut self.chosen) {
            let (at, square) = (at as usize, f32x4::from_array(own[at as usize]));
            // From the middle of the tube to the pixel.
            let x = (f32x4::from_array(left[at]) - f32x4::from_array(right[at])) * quarter;
            let y = (f32x4::from_array(up[at]) - f32x4::from_array(down[at])) * quarter;
            let off_centre = x * x + y * y;
            let (distance, radius) = (off_centre.sqrt(), (square + off_centre).fast_max(zero).sqrt());
            let cover = (radius - distance + half).fast_min(radius + radius).fast_min(one).fast_max(zero);
            let per_length = one / radius.fast_max(distance).fast_max(least);
            let (x, y) = (x * per_length - mirror_x, y * per_length - mirror_y);
            let column = rounded(((x * x + y * y) * per_square).fast_min(last_column));
            let indices = (rounded((radius * per_radius).fast_min(last_row)) << COLUMNS.ilog2()) + column;
            let colours =
                unrolled!(lane in [0, 1, 2, 3] => self.table[indices.as_array()[lane] as usize % (ROWS * COLUMNS)]);
            let cover = share(cover & square.simd_gt(floor), whole);
            pixels[at] = blend(u32x4::from_array(pixels[at]), u32x4::from_array(colours), cover).to_array();
        }
    }
}
