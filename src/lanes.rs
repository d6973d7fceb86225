//! Integer arithmetic on eight agents or cells at once. Being integer, it is exact on every target.

use bytemuck::cast;
use core::hint::black_box;
use wide::{i16x8, u16x8};

/// Agents or cells in one vector.
pub(crate) const LANES: usize = 8;

/// A constant for a hot loop. V8 rebuilds a literal vector on every use, but keeps a computed one in a register.
#[inline(always)]
pub(crate) fn constant(value: i16) -> i16x8 {
    black_box(i16x8::splat(value))
}

/// The mean of two vectors, rounded up.
#[inline(always)]
pub(crate) fn mean(a: u16x8, b: u16x8) -> u16x8 {
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    return cast(core::arch::wasm32::u16x8_avgr(cast(a), cast(b)));
    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    return (a | b) - ((a ^ b) >> 1_u32);
}

/// Brings a coordinate in `-size..2 × size` into `0..size`: as unsigned numbers, the wrong candidates are larger.
#[inline(always)]
pub(crate) fn wrap(coordinate: i16x8, size: i16x8) -> i16x8 {
    let (coordinate, size): (u16x8, u16x8) = (cast(coordinate), cast(size));
    cast(coordinate.min(coordinate + size).min(coordinate - size))
}
