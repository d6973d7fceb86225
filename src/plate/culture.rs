//! One colony, and the looks that it lives under.

use crate::colony::Tracks;
use crate::command::Command;
use crate::options::{Key, Options};
use crate::paint::Subject;
use crate::scene::{AnyScene, Influences, Settings};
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
        let (shares, last) = (self.shares(), self.parts.len() - 1);
        // What is no number, such as foods, is as the newest look that is staying has it.
        let staying = self.parts.iter().rposition(|part| part.goal.is_some_and(|goal| goal >= 0.5)).unwrap_or(last);
        let (mut mean, mut total) = (self.parts[staying].look.clone(), shares[staying]);
        if let (AnyScene::Plate(web), true) = (&mut self.scene, is_mixed) {
            if is_stale {
                let plans: Vec<_> = self.parts.iter().filter_map(|part| part.look.plan().ok()).collect();
                let (mut looks, mut finest) = (Vec::new(), plans[0].1);
                for (settings, grid) in &plans {
                    let Settings::Plate(settings) = settings else { continue };
                    finest = if grid.cells() > finest.cells() { *grid } else { finest };
                    looks.push((settings, *grid));
                }
                web.mingle(&looks, finest, mean.seed_in_force());
                self.grid = finest;
            }
            web.weigh(shares);
        } else if is_stale || is_mixed {
            for (index, (part, &share)) in self.parts.iter().zip(&shares).enumerate() {
                if index != staying {
                    total += share;
                    mean.approach(&part.look, (share / total).into());
                }
            }
            if let Ok((settings, grid)) = mean.plan() {
                if let (AnyScene::Plate(web), Settings::Plate(settings)) = (&mut self.scene, &settings) {
                    web.settle_on(settings, mean.seed_in_force());
                }
                self.scene.adapt(&settings, grid);
                self.grid = grid;
            }
        }
        self.influences.avoid(mean.boxes(), self.grid);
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

    /// Whether all the steps that `threads` would show are on record. The first to be recorded passes for a birth.
    pub(super) fn has_whole_tracks(&self) -> bool {
        let tracks = self.scene.colonies().first().and_then(|colony| colony.tracks());
        tracks.is_some_and(|tracks| tracks.recorded() >= self.age.min(Tracks::STEPS as u64 + 1))
    }
}
