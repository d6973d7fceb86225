//! A recipe as text.

use super::history::{Action, Event, Recipe};
use crate::colony::Lure;
use crate::options::{Effect, Entry, Key};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Write};

pub(super) const HEADER: &str = "slime-plate recipe ";
pub(super) const VERSION: &str = "1";

fn line(out: &mut dyn Write, key: Key, entry: Option<&Entry>) -> fmt::Result {
    write!(out, "{}=", key.name())?;
    let mut characters = entry.map_or("", |entry| &entry.text).chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\r' if characters.peek() == Some(&'\n') => {}
            '\r' | '\n' => out.write_str("\\n")?,
            '\\' => out.write_str("\\\\")?,
            _ => out.write_char(character)?,
        }
    }
    out.write_char('\n')
}

impl Recipe {
    /// `decimal` spells a number so that it reads back the same. A page has its own way, which spares the bundle ours.
    pub(crate) fn write(&self, out: &mut dyn Write, decimal: fn(f64) -> String) -> fmt::Result {
        let last = self.step.unwrap_or(self.opening.opening_step().into());
        let numbers = |out: &mut dyn Write, name: &str, numbers: &[f32]| {
            let spelled: Vec<_> = numbers.iter().map(|&number| decimal(number.into())).collect();
            writeln!(out, "{name}={}", spelled.join(","))
        };
        writeln!(out, "{HEADER}{VERSION}")?;
        for (key, entry) in self.opening.entries().filter(|(key, _)| key.effect() != Effect::Element) {
            line(out, key, Some(entry))?;
        }
        for Event { step, action } in self.events.iter().filter(|event| event.step <= last) {
            writeln!(out, "step={step}")?;
            match action {
                Action::Set(changes) => changes.iter().try_for_each(|(key, entry)| line(out, *key, entry.as_ref()))?,
                Action::Plant([x, y], plant) => numbers(out, "plant", &[*x, *y, plant.sign()])?,
                Action::Point(Some(Lure { at: [x, y], reach, strength })) => {
                    numbers(out, "pointer", &[*x, *y, *reach, *strength])?
                }
                Action::Point(None) => numbers(out, "pointer", &[])?,
            }
        }
        writeln!(out, "step={last}")
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(formatter, |number| number.to_string())
    }
}
