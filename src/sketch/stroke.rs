//! One movement of a brush.

use crate::{error::Error, grid::Point, names::names};
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};

names! {
    /// What a stroke is drawn with.
    Brush {
        /// draws the colony toward it, and is eaten up.
        Food "food",
        /// drives the colony off, and slowly dissolves.
        Salt "salt",
        /// lets nothing across, and stays.
        Wall "wall",
        /// takes the other three away.
        Erase "erase",
    }
}

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) struct Stroke {
    pub(crate) brush: Brush,
    /// As a share of the picture's shorter side.
    pub(crate) width: f32,
    /// One for each finger, in fractions of the picture. A line of one point is a dot.
    pub(crate) lines: Vec<Vec<Point>>,
}

impl Stroke {
    /// Its numbers, apart from the width.
    pub(crate) fn coordinates(&self) -> impl Iterator<Item = &f32> {
        self.lines.iter().flat_map(|line| line.as_flattened())
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let is_inside = self.coordinates().chain([&self.width]).all(|share| (0.0..=1.0).contains(share));
        if is_inside { Ok(()) } else { Err(Error::new("stroke", "x and y must be from 0 to 1")) }
    }
}
