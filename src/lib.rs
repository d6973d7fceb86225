//! A living slime-mould picture: agents on a trail map, painted into one RGBA buffer.
//!
//! ```
//! use slime_plate::{Grid, Options, Plate, Size};
//!
//! let mut plate = Plate::new(Options::new().grid(Grid::new(303, 170)?)?.seed(7)?)?;
//! plate.advance(plate.opening_step());
//! assert_eq!(plate.paint().len(), 303 * 170 * 4);
//!
//! let poster = plate.print(Size::new(1818, 1020)?).into_pixels();
//! assert_eq!(poster.len(), 1818 * 1020 * 4);
//! # Ok::<(), slime_plate::Error>(())
//! ```
//!
//! The library needs only `alloc`. It reads no clock, and gives the same bits on every target.

#![no_std]

extern crate alloc;
#[cfg(any(test, feature = "web"))]
extern crate std;

mod bulk;
mod characters;
mod colony;
mod command;
mod error;
mod field;
mod grid;
mod hyphae;
mod lanes;
mod math;
mod maze;
mod names;
mod options;
mod paint;
mod place;
mod plasmodium;
mod plate;
mod progress;
mod reading;
mod recipe;
mod rect;
mod resample;
mod rng;
mod scene;
mod size;
mod sketch;
mod tubes;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;

pub use error::Error;
pub use field::{Mask, Photo};
pub use grid::Grid;
#[doc(hidden)]
pub use options::{Ability, Fact};
pub use options::{
    Blend, Effect, Flow, Habit, Kind, OptionSpec, Options, Palette, PhotoColours, Preset, Scene, Setting, Several,
    Shape, Start, Theme, Unit, Value,
};
pub use paint::{Colour, Finish, Print, Sheet};
pub use place::Place;
pub use plate::{Plate, looping::Loop};
pub use reading::{FoodTable, ImageReader, Lines, Reading, Typesetter};
pub use recipe::{Likeness, Recipe};
pub use scene::Plant;
pub use size::Size;
pub use sketch::Brush;
pub use tubes::Network;
