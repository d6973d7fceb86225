//! One colony, and the looks that it lives under.

use crate::colony::Tracks;
use crate::command::Command;
use crate::options::{Key, Options};
use crate::paint::{Subject, thread_width};
use crate::scene::{AnyScene, Influences, Settings, plate::Scaled};
use crate::{grid::Grid, snapshot::snapshot};
use alloc::{vec, vec::Vec};

/// A colony that joins a plate late takes up to this many steps for each of the plate's, until it has formed.
const HASTE: u64 = 10;

/// A look, and its share of the picture.
#[derive(Clone)]
pub(super) struct Part {
    pub(super) look: Options,
    pub(super) weight: f32,
    /// What the weight is on its way to. A look that the options no longer name has none, and is leaving.
    pub(super) goal: Option<f32>,
}

snapshot!(Part { look, weight, goal });

#[derive(Clone)]
pub(super) struct Culture {
    pub(super) id: u32,
    pub(super) grid: Grid,
    pub(super) scene: AnyScene,
    pub(super) influences: Influences,
    /// The oldest first. There is at least one.
    pub(super) parts: Vec<Part>,
    /// The steps that it has taken, and those that it hurries through.
    age: u64,
    hurries_to: u64,
    /// Whether the scene has yet to hear of a change in its looks.
    pub(super) is_stale: bool,
}

snapshot!(Culture { id, grid, scene, influences, parts, age, hurries_to, is_stale });

impl Culture {
    /// The look has no weight yet.
    pub(super) fn new(id: u32, look: Options, mut influences: Influences) -> Self {
        let (settings, grid) = look.plan().expect("it has been checked");
        influences.avoid(look.boxes(), grid);
        let scene = AnyScene::new(&settings, grid, look.seed_in_force());
        let parts = vec![Part { look, weight: 0.0, goal: None }];
        Self { id, grid, scene, influences, parts, age: 0, hurries_to: 0, is_stale: false }
    }

    /// For one that is wanted on show before it has had the time to form.
    pub(super) fn hurry(&mut self) {
        self.hurries_to = self.parts[0].look.opening_step().into();
    }

    pub(super) fn weight(&self) -> f32 {
        self.parts.iter().map(|part| part.weight).sum()
    }

    /// Each look's share of this colony. Even the least has some, so that every mean exists.
    fn shares(&self) -> Vec<f32> {
        let weights = self.parts.iter().map(|part| part.weight + 1e-5 * part.goal.unwrap_or(0.0) + 1e-8);
        let total: f32 = weights.clone().sum();
        weights.map(|weight| weight / total).collect()
    }

    fn has_one_growth(&self) -> bool {
        self.parts.iter().all(|part| part.look.grows_as(&self.parts[0].look))
    }

    /// Has the scene follow its looks, if they have changed, and their weights.
    pub(super) fn adapt(&mut self) {
        let (is_stale, is_mixed) = (core::mem::take(&mut self.is_stale), !self.has_one_growth());
        if is_mixed && matches!(self.scene, AnyScene::Plate(_)) {
            self.mingle(is_stale);
        } else if is_stale || is_mixed {
            let mean = self.mean_look();
            let (settings, grid) = mean.plan().expect("it lies between looks that have been checked");
            if let (AnyScene::Plate(web), Settings::Plate(settings)) = (&mut self.scene, &settings) {
                web.settle_on(settings, mean.seed_in_force());
            }
            self.scene.adapt(&settings, grid);
            self.grid = grid;
        }
        self.influences.avoid(self.parts[0].look.boxes(), self.grid);
    }

    /// What is no number, such as foods, is as the newest look that is to show most has it.
    fn mean_look(&self) -> Options {
        let staying = self.parts.iter().rposition(|part| part.goal >= Some(0.5)).unwrap_or(self.parts.len() - 1);
        let shares = self.shares();
        let (mut mean, mut total) = (self.parts[staying].look.clone(), shares[staying]);
        for index in (0..self.parts.len()).filter(|&index| index != staying) {
            total += shares[index];
            mean.approach(&self.parts[index].look, (shares[index] / total).into());
        }
        mean
    }

    /// The looks that it is growing by, each with its weight. Only a web can hold more than one.
    pub(super) fn looks_in_force(&self) -> Vec<(Options, f32)> {
        if matches!(self.scene, AnyScene::Plate(_)) {
            self.parts.iter().map(|part| (part.look.clone(), part.weight)).collect()
        } else {
            vec![(self.mean_look(), self.weight())]
        }
    }

    /// A web has species and births, which no mean of options could hold.
    fn mingle(&mut self, is_stale: bool) {
        let shares = self.shares();
        let AnyScene::Plate(web) = &mut self.scene else { return };
        if is_stale {
            let plans: Vec<_> = self.parts.iter().map(|part| part.look.plan().expect("it has been checked")).collect();
            let finest =
                plans.iter().fold(plans[0].1, |most, &(_, grid)| if grid.cells() > most.cells() { grid } else { most });
            let mut looks = Vec::new();
            for ((settings, own_grid), Part { look, .. }) in plans.iter().zip(&self.parts) {
                let Settings::Plate(settings) = settings else { unreachable!("kin are of one scene") };
                let width = |grid| thread_width(look.style(grid).css_pixel);
                looks.push(Scaled { settings, own_grid: *own_grid, thread_ratio: width(*own_grid) / width(finest) });
            }
            web.mingle(&looks, finest, self.parts[0].look.seed_in_force());
            self.grid = finest;
        }
        web.weigh(shares, self.grid);
    }

    /// Gives the looks that are leaving the frame and the clearing of these options.
    pub(super) fn reframe(&mut self, options: &Options) {
        for Part { look, .. } in &mut self.parts {
            let takes_avoid = look.takes(Key::Avoid.name());
            look.replace(Key::Frame, options.given(Key::Frame).cloned());
            look.replace(Key::Avoid, options.given(Key::Avoid).filter(|_| takes_avoid).cloned());
        }
    }

    /// What a visitor does. The command has been checked.
    pub(super) fn touch(&mut self, command: &Command) {
        match *command {
            Command::Plant(at, kind) if !self.scene.plant(at, kind) => self.influences.plant(at, kind),
            Command::Stroke(ref stroke) => self.influences.draw(stroke, self.grid),
            Command::Point(pointer) => self.influences.pointer = pointer,
            _ => {}
        }
    }

    /// `lag` is how far behind its age the scene takes the time to be, for its seasons and currents.
    pub(super) fn take_step(&mut self, lag: u64) {
        for _ in 0..self.hurries_to.saturating_sub(self.age).clamp(1, HASTE) {
            let clock = self.age.wrapping_sub(lag);
            self.influences.sketch.survey(self.grid, self.age);
            self.scene.sense(&mut self.influences);
            self.scene.step(clock);
            self.influences.end_step(self.scene.colonies_mut(), clock);
            self.age += 1;
        }
    }

    /// Whether it has formed, and is not on show.
    pub(super) fn may_rest(&self) -> bool {
        self.weight() == 0.0 && self.age >= self.parts[0].look.opening_step().into()
    }

    /// What it shows under the look with this index.
    pub(super) fn subject(&self, part: usize) -> Subject<'_> {
        let subject = if let AnyScene::Plate(web) = &self.scene { web.subject_as(part) } else { self.scene.subject() };
        Subject { kept_clear: self.influences.boxes(), sketch: Some(&self.influences.sketch), ..subject }
    }

    pub(super) fn shows_threads(&self) -> bool {
        self.parts.iter().any(|part| part.look.finish_in_force().needs_tracks())
    }

    /// Whether some step that `threads` could show is not on record. The first to be recorded passes for a birth.
    pub(super) fn lacks_tracks(&self) -> bool {
        let shown = self.age.min(Tracks::STEPS as u64 + 1);
        let colony = self.scene.colonies().first();
        colony.is_some_and(|colony| colony.tracks().is_none_or(|tracks| tracks.recorded() < shown))
    }
}
