//! The colour of every level of trail.

use super::shade::{SHADES, Shades, level_of};
use crate::field::FULL;
use crate::math::{ln, sqrt};
use crate::paint::colour::{Colour, Colours};
use crate::paint::mark::LINE;
use crate::paint::style::{LOG_COLOURS, LOG_RANGE, Shading};
use alloc::boxed::Box;

/// Entries in a ramp, which is indexed by the square root of a cell's share of a full one.
const ENTRIES: usize = 512;

/// Where the ink is pure and the accent begins: the top sixth.
const INK: f32 = 5.0 / 6.0;
/// Where the accent is pure. After blur and decay only the heart of a junction is this full.
const ACCENT: f32 = 0.908;

/// The published logarithmic scale has these stops between its three colours.
const LOG_BETWEEN: [Colour; 2] = [Colour::opaque(0x330A59), Colour::opaque(0xF2661A)];

pub(super) struct Ramp {
    pub(super) shades: Box<Shades>,
}

/// A slow start keeps the medium clear, where a straight line gives haze.
fn eased(share: f32) -> f32 {
    share * (0.35 + share * (1.5 - 0.85 * share))
}

impl Ramp {
    pub(super) fn new(shading: Shading, colours: Colours) -> Self {
        match shading {
            Shading::Inked => Self::inked(colours),
            Shading::Glowing | Shading::Layered => Self::glowing(colours),
            Shading::Tonal => Self::tonal(colours),
            Shading::TwoSided => Self::two_sided(colours),
            Shading::Squared => Self::through(colours, &|root| root * root * root * root, 0.4),
            Shading::Linear { ink_at } => Self::through(colours, &|root| root * root, ink_at),
            Shading::Faint { strength } => Self::through(colours, &|root| root * root * strength * 0.5, 0.5),
            Shading::Logarithmic => Self::logarithmic(colours),
        }
    }

    /// Samples `colour` at 512 even steps of the root, from 0 to 1.
    fn sampled(colour: &dyn Fn(f32) -> Colour) -> Self {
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
    fn through(colours: Colours, curve: &dyn Fn(f32) -> f32, ink_at: f32) -> Self {
        let (paper, ink, accent) = (colours.paper.oklab(), colours.ink.oklab(), colours.accent.oklab());
        Self::sampled(&|root| {
            let at = curve(root);
            if at < ink_at { paper.mix(ink, at / ink_at) } else { ink.mix(accent, (at - ink_at) / (1.0 - ink_at)) }
                .colour()
        })
    }

    fn inked(colours: Colours) -> Self {
        let curve = |root: f32| {
            let accented = ((root - INK) / (ACCENT - INK)).min(1.0);
            0.5 * if root < INK { eased(root / INK) } else { 1.0 + accented * accented }
        };
        Self::through(colours, &curve, 0.5)
    }

    fn glowing(colours: Colours) -> Self {
        Self::through(colours, &|root| eased(root) * root, 0.55)
    }

    fn tonal(colours: Colours) -> Self {
        Self::glowing(Colours { accent: colours.beyond(colours.ink, 140), ..colours })
    }

    fn two_sided(colours: Colours) -> Self {
        let curve = |root: f32| {
            let lead = 2.0 * root * root - 1.0;
            // The dead zone is one entry of the ramp, so that bare ground is exactly paper.
            let strength = ((lead.abs() - 0.004) * 1.5).clamp(0.0, 1.0);
            0.5 + (0.5 * strength * (2.0 - strength)).copysign(lead)
        };
        Self::through(Colours { paper: colours.ink, ink: colours.paper, ..colours }, &curve, 0.5)
    }

    fn logarithmic(colours: Colours) -> Self {
        let Colours { paper, ink, accent, .. } = colours;
        let [low, high] =
            if colours == LOG_COLOURS { LOG_BETWEEN } else { [paper.blend(ink, 128), ink.blend(accent, 128)] };
        let stops = [paper, low, ink, high, accent, accent];
        let log1p = |value: f32| ln(1.0 + f64::from(value));
        Self::sampled(&|root| {
            let along = (log1p(root * root * LOG_RANGE) / log1p(LOG_RANGE) * 1024.0) as usize;
            stops[along / 256].blend(stops[along / 256 + 1], along as u32 % 256)
        })
    }

    /// For one species among others.
    pub(super) fn of_species(colours: Colours, species: usize) -> Self {
        let [ink, accent] = colours.of_species(species);
        Self::through(Colours { ink, accent, ..colours }, &|root| (eased(root) * root).min(1.0), 0.42)
    }

    /// For an overlay of marks.
    pub(super) fn marks(colours: Colours) -> Self {
        let ink = colours.marks();
        Self::through(Colours { paper: ink.cleared(), ink, ..colours }, &|root| root * root, LINE)
    }
}
