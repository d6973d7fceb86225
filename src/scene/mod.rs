//! Scenes: each a description, and a short recipe over the shared parts.

mod age;
mod blend;
mod bloom;
mod dice;
mod glow;
mod hyphae;
mod influences;
mod legibility;
mod letters;
mod maze;
mod model;
mod morph;
pub(crate) mod network;
mod plants;
mod plasmodium;
mod plate;
mod pointer;
mod portrait;
mod registry;
mod simulation;
mod staged;
mod start;
mod stencil;
mod territory;
mod texture;
mod tube_colony;

pub(crate) use influences::Influences;
pub use plants::Plant;
pub(crate) use registry::AnyScene;
