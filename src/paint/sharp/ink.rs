//! `ink`: flat colour above one height, and another above a second.

use super::distance::{HEIGHT, Ruler};
use super::heights::Levels;
use super::inks::Inks;
use super::spline::{Shader, Strip, Surface};
use super::table::Table;
use crate::lanes::{Splat, constant};
use crate::paint::colour::Colour;
use crate::paint::pixels::Rgba;
use crate::paint::technique::{Method, Technique, Tracing};
use alloc::boxed::Box;
use wide::{f32x4, i16x8};

/// The steps across each of the two edges.
const STEPS: i16 = 128;

pub(in crate::paint) const TECHNIQUE: Technique = Technique {
    method: Method::Heights(|inks, paper, _, _| table(inks, paper), |levels, _, zoom| Box::new(Ink::new(levels, zoom))),
    tracing: Some(Tracing::Outlines),
    is_lit: false,
};

pub(super) fn table(inks: Inks, paper: Option<Colour>) -> Table {
    let (body, core) = (Rgba::of(inks.body), Rgba::of(inks.core));
    Table::new(2 * STEPS as usize + 1, paper, &|index| {
        let edges = index as f32 / f32::from(STEPS);
        body.toward(core, edges - 1.0).faded(edges.min(1.0))
    })
}

pub(super) struct Ink {
    levels: [i16; 2],
    ruler: Ruler,
}

impl Ink {
    pub(super) fn new(levels: Levels, pixels_per_cell: f32) -> Self {
        let ruler = Ruler::new(f32::from(STEPS) * pixels_per_cell / HEIGHT, levels.slope / 12.0);
        Self { levels: [levels.edge, levels.core].map(|height| (height * HEIGHT) as i16), ruler }
    }
}

impl Shader for Ink {
    fn planes(&self) -> usize {
        2
    }

    fn floor(&self) -> i16 {
        self.levels[0] - self.levels[0] / 16
    }

    #[inline(always)]
    fn cells(&self, surface: Surface) -> [f32x4; 4] {
        [surface.height * f32x4::each(HEIGHT), self.ruler.gain(surface.steepness), f32x4::ZERO, f32x4::ZERO]
    }

    fn pixels(&self, strip: Strip<'_>) {
        let [edge, core, before, beyond, middle] =
            [self.levels[0], self.levels[1], -STEPS / 2, STEPS / 2, STEPS].map(constant);
        strip.shade(|[height, gain, ..]| {
            let past = |level: i16x8| self.ruler.steps(height - level, gain).max(before).min(beyond);
            past(edge) + past(core) + middle
        });
    }
}
