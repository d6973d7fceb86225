//! `relief`: veins as wet tubes, lit from the upper left.

use super::distance::{HEIGHT, Ruler};
use super::heights::Levels;
use super::inks::Inks;
use super::spline::{Shader, Strip, Surface};
use super::table::Table;
use crate::lanes::{Splat, constant, narrowed};
use crate::paint::pixels::Rgba;
use crate::paint::technique::{Method, Technique};
use crate::{math::sqrt, paint::colour::Colour};
use alloc::boxed::Box;
use wide::{f32x4, i16x8};

/// A tube's edge and where its shadow begins, as shares of the edge of a flat vein.
const EDGE: f32 = 0.86;
const SHADOW: f32 = 0.52;
/// How round a tube is, for the typical slope.
const BULGE: f32 = 0.36;
/// The x and y of the normal that mirrors the light into the eye.
const MIRROR: f32 = -0.27;

/// The table's rows run in across the shadow, the edge and the tube.
const ACROSS: [i16; 3] = [24, 24, 80];
/// Its columns go by the square of the normal's distance from the mirror's, 1,024 to the unit. The first are one
/// apart, for the highlight, and the rest eight.
const FINE_COLUMNS: i16 = 128;
const COLUMNS: i16 = 352;
/// The 16-bit number for a normal's x or y of 1.
const NORMAL: f32 = 16_384.0;

pub(in crate::paint) const TECHNIQUE: Technique = Technique {
    method: Method::Heights(
        |inks, paper, _, _| table(inks, paper),
        |levels, _, zoom| Box::new(Relief::new(levels, zoom)),
    ),
    tracing: None,
    is_lit: true,
};

fn table(inks: Inks, paper: Option<Colour>) -> Table {
    let (body, core, black) = (Rgba::of(inks.body), Rgba::of(inks.core), Colour::opaque(0));
    let shade = Rgba::of(inks.body.blend(black, 180).with_alpha_of(inks.body));
    let shadow = Rgba::of(if inks.are_light { black } else { inks.body.blend(black, 215) });
    let backlit = Rgba::of(inks.body.blend(Colour::opaque(0xFFFFFF), 50).with_alpha_of(inks.body));
    let white = Rgba::of(Colour::opaque(0xFFFFFF));
    let ([shadow_rows, edge_rows, tube_rows], fine) = (ACROSS.map(f32::from), f32::from(FINE_COLUMNS));
    Table::new((ACROSS.iter().sum::<i16>() as usize + 1) * COLUMNS as usize, paper, &|index| {
        let (row, column) = ((index / COLUMNS as usize) as f32, (index % COLUMNS as usize) as f32);
        let squared = column.max(8.0 * column - 7.0 * fine) / 1024.0;
        let (turned, depth) = (sqrt(squared), (row - shadow_rows - edge_rows) / tube_rows);
        let power = |share: f32, squarings: u32| (0..squarings).fold(share.clamp(0.0, 1.0), |power, _| power * power);
        let ground = shadow.faded(0.3 * power(row / shadow_rows, 1) * power((turned - 0.85) * 2.5, 0));
        // The rim curves away more sharply than cells can tell. On dark paper it catches light from behind.
        let rim = power(1.0 - 4.0 * depth, 1);
        let tube = body.toward(core, power(depth, 2)).toward(shade, (turned - 0.5) * 0.85);
        let tube = if inks.are_light {
            tube.toward(backlit, 0.85 * rim * rim)
        } else {
            tube.toward(shade, 0.5 * rim * turned)
        };
        ground.toward(tube.toward(white, 0.92 * power(1.0 - 0.6 * squared, 6)), (row - shadow_rows) / edge_rows)
    })
}

pub(super) struct Relief {
    edge: f32,
    floor: f32,
    /// From the edge to the core.
    rise: f32,
    bulge: f32,
    ruler: Ruler,
}

impl Relief {
    pub(super) fn new(levels: Levels, pixels_per_cell: f32) -> Self {
        let (edge, slope) = (EDGE * levels.edge, levels.slope.max(1e-3));
        let ruler = Ruler::new(f32::from(ACROSS[1]) * pixels_per_cell / HEIGHT, slope / 12.0);
        Self { edge, floor: SHADOW * levels.edge, rise: levels.core - edge, bulge: BULGE / slope, ruler }
    }
}

impl Shader for Relief {
    fn planes(&self) -> usize {
        4
    }

    fn floor(&self) -> i16 {
        ((self.floor - self.edge) * HEIGHT) as i16
    }

    #[inline(always)]
    fn cells(&self, Surface { height, gradient: [x, y], steepness }: Surface) -> [f32x4; 4] {
        let inside = height - f32x4::each(self.edge);
        // The tube's profile is the root of its depth, which makes this the normal's z, squared.
        let upward = (inside.fast_max(f32x4::ZERO) + f32x4::each(0.03 * self.rise))
            * f32x4::each(1.0 / (self.rise * self.bulge * self.bulge));
        let (scale, mirror) = (f32x4::each(NORMAL) / (x * x + y * y + upward).sqrt(), f32x4::each(MIRROR * NORMAL));
        [inside * f32x4::each(HEIGHT), self.ruler.gain(steepness), x * scale + mirror, y * scale + mirror]
    }

    fn pixels(&self, strip: Strip<'_>) {
        // As fractions out of 32,768, which is also a height of 1.
        let per_shadow = constant((f32::from(ACROSS[0]) / (self.edge - self.floor)) as i16);
        let per_depth = constant((0.86 * f32::from(ACROSS[2]) / self.rise) as i16);
        let [outermost, before, beyond, deepest] = [-ACROSS[0], -ACROSS[1] / 2, ACROSS[1] / 2, ACROSS[2]].map(constant);
        let [middle, columns, coarse, last] =
            [ACROSS[0] + ACROSS[1] / 2, COLUMNS, FINE_COLUMNS * 7 / 8, COLUMNS - 1].map(constant);
        strip.shade(|[inside, gain, x, y]| {
            let past_edge = self.ruler.steps(inside, gain).max(before).min(beyond);
            // Rows are one scale, so the shadow ends where the edge begins, and the tube begins where that ends.
            let is_inside = inside.simd_gt(i16x8::ZERO);
            let further =
                inside.mul_scale_round(is_inside.bitselect(per_depth, per_shadow)).max(outermost).min(deepest);
            let row = middle + past_edge + (further & past_edge.abs().simd_eq(beyond));
            let [low, high] = [x.interleave_low(y), x.interleave_high(y)];
            let squared = narrowed([low.dot(low) >> 18_u32, high.dot(high) >> 18_u32]);
            row * columns + squared.min((squared >> 3_u32) + coarse).min(last)
        });
    }
}
