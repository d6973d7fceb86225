//! Editions of the plasmodium. Once released, neither a range nor the order of the draws may change.

use crate::options::Palette::{self, *};
use crate::options::{Key, Options, Shape, Template};
use crate::paint::{Finish, Shading};
use crate::scene::dice::{Dice, dealt};
use crate::{colony::MOST_SPECIES, grid::Point, math::circle, rng::Rng};
use alloc::vec::Vec;

/// The cells of an edition's grid, in a frame of any size.
const CELLS: u32 = 400 * 224;
const PALETTES: [Palette; 12] =
    [Physarum, Ember, Moss, Physarum, Rose, Lagoon, Physarum, Verdigris, Gold, Physarum, Orchid, Frost];

pub(super) struct Edition {
    palette: Palette,
    pub(super) shape: Shape,
    /// In fractions of the frame.
    pub(super) origins: Vec<Point>,
    vigour: f64,
    fineness: f64,
    lobing: f64,
    pub(super) seed_mix: u32,
}

impl Edition {
    pub(super) fn draw(number: u32) -> Self {
        let mut dice = Dice(Rng::new(number, 0x51A1));
        let shape = dealt(&[Shape::Frame, Shape::Frame, Shape::Frame, Shape::Dish], number, 0x6A09_E667);
        let (count, turn, side) = (dice.pick(&[1, 1, 1, 2, 2, 3]), dice.0.share(), dice.0.share());
        // A dish fills from near its middle, and a body that starts near an edge leaves half its frame bare.
        let (count, out) = if shape == Shape::Dish { (1, 0.03) } else { (count, dice.pick(&[0.05, 0.12, 0.18, 0.22])) };
        // Several origins are near enough to have fused by their prime.
        let (out, apart) = if count == 1 { (out, 0.0) } else { (0.6 * out, 0.11) };
        let origin = |index: u8| {
            let (middle, aside) = (circle(side), circle(turn + f32::from(index) / count as f32));
            [0, 1].map(|axis| 0.5 + out * middle[axis] + apart * aside[axis])
        };
        Self {
            palette: dealt(&PALETTES, number, 0x9E37_79B9),
            shape,
            origins: (0..count).map(origin).collect(),
            vigour: dice.within([0.9, 1.15]),
            fineness: dice.within([0.8, 1.15]),
            lobing: dice.within([1.3, 2.5]),
            seed_mix: dice.0.word(),
        }
    }
}

pub(super) fn template(options: &Options) -> Option<Template> {
    let Edition { palette, vigour, fineness, lobing, .. } = Edition::draw(options.edition_number()?);
    let numbers = [(Key::Vigour, vigour), (Key::Fineness, fineness), (Key::Lobing, lobing)];
    let numbers = numbers.map(|(key, number)| (key, [number; MOST_SPECIES])).into();
    Some(Template { numbers, palette, finish: Finish::Relief, shading: Shading::Inked, cells: Some(CELLS) })
}
