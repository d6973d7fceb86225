//! How thick a flow keeps a tube, in Tero's model of a network.

use crate::lanes::Splat;
use bytemuck::cast;
use wide::{f32x4, i32x4};

/// `Q^1.8 / (1 + Q^1.8)`, to within 1e-4.
#[inline(always)]
pub(crate) fn response(flow: f32x4) -> f32x4 {
    let flow = flow.abs().fast_max(f32x4::each(1e-6)).fast_min(f32x4::each(1e3));
    // A float's bits are nearly its logarithm, which gives a first guess at Q^−0.2 for Newton's method.
    let mut root: f32x4 = cast(i32x4::each(0x4C2B_AC70) - (cast::<_, i32x4>(flow) >> 12_u32) * i32x4::each(819));
    for _ in 0..3 {
        let square = root * root;
        root *= f32x4::each(1.2) - f32x4::each(0.2) * flow * square * square * root;
    }
    let power = flow * flow * root;
    power / (f32x4::ONE + power)
}

#[cfg(test)]
#[test]
fn the_response_is_teros() {
    for flow in (-1400..700).map(|power| libm::expf(power as f32 / 100.0)) {
        let power = libm::powf(flow, 1.8);
        assert!((response(f32x4::each(-flow)).to_array()[0] - power / (1.0 + power)).abs() < 1e-4, "{flow}");
    }
}
