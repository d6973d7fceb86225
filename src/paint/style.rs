//! Everything about a picture that can change without touching the colony.

use super::colour::Colours;
use crate::{colony::Tracks, names::names};

names! {
    /// How a colony is painted. All but `Soft` are sharp at any size.
    Finish {
        /// is the trail itself, a pixel to a cell.
        Soft "soft",
        /// is flat shapes with crisp edges.
        Ink "ink",
        /// is the level lines of the trail.
        Contour "contour",
        /// is wet, lit tubes.
        Relief "relief",
        /// is a long exposure of the agents' paths.
        Threads "threads",
    }
}

impl Finish {
    pub(crate) fn needs_tracks(self) -> bool {
        self == Self::Threads
    }

    /// The most that it keeps for each cell.
    pub(crate) fn bytes_per_cell(self) -> u32 {
        match self {
            Self::Soft => 0,
            // Heights, for two colonies or for one and its walls.
            Self::Ink | Self::Contour | Self::Relief => 8,
            Self::Threads => 6,
        }
    }

    /// The most that it keeps for a colony's agents: tracks, the copy that an exact picture is painted from, and what
    /// follows a sort.
    pub(crate) fn bytes_for_agents(self, agents: usize) -> u64 {
        if self.needs_tracks() { (8 * Tracks::STEPS * agents.min(Tracks::MOST) + 20 * agents) as u64 } else { 0 }
    }
}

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
