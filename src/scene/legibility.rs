//! Keeps words readable under rules that spread their trail thin, by making agents lay more.

use crate::colony::Colony;
use borsh::{BorshDeserialize, BorshSerialize};

/// The steps that a colony has to form a shape, and then between looks at it.
const SETTLING: u32 = 96;
const INTERVAL: u32 = 24;
/// About how many of a shape's cells are looked at.
const SAMPLES: usize = 4096;
/// Levels are counted in steps of this fraction of the legible one, up to twice that.
const STEPS: usize = 32;
/// A shape that is helped is held a little above the legible level.
const AIM: f32 = 1.15;
const MOST_GAIN: f32 = 16.0;

#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
pub(super) struct Legibility {
    /// A multiple of the deposit. It stays at 1 for a shape that can be read as it is.
    pub(super) gain: f32,
    wait: u32,
}

impl Default for Legibility {
    fn default() -> Self {
        Self { gain: 1.0, wait: SETTLING }
    }
}

impl Legibility {
    /// Gives the colony time to move to a new shape before it is judged.
    pub(super) fn wait(&mut self) {
        self.wait = SETTLING;
    }

    /// Sets the gain for this step. A shape needs help unless a twentieth of it is `legible`; a fifth is then made so.
    pub(super) fn judge(&mut self, colony: &Colony, cells: &[[u16; 2]], legible: f32) {
        self.wait -= 1;
        if self.wait == 0 {
            let (mut counts, apart) = ([0; 2 * STEPS], (cells.len() / SAMPLES) | 1);
            for &cell in cells.iter().step_by(apart) {
                counts[((colony.trail.share(cell) / legible * STEPS as f32) as usize).min(2 * STEPS - 1)] += 1;
            }
            let brightest = |parts: usize| {
                let mut above = 0;
                let is_reached = |count: &usize| {
                    above += count;
                    above * apart * parts >= cells.len()
                };
                (counts.iter().rposition(is_reached).unwrap_or(0) as f32 + 0.5) / STEPS as f32
            };
            if self.gain > 1.0 || brightest(20) < 1.0 {
                // The trail lags, so only half of the error is corrected.
                let shortfall = (AIM / brightest(5)).min(4.0);
                self.gain = (self.gain * (1.0 + shortfall) / 2.0).clamp(1.0, MOST_GAIN);
            }
            self.wait = INTERVAL;
        }
    }
}
