//! What a scene grows from.

use crate::colony::{Diffusion, Gait, Rules};
use crate::options::{Key, Values};
use crate::{Grid, rng::Rng};

/// 16 bits serve a cap of up to this many deposits. A higher cap is coloured as if it were this one.
const MOST_DEPOSITS: f32 = 32.0;

pub(crate) struct Setting<'a> {
    pub(crate) values: &'a Values,
    pub(crate) grid: Grid,
    pub(crate) seed: u32,
}

impl Setting<'_> {
    pub(super) fn number(&self, key: Key) -> f64 {
        self.values.number(key)
    }

    pub(super) fn rng(&self, sequence: u32) -> Rng {
        Rng::new(self.seed, sequence)
    }

    /// A colony's rules, as the scene and the options have them.
    #[inline(never)]
    pub(crate) fn rules(&self) -> Rules {
        let scene = self.values.scene();
        let deposit = self.number(Key::Deposit) as f32;
        let cap = self.values.value(Key::Cap).unwrap_or(f64::INFINITY) as f32;
        Rules {
            density: self.number(Key::Density),
            gait: Gait {
                rule: scene.rule,
                sensor_angle: self.number(Key::SensorAngle),
                sensor_distance: self.number(Key::SensorDistance),
                turn: self.number(Key::Turn),
                wobble: self.number(Key::Wobble),
            },
            deposit,
            cap,
            full: cap.min(deposit * MOST_DEPOSITS),
            diffusion: Diffusion {
                corners: scene.corners,
                blur: self.number(Key::Blur),
                decay: self.number(Key::Decay),
            },
        }
    }
}
