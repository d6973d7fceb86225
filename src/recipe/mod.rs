//! Recipes: all that it takes to make a picture again.

mod fingerprint;
mod history;
mod read;
mod sources;
mod write;

pub use fingerprint::Likeness;
pub use history::Recipe;
