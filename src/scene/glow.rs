//! `glow`: a dark stage lit from the centre, on which fresh trail pulses.

use super::dish::{Dish, point};
use super::{Scene, SceneSpec, Setting, VARIATION};
use crate::colony::{Colony, Stroke, Trail};
use crate::options::Key;
use crate::paint::{Palette, Sheet};
use crate::{Grid, math::direction};
use alloc::boxed::Box;

/// The light's radius, as a share of the shorter side.
const REACH: f32 = 0.62;
/// The steps for which a visited cell is a tip.
const FRESH: u16 = 10;
/// The steps in a pulse: one in two seconds, where WCAG 2.3.1 allows three in one.
const PULSE: u64 = 120;

pub(super) const SPEC: SceneSpec = SceneSpec {
    name: "glow",
    defaults: &[
        (Key::Warm, 220.0),
        (Key::SensorAngle, 35.0),
        (Key::SensorDistance, 7.0),
        (Key::Turn, 35.0),
        (Key::Wobble, 4.0),
        (Key::Density, 0.25),
        (Key::Deposit, 0.2),
        (Key::Cap, 6.0),
        (Key::Blur, 0.25),
        (Key::Decay, 0.04),
        (Key::Renewal, 0.02),
    ],
    looks: [Palette::opaque(0x070403, 0xE8730C, 0xFFF4C2), Palette::opaque(0x070403, 0xE8730C, 0xFFF4C2)],
    bytes_per_cell: 14,
    grow: |setting| {
        let (tips, shown) = (Trail::field(setting.grid), Trail::field(setting.grid));
        Box::new(Glow { dish: Dish::scattered(setting), light: light(setting.grid), tips, shown })
    },
    ..VARIATION
};

#[inline(never)]
fn light(grid: Grid) -> Trail {
    let (centre, radius) = (point(grid, [0.5; 2]), REACH * grid.shorter_side() as f32);
    let mut light = Trail::field(grid);
    // A little light reaches everywhere.
    light.stroke(centre, centre, Stroke { radius: 1e4, slope: 1.0, peak: 0.02 });
    light.spot(centre, radius * radius / 1.7, 1.25);
    light
}

struct Glow {
    dish: Dish,
    light: Trail,
    tips: Trail,
    shown: Trail,
}

impl Scene for Glow {
    fn step(&mut self, step: u64) {
        self.dish.step(step);
        self.tips.fade(FRESH);
        self.dish.colony.mark(&mut self.tips);
        let pulse = direction((step % PULSE) as f64 / PULSE as f64)[0] as f32;
        self.shown.blend(0.0, &self.dish.colony.trail, 0.74, 0.05);
        self.shown.blend(1.0, &self.tips, 0.16 + 0.1 * pulse, 0.0);
        self.shown.scale(&self.light);
    }

    fn adapt(&mut self, setting: &Setting<'_>) {
        self.dish.adapt(setting);
        if setting.grid != self.light.grid() {
            self.light = light(setting.grid);
            self.tips.resize(setting.grid);
            self.shown.resize(setting.grid);
        }
    }

    fn paint(&self, sheet: &mut Sheet) {
        sheet.shade(&self.shown, &self.dish.ramp);
    }

    fn colonies(&self) -> &[Colony] {
        self.dish.colonies()
    }
}
