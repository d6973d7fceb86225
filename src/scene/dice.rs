//! The draws that editions are made of.

use crate::math::{exp, ln};
use crate::rng::Rng;

/// Deals in strides that never fall into step, so that neighbouring editions differ in every way at once.
pub(super) fn dealt<Card: Copy>(cards: &[Card], number: u32, stride: u32) -> Card {
    cards[((u64::from(number.wrapping_mul(stride)) * cards.len() as u64) >> 32) as usize]
}

pub(super) struct Dice(pub(super) Rng);

impl Dice {
    /// Log-uniform, to two decimals.
    pub(super) fn within(&mut self, [low, high]: [f32; 2]) -> f64 {
        let drawn = f64::from(low) * exp(ln(f64::from(high / low)) * f64::from(self.0.share()));
        f64::from((drawn * 1000.0 + 0.5) as u32) / 1000.0
    }

    pub(super) fn pick<Card: Copy>(&mut self, cards: &[Card]) -> Card {
        cards[self.0.below(cards.len() as u32) as usize]
    }
}
