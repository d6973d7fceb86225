//! Arithmetic on several agents, cells or pixels at once, with the same bits on every target.

use bytemuck::{Pod, cast, must_cast};
use core::hint::black_box;
use wide::{f32x4, f32x8, i16x8, i32x4, u16x8, u32x4};

/// Agents or cells in one vector.
pub(crate) const LANES: usize = 8;

/// An array with one element for each index, written out. The bundle is optimised for size, which unrolls no loop, so
/// `array::map` would take a kernel's vectors through memory.
macro_rules! unrolled {
    ($index:ident in [$($value:literal),*] => $body:expr) => {
        [$({ let $index: usize = $value; $body }),*]
    };
    ($lane:ident in LANES => $body:expr) => {
        $crate::lanes::unrolled!($lane in [0, 1, 2, 3, 4, 5, 6, 7] => $body)
    };
}
pub(crate) use unrolled;

pub(crate) trait Splat<Lane>: Pod {
    /// The value in every lane. It stands in for `wide`'s `splat`, which is such a loop.
    fn each(value: Lane) -> Self;
}

macro_rules! splats {
    ($($vector:ty: |$value:ident: $lane:ty| $parts:expr;)*) => {$(
        impl Splat<$lane> for $vector {
            #[inline(always)]
            fn each($value: $lane) -> Self {
                must_cast($parts)
            }
        }
    )*};
}

// The compiler turns more than four equal elements back into a loop.
splats! {
    u32x4: |value: u32| [value, value, value, value];
    i32x4: |value: i32| [value, value, value, value];
    f32x4: |value: f32| [value, value, value, value];
    f32x8: |value: f32| [f32x4::each(value), f32x4::each(value)];
    u16x8: |value: u16| [[value, value, value, value], [value, value, value, value]];
    i16x8: |value: i16| [[value, value, value, value], [value, value, value, value]];
}

/// A constant for a hot loop. V8 rebuilds a literal vector on every use, but keeps a computed one in a register.
#[inline(always)]
pub(crate) fn constant(value: i16) -> i16x8 {
    black_box(i16x8::each(value))
}

/// As [`constant`], for floats.
#[inline(always)]
pub(crate) fn float(value: f32) -> f32x4 {
    black_box(f32x4::each(value))
}

/// The nearest whole numbers, for values within ±2²². Adding so much leaves them in a float's low bits, which is
/// faster than wasm's own conversion.
#[inline(always)]
pub(crate) fn rounded(values: f32x4) -> i32x4 {
    let whole = f32x4::each(12_582_912.0);
    cast::<_, i32x4>(values + whole) - cast::<_, i32x4>(whole)
}

/// Eight numbers in 16 bits, or the nearest that fit.
#[inline(always)]
pub(crate) fn narrowed(halves: [i32x4; 2]) -> i16x8 {
    i16x8::from_i32x8_saturate(cast(halves))
}

/// Eight 16-bit levels as floats.
#[inline(always)]
pub(crate) fn widened(levels: u16x8) -> [f32x4; 2] {
    let whole = |halves: u16x8| cast::<_, i32x4>(halves).round_float();
    [whole(levels.interleave_low(u16x8::ZERO)), whole(levels.interleave_high(u16x8::ZERO))]
}

/// The sum of the lanes in a fixed order, as a horizontal sum differs between targets.
pub(crate) fn total(lanes: f32x4) -> f64 {
    lanes.to_array().into_iter().map(f64::from).sum()
}

/// The mean of two vectors, rounded up.
#[inline(always)]
pub(crate) fn mean(a: u16x8, b: u16x8) -> u16x8 {
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    return cast(core::arch::wasm32::u16x8_avgr(cast(a), cast(b)));
    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    return (a | b) - ((a ^ b) >> 1_u32);
}

/// Whether any lane is not zero.
#[inline(always)]
pub(crate) fn is_any(lanes: u16x8) -> bool {
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    return core::arch::wasm32::v128_any_true(cast(lanes));
    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    return lanes != u16x8::ZERO;
}

/// Brings a coordinate in `-size..2 × size` into `0..size`: as unsigned numbers, the wrong candidates are larger.
#[inline(always)]
pub(crate) fn wrap(coordinate: i16x8, size: i16x8) -> i16x8 {
    let (coordinate, size): (u16x8, u16x8) = (cast(coordinate), cast(size));
    cast(coordinate.min(coordinate + size).min(coordinate - size))
}
