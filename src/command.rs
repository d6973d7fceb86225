//! Every change to a plate, as plain data. Hosts, recipes and loops all speak in these.

use crate::options::{Effect, Key, Options, Setting};
use crate::{colony::Lure, error::Error, scene::Plant, sketch::Stroke};
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) enum Command {
    /// Options that change together.
    Set(Vec<Setting>),
    /// At fractions of the grid.
    Plant([f32; 2], Plant),
    Stroke(Stroke),
    /// The visitor's pointer, which stays until it is moved or taken away.
    Point(Option<Lure>),
    /// Wipes the map, and starts again from this seed.
    Restart(u32),
}

impl Command {
    pub(crate) fn settings(&self) -> &[Setting] {
        if let Self::Set(settings) = self { settings } else { &[] }
    }

    /// About as many bytes as it takes to remember.
    pub(crate) fn weight(&self) -> usize {
        let drawn = if let Self::Stroke(stroke) = self {
            4 * stroke.coordinates().count() + 24 * stroke.lines.len()
        } else {
            0
        };
        64 + drawn + self.settings().iter().map(Setting::weight).sum::<usize>()
    }
}

/// What was done after `step` steps.
#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) struct Event {
    pub(crate) step: u64,
    pub(crate) command: Command,
}

/// What a command did to a plate.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Outcome {
    /// The colony is as it was, though it may be painted otherwise.
    Untouched,
    Adapted,
    Restarted,
}

impl Outcome {
    /// It follows from the options before and after, so a host can know it without the colony.
    pub(crate) fn of_setting(settings: &[Setting], [before, after]: [&Options; 2]) -> Result<Self, Error> {
        let is_reframed = settings.iter().any(|setting| setting.key == Key::Frame);
        Ok(if before.restarts(after) {
            if after.transition_steps() > 0 { Self::Adapted } else { Self::Restarted }
        } else if is_live_but(settings, Key::Frame) || (is_reframed && before.plan()? != after.plan()?) {
            Self::Adapted
        } else {
            Self::Untouched
        })
    }
}

/// Whether any of these, apart from `key`, bears on how a colony grows.
fn is_live_but(settings: &[Setting], key: Key) -> bool {
    settings.iter().any(|other| other.key.effect() == Effect::Live && other.key != key)
}
