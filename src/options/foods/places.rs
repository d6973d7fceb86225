//! A table of places, as a gazetteer or a spreadsheet saves one.

use super::header::{Header, columns_for};
use super::records::{cells, records, verbatim_records};
use crate::error::{listed, on_one_line};
use crate::scene::Place;
use alloc::{format, string::String, vec::Vec};

const LATITUDE: &[&str] = &["lat", "latitude", "decimallatitude"];
const LONGITUDE: &[&str] = &["lon", "lng", "long", "longitude", "decimallongitude"];
/// The likeliest first.
const NAMES: [&str; 7] = ["city", "town", "place", "station", "name", "label", "title"];

/// Decimal degrees, or degrees, minutes and seconds, with a sign or with one of these hemispheres before or after.
fn degrees(cell: &str, hemispheres: [char; 2], most: f64) -> Option<f64> {
    let text = cell.to_lowercase().replace(',', ".").replace('−', "-");
    if let Ok(plain) = text.parse::<f64>() {
        return (plain.abs() <= most).then_some(plain);
    }
    let marks = ['+', '-', hemispheres[0], hemispheres[1]];
    let digits = text.strip_prefix(marks).or_else(|| text.strip_suffix(hemispheres)).unwrap_or(&text);
    let parts = digits.split([' ', '°', 'º', '′', '″', '\'', '"', ':']).filter(|part| !part.is_empty());
    let (mut sum, mut count) = (0.0, 0);
    for part in parts {
        let is_plain = part.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        let number = part.parse().ok().filter(|&number: &f64| is_plain && (count == 0 || number < 60.0))?;
        sum += number / [1.0, 60.0, 3600.0].get(count)?;
        count += 1;
    }
    (count > 0 && sum <= most).then_some(if text.contains(['-', hemispheres[1]]) { -sum } else { sum })
}

/// Whether it is a bare number under a heading such as `Longitude (°W)`.
fn is_reversed(heading: &str, cell: &str, axis: usize) -> bool {
    let has =
        |words: [&str; 2]| heading.split(|letter: char| !letter.is_alphanumeric()).any(|word| words.contains(&word));
    let [usual, opposite] = [[["n", "north"], ["s", "south"]], [["e", "east"], ["w", "west"]]][axis].map(has);
    opposite && !usual && cell.bytes().all(|byte| byte.is_ascii_digit() || b".,".contains(&byte))
}

/// The places, or what is wrong with them, if a header names their latitude and longitude.
pub(super) fn read(text: &str) -> Option<Result<Vec<Place>, String>> {
    let (lines, mut found): (Vec<_>, _) = (text.split('\n').collect(), None);
    for (index, line) in lines.iter().enumerate() {
        match Header::read(&line.to_lowercase(), [LATITUDE, LONGITUDE]) {
            Some(header) => found = Some((index + 1, header)),
            None if found.is_some() && line.contains(char::is_numeric) => break,
            None => {}
        }
    }
    let (top, header) = found?;
    let Some(columns) = header.columns else {
        return Some(Err(format!("line {top} has more than one column for latitude or for longitude")));
    };
    let names = cells(&lines[top - 1].to_lowercase(), header.delimiter);
    let likely = NAMES.iter().flat_map(|name| columns_for(&[name], &names)).find(|at| !columns.contains(at));
    let named = names.iter().position(|name| name == "name").or(likely);
    let place = |row: &[String], verbatim: &[String]| {
        let picked = header.pick(columns, row)?;
        let read = |axis: usize, kind: &str, hemispheres, most| {
            degrees(&picked[axis], hemispheres, most)
                .map(|degrees| if is_reversed(&names[columns[axis]], &picked[axis], axis) { -degrees } else { degrees })
                .ok_or_else(|| format!("has \"{}\" for a {kind}", on_one_line(&picked[axis])))
        };
        // Without a heading that says so, the name is the first cell of words.
        let is_words = |at: &usize| !columns.contains(at) && row[*at].contains(char::is_alphabetic);
        let name = named.or_else(|| (0..row.len()).find(is_words)).and_then(|at| verbatim.get(at));
        Ok::<_, String>(Place {
            name: name.cloned().unwrap_or_default(),
            latitude: read(0, "latitude", ['n', 's'], 90.0)?,
            longitude: read(1, "longitude", ['e', 'w'], 360.0)?,
        })
    };
    let (mut places, mut faults) = (Vec::new(), Vec::new());
    let body = lines[top..].join("\n");
    for ((line, row), (_, verbatim)) in
        records(&body, header.delimiter).into_iter().zip(verbatim_records(&body, header.delimiter))
    {
        if row.concat().contains(char::is_alphanumeric) {
            match place(&row, &verbatim) {
                Ok(place) => places.push(place),
                Err(fault) => faults.push(format!("line {} {fault}", top + line)),
            }
        }
    }
    Some(match places.len() {
        _ if !faults.is_empty() => Err(listed(&faults)),
        2..=200 => Ok(places),
        count => Err(format!("it has {count}")),
    })
}
