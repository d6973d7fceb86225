//! `relief`: veins as wet tubes, lit from the upper left.

use super::heights::Levels;
use super::inks::Inks;
use super::pixels::Rgba;
use super::spline::{Shader, Surface};
use super::table::{Table, WHOLE};
use crate::lanes::float;
use crate::paint::colour::Colour;
use wide::f32x4;

/// A tube's edge and where its shadow begins, as shares of the edge of a flat vein.
const EDGE: f32 = 0.86;
const SHADOW: f32 = 0.52;
/// How round a tube is, for the typical slope.
const BULGE: f32 = 0.36;
/// The normal that mirrors the light into the eye: its x and y, which are the same, and its z.
const MIRROR: [f32; 2] = [0.27, 0.924_23];

/// The table's rows run in across the shadow, the edge and the tube. Its columns are angles away from the mirror.
const ACROSS: [f32; 3] = [24.0, 24.0, 80.0];
const ANGLES: usize = 192;
/// Columns count `√(1 − cos)`, up to this.
const WIDEST_ANGLE: f32 = 1.2;

pub(super) fn table(inks: Inks, paper: Option<Colour>) -> Table {
    let (body, core, black) = (Rgba::of(inks.body), Rgba::of(inks.core), Colour::opaque(0));
    // On dark paper a deep shade would lose the edge of the tube.
    let shade = Rgba::of(inks.body.blend(black, if inks.are_light { 150 } else { 190 }).with_alpha_of(inks.body));
    let shadow = Rgba::of(if inks.are_light { black } else { inks.body.blend(black, 215) });
    let white = Rgba::of(Colour::opaque(0xFFFFFF));
    Table::new((ACROSS.iter().sum::<f32>() as usize + 1) * ANGLES, paper, &|index| {
        let (row, angle) = ((index / ANGLES) as f32, (index % ANGLES) as f32 * WIDEST_ANGLE / (ANGLES - 1) as f32);
        let [near, covered, depth] = [row / ACROSS[0], (row - ACROSS[0]) / ACROSS[1], (row - ACROSS[0] - ACROSS[1]) / ACROSS[2]];
        let power = |share: f32, squarings: u32| (0..squarings).fold(share.clamp(0.0, 1.0), |power, _| power * power);
        let ground = shadow.faded(0.3 * power(near, 1) * power((angle - 0.88) * 4.5, 0));
        let tube = body.toward(core, power(depth, 2)).toward(shade, (angle - 0.42) * 1.35);
        ground.toward(tube.toward(white, 0.9 * power(1.0 - angle * angle, 6)), covered)
    })
}

pub(super) struct Relief {
    floor: f32,
    edge: f32x4,
    /// One over the height from the edge to the core, and a little more that keeps the edge from being upright.
    per_rise: f32x4,
    rim: f32x4,
    bulge_squared: f32x4,
    mirror: [f32x4; 2],
    /// The table's rows: to a height in the shadow, to a cell at the edge, and to the depth of the core.
    rows_per: [f32x4; 3],
    /// The first and last row of each of those, counted from the middle of the edge.
    shadow_start: f32x4,
    half_edge: [f32x4; 2],
    deepest: f32x4,
    middle: f32x4,
    columns_squared: f32x4,
    last_column_squared: f32x4,
    columns: f32x4,
    whole: f32x4,
}

impl Relief {
    pub(super) fn new(levels: Levels, pixels_per_cell: f32) -> Self {
        let (edge, floor, bulge) = (EDGE * levels.edge, SHADOW * levels.edge, BULGE / levels.slope.max(1e-3));
        let last_column = (ANGLES - 1) as f32;
        Self {
            floor,
            edge: float(edge),
            per_rise: float(1.0 / (levels.core - edge)),
            rim: float(0.012),
            bulge_squared: float(bulge * bulge),
            mirror: [float(MIRROR[0] * bulge), float(MIRROR[1])],
            rows_per: [float(ACROSS[0] / (edge - floor)), float(ACROSS[1] * pixels_per_cell * bulge), float(0.86 * ACROSS[2])],
            shadow_start: float(-ACROSS[0]),
            half_edge: [float(-0.5 * ACROSS[1]), float(0.5 * ACROSS[1])],
            deepest: float(ACROSS[2]),
            middle: float(WHOLE + ACROSS[0] + 0.5 * ACROSS[1]),
            columns_squared: float(last_column * last_column / (WIDEST_ANGLE * WIDEST_ANGLE)),
            last_column_squared: float(last_column * last_column),
            columns: float(ANGLES as f32),
            whole: float(WHOLE),
        }
    }
}

impl Shader for Relief {
    fn floor(&self) -> f32 {
        self.floor
    }

    #[inline(always)]
    fn shade(&self, surface: Surface) -> f32x4 {
        let inside = surface.height - self.edge;
        // The tube's profile is the root of its depth, which makes this the normal's z, squared.
        let depth = (inside * self.per_rise).fast_max(f32x4::ZERO);
        let upward = depth + self.rim;
        let per_length = f32x4::ONE / (surface.steepness_squared() * self.bulge_squared + upward).sqrt();
        let facing = ((surface.gradient[0] + surface.gradient[1]) * self.mirror[0] + upward.sqrt() * self.mirror[1]) * per_length;
        let column = ((f32x4::ONE - facing) * self.columns_squared).fast_max(f32x4::ZERO).fast_min(self.last_column_squared).sqrt();

        // At the edge the normal's length is the gradient's, which turns a height into a distance.
        let past_edge = (inside * per_length * self.rows_per[1]).fast_max(self.half_edge[0]).fast_min(self.half_edge[1]);
        let before = (inside * self.rows_per[0]).fast_min(f32x4::ZERO).fast_max(self.shadow_start);
        // Rows are one scale, so the shadow must be at its end wherever the edge has begun.
        let before = before & past_edge.simd_le(self.half_edge[0]);
        let beyond = (depth * self.rows_per[2]).fast_min(self.deepest) & past_edge.simd_ge(self.half_edge[1]);
        let row = (before + past_edge + beyond + self.middle) - self.whole;
        row * self.columns + column + self.whole
    }
}
