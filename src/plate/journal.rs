//! A plate's recipe as it is being lived: what has been done, and what is still to be.

use super::state::State;
use crate::command::{Command, Event};
use crate::options::{Effect, Key, Options, Setting};
use crate::{recipe::Recipe, snapshot::snapshot};
use alloc::vec::Vec;

/// The most bytes of changes that are remembered, so that a plate's memory stays flat.
const LONGEST: usize = 1 << 22;

fn changes(events: &[Event], key: Key) -> bool {
    events.iter().flat_map(|event| event.command.settings()).any(|setting| setting.key == key)
}

#[derive(Clone)]
pub(super) struct Journal {
    /// Absent once it can no longer tell the history.
    recipe: Option<Recipe>,
    /// The events that have happened. Those after them are from a recipe that is being played.
    done: usize,
    weight: usize,
}

snapshot!(Journal { recipe, done, weight });

impl Journal {
    pub(super) fn playing(recipe: Recipe) -> Self {
        Self { recipe: Some(recipe), done: 0, weight: 0 }
    }

    pub(super) fn opening(state: &State) -> Self {
        Self::playing(state.seeded().into())
    }

    /// Whether a change of this option is still to be played.
    pub(super) fn will_change(&self, key: Key) -> bool {
        self.recipe.as_ref().is_some_and(|recipe| changes(&recipe.events[self.done..], key))
    }

    /// The next command that is to be played at this step.
    pub(super) fn next_due(&mut self, step: u64) -> Option<Command> {
        let event = self.recipe.as_ref()?.events.get(self.done).filter(|event| event.step <= step)?;
        self.done += 1;
        Some(event.command.clone())
    }

    /// A recipe keeps only the last colours, under which a photograph of the past would have grown otherwise.
    pub(super) fn note_other_paper(&mut self) {
        let had_photo =
            |recipe: &Recipe| recipe.opening.has(Key::Photo) || changes(&recipe.events[..self.done], Key::Photo);
        self.recipe.take_if(|recipe| !recipe.is_timed() && had_photo(recipe));
    }

    /// Comes before a transition is set. From the first on, colours are part of the history, and set out from these.
    pub(super) fn fix_colours(&mut self, options: &Options) {
        self.recipe.iter_mut().for_each(|recipe| recipe.fix_colours(options));
    }

    /// Notes what has just been done, in place of whatever was still to be played.
    pub(super) fn record(&mut self, Event { step, mut command }: Event, is_eased: bool) {
        if let Command::Set(settings) = &mut command {
            let times = settings.iter().any(|setting| setting.key == Key::Transition);
            settings.retain(|setting: &Setting| match setting.key.effect() {
                Effect::Live => true,
                Effect::Repaint => times || self.recipe.as_ref().is_some_and(Recipe::is_timed),
                Effect::Restart => is_eased,
                Effect::Element => false,
            });
            if settings.is_empty() {
                return;
            }
        }
        self.weight = self.weight.saturating_add(command.weight());
        self.recipe.take_if(|_| self.weight > LONGEST);
        if let Some(recipe) = &mut self.recipe {
            recipe.events.truncate(self.done);
            recipe.events.push(Event { step, command });
            self.done += 1;
        }
    }

    /// For a plate that has left its recipe for good.
    pub(super) fn forget(&mut self) {
        self.recipe = None;
    }

    /// The recipe of the present picture.
    pub(super) fn recipe(&self, state: &State) -> Option<Recipe> {
        let Recipe { opening, events, .. } = self.recipe.as_ref()?;
        let mut recipe =
            Recipe { events: Vec::from(&events[..self.done]), step: Some(state.step), ..opening.clone().into() };
        recipe.fix_colours(&state.options);
        Some(recipe)
    }
}
