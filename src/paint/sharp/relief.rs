//! `relief`: veins as wet tubes, lit from the upper left.

use super::heights::Levels;
use super::ink::GENTLEST;
use super::inks::Inks;
use super::pixels::{Mixer, Quad};
use super::spline::{Shader, Surface};
use crate::lanes::float;
use crate::paint::colour::Colour;
use wide::f32x4;

/// A tube's edge and where its shadow begins, as shares of the edge of a flat vein.
const EDGE: f32 = 0.86;
const SHADOW: f32 = 0.42;
/// How many cells to the right and down a shadow falls, and how dark it gets.
const SHADOW_OFFSET: f32 = 0.9;
const SHADOW_DEPTH: f32 = 0.24;
/// How round a tube is, for the typical slope.
const BULGE: f32 = 0.36;
/// Unit vectors toward the light, and halfway between that and the eye. Each has the same x and y.
const LIGHT: [f32; 2] = [-0.44, 0.783];
const HALFWAY: [f32; 2] = [-0.233, 0.944];

pub(super) struct Relief {
    body: Quad,
    core: Quad,
    shade: Quad,
    shadow: Quad,
    glint: Quad,
    floor: f32,
    edge: f32x4,
    /// One over the height from the edge to the core.
    per_rise: f32x4,
    rim: f32x4,
    bulge: f32x4,
    bulge_squared: f32x4,
    shadow_start: f32x4,
    shadow_offset: f32x4,
    per_shadow: f32x4,
    per_blur: f32x4,
    shadow_depth: f32x4,
    light: [f32x4; 2],
    halfway: [f32x4; 2],
    lit: f32x4,
    pixels_per_cell: f32x4,
    gentlest: f32x4,
    half: f32x4,
    one: f32x4,
}

impl Relief {
    pub(super) fn new(inks: Inks, levels: Levels, pixels_per_cell: f32, paper: Colour) -> Self {
        let (edge, black) = (EDGE * levels.edge, Colour::opaque(0));
        let (rise, bulge) = (levels.core - edge, BULGE / levels.slope.max(1e-3));
        // On dark paper a deep shade would lose the edge of the tube.
        let shade = inks.body.blend(black, if paper.is_dark() { 150 } else { 185 }).with_alpha_of(inks.body);
        Self {
            body: Quad::of(inks.body),
            core: Quad::of(inks.core),
            shade: Quad::of(shade),
            shadow: Quad::of(if paper.is_dark() { black } else { inks.body.blend(black, 215) }),
            glint: Quad::of(Colour::opaque(0xFFFFFF)),
            floor: SHADOW * levels.edge,
            edge: float(edge),
            per_rise: float(1.0 / rise),
            rim: float(0.02),
            bulge: float(bulge),
            bulge_squared: float(bulge * bulge),
            shadow_start: float(SHADOW * levels.edge),
            shadow_offset: float(SHADOW_OFFSET),
            per_shadow: float(1.0 / (0.35 * levels.edge)),
 per_blur: float(1.0 / (0.3 * levels.edge)),
            shadow_depth: float(SHADOW_DEPTH),
            light: [float(-LIGHT[0]), float(LIGHT[1])],
            halfway: [float(-HALFWAY[0]), float(HALFWAY[1])],
            lit: float(0.86),
            pixels_per_cell: float(pixels_per_cell),
            gentlest: float(GENTLEST),
            half: float(0.5),
            one: float(1.0),
        }
    }
}

impl Shader for Relief {
    fn floor(&self) -> f32 {
        self.floor
    }

    #[inline(always)]
    fn shade(&self, surface: Surface, under: Quad, mixer: &Mixer) -> Quad {
        // The light is on the diagonal, so only the gradient along that counts.
        let (height, toward_shadow) = (surface.height, surface.gradient[0] + surface.gradient[1]);
        let (inside, steepness_squared) = (height - self.edge, surface.steepness_squared() + self.gentlest);

        // A shadow is the tube's edge, moved along the slope. It fades out by the floor, below which ground is skipped.
        let unit = |share: f32x4| share.fast_max(f32x4::ZERO).fast_min(self.one);
        let moved = (inside - toward_shadow * self.shadow_offset) * self.per_blur + self.half;
        let shadow = unit(moved) * unit((height - self.shadow_start) * self.per_shadow);
        let ground = under.toward(self.shadow, mixer.share(shadow * shadow * self.shadow_depth));

        // The tube's profile is the root of the height, so its side is upright at the edge.
        let depth = inside.fast_max(f32x4::ZERO) * self.per_rise;
        let normal = [toward_shadow * self.bulge, (depth + self.rim).sqrt()];
        let per_length = self.one / (steepness_squared * self.bulge_squared + depth + self.rim).sqrt();
        let facing = |way: &[f32x4; 2]| (normal[0] * way[0] + normal[1] * way[1]) * per_length;
        let squared = |value: f32x4| value * value;
        let glint = squared(squared(squared(squared(squared(squared(facing(&self.halfway)))))));

        let colour = self.body.toward(self.core, mixer.share(squared(squared(depth * self.lit))));
        let colour = colour.toward(self.shade, mixer.share(self.lit - facing(&self.light)));
        let colour = colour.toward(self.glint, mixer.share(glint * self.lit));
        ground.toward(colour, mixer.share(inside * self.pixels_per_cell / steepness_squared.sqrt() + self.half))
    }
}
