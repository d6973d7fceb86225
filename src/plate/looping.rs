//! A stretch of a plate's life that ends where it began.

use super::Plate;
use crate::{
    colony::Homing,
    command::{Command, Event},
    error::Error,
    options::{Ability, Key, Options},
    recipe::Recipe,
};
use alloc::format;

/// A plate that grows as its recipe says, and then migrates back to the recipe's picture.
///
/// A twin replays the steps that led up to that picture, and the plate's agents are handed over to it little by little.
///
/// ```
/// use slime_plate::{Loop, Options, Recipe, Size};
///
/// let (recipe, size) = (Recipe::from(Options::new()), Size::new(160, 90)?);
/// let mut film = Loop::new(&recipe, 300)?;
/// film.advance(recipe.step());
/// let first = film.plate().print(size).into_pixels();
/// film.advance(300);
/// assert_eq!(film.plate().print(size).into_pixels(), first);
/// # Ok::<(), slime_plate::Error>(())
/// ```
#[derive(Debug)]
pub struct Loop {
    plate: Plate,
    /// A plasmodium that arrives needs none, as it withdraws to the bare paper that it began on.
    twin: Option<Plate>,
    /// The steps at which it begins and ends, and how many before the end it starts to close.
    start: u64,
    end: u64,
    closing: u32,
}

impl Loop {
    /// The fewest steps in which a loop can close.
    pub const SHORTEST: u32 = 240;
    /// The earliest step at which one can begin.
    pub const EARLIEST: u32 = 120;

    /// For a plasmodium that is to `arrive`: the steps that it takes to. Its loop begins at step 0.
    pub fn arrival(options: &Options) -> Option<u32> {
        (options.description().arrival)(options)
    }

    /// The fewest steps that a loop of these options can have. One that arrives must also hold, and then withdraw.
    pub fn shortest(options: &Options) -> u32 {
        Self::arrival(options).map_or(Self::SHORTEST, |steps| steps + steps / 2)
    }

    /// A plate at step 0. The loop begins at the recipe's step, and lasts so many steps.
    ///
    /// # Errors
    /// If it is too short or begins too early, if the scene is `hyphae` or a `plasmodium` with no `arrive`, if it passes between
    /// looks, or as for [`Plate::from_recipe`].
    pub fn new(recipe: &Recipe, steps: u32) -> Result<Self, Error> {
        let (start, shortest, earliest) = (recipe.step(), Self::SHORTEST, Self::EARLIEST);
        let refusal = |reason| Err(Error::new("loop", reason));
        let mut settings = recipe.events.iter().flat_map(|event| event.command.settings());
        let is_timed = recipe.is_timed();
        let passes = recipe.options().has(Key::Toward)
            || settings.any(|setting| setting.key == Key::Toward || (is_timed && setting.key.is_of_look()));
        let arrival = Self::arrival(recipe.options());
        if !recipe.options().can(Ability::Loops) && arrival.is_none() {
            let scene = recipe.options().scene_in_force();
            let remedy =
                if recipe.options().takes("arrive") { "; give arrive, with words, a logo or foods" } else { "" };
            return refusal(format!(
                "the {scene} scene only grows onward, so its film would jump where it met its start{remedy}"
            ));
        } else if passes {
            return refusal("a plate that passes between looks cannot find its way back".into());
        } else if let Some(arrival) = arrival {
            return Self::round_trip(recipe, arrival, steps);
        } else if steps < shortest {
            return refusal(format!("it needs {shortest} steps to close, which is 4 seconds, and this has {steps}"));
        } else if start < earliest {
            return refusal(format!("it must begin at step {earliest} or later, and this begins at {start}"));
        }
        Ok(Self {
            plate: Plate::from_recipe(recipe)?,
            twin: Some(Plate::from_recipe(recipe)?),
            start: start.into(),
            end: u64::from(start) + u64::from(steps),
            closing: start.min(shortest),
        })
    }

    fn round_trip(recipe: &Recipe, arrival: u32, steps: u32) -> Result<Self, Error> {
        let (shortest, refusal) = (Self::shortest(recipe.options()), |reason| Err(Error::new("loop", reason)));
        if recipe.step() > 0 {
            return refusal(format!("with arrive it must begin at step 0, and this begins at {}", recipe.step()));
        } else if steps < shortest {
            return refusal(format!("it needs {shortest} steps to come and go, and this has {steps}"));
        } else if !recipe.events.is_empty() {
            return refusal("with arrive nothing can change on the way".into());
        }
        let (mut plate, withdrawal) = (Plate::from_recipe(recipe)?, (arrival / 2).min(3 * (steps - arrival) / 5));
        plate.state.cultures[0].scene.return_after(steps - withdrawal, withdrawal);
        plate.journal.forget();
        Ok(Self { plate, twin: None, start: 0, end: steps.into(), closing: steps })
    }

    /// The plate as it is now.
    pub fn plate(&self) -> &Plate {
        &self.plate
    }

    /// Whether it has set off home, and so is no longer a picture that a recipe can give.
    pub fn is_closing(&self) -> bool {
        self.plate.step() + u64::from(self.closing) > self.end
    }

    /// Runs that many steps, but not past the end.
    pub fn advance(&mut self, steps: u32) {
        for left in (0..self.end - self.plate.step()).rev().take(steps as usize) {
            let Some(twin) = &mut self.twin else {
                self.plate.advance(1);
                continue;
            };
            self.plate.take_step(if left < self.closing.into() { twin.step() } else { self.plate.step() });
            // The twin keeps up until it reaches its place, and waits there for the closing.
            if twin.step() < self.start - left.min(self.closing.into()) {
                twin.advance(1);
            }
            if self.is_closing() {
                self.home(Homing { left: left as u32, steps: self.closing });
            }
        }
    }

    fn home(&mut self, homing: Homing) {
        let Self { plate, twin: Some(twin), .. } = self else { return };
        plate.journal.forget();
        let settings = plate.options().changes_to(twin.options());
        if !settings.is_empty() {
            let event = Event { step: plate.step(), command: Command::Set(settings) };
            assert!(plate.perform(&event).is_ok(), "the twin has these options");
        }
        plate.state.cultures[0].home(&twin.state.cultures[0], homing);
    }
}
