//! From a value as someone typed it to a [`Value`].

use super::applying::quoting;
use super::spellings::{MAX_FILE, has_doubtful_comma, hex_colour, pair, quantity, trim};
use super::table::{Kind, OptionSpec, Several, TABLE, Unit};
use super::{toward, value::Value};
use crate::{colony::MOST_SPECIES, reading::FoodTable};
use crate::{error::Error, field::Mask, field::Photo, grid::Grid, maze::Maze, paint::Colour};
use alloc::{format, string::String, vec::Vec};

const MAX_TEXT: usize = 1000;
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
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().filter(|byte| !b"-_ ".contains(byte)).map(|byte| byte.to_ascii_lowercase())
        }
        let trimmed = trim(name);
        TABLE.iter().find(|spec| letters(spec.name).eq(letters(trimmed))).ok_or_else(|| {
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
            Kind::Number { min, max, unit, .. } => {
                let [before, after] = match unit {
                    Unit::Whole => ["a whole number ", ""],
                    Unit::Degrees => ["", " degrees"],
                    Unit::Seconds => ["", " seconds"],
                    Unit::Limit => ["a number ", ", or none"],
                    _ => ["a number ", ""],
                };
                format!("{before}from {min} to {max}{after}")
            }
            Kind::Choice(words) => format!("one of {}", words.join(", ")),
            Kind::Set(words) => format!("any of {}, or none", words.join(", ")),
            Kind::Switch(words) => format!("one of {}", [&["true", "false"], words].concat().join(", ")),
            Kind::Grid => Grid::ALLOWED.into(),
            Kind::Frame => "width x height, each from 1 to 100000".into(),
            Kind::Rooms => "columns x rows, each from 2 to 64".into(),
            Kind::Maze => "maze text of at most 100000 characters".into(),
            Kind::Foods => "2 to 200 pairs such as 0.2,0.5 0.8,0.4, each number from 0 to 1, or a table that names latitude and longitude".into(),
            Kind::Point(words) => format!("a point such as 0.3,0.6, each number from 0 to 1, or {}", words.join(", ")),
            Kind::Points => "1 to 16 pairs such as 0.2,0.5 0.8,0.4, each number from 0 to 1".into(),
            Kind::Boxes => "up to 32 of x,y,width,height, such as 0.1,0.4,0.5,0.2, each number from 0 to 1".into(),
            Kind::Mask | Kind::Photo => "an image".into(),
            Kind::Colour => "a colour such as #1f4fd8".into(),
            Kind::Text => "at most 1000 characters".into(),
            Kind::Look => "options such as edition=19&palette=ember".into(),
        }
    }

    fn refusal(&self, hint: &str) -> Error {
        Error::new(self.name, format!("must be {}{hint}", self.allowed()))
    }

    /// Reads a value as someone typed it.
    ///
    /// # Errors
    /// If it is not allowed.
    pub fn parse(&self, typed: &str) -> Result<Value, Error> {
        let text = trim(typed);
        let longest = match self.kind {
            Kind::Mask | Kind::Photo => 2 * (Mask::MAX_SIDE * Mask::MAX_SIDE) as usize,
            Kind::Maze => MAX_FILE,
            _ => MAX_TEXT,
        };
        let is_long = text.chars().nth(longest).is_some();
        let value = match self.kind {
            Kind::Foods => return FoodTable::read(typed).map(|table| table.value),
            Kind::Look => return toward::read(text).map(Value::Look),
            _ if is_long => None,
            _ if self.bare().is_some() && (text.is_empty() || text.eq_ignore_ascii_case("true")) => {
                self.bare().map(Value::Number)
            }
            Kind::Text => Some(Value::Text(text.into())),
            Kind::Photo => Photo::from_text(text).map(Value::Photo),
            // Untrimmed, so that messages count lines as the writer does.
            Kind::Maze => return Maze::read(typed).map(|_| Value::Text(text.into())),
            kind => short_value(kind, &text.to_ascii_lowercase()),
        };
        value.filter(|value| self.allows(value)).ok_or_else(|| {
            let is_doubtful =
                matches!(self.kind, Kind::Number { unit, .. } if unit != Unit::Whole) && has_doubtful_comma(text);
            self.refusal(if is_doubtful { "; its comma could mark decimals or thousands" } else { "" }).quoting(text)
        })
    }

    pub(super) fn check(&self, value: &Value) -> Result<(), Error> {
        match (self.kind, value) {
            (Kind::Text | Kind::Maze, Value::Text(text)) => self.parse(text).map(drop),
            _ if self.allows(value) => Ok(()),
            _ => Err(quoting(self.refusal(""), self.key, value)),
        }
    }

    fn allows(&self, value: &Value) -> bool {
        let within = |numbers: &[f64], min, max| numbers.iter().all(|number| (min..=max).contains(number));
        match (self.kind, value) {
            (Kind::Number { unit: Unit::Limit, .. }, Value::Number(f64::INFINITY)) => true,
            (Kind::Number { min, max, unit, .. }, &Value::Number(number)) => {
                within(&[number], min, max) && (unit != Unit::Whole || number == number as i64 as f64)
            }
            (Kind::Number { min, max, several: Several::List, .. }, Value::Numbers(list)) => {
                (2..=MOST_SPECIES).contains(&list.len()) && within(list, min, max)
            }
            (Kind::Number { min, max, several: Several::Matrix, .. }, Value::Matrix(square)) => {
                (2..=MOST_SPECIES).any(|side| side * side == square.len()) && within(square, min, max)
            }
            (Kind::Grid, &Value::Size([columns, rows])) => Grid::new(columns, rows).is_ok(),
            (Kind::Frame, Value::Size(size)) => within(&size.map(f64::from), 1.0, 100_000.0),
            (Kind::Frame, Value::Frame(size)) => within(size, 1.0, 100_000.0),
            (Kind::Rooms, Value::Size(size)) => within(&size.map(f64::from), 2.0, 64.0),
            (Kind::Foods, Value::Points(at)) => (2..=200).contains(&at.len()) && within(at.as_flattened(), 0.0, 1.0),
            (Kind::Points, Value::Points(at)) => (1..=16).contains(&at.len()) && within(at.as_flattened(), 0.0, 1.0),
            (Kind::Foods, Value::Places(places)) => (2..=200).contains(&places.len()),
            (Kind::Boxes, Value::Boxes(boxes)) => boxes.len() <= MAX_BOXES && within(boxes.as_flattened(), 0.0, 1.0),
            (Kind::Point(_), Value::Points(at)) => at.len() == 1 && within(&at[0], 0.0, 1.0),
            (Kind::Choice(words) | Kind::Point(words), Value::Word(word)) => words.contains(word),
            (Kind::Switch(words), Value::Word(word)) => ["true", "false"].contains(word) || words.contains(word),
            (Kind::Set(words), Value::Words(chosen)) => chosen.iter().all(|word| words.contains(word)),
            (Kind::Mask, Value::Mask(_)) | (Kind::Photo, Value::Photo(_)) => true,
            (Kind::Look, Value::Look(settings)) => settings.iter().all(|setting| setting.key.is_of_look()),
            (Kind::Colour, Value::Colour(_)) | (Kind::Text, Value::Text(_)) => true,
            _ => false,
        }
    }
}

/// `text` is trimmed and in lower case. The value may be out of range.
fn short_value(kind: Kind, text: &str) -> Option<Value> {
    let known = |words: &[&'static str], word: &str| words.iter().copied().find(|known| *known == word);
    let whole_pair = |text| Some(pair(text, Unit::Whole)?.map(|side| side as u32));
    Some(match kind {
        Kind::Number { unit: Unit::Limit, .. } if text == "none" || text == "infinity" => Value::Number(f64::INFINITY),
        Kind::Number { unit, several, .. } => numbers(text, several, unit)?,
        Kind::Grid | Kind::Rooms => Value::Size(whole_pair(text)?),
        Kind::Frame => match pair(text, Unit::Pixels)? {
            size if size.iter().all(|&side| side == f64::from(side as u32)) => {
                Value::Size(size.map(|side| side as u32))
            }
            size => Value::Frame(size),
        },
        Kind::Mask => {
            let (sides, digits) = text.split_once(':')?;
            Value::Mask(Mask::from_digits(whole_pair(sides)?, digits)?)
        }
        Kind::Boxes if text == "none" => Value::Boxes(Vec::new()),
        Kind::Boxes => {
            let shares = quantities(&fields(text), Unit::Share)?;
            let (boxes, rest) = shares.as_chunks();
            rest.is_empty().then(|| Value::Boxes(boxes.into()))?
        }
        Kind::Point(words) if words.contains(&text) => Value::Word(known(words, text)?),
        Kind::Points | Kind::Point(_) => {
            let shares = quantities(&fields(text), Unit::Share)?;
            let (points, rest) = shares.as_chunks();
            rest.is_empty().then(|| Value::Points(points.into()))?
        }
        Kind::Colour => Value::Colour(Colour(hex_colour(text)?)),
        Kind::Choice(words) => Value::Word(known(words, text)?),
        Kind::Set(words) if matches!(text, "" | "all" | "true") => Value::Words(words.into()),
        Kind::Set(_) if matches!(text, "none" | "false") => Value::Words(Vec::new()),
        Kind::Set(words) => {
            let chosen = fields(text);
            chosen.iter().all(|word| words.contains(word)).then_some(())?;
            Value::Words(words.iter().copied().filter(|word| chosen.contains(word)).collect())
        }
        Kind::Switch(_) if matches!(text, "false" | "0" | "no" | "off") => Value::Word("false"),
        Kind::Switch(_) if matches!(text, "" | "true" | "1" | "yes" | "on" | "paused" | "still" | "trim") => {
            Value::Word("true")
        }
        Kind::Switch(words) => Value::Word(known(words, text)?),
        Kind::Text | Kind::Maze | Kind::Foods | Kind::Photo | Kind::Look => return None,
    })
}

fn fields(text: &str) -> Vec<&str> {
    text.split(|gap: char| gap.is_whitespace() || gap == ',' || gap == ';').filter(|field| !field.is_empty()).collect()
}

fn quantities(texts: &[&str], unit: Unit) -> Option<Vec<f64>> {
    texts.iter().map(|text| quantity(trim(text), unit)).collect()
}

/// One number, or one for each species or each pair of them.
fn numbers(text: &str, several: Several, unit: Unit) -> Option<Value> {
    let rows: Vec<_> = text.split('/').collect();
    match (rows.len(), several) {
        (1, _) => quantity(text, unit).map(Value::Number),
        (side, Several::Matrix) if rows.iter().all(|row| fields(trim(row)).len() == side) => {
            quantities(&fields(&rows.join(" ")), unit).map(Value::Matrix)
        }
        _ => quantities(&rows, unit).map(Value::Numbers),
    }
}
