//! A plate's recipe as it is being lived: what has been done, and what is still to be.

use super::state::State;
use crate::command::{Command, Event, Outcome};
use crate::options::{Effect, Key, Options, Setting};
use crate::{recipe::Recipe, recipe::drawing_of};
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};

/// The most bytes of changes that are remembered, so that a plate's memory stays flat.
const LONGEST: usize = 1 << 22;

fn changes(events: &[Event], key: Key) -> bool {
    events.iter().flat_map(|event| event.command.settings()).any(|setting| setting.key == key)
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(super) struct Journal {
    recipe: Recipe,
    /// Whether that still tells the whole history. If not, only its strokes count.
    is_whole: bool,
    /// The events that have happened. Those after them are from a recipe that is being played.
    done: usize,
    weight: usize,
}

impl Journal {
    pub(super) fn playing(recipe: Recipe) -> Self {
        Self { recipe, is_whole: true, done: 0, weight: 0 }
    }

    pub(super) fn opening(state: &State) -> Self {
        Self::playing(state.seeded().into())
    }

    fn past(&self) -> &[Event] {
        &self.recipe.events[..self.done]
    }

    /// Whether a change of this option is still to be played.
    pub(super) fn will_change(&self, key: Key) -> bool {
        changes(&self.recipe.events[self.done..], key)
    }

    /// The next command that is to be played at this step.
    pub(super) fn next_due(&mut self, step: u64) -> Option<Command> {
        let event = self.recipe.events.get(self.done).filter(|event| event.step <= step)?;
        self.done += 1;
        Some(event.command.clone())
    }

    /// A recipe keeps only the last colours, under which a photograph of the past would have grown otherwise.
    pub(super) fn note_other_paper(&mut self) {
        if !self.recipe.is_timed() && (self.recipe.opening.has(Key::Photo) || changes(self.past(), Key::Photo)) {
            self.forget();
        }
    }

    /// Comes before a transition is set. From the first on, colours are part of the history, and set out from these.
    pub(super) fn fix_colours(&mut self, options: &Options) {
        self.recipe.fix_colours(options);
    }

    /// Notes what has just been done, in place of whatever was still to be played, unless it only resized a fixed grid.
    pub(super) fn record(&mut self, Event { step, mut command }: Event, state: &State, outcome: Outcome) {
        if let Command::Set(settings) = &mut command {
            let times = settings.iter().any(|setting| setting.key == Key::Transition);
            settings.retain(|setting: &Setting| match setting.key.effect() {
                Effect::Live => true,
                Effect::Repaint => times || self.recipe.is_timed(),
                Effect::Restart => state.options.transition_steps() > 0,
                Effect::Element => false,
            });
            if settings.is_empty() {
                return;
            }
        }
        let is_resize = command.settings().iter().all(|setting| setting.key == Key::Frame);
        if !(is_resize && outcome == Outcome::Untouched) {
            self.recipe.events.truncate(self.done);
        }
        self.weight += command.weight();
        self.recipe.events.insert(self.done, Event { step, command });
        self.done += 1;
        if self.weight > LONGEST {
            let events = self.drawing(state);
            *self =
                Self { done: events.len(), is_whole: false, ..Self::playing(Recipe { events, ..Recipe::default() }) };
        }
    }

    /// For a plate that has left its recipe for good.
    pub(super) fn forget(&mut self) {
        self.recipe.events.truncate(self.done);
        self.is_whole = false;
    }

    /// The strokes that show.
    pub(super) fn drawing(&self, state: &State) -> Vec<Event> {
        drawing_of(self.past(), state.step, state.culture().grid).0
    }

    /// The recipe of the present picture.
    pub(super) fn recipe(&self, state: &State) -> Option<Recipe> {
        self.is_whole.then(|| {
            let mut recipe =
                Recipe { events: self.past().into(), step: Some(state.step), ..self.recipe.opening.clone().into() };
            recipe.fix_colours(&state.options);
            recipe
        })
    }
}
