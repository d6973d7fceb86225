//! A plate's recipe as it is being lived: what has been done, and what is still to be.

use crate::options::{Effect, Entry, Key, Options, Value};
use crate::recipe::{Action, Event, Recipe};
use alloc::string::ToString;

/// The most bytes of changes that are remembered, so that a plate's memory stays flat.
const LONGEST: usize = 1 << 22;

fn changes(events: &[Event], key: Key) -> bool {
    events
        .iter()
        .any(|event| matches!(&event.action, Action::Set(changes) if changes.iter().any(|change| change.0 == key)))
}

pub(super) struct Journal {
    /// Absent once too much has been done to remember.
    recipe: Option<Recipe>,
    /// The events that have happened. Those after them are from a recipe that is being played.
    done: usize,
    weight: usize,
}

impl Journal {
    pub(super) fn playing(recipe: Recipe) -> Self {
        Self { recipe: Some(recipe), done: 0, weight: 0 }
    }

    pub(super) fn opening(options: &Options, seed: u32) -> Self {
        let mut opening = options.clone();
        opening.replace(Key::Seed, Some(Entry { value: Value::Number(seed.into()), text: seed.to_string() }));
        Self::playing(opening.into())
    }

    /// Whether this option has been given since the last restart, or may have been.
    pub(super) fn has_had(&self, key: Key) -> bool {
        self.recipe.as_ref().is_none_or(|recipe| recipe.opening.entry(key).is_some() || changes(&recipe.events, key))
    }

    /// Whether a change of this option is still to be played.
    pub(super) fn will_change(&self, key: Key) -> bool {
        self.recipe.as_ref().is_some_and(|recipe| changes(&recipe.events[self.done..], key))
    }

    /// The next action that is to be played at this step.
    pub(super) fn next_due(&mut self, step: u64) -> Option<Action> {
        let event = self.recipe.as_ref()?.events.get(self.done).filter(|event| event.step <= step)?;
        self.done += 1;
        Some(event.action.clone())
    }

    /// Notes what has just been done, in place of whatever was still to be played.
    pub(super) fn record(&mut self, event: Event) {
        self.weight += event.weight();
        self.recipe.take_if(|_| self.weight > LONGEST);
        if let Some(recipe) = &mut self.recipe {
            recipe.events.truncate(self.done);
            recipe.events.push(event);
            self.done += 1;
        }
    }

    /// For a plate that has left its recipe for good.
    pub(super) fn forget(&mut self) {
        self.recipe = None;
    }

    /// The recipe of the picture at `step`, in the colours of `current`.
    pub(super) fn recipe(&self, step: u64, current: &Options) -> Option<Recipe> {
        let Recipe { opening, events, .. } = self.recipe.as_ref()?;
        let mut opening = opening.clone();
        for &key in Key::ALL.iter().filter(|key| key.effect() == Effect::Repaint) {
            opening.replace(key, current.entry(key).cloned());
        }
        Some(Recipe { opening, events: events[..self.done].into(), step: Some(step) })
    }
}
