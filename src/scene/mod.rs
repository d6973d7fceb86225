//! Scenes: each a short recipe over the shared parts, with settings of its own.

pub(crate) mod age;
pub(crate) mod bloom;
pub(crate) mod glow;
pub(crate) mod hyphae;
mod legibility;
pub(crate) mod maze;
mod model;
pub(crate) mod morph;
pub(crate) mod network;
pub(crate) mod plate;
pub(crate) mod pointer;
mod registry;
mod simulation;
pub(crate) mod staged;
pub(crate) mod stencil;
pub(crate) mod territory;
pub(crate) mod texture;
pub(crate) mod tube_colony;

pub(crate) use model::Model;
pub(crate) use registry::{AnyScene, Settings};
pub use simulation::Plant;
