//! The paint kernel: from 16-bit levels to pixels, through a table small enough to stay in cache.

#![allow(unsafe_code, reason = "docs/speed.md gives what unchecked access earns")]

use crate::lanes::{LANES, constant, unrolled};
use bytemuck::cast;
use wide::{u16x8, u32x4};

/// Levels below this have a shade each, so that the faint medium has no bands.
const EXACT: u16 = 1024;
/// Brighter levels share a shade 32 at a time, which spans at most one entry of the ramp.
const SHARED_BITS: u32 = 5;
pub(super) const SHARED_START: u16 = EXACT - (EXACT >> SHARED_BITS);
pub(super) const SHADES: usize = (u16::MAX >> SHARED_BITS) as usize + SHARED_START as usize + 1;

pub(super) type Shades = [u32; SHADES];

/// The middle of the levels that have this shade.
pub(super) fn level_of(shade: usize) -> f32 {
    if shade < EXACT.into() { shade as f32 } else { ((shade - usize::from(SHARED_START)) << SHARED_BITS) as f32 + 15.5 }
}

#[inline(always)]
pub(super) fn indices(levels: u16x8, shared_start: u16x8) -> u16x8 {
    levels.min((levels >> SHARED_BITS) + shared_start)
}

/// Colours a row. `scratch` is at least as long as `levels`.
#[inline(always)]
pub(super) fn shade(levels: &[u16x8], shades: &Shades, scratch: &mut [u16x8], pixels: &mut [[u32; LANES]]) {
    let shared_start: u16x8 = cast(constant(SHARED_START as i16));
    let scratch = &mut scratch[..levels.len()];
    for (slot, &levels) in scratch.iter_mut().zip(levels) {
        *slot = indices(levels, shared_start);
    }
    // An operation on whole vectors makes the compiler store them whole, which is a quarter of the stores.
    let zero: u32x4 = cast(constant(0));
    for (indices, pixels) in scratch.iter().zip(pixels) {
        let colours = unrolled!(lane in LANES => {
            let index = usize::from(indices.as_array()[lane]);
            // SAFETY: the loop above wrote every index, and even the highest level's is below `SHADES`.
            if cfg!(feature = "checked-paint") { shades[index] } else { unsafe { *shades.get_unchecked(index) } }
        });
        let [low, high]: [u32x4; 2] = cast(colours);
        *pixels = cast([low | zero, high | zero]);
    }
}
