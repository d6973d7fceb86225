//! Mixing colours, four pixels at a time. Alpha is premultiplied until a band is finished.

use crate::lanes::{Splat, constant, float, unrolled};
use crate::paint::colour::Colour;
use bytemuck::cast;
use wide::{f32x4, i16x8, i32x4, u16x8, u32x4};

/// The bits below a channel's byte.
const FRACTION: u32 = 7;

/// Four pixels: their reds and blues, and their greens and alphas.
#[derive(Clone, Copy)]
pub(super) struct Quad([i16x8; 2]);

/// For each of four pixels, a share out of 32,767 in both of its lanes.
#[derive(Clone, Copy)]
pub(super) struct Share(i16x8);

impl Share {
    /// For eight pixels, from their shares out of 65,535.
    #[inline(always)]
    pub(super) fn of_eight(shares: u16x8) -> [Self; 2] {
        let shares: i16x8 = cast(shares >> 1_u32);
        [Self(shares.interleave_low(shares)), Self(shares.interleave_high(shares))]
    }
}

pub(super) fn premultiplied(colour: Colour) -> u32 {
    let [red, green, blue, alpha] = colour.to_rgba();
    let times_alpha = |channel: u8| ((u32::from(channel) * u32::from(alpha) + 127) / 255) as u8;
    u32::from_le_bytes([times_alpha(red), times_alpha(green), times_alpha(blue), alpha])
}

impl Quad {
    pub(super) fn of(colour: Colour) -> Self {
        Mixer::new().unpack([premultiplied(colour); 4])
    }

    #[inline(always)]
    pub(super) fn toward(self, other: Self, Share(share): Share) -> Self {
        Self(unrolled!(half in [0, 1] => self.0[half] + (other.0[half] - self.0[half]).mul_scale_round(share)))
    }
}

/// The constants that mixing needs, kept out of the hot loops.
#[derive(Clone, Copy)]
pub(super) struct Mixer {
    low_bytes: u16x8,
    rounding: i16x8,
    most: f32x4,
    whole: f32x4,
}

impl Mixer {
    pub(super) fn new() -> Self {
        Self {
            low_bytes: cast(constant(0xFF)),
            rounding: constant(1 << (FRACTION - 1)),
            most: float(32_767.0),
            whole: float(8_388_608.0),
        }
    }

    /// Clamps to between 0 and 1.
    #[inline(always)]
    pub(super) fn share(&self, share: f32x4) -> Share {
        // Adding 2²³ leaves the nearest whole number in a float's low bits.
        let bits: u32x4 = cast((share * self.most).fast_max(f32x4::ZERO).fast_min(self.most) + self.whole);
        let halves: [i16; 8] = cast(bits);
        Share(cast(unrolled!(lane in LANES => halves[lane & !1])))
    }

    #[inline(always)]
    pub(super) fn unpack(&self, pixels: [u32; 4]) -> Quad {
        let pairs: u16x8 = cast(pixels);
        Quad([cast((pairs & self.low_bytes) << FRACTION), cast((pairs >> 8_u32) << FRACTION)])
    }

    #[inline(always)]
    pub(super) fn pack(&self, Quad(halves): Quad) -> [u32; 4] {
        let [low, high] = unrolled!(half in [0, 1] => cast::<_, u16x8>(halves[half] + self.rounding) >> FRACTION);
        cast(low | (high << 8_u32))
    }
}

/// Fills whole vectors, and so up to three pixels more than `count`.
pub(super) fn fill(pixels: &mut [u32], count: usize, colour: Colour) {
    let colour = core::hint::black_box(u32x4::each(premultiplied(colour)));
    pixels[..count.next_multiple_of(4)].as_chunks_mut().0.iter_mut().for_each(|four| *four = colour.to_array());
}

/// From premultiplied alpha to straight, for whole vectors as in [`fill`].
pub(super) fn straighten(pixels: &mut [u32], count: usize) {
    let (byte, full, whole) = (u32x4::each(0xFF), float(255.0), float(8_388_608.0));
    for four in pixels[..count.next_multiple_of(4)].as_chunks_mut::<4>().0 {
        let words = u32x4::from_array(*four);
        let channel = |shift: u32| cast::<_, i32x4>((words >> shift) & byte).round_float();
        let scale = full / channel(24).fast_max(f32x4::ONE);
        let [red, green, blue] = unrolled!(index in [0, 1, 2] => {
            let shift = 8 * index as u32;
            (cast::<_, u32x4>((channel(shift) * scale).fast_min(full) + whole) & byte) << shift
        });
        *four = (red | green | blue | (words >> 24_u32 << 24_u32)).to_array();
    }
}

/// Makes each pixel of a row the mean of a square of `fine`, which has `times` rows that are `times` as wide.
pub(super) fn reduce(fine: &[u32], times: usize, row: &mut [u32]) {
    let (pitch, count) = (row.len() * times, (times * times) as u32);
    for (x, pixel) in row.iter_mut().enumerate() {
        // Two channels to a word, each with room for the sum.
        let mut sums = [0; 2];
        for sample in (0..times).flat_map(|y| &fine[y * pitch + x * times..][..times]) {
            sums = [sums[0] + (sample & 0x00FF_00FF), sums[1] + ((sample >> 8) & 0x00FF_00FF)];
        }
        let mean = |sum: u32| ((sum + count / 2) / count) as u8;
        *pixel = u32::from_le_bytes([
            mean(sums[0] & 0xFFFF),
            mean(sums[1] & 0xFFFF),
            mean(sums[0] >> 16),
            mean(sums[1] >> 16),
        ]);
    }
}
