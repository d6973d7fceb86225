//! Floating-point helpers that give the same bits on every target.
//!
//! The series use only the four exact operations, and released pictures depend on their last bits.

use core::f64::consts::{LN_2, TAU};

/// The nearest whole number to a value that is not negative.
pub(crate) fn nearest(value: f64) -> u32 {
    (value + 0.5) as u32
}

/// The nearest whole number, for values within ±2⁵¹: adding this much leaves no room for a fraction.
pub(crate) fn round(value: f64) -> f64 {
    const SHIFT: f64 = (3_u64 << 51) as f64;
    (value + SHIFT) - SHIFT
}

/// `from` at 0 and `to` at 1.
pub(crate) fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Correctly rounded, so the instruction and `libm`'s much slower wasm routine agree.
pub(crate) fn sqrt(value: f32) -> f32 {
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    return bytemuck::cast::<_, [f32; 4]>(core::arch::wasm32::f32x4_sqrt(core::arch::wasm32::f32x4_splat(value)))[0];
    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    return libm::sqrtf(value);
}

/// The cosine and sine of an angle in turns.
pub(crate) fn direction(turns: f64) -> [f64; 2] {
    let angle = (turns - round(turns)) * TAU;
    // The exponential's series, with each term a quarter turn on from the last.
    let (mut sum, mut term, mut power) = ([0.0; 2], [1.0_f64, 0.0_f64], 0.0);
    while term[0].abs() + term[1].abs() > 1e-15 {
        sum = [sum[0] + term[0], sum[1] + term[1]];
        power += 1.0;
        term = [-term[1] * (angle / power), term[0] * (angle / power)];
    }
    sum
}

/// As [`direction`], to within 0.002, and quick enough for every birth.
pub(crate) fn circle(turns: f32) -> [f32; 2] {
    [0.25, 0.0].map(|lead| {
        let turns = turns + lead + 8.5;
        let half_turns = 2.0 * (turns - turns as u32 as f32) - 1.0;
        let parabola = 4.0 * half_turns * (1.0 - half_turns.abs());
        parabola * (0.775 + 0.225 * parabola.abs())
    })
}

pub(crate) fn towards(from: [f32; 2], to: [f32; 2]) -> [f32; 2] {
    [to[0] - from[0], to[1] - from[1]]
}

pub(crate) fn length([x, y]: [f32; 2]) -> f32 {
    sqrt(x * x + y * y)
}

pub(crate) fn turned([x, y]: [f32; 2], turns: f32) -> [f32; 2] {
    let [cos, sin] = direction(turns.into()).map(|part| part as f32);
    [x * cos - y * sin, x * sin + y * cos]
}

/// For values up to 700. Below −700 it is as good as zero.
pub(crate) fn exp(value: f64) -> f64 {
    let value = value.max(-700.0);
    let doublings = round(value / LN_2);
    let rest = value - doublings * LN_2;
    let (mut sum, mut term, mut power) = (0.0, 1.0_f64, 0.0);
    while term.abs() > 1e-11 {
        sum += term;
        power += 1.0;
        term *= rest / power;
    }
    sum * f64::from_bits(((doublings as i64 + 1023) as u64) << 52)
}

/// For finite values that are not negative. Zero gives about −709.
pub(crate) fn ln(value: f64) -> f64 {
    let doublings = (value.to_bits() >> 52) as i32 - 1023;
    let rest = f64::from_bits((value.to_bits() << 12 >> 12) | 1.0_f64.to_bits());
    let ratio = (rest - 1.0) / (rest + 1.0);
    let (mut sum, mut term, mut power) = (f64::from(doublings) * LN_2, 2.0 * ratio, 1.0);
    while term > 1e-11 {
        sum += term / power;
        power += 2.0;
        term *= ratio * ratio;
    }
    sum
}

/// For bases that are not negative, and positive exponents.
pub(crate) fn pow(base: f32, exponent: f32) -> f32 {
    exp(ln(base.into()) * f64::from(exponent)) as f32
}

#[cfg(test)]
#[test]
fn the_series_agree_with_libm() {
    for value in (-4000..4000).map(|index| f64::from(index) * 0.0137) {
        let ([cos, sin], angle) = (direction(value), value * TAU);
        assert!((cos - libm::cos(angle)).abs() < 1e-12 && (sin - libm::sin(angle)).abs() < 1e-12);
        assert!((exp(value) / libm::exp(value) - 1.0).abs() < 1e-10);
        assert!((ln(libm::exp(value)) - value).abs() < 1e-10);
    }
    assert_eq!([pow(0.0, 0.25), pow(1.0, 2.4), pow(4.0, 0.5)], [0.0, 1.0, 2.0]);
}
