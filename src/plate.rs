//! The facade that every host uses.

mod journal;
pub(crate) mod looping;
mod pictures;
mod readings;

use crate::colony::Tracks;
use crate::options::{Effect, Entry, Key, Options};
use crate::paint::{Screen, Style};
use crate::recipe::{Action, Event, Recipe, check_takes_plants};
use crate::scene::{AnyScene, Influences, Plant, Settings};
use crate::{error::Error, grid::Grid};
use alloc::vec::Vec;
use core::fmt;
use journal::Journal;

/// What a new set of options did to a plate.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Change {
    None,
    Repainted,
    Adapted,
    Restarted,
}

/// A living picture. It is a function of its [`Recipe`]: the same bits on every target.
pub struct Plate {
    options: Options,
    settings: Settings,
    grid: Grid,
    seed: u32,
    step: u64,
    scene: AnyScene,
    influences: Influences,
    journal: Journal,
    style: Style,
    /// For the size that was last painted.
    screen: Option<Screen>,
}

impl Plate {
    /// A plate at step 0.
    ///
    /// # Errors
    /// If the frame and cell give too large a grid, or the grid and density more than 4,194,304 agents; if the grid
    /// is too small for a maze or an image; or if a food is on blocked or cut-off ground.
    pub fn new(options: &Options) -> Result<Self, Error> {
        let plate = Self::lenient(options)?;
        plate.warning().map_or(Ok(plate), Err)
    }

    /// Leaves out an image or a food that it cannot use, and says so in [`Plate::warning`].
    pub(crate) fn lenient(options: &Options) -> Result<Self, Error> {
        let ((settings, grid), seed) = (options.plan()?, options.seed_in_force());
        let mut plate = Self {
            options: options.clone(),
            scene: AnyScene::new(&settings, grid, seed),
            influences: Influences::default(),
            settings,
            grid,
            seed,
            step: 0,
            journal: Journal::opening(options, seed),
            style: options.style(grid),
            screen: None,
        };
        plate.influences.avoid(options.boxes(), grid);
        plate.keep_tracks();
        Ok(plate)
    }

    /// A plate at step 0 that makes the recipe's changes as it advances, until you make one of your own.
    /// Like the element, it leaves out an image or a food that it cannot use: see [`Plate::warning`].
    ///
    /// # Errors
    /// As for [`Recipe::grid`].
    pub fn from_recipe(recipe: &Recipe) -> Result<Self, Error> {
        recipe.grid()?;
        let mut plate = Self { journal: Journal::playing(recipe.clone()), ..Self::lenient(recipe.options())? };
        plate.keep_tracks();
        plate.play_due();
        Ok(plate)
    }

    /// Changes the options. Those that the reference marks "reopens", such as `scene` and `seed`, start again at
    /// step 0. Anything else, a new `frame` included, carries the colony over. `threads` shows steps already
    /// taken, so changing to it grows the colony again from its recipe.
    ///
    /// # Errors
    /// As for [`Plate::new`]. The plate then stays as it was.
    pub fn set_options(&mut self, options: &Options) -> Result<(), Error> {
        // Only a grown scene knows whether its mask is usable, so a trial plate keeps this one as it was.
        if [Key::Walls, Key::Image, Key::Photo].iter().any(|&key| options.given(key).is_some()) {
            Self::new(options)?;
        }
        self.change(options)?;
        if let Some(mut twin) = self.twin_with_tracks() {
            (0..self.step).for_each(|_| twin.advance(1));
            self.adopt(twin);
        }
        Ok(())
    }

    /// As [`Plate::set_options`], but lenient.
    pub(crate) fn change(&mut self, options: &Options) -> Result<Change, Error> {
        // A photograph grows by its lights on dark paper and by its shadows on light, so its past would not replay.
        let is_inverted = self.options.is_on_dark() != options.is_on_dark() && self.journal.has_had(Key::Photo);
        if is_inverted || self.options.restarts(options) {
            options.plan()?;
            (self.scene, self.screen) = (AnyScene::Vacant, None);
            *self = Self::lenient(options)?;
            return Ok(Change::Restarted);
        }
        let changes = self.changes_to(options);
        let (grid, style) = (self.grid, self.style);
        self.adapt(options.clone(), &changes)?;
        let is_adapted = grid != self.grid || changes.iter().any(|change| change.0 != Key::Frame);
        if !changes.is_empty() {
            self.journal.record(Event { step: self.step, action: Action::Set(changes) });
        }
        Ok(match (is_adapted, style == self.style) {
            (true, _) => Change::Adapted,
            (false, false) => Change::Repainted,
            (false, true) => Change::None,
        })
    }

    /// The live options that differ.
    fn changes_to(&self, options: &Options) -> Vec<(Key, Option<Entry>)> {
        let is_changed = |key: &&Key| key.effect() == Effect::Live && self.options.given(**key) != options.given(**key);
        Key::ALL.iter().filter(is_changed).map(|&key| (key, options.entry(key).cloned())).collect()
    }

    fn adapt(&mut self, options: Options, changes: &[(Key, Option<Entry>)]) -> Result<(), Error> {
        // A clearing may move with every scroll, and is nothing to the scene.
        if changes.iter().any(|change| change.0 != Key::Avoid) {
            let (settings, grid) = options.plan()?;
            if grid != self.grid {
                // Its memory makes room for the colony to be carried over.
                self.screen = None;
            }
            self.scene.adapt(&settings, grid);
            (self.settings, self.grid) = (settings, grid);
        }
        self.influences.avoid(options.boxes(), self.grid);
        (self.style, self.options) = (options.style(self.grid), options);
        self.keep_tracks();
        Ok(())
    }

    fn keep_tracks(&mut self) {
        // A change to come may bring `threads`, which shows the steps before.
        let is_wanted = self.style.finish.needs_tracks()
            || [Key::Finish, Key::Preset, Key::Photo].iter().any(|&key| self.journal.will_change(key));
        self.scene.colonies_mut().iter_mut().for_each(|colony| colony.keep_tracks(is_wanted));
    }

    /// Whether the finish shows steps that were taken before it was chosen, and so were not recorded.
    fn lacks_tracks(&self) -> bool {
        let tracks = self.scene.colonies().first().and_then(|colony| colony.tracks.as_ref());
        tracks.is_some_and(|tracks| tracks.recorded() < self.step.min(Tracks::STEPS as u64))
    }

    /// A plate at step 0 that will grow as this one did, if this one lacks tracks and knows its recipe.
    pub(crate) fn twin_with_tracks(&self) -> Option<Self> {
        Self::from_recipe(&self.lacks_tracks().then(|| self.recipe())??).ok()
    }

    /// Takes its twin's scene, which has reached the same step.
    pub(crate) fn adopt(&mut self, twin: Self) {
        assert!(twin.step == self.step);
        (self.scene, self.screen) = (twin.scene, None);
    }

    /// Wipes the map and starts again at step 0, from `seed`.
    pub fn restart(&mut self, seed: u32) {
        self.scene = AnyScene::Vacant;
        self.scene = AnyScene::new(&self.settings, self.grid, seed);
        (self.seed, self.step, self.journal) = (seed, 0, Journal::opening(&self.options, seed));
        self.influences.forget_visitor();
        self.keep_tracks();
        self.screen.take_if(|_| self.style.finish.needs_tracks());
    }

    /// Runs that many steps. A second on screen is 60.
    pub fn advance(&mut self, steps: u32) {
        (0..steps).for_each(|_| self.take_step(self.step));
    }

    /// `clock` is the step that the scene takes it to be, for its seasons and currents.
    fn take_step(&mut self, clock: u64) {
        self.scene.step(clock);
        self.influences.end_step(self.scene.colonies_mut(), clock);
        self.step += 1;
        self.play_due();
    }

    fn play_due(&mut self) {
        while let Some(action) = self.journal.next_due(self.step) {
            self.perform(&action);
        }
    }

    fn perform(&mut self, action: &Action) {
        match *action {
            Action::Plant(at, plant) if self.scene.plant(at, plant) => {}
            Action::Plant(at, plant) => self.influences.plant(at, plant),
            Action::Point(pointer) => self.influences.pointer = pointer,
            Action::Set(ref changes) => {
                let mut options = self.options.clone();
                changes.iter().for_each(|(key, entry)| options.replace(*key, entry.clone()));
                assert!(self.adapt(options, changes).is_ok(), "a recipe is checked before it is played");
            }
        }
    }

    fn perform_and_record(&mut self, action: Action) {
        self.perform(&action);
        self.journal.record(Event { step: self.step, action });
    }

    /// Moves the visitor's pointer, or takes it away. Says whether that changed anything.
    #[cfg(feature = "web")]
    pub(crate) fn point(&mut self, pointer: Option<crate::colony::Lure>) -> bool {
        let is_new = pointer != self.influences.pointer;
        if is_new {
            self.perform_and_record(Action::Point(pointer));
        }
        is_new
    }

    /// Plants food or salt at a point whose x and y run from 0 to 1 over the picture.
    ///
    /// # Errors
    /// If the point is outside the picture, or the scene is `hyphae`, in which no agents walk.
    pub fn plant(&mut self, at: [f32; 2], plant: Plant) -> Result<(), Error> {
        check_takes_plants(&self.options)?;
        if !at.iter().all(|along| (0.0..=1.0).contains(along)) {
            return Err(Error::new("plant", "x and y must be from 0 to 1"));
        }
        self.perform_and_record(Action::Plant(at, plant));
        Ok(())
    }

    /// What makes the current picture again. It is absent after more than 4 MiB of changes since the last restart.
    pub fn recipe(&self) -> Option<Recipe> {
        self.journal.recipe(self.step, &self.options)
    }

    /// What the scene has had to leave out of its options.
    pub fn warning(&self) -> Option<Error> {
        self.scene.warning().map(|error| self.options.explain(error))
    }
}

impl fmt::Debug for Plate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scene = self.options.scene_in_force();
        write!(formatter, "Plate({scene}, seed {}, {}, step {})", self.seed, self.grid, self.step)
    }
}

#[cfg(test)]
#[test]
fn both_colonies_of_a_territory_survive_and_share_few_cells() {
    for seed in 1..=3 {
        let mut plate = Plate::new(Options::new().set("scene", "territory").unwrap().seed(seed).unwrap()).unwrap();
        for steps in [360, 4000] {
            plate.advance(steps);
            let [first, second] = [0, 1].map(|side| plate.scene.colonies()[side].trail.to_vec());
            // Lit is a tenth of a full cell.
            let count = |test: fn(bool, bool) -> bool| {
                first.iter().zip(&second).filter(|(a, b)| test(**a > 0.6, **b > 0.6)).count() as f32
            };
            let (own, shared) = (count(|a, _| a) / count(|a, b| a || b), count(|a, b| a && b) / count(|a, b| a || b));
            std::println!("of lit cells, the first colony has {own} and {shared} are shared");
            assert!((0.4..0.6).contains(&own) && shared < 0.05);
        }
    }
}
