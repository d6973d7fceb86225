//! `age`: no blur or decay. A cell holds its youth, which falls from 1 at a visit to 0.

use super::dish::{Dish, point};
use super::{Scene, SceneSpec, Setting, VARIATION};
use crate::Grid;
use crate::colony::{Colony, Point, Trail};
use crate::options::Key;
use crate::paint::{Palette, Ramp, Sheet};
use alloc::boxed::Box;

/// The steps from a visit until the cell has faded.
const MEMORY: u16 = 46;
const FOODS: usize = 5;
/// Sensors read this times the youth, plus the scent, which is 1 at a food.
const YOUTH: f32 = 4.0;

pub(super) const SPEC: SceneSpec = SceneSpec {
    name: "age",
    defaults: &[
        (Key::Warm, 240.0),
        (Key::SensorAngle, 22.0),
        (Key::SensorDistance, 9.0),
        (Key::Turn, 12.0),
        (Key::Wobble, 4.0),
        (Key::Density, 0.022),
        (Key::Renewal, 0.004),
    ],
    looks: [Palette::opaque(0x05041A, 0x3B2BC4, 0x5CFFF4), Palette::opaque(0x05041A, 0x3B2BC4, 0x5CFFF4)],
    // Youth is shown as it is, not by its root.
    ramp: |palette| Ramp::through(palette, &|root| root * root * root * root, 0.4),
    bytes_per_cell: 12,
    grow: |setting| {
        let mut rng = setting.rng(1);
        let foods = core::array::from_fn(|index| {
            [(index as f32 + 0.3 + 0.4 * rng.share()) / FOODS as f32, 0.2 + 0.6 * rng.share()]
        });
        let (dish, guide) = (Dish::scattered(setting), Trail::field(setting.grid));
        Box::new(Age { dish, scent: scent(setting.grid, &foods), guide, foods })
    },
    ..VARIATION
};

#[inline(never)]
fn scent(grid: Grid, foods: &[[f32; 2]]) -> Trail {
    let mut scent = Trail::field(grid);
    foods.iter().for_each(|&food| scent.spot(point(grid, food), grid.cells() as f32 / 60.0, 1.0));
    scent
}

struct Age {
    dish: Dish,
    /// In fractions of the grid.
    foods: [[f32; 2]; FOODS],
    scent: Trail,
    guide: Trail,
}

impl Scene for Age {
    fn step(&mut self, step: u64) {
        self.dish.wander(step);
        let colony = &mut self.dish.colony;
        self.guide.mix(&self.scent, 1.0 / (YOUTH + 1.0), &colony.trail, YOUTH / (YOUTH + 1.0));
        colony.roam(Some(&mut self.guide), step);
        colony.trail.fade(MEMORY);
        colony.lay(None);
    }

    fn adapt(&mut self, setting: &Setting<'_>) {
        self.dish.adapt(setting);
        if setting.grid != self.guide.grid() {
            (self.scent, self.guide) = (scent(setting.grid, &self.foods), Trail::field(setting.grid));
        }
    }

    fn paint(&self, sheet: &mut Sheet) {
        self.dish.paint(sheet);
    }

    fn colonies(&self) -> &[Colony] {
        self.dish.colonies()
    }

    fn foods(&self, take: &mut dyn FnMut(Point)) {
        self.foods.iter().for_each(|&food| take(point(self.guide.grid(), food)));
    }
}
