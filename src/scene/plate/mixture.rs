//! The weight of each look that a web lives under, and the maps that follow from them.

use crate::field::Field;
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};

#[derive(Clone, Default, BorshSerialize, BorshDeserialize)]
pub(super) struct Mixture {
    /// For each regime. They add up to 1, and none is quite 0.
    pub(super) weights: Vec<f32>,
    /// The share of agents that each has yet to take in.
    pub(super) awaited: Vec<f64>,
    /// For each regime, with a peak of 1.
    pub(super) visibilities: Vec<Option<Field>>,
    /// The weighted means of the regimes' maps.
    pub(super) visibility: Option<Field>,
    pub(super) blend: Option<Field>,
    pub(super) deposits: Vec<Option<Field>>,
}

impl Mixture {
    /// Of a map of each regime's, which has the level `absent` everywhere if there is none.
    pub(super) fn mean<'a>(&self, map: &dyn Fn(usize) -> Option<&'a Field>, absent: f32) -> Option<Field> {
        let (mut mean, mut bare) = (None, 0.0);
        for (index, &weight) in self.weights.iter().enumerate() {
            match map(index) {
                Some(map) => mean.get_or_insert_with(|| Field::new(map.grid())).blend(1.0, map, weight, 0.0),
                None => bare += weight,
            }
        }
        mean.iter_mut().for_each(|mean: &mut Field| mean.blend(1.0, &Field::new(mean.grid()), 0.0, bare * absent));
        mean
    }
}
