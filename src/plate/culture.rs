//! One colony, and the looks that it lives under.

use super::camera::Camera;
use crate::colony::{Homing, Tracks};
use crate::command::Command;
use crate::grid::Grid;
use crate::options::{Ability, Fact, Key, Options};
use crate::paint::{Figure, Scenery, Subject};
use crate::progress::still_working;
use crate::rect::Rect;
use crate::scene::{AnyScene, Influences};
use alloc::{vec, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};

/// A colony that joins a plate late takes up to this many steps for each of the plate's, until it has formed.
const HASTE: u64 = 10;

/// A look, and its share of the picture.
#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(super) struct Part {
    pub(super) look: Options,
    pub(super) weight: f32,
    /// What the weight is on its way to. A look that the options no longer name has none, and is leaving.
    pub(super) goal: Option<f32>,
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(super) struct Culture {
    pub(super) id: u32,
    pub(super) grid: Grid,
    pub(super) scene: AnyScene,
    pub(super) influences: Influences,
    pub(super) camera: Option<Camera>,
    /// The oldest first. There is at least one.
    pub(super) parts: Vec<Part>,
    /// The steps that it has taken, and those that it hurries through.
    age: u64,
    hurries_to: u64,
    /// Whether the scene has yet to hear of a change in its looks.
    pub(super) is_stale: bool,
}

fn window_of(look: &Options) -> Option<Rect> {
    look.boxes_of(Key::Follow).first().copied().filter(|Rect([.., width, height])| width * height > 0.0)
}

impl Culture {
    /// The look has no weight yet.
    pub(super) fn new(id: u32, look: Options, mut influences: Influences) -> Self {
        let grid = look.plan().expect("it has been checked");
        still_working();
        influences.avoid(look.boxes(), grid);
        influences.window = window_of(&look);
        influences.plants.forget_scents();
        let scene = AnyScene::new(&look, grid);
        let parts = vec![Part { look, weight: 0.0, goal: None }];
        Self { id, grid, scene, influences, camera: None, parts, age: 0, hurries_to: 0, is_stale: false }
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
        still_working();
        let (is_stale, is_mixed) = (core::mem::take(&mut self.is_stale), !self.has_one_growth());
        if let Some(grid) = is_mixed.then(|| self.mingle(is_stale)).flatten() {
            self.grid = grid;
        } else if is_stale || is_mixed {
            let mean = self.mean_look();
            self.grid = mean.plan().expect("it lies between looks that have been checked");
            self.scene.adapt(&mean, self.grid);
            self.scene.mark(&self.influences.plants);
        }
        self.influences.avoid(self.parts[0].look.boxes(), self.grid);
        self.influences.window = window_of(&self.parts[0].look);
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
        if self.parts[0].look.can(Ability::Mingles) {
            self.parts.iter().map(|part| (part.look.clone(), part.weight)).collect()
        } else {
            vec![(self.mean_look(), self.weight())]
        }
    }

    fn mingle(&mut self, is_stale: bool) -> Option<Grid> {
        let (looks, shares): (Vec<_>, _) = (self.parts.iter().map(|part| &part.look).collect(), self.shares());
        self.scene.mingle(&looks, &shares, is_stale)
    }

    /// Gives the looks that are leaving the placing of these options.
    pub(super) fn reframe(&mut self, options: &Options) {
        for Part { look, .. } in &mut self.parts {
            for &key in Key::ALL.iter().filter(|key| key.is(Fact::Placing)) {
                look.replace(key, options.given(key).filter(|_| look.description().takes(key)).cloned());
            }
        }
    }

    /// What a visitor does. The command has been checked.
    pub(super) fn touch(&mut self, command: &Command) {
        match *command {
            Command::Plant(at, kind) => {
                self.scene.plant(&mut self.influences.plants, at, kind);
                self.scene.mark(&self.influences.plants);
            }
            Command::Stroke(ref stroke) => self.influences.draw(stroke, self.grid),
            Command::Point(pointer) => self.influences.pointer = pointer,
            _ => {}
        }
    }

    /// `lag` is how far behind its age the scene takes the time to be, for its seasons and currents.
    pub(super) fn take_step(&mut self, lag: u64) {
        for _ in 0..self.hurries_to.saturating_sub(self.age).clamp(1, HASTE) {
            still_working();
            let clock = self.age.wrapping_sub(lag);
            self.influences.sketch.survey(self.grid, self.age);
            self.scene.sense(&mut self.influences, clock);
            self.scene.step(clock);
            self.influences.end_step(self.scene.colonies_mut(), clock);
            self.scene.mark(&self.influences.plants);
            self.watch();
            self.age += 1;
        }
    }

    fn watch(&mut self) {
        if self.parts[0].look.can(Ability::HasFront)
            && let Some(Figure::Body(body)) = self.scene.subject(0).figure
        {
            self.camera = self.camera.or_else(|| Camera::on(body));
            self.camera.iter_mut().for_each(|camera| camera.follow(body));
        }
    }

    /// Ends a step of the way to `twin`, which has the same looks.
    pub(super) fn home(&mut self, twin: &Self, homing: Homing) {
        self.influences.sketch = twin.influences.sketch.clone();
        self.influences.plants.home(&twin.influences.plants, homing);
        self.scene.home(&twin.scene, homing);
        self.scene.mark(&self.influences.plants);
    }

    /// Whether it has formed, and is not on show.
    pub(super) fn may_rest(&self) -> bool {
        self.weight() == 0.0 && self.age >= self.parts[0].look.opening_step().into()
    }

    /// What it shows under the look with this index.
    pub(super) fn subject(&self, part: usize) -> Subject<'_> {
        let subject = self.scene.subject(part);
        let (kept_clear, sketch) = (self.influences.boxes(), Some(&self.influences.sketch));
        Subject { scenery: Scenery { kept_clear, sketch, ..subject.scenery }, ..subject }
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
