//! `contour`: level lines of the height.

use super::distance::Ruler;
use super::heights::Levels;
use super::inks::Inks;
use super::spline::{Shader, Strip, Surface};
use super::table::Table;
use crate::lanes::{Splat, constant};
use crate::math::{lerp, sqrt};
use crate::paint::colour::Colour;
use crate::paint::pixels::Rgba;
use crate::paint::technique::{Method, Technique, Tracing};
use alloc::boxed::Box;
use wide::f32x4;

/// The most lines from the haze to the heart of a vein.
const MOST_LINES: f32 = 8.0;
/// On a typical slope, lines are at least this many of their widths apart.
const CLEARANCE: f32 = 2.3;
/// On a steeper one they thin, to cover at most this share of it.
const MOST_COVER: f32 = 0.5;
/// A line is a CSS pixel wide, or this many cells if that is less.
const WIDEST: f32 = 0.65;
/// Half of the box that a pixel looks through.
const HALF_PIXEL: f32 = 0.55;

/// The 16-bit height from one line to the next.
const INTERVAL: i16 = 2048;
/// The number of the last line that fits in 16 bits.
const HIGHEST: u8 = 14;
/// The table has a row for each step from the body's colour to the core's, in from the side of a line to its middle.
const STEPS: i16 = 128;
const HUES: i16 = INTERVAL / STEPS;

pub(in crate::paint) const TECHNIQUE: Technique = Technique {
    method: Method::Heights(
        |inks, paper, style, zoom| table(inks, paper, line_width(style.css_pixel) * zoom),
        |levels, style, zoom| Box::new(Contour::new(levels, zoom, line_width(style.css_pixel))),
    ),
    tracing: Some(Tracing::LevelLines),
    is_lit: false,
};

/// A line's width in cells, given that of a CSS pixel.
pub(crate) fn line_width(css_pixel: f32) -> f32 {
    css_pixel.min(WIDEST)
}

/// The height an interval below the first line, and that interval. `width` is in cells.
fn spacing(levels: Levels, width: f32) -> [f32; 2] {
    let rise = levels.core - levels.haze;
    let interval = (rise / MOST_LINES).max(levels.slope * width * CLEARANCE).min(rise / 2.0);
    [(levels.haze - 0.6 * interval).max(0.0), interval]
}

/// The height of each line, and whether it is nearer the core's colour than the body's.
pub(crate) fn contour_heights(levels: Levels, width: f32) -> impl Iterator<Item = (f32, bool)> {
    let [base, interval] = spacing(levels, width);
    let heights = (1..=HIGHEST).map(move |line| base + f32::from(line) * interval);
    heights.map(move |height| (height, height > 0.9 * levels.core - 0.5 * interval))
}

/// A line's width in cells where the height rises by `slope` in a cell.
pub(crate) fn thinned(levels: Levels, width: f32, slope: f32) -> f32 {
    width.min(MOST_COVER * spacing(levels, width)[1] / slope)
}

/// `width` is in pixels.
fn table(inks: Inks, paper: Option<Colour>, width: f32) -> Table {
    let (body, core, steps) = (Rgba::of(inks.body), Rgba::of(inks.core), STEPS as usize);
    Table::new(steps * (HUES as usize + 1), paper, &|index| {
        let overlap = (index % steps) as f32 / (steps - 1) as f32 * (0.5 * width + HALF_PIXEL);
        let coverage = (overlap.min(width) / (2.0 * HALF_PIXEL)).min(1.0);
        // In sRGB a thin light line on dark paper would lose light.
        let coverage = if inks.are_light { lerp(coverage, sqrt(coverage), 0.4) } else { coverage };
        body.toward(core, (index / steps) as f32 / f32::from(HUES)).faded(coverage)
    })
}

pub(super) struct Contour {
    /// The height an interval below the first line, and the 16-bit number for a height of 1 above that.
    base: f32,
    scale: f32,
    steepest: f32,
    /// The 16-bit height from which lines turn to the core's colour, over one interval.
    turning: i16,
    ruler: Ruler,
}

impl Contour {
    /// `width` is in cells.
    pub(super) fn new(levels: Levels, pixels_per_cell: f32, width: f32) -> Self {
        let [base, interval] = spacing(levels, width);
        let scale = f32::from(INTERVAL) / interval;
        let reach = 0.5 * width + HALF_PIXEL / pixels_per_cell;
        Self {
            base,
            scale,
            steepest: (MOST_COVER / width).min(0.5 / reach) * interval,
            turning: ((0.9 * levels.core - base - interval) * scale) as i16 / STEPS * STEPS,
            ruler: Ruler::new(f32::from(STEPS - 1) / reach / scale, levels.slope / 40.0),
        }
    }
}

impl Shader for Contour {
    fn planes(&self) -> usize {
        2
    }

    fn floor(&self) -> i16 {
        INTERVAL / 2
    }

    #[inline(always)]
    fn cells(&self, surface: Surface) -> [f32x4; 4] {
        // A summit is cut off between two lines.
        let highest = f32x4::each((f32::from(HIGHEST) + 0.5) * f32::from(INTERVAL));
        let height =
            ((surface.height - f32x4::each(self.base)) * f32x4::each(self.scale)).fast_min(highest).fast_max(-highest);
        [height, self.ruler.gain(surface.steepness.fast_min(f32x4::each(self.steepest))), f32x4::ZERO, f32x4::ZERO]
    }

    fn pixels(&self, strip: Strip<'_>) {
        let [interval, half, whole_lines, turning, last, zero] =
            [INTERVAL, INTERVAL / 2, -INTERVAL, self.turning, STEPS - 1, 0].map(constant);
        strip.shade(|[height, gain, ..]| {
            let line = ((height + half) & whole_lines).max(interval);
            let nearness = (last - self.ruler.steps((height - line).abs(), gain)).max(zero);
            (line - turning).max(zero).min(interval) + nearness
        });
    }
}
