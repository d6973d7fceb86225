//! Options: text comes in, and typed settings go out.

mod defaults;
mod edition;
mod foods;
mod given;
mod look;
mod names;
mod palettes;
mod parse;
mod presets;
mod setters;
mod settings;
mod species;
mod spellings;
mod table;
mod value;

pub use foods::FoodTable;
pub(crate) use given::Entry;
pub use given::Options;
pub use names::{Palette, PhotoColours, Preset, Scene, Theme};
pub(crate) use spellings::trim;
pub(crate) use table::Key;
pub use table::{Effect, Kind, OptionSpec, Several, Unit};
pub use value::Value;
