//! How a colony began, and what has been done to it since.

use super::fingerprint::Fingerprint;
use crate::command::{Command, Event};
use crate::options::{Effect, Key, OptionSpec, Options, Setting};
use crate::{error::Error, grid::Grid};
use alloc::{format, vec, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};

/// A plate's opening options, every later change and plant, and the step of its picture.
///
/// Its text, from [`ToString`] and for [`str::parse`], holds every source. A saved PNG carries that of
/// [`Recipe::without_sources`]. `docs/command.md` has the format.
///
/// ```
/// use slime_plate::{Options, Plate, Recipe};
///
/// let mut plate = Plate::new(Options::new().seed(7)?)?;
/// plate.advance(40);
/// let recipe: Recipe = plate.recipe().unwrap().to_string().parse()?;
///
/// let mut again = Plate::from_recipe(&recipe)?;
/// again.advance(recipe.step());
/// assert_eq!(again.paint(), plate.paint());
/// # Ok::<(), slime_plate::Error>(())
/// ```
#[derive(Clone, Debug, Default, BorshSerialize, BorshDeserialize)]
pub struct Recipe {
    /// With the colours of the picture, whenever they were set, unless it [is timed](Recipe::is_timed).
    pub(crate) opening: Options,
    pub(crate) events: Vec<Event>,
    /// Absent for the opening step.
    pub(crate) step: Option<u64>,
    /// Whether its picture is only like the one that it was saved with.
    pub(crate) is_approximate: bool,
    /// Of a photograph that it does not hold. A stand-in has its place among the options.
    pub(crate) withheld: Option<Fingerprint>,
}

/// The opening frame of these options.
impl From<Options> for Recipe {
    fn from(opening: Options) -> Self {
        Self { opening, ..Self::default() }
    }
}

fn cannot_change(key: Key) -> Error {
    let way = if key.effect() == Effect::Restart { ", except by a transition" } else { "" };
    Error::new(key.name(), format!("it cannot change while the colony grows{way}"))
}

impl Recipe {
    /// The last step that a recipe's text may name.
    pub const MAX_STEP: u32 = 1_000_000_000;

    /// A picture's design: options and a drawing, with no other history.
    pub(crate) fn approximate(options: Options, drawing: Vec<Event>, step: u64) -> Self {
        let events = if options.check_takes_plants().is_ok() { drawing } else { Vec::new() };
        Self { events, step: Some(step), is_approximate: true, ..options.into() }
    }

    /// Whether it gives the very picture that it was saved with, and not only that picture's design.
    pub fn is_exact(&self) -> bool {
        !self.is_approximate
    }

    /// For a picture that is made from this recipe, and so is exactly what it gives.
    pub fn make_exact(&mut self) -> &mut Self {
        self.is_approximate = false;
        self
    }

    /// Whether it ever has a transition. Only then does it matter when a colour was set.
    pub(crate) fn is_timed(&self) -> bool {
        let mut settings = self.events.iter().flat_map(|event| event.command.settings());
        self.opening.has(Key::Transition) || settings.any(|setting| setting.key == Key::Transition)
    }

    /// Gives it these colours from the start, unless it is timed.
    pub(crate) fn fix_colours(&mut self, options: &Options) {
        if !self.is_timed() {
            for &key in Key::ALL.iter().filter(|key| key.effect() == Effect::Repaint) {
                self.opening.replace(key, options.given(key).cloned());
            }
        }
    }

    /// The options as they stand after the changes at this step.
    pub(crate) fn options_at(&self, step: u64) -> Options {
        let mut options = self.opening.clone();
        let settings = self.events.iter().filter(|event| event.step <= step).flat_map(|event| event.command.settings());
        settings.for_each(|setting| options.replace(setting.key, setting.value.clone()));
        options
    }

    /// The options as they stand at its picture's step.
    pub(crate) fn last_options(&self) -> Options {
        self.options_at(self.step().into())
    }

    /// The options that the plate opens with.
    pub fn options(&self) -> &Options {
        &self.opening
    }

    /// The step of its picture.
    pub fn step(&self) -> u32 {
        self.step.map_or(self.opening.opening_step(), |step| step.try_into().unwrap_or(u32::MAX))
    }

    /// Moves its picture to another step, or with `None` to the opening one.
    pub fn set_step(&mut self, step: Option<u32>) -> &mut Self {
        self.step = step.map(u64::from);
        self
    }

    /// Gives an option one value from start to end.
    ///
    /// # Errors
    /// As for [`Options::set`].
    pub fn set(&mut self, name: &str, value: &str) -> Result<&mut Self, Error> {
        self.apply(&Setting::parse_without_fonts(name, value)?)
    }

    /// Takes an option away from start to end.
    ///
    /// # Errors
    /// As for [`Options::unset`].
    pub fn unset(&mut self, name: &str) -> Result<&mut Self, Error> {
        self.apply(&Setting::unset(name)?)
    }

    /// Makes a setting hold from start to end.
    ///
    /// # Errors
    /// As for [`Options::apply`].
    pub fn apply(&mut self, setting: &Setting) -> Result<&mut Self, Error> {
        self.opening.apply(setting)?;
        for event in &mut self.events {
            if let Command::Set(settings) = &mut event.command {
                settings.retain(|other| other.key != setting.key);
            }
        }
        self.withheld.take_if(|_| setting.key == Key::Photo);
        Ok(self)
    }

    /// Gives an option another value from this step on. An empty one takes it away, unless it is a colour or a finish.
    ///
    /// # Errors
    /// As for [`Options::set`], or if the option cannot change while the colony grows.
    pub fn set_at(&mut self, step: u32, name: &str, value: &str) -> Result<&mut Self, Error> {
        let is_taken_away = value.is_empty() && OptionSpec::named(name)?.effect == Effect::Live;
        self.apply_at(step, if is_taken_away { Setting::unset(name)? } else { Setting::parse(name, value)? })
    }

    /// Makes a setting hold from this step on.
    ///
    /// # Errors
    /// As for [`Options::apply`], if the option cannot change while the colony grows, or if it is `photo` and the
    /// recipe still needs its own.
    pub fn apply_at(&mut self, step: u32, setting: Setting) -> Result<&mut Self, Error> {
        let (key, step) = (setting.key, step.into());
        let mut options = self.options_at(step);
        if key.effect() == Effect::Element || (key.effect() == Effect::Restart && options.transition_steps() == 0) {
            return Err(cannot_change(key));
        }
        // Its one digest could not tell two photographs apart.
        self.withheld.filter(|_| key == Key::Photo).map_or(Ok(()), |wanted| Err(wanted.missing()))?;
        options.apply(&setting)?;
        let at = self.events.partition_point(|event| event.step <= step);
        match self.events[..at].last_mut().filter(|event| event.step == step) {
            Some(Event { command: Command::Set(settings), .. }) => settings.push(setting),
            _ => self.events.insert(at, Event { step, command: Command::Set(vec![setting]) }),
        }
        Ok(self)
    }

    /// Those that its picture has been through.
    pub(crate) fn past(&self) -> &[Event] {
        let last = self.step.unwrap_or(self.opening.opening_step().into());
        &self.events[..self.events.partition_point(|event| event.step <= last)]
    }

    /// Checks the whole recipe without growing anything, and gives the grid at its picture's step.
    ///
    /// # Errors
    /// If its options are past a limit at any time, if a change or a plant does not apply to the scene, or if it
    /// still needs its photograph.
    pub fn grid(&self) -> Result<Grid, Error> {
        self.withheld.map_or(Ok(()), |wanted| Err(wanted.missing()))?;
        let mut options = self.opening.clone();
        let (mut grid, mut has_had_photo) = (options.plan()?, options.has(Key::Photo));
        for Event { step, command } in &self.events {
            let Command::Set(settings) = command else {
                options.check_takes_plants()?;
                continue;
            };
            let next = options.with(settings)?;
            let reopening = settings.iter().find(|setting| setting.key.effect() == Effect::Restart);
            if let Some(setting) = reopening.filter(|_| next.transition_steps() == 0) {
                return Err(cannot_change(setting.key));
            }
            let (was_on_dark, restarts) =
                (options.is_on_dark(), options.restarts(&next) && next.transition_steps() == 0);
            options = next;
            has_had_photo |= options.has(Key::Photo);
            // A recipe's text keeps only the last colours, under which the photograph would grow otherwise.
            let has_colours = settings.iter().any(|setting| setting.key.effect() == Effect::Repaint);
            let changes_paper = has_had_photo && was_on_dark != options.is_on_dark() && has_colours;
            if changes_paper && (restarts || !self.is_timed()) {
                return Err(Error::new("photo", "it cannot go between light paper and dark while it grows"));
            }
            let changed = options.plan()?;
            grid = if *step <= self.step().into() { changed } else { grid };
        }
        Ok(grid)
    }
}
