//! `staged`: the model in strict stages, with no devices, so that its mass follows a law.

use super::dish::Dish;
use super::{Scene, SceneSpec, Setting, VARIATION};
use crate::colony::Colony;
use crate::math::ln;
use crate::options::Key;
use crate::paint::{Colour, Palette, Ramp, Sheet};
use alloc::boxed::Box;

/// The top of the colour scale, in deposits. It is the same at every step, so that pictures can be compared.
const BRIGHTEST: f32 = 64.0;

const LOOK: Palette = Palette::opaque(0x000000, 0x991A59, 0xFFF280);
/// The stops between the look's three.
const BETWEEN: [Colour; 2] = [Colour::opaque(0x330A59), Colour::opaque(0xF2661A)];

pub(super) const SPEC: SceneSpec = SceneSpec {
    name: "staged",
    defaults: &[
        (Key::Warm, 100.0),
        (Key::SensorAngle, 34.38),
        (Key::SensorDistance, 4.0),
        (Key::Turn, 17.19),
        (Key::Density, 0.25),
        (Key::Deposit, 1.0),
        (Key::Blur, 1.0),
        (Key::Decay, 0.04),
    ],
    looks: [LOOK; 2],
    ramp,
    cell_scale: 1.0,
    cap: f32::INFINITY,
    most_deposits: BRIGHTEST,
    corners: true,
    grow: |setting| Box::new(Staged(Dish::scattered(setting))),
    ..VARIATION
};

/// `log1p(trail)` through five even stops.
#[inline(never)]
fn ramp(palette: Palette) -> Ramp {
    let Palette { paper, ink, accent } = palette;
    let [low, high] = if palette == LOOK { BETWEEN } else { [paper.blend(ink, 128), ink.blend(accent, 128)] };
    let stops = [paper, low, ink, high, accent, accent];
    let log1p = |value: f32| ln(1.0 + f64::from(value));
    Ramp::new(&|root| {
        let along = (log1p(root * root * BRIGHTEST) / log1p(BRIGHTEST) * 1024.0) as usize;
        stops[along / 256].blend(stops[along / 256 + 1], along as u32 % 256)
    })
}

struct Staged(Dish);

impl Scene for Staged {
    fn step(&mut self, step: u64) {
        let colony = &mut self.0.colony;
        colony.roam(None, step);
        colony.lay(None);
        colony.diffuse();
    }

    fn adapt(&mut self, setting: &Setting<'_>) {
        self.0.adapt(setting);
    }

    fn paint(&self, sheet: &mut Sheet) {
        self.0.paint(sheet);
    }

    fn colonies(&self) -> &[Colony] {
        self.0.colonies()
    }
}
