//! Scenes: each a short recipe over the shared parts, with settings of its own.

pub(crate) mod age;
mod blend;
pub(crate) mod bloom;
pub(crate) mod glow;
pub(crate) mod hyphae;
mod influences;
mod legibility;
mod letters;
pub(crate) mod maze;
mod model;
pub(crate) mod morph;
pub(crate) mod network;
mod plants;
pub(crate) mod plasmodium;
pub(crate) mod plate;
pub(crate) mod pointer;
pub(crate) mod portrait;
mod registry;
mod simulation;
pub(crate) mod staged;
mod start;
pub(crate) mod stencil;
pub(crate) mod territory;
pub(crate) mod texture;
pub(crate) mod tube_colony;

pub use blend::Blend;
pub(crate) use influences::Influences;
pub(crate) use model::Model;
pub use network::Place;
pub use plants::Plant;
pub(crate) use registry::{AnyScene, Settings};
pub use start::Start;
