//! Walls, foods and the like.

use crate::field::{Field, Stroke};
use crate::grid::Point;
use borsh::{BorshDeserialize, BorshSerialize};

/// The level of an overlay at which a mark is a solid line. Above it, it is food.
pub(super) const LINE: f32 = 0.5;

/// Something that lies on top of the web. Lengths are in cells.
#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
pub(crate) enum Mark {
    Line {
        from: Point,
        to: Point,
        half_width: f32,
    },
    Food {
        at: Point,
        radius: f32,
    },
    /// The food that a route leads to.
    Goal {
        at: Point,
        radius: f32,
    },
}

impl Mark {
    /// Adds it to a scene's overlay, where a food is a dot in the accent, outlined.
    pub(crate) fn draw_on(&self, overlay: &mut Field) {
        match *self {
            Self::Line { from, to, half_width } => {
                overlay.stroke(from, to, Stroke { radius: half_width + 0.5, slope: LINE, peak: LINE })
            }
            Self::Food { at, radius } | Self::Goal { at, radius } => {
                overlay.stroke(at, at, Stroke { radius, slope: LINE, peak: 1.0 })
            }
        }
    }
}
