//! Which part of a picture is painted, and how large.

use super::style::Style;
use crate::math::{exp, ln, round};
use crate::size::Size;

/// What a painter is made for.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Setup {
    pub(super) style: Style,
    pub(super) view: View,
    pub(super) is_draft: bool,
}

/// A window on a picture, in that picture's pixels. A moving one may lie between them.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct View {
    pub(crate) size: [u32; 2],
    pub(crate) whole: [f64; 2],
    pub(crate) origin: [f64; 2],
}

impl View {
    /// A part of this window, from that corner.
    pub(crate) fn part(self, corner: [u32; 2], size: Size) -> Self {
        Self { size: size.sides(), origin: [0, 1].map(|axis| self.origin[axis] + f64::from(corner[axis])), ..self }
    }

    /// The same window with so many times the pixels across and down.
    pub(super) fn finer(self, times: [u32; 2]) -> Self {
        let scaled = |sides: [f64; 2]| [0, 1].map(|axis| sides[axis] * f64::from(times[axis]));
        let size = [0, 1].map(|axis| self.size[axis] * times[axis]);
        Self { size, whole: scaled(self.whole), origin: scaled(self.origin) }
    }

    pub(super) fn shows_all(self) -> bool {
        self.whole == self.size.map(f64::from)
    }

    pub(super) fn width(self) -> usize {
        self.size[0] as usize
    }

    pub(super) fn shorter_side(self) -> f32 {
        self.whole[0].min(self.whole[1]) as f32
    }

    /// Where the middle of one of its pixels lies, if the whole picture is so many units long.
    pub(crate) fn middle(self, axis: usize, pixel: usize, units: f64) -> f64 {
        (self.origin[axis] + pixel as f64 + 0.5) * units / self.whole[axis]
    }
}

/// The part of a picture that fills its frame.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Lens {
    pub(crate) zoom: f64,
    /// Its top left corner, in fractions of the picture.
    pub(crate) corner: [f64; 2],
    /// One that stays where it is keeps to whole pixels, and so gives the very crop of a larger print.
    pub(crate) is_steady: bool,
}

impl Lens {
    /// As near to the focus as it can be without leaving the picture.
    pub(crate) fn new(zoom: f64, focus: [f64; 2], is_steady: bool) -> Self {
        Self { zoom, corner: focus.map(|at| (at - 0.5 / zoom).clamp(0.0, 1.0 - 1.0 / zoom)), is_steady }
    }

    /// The zoom goes evenly in its logarithm, and about one point, which stays where it is on screen.
    pub(crate) fn toward(self, other: Self, share: f64) -> Self {
        if self == other {
            return self;
        }
        let zoom = (self.zoom * exp(share * ln(other.zoom / self.zoom))).max(1.0);
        let [from, to, now] = [self.zoom, other.zoom, zoom].map(|zoom| 1.0 / zoom);
        let along = if (from - to).abs() > 1e-6 { (from - now) / (from - to) } else { share };
        let focus = |axis: usize| self.corner[axis] + (other.corner[axis] - self.corner[axis]) * along + 0.5 * now;
        Self::new(zoom, [focus(0), focus(1)], false)
    }

    /// Its x, y, width and height, in fractions of the picture.
    pub(crate) fn window(self) -> [f64; 4] {
        [self.corner[0], self.corner[1], 1.0 / self.zoom, 1.0 / self.zoom]
    }

    /// For a frame of so many pixels.
    pub(crate) fn view(self, size: [u32; 2]) -> View {
        let placed = |length: f64| if self.is_steady { round(length) } else { length };
        let whole = size.map(|side| placed(f64::from(side) * self.zoom));
        let origin =
            [0, 1].map(|axis| placed(self.corner[axis] * whole[axis]).min(whole[axis] - f64::from(size[axis])));
        View { size, whole, origin }
    }
}
