//! `ink`: flat colour above one height, and another above a second.

use super::heights::Levels;
use super::inks::Inks;
use super::pixels::{Mixer, Quad};
use super::spline::{Shader, Surface};
use crate::lanes::float;
use wide::f32x4;

/// Keeps level ground from dividing by zero.
pub(super) const GENTLEST: f32 = 1e-12;

pub(super) struct Ink {
    colours: [Quad; 2],
    levels: [f32x4; 2],
    floor: f32,
    pixels_per_cell: f32x4,
    gentlest: f32x4,
    half: f32x4,
}

impl Ink {
    pub(super) fn new(inks: Inks, levels: Levels, pixels_per_cell: f32) -> Self {
        Self {
            colours: [Quad::of(inks.body), Quad::of(inks.core)],
            levels: [float(levels.edge), float(levels.core)],
            floor: levels.edge,
            pixels_per_cell: float(pixels_per_cell),
            gentlest: float(GENTLEST),
            half: float(0.5),
        }
    }
}

impl Shader for Ink {
    fn floor(&self) -> f32 {
        self.floor
    }

    #[inline(always)]
    fn shade(&self, surface: Surface, under: Quad, mixer: &Mixer) -> Quad {
        // A difference in height over the gradient is a distance.
        let pixels_per_rise = self.pixels_per_cell / (surface.steepness_squared() + self.gentlest).sqrt();
        let coverage = |level: f32x4| mixer.share((surface.height - level) * pixels_per_rise + self.half);
        under.toward(self.colours[0].toward(self.colours[1], coverage(self.levels[1])), coverage(self.levels[0]))
    }
}
