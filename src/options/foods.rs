//! The `foods` option, as typed in an attribute or saved from a spreadsheet. The element reads the same forms.

mod header;
mod places;
mod records;

use super::spellings::{quantity, trim};
use super::{table::Unit, value::Value};
use crate::error::{listed, on_one_line};
use alloc::{format, string::String, vec, vec::Vec};
use header::{DELIMITERS, Header};
use records::{cells, records};

/// A line's number, and the x and y of each of its foods as they were written, or what is wrong with it.
type Row = (usize, Result<Vec<String>, String>);

/// Points or places, or what is wrong.
pub(super) fn read(text: &str) -> Result<Value, String> {
    let text = text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n");
    let as_places = |fault| places::read(&text).unwrap_or(Err(fault)).map(Value::Places);
    points(&text.to_lowercase()).map(Value::Points).or_else(as_places)
}

fn points(text: &str) -> Result<Vec<[f64; 2]>, String> {
    let (mut shares, mut faults) = (Vec::new(), Vec::new());
    for (line, fields) in table(text).unwrap_or_else(|| list(text)) {
        match fields.and_then(|fields| fields.iter().map(|field| share(field)).collect::<Result<Vec<_>, _>>()) {
            Ok(found) => shares.extend(found),
            Err(fault) => faults.push(format!("line {line} {fault}")),
        }
    }
    match shares.len() {
        _ if !faults.is_empty() => Err(listed(&faults)),
        4..=400 => Ok(shares.as_chunks().0.into()),
        count => Err(format!("it has {}", count / 2)),
    }
}

fn share(field: &str) -> Result<f64, String> {
    let share = quantity(&field.replace(',', "."), Unit::Share).filter(|value| (0.0..=1.0).contains(value));
    share.ok_or_else(|| format!("has \"{}\"", on_one_line(field)))
}

fn fields(line: &str) -> Vec<String> {
    let parts = line.split(|character: char| character.is_whitespace() || ",;|()[]\"`".contains(character));
    parts.filter(|field| !field.is_empty()).map(String::from).collect()
}

fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// The rows under a header that names x and y, if there is one above the first row of numbers.
fn table(text: &str) -> Option<Vec<Row>> {
    let lines: Vec<_> = text.split('\n').collect();
    let mut found = None;
    for (index, line) in lines.iter().enumerate() {
        let row = fields(line);
        if let Some(header) = Header::read(line, [&["x"], &["y"]]) {
            found = Some((index + 1, header));
        } else if found.is_some() && has_digit(line) {
            break;
        } else if row.len() > 1 && row.iter().all(|field| share(field).is_ok()) {
            return None;
        }
    }
    let (line, header) = found?;
    let Some(columns) = header.columns else {
        return Some(vec![(line, Err("has more than one column for x or for y".into()))]);
    };
    let mut body = records(&lines[line..].join("\n"), header.delimiter);
    body.retain(|(_, cells)| cells.concat().contains(char::is_alphanumeric));
    if header.width == 2 {
        // A bare pair may have its units beneath it, and rows that are typed any way.
        body.drain(..body.iter().take_while(|(_, cells)| !has_digit(&cells.concat())).count());
        body.iter_mut().filter(|(_, cells)| cells.len() == 1).for_each(|(_, cells)| *cells = fields(&cells[0]));
    }
    // Words that the rows do not follow were only a title.
    body.iter().find(|(_, cells)| columns.iter().all(|&column| column < cells.len()))?;
    Some(body.iter().map(|(offset, cells)| (line + offset, header.pick(columns, cells))).collect())
}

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

/// Pairs, any number to a line, under any title.
fn list(text: &str) -> Vec<Row> {
    let text = if has_decimal_commas(trim(text)) { text.replace(',', ".") } else { text.into() };
    let (mut rows, mut title, mut is_y_first) = (Vec::new(), "", None);
    for (number, line) in (1..).zip(text.split('\n')) {
        let mut row = fields(line);
        let count = row.len();
        if count == 0 {
            continue;
        }
        if rows.is_empty() && is_title(&row, is_y_first.is_some()) {
            is_y_first = row.iter().find(|field| *field == "x" || *field == "y").map(|axis| axis == "y").or(is_y_first);
            title = line;
            continue;
        }
        if is_y_first == Some(true) {
            row.reverse();
        }
        let is_unclear = count % 2 == 1 || (count > 2 && (is_y_first.is_some() || heads_other_columns(title, count)));
        let fault = format!("has {count} fields, and no header says which are x and y");
        rows.push((number, if is_unclear { Err(fault) } else { Ok(row) }));
    }
    rows
}
