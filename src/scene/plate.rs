//! `plate`: Jones's agents on a torus, with a cap and wanderers.

use super::legibility::Legibility;
use super::model::Model;
use super::simulation::Simulation;
use super::stencil::{Shape, Stencil};
use crate::colony::{Colony, Rules, TurnRule, Wanderers};
use crate::{error::Error, grid::Grid, paint::Subject};
use core::slice::{from_mut, from_ref};

pub(crate) const MODEL: Model = Model { rule: TurnRule::Jones, corners: true, ..Model::VARIATION };

pub(crate) struct Settings {
    pub(crate) rules: Rules,
    /// The wanderers' rate.
    pub(crate) wander: f64,
    /// Words or a logo to grow as.
    pub(crate) shape: Option<Shape>,
}

pub(crate) struct Web {
    colony: Colony,
    wanderers: Wanderers,
    /// A shape that cannot be used leaves the plain web.
    stencil: Option<Result<Stencil, Error>>,
    legibility: Legibility,
}

impl Web {
    pub(super) fn new(settings: &Settings, grid: Grid, seed: u32) -> Self {
        let mut colony = Colony::scattered(settings.rules, grid, seed);
        let stencil = settings.shape.as_ref().map(|shape| Stencil::new(shape, &mut colony));
        Self { colony, wanderers: Wanderers::new(settings.wander, seed), stencil, legibility: Legibility::default() }
    }

    pub(super) fn adapt(&mut self, settings: &Settings, grid: Grid) {
        let before = self.stencil.take();
        self.colony.adapt(settings.rules, grid);
        self.wanderers.rate = settings.wander;
        self.stencil = settings.shape.as_ref().map(|shape| Stencil::new(shape, &mut self.colony));
        if !matches!((&before, &self.stencil), (Some(Ok(before)), Some(Ok(now))) if before.is_like(now)) {
            self.legibility.wait();
        }
    }
}

impl Simulation for Web {
    fn step(&mut self, step: u64) {
        if let Some(Ok(stencil)) = &self.stencil {
            return stencil.step(&mut self.colony, &mut self.legibility, step);
        }
        self.wanderers.step(&mut self.colony.agents, &mut self.colony.rng, step);
        self.colony.step(step);
    }

    fn subject(&self) -> Subject<'_> {
        let presence = self.stencil.as_ref().and_then(|stencil| stencil.as_ref().ok()).map(|stencil| &stencil.weights);
        Subject { presence, ..Subject::new(&self.colony.trail, self.colonies()) }
    }

    fn colonies(&self) -> &[Colony] {
        from_ref(&self.colony)
    }

    fn colonies_mut(&mut self) -> &mut [Colony] {
        from_mut(&mut self.colony)
    }

    fn warning(&self) -> Option<Error> {
        self.stencil.as_ref()?.as_ref().err().cloned()
    }
}
