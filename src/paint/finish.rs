//! The list of finishes.

use crate::names::names;

/// Hands the finishes to a macro. Each has a variant, a word, and the module in `paint` that has its `TECHNIQUE`.
macro_rules! with_finishes {
    ($take:ident) => {
        $take! {
            /// is the trail itself, a pixel to a cell.
            Soft "soft" [soft],
            /// is flat shapes with crisp edges.
            Ink "ink" [sharp ink],
            /// is the level lines of the trail.
            Contour "contour" [sharp contour],
            /// is wet, lit tubes.
            Relief "relief" [sharp relief],
            /// is a long exposure of the agents' paths.
            Threads "threads" [sharp threads],
            /// is a plasmodium as translucent, streaming flesh.
            Wet "wet" [sharp wet],
        }
    };
}
pub(super) use with_finishes;

macro_rules! finish_names {
    ($($(#[$meaning:meta])* $variant:ident $name:literal $module:tt,)*) => {
        names! {
            /// How a colony is painted. All but `Soft` are sharp at any size.
            Finish { $($(#[$meaning])* $variant $name,)* }
        }
    };
}
with_finishes!(finish_names);
