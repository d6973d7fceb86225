//! `plate`: Jones's agents on a torus, with a cap and wanderers.

use super::dish::Dish;
use super::stencil::Stencil;
use super::{Scene, SceneSpec, Setting, VARIATION};
use crate::colony::{Colony, TurnRule};
use crate::error::Refusal;
use crate::options::Key;
use crate::paint::{Palette, Sheet};
use alloc::boxed::Box;

pub(super) const SPEC: SceneSpec = SceneSpec {
    name: "plate",
    defaults: &[
        (Key::Warm, 160.0),
        (Key::SensorAngle, 25.8),
        (Key::SensorDistance, 3.0),
        (Key::Turn, 34.4),
        (Key::Stride, 1.0),
        (Key::FullSensorAngle, f32::NAN),
        (Key::FullSensorDistance, f32::NAN),
        (Key::FullTurn, f32::NAN),
        (Key::FullStride, f32::NAN),
        (Key::Wobble, 8.6),
        (Key::Density, 0.22),
        (Key::Deposit, 0.9),
        (Key::Cap, 6.0),
        (Key::Blur, 0.7),
        (Key::Decay, 0.13),
        (Key::Wander, 1.0),
        (Key::Renewal, 0.0),
        (Key::Preset, f32::NAN),
        (Key::Text, f32::NAN),
        (Key::Image, f32::NAN),
    ],
    looks: [Palette::opaque(0xF7F4EC, 0x1546C8, 0xFF6A4D), Palette::opaque(0x080C1A, 0x3F7DFF, 0xFF8566)],
    ramp: crate::paint::Ramp::inked,
    rule: TurnRule::Jones,
    corners: true,
    cell_scale: 1.0,
    bytes_per_cell: 10,
    grow: |setting| {
        let mut dish = Dish::scattered(setting);
        Box::new(Web {
            stencil: Stencil::new(setting, &mut dish.colony),
            has_image: setting.values.given(Key::Image).is_some(),
            dish,
        })
    },
    ..VARIATION
};

struct Web {
    dish: Dish,
    has_image: bool,
    stencil: Option<Stencil>,
}

impl Scene for Web {
    fn step(&mut self, step: u64) {
        match &self.stencil {
            Some(stencil) => stencil.step(&mut self.dish.colony, step),
            None => self.dish.step(step),
        }
    }

    fn adapt(&mut self, setting: &Setting<'_>) {
        self.dish.adapt(setting);
        self.stencil = Stencil::new(setting, &mut self.dish.colony);
        self.has_image = setting.values.given(Key::Image).is_some();
    }

    fn paint(&self, sheet: &mut Sheet) {
        self.dish.paint(sheet);
    }

    fn colonies(&self) -> &[Colony] {
        self.dish.colonies()
    }

    fn complaint(&self) -> Option<Refusal> {
        let refusal = Refusal { option: "image", reason: "it is blank, or too thin for this grid", numbers: [0; 3] };
        (self.has_image && self.stencil.is_none()).then_some(refusal)
    }
}
