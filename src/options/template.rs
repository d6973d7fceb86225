//! What a preset, an edition or a photograph brings with it, in place of a scene's defaults.

use super::{names::Palette, table::Key};
use crate::colony::MOST_SPECIES;
use crate::paint::{Finish, Shading};
use alloc::vec::Vec;

#[derive(Debug)]
pub(crate) struct Template {
    /// For each species.
    pub(crate) numbers: Vec<(Key, [f64; MOST_SPECIES])>,
    pub(crate) palette: Palette,
    pub(crate) finish: Finish,
    pub(crate) shading: Shading,
    /// The cells of its grid in all, if every frame of one shape is to show one picture.
    pub(crate) cells: Option<u32>,
}

impl Template {
    pub(super) fn number(&self, key: Key, species: usize) -> Option<f64> {
        self.numbers.iter().find(|entry| entry.0 == key).map(|entry| entry.1[species])
    }
}
