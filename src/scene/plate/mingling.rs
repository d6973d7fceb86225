//! One colony under several looks at once. Its rules lie between theirs, and each has its share of the births.

use super::Web;
use super::settings::{Settings, Shun};
use super::{mixture::Mixture, regime::Regime};
use crate::colony::{Agent, MAX_AGENTS, MOST_SPECIES, Rules, Steering, Surroundings, population};
use crate::math::sqrt;
use crate::options::Options;
use crate::paint::{Subject, Tone, thread_width};
use crate::{field::Field, grid::Grid};
use alloc::{vec, vec::Vec};

/// Agents come and go every so many steps, as that is slow, and by at most this many to a cell.
const CENSUS: u64 = 3;
const MOST_TURNOVER: f64 = 0.03;
/// A look that gains weight takes in this many times that share of the agents, but only so many in a step.
const MIGRATION: f64 = 2.0;
const MOST_MIGRANTS: f64 = 0.03;

impl Web {
    /// Carries the colony over to these looks, and gives its grid, which is as fine as any of theirs.
    pub(super) fn take_looks(&mut self, looks: &[&Options]) -> Grid {
        let grids: Vec<_> = looks.iter().map(|look| look.plan().expect("it has been checked")).collect();
        let grid = grids.iter().fold(grids[0], |most, &grid| if grid.cells() > most.cells() { grid } else { most });
        let mut regimes = Vec::new();
        for (look, own_grid) in looks.iter().zip(grids) {
            let (settings, width) = (Settings::of(look), |grid| thread_width(look.style(grid).css_pixel));
            let mut regime = Regime::new(&settings, grid, looks[0].seed_in_force() ^ settings.seed_mix);
            let thread_ratio = width(own_grid) / width(grid);
            let times = sqrt(grid.cells() as f32 / own_grid.cells() as f32);
            // Thinner threads must be more, to give the same light.
            regime.rules.iter_mut().for_each(|rules| rules.magnify(times.into(), (times * thread_ratio).into()));
            while self.colonies.len() < regime.rules.len() {
                let species = self.colonies.len();
                self.add_species(Rules { density: 0.0, ..regime.rules[species] }, grid, 0.0, &Agent::anywhere);
                let has_tracks = self.colonies[0].tracks().is_some();
                self.colonies[species].keep_tracks(has_tracks);
            }
            regimes.push(regime);
        }
        let count = regimes.iter().fold(1, |most, regime| regime.rules.len().max(most));
        self.colonies.truncate(count);
        self.wanderers.truncate(count);
        let at_full = |field: &Field| {
            let (mut scaled, peak) = (Field::new(grid), field.peak().max(1e-4));
            scaled.fill(&|at| field.level(at) / peak);
            scaled
        };
        let visibilities = regimes.iter().map(|regime| regime.visibility().map(at_full)).collect();
        self.mixture = Some(Mixture { awaited: vec![0.0; regimes.len()], visibilities, ..Mixture::default() });
        (self.regimes, self.guide) = (regimes, (count > 1).then(|| Field::new(grid)));
        grid
    }

    /// Must follow [`Web::take_looks`].
    pub(super) fn weigh(&mut self, weights: Vec<f32>, grid: Grid) {
        let (Some(mixture), regimes) = (&mut self.mixture, &self.regimes) else { return };
        for ((awaited, new), old) in mixture.awaited.iter_mut().zip(&weights).zip(&mixture.weights) {
            *awaited = (*awaited + MIGRATION * f64::from(new - old)).max(0.0);
        }
        mixture.weights = weights;
        mixture.visibility = mixture.mean(&|index| mixture.visibilities[index].as_ref(), 1.0);
        mixture.blend = mixture.mean(&|index| regimes[index].blend.as_ref(), 0.0);
        let deposits = |species: usize| {
            mixture
                .mean(&|index| Some(&regimes[index].stencil(species.min(regimes[index].rules.len() - 1))?.weights), 1.0)
        };
        mixture.deposits = (0..self.colonies.len()).map(deposits).collect();
        for species in 0..self.colonies.len() {
            let rules = self.mean_rules(species, grid);
            self.colonies[species].ease_into(rules, grid);
        }
    }

    fn weighted(&self) -> impl Iterator<Item = (&Regime, f32)> {
        self.regimes.iter().zip(self.mixture.iter().flat_map(|mixture| mixture.weights.iter().copied()))
    }

    fn helped(&self, regime: &Regime, species: usize) -> Option<Rules> {
        let mut rules = *regime.rules.get(species)?;
        regime.stencil(species).inspect(|stencil| stencil.help(&mut rules, self.legibilities[species]));
        Some(rules)
    }

    /// Those of the looks that have this species. The others give it no agents.
    fn mean_rules(&self, species: usize, grid: Grid) -> Rules {
        let (mut mean, mut blended, mut totals) = (None::<Rules>, None::<[Steering; 2]>, [0.0; 2]);
        for (regime, weight) in self.weighted() {
            let (Some(rules), weight) = (self.helped(regime, species), f64::from(weight)) else { continue };
            totals[0] += weight;
            mean.get_or_insert(rules).approach(&rules, weight / totals[0]);
            if let Some(goals) = rules.motion.blended {
                totals[1] += weight;
                let own = blended.get_or_insert(goals).iter_mut();
                own.zip(goals).for_each(|(own, goal)| own.approach(goal, weight / totals[1]));
            }
        }
        let mut rules = mean.expect("some look has each species");
        rules.motion.blended = blended;
        rules.density =
            (rules.density * totals[0]).min((MAX_AGENTS / self.colonies.len()) as f64 / grid.cells() as f64);
        // The last agent of a species would still draw its line.
        rules.deposit *= (8.0 * totals[0] as f32).min(1.0);
        if self.colonies.len() > 1 { rules.in_16_bits() } else { rules }
    }

    fn mean_shun(&self) -> Shun {
        let mut mean = [[0.0; MOST_SPECIES]; MOST_SPECIES];
        for (regime, weight) in self.weighted() {
            let entries = mean.as_flattened_mut().iter_mut().zip(regime.shun.as_flattened());
            entries.for_each(|(mean, shun)| *mean += weight * shun);
        }
        mean
    }

    pub(super) fn step_mixed(&mut self, step: u64) {
        let (shun, count, grid) = (self.mean_shun(), self.colonies.len(), self.colonies[0].trail.grid());
        for species in 0..count {
            let rules = self.mean_rules(species, grid);
            self.colonies[species].ease_into(rules, grid);
            self.mix_guide(species, &shun);
            self.give_birth(species, step);
            let (colony, Some(mixture)) = (&mut self.colonies[species], &mut self.mixture) else { return };
            let blend = mixture.blend.as_mut().filter(|_| rules.motion.blended.is_some());
            colony.walk_in(
                Surroundings { guide: self.guide.as_mut(), blend },
                mixture.deposits[species].as_ref(),
                step,
            );
            colony.diffuse();
        }
        let awaited = self.mixture.iter_mut().flat_map(|mixture| &mut mixture.awaited);
        awaited.for_each(|awaited| *awaited = (*awaited - MOST_MIGRANTS).max(0.0));
    }

    fn give_birth(&mut self, species: usize, step: u64) {
        // Each look that has this species: its index, its weight among those, and its renewal.
        let mut parents: Vec<(usize, f64, f64)> = Vec::new();
        for (index, (regime, weight)) in self.weighted().enumerate() {
            parents.extend(self.helped(regime, species).map(|rules| (index, weight.into(), rules.renewal)));
        }
        let total: f64 = parents.iter().map(|parent| parent.1).sum();
        parents.iter_mut().for_each(|parent| parent.1 /= total);
        let (regimes, colony, Some(mixture)) = (&self.regimes, &mut self.colonies[species], &self.mixture) else {
            return;
        };
        if step.is_multiple_of(CENSUS) {
            let (grid, living) = (colony.trail.grid(), colony.agents.count());
            let (wanted, most) = (population(grid, colony.rules.density), population(grid, MOST_TURNOVER));
            let count = wanted.clamp(living.saturating_sub(most), living + most);
            colony.repopulate(count, &|grid, rng| {
                let mut left = f64::from(rng.share());
                let is_reached = |parent: &&(usize, f64, f64)| {
                    left -= parent.1;
                    left < 0.0
                };
                regimes[parents.iter().find(is_reached).unwrap_or(&parents[0]).0].newborn(species, grid, rng)
            });
        }
        let is_anywhere = |regime: &Regime| regime.is_open() && regime.birthplace.is_anywhere();
        let confined = parents.iter().filter(|parent| !is_anywhere(&regimes[parent.0]));
        let fastest = confined.fold(0.0, |fastest, parent| parent.2.max(fastest));
        let wanderers = &mut self.wanderers[species];
        wanderers.rate = 0.0;
        for &(index, weight, mut renewal) in &parents {
            let regime = &regimes[index];
            if regime.is_open() {
                wanderers.rate += weight * regime.wander;
                // Or a look with a quicker renewal would draw all the agents to its own ground.
                renewal = renewal.max(fastest * (4.0 - 4.0 * weight).min(1.0));
            }
            let migrants =
                if regime.is_open() && fastest > 0.0 { mixture.awaited[index].min(MOST_MIGRANTS) } else { 0.0 };
            colony.renew_share(weight * renewal + migrants, &|grid, rng| regime.newborn(species, grid, rng));
            if let Some(stencil) = regime.stencil(species).filter(|_| weight > 0.9) {
                stencil.judge(colony, &mut self.legibilities[species]);
            }
        }
        wanderers.step(&mut colony.agents, &mut colony.rng, step);
    }

    /// What it shows, in the hues of one of its looks if that has any.
    pub(super) fn subject_as(&self, look: usize) -> Subject<'_> {
        let regime = self.regimes.get(look).unwrap_or(&self.regimes[0]);
        let mut tone =
            Tone { hues: regime.hues(), exposure: regime.exposure(), visibility: regime.visibility(), ..Tone::EVEN };
        if let Some(mixture) = &self.mixture {
            (tone.exposure, tone.emphasis, tone.visibility) = (0.0, 0.0, mixture.visibility.as_ref());
            for (regime, weight) in self.weighted() {
                tone.exposure += weight * regime.exposure();
                tone.emphasis += weight * if regime.is_open() { 1.0 } else { Tone::EVEN.emphasis };
            }
        }
        Subject { tone, ..Subject::new(&self.colonies[0].trail, &self.colonies) }
    }
}
