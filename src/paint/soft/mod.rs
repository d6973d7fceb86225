//! The `soft` finish: each level of a field has its colour.

mod overlay;
mod painter;
mod ramp;
mod rivals;
mod rows;
mod shade;

pub(super) use painter::SoftPainter;
