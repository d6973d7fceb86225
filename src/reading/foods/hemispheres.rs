//! What a table says of hemispheres outside its numbers: in a heading, in a title or in columns of their own.

use super::degrees::{AXES, Side};
use super::records::{has_word, is_letter, words};
use super::table::{NAMES, Table, heads_hemispheres};
use crate::error::on_one_line;
use alloc::{format, string::String, vec::Vec};

/// What a heading may hold beside a coordinate's name and its hemisphere, and leave no doubt of that.
const UNITS: &[&str] = &["deg", "degree", "degrees", "decimal", "dd", "dms", "in", "grad", "grados", "degrés", "wgs84"];
/// Under these, north and south are parts of a country or a company, and SE is Sweden.
const REGIONS: &[&str] =
    &["region", "area", "zone", "district", "division", "territory", "size", "country", "state", "iso", "code", "cc"];
const QUADRANTS: &[&str] = &["ne", "nw", "se", "sw"];
const FLAGS: &[&str] = &["true", "false", "yes", "no", "y", "n", "1", "0"];
const DEGREES: &[&str] = &["deg", "degrees", "are"];

#[derive(Default)]
pub(super) struct Hemispheres {
    /// For latitude and for longitude: what the heading says, and the columns that say it row by row.
    headed: [Option<Side>; 2],
    columns: [Vec<usize>; 2],
}

impl Hemispheres {
    /// `numbers` are the columns of latitude and longitude, and `names` the words by which they were found.
    pub(super) fn of(table: &Table, numbers: [usize; 2], names: &[&str]) -> Result<Self, String> {
        let mut found = Self::default();
        let is_signed = |axis: usize| table.column(numbers[axis]).any(|cell| cell.contains(['-', '−', '–']));
        let doubt = |line: usize, text: &str, axis: usize| {
            let (text, name, letter) = (on_one_line(text), AXES[axis].name, AXES[axis].letters[1].to_ascii_uppercase());
            format!(
                "line {line} has \"{text}\", which may or may not mean a minus sign: remove it, and write each such {name} as -12.5 or 12.5 {letter}"
            )
        };
        for axis in 0..2 {
            let [own, other] =
                [axis, 1 - axis].map(|axis| table.headings.get(numbers[axis]).map_or("", String::as_str));
            let unclear = || doubt(table.line, own, axis);
            found.headed[axis] = in_heading(own, other, axis, names).ok_or_else(unclear)?;
            // Under `°W` a minus sign may repeat the heading, or undo it.
            let is_bare =
                |cell: &str| cell.starts_with(|first: char| first.is_ascii_digit()) && !cell.contains(is_letter);
            if found.headed[axis] == Some(Side::Minus) && is_signed(axis) && table.column(numbers[axis]).any(is_bare) {
                return Err(unclear());
            }
            let title = (1..).zip(&table.titles).find_map(|(line, title)| Some((line, in_title(title, axis)?)));
            if let Some((line, word)) = title.filter(|_| found.headed[axis].is_none() && !is_signed(axis)) {
                let has_letters = table.column(numbers[axis]).all(|cell| cell.contains(is_letter));
                has_letters.then_some(()).ok_or_else(|| doubt(line, word, axis))?;
            }
        }
        let others = (0..table.headings.len()).filter(|column| !numbers.contains(column));
        let (headed, others): (Vec<_>, Vec<_>) = others.partition(|&at| heads_hemispheres(&table.headings[at]));
        let holds = |column: usize, test: &dyn Fn(&str) -> bool| {
            table.column(column).next().is_some() && table.column(column).all(test)
        };
        let is_named = |at: usize| has_word(&table.headings[at], REGIONS) || has_word(&table.headings[at], &NAMES);
        let unheaded = [0, 1].map(|axis| {
            let is_side = |cell: &str| {
                AXES[axis].side(cell).is_some()
                    || AXES[axis].may_be_side(cell)
                    || has_word(&cell.to_lowercase(), QUADRANTS)
            };
            others.iter().copied().filter(|&at| !is_named(at) && holds(at, &is_side)).collect::<Vec<_>>()
        });
        for (axis, &column) in (0..2).flat_map(|axis| others.iter().map(move |column| (axis, column))) {
            let heading = &table.headings[column];
            let are_flags = holds(column, &|cell| FLAGS.contains(&cell.to_lowercase().as_str()));
            if are_flags
                && !is_signed(axis)
                && words(heading).iter().any(|word| AXES[axis].sides[1][1..].contains(word))
            {
                return Err(doubt(table.line, heading, axis));
            }
            let are_whole = holds(numbers[axis], &|cell| cell.parse::<i16>().is_ok());
            if are_whole && column == numbers[axis] + 1 && has_word(heading, &["min", "mins", "minute", "minutes"]) {
                let (line, heading) = (table.line, on_one_line(heading));
                return Err(format!(
                    "line {line} has minutes apart, under \"{heading}\": write them as 34°36' or 34.6"
                ));
            }
        }
        for column in headed {
            let fits = |axis: &usize| table.column(column).all(|cell| AXES[*axis].side(cell).is_some());
            let heading = &table.headings[column];
            // A plus or a minus sign fits either.
            let order = if heading.contains("lon") || heading.contains("lng") { [1, 0] } else { [0, 1] };
            let unread =
                || format!("line {} has \"{}\" over what is not N and S, or E and W", table.line, on_one_line(heading));
            found.columns[order.into_iter().find(fits).ok_or_else(unread)?].push(column);
        }
        for axis in 0..2 {
            let is_beside = |axis: usize| matches!(unheaded[axis][..], [at] if at.abs_diff(numbers[axis]) == 1);
            for &column in &unheaded[axis] {
                let is_clear = table.column(column).all(|cell| AXES[axis].side(cell).is_some());
                let may_turn = table
                    .column(column)
                    .find(|cell| AXES[axis].side(cell) == Some(Side::Minus) || AXES[axis].may_be_side(cell));
                if is_beside(0) && is_beside(1) && unheaded[0] != unheaded[1] && is_clear {
                    found.columns[axis].push(column);
                } else if let Some(cell) = may_turn.filter(|_| found.columns[axis].is_empty() && !is_signed(axis)) {
                    let row = table.rows.iter().find(|row| row.cells.get(column).is_some_and(|other| other == cell));
                    return Err(doubt(row.map_or(table.line, |row| row.line), cell, axis));
                }
            }
        }
        Ok(found)
    }

    /// A row's latitude and longitude, from their text and all of its cells.
    pub(super) fn read(&self, texts: [&str; 2], cells: &[String]) -> Result<[f64; 2], String> {
        let [latitude, longitude] = [0, 1].map(|axis| {
            let (degrees, mut side) = AXES[axis].read(texts[axis])?;
            for cell in
                self.columns[axis].iter().filter_map(|&at| cells.get(at)).filter(|cell| AXES[axis].side(cell).is_some())
            {
                if side.is_some() && side != AXES[axis].side(cell) {
                    return Err(format!("has both \"{}\" and \"{}\"", on_one_line(texts[axis]), on_one_line(cell)));
                }
                side = AXES[axis].side(cell);
            }
            Ok(if side.or(self.headed[axis]) == Some(Side::Minus) { -degrees } else { degrees })
        });
        Ok([latitude?, longitude?])
    }
}

/// The hemisphere that a heading gives its bare numbers, if any. There is no answer if that is in doubt.
fn in_heading(heading: &str, other: &str, axis: usize, names: &[&str]) -> Option<Option<Side>> {
    let sides_in = |words: &[&str]| words.iter().filter_map(|word| AXES[axis].side(word)).collect::<Vec<_>>();
    let signs = signs_in(heading);
    if !signs.is_empty() {
        // As in `west negative` and `+N/-S`, which only say what is usual.
        let sides = sides_in(&words(heading));
        return (sides.is_empty() || sides == signs).then_some(None);
    }
    // What both headings have, such as the S of `D:M:S` or of `U.S.`, is neither's hemisphere.
    let (mut own, shared) = (words(heading), words(other));
    own.retain(|word| !shared.contains(word) && !names.contains(word) && !UNITS.contains(word));
    match sides_in(&own)[..] {
        _ if own.iter().any(|word| AXES[axis].may_be_side(word)) => None,
        [side] if own.len() == 1 => Some(Some(side)),
        ref sides => (!sides.contains(&Side::Minus) || sides.contains(&Side::Plus)).then_some(None),
    }
}

/// A hyphen between words or between spaces is no sign.
fn signs_in(heading: &str) -> Vec<Side> {
    let tokens = heading.split([' ', '(', ')', '[', ']', ',', ';', '/', ':']);
    let sign = |token: &str| match token.rsplit('=').next().unwrap_or(token) {
        "positive" | "pos" | "plus" => Some(Side::Plus),
        "negative" | "neg" | "minus" => Some(Side::Minus),
        "-" if !heading.contains('=') => None,
        token if token.contains('+') => Some(Side::Plus),
        token => (token.starts_with(['-', '−']) || token.ends_with(['-', '−']) || token.ends_with("-negative"))
            .then_some(Side::Minus),
    };
    tokens.filter_map(sign).collect()
}

/// The word by which a line above the header may put the table south or west, as `in degrees west` does.
fn in_title(title: &str, axis: usize) -> Option<&'static str> {
    let title = title.to_lowercase().replace('°', " deg ");
    let words = words(&title);
    let is_side = |word: &&str| AXES.iter().any(|axis| axis.side(word).is_some()) || ["and", "or"].contains(word);
    // As in `west longitude is positive`.
    let is_turned = words.contains(&"positive") && !words.iter().any(|word| AXES[axis].side(word) == Some(Side::Plus));
    if let Some(word) = AXES[axis].sides[1][1..].iter().find(|known| is_turned && words.contains(known)) {
        return Some(word);
    }
    let start = if words.iter().all(is_side) { 0 } else { words.iter().rposition(|word| DEGREES.contains(word))? + 1 };
    let said = words[start..].iter().take_while(|word| is_side(word));
    said.filter_map(|word| AXES[axis].sides[1].iter().find(|known| *known == word)).next().copied()
}
