//! Words and logos: a mask that agents are born on, and lay most of their trail on.

use super::Setting;
use crate::colony::{Agent, Colony, FINE, Trail};
use crate::options::Key;
use alloc::vec::Vec;

/// The share of the frame's width and height within which a mask is fitted.
const FIT: f32 = 0.88;
/// The share of agents that are born on the mask each step.
const RENEWAL: f64 = 0.05;
/// Sensors that reach across a letter would fill it solid.
const LONGEST_REACH: f64 = 4.0;
/// More would bleed a thin letter away.
const MOST_BLUR: f64 = 0.45;
/// A deposit off the mask, against one on it.
const OUTSIDE: f32 = 0.12;
/// The mean trail that the mask would hold without a cap, in full cells. Any more would drown the web in it.
const FILL: f32 = 0.8;

pub(super) struct Stencil {
    weights: Trail,
    /// The column and row of each cell on the mask.
    cells: Vec<[u16; 2]>,
}

impl Stencil {
    /// Absent without an image, or with an empty one.
    #[inline(never)]
    pub(super) fn new(setting: &Setting<'_>, colony: &mut Colony) -> Option<Self> {
        setting.values.given(Key::Image)?;
        let (mask, mut cells) = (setting.mask(Key::Image, Some(FIT)), Vec::new());
        for y in 0..setting.grid.rows() as u16 {
            for x in 0..setting.grid.columns() as u16 {
                if mask.level([x.into(), y.into()]) > 0.3 {
                    cells.push([x, y]);
                }
            }
        }
        cells.first()?;
        let rules = &mut colony.rules;
        rules.renewal = rules.renewal.max(RENEWAL);
        rules.diffusion.blur = rules.diffusion.blur.min(MOST_BLUR);
        for manner in [&mut rules.gait.manner].into_iter().chain(&mut rules.gait.when_full) {
            manner.sensor_distance = manner.sensor_distance.min(LONGEST_REACH);
        }
        let steady =
            colony.agents.count() as f32 * rules.deposit / (rules.diffusion.decay as f32 + 1e-3) / cells.len() as f32;
        // A preset's ramp is brighter than the plain one.
        let fill = if setting.values.given(Key::Preset).is_some() { 0.6 * FILL } else { FILL };
        let strength = (fill * rules.full / steady).min(1.0);
        let mut weights = Trail::field(setting.grid);
        weights.blend(0.0, &mask, strength * (1.0 - OUTSIDE), strength * OUTSIDE);
        Some(Self { weights, cells })
    }

    pub(super) fn step(&self, colony: &mut Colony, step: u64) {
        colony.renew(&|_, rng| {
            let [x, y] = self.cells[rng.below(self.cells.len() as u32) as usize];
            Agent::at([u32::from(x) * FINE + FINE / 2, u32::from(y) * FINE + FINE / 2], rng)
        });
        colony.roam(None, step);
        colony.lay(Some(&self.weights));
        colony.diffuse();
    }
}
