//! The colour of every level of trail.

use super::colour::{Colour, Palette};
use super::shade::{SHADES, Shades, level_of};
use crate::colony::{FULL, Stroke};
use crate::math::sqrt;
use alloc::boxed::Box;

/// Entries in a ramp, which is indexed by the square root of a cell's share of a full one.
const ENTRIES: usize = 512;

/// Where the ink is pure and the accent begins: the top sixth.
const INK: f32 = 5.0 / 6.0;
/// Where the accent is pure. After blur and decay only the heart of a junction is this full.
const ACCENT: f32 = 0.908;
/// The level at which a mark is a solid line. Above it, it is food.
const LINE: f32 = 0.5;

pub(crate) struct Ramp {
    pub(super) shades: Box<Shades>,
}

/// A slow start keeps the medium clear, where a straight line gives haze.
fn eased(share: f32) -> f32 {
    share * (0.35 + share * (1.5 - 0.85 * share))
}

impl Ramp {
    /// Samples `colour` at 512 even steps of the root, from 0 to 1.
    #[inline(never)]
    pub(crate) fn new(colour: &dyn Fn(f32) -> Colour) -> Self {
        let last = (ENTRIES - 1) as f32;
        let mut shades = Box::new([0; SHADES]);
        let mut sampled = (u32::MAX, 0);
        for (shade, pixel) in shades.iter_mut().enumerate() {
            let entry = (sqrt(level_of(shade) / f32::from(FULL)) * last + 0.5) as u32;
            if entry != sampled.0 {
                sampled = (entry, colour(entry as f32 / last).pixel());
            }
            *pixel = sampled.1;
        }
        Self { shades }
    }

    /// `curve` takes a root to a place on a scale that has paper at 0, ink at `ink_at` and the accent at 1.
    #[inline(never)]
    pub(crate) fn through(palette: Palette, curve: &dyn Fn(f32) -> f32, ink_at: f32) -> Self {
        let (paper, ink, accent) = (palette.paper.tone(), palette.ink.tone(), palette.accent.tone());
        Self::new(&|root| {
            let at = curve(root);
            if at < ink_at { paper.mix(ink, at / ink_at) } else { ink.mix(accent, (at - ink_at) / (1.0 - ink_at)) }
                .colour()
        })
    }

    /// Paper to ink, then ink to accent in the top sixth, which keeps the accent for junctions.
    pub(crate) fn inked(palette: Palette) -> Self {
        let curve = |root: f32| {
            let accented = ((root - INK) / (ACCENT - INK)).min(1.0);
            0.5 * if root < INK { eased(root / INK) } else { 1.0 + accented * accented }
        };
        Self::through(palette, &curve, 0.5)
    }

    /// Paper to ink, and on to the accent by slow degrees.
    pub(crate) fn glowing(palette: Palette) -> Self {
        Self::through(palette, &|root| eased(root) * root, 0.55)
    }

    /// As [`Ramp::glowing`], but to a deeper or brighter ink, which leaves the accent to foods.
    pub(crate) fn tonal(palette: Palette) -> Self {
        let beyond = Colour::opaque(if palette.paper.is_dark() { 0xFFFFFF } else { 0 });
        Self::glowing(Palette { accent: palette.ink.blend(beyond, 140), ..palette })
    }

    /// Ink at an empty cell, paper at a half and the accent at a full one.
    pub(crate) fn two_sided(palette: Palette) -> Self {
        let curve = |root: f32| {
            let lead = 2.0 * root * root - 1.0;
            // The dead zone is one entry of the ramp, so that bare ground is exactly paper.
            let strength = ((lead.abs() - 0.004) * 1.5).clamp(0.0, 1.0);
            0.5 + (0.5 * strength * (2.0 - strength)).copysign(lead)
        };
        Self::through(Palette { paper: palette.ink, ink: palette.paper, ..palette }, &curve, 0.5)
    }

    /// For an overlay of [`Stroke::line`] and [`Stroke::food`]. Lines are a grey that stands out from the paper.
    #[inline(never)]
    pub(crate) fn marks(palette: Palette) -> Self {
        let ink = palette.paper.blend(Colour::opaque(if palette.paper.is_dark() { 0xB4BCD0 } else { 0x1C2030 }), 200);
        Self::through(Palette { paper: ink.cleared(), ink, accent: palette.accent }, &|root| root * root, LINE)
    }
}

impl Stroke {
    pub(crate) fn line(half_width: f32) -> Self {
        Self { radius: half_width + 0.5, slope: LINE, peak: LINE }
    }

    /// A dot in the accent, outlined.
    pub(crate) fn food(radius: f32) -> Self {
        Self { radius, slope: LINE, peak: 1.0 }
    }
}
