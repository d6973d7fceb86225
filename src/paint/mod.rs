//! From what a scene shows to pixels. Nothing here changes a colony, or knows a scene's name.

mod colour;
mod overlay;
mod painter;
mod pixmap;
mod print;
mod ramp;
mod shade;
mod subject;
mod svg;

pub use colour::Colour;
pub(crate) use colour::Colours;
pub(crate) use painter::{Painter, Style};
pub(crate) use pixmap::Pixmap;
pub use print::Print;
pub(crate) use ramp::{LOG_COLOURS, LOG_RANGE, Shading};
pub(crate) use subject::Subject;
pub(crate) use svg::svg;
