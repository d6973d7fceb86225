//! A stretch of a plate's life that ends where it began.

use super::Plate;
use crate::{
    colony::Homing,
    command::{Command, Event},
    error::Error,
    options::{Ability, Key},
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
    twin: Plate,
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

    /// A plate at step 0. The loop begins at the recipe's step, and lasts so many steps.
    ///
    /// # Errors
    /// If it is too short or begins too early, if the scene is `hyphae` or `plasmodium`, if it passes between
    /// looks, or as for [`Plate::from_recipe`].
    pub fn new(recipe: &Recipe, steps: u32) -> Result<Self, Error> {
        let (start, shortest, earliest) = (recipe.step(), Self::SHORTEST, Self::EARLIEST);
        let refusal = |reason| Err(Error::new("loop", reason));
        let mut settings = recipe.events.iter().flat_map(|event| event.command.settings());
        let is_timed = recipe.is_timed();
        let passes = recipe.options().has(Key::Toward)
            || settings.any(|setting| setting.key == Key::Toward || (is_timed && setting.key.is_of_look()));
        if !recipe.options().can(Ability::Loops) {
            let scene = recipe.options().scene_in_force();
            return refusal(format!(
                "the {scene} scene only grows onward, so its film would jump where it met its start"
            ));
        } else if passes {
            return refusal("a plate that passes between looks cannot find its way back".into());
        } else if steps < shortest {
            return refusal(format!("it needs {shortest} steps to close, which is 4 seconds, and this has {steps}"));
        } else if start < earliest {
            return refusal(format!("it must begin at step {earliest} or later, and this begins at {start}"));
        }
        Ok(Self {
            plate: Plate::from_recipe(recipe)?,
            twin: Plate::from_recipe(recipe)?,
            start: start.into(),
            end: u64::from(start) + u64::from(steps),
            closing: start.min(shortest),
        })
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
            self.plate.take_step(if left < self.closing.into() { self.twin.step() } else { self.plate.step() });
            // The twin keeps up until it reaches its place, and waits there for the closing.
            if self.twin.step() < self.start - left.min(self.closing.into()) {
                self.twin.advance(1);
            }
            if self.is_closing() {
                self.home(Homing { left: left as u32, steps: self.closing });
            }
        }
    }

    fn home(&mut self, homing: Homing) {
        let Self { plate, twin, .. } = self;
        plate.journal.forget();
        let settings = plate.options().changes_to(twin.options());
        if !settings.is_empty() {
            let event = Event { step: plate.step(), command: Command::Set(settings) };
            assert!(plate.perform(&event).is_ok(), "the twin has these options");
        }
        plate.state.cultures[0].home(&twin.state.cultures[0], homing);
    }
}
