//! The colours that the sharp finishes give each colony.

use crate::paint::colour::Colour;
use crate::paint::style::{Shading, Style};

#[derive(Clone, Copy)]
pub(crate) struct Inks {
    pub(crate) body: Colour,
    /// For the heart of a vein.
    pub(crate) core: Colour,
    /// Whether they lie on dark paper.
    pub(super) are_light: bool,
}

impl Inks {
    /// For the colony with this index.
    pub(crate) fn of(style: &Style, index: usize) -> Self {
        let colours = style.colours;
        let tonal = |body: Colour| [body, colours.beyond(body, 90).with_alpha_of(body)];
        let [body, core] = match style.shading {
            Shading::Tonal => tonal(colours.ink),
            Shading::Layered => colours.of_species(index),
            Shading::TwoSided => tonal([colours.ink, colours.accent][index]),
            Shading::Faint { strength } => [0.8, 1.0].map(|share| colours.ink.faded(share * strength)),
            Shading::Squared => [colours.ink.mix(colours.accent, 0.4), colours.accent],
            _ => [colours.ink, colours.accent],
        };
        Self { body, core, are_light: colours.paper.is_dark() }
    }
}
