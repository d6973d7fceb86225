//! Pairs of shares with no header to say which columns they are in.

use super::records::{DELIMITERS, bare, cells, fields, has_digit};
use super::tally::{FoodTable, Tally};
use crate::error::on_one_line;
use crate::options::Unit;
use crate::options::{quantity, trim};
use alloc::{format, string::String};

/// Semicolons or tabs part the numbers, none has a point, and a comma comes before something other than 0 or 1.
fn has_decimal_commas(text: &str) -> bool {
    let any = |test: fn(&[u8]) -> bool| format!("{text} ").as_bytes().windows(3).any(test);
    text.contains([';', '\t'])
        && !any(|bytes| matches!(bytes, [b'.', b'0'..=b'9', _] | [b'%', _, _]))
        && any(|bytes| matches!(bytes, [b',', b'2'..=b'9', _] | [b',', b'0'..=b'9', b'0'..=b'9']))
}

/// A title may hold a year, but not a fraction, and nothing under a header may hold a digit: that is a damaged row.
fn is_title(fields: &[String], is_under_header: bool) -> bool {
    let is_data = |(index, field): (usize, &String)| {
        let is_placed = |value| index == 0 || (value > 0.0 && value < 1.0);
        quantity(field, Unit::Share).is_some_and(is_placed) || (is_under_header && has_digit(field))
    };
    !fields.iter().enumerate().any(is_data)
}

/// Whether `title` heads each of a row's `count` numbers, and some are not an x or a y.
fn heads_other_columns(title: &str, count: usize) -> bool {
    DELIMITERS.iter().filter(|&&delimiter| delimiter != ' ').any(|&delimiter| {
        let names = cells(title, delimiter);
        names.len() == count && !names.iter().all(|name| name.starts_with(['x', 'y']))
    })
}

/// Pairs, any number to a line, under any title. `text` is in lower case.
pub(super) fn read(text: &str) -> Result<FoodTable, String> {
    let text = if has_decimal_commas(trim(text)) { text.replace(',', ".") } else { text.into() };
    let (mut tally, mut title, mut is_y_first, mut has_begun) = (Tally::default(), "", None, false);
    for (number, line) in (1..).zip(text.split('\n')) {
        let mut row = fields(line);
        let count = row.len();
        if count == 0 {
            continue;
        }
        if !has_begun && is_title(&row, is_y_first.is_some()) {
            is_y_first = row.iter().find(|field| *field == "x" || *field == "y").map(|axis| axis == "y").or(is_y_first);
            title = line;
            continue;
        }
        has_begun = true;
        if is_y_first == Some(true) {
            row.reverse();
        }
        if count % 2 == 1 || (count > 2 && (is_y_first.is_some() || heads_other_columns(title, count))) {
            tally.add(number, "", Err(format!("has {count} fields, and no header says which are x and y")));
            continue;
        }
        for [x, y] in row.as_chunks().0 {
            tally.add(number, "", share(x).and_then(|x| Ok(Some([x, share(y)?]))));
        }
    }
    if !has_begun && has_digit(&text) {
        return Err("no header names columns x and y, or latitude and longitude".into());
    }
    tally.into_points()
}

pub(super) fn share(field: &str) -> Result<f64, String> {
    let share = quantity(&bare(field).to_lowercase().replace(',', "."), Unit::Share);
    share.filter(|value| (0.0..=1.0).contains(value)).ok_or_else(|| format!("has \"{}\"", on_one_line(field)))
}
