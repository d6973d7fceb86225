//! The colours that the sharp finishes give each colony.

use crate::paint::colour::Colour;
use crate::paint::style::{Shading, Style};

#[derive(Clone, Copy)]
pub(super) struct Inks {
    pub(super) body: Colour,
    /// For the heart of a vein.
    pub(super) core: Colour,
}

impl Inks {
    /// For the colony with this index.
    pub(super) fn of(style: &Style, index: usize) -> Self {
        let colours = style.colours;
        let tonal = |body: Colour| Self { body, core: colours.beyond(body, 90).with_alpha_of(body) };
        match style.shading {
            Shading::Tonal => tonal(colours.ink),
            Shading::TwoSided => tonal([colours.ink, colours.accent][index]),
            Shading::Faint { strength } => {
                let faint = |share: f32| colours.paper.mix(colours.ink, share * strength);
                Self { body: faint(0.8), core: faint(1.0) }
            }
            Shading::Squared => Self { body: colours.ink.mix(colours.accent, 0.4), core: colours.accent },
            _ => Self { body: colours.ink, core: colours.accent },
        }
    }
}
