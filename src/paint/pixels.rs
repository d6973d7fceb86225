//! Pixels with premultiplied alpha, which they keep until a band is finished.

use crate::lanes::{Splat, constant, float, rounded, unrolled};
use crate::paint::colour::Colour;
use bytemuck::cast;
use wide::{f32x4, i32x4, u16x8, u32x4};

/// A colour for building tables, each channel from 0 to 255.
#[derive(Clone, Copy)]
pub(super) struct Rgba(f32x4);

impl Rgba {
    pub(super) const CLEAR: Self = Self(f32x4::ZERO);

    pub(super) fn of(colour: Colour) -> Self {
        let [red, green, blue, alpha] = colour.to_rgba().map(f32::from);
        Self(f32x4::from_array([red, green, blue, 255.0])).faded(alpha / 255.0)
    }

    /// Keeps this share of its opacity.
    pub(super) fn faded(self, share: f32) -> Self {
        Self(self.0 * f32x4::each(share))
    }

    /// `share` is clamped to between 0 and 1.
    pub(super) fn toward(self, other: Self, share: f32) -> Self {
        Self(self.0 + (other.0 - self.0) * f32x4::each(share.clamp(0.0, 1.0)))
    }

    pub(super) fn over(self, under: Self) -> Self {
        Self(self.0 + under.faded(1.0 - self.0.as_array()[3] / 255.0).0)
    }

    pub(super) fn pixel(self) -> u32 {
        u32::from_le_bytes(self.0.to_array().map(|channel| (channel + 0.5) as u8))
    }
}

/// Takes four pixels toward four others by shares out of 256.
#[inline(always)]
pub(super) fn blend(from: u32x4, to: u32x4, shares: u32x4) -> u32x4 {
    let [from, to, shares]: [u16x8; 3] = cast([from, to, shares | (shares << 16_u32)]);
    let (low_bytes, rest) = (u16x8::each(0xFF), u16x8::each(256) - shares);
    let mixed = |from: u16x8, to: u16x8| from * rest + to * shares + u16x8::each(128);
    cast((mixed(from & low_bytes, to & low_bytes) >> 8_u32) | (mixed(from >> 8_u32, to >> 8_u32) & !low_bytes))
}

/// Takes four pixels with straight alpha toward four others, by shares from 0 to 1. A clear one lends no colour.
#[inline(always)]
pub(super) fn mix_straight(from: u32x4, to: u32x4, shares: f32x4) -> u32x4 {
    let alpha = |pixels: u32x4| cast::<_, i32x4>(pixels >> 24_u32).round_float();
    let (gained, kept) = (shares * alpha(to), (f32x4::ONE - shares) * alpha(from));
    let of_colour = rounded(f32x4::each(256.0) * gained / (gained + kept).fast_max(f32x4::each(1e-6)));
    (blend(from, to, cast(of_colour)) & u32x4::each(0x00FF_FFFF)) | cast::<_, u32x4>(rounded(gained + kept) << 24_u32)
}

/// The function that lays four pixels over four others.
#[inline(always)]
pub(super) fn over() -> impl Fn(u32x4, u32x4) -> u32x4 {
    let [low_bytes, one]: [u16x8; 2] = cast([constant(0xFF), constant(1)]);
    move |above, under| {
        let (clear, under): (u32x4, u16x8) = (!above >> 24_u32, cast(under));
        // One more than 255 − alpha, out of 256, leaves clear pixels as they are and opaque ones opaque.
        let shares = cast::<_, u16x8>(clear | (clear << 16_u32)) + one;
        above + cast::<_, u32x4>((((under & low_bytes) * shares) >> 8_u32) | (((under >> 8_u32) * shares) & !low_bytes))
    }
}

/// Fills whole vectors, and so up to three pixels more than `count`.
pub(super) fn fill(pixels: &mut [u32], count: usize, colour: Colour) {
    let colour = core::hint::black_box(u32x4::each(Rgba::of(colour).pixel()));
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

/// Makes each pixel of a row the mean of a block of `fine`, which is so many times as wide and as tall.
pub(super) fn reduce(fine: &[u32], pitch: usize, [across, down]: [usize; 2], row: &mut [u32]) {
    let (share, half, low_bytes) = (float(1.0 / (across * down) as f32), float(0.5), u16x8::each(0xFF));
    for (x, pixel) in row.iter_mut().enumerate() {
        let mut sums = i32x4::ZERO;
        for y in 0..down {
            for &sample in &fine[y * pitch + x * across..][..across] {
                let pairs: u16x8 = cast(u32x4::each(sample));
                sums +=
                    cast::<_, i32x4>((pairs & low_bytes).interleave_low(pairs >> 8_u32).interleave_low(u16x8::ZERO));
            }
        }
        let [red, green, blue, alpha] = (sums.round_float() * share + half).fast_trunc_int().to_array();
        *pixel = (red | green << 8 | blue << 16 | alpha << 24) as u32;
    }
}
