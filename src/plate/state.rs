//! All that a picture is a function of, and the one place where a command changes it.

use super::{culture::Culture, forecast::Forecast};
use crate::command::{Command, Outcome};
use crate::error::Error;
use crate::options::{Effect, Key, Options, Setting};
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};

#[derive(Clone, Default, BorshSerialize, BorshDeserialize)]
pub(super) struct State {
    pub(super) options: Options,
    pub(super) seed: u32,
    pub(super) step: u64,
    /// The oldest first. There is one, unless the plate is between looks that cannot share a colony.
    pub(super) cultures: Vec<Culture>,
    /// The id of the one that has the options' own look.
    pub(super) own: u32,
    /// Until each look's weight, and the presence, are as the options say.
    pub(super) steps_left: u32,
    pub(super) presence: f32,
}

impl State {
    pub(super) fn new(options: Options) -> Result<Self, Error> {
        let (mut state, seed) = (Self::default(), options.seed_in_force());
        state.start(options, seed)?;
        Ok(state)
    }

    pub(super) fn index_of(&self, id: u32) -> usize {
        self.cultures.iter().position(|culture| culture.id == id).expect("a culture of this plate")
    }

    /// The one that has the options' own look.
    pub(super) fn culture(&self) -> &Culture {
        &self.cultures[self.index_of(self.own)]
    }

    /// If the command is refused, nothing has changed.
    pub(super) fn apply(&mut self, command: &Command) -> Result<Outcome, Error> {
        match *command {
            Command::Set(ref settings) => return self.set(settings),
            Command::Restart(seed) => return self.start(self.options.clone(), seed),
            Command::Plant(at, _) => {
                self.options.check_takes_plants()?;
                if !at.iter().all(|along| (0.0..=1.0).contains(along)) {
                    return Err(Error::new("plant", "x and y must be from 0 to 1"));
                }
            }
            Command::Stroke(ref stroke) => {
                self.options.check_takes_plants()?;
                stroke.check()?;
            }
            Command::Point(_) => {}
        }
        self.cultures.iter_mut().for_each(|culture| culture.touch(command));
        Ok(Outcome::Adapted)
    }

    fn start(&mut self, options: Options, seed: u32) -> Result<Outcome, Error> {
        options.plan()?;
        // The last colony goes first, so that both are never in memory at once.
        *self = Self { options, seed, ..Self::default() };
        self.aim();
        self.settle();
        Ok(Outcome::Restarted)
    }

    fn set(&mut self, settings: &[Setting]) -> Result<Outcome, Error> {
        let options = self.options.with(settings)?;
        let Forecast { outcome, seed } = Forecast::of_change(settings, [&self.options, &options])?;
        if outcome == Outcome::Restarted {
            let seed = options.seed_in_force();
            return self.start(options, seed);
        }
        let changes = |is_meant: &dyn Fn(Key) -> bool| settings.iter().any(|setting| is_meant(setting.key));
        // These may move with every scroll, and are nothing to the scene.
        let regrows =
            changes(&|key| key.effect() == Effect::Live && ![Key::Avoid, Key::Follow, Key::Mix].contains(&key));
        if regrows || outcome == Outcome::Adapted {
            options.plan()?;
        }
        let (steps, is_new_look) = (options.transition_steps(), changes(&|key| key.is_of_look() || key == Key::Toward));
        let old = self.first_look();
        self.seed = seed.unwrap_or(self.seed);
        self.options = options;
        let (new, own) = (self.first_look(), self.index_of(self.own));
        if steps == 0 {
            // With no time to pass, the colony takes its new look as it stands.
            let parts = self.cultures[own].parts.iter_mut();
            parts.filter(|part| part.look.is_same_look(&old)).for_each(|part| part.look = new.clone());
        }
        self.cultures.iter_mut().for_each(|culture| culture.is_stale |= regrows);
        self.aim();
        self.steps_left = match steps {
            0 if is_new_look || changes(&|key| key == Key::Mix || key == Key::Presence) => 0,
            1.. if is_new_look => steps,
            // A scrub is a small part of the way, and takes that part of the time.
            _ => self.steps_left.max((self.way_left() * steps as f32) as u32),
        };
        self.settle();
        Ok(outcome)
    }

    /// Takes the looks one step along their way.
    pub(super) fn pass(&mut self) {
        if self.steps_left > 0 {
            self.ease(1.0 / self.steps_left as f32);
            self.steps_left -= 1;
            self.settle();
        }
    }

    /// `clock` is the step that the scene takes it to be, for its seasons and currents.
    pub(super) fn take_step(&mut self, clock: u64) {
        self.pass();
        let (lag, is_alone) = (self.step.wrapping_sub(clock), self.cultures.len() == 1);
        let growing = self.cultures.iter_mut().filter(|culture| is_alone || !culture.may_rest());
        growing.for_each(|culture| culture.take_step(lag));
        self.step += 1;
    }

    /// Whether `toward` has one of its own. Either may then rest for any time.
    pub(super) fn has_second_colony(&self) -> bool {
        self.cultures.len() > 1 && self.options.has(Key::Toward)
    }

    pub(super) fn keep_tracks(&mut self, is_wanted: bool) {
        for culture in &mut self.cultures {
            let is_wanted = is_wanted || culture.shows_threads();
            culture.scene.colonies_mut().iter_mut().for_each(|colony| colony.keep_tracks(is_wanted));
        }
    }
}
