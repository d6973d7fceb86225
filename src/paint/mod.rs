//! From what a scene shows to pixels. Nothing here changes a colony, or knows a scene's name.

mod band;
mod colour;
mod compositor;
mod finish;
mod mark;
mod painter;
mod pixels;
mod print;
mod screen;
mod sharp;
mod sketch;
mod soft;
mod style;
mod subject;
mod technique;
mod texture;
mod tiles;
mod tint;
mod vector;
mod veil;
mod view;
mod wipe;

pub use colour::Colour;
pub(crate) use colour::Colours;
pub(crate) use compositor::Layer;
pub use finish::Finish;
pub(crate) use mark::Mark;
pub use print::Print;
pub(crate) use screen::Screen;
pub(crate) use sharp::{Quality, thread_width};
pub(crate) use style::{LOG_COLOURS, LOG_RANGE, Shading, Style};
pub(crate) use subject::{Figure, Scenery, Subject, Tone};
pub use vector::Sheet;
pub(crate) use vector::{drawing, veins_svg};
pub(crate) use view::Lens;
pub(crate) use wipe::Wipe;
