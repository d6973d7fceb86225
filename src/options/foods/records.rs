//! Rows and cells of delimited text.

use crate::options::trim;
use alloc::{string::String, vec, vec::Vec};

/// Each row's first line, from 1, and its cells. Quotes may hold delimiters and line breaks.
pub(super) fn records(text: &str, delimiter: char) -> Vec<(usize, Vec<String>)> {
    records_by(text, delimiter, |cell| {
        cell.trim_matches(|edge: char| edge.is_whitespace() || "()[]\"'`".contains(edge)).into()
    })
}

/// Likewise, for cells that are names: their brackets and apostrophes stay.
pub(super) fn verbatim_records(text: &str, delimiter: char) -> Vec<(usize, Vec<String>)> {
    records_by(text, delimiter, |cell| {
        let inside = |quote| trim(cell).strip_prefix(quote)?.strip_suffix(quote);
        inside('"').or(inside('\'')).map_or(trim(cell).into(), |inside| trim(inside).replace("\"\"", "\""))
    })
}

fn records_by(text: &str, delimiter: char, unwrapped: fn(&str) -> String) -> Vec<(usize, Vec<String>)> {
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
            cells.push(unwrapped(&cell));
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
