//! From trail to pixels.

mod colour;
mod overlay;
mod ramp;
mod shade;
mod sheet;

pub(crate) use colour::{Colour, Palette};
pub(crate) use ramp::Ramp;
pub(crate) use sheet::Sheet;
