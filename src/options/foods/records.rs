//! Rows, cells and words of delimited text.

use crate::{characters::is_letter_or_digit, options::trim};
use alloc::{string::String, vec, vec::Vec};

/// In the order in which they are tried.
pub(super) const DELIMITERS: [char; 5] = ['\t', ';', '|', ',', ' '];

/// In lower case, for the alphabets that headings are known in.
pub(super) fn folded(text: &str) -> String {
    let small = |letter| match letter {
        'A'..='Z' | 'À'..='Þ' | 'А'..='Я' => char::from_u32(u32::from(letter) + 32).unwrap_or(letter),
        _ => letter,
    };
    text.chars().map(small).collect()
}

/// Digits may be as wide as East Asian letters.
pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|character| matches!(character, '0'..='9' | '０'..='９'))
}

pub(super) fn is_letter(character: char) -> bool {
    is_letter_or_digit(character) && !character.is_ascii_digit()
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character| !is_letter_or_digit(character))
}

/// Without the brackets and quotes that may be round a pair.
pub(super) fn bare(cell: &str) -> &str {
    cell.trim_matches(|edge: char| edge.is_whitespace() || "()[]\"'`".contains(edge))
}

/// The parts of a line that was typed by hand.
pub(super) fn fields(line: &str) -> Vec<String> {
    let parts = line.split(|character: char| character.is_whitespace() || ",;|()[]\"`".contains(character));
    parts.filter(|field| !field.is_empty()).map(String::from).collect()
}

fn unquoted(cell: &str) -> String {
    let inside = |quote| trim(cell).strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or(inside('\'')).map_or(trim(cell).into(), |inside| trim(inside).replace("\"\"", "\""))
}

/// Each row's first line, from 1, and its cells. Quotes may hold delimiters and line breaks.
pub(super) fn records(text: &str, delimiter: char) -> Vec<(usize, Vec<String>)> {
    let (mut rows, mut cell) = (vec![(1, Vec::new())], String::new());
    let (mut line, mut is_quoted) = (1, false);
    for character in text.chars().chain(['\n']) {
        line += usize::from(character == '\n');
        // A quote inside a plain cell, as in 5", opens nothing.
        is_quoted ^= character == '"' && (trim(&cell).is_empty() || trim(&cell).starts_with('"'));
        if is_quoted || (character != delimiter && character != '\n') {
            cell.push(character);
            continue;
        }
        if let Some((_, cells)) = rows.last_mut().filter(|_| delimiter != ' ' || !cell.is_empty()) {
            cells.push(unquoted(&cell));
        }
        cell.clear();
        if character == '\n' {
            rows.push((line, Vec::new()));
        }
    }
    // A quote that is never closed makes one cell of the rest, so that its row is refused.
    if let Some((_, cells)) = rows.last_mut().filter(|_| is_quoted) {
        *cells = vec![cell];
    }
    rows
}

/// The cells of one line.
pub(super) fn cells(line: &str, delimiter: char) -> Vec<String> {
    records(line, delimiter).swap_remove(0).1
}
