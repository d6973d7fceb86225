//! Options: text comes in, and typed settings go out.

mod defaults;
mod foods;
mod given;
mod names;
mod palettes;
mod parse;
mod presets;
mod setters;
mod settings;
mod spellings;
mod table;
mod value;

pub(crate) use given::Entry;
pub use given::Options;
pub use names::{Palette, Preset, Scene, Theme};
pub(crate) use spellings::trim;
pub(crate) use table::Key;
pub use table::{Effect, Kind, OptionSpec, Unit};
pub use value::Value;
