//! The facade that every host uses.

mod camera;
mod checkpoints;
mod culture;
pub(crate) mod forecast;
mod journal;
mod layers;
mod lens;
pub(crate) mod looping;
mod memory;
mod passage;
mod pictures;
mod readings;
mod shown;
mod state;
#[cfg(test)]
mod tests;

use crate::command::{Command, Event, Outcome};
use crate::options::{Effect, Key, Options};
use crate::sketch::{Brush, Stroke};
use crate::{error::Error, paint::Screen, recipe::Recipe, scene::Plant};
use checkpoints::Checkpoints;
use core::fmt;
use culture::Culture;
use journal::Journal;
#[cfg(feature = "web")]
pub(crate) use lens::opening_lens;
use state::State;

/// A living picture. It is a function of its [`Recipe`]: the same bits on every target. A clone goes on as it would.
pub struct Plate {
    state: State,
    journal: Journal,
    checkpoints: Checkpoints,
    /// For the size that was last painted.
    screen: Option<Screen>,
}

impl Clone for Plate {
    fn clone(&self) -> Self {
        let Self { state, journal, checkpoints, screen: _ } = self;
        Self { state: state.clone(), journal: journal.clone(), checkpoints: checkpoints.clone(), screen: None }
    }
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
        let state = State::new(options.clone())?;
        Ok(Self::following(Journal::opening(&state), state))
    }

    /// A plate at step 0 that makes the recipe's changes as it advances, until you make one of your own.
    /// Like the element, it leaves out an image or a food that it cannot use: see [`Plate::warning`].
    ///
    /// # Errors
    /// As for [`Recipe::grid`].
    pub fn from_recipe(recipe: &Recipe) -> Result<Self, Error> {
        recipe.grid()?;
        let mut plate = Self::following(Journal::playing(recipe.clone()), State::new(recipe.options().clone())?);
        plate.play_due();
        Ok(plate)
    }

    fn following(journal: Journal, state: State) -> Self {
        let mut plate = Self { state, journal, checkpoints: Checkpoints::default(), screen: None };
        plate.keep_last_steps();
        plate
    }

    /// Changes the options. Those that the reference marks "reopens", such as `scene` and `seed`, start again at
    /// step 0. Anything else, a new `frame` included, carries the colony over. `threads` shows steps already
    /// taken, so changing to it takes up to 160 of them again. If the new options have a `transition`, nothing
    /// starts again, and the change takes that long.
    ///
    /// # Errors
    /// As for [`Plate::new`]. The plate then stays as it was.
    pub fn set_options(&mut self, options: &Options) -> Result<(), Error> {
        let changes = self.options().changes_to(options);
        let bears_on_growth =
            self.options().restarts(options) || changes.iter().any(|setting| setting.key.effect() == Effect::Live);
        // Only a grown scene knows whether its mask is usable, so a trial keeps this one as it was.
        if bears_on_growth && [Key::Walls, Key::Image, Key::Photo].iter().any(|&key| options.has(key)) {
            State::new(options.clone())?
                .culture()
                .scene
                .warning()
                .map_or(Ok(()), |error| Err(options.explain(error)))?;
        }
        self.apply(Command::Set(changes))?;
        while !self.catch_up() {}
        Ok(())
    }

    /// As [`Plate::set_options`], but lenient, and [`Plate::catch_up`] is left to the caller.
    #[cfg(any(test, feature = "web"))]
    pub(crate) fn change(&mut self, options: &Options) -> Result<Outcome, Error> {
        self.apply(Command::Set(self.options().changes_to(options)))
    }

    /// Wipes the map and starts again at step 0, from `seed`.
    pub fn restart(&mut self, seed: u32) {
        assert!(self.apply(Command::Restart(seed)).is_ok(), "its options have been checked");
    }

    /// Plants food or salt at a point whose x and y run from 0 to 1 over the picture.
    ///
    /// # Errors
    /// If the point is outside the picture, or the scene is `hyphae`, in which no agents walk.
    pub fn plant(&mut self, at: [f32; 2], plant: Plant) -> Result<(), Error> {
        self.apply(Command::Plant(at, plant)).map(drop)
    }

    /// Draws a line through points whose x and y run from 0 to 1 over the picture, or with one point a dot.
    /// It is as wide as the option `brush-size`, in the pixels of `frame`.
    ///
    /// # Errors
    /// As for [`Plate::plant`].
    pub fn stroke(&mut self, points: &[[f32; 2]], brush: Brush) -> Result<(), Error> {
        let stroke = Stroke { brush, width: self.options().brush_width(), lines: alloc::vec![points.into()] };
        self.apply(Command::Stroke(stroke)).map(drop)
    }

    /// Makes a change of the host's own, and notes it in the journal.
    pub(crate) fn apply(&mut self, command: Command) -> Result<Outcome, Error> {
        if matches!(command, Command::Point(pointer) if pointer == self.state.culture().influences.pointer) {
            return Ok(Outcome::Untouched);
        }
        if command.settings().iter().any(|setting| setting.key == Key::Transition) {
            self.journal.fix_colours(&self.state.options);
        }
        let (event, was_on_dark) = (Event { step: self.state.step, command }, self.options().is_on_dark());
        let outcome = self.perform(&event)?;
        if outcome != Outcome::Restarted {
            if was_on_dark != self.options().is_on_dark() {
                self.journal.note_other_paper();
            }
            self.journal.record(event, &self.state, outcome);
        }
        Ok(outcome)
    }

    fn perform(&mut self, event: &Event) -> Result<Outcome, Error> {
        // The picture of a frame that is gone makes room for the colony to be carried over.
        self.screen.take_if(|_| event.command.settings().iter().any(|setting| setting.key == Key::Frame));
        let outcome = self.state.apply(&event.command)?;
        if outcome == Outcome::Restarted {
            (self.journal, self.checkpoints) = (Journal::opening(&self.state), Checkpoints::default());
            // A moving exposure would keep the last colony's threads.
            self.screen.take_if(|screen| screen.shows_tracks());
        }
        if let Some(screen) = self.screen.as_mut().filter(|_| !matches!(event.command, Command::Point(_))) {
            screen.outdate();
        }
        self.checkpoints.note(event);
        if self.checkpoints.is_full() {
            while !self.replay_step() {}
        }
        self.keep_last_steps();
        Ok(outcome)
    }

    /// Runs that many steps. A second on screen is 60.
    pub fn advance(&mut self, steps: u32) {
        (0..steps).for_each(|_| self.take_step(self.state.step));
    }

    fn take_step(&mut self, clock: u64) {
        let is_arriving = self.state.steps_left == 1;
        self.state.take_step(clock);
        if is_arriving {
            self.keep_last_steps();
        }
        // The last steps of a colony that rests would soon be older than any checkpoint.
        if !self.checkpoints.is_empty()
            && self.state.cultures.iter().any(|one| one.may_rest() && one.lacks_tracks())
            && self.state.has_second_colony()
        {
            while !self.replay_step() {}
        }
        if !self.state.cultures.iter().any(Culture::lacks_tracks) {
            self.checkpoints = Checkpoints::default();
        }
        self.checkpoints.note_step(&self.state);
        self.play_due();
    }

    fn play_due(&mut self) {
        while let Some(command) = self.journal.next_due(self.state.step) {
            let event = Event { step: self.state.step, command };
            assert!(self.perform(&event).is_ok(), "a recipe is checked before it is played");
        }
    }

    /// Sees to it that `threads` can show the last steps: by their tracks, or else by a checkpoint before them.
    fn keep_last_steps(&mut self) {
        let (state, journal) = (&mut self.state, &self.journal);
        let wants_tracks = state.culture().shows_threads()
            || state.has_second_colony()
            || state.options.keeps_tracks(state.culture().grid)
            || [Key::Finish, Key::Preset, Key::Photo, Key::Edition, Key::Toward]
                .iter()
                .any(|&key| journal.will_change(key));
        if !wants_tracks && self.checkpoints.is_empty() && state.parts().any(|part| part.look.may_show_threads()) {
            self.checkpoints.save(state);
        }
        state.keep_tracks(wants_tracks);
    }

    /// Takes one of the steps again if `threads` was chosen too lately to show them, and says whether it now can.
    pub(crate) fn catch_up(&mut self) -> bool {
        let is_lacking = self.state.cultures.iter().any(|one| one.shows_threads() && one.lacks_tracks());
        !is_lacking || self.checkpoints.is_empty() || self.replay_step()
    }

    fn replay_step(&mut self) -> bool {
        let Some(state) = self.checkpoints.replay_step(self.state.step) else { return false };
        (self.state, self.checkpoints, self.screen) = (state, Checkpoints::default(), None);
        true
    }

    /// What makes the current picture again. It is absent after more than 4 MiB of changes since the last restart,
    /// and once the paper has gone between light and dark after a photograph was taken away.
    pub fn recipe(&self) -> Option<Recipe> {
        self.journal.recipe(&self.state)
    }

    /// The options as they stand, the strokes that show and the step, with no other history. Its picture is like this
    /// one, but not exactly.
    pub fn design(&self) -> Recipe {
        Recipe::approximate(self.state.seeded(), self.journal.drawing(&self.state), self.state.step)
    }

    /// Starts again from this seed, and plays these touches as it advances.
    #[cfg(feature = "web")]
    pub(crate) fn replay(&mut self, seed: u32, touches: &Recipe) -> Result<Outcome, Error> {
        let outcome = self.apply(Command::Restart(seed))?;
        if self.options().check_takes_plants().is_ok() {
            self.journal =
                Journal::playing(Recipe { events: touches.touches().collect(), ..self.state.seeded().into() });
            self.play_due();
        }
        Ok(outcome)
    }

    /// What the scene has had to leave out of its options.
    pub fn warning(&self) -> Option<Error> {
        self.state.culture().scene.warning().map(|error| self.options().explain(error))
    }

    /// All but its painted pixels, for another thread that runs the same build.
    #[cfg(any(test, feature = "web"))]
    pub(crate) fn snapshot(&self) -> alloc::vec::Vec<u8> {
        borsh::to_vec(&(&self.state, &self.journal, &self.checkpoints)).expect("no NaN")
    }

    #[cfg(any(test, feature = "web"))]
    pub(crate) fn restore(bytes: &[u8]) -> Self {
        let (state, journal, checkpoints) = borsh::from_slice(bytes).expect("a snapshot by this build");
        Self { state, journal, checkpoints, screen: None }
    }
}

impl fmt::Debug for Plate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (State { options, seed, step, .. }, grid) = (&self.state, self.grid());
        write!(formatter, "Plate({}, seed {seed}, {grid}, step {step})", options.scene_in_force())
    }
}
