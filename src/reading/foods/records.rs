//! Rows, cells and words of delimited text.

use crate::{characters::is_letter_or_digit, options::trim};
use alloc::{string::String, vec, vec::Vec};
use core::mem;

/// In the order in which they are tried.
pub(super) const DELIMITERS: [char; 5] = ['\t', ';', '|', ',', ' '];

pub(super) struct Row {
    /// That on which it starts, from 1.
    pub(super) line: usize,
    pub(super) cells: Vec<String>,
}

impl Row {
    pub(super) fn has_digit(&self) -> bool {
        self.cells.iter().any(|cell| has_digit(cell))
    }
}

/// Digits may be as wide as East Asian letters.
pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|character| matches!(character, '0'..='9' | '０'..='９'))
}

pub(super) fn is_letter(character: char) -> bool {
    is_letter_or_digit(character) && !character.is_ascii_digit()
}

pub(super) fn words(text: &str) -> Vec<&str> {
    text.split(|character| !is_letter_or_digit(character)).filter(|word| !word.is_empty()).collect()
}

pub(super) fn has_word(text: &str, known: &[&str]) -> bool {
    words(text).iter().any(|word| known.contains(word))
}

/// Without the brackets and quotes that may be round a pair.
pub(super) fn bare(cell: &str) -> &str {
    cell.trim_matches(|edge: char| edge.is_whitespace() || "()[]\"'`".contains(edge))
}

/// The parts of a line that was typed by hand.
pub(super) fn fields(line: &str) -> Vec<String> {
    let fields = line.split(|character: char| character.is_whitespace() || ",;|()[]\"`".contains(character));
    fields.filter(|field| !field.is_empty()).map(Into::into).collect()
}

fn unquoted(cell: &str) -> String {
    let cell = trim(cell);
    match cell.as_bytes() {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => trim(&cell[1..cell.len() - 1]).replace("\"\"", "\""),
        _ => cell.into(),
    }
}

/// `line` is the number of the first. Quotes may hold delimiters and line breaks.
pub(super) fn records(text: &str, mut line: usize, delimiter: char) -> Vec<Row> {
    let (mut rows, mut row) = (Vec::new(), Row { line, cells: Vec::new() });
    let (mut cell, mut is_quoted) = (String::new(), false);
    for character in text.chars().chain(['\n']) {
        line += usize::from(character == '\n');
        // A quote inside a plain cell, as in 5", opens nothing.
        is_quoted ^= character == '"' && (trim(&cell).is_empty() || trim(&cell).starts_with('"'));
        if is_quoted || (character != delimiter && character != '\n') {
            cell.push(character);
            continue;
        }
        if delimiter != ' ' || !cell.is_empty() {
            row.cells.push(unquoted(&cell));
        }
        cell.clear();
        if character == '\n' {
            rows.push(mem::replace(&mut row, Row { line, cells: Vec::new() }));
        }
    }
    // A quote that is never closed makes one cell of the rest, so that its row is refused.
    if is_quoted {
        rows.push(Row { line: row.line, cells: vec![cell] });
    }
    rows
}

/// The cells of one line.
pub(super) fn cells(line: &str, delimiter: char) -> Vec<String> {
    records(line, 1, delimiter).swap_remove(0).cells
}
