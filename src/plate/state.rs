//! All that a picture is a function of, and the one place where a command changes it.

use crate::colony::Tracks;
use crate::command::{Command, Outcome, is_live_but};
use crate::options::{Key, Options, Setting};
use crate::paint::Subject;
use crate::scene::{AnyScene, Influences};
use crate::{error::Error, grid::Grid, snapshot::snapshot};

#[derive(Clone)]
pub(super) struct State {
    pub(super) options: Options,
    pub(super) grid: Grid,
    pub(super) seed: u32,
    pub(super) step: u64,
    pub(super) scene: AnyScene,
    pub(super) influences: Influences,
}

snapshot!(State { options, grid, seed, step, scene, influences });

impl State {
    pub(super) fn new(options: Options) -> Result<Self, Error> {
        let (grid, seed) = (Grid::STAGE, options.seed_in_force());
        let (scene, influences) = (AnyScene::Vacant, Influences::new());
        let mut state = Self { options: Options::new(), grid, seed, step: 0, scene, influences };
        state.start(options, seed)?;
        Ok(state)
    }

    /// If the command is refused, nothing has changed.
    pub(super) fn apply(&mut self, command: &Command) -> Result<Outcome, Error> {
        match *command {
            Command::Set(ref settings) => return self.set(settings),
            Command::Restart(seed) => return self.start(self.options.clone(), seed),
            Command::Plant(at, kind) => {
                self.options.check_takes_plants()?;
                if !at.iter().all(|along| (0.0..=1.0).contains(along)) {
                    return Err(Error::new("plant", "x and y must be from 0 to 1"));
                }
                if !self.scene.plant(at, kind) {
                    self.influences.plant(at, kind);
                }
            }
            Command::Stroke(ref stroke) => {
                self.options.check_takes_plants()?;
                stroke.check()?;
                self.influences.draw(stroke, self.grid);
            }
            Command::Point(pointer) => self.influences.pointer = pointer,
        }
        Ok(Outcome::Adapted)
    }

    fn start(&mut self, options: Options, seed: u32) -> Result<Outcome, Error> {
        let (settings, grid) = options.plan()?;
        self.scene = AnyScene::Vacant;
        self.scene = AnyScene::new(&settings, grid, seed);
        self.influences.forget_visitor();
        self.influences.avoid(options.boxes(), grid);
        (self.options, self.grid, self.seed, self.step) = (options, grid, seed, 0);
        Ok(Outcome::Restarted)
    }

    fn set(&mut self, settings: &[Setting]) -> Result<Outcome, Error> {
        let options = self.options.with(settings)?;
        let outcome = Outcome::of_setting(settings, [&self.options, &options])?;
        if outcome == Outcome::Restarted {
            let seed = options.seed_in_force();
            return self.start(options, seed);
        }
        // A clearing may move with every scroll, and is nothing to the scene.
        if is_live_but(settings, Key::Avoid) {
            let (settings, grid) = options.plan()?;
            self.scene.adapt(&settings, grid);
            self.grid = grid;
        }
        self.influences.avoid(options.boxes(), self.grid);
        self.options = options;
        Ok(outcome)
    }

    /// `clock` is the step that the scene takes it to be, for its seasons and currents.
    pub(super) fn take_step(&mut self, clock: u64) {
        self.scene.sense(&mut self.influences);
        self.scene.step(clock);
        self.influences.end_step(self.scene.colonies_mut(), clock);
        self.step += 1;
    }

    pub(super) fn subject(&self) -> Subject<'_> {
        Subject { kept_clear: self.influences.boxes(), sketch: Some(&self.influences.sketch), ..self.scene.subject() }
    }

    pub(super) fn keep_tracks(&mut self, is_wanted: bool) {
        self.scene.colonies_mut().iter_mut().for_each(|colony| colony.keep_tracks(is_wanted));
    }

    /// Whether all the steps that `threads` would show are on record. The first to be recorded passes for a birth.
    pub(super) fn has_whole_tracks(&self) -> bool {
        let tracks = self.scene.colonies().first().and_then(|colony| colony.tracks());
        tracks.is_some_and(|tracks| tracks.recorded() >= self.step.min(Tracks::STEPS as u64 + 1))
    }
}
