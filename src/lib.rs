//! A living slime-mould picture: agents on a trail map, painted into one RGBA buffer.
//!
//! ```
//! use slime_plate::{Options, Plate};
//!
//! let mut plate = Plate::new(Options::new().set("grid", "303x170")?.set("seed", "7")?)?;
//! plate.advance(plate.opening_step());
//! let rgba = plate.paint();
//! assert_eq!(rgba.len(), 303 * 170 * 4);
//! # Ok::<(), slime_plate::Error>(())
//! ```
//!
//! The library needs only `alloc`. It reads no clock, and gives the same bits on every target.

#![no_std]
// What only the element or the command uses is private, and so looks unused without both.
#![cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]

extern crate alloc;
#[cfg(any(test, feature = "cli", feature = "web"))]
extern crate std;

#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod cli;
mod colony;
mod error;
mod grid;
mod hyphae;
mod lanes;
mod math;
mod maze;
mod options;
mod paint;
mod plate;
mod print;
mod resample;
mod rng;
mod scene;
#[doc(hidden)]
pub mod stages;
mod tubes;
#[cfg(feature = "web-bare")]
mod web;

pub use error::Error;
pub use grid::Grid;
pub use options::Options;
pub use plate::Plate;
