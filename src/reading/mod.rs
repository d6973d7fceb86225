//! From decoded pixels to a mask or a photo, and from words to lines. Hosts keep the decoders and the fonts.

mod figure;
mod outline;
mod pixmap;
mod reader;
mod reducer;
mod shape;
mod walls;
mod wrap;

pub use reader::{ImageReader, Reading};
pub use wrap::{Lines, Typesetter};
