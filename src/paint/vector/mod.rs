//! A picture as lines and shapes, for printers, cutters and pens.

mod curves;
mod layers;
mod level_lines;
mod order;
mod sheet;
mod skeleton;
mod strands;
mod svg;
mod thinning;
mod veins;

pub use sheet::Sheet;
pub(crate) use svg::drawing;
pub(crate) use veins::veins_svg;
