//! What a change will do to a plate, as far as its options tell. A page asks this while the colony is in a worker.

use crate::options::{Key, Options, Setting};
use crate::{command::Outcome, error::Error};

pub(crate) struct Forecast {
    pub(crate) outcome: Outcome,
    /// Absent if it keeps its seed, which a restart may have given it.
    pub(crate) seed: Option<u32>,
}

impl Forecast {
    pub(crate) fn of_start(options: &Options) -> Self {
        Self { outcome: Outcome::Restarted, seed: Some(options.seed_in_force()) }
    }

    /// `settings` are what takes the options from `before` to `after`.
    pub(crate) fn of_change(settings: &[Setting], [before, after]: [&Options; 2]) -> Result<Self, Error> {
        let outcome = Outcome::of_setting(settings, [before, after])?;
        if outcome == Outcome::Restarted {
            return Ok(Self::of_start(after));
        }
        let eases_to_seed = after.transition_steps() > 0 && settings.iter().any(|setting| setting.key == Key::Seed);
        Ok(Self { outcome, seed: eases_to_seed.then(|| after.seed_in_force()) })
    }

    /// Whether the colony will have the grid of these options. Between looks it may have the finer one of another.
    #[cfg(feature = "web")]
    pub(crate) fn takes_own_grid(&self, after: &Options) -> bool {
        !after.has(Key::Toward) && (self.outcome == Outcome::Restarted || after.transition_steps() == 0)
    }
}
