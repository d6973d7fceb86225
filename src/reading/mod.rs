//! From decoded pixels to a mask or a photo, from words to lines, and from tables to foods.
//! Hosts keep the decoders and the fonts.

mod figure;
mod foods;
mod outline;
mod pixmap;
mod reader;
mod reducer;
mod shape;
mod walls;
mod wrap;

pub use foods::FoodTable;
pub use reader::{ImageReader, Reading};
pub use wrap::{Lines, Typesetter};
