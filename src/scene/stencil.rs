//! Words and logos: a mask that agents are born on, and lay most of their trail on.

use super::legibility::Legibility;
use super::letters::{pieces, stroke_width};
use crate::bulk;
use crate::colony::{Agent, Colony, FINE, Rules, population};
use crate::error::Error;
use crate::field::{Field, Mask};
use crate::{grid::Grid, rng::Rng};
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};

/// The share of agents that are born on the mask each step.
const RENEWAL: f64 = 0.05;
/// Sensors that reach across a letter would fill it solid.
const LONGEST_REACH: f64 = 4.0;
/// More would bleed a thin letter away.
const MOST_BLUR: f64 = 0.45;
/// A deposit off the mask, against one on it.
const OUTSIDE: f32 = 0.12;
/// Strokes narrower than this many cells have no room for the solid bodies of two species.
const ROOMY_STROKE: usize = 13;
/// Agents that live no longer than this keep to such a stroke.
const CRAMPED_RENEWAL: f64 = 0.25;

pub(crate) struct Shape {
    pub(crate) mask: Mask,
    /// The least room on each side of it, as a share of the frame.
    pub(crate) margin: f64,
    /// The mean trail that the mask would hold without a cap, in full cells. Too much would drown the web in it.
    pub(crate) fill: f32,
    /// The share of a full cell at which it can be read, if it may need help to get there.
    pub(crate) legible: Option<f32>,
    /// Whether its look grows species as solid bodies, which cannot cross as threads do.
    pub(crate) is_solid: bool,
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(super) struct Stencil {
    pub(super) weights: Field,
    /// The column and row of each cell on the mask.
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    cells: Vec<[u16; 2]>,
    /// The rules before any help.
    deposit: f32,
    renewal: f64,
    legible: Option<f32>,
}

impl Stencil {
    /// Also holds the rules to what keeps a shape legible. It is this one of so many species.
    pub(super) fn new(
        shape: &Shape,
        rules: &mut Rules,
        grid: Grid,
        [species, count]: [usize; 2],
    ) -> Result<Self, Error> {
        let (mask, mut cells) = (shape.mask.fitted(grid, (1.0 - 2.0 * shape.margin) as f32), Vec::new());
        for y in 0..grid.rows() as u16 {
            for x in 0..grid.columns() as u16 {
                if mask.level([x.into(), y.into()]) > 0.3 {
                    cells.push([x, y]);
                }
            }
        }
        if cells.is_empty() {
            return Err(Error::new("image", "it is blank, or too thin for this grid"));
        }
        if shape.is_solid && count > 1 && stroke_width(&cells, grid) < ROOMY_STROKE {
            // Species that fought over a letter would break it into blobs, so they take turns.
            let letters = pieces(&cells, grid);
            if letters.len() >= count {
                cells = letters.into_iter().skip(species).step_by(count).flatten().collect();
            }
            rules.renewal = CRAMPED_RENEWAL;
        }
        rules.renewal = rules.renewal.max(RENEWAL);
        rules.diffusion.blur = rules.diffusion.blur.min(MOST_BLUR);
        rules.stir = 0.0;
        rules.motion.limit_reach(LONGEST_REACH);
        let steady = population(grid, rules.density) as f32 * rules.deposit
            / (rules.diffusion.decay as f32 + 1e-3)
            / cells.len() as f32;
        let strength = (shape.fill * rules.full / steady).min(1.0);
        let mut weights = Field::new(grid);
        weights.blend(0.0, &mask, strength * (1.0 - OUTSIDE), strength * OUTSIDE);
        Ok(Self { weights, cells, deposit: rules.deposit, renewal: rules.renewal, legible: shape.legible })
    }

    /// Whether a colony that has formed this shape has also formed the other.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.cells == other.cells && self.legible == other.legible
    }

    /// Looks at how legible the colony has made the shape.
    pub(super) fn judge(&self, colony: &Colony, legibility: &mut Legibility) {
        self.legible.into_iter().for_each(|legible| legibility.judge(colony, &self.cells, legible));
    }

    /// Gives the rules whatever help the shape needs.
    pub(super) fn help(&self, rules: &mut Rules, Legibility { gain, .. }: Legibility) {
        if self.legible.is_some() {
            rules.deposit = self.deposit * gain;
            // Shorter lives keep the stronger deposits near the shape.
            rules.renewal = self.renewal.max(RENEWAL * f64::from(gain * gain).min(6.0));
        }
    }

    pub(super) fn agent(&self, rng: &mut Rng) -> Agent {
        let [x, y] = self.cells[rng.below(self.cells.len() as u32) as usize];
        Agent::at([u32::from(x) * FINE + FINE / 2, u32::from(y) * FINE + FINE / 2], rng)
    }
}
