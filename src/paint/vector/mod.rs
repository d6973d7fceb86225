//! A picture as lines and shapes, for printers, cutters and pens.

mod cropping;
mod curves;
mod layers;
mod level_lines;
mod order;
mod shading;
mod sheet;
mod skeleton;
mod strands;
mod strokes;
mod svg;
mod thinning;

pub use sheet::Sheet;
pub(crate) use svg::{drawing, veins_svg};
