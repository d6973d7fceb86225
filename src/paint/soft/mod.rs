//! The `soft` finish: each level of a field has its colour.

mod overlay;
mod painter;
mod ramp;
mod rows;
mod shade;
mod species;

pub(super) use overlay::over;
pub(super) use painter::SoftPainter;

use super::technique::{Method, Technique};

pub(super) const TECHNIQUE: Technique = Technique { method: Method::Cells, tracing: None, is_lit: false };
