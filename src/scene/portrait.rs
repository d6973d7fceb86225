//! A photograph as a web: agents are born by its tones, and knit more finely where those are stronger.

use crate::bulk;
use crate::colony::{Agent, FINE, Rules, Steering};
use crate::field::{Field, Photo, Separation};
use crate::{error::Error, grid::Grid, math::sqrt, rng::Rng};
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};

/// Short lives keep agents near the tones that they were born for.
const RENEWAL: f64 = 0.07;
/// More of either would smear the features.
const LONGEST_REACH: f64 = 4.0;
const MOST_BLUR: f64 = 0.3;
/// The sensor distance at full tone, against that at none.
const FINEST: f64 = 0.46;

/// Threads are burnt in, so that the middle tones show.
pub(super) const EXPOSURE: f32 = 3.6;

pub(crate) struct Photograph {
    pub(crate) photo: Photo,
    pub(crate) is_on_dark: bool,
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(super) struct Portrait {
    pub(super) tones: Field,
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    pub(super) hues: Vec<u32>,
    /// Cells, each as many times as its tone deserves.
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    birth_cells: Vec<[u16; 2]>,
}

impl Portrait {
    /// Also holds each species' rules to what keeps a likeness.
    pub(super) fn new(photograph: &Photograph, grid: Grid, rules: &mut [Rules]) -> Result<Self, Error> {
        let blank = || Error::new("photo", "it is blank, or has only the tone of the paper");
        let Separation { tones, hues } = photograph.photo.separated(grid, photograph.is_on_dark).ok_or_else(blank)?;
        let birth_cells = birth_cells(&tones);
        if birth_cells.is_empty() {
            return Err(blank());
        }
        for rules in rules {
            rules.renewal = rules.renewal.max(RENEWAL);
            rules.diffusion.blur = rules.diffusion.blur.min(MOST_BLUR);
            rules.stir = 0.0;
            let motion = &mut rules.motion;
            motion.limit_reach(LONGEST_REACH);
            let finer =
                |steering: Steering| Steering { sensor_distance: steering.sensor_distance * FINEST, ..steering };
            motion.blended.get_or_insert([motion.steering, motion.when_full.unwrap_or(motion.steering)].map(finer));
        }
        Ok(Self { tones, hues, birth_cells })
    }

    pub(super) fn agent(&self, rng: &mut Rng) -> Agent {
        let cell = self.birth_cells[rng.below(self.birth_cells.len() as u32) as usize];
        Agent::at(cell.map(|along| u32::from(along) * FINE + rng.below(FINE)), rng)
    }
}

/// By tone to the power of 1.5, with the remainder carried from cell to cell.
fn birth_cells(tones: &Field) -> Vec<[u16; 2]> {
    let (grid, mut birth_cells, mut owed) = (tones.grid(), Vec::new(), 0.0);
    for y in 0..grid.rows() as u16 {
        for x in 0..grid.columns() as u16 {
            let tone = tones.share([x, y]);
            owed += 2.0 * tone * sqrt(tone);
            while owed >= 1.0 {
                birth_cells.push([x, y]);
                owed -= 1.0;
            }
        }
    }
    birth_cells
}
