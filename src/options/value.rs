//! An option's value, once its text has been read.

use super::table::{Key, Kind, TABLE};
use crate::{field::Mask, field::Photo, maze::Maze, paint::Colour, place::Place};
use alloc::{string::String, string::ToString, vec::Vec};
use borsh::io::{self, Read};
use borsh::{BorshDeserialize, BorshSerialize};
use core::fmt;

/// The value of an option.
#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub enum Value {
    /// A number. A cap of `none` is infinity.
    Number(f64),
    /// A number for each species.
    Numbers(Vec<f64>),
    /// A square of numbers, row by row.
    Matrix(Vec<f64>),
    /// So many across and down.
    Size([u32; 2]),
    /// A width and a height in CSS pixels that are not whole. [`Options::get`](crate::Options::get) rounds them.
    Frame([f64; 2]),
    /// A choice, or for a switch `true`, `false` or a further word.
    Word(#[borsh(deserialize_with = "read_word")] &'static str),
    /// Any of a set, in the set's order.
    Words(#[borsh(deserialize_with = "read_words")] Vec<&'static str>),
    /// A colour.
    Colour(Colour),
    /// Points, in fractions of the frame.
    Points(Vec<[f64; 2]>),
    /// Places on the Earth.
    Places(Vec<Place>),
    /// The x, y, width and height of each box, in fractions of the frame.
    Boxes(Vec<[f64; 4]>),
    /// A shape.
    Mask(Mask),
    /// A photograph.
    Photo(Photo),
    /// Words, an edition or a maze.
    Text(String),
    /// The changes that make a second look.
    Look(Vec<Setting>),
}

/// An option with a value that it allows, or with none, which takes it away.
#[derive(Clone, Debug, PartialEq, BorshSerialize)]
pub struct Setting {
    pub(crate) key: Key,
    pub(crate) value: Option<Value>,
}

fn read_word(bytes: &mut impl Read) -> io::Result<&'static str> {
    known_word(String::deserialize_reader(bytes)?)
}

fn read_words(bytes: &mut impl Read) -> io::Result<Vec<&'static str>> {
    Vec::deserialize_reader(bytes)?.into_iter().map(known_word).collect()
}

fn known_word(word: String) -> io::Result<&'static str> {
    let words = TABLE.iter().flat_map(|spec| match spec.kind {
        Kind::Choice(words) | Kind::Set(words) | Kind::Switch(words) | Kind::Point(words) => words,
        _ => &["true", "false"],
    });
    words.copied().find(|known| *known == word).ok_or(io::ErrorKind::InvalidData.into())
}

impl Value {
    /// It is made from the value and not from what was typed, so no title or other column of a file comes with it.
    pub(crate) fn plain_text(&self, key: Key) -> String {
        match self {
            Self::Text(text) if key == Key::Maze => Maze::read(text).map_or(String::new(), |maze| maze.to_string()),
            _ => self.to_string(),
        }
    }

    /// About as many bytes as it holds.
    pub(crate) fn weight(&self) -> usize {
        match self {
            Self::Mask(mask) => mask.levels().len(),
            Self::Photo(photo) => photo.levels().len(),
            Self::Points(points) => size_of_val(&points[..]),
            Self::Places(places) => size_of_val(&places[..]),
            Self::Boxes(boxes) => size_of_val(&boxes[..]),
            Self::Text(text) => text.len(),
            Self::Look(settings) => settings.iter().map(Setting::weight).sum(),
            _ => 0,
        }
    }
}

/// So many numbers to a row. The numbers, and then the rows, are apart by these.
fn rows(out: &mut fmt::Formatter<'_>, numbers: &[f64], width: usize, [within, between]: [&str; 2]) -> fmt::Result {
    let row = |row: &[f64]| row.iter().map(f64::to_string).collect::<Vec<_>>().join(within);
    out.write_str(&numbers.chunks(width).map(row).collect::<Vec<_>>().join(between))
}

/// As in a link.
fn query(out: &mut fmt::Formatter<'_>, settings: &[Setting]) -> fmt::Result {
    for (index, Setting { key, value }) in settings.iter().enumerate() {
        write!(out, "{}{}=", if index == 0 { "" } else { "&" }, key.name())?;
        let text = value.as_ref().map(|value| value.plain_text(*key)).unwrap_or_default();
        form_urlencoded::byte_serialize(text.as_bytes()).try_for_each(|part| out.write_str(part))?;
    }
    Ok(())
}

/// The plainest text that reads back as this value. Places lose their names.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(f64::INFINITY) => out.write_str("none"),
            Self::Number(number) => write!(out, "{number}"),
            Self::Numbers(numbers) => rows(out, numbers, 1, ["", "/"]),
            Self::Matrix(numbers) => rows(out, numbers, numbers.len().isqrt(), [" ", "/"]),
            Self::Size([across, down]) => write!(out, "{across}x{down}"),
            Self::Frame(size) => rows(out, size, 2, ["x", ""]),
            Self::Word(word) => out.write_str(word),
            Self::Words(words) if words.is_empty() => out.write_str("none"),
            Self::Words(words) => out.write_str(&words.join(" ")),
            Self::Colour(colour) => colour.fmt(out),
            Self::Points(points) => rows(out, points.as_flattened(), 2, [",", " "]),
            Self::Places(places) => {
                out.write_str("latitude,longitude")?;
                places.iter().try_for_each(|at| write!(out, "\n{},{}", at.latitude, at.longitude))
            }
            Self::Boxes(boxes) if boxes.is_empty() => out.write_str("none"),
            Self::Boxes(boxes) => rows(out, boxes.as_flattened(), 4, [",", " "]),
            Self::Mask(mask) => mask.fmt(out),
            Self::Photo(photo) => photo.fmt(out),
            Self::Text(text) => out.write_str(text),
            Self::Look(settings) => query(out, settings),
        }
    }
}
