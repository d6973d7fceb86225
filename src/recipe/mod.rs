//! Recipes: all that it takes to make a picture again.

mod history;
mod read;
mod write;

pub use history::Recipe;
pub(crate) use history::{Action, Event, check_takes_plants};
