//! One look's way of growing, laid out on a grid.

use super::settings::{Motif, Settings, Shun};
use crate::colony::{Agent, Rules};
use crate::scene::portrait::{self, Portrait};
use crate::scene::{start::Birthplace, stencil::Stencil};
use crate::{error::Error, field::Field, grid::Grid, rng::Rng};
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};

/// Where agents are born.
#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(super) enum Births {
    Open,
    /// For each species.
    Stencils(Vec<Stencil>),
    Portrait(Portrait),
    /// A motif that cannot be used leaves the plain web.
    Refused(Error),
}

impl Births {
    /// Also holds the rules to what the motif needs.
    fn new(motif: Option<&Motif>, grid: Grid, rules: &mut [Rules]) -> Result<Self, Error> {
        Ok(match motif {
            None => Self::Open,
            Some(Motif::Shape(shape)) => {
                let (count, mut stencils) = (rules.len(), Vec::new());
                for (species, rules) in rules.iter_mut().enumerate() {
                    stencils.push(Stencil::new(shape, rules, grid, [species, count])?);
                }
                Self::Stencils(stencils)
            }
            Some(Motif::Photo(photograph)) => Self::Portrait(Portrait::new(photograph, grid, rules)?),
        })
    }
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(super) struct Regime {
    /// For each species.
    pub(super) rules: Vec<Rules>,
    pub(super) shun: Shun,
    pub(super) wander: f64,
    pub(super) birthplace: Birthplace,
    pub(super) births: Births,
    /// Where its second set of steering rules holds.
    pub(super) blend: Option<Field>,
}

impl Regime {
    pub(super) fn new(settings: &Settings, grid: Grid, seed: u32) -> Self {
        let mut rules = settings.rules.clone();
        let births = Births::new(settings.motif.as_ref(), grid, &mut rules).unwrap_or_else(Births::Refused);
        let tones = || if let Births::Portrait(portrait) = &births { Some(portrait.tones.clone()) } else { None };
        let blend = settings.blend.map(grid, settings.focus).or_else(tones);
        let birthplace = Birthplace::new(settings.start, settings.focus, seed);
        Self { rules, shun: settings.shun, wander: settings.wander, birthplace, births, blend }
    }

    pub(super) fn is_open(&self) -> bool {
        matches!(self.births, Births::Open | Births::Refused(_))
    }

    pub(super) fn stencil(&self, species: usize) -> Option<&Stencil> {
        if let Births::Stencils(stencils) = &self.births { stencils.get(species) } else { None }
    }

    pub(super) fn newborn(&self, species: usize, grid: Grid, rng: &mut Rng) -> Agent {
        match &self.births {
            Births::Open | Births::Refused(_) => self.birthplace.agent(grid, rng),
            Births::Stencils(stencils) => stencils[species].agent(rng),
            Births::Portrait(portrait) => portrait.agent(rng),
        }
    }

    /// How much an agent shows in each cell, if not alike everywhere.
    pub(super) fn visibility(&self) -> Option<&Field> {
        match &self.births {
            Births::Portrait(portrait) => Some(&portrait.tones),
            _ => Some(&self.stencil(0)?.weights),
        }
    }

    pub(super) fn hues(&self) -> Option<&[u32]> {
        if let Births::Portrait(portrait) = &self.births { Some(&portrait.hues) } else { None }
    }

    /// A multiple of the usual exposure of threads.
    pub(super) fn exposure(&self) -> f32 {
        // Species must hide each other where they cross, but their hazes add up.
        let exposure = [1.0, 1.7, 1.55, 1.4, 1.3][self.rules.len() - 1];
        match &self.births {
            // Within a letter, species have no room to gather into veins that would show.
            Births::Stencils(stencils) if stencils.len() > 1 => 3.0 * exposure,
            Births::Portrait(_) => portrait::EXPOSURE,
            _ => exposure,
        }
    }
}
