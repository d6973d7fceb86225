//! From a value as someone typed it to the number that stands for it.
//! The element reads text with `www/src/parse.ts`; `tests/fixtures/spellings.txt` holds the two to the same results.

use super::table::{Kind, Unit};
use super::values::PAIR;
use crate::Grid;
use alloc::string::String;

const MAX_TEXT: usize = 1000;
const MAX_MASK: usize = 1024;
const MAX_FRAME: f64 = 100_000.0;

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|character: char| character.is_whitespace() || character == '\u{feff}')
}

/// `text` is trimmed.
pub(super) fn parse(kind: Kind, text: &str) -> Option<f64> {
    let longest = match kind {
        Kind::Mask => 2 * MAX_MASK * MAX_MASK,
        Kind::Maze | Kind::Foods => 100_000,
        _ => MAX_TEXT,
    };
    if text.chars().nth(longest).is_some() {
        return None;
    }
    let text = &text.to_ascii_lowercase();
    let position = |words: &[&str], word: &str| words.iter().position(|known| *known == word);
    match kind {
        Kind::Text | Kind::Maze => Some(0.0),
        Kind::Foods => super::foods::read(text).ok().map(|_| 0.0),
        Kind::Rooms => whole_pair(text, 2, 64),
        Kind::Mask => {
            let (size, digits) = text.split_once(':')?;
            let [width, height] = pair(size, Unit::Whole)?;
            let is_sound =
                width * height == digits.len() as f64 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
            whole_pair(size, 1, MAX_MASK).filter(|_| is_sound)
        }
        Kind::Number { unit: Unit::Limit, .. } if text == "none" || text == "infinity" => Some(f64::INFINITY),
        Kind::Number { min, max, unit } => quantity(text, unit).filter(|value| (min..=max).contains(value)),
        Kind::Grid => {
            let [columns, rows] = pair(text, Unit::Whole)?;
            Grid::new(columns as u32, rows as u32).map(|_| columns * PAIR as f64 + rows)
        }
        Kind::Frame => {
            let sides =
                pair(text, Unit::Pixels).filter(|sides| sides.iter().all(|side| (1.0..=MAX_FRAME).contains(side)))?;
            Some(f64::from((sides[0] + 0.5) as u32) * PAIR as f64 + f64::from((sides[1] + 0.5) as u32))
        }
        Kind::Colour => hex_colour(text).map(f64::from),
        Kind::Choice(words) => position(&words(), text).map(|index| index as f64),
        Kind::Set(words) if text.is_empty() || text == "all" || text == "true" => {
            Some(f64::from((1 << words.len()) - 1))
        }
        Kind::Set(_) if text == "none" || text == "false" => Some(0.0),
        Kind::Set(words) => text
            .split(|character: char| character.is_whitespace() || character == ',' || character == ';')
            .filter(|word| !word.is_empty())
            .try_fold(0, |bits, word| Some(bits | (1 << position(words, word)?)))
            .map(f64::from),
        Kind::Switch(_) if position(&["false", "0", "no", "off"], text).is_some() => Some(0.0),
        Kind::Switch(_) if position(&["", "true", "1", "yes", "on", "paused", "still"], text).is_some() => Some(1.0),
        Kind::Switch(words) => position(words, text).map(|index| index as f64 + 2.0),
    }
}

fn whole_pair(text: &str, min: usize, max: usize) -> Option<f64> {
    let sides = pair(text, Unit::Whole)?;
    sides.iter().all(|side| (min as f64..=max as f64).contains(side)).then_some(sides[0] * PAIR as f64 + sides[1])
}

/// Two numbers, apart by a times sign of some kind, a comma or spaces.
pub(crate) fn pair(text: &str, unit: Unit) -> Option<[f64; 2]> {
    let text = text.replace("px", " ");
    let separator =
        |character: char| character.is_whitespace() || matches!(character, 'x' | 'X' | '×' | '*' | ',' | ';');
    let mut parts = text.split(separator).filter(|part| !part.is_empty());
    let sides = [quantity(parts.next()?, unit)?, quantity(parts.next()?, unit)?];
    parts.next().is_none().then_some(sides)
}

/// A number, with or without its unit. `text` is in lower case.
pub(crate) fn quantity(text: &str, unit: Unit) -> Option<f64> {
    let (digits, suffix) = text.split_at(text.rfind(|character: char| character.is_ascii_digit())? + 1);
    let value = plain_digits(digits, unit == Unit::Whole)?.parse().ok().filter(|value: &f64| value.is_finite())?;
    match (unit, trim(suffix)) {
        (Unit::Whole, "") => (value == value as i64 as f64).then_some(value),
        (_, "") | (Unit::Degrees, "°" | "deg" | "degrees") | (Unit::Pixels, "px") => Some(value),
        (Unit::Degrees, "rad") => Some(value * (180.0 / core::f64::consts::PI)),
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
fn hex_colour(text: &str) -> Option<u32> {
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
