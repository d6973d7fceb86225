//! Numbers and colours as people type them.

use super::table::Unit;
use alloc::string::String;

pub(crate) const MAX_FILE: usize = 100_000;

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|character: char| character.is_whitespace() || character == '\u{feff}')
}

/// An edition's number. A whole number stands for itself. Other text is hashed, without regard to letter case or spacing.
pub(crate) fn edition_number(text: &str) -> Option<u32> {
    let hashed = || {
        let letters = text.split_whitespace().flat_map(|word| word.chars().chain([' '])).flat_map(char::to_lowercase);
        letters.fold(0x811C_9DC5_u32, |hash, letter| (hash ^ u32::from(letter)).wrapping_mul(0x0100_0193))
    };
    (!text.is_empty()).then(|| text.parse().unwrap_or_else(|_| hashed()))
}

/// Two numbers, apart by a times sign of some kind, a comma or spaces.
pub(super) fn pair(text: &str, unit: Unit) -> Option<[f64; 2]> {
    let text = text.replace("px", " ");
    let mut sides =
        text.split(|gap: char| gap.is_whitespace() || "xX×*,;".contains(gap)).filter(|side| !side.is_empty());
    let pair = [quantity(sides.next()?, unit)?, quantity(sides.next()?, unit)?];
    sides.next().is_none().then_some(pair)
}

/// A number, with or without its unit. `text` is in lower case.
pub(crate) fn quantity(text: &str, unit: Unit) -> Option<f64> {
    let (digits, suffix) = text.split_at(text.bytes().rposition(|byte| byte.is_ascii_digit())? + 1);
    let value = plain_digits(digits, unit == Unit::Whole)?.parse().ok().filter(|value: &f64| value.is_finite())?;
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
    let Some((before, after)) = text.split_once(',') else { return false };
    let leading = (1..=3).contains(&before.len()) && before.bytes().all(|byte| byte.is_ascii_digit());
    leading && !before.starts_with('0') && after.bytes().take_while(u8::is_ascii_digit).count() == 3
}

/// Rewrites a typeset minus and a comma as a program would have them.
fn plain_digits(text: &str, whole: bool) -> Option<String> {
    let thousands = has_doubtful_comma(text);
    if thousands && !(whole && text.split(',').skip(1).all(|group| group.len() == 3)) {
        return None;
    }
    let text = text.replace('−', "-").replace(',', if thousands { "" } else { "." });
    text.chars().all(|character| "0123456789.-+e".contains(character)).then_some(text)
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
