//! From options to the settings of the `plasmodium` scene, and its editions.
//!
//! Once released, neither a range nor the order of the draws may change.

use super::edition::{Dice, dealt};
use super::given::Options;
use super::names::Palette::{self, *};
use super::names::Scene;
use super::table::Key;
use super::value::Value;
use crate::scene::plasmodium::{Habitat, Settings, Shape};
use crate::{error::Error, grid::Point, math::circle, plasmodium::Temper, rng::Rng};
use alloc::vec::Vec;

/// The cells of an edition's grid, in a frame of any size.
pub(super) const CELLS: u32 = 400 * 224;
const PALETTES: [Palette; 12] =
    [Physarum, Ember, Moss, Physarum, Rose, Lagoon, Physarum, Verdigris, Gold, Physarum, Orchid, Frost];

/// What an edition of the plasmodium draws.
pub(super) struct Strain {
    pub(super) palette: Palette,
    shape: Shape,
    /// In fractions of the frame, of which the first so many are used.
    origins: ([Point; 3], usize),
    vigour: f64,
    fineness: f64,
    lobing: f64,
    seed_mix: u32,
}

impl Strain {
    fn draw(number: u32) -> Self {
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
            origins: ([0, 1, 2].map(origin), count),
            vigour: dice.within([0.9, 1.15]),
            fineness: dice.within([0.8, 1.15]),
            lobing: dice.within([1.3, 2.5]),
            seed_mix: dice.0.word(),
        }
    }

    pub(super) fn number(&self, key: Key) -> Option<f64> {
        match key {
            Key::Vigour => Some(self.vigour),
            Key::Fineness => Some(self.fineness),
            Key::Lobing => Some(self.lobing),
            _ => None,
        }
    }
}

impl Options {
    pub(super) fn strain(&self) -> Option<Strain> {
        (self.scene_in_force() == Scene::Plasmodium).then(|| self.edition_number().map(Strain::draw))?
    }

    /// An edition's dish gives way to words, foods and a headline, which need the whole frame.
    pub(super) fn shape_in_force(&self) -> Shape {
        let is_free = ![Key::Image, Key::Foods, Key::Walls, Key::Avoid].iter().any(|&key| self.has(key));
        self.choice(Key::Shape).or_else(|| Some(self.strain().filter(|_| is_free)?.shape)).unwrap_or(Shape::Frame)
    }

    /// A dish has much less ground than its frame, and would be coarse.
    pub(super) fn fineness_in_force(&self) -> f32 {
        self.or_zero(Key::Fineness) as f32 * if self.shape_in_force() == Shape::Dish { 1.45 } else { 1.0 }
    }

    pub(super) fn plasmodium_settings(&self) -> Result<Settings, Error> {
        let (number, strain) = (|key| self.or_zero(key) as f32, self.strain());
        let (shape, motif) = (self.shape_in_force(), self.mask(Key::Image));
        if shape == Shape::Logo && motif.is_none() {
            return Err(Error::new("shape", "it needs text or an image to keep within"));
        }
        // A dish looks best when it fills evenly.
        let [vigour, lobing] = if shape == Shape::Dish { [1.42, 0.6] } else { [1.0; 2] };
        let origins = match self.given(Key::Origin) {
            Some(Value::Points(points)) => points.iter().map(|at| at.map(|share| share as f32)).collect(),
            _ => Vec::new(),
        };
        Ok(Settings {
            temper: Temper { vigour: vigour * number(Key::Vigour), lobing: lobing * number(Key::Lobing) },
            fineness: self.fineness_in_force(),
            habitat: Habitat {
                shape,
                motif,
                motif_share: (1.0 - 2.0 * self.or_zero(Key::Margin)) as f32,
                walls: self.mask(Key::Walls),
                foods: self.given_foods(),
            },
            origins,
            drawn_origins: strain
                .as_ref()
                .map_or(Vec::new(), |Strain { origins: (all, count), .. }| all[..*count].into()),
            boxes: self.boxes(),
            seed_mix: strain.map_or(0, |strain| strain.seed_mix),
        })
    }
}
