//! Latitudes and longitudes as they are written.

use super::records::{bare, folded, has_digit, has_word, is_one_of};
use crate::decimal::parsed;
use crate::error::on_one_line;
use crate::text::{has, has_any_of, is_among, is_space, mapped, parts, split, trimmed};
use alloc::{format, string::String};

pub(super) struct Axis {
    name: &'static str,
    most: f64,
    /// The letters of its hemispheres, and the words by which a heading names them. The negative one is second.
    letters: [char; 2],
    sides: [&'static [&'static str]; 2],
}

pub(super) const AXES: [Axis; 2] = [
    Axis {
        name: "latitude",
        most: 90.0,
        letters: ['n', 's'],
        sides: [&["n", "north", "nord", "norte"], &["s", "south", "sud", "süd", "südliche", "sur", "sul"]],
    },
    Axis {
        name: "longitude",
        most: 360.0,
        letters: ['e', 'w'],
        sides: [&["e", "east", "est", "este"], &["w", "west", "westliche", "ouest", "oeste", "ovest"]],
    },
];

impl Axis {
    /// `side` is a heading or a cell that may give a bare number its hemisphere, as `Longitude (°W)` does.
    pub(super) fn read(&self, cell: &str, side: &str) -> Result<f64, String> {
        let fault = |more: &str| format!("has \"{}\" for a {}{more}", on_one_line(cell), self.name);
        if cell.starts_with('(') && cell.ends_with(')') {
            return Err(fault(", whose brackets may or may not mean a minus sign"));
        }
        let degrees = self.degrees(&folded(bare(cell))).ok_or_else(|| fault(""))?;
        let is_opposite = has_word(side, self.sides[1]) && !has_word(side, self.sides[0]);
        let is_unmarked = degrees > 0.0 && !has(&folded(cell), &|mark| mark == self.letters[0] || mark == '+');
        Ok(if is_opposite && is_unmarked { -degrees } else { degrees })
    }

    pub(super) fn is_side(&self, cell: &str) -> bool {
        is_one_of(cell, self.sides[0]) || is_one_of(cell, self.sides[1])
    }

    /// Decimal, or with minutes and seconds, and with a sign or a hemisphere before or after.
    fn degrees(&self, cell: &str) -> Option<f64> {
        let text = mapped(cell, |mark| match mark {
            ',' => Some('.'),
            '−' | '–' => Some('-'),
            _ => Some(mark),
        });
        if let Some(plain) = parsed(&text) {
            return (plain.abs() <= self.most).then_some(plain);
        }
        let marks = ['+', '-', self.letters[0], self.letters[1]];
        let digits = text.strip_prefix(marks).or_else(|| text.strip_suffix(self.letters)).unwrap_or(&text);
        let (mut sum, mut count) = (0.0, 0);
        for part in parts(digits, |mark| is_space(mark) || is_among(mark, "°º′″’”'\":")) {
            let is_plain = part.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
            let number = parsed(part).filter(|&number| is_plain && (count == 0 || number < 60.0))?;
            sum += number / [1.0, 60.0, 3600.0].get(count)?;
            count += 1;
        }
        let is_negative = has(&text, &|mark| mark == '-' || mark == self.letters[1]);
        (count > 0 && sum <= self.most).then_some(if is_negative { -sum } else { sum })
    }
}

/// What is in the brackets of a point in well-known text, such as `SRID=4326;POINT Z (9.99 53.55 6)`.
pub(super) fn point_in(cell: &str) -> Option<String> {
    let text = folded(cell);
    let shape = if text.starts_with("srid=") { text.get(split(&text, ";")[0].len() + 1..)? } else { &text };
    let shape = shape.strip_prefix("multi").unwrap_or(shape);
    let brackets = shape.strip_prefix("point")?.trim_start_matches([' ', 'z', 'm']);
    let inside = bare(brackets.strip_prefix('(')?.strip_suffix(')')?);
    (has_any_of(inside, " ") && has_digit(inside) && !has_any_of(inside, ",)")).then(|| inside.into())
}

/// The two coordinates that share a cell, in the order in which they are written.
pub(super) fn halves(cell: &str) -> Result<[String; 2], String> {
    let point = point_in(cell);
    let text = point.clone().unwrap_or_else(|| folded(bare(cell)));
    let parted = |separator: &&str| {
        let mut parts = split(&text, separator);
        parts.iter_mut().for_each(|part| *part = trimmed(part, is_space));
        parts.retain(|part| !part.is_empty());
        // A point may go on to its height.
        (parts.len() == 2 || (parts.len() > 2 && point.is_some())).then(|| [parts[0].into(), parts[1].into()])
    };
    // A lone comma between whole numbers may be a decimal one.
    let separators = [";", "/", ", ", " ", ","];
    let found = separators[..4 + usize::from(has_any_of(&text, "."))].iter().find_map(parted);
    found.ok_or_else(|| format!("has \"{}\" for a latitude and a longitude", on_one_line(cell)))
}
