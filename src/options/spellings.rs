//! Numbers and colours as people type them.

use super::table::Unit;
use crate::decimal::parsed;
use alloc::string::String;

pub(super) const MAX_FILE: usize = 100_000;

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|character: char| character.is_whitespace() || character == '\u{feff}')
}

/// Two numbers, apart by a times sign of some kind, a comma or spaces.
pub(super) fn pair(text: &str, unit: Unit) -> Option<[f64; 2]> {
    let text = text.replace("px", " ");
    let separator =
        |character: char| character.is_whitespace() || matches!(character, 'x' | 'X' | '×' | '*' | ',' | ';');
    let mut parts = text.split(separator).filter(|part| !part.is_empty());
    let sides = [quantity(parts.next()?, unit)?, quantity(parts.next()?, unit)?];
    parts.next().is_none().then_some(sides)
}

/// A number, with or without its unit. `text` is in lower case.
pub(super) fn quantity(text: &str, unit: Unit) -> Option<f64> {
    let (digits, suffix) = text.split_at(text.rfind(|character: char| character.is_ascii_digit())? + 1);
    let value = parsed(&plain_digits(digits, unit == Unit::Whole)?)?;
    match (unit, trim(suffix)) {
        (Unit::Whole, "") => (value == value as i64 as f64).then_some(value),
        (_, "") | (Unit::Degrees, "°" | "deg" | "degrees") | (Unit::Pixels, "px") => Some(value),
        (Unit::Degrees, "rad") => Some(value * (180.0 / core::f64::consts::PI)),
        (Unit::Seconds, "s") => Some(value),
        (Unit::Seconds, "ms") => Some(value / 1000.0),
        (Unit::Share, "%") => Some(value / 100.0),
        _ => None,
    }
}

/// Whether a number's comma could be a decimal point or mark thousands, as in `1,000`.
pub(super) fn has_doubtful_comma(text: &str) -> bool {
    text.split_once(',').is_some_and(|(before, after)| {
        let leading = (1..=3).contains(&before.len()) && before.bytes().all(|byte| byte.is_ascii_digit());
        leading && !before.starts_with('0') && after.bytes().take_while(u8::is_ascii_digit).count() == 3
    })
}

/// Rewrites a typeset minus and a comma as a program would have them.
fn plain_digits(text: &str, whole: bool) -> Option<String> {
    let thousands = has_doubtful_comma(text);
    if thousands && !(whole && text.split(',').skip(1).all(|group| group.len() == 3)) {
        return None;
    }
    let plain = |character| match character {
        '0'..='9' | '.' | '-' | '+' | 'e' => Some(character),
        '−' => Some('-'),
        ',' => Some('.'),
        _ => None,
    };
    text.chars().filter(|&character| !(thousands && character == ',')).map(plain).collect()
}

/// `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`, as `0xRRGGBBAA`.
pub(super) fn hex_colour(text: &str) -> Option<u32> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    let (shift, spread) = if digits.len() <= 4 { (8, 0x11) } else { (4, 1) };
    let value =
        digits.chars().try_fold(0_u32, |value, digit| Some((value << shift) | (digit.to_digit(16)? * spread)))?;
    match digits.len() {
        3 | 6 => Some((value << 8) | 0xFF),
        4 | 8 => Some(value),
        _ => None,
    }
}
