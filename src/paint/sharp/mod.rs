//! The finishes that are painted at the picture's own pixels. `docs/finishes.md` describes them.

mod contour;
mod distance;
mod exposure;
mod flesh;
mod heights;
mod ink;
mod inks;
mod marks;
mod painter;
mod paths;
mod relief;
mod spline;
mod table;
mod threads;

pub(super) use contour::{contour_heights, line_width, thinned};
pub(super) use heights::{Heights, MARGIN, Moments};
pub(super) use inks::Inks;
pub(super) use marks::VEIN_SKIN;
pub(super) use painter::{COAST, SharpPainter, levels_for};
pub(super) use paths::each_curve;
pub(crate) use threads::Quality;
pub(crate) use threads::thread_width;
pub(super) use threads::{Presence, mean_exposure};
