//! `territory`: two colonies that each shun the other's trail.

use super::dish::point;
use super::{Scene, SceneSpec, Setting, VARIATION};
use crate::colony::{Agent, Colony, Rules, Trail};
use crate::options::Key;
use crate::paint::{Palette, Ramp, Sheet};
use crate::{Grid, math::lerp, rng::Rng};
use alloc::boxed::Box;

/// Each colony senses its own trail less this much of the other's.
const ENMITY: f32 = 1.7;
/// Where each starts, as a share of the width.
const HOMES: [f32; 2] = [0.3, 0.7];
/// The steps in which they come to fill the plate.
const SPREADING: f32 = 200.0;

pub(super) const SPEC: SceneSpec = SceneSpec {
    name: "territory",
    defaults: &[
        (Key::Warm, 360.0),
        (Key::SensorAngle, 40.0),
        (Key::SensorDistance, 5.0),
        (Key::Turn, 35.0),
        (Key::Wobble, 4.0),
        (Key::Density, 0.26),
        (Key::Deposit, 0.52),
        (Key::Cap, 6.0),
        (Key::Blur, 0.25),
        (Key::Decay, 0.07),
        (Key::Renewal, 0.01),
    ],
    looks: [Palette::opaque(0xF8F5EF, 0x00798C, 0xE4572E), Palette::opaque(0x090D14, 0x19C3D8, 0xFF7A45)],
    ramp: Ramp::two_sided,
    bytes_per_cell: 16,
    grow: |setting| {
        let colony = |side: usize| {
            Colony::new(rules(setting), setting.grid, setting.rng(side as u32), &|grid, rng| native(grid, side, 0, rng))
        };
        let (guide, shown) = (Trail::field(setting.grid), Trail::field(setting.grid));
        let mut territory = Territory { colonies: [colony(0), colony(1)], guide, shown, ramp: setting.ramp() };
        territory.compose();
        Box::new(territory)
    },
    ..VARIATION
};

/// A newborn. Births spread out from a colony's home until they fill its half.
#[inline(never)]
fn native(grid: Grid, side: usize, step: u64, rng: &mut Rng) -> Agent {
    let spread = (0.1 + step as f32 / SPREADING).min(1.0);
    let anywhere = [(side as f32 + rng.share()) / 2.0, rng.share()];
    Agent::on(point(grid, [lerp(HOMES[side], anywhere[0], spread), lerp(0.5, anywhere[1], spread)]), rng)
}

/// The density is of both colonies together.
fn rules(setting: &Setting<'_>) -> Rules {
    let rules = setting.rules();
    Rules { density: rules.density / 2.0, ..rules }
}

struct Territory {
    colonies: [Colony; 2],
    guide: Trail,
    /// A half, less the first colony's trail and plus the second's.
    shown: Trail,
    ramp: Ramp,
}

impl Territory {
    #[inline(never)]
    fn compose(&mut self) {
        self.shown.blend(0.0, &self.colonies[0].trail, -0.5, 0.5);
        self.shown.blend(1.0, &self.colonies[1].trail, 0.5, 0.0);
    }
}

impl Scene for Territory {
    fn step(&mut self, step: u64) {
        let unit = 1.0 / (1.0 + ENMITY);
        for side in 0..2 {
            self.guide.blend(0.0, &self.colonies[1 - side].trail, -ENMITY * unit, ENMITY * unit);
            let own = &mut self.colonies[side];
            self.guide.blend(1.0, &own.trail, unit, 0.0);
            own.roam(Some(&mut self.guide), step);
            own.lay(None);
            own.renew(&|grid, rng| native(grid, side, step, rng));
            own.diffuse();
        }
        self.compose();
    }

    fn adapt(&mut self, setting: &Setting<'_>) {
        self.colonies.iter_mut().for_each(|colony| colony.adapt(rules(setting), setting.grid));
        (self.guide, self.shown, self.ramp) = (Trail::field(setting.grid), Trail::field(setting.grid), setting.ramp());
        self.compose();
    }

    fn paint(&self, sheet: &mut Sheet) {
        sheet.shade(&self.shown, &self.ramp);
    }

    fn colonies(&self) -> &[Colony] {
        &self.colonies
    }
}

#[cfg(test)]
#[test]
fn both_colonies_survive_and_share_few_cells() {
    for seed in ["1", "2", "3"] {
        let mut plate =
            crate::Plate::new(crate::Options::new().set("scene", "territory").unwrap().set("seed", seed).unwrap())
                .unwrap();
        for steps in [360, 4000] {
            plate.advance(steps);
            let [first, second] = [0, 1].map(|side| plate.scene().colonies()[side].trail.to_vec());
            // Lit is a tenth of a full cell.
            let count = |test: fn(bool, bool) -> bool| {
                first.iter().zip(&second).filter(|(a, b)| test(**a > 0.6, **b > 0.6)).count() as f32
            };
            let (own, shared) = (count(|a, _| a) / count(|a, b| a || b), count(|a, b| a && b) / count(|a, b| a || b));
            std::println!("of lit cells, the first colony has {own} and {shared} are shared");
            assert!((0.4..0.6).contains(&own) && shared < 0.05);
        }
    }
}
