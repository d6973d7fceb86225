//! The finishes that are painted at the picture's own pixels. `docs/finishes.md` describes them.

mod contour;
mod distance;
mod exposure;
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

pub(super) use painter::SharpPainter;
pub(crate) use threads::Quality;
