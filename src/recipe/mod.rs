//! Recipes: all that it takes to make a picture again.

mod fingerprint;
mod handout;
mod history;
mod photograph;
mod read;
mod touches;
mod write;

pub use fingerprint::Likeness;
pub(crate) use handout::{OnShow, ShownLook};
pub use history::Recipe;
#[cfg(feature = "web")]
pub(crate) use read::stroke;
pub(crate) use touches::drawing_of;
