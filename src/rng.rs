//! Seeded randomness. Every draw is 32 bits wide, whatever the target's word size.

use crate::lanes::Splat;
use borsh::{BorshDeserialize, BorshSerialize};
use bytemuck::cast;
use core::hint::black_box;
use wide::{i16x8, u32x4};

/// A counter passed through a hash, for everything that is drawn one number at a time.
#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Rng(u32);

impl Rng {
    /// One of many unrelated sequences that belong to `seed`.
    pub(crate) fn new(seed: u32, sequence: u32) -> Self {
        Self(hash(hash(seed ^ 0x51ED_270B).wrapping_add(sequence)))
    }

    #[inline]
    pub(crate) fn word(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9);
        hash(self.0)
    }

    /// Uniform in `0..1`.
    #[inline]
    pub(crate) fn share(&mut self) -> f32 {
        (self.word() >> 8) as f32 / 16_777_216.0
    }

    pub(crate) fn in_disc(&mut self, centre: [f32; 2], radius: f32) -> [f32; 2] {
        loop {
            let [x, y] = [2.0 * self.share() - 1.0, 2.0 * self.share() - 1.0];
            if x * x + y * y <= 1.0 {
                return [centre[0] + x * radius, centre[1] + y * radius];
            }
        }
    }

    /// Uniform in `0..bound`.
    #[inline]
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.word()) * u64::from(bound)) >> 32) as u32
    }
}

pub(crate) fn hash(mut word: u32) -> u32 {
    word = (word ^ (word >> 16)).wrapping_mul(0x7FEB_352D);
    word = (word ^ (word >> 15)).wrapping_mul(0x846C_A68B);
    word ^ (word >> 16)
}

/// An agent's stream is an odd word times this, again and again: a period of 2³⁰, with good high bits.
pub(crate) const STREAM_MULTIPLIER: u32 = 0x915F_77F5;

/// Advances eight agents' streams and returns the high half of each.
/// Even agents are in the first vector and odd ones in the second, so the halves interleave without a shuffle.
#[derive(Clone, Copy)]
pub(crate) struct LaneRng {
    multiplier: u32x4,
    high_half: u32x4,
}

impl LaneRng {
    pub(crate) fn new() -> Self {
        let [multiplier, high_half] = black_box([STREAM_MULTIPLIER, 0xFFFF_0000]).map(u32x4::each);
        Self { multiplier, high_half }
    }

    #[inline(always)]
    pub(crate) fn roll(&self, streams: &mut [u32x4; 2]) -> i16x8 {
        *streams = [streams[0] * self.multiplier, streams[1] * self.multiplier];
        cast((streams[0] >> 16_u32) | (streams[1] & self.high_half))
    }
}
