//! What a finish says of itself. Everything else asks this.

use super::finish::{Finish, with_finishes};
use super::sharp::{Inks, Levels, Shader, Table};
use super::{colour::Colour, style::Style};
use crate::colony::Tracks;
use alloc::boxed::Box;

/// The colours of one colony, at so many pixels to a cell. The paper is given if nothing else is under it.
type MakeTable = fn(Inks, Option<Colour>, &Style, f32) -> Table;

/// What its pixels are made from.
#[derive(Clone, Copy)]
pub(super) enum Method {
    /// The field's own cells.
    Cells,
    /// A smooth surface through them, which a shader turns into places in a table.
    Heights(MakeTable, fn(Levels, &Style, f32) -> Box<dyn Shader>),
    /// The agents' tracks.
    Paths(MakeTable),
    /// A plasmodium's tubes, and nothing else.
    Tubes,
}

/// What it is as vectors.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tracing {
    Outlines,
    LevelLines,
    Strands,
}

pub(super) struct Technique {
    pub(super) method: Method,
    pub(super) tracing: Option<Tracing>,
    /// Whether strokes and a body have light and shade in it.
    pub(super) is_lit: bool,
}

macro_rules! techniques {
    ($($(#[$meaning:meta])* $variant:ident $name:literal [$($module:ident)+],)*) => {
        impl Finish {
            pub(super) fn technique(self) -> Technique {
                match self { $(Self::$variant => super$(::$module)+::TECHNIQUE,)* }
            }
        }
    };
}
with_finishes!(techniques);

impl Finish {
    pub(crate) fn is_sharp(self) -> bool {
        !matches!(self.technique().method, Method::Cells)
    }

    pub(crate) fn needs_tracks(self) -> bool {
        matches!(self.technique().method, Method::Paths(_))
    }

    pub(crate) fn has_lines(self) -> bool {
        self.technique().tracing.is_some()
    }

    /// The most that it keeps for each cell.
    pub(crate) fn bytes_per_cell(self) -> u32 {
        match self.technique().method {
            Method::Cells => 0,
            // For two colonies, or for one and its walls.
            Method::Heights(..) => 8,
            // The track, the glow and the walls.
            Method::Tubes => 18,
            Method::Paths(_) => 6,
        }
    }

    /// The most that it keeps for a colony's agents: tracks, the copy that an exact picture is painted from, and what
    /// follows a sort.
    pub(crate) fn bytes_for_agents(self, agents: usize) -> u64 {
        if self.needs_tracks() { (8 * Tracks::STEPS * agents.min(Tracks::MOST) + 20 * agents) as u64 } else { 0 }
    }
}
