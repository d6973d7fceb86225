//! `contour`: level lines of the height.

use super::heights::Levels;
use super::inks::Inks;
use super::pixels::Rgba;
use super::spline::{GENTLEST, Shader, Surface};
use super::table::{Table, WHOLE};
use crate::lanes::float;
use crate::math::{lerp, nearest, sqrt};
use crate::paint::colour::Colour;
use wide::f32x4;

/// The most lines from the haze to the heart of a vein.
const MOST_LINES: f32 = 8.0;
/// On a typical slope, lines are at least this many of their widths apart.
const CLEARANCE: f32 = 2.3;
/// On a steeper one they thin, to cover at most this share of it.
const MOST_COVER: f32 = 0.5;
/// A line is a CSS pixel wide, or this many cells if that is less.
const WIDEST: f32 = 0.65;

/// The table has a row of coverages for each step from the body's colour to the core's.
const COVERAGES: usize = 128;
const HUES: usize = 16;

pub(super) fn table(inks: Inks, paper: Option<Colour>) -> Table {
    let (body, core) = (Rgba::of(inks.body), Rgba::of(inks.core));
    Table::new(COVERAGES * (HUES + 1), paper, &|index| {
        let coverage = (index % COVERAGES) as f32 / (COVERAGES - 1) as f32;
        // In sRGB a thin light line on dark paper would lose light.
        let coverage = if inks.are_light { lerp(coverage, sqrt(coverage), 0.5) } else { coverage };
        body.toward(core, (index / COVERAGES) as f32 / HUES as f32).faded(coverage)
    })
}

pub(super) struct Contour {
    floor: f32,
    base: f32x4,
    lines_per_height: f32x4,
    /// Half of a pixel and half of a line, in lines for each unit of steepness.
    half_pixel: f32x4,
    half_width: f32x4,
    widest: f32x4,
    /// The index at which a line's row of the table starts: its number times the last row's, less this.
    last_row: f32x4,
    turning: f32x4,
    covered: f32x4,
    gentlest: f32x4,
    half: f32x4,
    whole: f32x4,
}

impl Contour {
    pub(super) fn new(levels: Levels, pixels_per_cell: f32, css_pixel: f32) -> Self {
        let (width, rise) = (css_pixel.min(WIDEST), levels.core - levels.haze);
        let interval = (rise / MOST_LINES).max(levels.slope * width * CLEARANCE).min(rise / 2.0);
        // The first line is an interval up from here.
        let base = (levels.haze - 0.6 * interval).max(0.0);
        let last_plain_line = (0.9 * levels.core - base) / interval - 1.0;
        Self {
            floor: base + 0.5 * interval,
            base: float(base),
            lines_per_height: float(1.0 / interval),
            half_pixel: float(0.55 / pixels_per_cell / interval),
            half_width: float(0.5 * width / interval),
            widest: float(0.5 * MOST_COVER),
            last_row: float((HUES * COVERAGES) as f32),
            turning: float((nearest((last_plain_line * HUES as f32).into()) as usize * COVERAGES) as f32),
            covered: float((COVERAGES - 1) as f32),
            gentlest: float(GENTLEST),
            half: float(0.5),
            whole: float(WHOLE),
        }
    }
}

impl Shader for Contour {
    fn floor(&self) -> f32 {
        self.floor
    }

    #[inline(always)]
    fn shade(&self, surface: Surface) -> f32x4 {
        let steepness = (surface.steepness_squared() + self.gentlest).sqrt();
        let at = ((surface.height - self.base) * self.lines_per_height).fast_max(f32x4::ZERO);
        let line = ((at + self.whole) - self.whole).fast_max(f32x4::ONE);
        // The share of the pixel that the nearest line covers.
        let (reach, half_width) = ((steepness * self.half_pixel).fast_min(self.half), (steepness * self.half_width).fast_min(self.widest));
        let overlap = (reach + half_width - (at - line).abs()).fast_max(f32x4::ZERO).fast_min(half_width + half_width);
        let coverage = (overlap * self.covered / (reach + reach)).fast_min(self.covered);
        (line * self.last_row - self.turning).fast_max(f32x4::ZERO).fast_min(self.last_row) + coverage + self.whole
    }
}
