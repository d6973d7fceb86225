//! The two kinds of number that a cell can hold.
//!
//! A capped trail fits in 16 bits, which halves the work of every kernel. An uncapped one needs floats.

use crate::lanes::{LANES, Splat, constant, mean, unrolled};
use crate::math::nearest;
use bytemuck::{Pod, cast, must_cast};
use wide::{f32x8, i16x8, i32x8, u16x8};

/// The 16-bit level of a full cell.
pub(crate) const FULL: u16 = u16::MAX;

/// Wasm cannot flush subnormals, and they are slow: fainter floats become zero.
const FAINTEST: f32 = 1e-20;

pub(crate) trait Sample: Pod + PartialOrd {
    /// Eight neighbouring cells.
    type Vector: Pod;

    fn from_f32(level: f32) -> Self;
    fn to_f32(self) -> f32;
    /// The function that adds `amount` to a cell. A 16-bit cell's cap is always [`FULL`].
    fn adder(amount: f32, cap: f32) -> impl Fn(Self) -> Self + Copy;
    /// Adds `weight` parts in [`FULL`] of `amount`.
    fn plus(self, amount: Self, weight: u16, cap: f32) -> Self;
    /// Sensor readings as 16-bit numbers in the same order, ties included.
    fn rank(readings: [Self::Vector; 3]) -> [u16x8; 3];
    /// On the scale of [`FULL`], where a float cell is `full`.
    fn to_fixed(levels: Self::Vector, full: f32) -> u16x8;
    fn mean(a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The function `(own, around) → own × weights[0] + around × weights[1]`, which fades to exactly zero.
    fn mixer(weights: [f64; 2]) -> impl Fn(Self::Vector, Self::Vector) -> Self::Vector + Copy;

    /// The eight cells that start `BY` cells into `first` and run on into `second`.
    #[inline(always)]
    fn slide<const BY: usize>(first: Self::Vector, second: Self::Vector) -> Self::Vector {
        let [first, second]: [[Self; LANES]; 2] = must_cast([first, second]);
        must_cast(
            unrolled!(lane in LANES => if lane + BY < LANES { first[lane + BY] } else { second[lane + BY - LANES] }),
        )
    }
}

impl Sample for u16 {
    type Vector = u16x8;

    fn from_f32(level: f32) -> Self {
        (level + 0.5) as u16
    }

    fn to_f32(self) -> f32 {
        self.into()
    }

    #[inline(always)]
    fn adder(amount: f32, _: f32) -> impl Fn(Self) -> Self + Copy {
        // Wasm saturates only in vectors, and one lane of that is faster than a compare and a select.
        let amount = cast(constant(Self::from_f32(amount) as i16));
        move |level| u16x8::each(level).saturating_add(amount).as_array()[0]
    }

    #[inline(always)]
    fn plus(self, amount: Self, weight: u16, _: f32) -> Self {
        (u32::from(self) + ((u32::from(amount) * (u32::from(weight) + 1)) >> 16)).min(FULL.into()) as u16
    }

    #[inline(always)]
    fn rank(readings: [u16x8; 3]) -> [u16x8; 3] {
        readings
    }

    #[inline(always)]
    fn to_fixed(levels: u16x8, _: f32) -> u16x8 {
        levels
    }

    #[inline(always)]
    fn mean(a: u16x8, b: u16x8) -> u16x8 {
        mean(a, b)
    }

    fn mixer(weights: [f64; 2]) -> impl Fn(u16x8, u16x8) -> u16x8 + Copy {
        let [own_weight, around_weight] = weights.map(|weight| constant(nearest(weight * 32768.0) as i16));
        let pair_weights = own_weight.interleave_low(around_weight);
        // The multiply is signed, so levels go through it 32768 too low, and `restore` puts that back.
        let (half, restore) = (constant(i16::MIN), own_weight + around_weight);
        move |own, around| {
            let [own, around] = [cast::<_, i16x8>(own) ^ half, cast::<_, i16x8>(around) ^ half];
            // Rounding down offsets the means' rounding up, and lets the faintest level reach zero.
            let sum = |pairs: i16x8| pairs.dot(pair_weights) >> 15_u32;
            let sums = [sum(own.interleave_low(around)), sum(own.interleave_high(around))];
            cast(i16x8::from_i32x8_saturate(cast(sums)) + restore)
        }
    }
}

impl Sample for f32 {
    type Vector = f32x8;

    fn from_f32(level: f32) -> Self {
        level
    }

    fn to_f32(self) -> f32 {
        self
    }

    #[inline(always)]
    fn adder(amount: f32, cap: f32) -> impl Fn(Self) -> Self + Copy {
        move |level| if level + amount < cap { level + amount } else { cap }
    }

    #[inline(always)]
    fn plus(self, amount: Self, weight: u16, cap: f32) -> Self {
        Self::adder(amount * ((f32::from(weight) + 1.0) / 65_536.0), cap)(self)
    }

    #[inline(always)]
    fn rank([a, b, c]: [f32x8; 3]) -> [u16x8; 3] {
        let wins = |own: f32x8, first, second| {
            let masks = cast::<_, i32x8>(own.simd_gt(first)) + cast::<_, i32x8>(own.simd_gt(second));
            cast(i16x8::from_i32x8_saturate(-masks))
        };
        [wins(a, b, c), wins(b, a, c), wins(c, a, b)]
    }

    #[inline(always)]
    fn to_fixed(levels: f32x8, full: f32) -> u16x8 {
        let scaled = (levels * f32x8::each(f32::from(FULL) / full)).fast_min(f32x8::each(FULL.into()));
        // Adding 2²³ leaves the nearest whole number in a float's low bits.
        cast(i16x8::from_i32x8_truncate(cast(scaled + f32x8::each(8_388_608.0))))
    }

    #[inline(always)]
    fn mean(a: f32x8, b: f32x8) -> f32x8 {
        (a + b) * f32x8::each(0.5)
    }

    fn mixer(weights: [f64; 2]) -> impl Fn(f32x8, f32x8) -> f32x8 + Copy {
        let [own_weight, around_weight] = weights.map(|weight| f32x8::each(weight as f32));
        move |own, around| {
            let sum = own * own_weight + around * around_weight;
            sum & sum.simd_gt(f32x8::each(FAINTEST))
        }
    }
}
