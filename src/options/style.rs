//! From options to colours and a style.

use super::given::{FURTHER_INKS, Options};
use super::names::{Palette, PhotoColours, Theme};
use super::sizes::STAGE;
use super::table::Key;
use super::value::Value;
use crate::grid::Grid;
use crate::paint::{Colour, Colours, Shading, Style};

impl Options {
    pub(crate) fn style(&self, grid: Grid) -> Style {
        let own = self.template.as_ref().map_or(self.description().shading, |template| template.shading);
        let shading = if self.species_in_force() > 1 { Shading::Layered } else { own };
        // A grid that is one picture in every frame has the lines of the stage.
        let is_fixed = self.has(Key::Grid) || self.cells_in_all().is_some();
        let (columns, frame) =
            if is_fixed { (Grid::STAGE.columns(), STAGE) } else { (grid.columns(), self.frame_in_force()) };
        let takes_hues = match self.choice(Key::PhotoColours).unwrap_or(PhotoColours::Auto) {
            PhotoColours::Auto => self.is_on_dark(),
            choice => choice == PhotoColours::Own,
        };
        Style {
            colours: self.colours(),
            shading,
            finish: self.finish_in_force(),
            takes_hues,
            css_pixel: columns as f32 / frame[0] as f32,
        }
    }

    pub(super) fn palette_in_force(&self) -> Option<Palette> {
        // Cobalt is the plate's own colours, with inks for further species.
        let for_species = || (self.species_in_force() > 1).then_some(Palette::Cobalt);
        let drawn = self.template.as_ref().map(|template| template.palette);
        self.choice(Key::Palette).or(drawn).or_else(for_species).or(self.description().palette)
    }

    pub(crate) fn colours(&self) -> Colours {
        let [light, dark] = self.palette_in_force().map_or(self.description().colours, Palette::colours);
        let themed = if self.choice(Key::Theme) == Some(Theme::Dark) { dark } else { light };
        let colour = |key, default| if let Some(&Value::Colour(given)) = self.given(key) { given } else { default };
        let species = self.species_in_force();
        Colours {
            paper: colour(Key::Paper, themed.paper),
            ink: colour(Key::Ink, themed.ink),
            accent: colour(Key::Accent, themed.accent),
            further_inks: core::array::from_fn(|at| {
                // An ink that no species has must not change the picture.
                if at + 1 < species { colour(FURTHER_INKS[at], themed.further_inks[at]) } else { Colour::opaque(0) }
            }),
        }
    }

    pub(crate) fn is_on_dark(&self) -> bool {
        self.colours().paper.is_dark()
    }
}
