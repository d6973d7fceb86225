//! Rows, cells and words of delimited text.

use crate::text::{has, is_among, is_space, mapped, owned, parts, replaced, trimmed};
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

/// In lower case, for the alphabets that headings are known in.
pub(super) fn folded(text: &str) -> String {
    mapped(text, |letter| match letter {
        'A'..='Z' | 'À'..='Þ' | 'А'..='Я' => char::from_u32(u32::from(letter) + 32),
        _ => Some(letter),
    })
}

/// Digits may be as wide as East Asian letters.
pub(super) fn has_digit(text: &str) -> bool {
    has(text, &|character| matches!(character, '0'..='9' | '０'..='９'))
}

pub(super) fn is_letter(character: char) -> bool {
    is_letter_or_digit(character) && !character.is_ascii_digit()
}

pub(super) fn words(text: &str) -> Vec<&str> {
    parts(text, |character| !is_letter_or_digit(character))
}

pub(super) fn is_one_of(word: &str, known: &[&str]) -> bool {
    known.contains(&word)
}

pub(super) fn has_word(text: &str, known: &[&str]) -> bool {
    words(text).iter().any(|word| is_one_of(word, known))
}

/// Without the brackets and quotes that may be round a pair.
pub(super) fn bare(cell: &str) -> &str {
    trimmed(cell, |edge| is_space(edge) || is_among(edge, "()[]\"'`"))
}

/// The parts of a line that was typed by hand.
pub(super) fn fields(line: &str) -> Vec<String> {
    owned(&parts(line, |character| is_space(character) || is_among(character, ",;|()[]\"`")))
}

fn unquoted(cell: &str) -> String {
    let cell = trim(cell);
    match cell.as_bytes() {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => replaced(trim(&cell[1..cell.len() - 1]), "\"\"", "\""),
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
