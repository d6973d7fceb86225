//! What each preset sets. They were found by drawing options at random and choosing from contact sheets.

use super::names::{Palette, Preset};
use super::table::Key;
use crate::colony::Steering;

pub(super) struct Look {
    pub(super) palette: Palette,
    /// The share of a full cell at which that palette reaches a contrast of 3:1, light and dark.
    pub(super) legible: f32,
    cell: f64,
    /// On an empty cell, and on a full one.
    empty: Steering,
    full: Steering,
    wobble: f64,
    density: f64,
    deposit: f64,
    blur: f64,
    decay: f64,
    renewal: f64,
    wander: f64,
}

impl Look {
    pub(super) fn number(&self, key: Key) -> Option<f64> {
        Some(match key {
            Key::Cell => self.cell,
            Key::SensorAngle => self.empty.sensor_angle,
            Key::SensorDistance => self.empty.sensor_distance,
            Key::Turn => self.empty.turn,
            Key::Stride => self.empty.stride,
            Key::FullSensorAngle => self.full.sensor_angle,
            Key::FullSensorDistance => self.full.sensor_distance,
            Key::FullTurn => self.full.turn,
            Key::FullStride => self.full.stride,
            Key::Wobble => self.wobble,
            Key::Density => self.density,
            Key::Deposit => self.deposit,
            Key::Blur => self.blur,
            Key::Decay => self.decay,
            Key::Renewal => self.renewal,
            Key::Wander => self.wander,
            _ => return None,
        })
    }
}

#[rustfmt::skip]
pub(super) fn look(preset: Preset) -> &'static Look {
    match preset {
        Preset::Lace => &Look {
            palette: Palette::Graphite, legible: 0.39, cell: 1.5,
            empty: Steering { sensor_angle: 11.0, sensor_distance: 10.0, turn: -16.0, stride: 0.6 },
            full: Steering { sensor_angle: 28.0, sensor_distance: 5.0, turn: 75.0, stride: 1.2 },
            wobble: 5.0, density: 0.8, deposit: 0.19, blur: 0.3, decay: 0.05, renewal: 0.003, wander: 1.0,
        },
        Preset::Coral => &Look {
            palette: Palette::Rose, legible: 0.53, cell: 2.0,
            empty: Steering { sensor_angle: 31.0, sensor_distance: 3.0, turn: 21.0, stride: 0.6 },
            full: Steering { sensor_angle: 53.0, sensor_distance: 2.0, turn: 115.0, stride: 1.7 },
            wobble: 2.0, density: 0.8, deposit: 0.19, blur: 0.6, decay: 0.05, renewal: 0.003, wander: 1.0,
        },
        Preset::Cells => &Look {
            palette: Palette::Gold, legible: 0.63, cell: 2.0,
            empty: Steering { sensor_angle: 9.0, sensor_distance: 8.0, turn: 17.0, stride: 0.5 },
            full: Steering { sensor_angle: 98.0, sensor_distance: 3.0, turn: 61.0, stride: 1.6 },
            wobble: 5.0, density: 0.8, deposit: 0.2, blur: 1.0, decay: 0.1, renewal: 0.003, wander: 1.0,
        },
        Preset::Rivers => &Look {
            palette: Palette::Lagoon, legible: 0.55, cell: 1.5,
            empty: Steering { sensor_angle: 23.0, sensor_distance: 1.0, turn: 7.0, stride: 0.5 },
            full: Steering { sensor_angle: 18.0, sensor_distance: 16.0, turn: 28.0, stride: 0.6 },
            wobble: 2.0, density: 0.3, deposit: 0.33, blur: 1.0, decay: 0.1, renewal: 0.01, wander: 20.0,
        },
        Preset::Dunes => &Look {
            palette: Palette::Sepia, legible: 0.53, cell: 2.0,
            empty: Steering { sensor_angle: 12.0, sensor_distance: 11.0, turn: 44.0, stride: 1.9 },
            full: Steering { sensor_angle: 12.0, sensor_distance: 3.0, turn: 7.0, stride: 0.5 },
            wobble: 0.0, density: 0.5, deposit: 1.21, blur: 0.3, decay: 0.3, renewal: 0.03, wander: 20.0,
        },
        Preset::Silk => &Look {
            palette: Palette::Orchid, legible: 0.48, cell: 1.0,
            empty: Steering { sensor_angle: 20.0, sensor_distance: 6.0, turn: 12.0, stride: 2.2 },
            full: Steering { sensor_angle: 11.0, sensor_distance: 23.0, turn: 8.0, stride: 2.1 },
            wobble: 5.0, density: 0.3, deposit: 0.51, blur: 0.3, decay: 0.1, renewal: 0.003, wander: 20.0,
        },
        Preset::Neurons => &Look {
            palette: Palette::Moss, legible: 0.48, cell: 1.5,
            empty: Steering { sensor_angle: 9.0, sensor_distance: 6.0, turn: 15.0, stride: 1.3 },
            full: Steering { sensor_angle: 9.0, sensor_distance: 24.0, turn: 109.0, stride: 1.8 },
            wobble: 2.0, density: 0.3, deposit: 0.29, blur: 0.3, decay: 0.05, renewal: 0.01, wander: 1.0,
        },
        Preset::Stars => &Look {
            palette: Palette::Frost, legible: 0.52, cell: 2.0,
            empty: Steering { sensor_angle: 18.0, sensor_distance: 1.0, turn: 12.0, stride: 1.3 },
            full: Steering { sensor_angle: 55.0, sensor_distance: 2.0, turn: 109.0, stride: 0.9 },
            wobble: 5.0, density: 0.5, deposit: 0.19, blur: 1.0, decay: 0.05, renewal: 0.003, wander: 80.0,
        },
        Preset::Shoal => &Look {
            palette: Palette::Lagoon, legible: 0.55, cell: 2.0,
            empty: Steering { sensor_angle: 21.0, sensor_distance: 1.0, turn: 90.0, stride: 1.8 },
            full: Steering { sensor_angle: 83.0, sensor_distance: 10.0, turn: 77.0, stride: 0.9 },
            wobble: 2.0, density: 0.8, deposit: 0.19, blur: 1.0, decay: 0.1, renewal: 0.03, wander: 1.0,
        },
        Preset::Nest => &Look {
            palette: Palette::Cobalt, legible: 0.41, cell: 1.0,
            empty: Steering { sensor_angle: 44.0, sensor_distance: 10.0, turn: 22.0, stride: 3.3 },
            full: Steering { sensor_angle: 8.0, sensor_distance: 5.0, turn: 22.0, stride: 1.8 },
            wobble: 2.0, density: 0.8, deposit: 0.19, blur: 0.1, decay: 0.1, renewal: 0.03, wander: 20.0,
        },
        Preset::Ribbons => &Look {
            palette: Palette::Ember, legible: 0.48, cell: 1.5,
            empty: Steering { sensor_angle: 71.0, sensor_distance: 21.0, turn: 19.0, stride: 0.8 },
            full: Steering { sensor_angle: 70.0, sensor_distance: 19.0, turn: 11.0, stride: 0.4 },
            wobble: 0.0, density: 0.5, deposit: 0.19, blur: 0.6, decay: 0.05, renewal: 0.001, wander: 25.0,
        },
        Preset::Foam => &Look {
            palette: Palette::Frost, legible: 0.52, cell: 2.0,
            empty: Steering { sensor_angle: 12.0, sensor_distance: 11.0, turn: 6.0, stride: 0.9 },
            full: Steering { sensor_angle: 14.0, sensor_distance: 1.0, turn: 53.0, stride: 2.2 },
            wobble: 0.0, density: 0.8, deposit: 0.19, blur: 0.6, decay: 0.05, renewal: 0.001, wander: 1.0,
        },
        Preset::Petals => &Look {
            palette: Palette::Orchid, legible: 0.48, cell: 2.0,
            empty: Steering { sensor_angle: 28.0, sensor_distance: 6.0, turn: -14.0, stride: 0.6 },
            full: Steering { sensor_angle: 25.0, sensor_distance: 22.0, turn: -15.0, stride: 1.7 },
            wobble: 5.0, density: 0.8, deposit: 0.26, blur: 1.0, decay: 0.1, renewal: 0.003, wander: 1.0,
        },
    }
}
