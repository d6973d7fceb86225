//! What a scene grows from.

use super::dish::point;
use crate::colony::{Diffusion, Gait, Manner, Rules, Trail};
use crate::options::{Key, Values};
use crate::{Grid, paint::Ramp, rng::Rng};

pub(crate) struct Setting<'a> {
    pub(crate) values: &'a Values,
    pub(crate) grid: Grid,
    pub(crate) seed: u32,
}

impl Setting<'_> {
    #[inline(never)]
    pub(super) fn number(&self, key: Key) -> f64 {
        self.values.number(key)
    }

    pub(super) fn rng(&self, sequence: u32) -> Rng {
        Rng::new(self.seed, sequence)
    }

    #[inline(never)]
    pub(super) fn ramp(&self) -> Ramp {
        let ramp = if self.values.given(Key::Preset).is_some() { Ramp::glowing } else { self.values.scene().ramp };
        ramp(self.values.palette())
    }

    /// The mask that was given for `key`, or an empty field. It is stretched over the grid, unless it must `fit`
    /// whole and centred within that share of it.
    #[inline(never)]
    pub(super) fn mask(&self, key: Key, fit: Option<f32>) -> Trail {
        let mut field = Trail::field(self.grid);
        let Some([width, height]) = self.values.pair(key) else { return field };
        let digits = &self.values.data[self.values.data.len() - (width * height) as usize..];
        let (size, cells) = ([width as f32, height as f32], point(self.grid, [1.0; 2]));
        let stretched = [size[0] / cells[0], size[1] / cells[1]];
        let scale = fit.map_or(stretched, |share| [stretched[0].max(stretched[1]) / share; 2]);
        field.sample(|at| {
            let pixel = |axis: usize| ((at[axis] - cells[axis] / 2.0) * scale[axis] + size[axis] / 2.0 + 1.0) as u32;
            let [x, y] = [pixel(0).wrapping_sub(1), pixel(1).wrapping_sub(1)];
            let digit = if x < width && y < height { digits[(y * width + x) as usize] } else { 0 };
            f32::from((digit & 15) + 9 * (digit >> 6)) / 15.0
        });
        field
    }

    /// A colony's rules, as the scene and the options have them. Without a `deposit`, one visit fills a cell.
    #[inline(never)]
    pub(crate) fn rules(&self) -> Rules {
        let scene = self.values.scene();
        let or = |key, missing: f64| self.values.value(key).unwrap_or(missing);
        let deposit = or(Key::Deposit, 1.0) as f32;
        let cap = or(Key::Cap, scene.cap.into()) as f32;
        let manner = Manner {
            sensor_angle: self.number(Key::SensorAngle),
            sensor_distance: self.number(Key::SensorDistance),
            turn: self.number(Key::Turn),
            stride: or(Key::Stride, 1.0),
        };
        let when_full = Manner {
            sensor_angle: or(Key::FullSensorAngle, manner.sensor_angle),
            sensor_distance: or(Key::FullSensorDistance, manner.sensor_distance),
            turn: or(Key::FullTurn, manner.turn),
            stride: or(Key::FullStride, manner.stride),
        };
        let when_full = (when_full != manner).then_some(when_full);
        Rules {
            density: self.number(Key::Density),
            renewal: self.number(Key::Renewal),
            gait: Gait { rule: scene.rule, wobble: self.number(Key::Wobble), manner, when_full },
            deposit,
            cap,
            full: cap.min(deposit * scene.most_deposits),
            diffusion: Diffusion {
                corners: scene.corners,
                blur: self.number(Key::Blur),
                decay: or(Key::Decay, scene.decay.into()),
            },
        }
    }
}
