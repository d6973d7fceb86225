//! The colour of every level of trail.

use super::colour::{Colour, Palette};
use super::shade::{SHADES, Shades, level_of};
use crate::{colony::FULL, math::sqrt};
use alloc::{boxed::Box, vec::Vec};

/// Entries in a ramp, which is indexed by the square root of a cell's share of a full one.
const ENTRIES: usize = 512;

/// Where the ink is pure and the accent begins: the top sixth.
const INK: f32 = 5.0 / 6.0;
/// Where the accent is pure. After blur and decay only the heart of a junction is this full.
const ACCENT: f32 = 0.908;

pub(crate) struct Ramp {
    pub(super) shades: Box<Shades>,
}

impl Ramp {
    /// Samples `colour` at 512 even steps from 0 to 1.
    #[inline(never)]
    pub(crate) fn new(colour: &dyn Fn(f32) -> Colour) -> Self {
        let last = (ENTRIES - 1) as f32;
        let entries: Vec<u32> = (0..ENTRIES).map(|entry| colour(entry as f32 / last).pixel()).collect();
        let mut shades = Box::new([0; SHADES]);
        for (shade, pixel) in shades.iter_mut().enumerate() {
            *pixel = entries[(sqrt(level_of(shade) / f32::from(FULL)) * last + 0.5) as usize];
        }
        Self { shades }
    }

    /// Paper to ink, then ink to accent in the top sixth.
    pub(crate) fn inked(palette: Palette) -> Self {
        let [paper, ink, accent] = [palette.paper, palette.ink, palette.accent].map(Colour::tone);
        Self::new(&|at| {
            let (inked, accented) = (at / INK, ((at - INK) / (ACCENT - INK)).min(1.0));
            // Slow starts keep the medium clear, where a straight line gives haze, and the accent for junctions.
            if at < INK {
                paper.mix(ink, inked * (0.35 + inked * (1.5 - 0.85 * inked)))
            } else {
                ink.mix(accent, accented * accented)
            }
            .colour()
        })
    }
}
