//! Options: text comes in, and typed settings go out.

mod applying;
mod defaults;
mod edition;
mod foods;
mod given;
mod kinship;
mod look;
mod names;
mod palettes;
mod parse;
mod presets;
mod setters;
mod setting;
mod settings;
mod sizes;
mod species;
mod spellings;
mod strain;
mod style;
mod table;
mod toward;
mod value;

pub(crate) use edition::number as edition_number;
pub use foods::FoodTable;
pub use given::Options;
pub use names::{Palette, PhotoColours, Preset, Scene, Theme};
pub(crate) use spellings::trim;
pub(crate) use table::Key;
pub use table::{Effect, Kind, OptionSpec, Several, Unit};
pub use value::{Setting, Value};
