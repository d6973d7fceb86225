//! The finishes that are painted at the picture's own pixels. `docs/finishes.md` describes them.

pub(super) mod contour;
mod distance;
mod exposure;
mod flesh;
mod heights;
pub(super) mod ink;
mod inks;
mod marks;
mod painter;
mod paths;
pub(super) mod relief;
mod spline;
mod table;
pub(super) mod threads;
pub(super) mod wet;
mod window;

pub(super) use contour::{contour_heights, line_width, thinned};
pub(super) use heights::COAST;
pub(super) use heights::{Heights, Levels, MARGIN, Moments};
pub(super) use inks::Inks;
pub(super) use marks::VEIN_SKIN;
pub(super) use painter::{SharpPainter, levels_for};
pub(super) use paths::each_curve;
pub(super) use spline::Shader;
pub(super) use table::Table;
pub(crate) use threads::Quality;
pub(crate) use threads::thread_width;
pub(super) use threads::{Visibility, mean_exposure};
