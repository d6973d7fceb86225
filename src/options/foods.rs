//! The `foods` option, as typed in an attribute or saved from a spreadsheet. The element reads the same forms.

use super::spellings::{quantity, trim};
use super::table::Unit;
use crate::error::on_one_line;
use alloc::{format, string::String, vec::Vec};

fn fields(line: &str) -> Vec<&str> {
    line.split(|character: char| character.is_whitespace() || ",;|()[]\"`".contains(character))
        .filter(|field| !field.is_empty())
        .collect()
}

/// Semicolons or tabs part the numbers, none has a point, and a comma comes before something other than 0 or 1.
fn has_decimal_commas(text: &str) -> bool {
    let any = |test: fn(&[u8]) -> bool| format!("{text} ").as_bytes().windows(3).any(test);
    text.contains([';', '\t'])
        && !any(|bytes| matches!(bytes, [b'.', b'0'..=b'9', _] | [b'%', _, _]))
        && any(|bytes| matches!(bytes, [b',', b'2'..=b'9', _] | [b',', b'0'..=b'9', b'0'..=b'9']))
}

/// A title may hold a year, but not a fraction, and nothing under a header may hold a digit: that is a damaged row.
fn is_title(fields: &[&str], is_under_header: bool) -> bool {
    let is_data = |(index, field): (usize, &&str)| {
        let is_placed = |value| index == 0 || (value > 0.0 && value < 1.0);
        quantity(field, Unit::Share).is_some_and(is_placed) || (is_under_header && field.contains(char::is_numeric))
    };
    !fields.iter().enumerate().any(is_data)
}

/// The x and y of each food, or what is wrong.
pub(super) fn read(text: &str) -> Result<Vec<[f64; 2]>, String> {
    let text = trim(text).to_lowercase().replace("\r\n", "\n");
    let text = if has_decimal_commas(&text) { text.replace(',', ".") } else { text };
    let (mut numbers, mut header) = (Vec::new(), None);
    for (line, fields) in (1..).zip(text.split(['\n', '\r']).map(fields)) {
        if numbers.is_empty() && is_title(&fields, header.is_some()) {
            header = fields.iter().copied().find(|field| matches!(*field, "x" | "y")).or(header);
            continue;
        }
        if fields.len() % 2 == 1 || (header.is_some() && fields.len() > 2) {
            return Err(format!("line {line} has {} fields, and a food is an x and a y", fields.len()));
        }
        for index in 0..fields.len() {
            let field = fields[index ^ usize::from(header == Some("y"))];
            let share = quantity(field, Unit::Share).filter(|value| (0.0..=1.0).contains(value));
            numbers.push(share.ok_or_else(|| format!("line {line} has \"{}\"", on_one_line(field)))?);
        }
    }
    if (4..=400).contains(&numbers.len()) {
        Ok(numbers.as_chunks().0.into())
    } else {
        Err(format!("it has {}", numbers.len() / 2))
    }
}
