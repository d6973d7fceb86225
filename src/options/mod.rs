//! Options: text comes in, and typed values go out.

mod applying;
mod description;
mod given;
mod kinship;
mod names;
mod palettes;
mod parse;
mod setters;
mod setting;
mod sizes;
mod spellings;
mod style;
mod table;
mod template;
mod toward;
mod value;

pub use description::Ability;
pub(crate) use description::Description;
pub use given::Options;
pub(crate) use names::with_scenes;
pub use names::{Blend, Flow, Habit, Palette, PhotoColours, Preset, Scene, Shape, Start, Theme};
pub(crate) use spellings::{MAX_FILE, edition_number, quantity, trim};
pub(crate) use table::Key;
pub use table::{Effect, Fact, Kind, OptionSpec, Several, Unit};
pub(crate) use template::Template;
pub use value::{Setting, Value};
