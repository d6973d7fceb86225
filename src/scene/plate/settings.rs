//! What the options ask of `plate`.

use crate::colony::{MOST_SPECIES, Rules, TurnRule};
use crate::scene::{blend::Blend, model::Model, portrait::Photograph, start::Start, stencil::Shape};
use alloc::vec::Vec;

pub(crate) const MODEL: Model = Model { rule: TurnRule::Jones, corners: true, ..Model::VARIATION };

/// How much the species of each row avoids the trail of each column's.
pub(crate) type Shun = [[f32; MOST_SPECIES]; MOST_SPECIES];

/// What the web grows as.
pub(crate) enum Motif {
    /// Words or a logo.
    Shape(Shape),
    Photo(Photograph),
}

pub(crate) struct Settings {
    /// For each species. With more than one, their trails must have 16 bits.
    pub(crate) rules: Vec<Rules>,
    pub(crate) shun: Shun,
    pub(crate) start: Start,
    pub(crate) blend: Blend,
    /// The middle of the composition, in fractions of the grid.
    pub(crate) focus: [f32; 2],
    /// The wanderers' rate.
    pub(crate) wander: f64,
    pub(crate) motif: Option<Motif>,
    /// Mixed into the seed, so that editions share no layout.
    pub(crate) seed_mix: u32,
}
