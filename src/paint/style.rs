//! Everything about a picture that can change without touching the colony.

use super::colour::Colours;
use super::finish::Finish;

/// The top of the logarithmic scale, in deposits. It is the same at every step, so that pictures can be compared.
pub(crate) const LOG_RANGE: f32 = 64.0;
/// The colours of the published logarithmic scale.
pub(crate) const LOG_COLOURS: Colours = Colours::opaque(0x000000, 0x991A59, 0xFFF280);

/// How a field's levels are spread over the three colours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shading {
    /// Paper to ink, then ink to accent in the top sixth, which keeps the accent for junctions.
    Inked,
    /// Paper to ink, and on to the accent by slow degrees.
    Glowing,
    /// As `Glowing`, but to a deeper or brighter ink, which leaves the accent to foods.
    Tonal,
    /// Each colony in its own ink, one over another, so that crossings do not mix.
    Layered,
    /// Ink at an empty cell, paper at a half and the accent at a full one.
    TwoSided,
    /// By the square of the level, so that only the fullest cells are bright.
    Squared,
    /// In a straight line, with the ink at this level.
    Linear { ink_at: f32 },
    /// In a straight line to this share of the ink. A root would make the first step of a fade a jump.
    Faint { strength: f32 },
    /// `log1p` through five even stops.
    Logarithmic,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub(crate) finish: Finish,
    pub(crate) colours: Colours,
    pub(crate) shading: Shading,
    /// Whether a subject's own hues, if it has any, stand in for the inks.
    pub(crate) takes_hues: bool,
    /// The width of a CSS pixel of the frame, in cells.
    pub(crate) css_pixel: f32,
}
