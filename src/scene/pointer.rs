//! `pointer`: food that draws the trail, and salt that drives it off.

use super::dish::{Dish, point};
use super::{Scene, SceneSpec, Setting, VARIATION};
use crate::colony::{Agent, Colony, Point, Stroke, Trail};
use crate::math::{sqrt, towards, turned};
use crate::options::Key;
use crate::paint::{Palette, Ramp, Sheet};
use crate::{Grid, rng::Rng};
use alloc::boxed::Box;
use alloc::vec::Vec;

/// The steps that a plant lasts.
const LIFE: u32 = 312;
/// A plant's scent is `sign × life left × exp(−d² / SPREAD)`.
const SPREAD: f32 = 30.0;
/// A scent of 1 is as strong as this many full cells.
const STRENGTH: f32 = 3.0;
/// Cells from a food within which newborns head for it.
const REACH: f32 = 42.0;
/// With this many alive, a new plant takes the place of the oldest.
const MOST_PLANTS: usize = 64;
/// What is planted until someone takes over.
const SCRIPT: [f32; 5] = [1.0, 1.0, -1.0, 1.0, -1.0];

pub(super) const SPEC: SceneSpec = SceneSpec {
    name: "pointer",
    defaults: &[
        (Key::Warm, 300.0),
        (Key::SensorAngle, 24.0),
        (Key::SensorDistance, 7.0),
        (Key::Turn, 14.0),
        (Key::Wobble, 4.0),
        (Key::Density, 0.25),
        (Key::Deposit, 0.11),
        (Key::Cap, 6.0),
        (Key::Blur, 0.3),
        (Key::Decay, 0.07),
        (Key::Renewal, 0.03),
    ],
    looks: [Palette::opaque(0xF6F5E9, 0x1E9160, 0xFF8A00), Palette::opaque(0x06130F, 0x23B577, 0xFFC53D)],
    ramp: Ramp::tonal,
    cell_scale: 0.85,
    bytes_per_cell: 12,
    grow: |setting| {
        let (dish, plants) = (Dish::scattered(setting), Vec::with_capacity(MOST_PLANTS));
        Box::new(Pointer { dish, plants, script: Some(setting.rng(1)), layers: Layers::new(setting) })
    },
    ..VARIATION
};

#[derive(Clone, Copy)]
struct Plant {
    /// In fractions of the grid.
    at: [f32; 2],
    sign: f32,
    steps_left: u32,
}

/// An agent within reach of a food, and facing it.
fn drawn_to(food: &Plant, grid: Grid, rng: &mut Rng) -> Agent {
    // Whole laps keep the position positive.
    let (centre, bearing) = (point(grid, [food.at[0] + 8.0, food.at[1] + 8.0]), rng.share());
    let offset = turned([REACH * rng.share(), 0.0], bearing);
    Agent { heading: (bearing * 65_536.0) as u32 as i16, ..Agent::on(towards(offset, centre), rng) }
}

struct Layers {
    guide: Trail,
    marks: Trail,
    ramp: Ramp,
}

impl Layers {
    #[inline(never)]
    fn new(setting: &Setting<'_>) -> Self {
        Self {
            guide: Trail::field(setting.grid),
            marks: Trail::field(setting.grid),
            ramp: Ramp::marks(setting.values.palette()),
        }
    }
}

struct Pointer {
    dish: Dish,
    plants: Vec<Plant>,
    script: Option<Rng>,
    layers: Layers,
}

impl Pointer {
    #[inline(never)]
    fn add(&mut self, at: [f32; 2], sign: f32) {
        if self.plants.len() == MOST_PLANTS {
            self.plants.remove(0);
        }
        self.plants.push(Plant { at, sign, steps_left: LIFE });
    }

    /// Food is a dot and salt a cross. Both shrink as they run out.
    #[inline(never)]
    fn mark(&mut self) {
        let marks = &mut self.layers.marks;
        marks.fade(1);
        for plant in &self.plants {
            let ([x, y], size) = (point(marks.grid(), plant.at), sqrt(plant.steps_left as f32 / LIFE as f32));
            let (arm, stroke) =
                if plant.sign > 0.0 { (0.0, Stroke::food(5.0 * size)) } else { (2.6 * size, Stroke::line(size)) };
            marks.stroke([x - arm, y - arm], [x + arm, y + arm], stroke);
            marks.stroke([x - arm, y + arm], [x + arm, y - arm], stroke);
        }
    }
}

impl Scene for Pointer {
    fn step(&mut self, step: u64) {
        let beat = u64::from(LIFE) / SCRIPT.len() as u64;
        if let Some(rng) = self.script.as_mut().filter(|_| step.is_multiple_of(beat)) {
            let at = [0.12 + 0.76 * rng.share(), 0.15 + 0.7 * rng.share()];
            self.add(at, SCRIPT[(step / beat % SCRIPT.len() as u64) as usize]);
        }
        // Newborns that head for food give it spokes. Its scent alone would only trap a blot.
        self.dish.colony.renew(&|grid, rng| {
            let plant = self.plants.get(rng.below(2 * self.plants.len() as u32) as usize);
            match plant.filter(|plant| plant.sign > 0.0 && rng.below(LIFE) < plant.steps_left) {
                Some(food) => drawn_to(food, grid, rng),
                None => Agent::anywhere(grid, rng),
            }
        });
        let (colony, guide) = (&mut self.dish.colony, &mut self.layers.guide);
        // The guide is centred on a half, to have room for salt.
        let unit = 0.5 / (STRENGTH + 1.0);
        guide.blend(0.0, &colony.trail, unit, 0.5);
        for plant in &mut self.plants {
            let scent = plant.sign * plant.steps_left as f32 / LIFE as f32;
            guide.spot(point(guide.grid(), plant.at), SPREAD, scent * unit * STRENGTH);
            plant.steps_left -= 1;
        }
        colony.roam(Some(guide), step);
        colony.lay(None);
        colony.diffuse();
        self.plants.retain(|plant| plant.steps_left > 0);
        self.mark();
    }

    fn adapt(&mut self, setting: &Setting<'_>) {
        self.dish.adapt(setting);
        self.layers = Layers::new(setting);
        self.mark();
    }

    fn paint(&self, sheet: &mut Sheet) {
        self.dish.paint(sheet);
        sheet.overlay(&self.layers.marks, &self.layers.ramp);
    }

    fn colonies(&self) -> &[Colony] {
        self.dish.colonies()
    }

    fn plant(&mut self, at: [f32; 2], sign: f32) -> bool {
        if self.script.take().is_some() {
            self.plants.clear();
        }
        self.add(at, sign);
        self.mark();
        true
    }

    fn foods(&self, take: &mut dyn FnMut(Point)) {
        let foods = self.plants.iter().filter(|plant| plant.sign > 0.0);
        foods.for_each(|plant| take(point(self.layers.marks.grid(), plant.at)));
    }
}

#[cfg(test)]
#[test]
fn trail_gathers_at_food_and_leaves_salt_until_they_expire() {
    let mut sums = [[0.0; 2]; 2];
    for seed in 1..=8 {
        let mut options = crate::Options::new();
        options.set("scene", "pointer").and_then(|options| options.set("seed", &alloc::format!("{seed}"))).unwrap();
        let mut plate = crate::Plate::new(&options).unwrap();
        plate.advance(plate.opening_step());
        assert!(plate.plant([0.25, 0.5], 1.0) && plate.plant([0.75, 0.5], -1.0));
        for (sums, (steps, foods)) in sums.iter_mut().zip([(100, 1), (800, 0)]) {
            plate.advance(steps);
            assert_eq!(plate.foods().len(), foods);
            let (trail, [columns, rows]) = (plate.trail(), plate.grid().size().map(|side| side as usize));
            let near =
                |x: usize| (0..121).map(|at| trail[(rows / 2 - 5 + at / 11) * columns + x - 5 + at % 11]).sum::<f32>();
            let usual = 8.0 * 121.0 * trail.iter().sum::<f32>() / trail.len() as f32;
            *sums = [sums[0] + near(columns / 4) / usual, sums[1] + near(columns * 3 / 4) / usual];
        }
        (0..1000).for_each(|_| assert!(plate.plant([0.5; 2], 1.0)));
        assert_eq!(plate.foods().len(), MOST_PLANTS);
    }
    let [[food, salt], expired] = sums;
    std::println!("trail against the mean: {food} at food, {salt} at salt, and {expired:?} once they have expired");
    assert!(food > 4.0 && salt < 0.25 && expired.iter().all(|ratio| (0.4..2.5).contains(ratio)));
}
