//! From headings to directions, without trigonometry.

use crate::lanes::constant;
use wide::i16x8;

/// The length of a direction. No component is larger.
pub(super) const UNIT: i16 = 64;

#[derive(Clone, Copy)]
pub(super) struct Trig {
    quarter_turn: i16x8,
    unit: i16x8,
    linear: i16x8,
    cubic: i16x8,
    half: i16x8,
    one: i16x8,
}

impl Trig {
    pub(super) fn new() -> Self {
        Self {
            quarter_turn: constant(0x4000),
            unit: constant(UNIT),
            linear: constant(398),
            cubic: constant(9),
            half: constant(128),
            one: constant(1),
        }
    }

    /// The cosine and sine of a heading (65,536 to the turn), as one of 256 directions.
    #[inline(always)]
    pub(super) fn direction(&self, heading: i16x8) -> [i16x8; 2] {
        [self.cos(heading), self.cos(heading - self.quarter_turn)]
    }

    /// A triangle wave, rounded into a cosine by a cubic.
    #[inline(always)]
    fn cos(&self, heading: i16x8) -> i16x8 {
        let wave = self.unit - (heading >> 8_u32).abs();
        let bend = bytemuck::cast::<_, wide::u16x8>(wave * wave * self.cubic) >> 8_u32;
        // An odd slope never lands on a half, so opposite headings round alike and the web does not drift.
        let slope = (self.linear - bytemuck::cast::<_, i16x8>(bend)) | self.one;
        (wave * slope + self.half) >> 8_u32
    }
}
