//! How a colony began, and what has been done to it since.

use crate::options::{Effect, Entry, Key, OptionSpec, Options};
use crate::{colony::Lure, error::Error, grid::Grid, options::Scene, scene::Plant};
use alloc::{vec, vec::Vec};

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// Options that changed together. An absent entry takes its option away.
    Set(Vec<(Key, Option<Entry>)>),
    /// At fractions of the grid.
    Plant([f32; 2], Plant),
    /// The visitor's pointer, which stays until it is moved or taken away.
    Point(Option<Lure>),
}

/// What was done after `step` steps.
#[derive(Clone, Debug)]
pub(crate) struct Event {
    pub(crate) step: u64,
    pub(crate) action: Action,
}

impl Event {
    /// About as many bytes as its text has.
    pub(crate) fn weight(&self) -> usize {
        const LINE: usize = 32;
        match &self.action {
            Action::Set(changes) => {
                changes.iter().map(|(_, entry)| LINE + entry.as_ref().map_or(0, |entry| entry.text.len())).sum()
            }
            Action::Plant(..) | Action::Point(_) => 2 * LINE,
        }
    }
}

/// A plate's opening options, every later change and plant, and the step of its picture.
///
/// Its text, from [`ToString`] and for [`str::parse`], is what a saved PNG carries; `docs/command.md` has the format.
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
#[derive(Clone, Debug, Default)]
pub struct Recipe {
    /// With the colours of the picture, whenever they were set.
    pub(crate) opening: Options,
    pub(crate) events: Vec<Event>,
    /// Absent for the opening step.
    pub(crate) step: Option<u64>,
}

/// The opening frame of these options.
impl From<Options> for Recipe {
    fn from(opening: Options) -> Self {
        Self { opening, ..Self::default() }
    }
}

impl Recipe {
    /// The last step that a recipe's text may name.
    pub const MAX_STEP: u32 = 1_000_000_000;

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
        self.opening.set(name, value)?;
        self.drop_changes(name)
    }

    /// Takes an option away from start to end.
    ///
    /// # Errors
    /// As for [`Options::unset`].
    pub fn unset(&mut self, name: &str) -> Result<&mut Self, Error> {
        self.opening.unset(name)?;
        self.drop_changes(name)
    }

    /// Gives an option another value from this step on. An empty one takes it away, unless it is a colour or a finish.
    ///
    /// # Errors
    /// As for [`Options::set`], or if the option cannot change while the colony grows.
    pub fn set_at(&mut self, step: u32, name: &str, value: &str) -> Result<&mut Self, Error> {
        let (key, step) = (OptionSpec::named(name)?.key, step.into());
        let is_taken_away = value.is_empty() && key.effect() == Effect::Live;
        let entry = (!is_taken_away).then(|| Entry::parse(key, value)).transpose()?;
        entry.iter().try_for_each(|entry| self.opening.check_applies(key, entry))?;
        if !matches!(key.effect(), Effect::Live | Effect::Repaint) {
            return Err(Error::new(key.name(), "it cannot change while the colony grows").quoting(value));
        }
        let at = self.events.partition_point(|event| event.step <= step);
        match self.events[..at].last_mut().filter(|event| event.step == step) {
            Some(Event { action: Action::Set(changes), .. }) => changes.push((key, entry)),
            _ => self.events.insert(at, Event { step, action: Action::Set(vec![(key, entry)]) }),
        }
        Ok(self)
    }

    fn drop_changes(&mut self, name: &str) -> Result<&mut Self, Error> {
        let key = OptionSpec::named(name)?.key;
        for event in &mut self.events {
            if let Action::Set(changes) = &mut event.action {
                changes.retain(|change| change.0 != key);
            }
        }
        Ok(self)
    }

    /// Checks the whole recipe without growing anything, and gives the grid at its picture's step.
    ///
    /// # Errors
    /// If its options are past a limit at any time, or a change or a plant does not apply to the scene.
    pub fn grid(&self) -> Result<Grid, Error> {
        let mut options = self.opening.clone();
        let (mut grid, mut has_had_photo) = (options.plan()?.1, options.given(Key::Photo).is_some());
        for Event { step, action } in &self.events {
            match action {
                Action::Set(changes) => {
                    let was_on_dark = options.is_on_dark();
                    for (key, entry) in changes {
                        entry.iter().try_for_each(|entry| options.check_applies(*key, entry))?;
                        options.replace(*key, entry.clone());
                    }
                    has_had_photo |= options.given(Key::Photo).is_some();
                    // A recipe's text keeps only the last colours, under which the photograph would grow otherwise.
                    if has_had_photo && was_on_dark != options.is_on_dark() && changes.iter().any(is_a_colour) {
                        return Err(Error::new("photo", "it cannot go between light paper and dark while it grows"));
                    }
                    let changed = options.plan()?.1;
                    grid = if *step <= self.step().into() { changed } else { grid };
                }
                Action::Plant(..) | Action::Point(_) => check_takes_plants(&options)?,
            }
        }
        Ok(grid)
    }
}

fn is_a_colour((key, _): &(Key, Option<Entry>)) -> bool {
    key.effect() == Effect::Repaint
}

pub(crate) fn check_takes_plants(options: &Options) -> Result<(), Error> {
    match options.scene_in_force() {
        Scene::Hyphae => Err(Error::new("plant", "no agents walk in the hyphae scene")),
        _ => Ok(()),
    }
}
