//! `contour`: level lines of the height.

use super::heights::Levels;
use super::ink::GENTLEST;
use super::inks::Inks;
use super::pixels::{Mixer, Quad};
use super::spline::{Shader, Surface};
use crate::lanes::float;
use wide::f32x4;

/// The most lines from the haze to the heart of a vein.
const MOST_LINES: f32 = 8.0;
/// On a typical slope, lines are at least this many of their widths apart.
const CLEARANCE: f32 = 2.3;
/// On a steeper one they thin, to cover at most this share of it.
const MOST_COVER: f32 = 0.5;
/// A line is a CSS pixel wide, or this many cells if that is less.
const WIDEST: f32 = 0.65;

pub(super) struct Contour {
    colours: [Quad; 2],
    floor: f32,
    base: f32x4,
    lines_per_height: f32x4,
    /// The number of the line that has the core's colour, less one, as that is where the colour starts to turn.
    turning_line: f32x4,
    /// Half of a pixel and half of a line, in lines for each unit of steepness.
    half_pixel: f32x4,
    half_width: f32x4,
    widest: f32x4,
    gentlest: f32x4,
    half: f32x4,
    whole: f32x4,
}

impl Contour {
    pub(super) fn new(inks: Inks, levels: Levels, pixels_per_cell: f32, css_pixel: f32) -> Self {
        let width = css_pixel.min(WIDEST);
        let rise = levels.core - levels.haze;
        let interval = (rise / MOST_LINES).max(levels.slope * width * CLEARANCE).min(rise / 2.0);
        // The first line is an interval up from here.
        let base = (levels.haze - 0.6 * interval).max(0.0);
        Self {
            colours: [Quad::of(inks.body), Quad::of(inks.core)],
            floor: base + 0.5 * interval,
 base: float(base),
            lines_per_height: float(1.0 / interval),
            turning_line: float((0.9 * levels.core - base) / interval - 1.0),
            half_pixel: float(0.55 / pixels_per_cell / interval),
            half_width: float(0.5 * width / interval),
            widest: float(0.5 * MOST_COVER),
            gentlest: float(GENTLEST),
            half: float(0.5),
            whole: float(12_582_912.0),
        }
    }

    /// The nearest whole number: adding so much leaves no room for a fraction.
    #[inline(always)]
    fn nearest(&self, value: f32x4) -> f32x4 {
        (value + self.whole) - self.whole
    }
}

impl Shader for Contour {
    fn floor(&self) -> f32 {
        self.floor
    }

    #[inline(always)]
    fn shade(&self, surface: Surface, under: Quad, mixer: &Mixer) -> Quad {
        let (steepness, at) =
            ((surface.steepness_squared() + self.gentlest).sqrt(), (surface.height - self.base) * self.lines_per_height);
        let (reach, half_width) = (steepness * self.half_pixel, (steepness * self.half_width).fast_min(self.widest));
        // Summing the lines across the pixel, from bare ground up, turns those that crowd into an even tone.
        let [top, bottom] = [(at + reach).fast_max(self.half), (at - reach).fast_max(self.half)];
        let [last, first] = [self.nearest(top), self.nearest(bottom)];
        let within = |offset: f32x4| offset.fast_max(-half_width).fast_min(half_width);
        let covered = (last - first) * half_width + (within(top - last) - within(bottom - first)) * self.half;
        let colour = self.colours[0].toward(self.colours[1], mixer.share(self.nearest(at) - self.turning_line));
        under.toward(colour, mixer.share(covered / reach))
    }
}
