//! A recipe as text.

use super::history::Recipe;
use crate::colony::Lure;
use crate::command::{Command, Event};
use crate::options::{Effect, Key, Value};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Write};

pub(super) const HEADER: &str = "slime-plate recipe ";
/// The last is the one that is written.
pub(super) const VERSIONS: [&str; 2] = ["1", "2"];

fn joined(numbers: &[f32]) -> String {
    numbers.iter().map(|number| number.to_string()).collect::<Vec<_>>().join(",")
}

fn numbers(out: &mut dyn Write, name: &str, numbers: &[f32]) -> fmt::Result {
    writeln!(out, "{name}={}", joined(numbers))
}

impl Recipe {
    fn text_of(&self, key: Key, value: &Value) -> String {
        self.withheld.filter(|_| key == Key::Photo).map_or_else(|| value.plain_text(key), |digest| digest.to_string())
    }

    fn line(&self, out: &mut dyn Write, key: Key, value: Option<&Value>) -> fmt::Result {
        write!(out, "{}=", key.name())?;
        let text = value.map_or(String::new(), |value| self.text_of(key, value));
        let mut characters = text.chars().peekable();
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
}

impl fmt::Display for Recipe {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{HEADER}{}", VERSIONS[VERSIONS.len() - 1])?;
        if self.is_approximate {
            writeln!(out, "exact=false")?;
        }
        for (key, value) in self.opening.entries().filter(|(key, _)| key.effect() != Effect::Element) {
            self.line(out, key, Some(value))?;
        }
        for Event { step, command } in self.past() {
            writeln!(out, "step={step}")?;
            match command {
                Command::Set(settings) => {
                    // A transition comes first, as it changes how the rest are read.
                    for is_first in [true, false] {
                        let mut group = settings.iter().filter(|setting| (setting.key == Key::Transition) == is_first);
                        group.try_for_each(|setting| self.line(out, setting.key, setting.value.as_ref()))?;
                    }
                }
                Command::Plant([x, y], plant) => numbers(out, "plant", &[*x, *y, plant.sign()])?,
                Command::Stroke(stroke) => {
                    write!(out, "stroke={} {}", stroke.brush, joined(&[stroke.width]))?;
                    stroke.lines.iter().try_for_each(|line| write!(out, " {}", joined(line.as_flattened())))?;
                    out.write_char('\n')?
                }
                Command::Point(Some(Lure { at: [x, y], reach, strength })) => {
                    numbers(out, "pointer", &[*x, *y, *reach, *strength])?
                }
                Command::Point(None) => numbers(out, "pointer", &[])?,
                Command::Restart(_) => unreachable!("a restart begins another recipe"),
            }
        }
        writeln!(out, "step={}", self.step.unwrap_or(self.opening.opening_step().into()))
    }
}
