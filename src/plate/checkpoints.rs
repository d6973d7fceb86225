//! A way back over the last few steps, for `threads` to show them if it is chosen after they were taken.
//!
//! Recording every agent's tracks would slow every plate. Copying the colony now and then costs almost nothing.

use super::state::State;
use crate::colony::Tracks;
use crate::command::Event;
use alloc::{boxed::Box, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};

const STEPS_APART: u64 = 128;
/// The most commands, and about the most bytes of them, that are kept to be made again.
const MOST_EVENTS: usize = 1024;
const HEAVIEST: usize = 1 << 24;

#[derive(Clone, Default, BorshSerialize, BorshDeserialize)]
struct Checkpoint {
    step: u64,
    /// Empty if there is none. The memory is used again.
    bytes: Vec<u8>,
    /// How many of the events came before it.
    events: usize,
}

#[derive(Clone, Default, BorshSerialize, BorshDeserialize)]
pub(super) struct Checkpoints {
    /// The newer is of no use until it is older than a thread is long, as the first fix on record is marked as a birth.
    older: Checkpoint,
    newer: Checkpoint,
    /// Since the older.
    events: Vec<Event>,
    /// A copy on its way from a checkpoint to the present, and the events that it has been through.
    #[borsh(skip)]
    replay: Option<(Box<State>, usize)>,
}

impl Checkpoints {
    pub(super) fn is_empty(&self) -> bool {
        self.newer.bytes.is_empty()
    }

    pub(super) fn is_full(&self) -> bool {
        self.events.len() > MOST_EVENTS
            || self.events.iter().map(|event| event.command.weight()).sum::<usize>() > HEAVIEST
    }

    /// The first must be of a colony at step 0, or of one that has whole tracks.
    pub(super) fn save(&mut self, state: &State) {
        self.events.drain(..self.newer.events);
        core::mem::swap(&mut self.older, &mut self.newer);
        (self.older.events, self.newer.events, self.newer.step) = (0, self.events.len(), state.step);
        self.newer.bytes.clear();
        self.newer.bytes.reserve_exact(self.older.bytes.len());
        state.serialize(&mut self.newer.bytes).expect("no NaN");
        self.newer.bytes.shrink_to_fit();
    }

    pub(super) fn note_step(&mut self, state: &State) {
        self.replay = None;
        if state.step.is_multiple_of(STEPS_APART) && !self.is_empty() {
            self.save(state);
        }
    }

    pub(super) fn note(&mut self, event: &Event) {
        self.replay = None;
        self.events.extend((!self.is_empty()).then(|| event.clone()));
    }

    /// Takes a copy one step toward the present, with its tracks on record, and gives it once it is there.
    pub(super) fn replay_step(&mut self, present: u64) -> Option<State> {
        let (state, done) = self.replay.get_or_insert_with(|| {
            let is_young = present - self.newer.step <= Tracks::STEPS as u64 && !self.older.bytes.is_empty();
            let Checkpoint { bytes, events, .. } = if is_young { &self.older } else { &self.newer };
            (borsh::from_slice(bytes).expect("it was saved here"), *events)
        });
        state.keep_tracks(true);
        while let Some(event) = self.events.get(*done).filter(|event| event.step == state.step) {
            assert!(state.apply(&event.command).is_ok(), "it was accepted before");
            state.keep_tracks(true);
            *done += 1;
        }
        if state.step < present {
            state.take_step(state.step);
            return None;
        }
        self.replay.take().map(|(state, _)| *state)
    }
}
