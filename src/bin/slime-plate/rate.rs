//! How many frames an animation has in a second, and which step each shows.

use crate::lists::{Parsed, decimal};

const STEPS_A_SECOND: u16 = 60;
/// Television's rates are a thousandth slower than these.
const NTSC: [u16; 3] = [24, 30, 60];

/// So many frames in so many seconds. A colony takes 60 steps a second at any rate.
#[derive(Clone, Copy)]
pub(crate) struct Rate {
    pub(crate) frames: u16,
    pub(crate) seconds: u16,
}

/// The nearest whole number of steps.
pub(crate) fn steps_in(seconds: f64) -> u32 {
    (seconds * f64::from(STEPS_A_SECOND)).round() as u32
}

/// To a hundredth, for a message.
pub(crate) fn seconds_of(steps: f64) -> f64 {
    (steps * 100.0 / f64::from(STEPS_A_SECOND)).floor() / 100.0
}

impl Rate {
    pub(crate) const fn every(steps: u16) -> Self {
        Self { frames: STEPS_A_SECOND, seconds: steps }
    }

    pub(crate) fn parse(text: &str) -> Parsed<Self> {
        let typed = decimal(text.to_lowercase().trim_end_matches("fps").trim_end_matches('p'));
        let whole = (1..=STEPS_A_SECOND).map(|frames| Self { frames, seconds: 1 });
        let mut rates = whole.chain(NTSC.map(|frames| Self { frames: frames * 1000, seconds: 1001 }));
        rates
            .find(|rate| typed.is_some_and(|typed| (rate.per_second() - typed).abs() < 0.005))
            .ok_or("must be a whole number from 1 to 60, such as 24, 25 or 30; or 23.976, 29.97 or 59.94".into())
    }

    pub(crate) fn per_second(self) -> f64 {
        f64::from(self.frames) / f64::from(self.seconds)
    }

    /// From the first frame to this one.
    pub(crate) fn steps_to(self, frame: u32) -> f64 {
        f64::from(frame) * f64::from(STEPS_A_SECOND) * f64::from(self.seconds) / f64::from(self.frames)
    }

    /// Likewise, in hundredths of a second.
    pub(crate) fn hundredths_to(self, frame: u32) -> u64 {
        u64::from(frame) * u64::from(self.seconds) * 100 / u64::from(self.frames)
    }

    pub(crate) fn frames_in(self, seconds: f64) -> u32 {
        (seconds * f64::from(self.frames) / f64::from(self.seconds)).round().max(1.0) as u32
    }

    /// The fewest frames that last so many steps.
    pub(crate) fn frames_for(self, steps: f64) -> u32 {
        (steps * f64::from(self.frames) / (f64::from(STEPS_A_SECOND) * f64::from(self.seconds))).ceil() as u32
    }
}
