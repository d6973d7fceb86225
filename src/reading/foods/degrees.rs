//! Latitudes and longitudes as they are written.

use super::records::{bare, has_digit};
use crate::error::on_one_line;
use alloc::{format, string::String, vec::Vec};

/// A hemisphere, by the sign of its degrees.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Plus,
    Minus,
}

pub(super) struct Axis {
    pub(super) name: &'static str,
    most: f64,
    /// The letters of its hemispheres, and the words for them. The negative one is second.
    pub(super) letters: [char; 2],
    pub(super) sides: [&'static [&'static str]; 2],
    /// What may mean the negative one: a part of a longer phrase, or as O, which is both Ost and Oeste.
    doubtful: &'static [&'static str],
}

#[rustfmt::skip]
pub(super) const AXES: [Axis; 2] = [
    Axis {
        name: "latitude",
        most: 90.0,
        letters: ['n', 's'],
        sides: [
            &["n", "north", "northern", "nord", "norte", "nördliche", "noord", "северная", "北"],
            &["s", "south", "southern", "sud", "süd", "südliche", "sur", "sul", "syd", "zuid", "zb", "южная", "ю", "南"],
        ],
        doubtful: &["sw", "se", "degs", "südl", "南緯", "南纬", "남위"],
    },
    Axis {
        name: "longitude",
        most: 360.0,
        letters: ['e', 'w'],
        sides: [
            &["e", "east", "eastern", "est", "este", "leste", "ost", "östliche", "oost", "восточная", "东", "東"],
            &["w", "west", "western", "westliche", "ouest", "oeste", "ovest", "vest", "wl", "западная", "з", "西"],
        ],
        doubtful: &["o", "sw", "nw", "degw", "westl", "西経", "西经", "西經", "서경"],
    },
];

impl Axis {
    /// How far a cell is from 0, and on which side if it says so.
    pub(super) fn read(&self, cell: &str) -> Result<(f64, Option<Side>), String> {
        let fault = |more: &str| format!("has \"{}\" for a {}{more}", on_one_line(cell), self.name);
        if cell.contains(['(', ')']) {
            return Err(fault(", whose brackets may or may not mean a minus sign"));
        }
        self.degrees(&bare(cell).to_lowercase()).ok_or_else(|| fault(""))
    }

    /// The hemisphere that a word or a sign stands for.
    pub(super) fn side(&self, cell: &str) -> Option<Side> {
        let word = cell.trim_matches(['°', 'º', '.', ' ']).to_lowercase();
        let is = |side: usize, sign: &str| word == sign || self.sides[side].contains(&word.as_str());
        is(0, "+").then_some(Side::Plus).or(is(1, "-").then_some(Side::Minus))
    }

    pub(super) fn may_be_side(&self, cell: &str) -> bool {
        self.doubtful.contains(&cell.to_lowercase().as_str())
    }

    /// Decimal, or with minutes and seconds, and with a sign or a hemisphere before or after.
    fn degrees(&self, cell: &str) -> Option<(f64, Option<Side>)> {
        let text = cell.replace(',', ".").replace(['−', '–'], "-");
        let [plus, minus] = self.letters;
        let marked = |sign: char, letter: char| text.strip_prefix([sign, letter]).or_else(|| text.strip_suffix(letter));
        let (digits, side) = match (marked('+', plus), marked('-', minus)) {
            (Some(digits), _) => (digits, Some(Side::Plus)),
            (_, Some(digits)) => (digits, Some(Side::Minus)),
            _ => (text.as_str(), None),
        };
        let parts = digits.split(|mark: char| mark.is_whitespace() || "°º′″’”'\":".contains(mark));
        let (mut sum, mut count) = (0.0, 0);
        for part in parts.filter(|part| !part.is_empty()) {
            let is_unsigned = part.starts_with(|first: char| first.is_ascii_digit() || first == '.');
            let number = part.parse().ok().filter(|&number: &f64| is_unsigned && (count == 0 || number < 60.0))?;
            sum += number / [1.0, 60.0, 3600.0].get(count)?;
            count += 1;
        }
        (count > 0 && sum <= self.most).then_some((sum, side))
    }
}

/// From -180 to 180, for tables that count from 0 to 360. The subtraction must add no digits.
pub(super) fn within_half_a_turn(longitude: f64) -> f64 {
    if longitude.abs() <= 180.0 {
        longitude
    } else {
        libm::round((longitude - 360_f64.copysign(longitude)) * 1e12) / 1e12
    }
}

/// What is in the brackets of a point in well-known text, such as `SRID=4326;POINT Z (9.99 53.55 6)`.
pub(super) fn point_in(cell: &str) -> Option<String> {
    let text = cell.to_lowercase();
    let shape = if text.starts_with("srid=") { text.split_once(';')?.1 } else { &text };
    let shape = shape.strip_prefix("multi").unwrap_or(shape);
    let brackets = shape.strip_prefix("point")?.trim_start_matches([' ', 'z', 'm']);
    let inside = unbracketed(brackets.strip_prefix('(')?.strip_suffix(')')?.trim());
    (inside.contains(' ') && has_digit(inside) && !inside.contains(',')).then(|| inside.into())
}

/// Without brackets that are round the whole of it. Any others may be minus signs, and stay.
fn unbracketed(text: &str) -> &str {
    let inside = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
    inside.filter(|inside| inside.find(')') >= inside.find('(')).unwrap_or(text).trim()
}

/// A bracketed pair that a table has cut in two, without those brackets.
pub(super) fn unpaired([first, second]: [&str; 2]) -> [&str; 2] {
    first
        .strip_prefix('(')
        .zip(second.strip_suffix(')'))
        .filter(|_| !first.contains(')'))
        .map_or([first, second], Into::into)
}

/// The two coordinates that share a cell, in the order in which they are written.
pub(super) fn halves(cell: &str) -> Result<[String; 2], String> {
    let point = point_in(cell);
    let text = point.as_deref().unwrap_or_else(|| unbracketed(cell.trim_matches(['[', ']', '"', '\'', '`', ' '])));
    let parted = |separator: &&str| {
        let parts: Vec<_> = text.split(separator).map(str::trim).filter(|part| !part.is_empty()).collect();
        // A point may go on to its height.
        let is_height = |part: &&str| point.is_some() && part.parse::<f64>().is_ok();
        (parts.len() >= 2 && parts[2..].iter().all(is_height)).then(|| [parts[0].into(), parts[1].into()])
    };
    // A lone comma between whole numbers may be a decimal one.
    let separators = [";", "/", ", ", " ", ","];
    let found = separators[..4 + usize::from(text.contains('.'))].iter().find_map(parted);
    found.ok_or_else(|| format!("has \"{}\" for a latitude and a longitude", on_one_line(cell)))
}
