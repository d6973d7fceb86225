//! `plate`: Jones's agents on a torus, with a cap and wanderers, in up to five species.

use super::blend::Blend;
use super::legibility::Legibility;
use super::model::Model;
use super::portrait::{self, Photograph, Portrait};
use super::simulation::Simulation;
use super::start::{Birthplace, Start};
use super::stencil::{Shape, Stencil};
use crate::colony::{Colony, MOST_SPECIES, Rules, Surroundings, TurnRule, Wanderers};
use crate::snapshot::snapshot;
use crate::{error::Error, field::Field, grid::Grid, paint::Subject, rng::Rng};
use alloc::vec::Vec;

pub(crate) const MODEL: Model = Model { rule: TurnRule::Jones, corners: true, ..Model::VARIATION };

/// How much the species of each row avoids the trail of each column's.
pub(crate) type Shun = [[f32; MOST_SPECIES]; MOST_SPECIES];

/// What the web grows as.
pub(crate) enum Motif {
    /// Words or a logo.
    Shape(Shape),
    Photo(Photograph),
}

pub(crate) struct Settings {
    /// For each species. With more than one, their trails must have 16 bits.
    pub(crate) rules: Vec<Rules>,
    pub(crate) shun: Shun,
    pub(crate) start: Start,
    pub(crate) blend: Blend,
    /// The middle of the composition, in fractions of the grid.
    pub(crate) focus: [f32; 2],
    /// The wanderers' rate.
    pub(crate) wander: f64,
    pub(crate) motif: Option<Motif>,
    /// Mixed into the seed, so that editions share no layout.
    pub(crate) seed_mix: u32,
}

/// Where agents are born.
#[derive(Clone)]
enum Births {
    Open,
    /// For each species.
    Stencils(Vec<Stencil>),
    Portrait(Portrait),
    /// A motif that cannot be used leaves the plain web.
    Refused(Error),
}

snapshot!(
    enum Births {
        Open,
        Stencils(stencils),
        Portrait(portrait),
        Refused(error),
    }
);

#[derive(Clone)]
pub(crate) struct Web {
    seed: u32,
    colonies: Vec<Colony>,
    wanderers: Vec<Wanderers>,
    legibilities: [Legibility; MOST_SPECIES],
    shun: Shun,
    birthplace: Birthplace,
    births: Births,
    /// What a species senses, if there are several.
    guide: Option<Field>,
    blend: Option<Field>,
}

snapshot!(Web { seed, colonies, wanderers, legibilities, shun, birthplace, births, guide, blend });

impl Web {
    pub(super) fn new(settings: &Settings, grid: Grid, seed: u32) -> Self {
        let seed = seed ^ settings.seed_mix;
        let mut web = Self {
            seed,
            colonies: Vec::new(),
            wanderers: Vec::new(),
            legibilities: Default::default(),
            shun: settings.shun,
            birthplace: Birthplace::new(settings.start, settings.focus, seed),
            births: Births::Open,
            guide: None,
            blend: None,
        };
        web.adapt(settings, grid);
        web
    }

    pub(super) fn adapt(&mut self, settings: &Settings, grid: Grid) {
        let (count, birthplace) = (settings.rules.len(), Birthplace::new(settings.start, settings.focus, self.seed));
        self.colonies.truncate(count);
        self.wanderers.truncate(count);
        for (species, &rules) in settings.rules.iter().enumerate() {
            if let Some(colony) = self.colonies.get_mut(species) {
                colony.adapt(rules, grid);
                self.wanderers[species].rate = settings.wander;
            } else {
                let rng = Rng::new(self.seed, species as u32);
                self.colonies.push(Colony::new(rules, grid, rng, &|grid, rng| birthplace.agent(grid, rng)));
                self.wanderers.push(Wanderers::new(settings.wander, self.seed ^ ((species as u32) << 8)));
            }
        }
        let births = self.births_for(settings.motif.as_ref(), grid).unwrap_or_else(Births::Refused);
        if !matches!((&self.births, &births), (Births::Stencils(old), Births::Stencils(new)) if old[0].is_like(&new[0]))
        {
            self.legibilities.iter_mut().for_each(Legibility::wait);
        }
        (self.shun, self.birthplace, self.births) = (settings.shun, birthplace, births);
        (self.guide, self.blend) = ((count > 1).then(|| Field::new(grid)), settings.blend.map(grid, settings.focus));
    }

    fn births_for(&mut self, motif: Option<&Motif>, grid: Grid) -> Result<Births, Error> {
        Ok(match motif {
            None => Births::Open,
            Some(Motif::Shape(shape)) => {
                let count = self.colonies.len();
                let stencil = |(species, colony)| Stencil::new(shape, colony, [species, count]);
                Births::Stencils(self.colonies.iter_mut().enumerate().map(stencil).collect::<Result<_, _>>()?)
            }
            Some(Motif::Photo(photograph)) => Births::Portrait(Portrait::new(photograph, grid, &mut self.colonies)?),
        })
    }

    /// A species senses its own trail, less those that it shuns.
    fn mix_guide(&mut self, species: usize) {
        let Some(guide) = &mut self.guide else { return };
        let weight = |other: usize| if other == species { 1.0 } else { -self.shun[species][other] };
        let total: f32 = (0..self.colonies.len()).map(|other| weight(other).abs()).sum();
        let terms = self.colonies.iter().enumerate().map(|(other, colony)| (&colony.trail, weight(other) / total));
        guide.weigh::<MOST_SPECIES>(terms);
    }
}

impl Simulation for Web {
    fn step(&mut self, step: u64) {
        for species in 0..self.colonies.len() {
            self.mix_guide(species);
            let (colony, mut weights) = (&mut self.colonies[species], None);
            let mut surroundings = Surroundings { guide: self.guide.as_mut(), blend: self.blend.as_mut() };
            match &mut self.births {
                Births::Open | Births::Refused(_) => {
                    self.wanderers[species].step(&mut colony.agents, &mut colony.rng, step);
                    colony.renew(&|grid, rng| self.birthplace.agent(grid, rng));
                }
                Births::Stencils(stencils) => {
                    stencils[species].renew(colony, &mut self.legibilities[species]);
                    weights = Some(&stencils[species].weights);
                }
                Births::Portrait(portrait) => {
                    colony.renew(&|_, rng| portrait.agent(rng));
                    surroundings.blend.get_or_insert(&mut portrait.tones);
                }
            }
            colony.walk_in(surroundings, weights, step);
            colony.diffuse();
        }
    }

    fn subject(&self) -> Subject<'_> {
        // Species must hide each other where they cross, but their hazes add up.
        let exposure = [1.0, 1.7, 1.55, 1.4, 1.3][self.colonies.len() - 1];
        let subject = Subject { exposure, ..Subject::new(&self.colonies[0].trail, &self.colonies) };
        match &self.births {
            Births::Open | Births::Refused(_) => subject,
            Births::Stencils(stencils) => {
                // Within a letter, species have no room to gather into veins that would show.
                let exposure = if stencils.len() > 1 { 3.0 * exposure } else { exposure };
                Subject { presence: Some(&stencils[0].weights), exposure, ..subject }
            }
            Births::Portrait(portrait) => Subject {
                presence: Some(&portrait.tones),
                hues: Some(&portrait.hues),
                exposure: portrait::EXPOSURE,
                ..subject
            },
        }
    }

    fn colonies(&self) -> &[Colony] {
        &self.colonies
    }

    fn colonies_mut(&mut self) -> &mut [Colony] {
        &mut self.colonies
    }

    fn warning(&self) -> Option<Error> {
        if let Births::Refused(error) = &self.births { Some(error.clone()) } else { None }
    }
}
