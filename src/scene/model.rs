//! The part of a colony's rules that a scene fixes, and no option can change.

use crate::colony::{Diffusion, Motion, Rules, Steering, TurnRule};
use crate::options::{Key, Options};

#[derive(Clone, Copy)]
pub(super) struct Model {
    pub(super) rule: TurnRule,
    /// Whether it blurs toward the 3×3 mean, or else the mean of four neighbours.
    pub(super) corners: bool,
    /// The cap and the decay, where they are not options.
    pub(super) cap: f32,
    pub(super) decay: f32,
    /// 16 bits serve a cap of up to this many deposits. A higher cap is coloured as if it were this one.
    pub(super) most_deposits: f32,
}

impl Model {
    /// What the variations have in common.
    pub(super) const VARIATION: Self =
        Self { rule: TurnRule::Strongest, corners: false, cap: 1.0, decay: 1.0, most_deposits: 32.0 };

    pub(super) fn rules(self, options: &Options) -> Rules {
        self.rules_of(options, 0)
    }

    /// Without a `deposit`, one visit fills a cell.
    pub(super) fn rules_of(self, options: &Options, species: usize) -> Rules {
        let or = |key, missing: f64| options.number_of(key, species).unwrap_or(missing);
        let (deposit, cap) = (or(Key::Deposit, 1.0) as f32, or(Key::Cap, self.cap.into()) as f32);
        let steering = Steering {
            sensor_angle: or(Key::SensorAngle, 0.0),
            sensor_distance: or(Key::SensorDistance, 0.0),
            turn: or(Key::Turn, 0.0),
            stride: or(Key::Stride, 1.0),
        };
        let when_full = Steering {
            sensor_angle: or(Key::FullSensorAngle, steering.sensor_angle),
            sensor_distance: or(Key::FullSensorDistance, steering.sensor_distance),
            turn: or(Key::FullTurn, steering.turn),
            stride: or(Key::FullStride, steering.stride),
        };
        let when_full = (when_full != steering).then_some(when_full);
        Rules {
            density: options.or_zero(Key::Density),
            renewal: options.or_zero(Key::Renewal),
            stir: options.or_zero(Key::Stir),
            motion: Motion { rule: self.rule, wobble: or(Key::Wobble, 0.0), steering, when_full, blended: None },
            deposit,
            cap,
            // Even with no deposit the map needs a scale.
            full: cap.min(deposit.max(0.01) * self.most_deposits),
            diffusion: Diffusion {
                corners: self.corners,
                blur: options.or_zero(Key::Blur),
                decay: or(Key::Decay, self.decay.into()),
            },
        }
    }
}
