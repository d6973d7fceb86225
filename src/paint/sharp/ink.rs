//! `ink`: flat colour above one height, and another above a second.

use super::heights::Levels;
use super::inks::Inks;
use super::pixels::Rgba;
use super::spline::{GENTLEST, Shader, Surface};
use super::table::{Table, WHOLE};
use crate::{lanes::float, paint::colour::Colour};
use wide::f32x4;

/// The steps across each of the two edges.
const STEPS: f32 = 128.0;

pub(super) fn table(inks: Inks, paper: Option<Colour>) -> Table {
    let (body, core) = (Rgba::of(inks.body), Rgba::of(inks.core));
    Table::new(2 * STEPS as usize + 1, paper, &|index| {
        let edges = index as f32 / STEPS;
        body.toward(core, edges - 1.0).faded(edges.min(1.0))
    })
}

pub(super) struct Ink {
    levels: [f32x4; 2],
    steps_per_cell: f32x4,
    gentlest: f32x4,
    half_edge: [f32x4; 2],
    middle: f32x4,
}

impl Ink {
    pub(super) fn new(levels: Levels, pixels_per_cell: f32) -> Self {
        Self {
            levels: [float(levels.edge), float(levels.core)],
            steps_per_cell: float(pixels_per_cell * STEPS),
            gentlest: float(GENTLEST),
            half_edge: [float(-0.5 * STEPS), float(0.5 * STEPS)],
            middle: float(WHOLE + STEPS),
        }
    }
}

impl Shader for Ink {
    fn floor(&self) -> f32 {
        self.levels[0].as_array()[0]
    }

    #[inline(always)]
    fn shade(&self, surface: Surface) -> f32x4 {
        // A difference in height over the gradient is a distance.
        let steps_per_rise = self.steps_per_cell / (surface.steepness_squared() + self.gentlest).sqrt();
        let past = |level: f32x4| ((surface.height - level) * steps_per_rise).fast_max(self.half_edge[0]).fast_min(self.half_edge[1]);
        past(self.levels[0]) + past(self.levels[1]) + self.middle
    }
}
