//! A recipe from text.

use super::write::{HEADER, VERSIONS};
use super::{fingerprint::Fingerprint, history::Recipe, photograph::stand_in};
use crate::command::{Command, Event};
use crate::options::{Effect, Key, OptionSpec, Setting, Value, trim};
use crate::sketch::{Brush, Stroke};
use crate::{colony::Lure, error::Error, names::Named, scene::Plant};
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use core::{mem::take, str::FromStr};

impl FromStr for Recipe {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut lines = (1..).zip(text.lines().map(trim)).filter(|(_, line)| !line.is_empty());
        let header = lines.next().and_then(|(_, line)| line.strip_prefix(HEADER));
        let version = header.ok_or_else(|| Error::new("recipe", "it has no header"))?;
        if !VERSIONS.contains(&version) {
            let reason = format!("this slime-plate reads versions {}; upgrade it", VERSIONS.join(" and "));
            return Err(Error::new("recipe version", reason).quoting(version));
        }
        let mut reader = Reader::default();
        for (number, line) in lines {
            let at_line = |reason: String| Error::new(&format!("recipe line {number}"), reason);
            let (name, value) = line.split_once('=').ok_or_else(|| at_line("must be name=value".into()))?;
            let value = value.split("\\\\").map(|part| part.replace("\\n", "\n")).collect::<Vec<_>>().join("\\");
            reader.read(trim(name), &value).map_err(|error| at_line(format!("{error}")))?;
        }
        reader.finish()
    }
}

#[derive(Default)]
struct Reader {
    recipe: Recipe,
    /// In the table's order, so that the scene is set first.
    opening: BTreeMap<Key, Setting>,
    /// What stands under the last `step` line. Its options change together, and before what its visitor does.
    changes: BTreeMap<Key, Setting>,
    visitor: Vec<Command>,
    /// Whether it has had a `transition`. Until then a colour holds from the start, wherever it stands.
    is_timed: bool,
}

impl Reader {
    fn read(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let refusal = |reason: &str| Error::new(name, reason).quoting(value);
        if name == "step" {
            self.end_step();
            let step = whole(value).filter(|&step| Some(step) >= self.recipe.step && step <= Recipe::MAX_STEP.into());
            let reason = format!("must be a whole number from the step before it to {}", Recipe::MAX_STEP);
            self.recipe.step = Some(step.ok_or_else(|| refusal(&reason))?);
            return Ok(());
        }
        let is_living = self.recipe.step.is_some();
        if (name, value) == ("exact", "false") {
            self.recipe.is_approximate = true;
            return Ok(());
        }
        if name == "plant" && is_living {
            self.visitor.push(plant(value).ok_or_else(|| refusal("must be x,y,1 or x,y,-1"))?);
            return Ok(());
        }
        if name == "stroke" && is_living {
            let reason =
                "must be food, salt, wall or erase, a width, and x,y,x,y…, with spaces between and numbers from 0 to 1";
            self.visitor.push(stroke(value).ok_or_else(|| refusal(reason))?);
            return Ok(());
        }
        if name == "pointer" && is_living {
            let lure = || pointer(value).ok_or_else(|| refusal("must be x,y,reach,1 or x,y,reach,-1, or empty"));
            self.visitor.push(Command::Point((!value.is_empty()).then(lure).transpose()?));
            return Ok(());
        }
        let key = OptionSpec::named(name).map_err(|error| error.quoting(value))?.key;
        self.is_timed |= key == Key::Transition;
        if key.effect() == Effect::Restart && is_living && !self.is_timed {
            return Err(refusal("must come before any step"));
        }
        let is_change =
            is_living && (key.effect() == Effect::Live || (self.is_timed && key.effect() != Effect::Element));
        let setting = match Fingerprint::read(value).filter(|_| key == Key::Photo) {
            Some(fingerprint) => {
                self.recipe.withheld = Some(fingerprint);
                Setting { key, value: Some(Value::Photo(stand_in())) }
            }
            None if is_change && value.is_empty() => Setting { key, value: None },
            None => Setting::parse_without_fonts(name, value)?,
        };
        if is_change { &mut self.changes } else { &mut self.opening }.insert(key, setting);
        Ok(())
    }

    fn end_step(&mut self) {
        let Some(step) = self.recipe.step else { return };
        let changes: Vec<_> = take(&mut self.changes).into_values().collect();
        let commands =
            (!changes.is_empty()).then_some(Command::Set(changes)).into_iter().chain(take(&mut self.visitor));
        self.recipe.events.extend(commands.map(|command| Event { step, command }));
    }

    fn finish(mut self) -> Result<Recipe, Error> {
        self.end_step();
        for setting in self.opening.values() {
            self.recipe.opening.apply(setting)?;
        }
        Ok(self.recipe)
    }
}

/// A step is spelled as a seed is.
fn whole(text: &str) -> Option<u64> {
    if let Ok(Value::Number(number)) = Key::Seed.spec().parse(text) { Some(number as u64) } else { None }
}

fn number(text: &str) -> Option<f32> {
    text.parse().ok().filter(|number: &f64| number.is_finite()).map(|number| number as f32)
}

fn numbers(text: &str) -> Option<Vec<f32>> {
    text.split(',').map(|part| number(trim(part))).collect()
}

pub(crate) fn stroke(text: &str) -> Option<Command> {
    let mut words = text.split(' ').filter(|word| !word.is_empty());
    let mut stroke = Stroke { brush: Brush::named(words.next()?)?, width: number(words.next()?)?, lines: Vec::new() };
    for word in words {
        stroke.lines.push(numbers(word).filter(|numbers| numbers.len() % 2 == 0)?.as_chunks().0.into());
    }
    stroke.check().is_ok().then_some(Command::Stroke(stroke))
}

/// So many numbers from 0 to 1, and then 1 or −1.
fn signed<const N: usize>(text: &str) -> Option<([f32; N], Plant)> {
    let mut numbers = numbers(text)?;
    let sign = numbers.pop()?;
    let plant = [Plant::Food, Plant::Salt].into_iter().find(|plant| plant.sign() == sign)?;
    numbers.iter().all(|share| (0.0..=1.0).contains(share)).then_some((numbers.try_into().ok()?, plant))
}

fn plant(text: &str) -> Option<Command> {
    signed(text).map(|(at, plant)| Command::Plant(at, plant))
}

fn pointer(text: &str) -> Option<Lure> {
    signed(text).map(|([x, y, reach], plant)| Lure { at: [x, y], reach, strength: plant.sign() })
}
