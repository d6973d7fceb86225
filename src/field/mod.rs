//! Fields: a number for each cell of a grid. Trails, scents, masks and whatever a scene shows are all fields.

mod draw;
mod mask;
mod photo;
mod raster;
mod sample;
mod statistics;
mod storage;

pub(crate) use draw::Stroke;
pub use mask::Mask;
pub use photo::Photo;
pub(crate) use photo::Separation;
pub(crate) use raster::{Raster, stride};
pub(crate) use sample::{FULL, Sample};
pub(crate) use storage::{Cells, Field, Format, on_raster};
