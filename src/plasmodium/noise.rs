//! Smooth value noise that changes with time.

use crate::{math::lerp, rng::hash};

/// From −1 to 1. Features are a unit wide and a unit of time long. `x` and `y` must be above −64.
pub(crate) fn noise(seed: u32, [x, y]: [f32; 2], time: f64) -> f32 {
    let eased = |share: f32| share * share * (3.0 - 2.0 * share);
    let split = |along: f32| ((along + 64.0) as u32, eased(along + 64.0 - (along + 64.0) as u32 as f32));
    let ((column, across), (row, down), moment) = (split(x), split(y), time as u32);
    let layer = |moment: u32| {
        let base = hash(seed ^ moment.wrapping_mul(0x9E37_79B9)).wrapping_add(row << 16).wrapping_add(column);
        let value = |offset: u32| (hash(base.wrapping_add(offset)) >> 8) as f32 / 8_388_608.0 - 1.0;
        lerp(lerp(value(0), value(1), across), lerp(value(1 << 16), value(1 + (1 << 16)), across), down)
    };
    let later = eased((time - f64::from(moment)) as f32);
    if later == 0.0 { layer(moment) } else { lerp(layer(moment), layer(moment + 1), later) }
}
