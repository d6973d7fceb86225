//! `plate`: Jones's agents on a torus, with a cap and wanderers, in up to five species.

mod artwork;
mod edition;
mod mingling;
mod mixture;
mod presets;
mod regime;
mod settings;

use super::legibility::Legibility;
use super::simulation::Simulation;
use crate::colony::{Colony, MOST_SPECIES, Rules, Spawn, Surroundings, Wanderers};
use crate::options::{Ability, Description, Key::*, Options};
use crate::paint::{Colours, Shading, Subject};
use crate::{error::Error, field::Field, grid::Grid, rng::Rng};
use alloc::{vec, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};
use mixture::Mixture;
use regime::{Births, Regime};
use settings::Settings;

#[rustfmt::skip]
pub(super) const DESCRIPTION: Description = Description {
    numbers: &[
        (Warm, 160.0), (SensorAngle, 25.8), (SensorDistance, 3.0), (Turn, 34.4), (Stride, 1.0), (Wobble, 8.6),
        (Density, 0.22), (Deposit, 0.9), (Cap, 6.0), (Blur, 0.7), (Decay, 0.13), (Wander, 1.0), (Renewal, 0.0),
        (Species, 1.0), (Shun, 1.0), (Stir, 0.0), (Margin, 0.06),
    ],
    others: &[
        FullSensorAngle, FullSensorDistance, FullTurn, FullStride, Preset, Edition, Start, Blend, BlendPreset,
        Text, Image, Photo, PhotoColours, Mask, Trim, Avoid, Cursor, Brush,
    ],
    colours: [Colours::opaque(0xF7F4EC, 0x1546C8, 0xFF6A4D), Colours::opaque(0x080C1A, 0x3F7DFF, 0xFF8566)],
    shading: Shading::Inked, cell_scale: 1.0, bytes_per_cell: 10,
    abilities: &[Ability::Feeds, Ability::Loops, Ability::Mingles],
    check: settings::check, template: settings::template, word: settings::word,
    takes_word: |_, word| word != crate::options::Preset::Forager.name(),
    ..Description::PLAIN
};

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Web {
    seed: u32,
    colonies: Vec<Colony>,
    wanderers: Vec<Wanderers>,
    legibilities: [Legibility; MOST_SPECIES],
    /// One, unless there is a mixture.
    regimes: Vec<Regime>,
    mixture: Option<Mixture>,
    /// What a species senses, if there are several.
    guide: Option<Field>,
}

impl Web {
    pub(super) fn new(options: &Options, grid: Grid, seed: u32) -> Self {
        let mut web = Self {
            seed: seed ^ Settings::of(options).seed_mix,
            colonies: Vec::new(),
            wanderers: Vec::new(),
            legibilities: Default::default(),
            regimes: Vec::new(),
            mixture: None,
            guide: None,
        };
        web.adapt(options, grid);
        web
    }

    pub(super) fn adapt(&mut self, options: &Options, grid: Grid) {
        let settings = &Settings::of(options);
        if self.mixture.is_some() {
            // The one look that is left has the seed that it would have had alone.
            self.seed = options.seed_in_force() ^ settings.seed_mix;
        }
        let (count, regime) = (settings.rules.len(), Regime::new(settings, grid, self.seed));
        self.colonies.truncate(count);
        self.wanderers.truncate(count);
        for (species, &rules) in regime.rules.iter().enumerate() {
            if let Some(colony) = self.colonies.get_mut(species) {
                colony.adapt(rules, grid);
                self.wanderers[species].rate = settings.wander;
            } else {
                self.add_species(rules, grid, settings.wander, &|grid, rng| regime.birthplace.agent(grid, rng));
            }
        }
        let stencils = self.regimes.first().and_then(|old| old.stencil(0)).zip(regime.stencil(0));
        if !stencils.is_some_and(|(old, new)| old.is_like(new)) {
            self.legibilities.iter_mut().for_each(Legibility::wait);
        }
        (self.regimes, self.mixture, self.guide) = (vec![regime], None, (count > 1).then(|| Field::new(grid)));
    }

    fn add_species(&mut self, rules: Rules, grid: Grid, wander: f64, spawn: Spawn<'_>) {
        let species = self.colonies.len() as u32;
        self.colonies.push(Colony::new(rules, grid, Rng::new(self.seed, species), spawn));
        self.wanderers.push(Wanderers::new(wander, self.seed ^ (species << 8)));
    }

    /// A species senses its own trail, less those that it shuns.
    fn mix_guide(&mut self, species: usize, shun: &settings::Shun) {
        let Some(guide) = &mut self.guide else { return };
        let weight = |other: usize| if other == species { 1.0 } else { -shun[species][other] };
        let total: f32 = (0..self.colonies.len()).map(|other| weight(other).abs()).sum();
        let terms = self.colonies.iter().enumerate().map(|(other, colony)| (&colony.trail, weight(other) / total));
        guide.weigh::<MOST_SPECIES>(terms);
    }
}

impl Simulation for Web {
    fn step(&mut self, step: u64) {
        if self.mixture.is_some() {
            return self.step_mixed(step);
        }
        let shun = self.regimes[0].shun;
        for species in 0..self.colonies.len() {
            self.mix_guide(species, &shun);
            let (colony, regime) = (&mut self.colonies[species], &mut self.regimes[0]);
            if let Some(stencil) = regime.stencil(species) {
                stencil.judge(colony, &mut self.legibilities[species]);
                stencil.help(&mut colony.rules, self.legibilities[species]);
            } else if regime.is_open() {
                self.wanderers[species].step(&mut colony.agents, &mut colony.rng, step);
            }
            colony.renew(&|grid, rng| regime.newborn(species, grid, rng));
            let weights =
                if let Births::Stencils(stencils) = &regime.births { Some(&stencils[species].weights) } else { None };
            colony.walk_in(Surroundings { guide: self.guide.as_mut(), blend: regime.blend.as_mut() }, weights, step);
            colony.diffuse();
        }
    }

    fn mingle(&mut self, looks: &[&Options], shares: &[f32], is_new: bool) -> Option<Grid> {
        let grid = if is_new { self.take_looks(looks) } else { self.colonies[0].trail.grid() };
        self.weigh(shares.into(), grid);
        Some(grid)
    }

    fn subject(&self, look: usize) -> Subject<'_> {
        self.subject_as(look)
    }

    fn colonies(&self) -> &[Colony] {
        &self.colonies
    }

    fn colonies_mut(&mut self) -> &mut [Colony] {
        &mut self.colonies
    }

    fn warning(&self) -> Option<Error> {
        self.regimes
            .iter()
            .find_map(|regime| if let Births::Refused(error) = &regime.births { Some(error.clone()) } else { None })
    }
}
