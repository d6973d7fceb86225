//! Searches in text. `str`'s own are compiled afresh for each pattern and use, which would swell the bundle.

use alloc::{string::String, vec::Vec};

#[inline(never)]
pub(crate) fn is_space(character: char) -> bool {
    character.is_whitespace()
}

#[inline(never)]
pub(crate) fn has(text: &str, test: &dyn Fn(char) -> bool) -> bool {
    text.chars().any(test)
}

#[inline(never)]
pub(crate) fn is_among(character: char, set: &str) -> bool {
    has(set, &|member| member == character)
}

pub(crate) fn has_any_of(text: &str, set: &str) -> bool {
    has(text, &|character| is_among(character, set))
}

#[inline(never)]
pub(crate) fn trimmed(text: &str, is_edge: fn(char) -> bool) -> &str {
    text.trim_matches(is_edge)
}

/// What lies between the gaps. No part is empty.
#[inline(never)]
pub(crate) fn parts(text: &str, is_gap: fn(char) -> bool) -> Vec<&str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, character) in text.char_indices() {
        if is_gap(character) {
            parts.push(&text[start..at]);
            start = at + character.len_utf8();
        }
    }
    parts.push(&text[start..]);
    parts.retain(|part| !part.is_empty());
    parts
}

/// As `str::split`, for a short separator that is not empty.
#[inline(never)]
pub(crate) fn split<'a>(mut text: &'a str, separator: &str) -> Vec<&'a str> {
    let mut parts = Vec::new();
    while let Some(at) = text.as_bytes().windows(separator.len()).position(|bytes| bytes == separator.as_bytes()) {
        parts.push(&text[..at]);
        text = &text[at + separator.len()..];
    }
    parts.push(text);
    parts
}

#[inline(never)]
pub(crate) fn replaced(text: &str, from: &str, to: &str) -> String {
    split(text, from).join(to)
}

/// With each character changed, or left out.
#[inline(never)]
pub(crate) fn mapped(text: &str, change: fn(char) -> Option<char>) -> String {
    text.chars().filter_map(change).collect()
}

/// With `\n` at the end of every line, whichever system wrote it.
pub(crate) fn with_plain_line_ends(text: &str) -> String {
    replaced(&replaced(text, "\r\n", "\n"), "\r", "\n")
}

#[cfg(test)]
#[test]
fn they_agree_with_str() {
    for text in ["", "−", "a−−b", "−−−é−", "aaa", "x−"] {
        for separator in ["−", "−−", "aa", "é"] {
            assert_eq!(split(text, separator), text.split(separator).collect::<Vec<_>>());
            assert_eq!(replaced(text, separator, "+"), text.replace(separator, "+"));
        }
        assert_eq!(parts(text, |gap| gap == '−'), text.split('−').filter(|part| !part.is_empty()).collect::<Vec<_>>());
    }
}
