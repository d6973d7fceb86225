//! Space colonisation in a unit square: tips grow toward the attractors to which they are nearest.

mod nearest;
mod organism;
mod raster;
#[cfg(test)]
mod tests;

pub(crate) use organism::{Growth, Organism};
pub(crate) use raster::{Placement, VEIN};
