//! The `soft` finish: each level of a field has its colour.

mod overlay;
mod painter;
mod ramp;
mod rows;
mod shade;
mod species;

pub(super) use overlay::over;
pub(super) use painter::SoftPainter;
