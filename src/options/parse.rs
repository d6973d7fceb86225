//! From a value as someone typed it to a [`Value`]. The element has a twin, which a property test holds to this one.

use super::foods::FoodTable;
use super::spellings::{has_doubtful_comma, hex_colour, pair, quantity, trim};
use super::table::{Kind, OptionSpec, Several, TABLE, Unit};
use super::value::Value;
use crate::colony::MOST_SPECIES;
use crate::{error::Error, field::Mask, field::Photo, grid::Grid, maze::Maze, paint::Colour};
use alloc::{format, string::String, vec::Vec};
use core::ops::RangeInclusive;

const MAX_TEXT: usize = 1000;
const MAX_FILE: usize = 100_000;
const MAX_BOXES: usize = 32;

impl OptionSpec {
    /// Every option, in the reference's order, which has `scene` first.
    pub fn all() -> &'static [Self] {
        TABLE
    }

    /// `sensor-angle`, `sensorAngle` and `SENSOR_ANGLE` are one name.
    ///
    /// # Errors
    /// If there is no such option.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        let letters = |name: &str| trim(name).replace(['-', '_', ' '], "").to_ascii_lowercase();
        TABLE.iter().find(|spec| letters(spec.name) == letters(name)).ok_or_else(|| {
            let names: Vec<_> = TABLE.iter().map(|spec| spec.name).collect();
            Error::new(name, format!("no such option; the options are {}", names.join(", ")))
        })
    }

    /// The end of the sentence "must be …".
    pub fn allowed(&self) -> String {
        self.allowed_once()
            + match self.kind {
                Kind::Number { several: Several::List, .. } => ", or one for each species, split by /",
                Kind::Number { several: Several::Matrix, .. } => ", or a square of them, as in 0 1/0.5 0",
                _ => "",
            }
    }

    fn allowed_once(&self) -> String {
        match self.kind {
            Kind::Number { min, max, unit: Unit::Whole, .. } => format!("a whole number from {min} to {max}"),
            Kind::Number { min, max, unit: Unit::Degrees, .. } => format!("from {min} to {max} degrees"),
            Kind::Number { min, max, unit: Unit::Limit, .. } => format!("a number from {min} to {max}, or none"),
            Kind::Number { min, max, .. } => format!("a number from {min} to {max}"),
            Kind::Choice(words) => format!("one of {}", words.join(", ")),
            Kind::Set(words) => format!("any of {}, or none", words.join(", ")),
            Kind::Switch(words) => format!("one of {}", [&["true", "false"], words].concat().join(", ")),
            Kind::Grid => Grid::ALLOWED.into(),
            Kind::Frame => "width x height, each from 1 to 100000".into(),
            Kind::Rooms => "columns x rows, each from 2 to 64".into(),
            Kind::Maze => "maze text of at most 100000 characters".into(),
            Kind::Foods => "2 to 200 pairs such as 0.2,0.5 0.8,0.4, each number from 0 to 1, or a table that names latitude and longitude".into(),
            Kind::Boxes => "up to 32 of x,y,width,height, such as 0.1,0.4,0.5,0.2, each number from 0 to 1".into(),
            Kind::Mask | Kind::Photo => "an image".into(),
            Kind::Colour => "a colour such as #1f4fd8".into(),
            Kind::Text => "at most 1000 characters".into(),
        }
    }

    /// Reads a value as someone typed it.
    ///
    /// # Errors
    /// If it is not allowed.
    pub fn parse(&self, typed: &str) -> Result<Value, Error> {
        let text = trim(typed);
        let refusal = |hint: &str| Error::new(self.name, format!("must be {}{hint}", self.allowed())).quoting(text);
        let longest = match self.kind {
            Kind::Mask | Kind::Photo => 2 * (Mask::MAX_SIDE * Mask::MAX_SIDE) as usize,
            Kind::Maze | Kind::Foods => MAX_FILE,
            _ => MAX_TEXT,
        };
        match self.kind {
            _ if text.chars().nth(longest).is_some() => Err(refusal("")),
            Kind::Text => Ok(Value::Text(text.into())),
            Kind::Photo => Photo::from_text(text).map(Value::Photo).ok_or_else(|| refusal("")),
            // Untrimmed, so that messages count lines as the writer does.
            Kind::Maze => Maze::read(typed).map(|_| Value::Text(text.into())),
            Kind::Foods => FoodTable::read(typed).map(|table| table.value),
            kind => short_value(kind, &text.to_ascii_lowercase()).ok_or_else(|| {
                let is_doubtful = matches!(kind, Kind::Number { unit, .. } if unit != Unit::Whole);
                refusal(if is_doubtful && has_doubtful_comma(text) {
                    "; its comma could mark decimals or thousands"
                } else {
                    ""
                })
            }),
        }
    }
}

/// `text` is trimmed and in lower case.
fn short_value(kind: Kind, text: &str) -> Option<Value> {
    let known = |words: &[&'static str], word: &str| words.iter().copied().find(|known| *known == word);
    Some(match kind {
        Kind::Number { unit: Unit::Limit, .. } if text == "none" || text == "infinity" => Value::Number(f64::INFINITY),
        Kind::Number { min, max, unit, several } => {
            numbers(text, several, &|text| quantity(text, unit).filter(|value| (min..=max).contains(value)))?
        }
        Kind::Grid => {
            let [columns, rows] = size(text, Unit::Whole, 0..=u32::MAX)?;
            Value::Size(Grid::new(columns, rows).ok()?.size())
        }
        Kind::Frame => Value::Size(size(text, Unit::Pixels, 1..=100_000)?),
        Kind::Rooms => Value::Size(size(text, Unit::Whole, 2..=64)?),
        Kind::Mask => {
            let (sides, digits) = text.split_once(':')?;
            Value::Mask(Mask::from_digits(size(sides, Unit::Whole, 1..=Mask::MAX_SIDE)?, digits)?)
        }
        Kind::Boxes if text == "none" => Value::Boxes(Vec::new()),
        Kind::Boxes => {
            let share = |field| quantity(field, Unit::Share).filter(|share| (0.0..=1.0).contains(share));
            let shares: Vec<_> = fields(text).map(share).collect::<Option<_>>()?;
            let (boxes, rest) = shares.as_chunks();
            (rest.is_empty() && boxes.len() <= MAX_BOXES).then(|| Value::Boxes(boxes.into()))?
        }
        Kind::Colour => Value::Colour(Colour(hex_colour(text)?)),
        Kind::Choice(words) => Value::Word(known(words, text)?),
        Kind::Set(words) if matches!(text, "" | "all" | "true") => Value::Words(words.into()),
        Kind::Set(_) if matches!(text, "none" | "false") => Value::Words(Vec::new()),
        Kind::Set(words) => {
            let chosen: Vec<_> = fields(text).map(|word| known(words, word)).collect::<Option<_>>()?;
            Value::Words(words.iter().copied().filter(|word| chosen.contains(word)).collect())
        }
        Kind::Switch(_) if matches!(text, "false" | "0" | "no" | "off") => Value::Word("false"),
        Kind::Switch(_) if matches!(text, "" | "true" | "1" | "yes" | "on" | "paused" | "still" | "trim") => {
            Value::Word("true")
        }
        Kind::Switch(words) => Value::Word(known(words, text)?),
        Kind::Text | Kind::Maze | Kind::Foods | Kind::Photo => return None,
    })
}

fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| character.is_whitespace() || character == ',' || character == ';')
        .filter(|field| !field.is_empty())
}

/// One number, or as many as the species may have.
fn numbers(text: &str, several: Several, number: &dyn Fn(&str) -> Option<f64>) -> Option<Value> {
    let parts: Vec<_> = text.split('/').map(trim).collect();
    match (parts.len(), several) {
        (1, _) => number(text).map(Value::Number),
        (2..=MOST_SPECIES, Several::List) => parts.into_iter().map(number).collect::<Option<_>>().map(Value::Numbers),
        (side @ 2..=MOST_SPECIES, Several::Matrix) if parts.iter().all(|row| fields(row).count() == side) => {
            parts.into_iter().flat_map(fields).map(number).collect::<Option<_>>().map(Value::Matrix)
        }
        _ => None,
    }
}

/// Two numbers in a range, each rounded.
fn size(text: &str, unit: Unit, range: RangeInclusive<u32>) -> Option<[u32; 2]> {
    let (sides, range) = (pair(text, unit)?, f64::from(*range.start())..=f64::from(*range.end()));
    sides.iter().all(|side| range.contains(side)).then(|| sides.map(|side| (side + 0.5) as u32))
}
