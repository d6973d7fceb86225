//! A table of places, as a gazetteer, a database, a GIS or a spreadsheet saves one.

use super::degrees::{halves, point_in, unpaired, within_half_a_turn};
use super::hemispheres::Hemispheres;
use super::records::{Row, has_word};
use super::table::{Table, is_blank};
use super::tally::{FoodTable, Tally};
use crate::options::Value;
use crate::place::Place;
use alloc::{format, string::String};

/// Headings for latitude and for longitude.
const ENGLISH: [&[&str]; 2] =
    [&["lat", "latitude", "decimallatitude"], &["lon", "lng", "long", "longitude", "decimallongitude"]];
/// Some also mean width and length, so they are tried second. German Excel does not save its ä as UTF-8.
#[rustfmt::skip]
const OTHER_LANGUAGES: [&[&str]; 2] = [
    &["latitud", "latitudine", "breitengrad", "breite", "breedtegraad", "breddegrad", "leveysaste", "szerokość", "enlem",
      "широта", "纬度", "緯度", "위도"],
    &["longitud", "longitudine", "längengrad", "länge", "laengengrad", "laenge", "l\u{fffd}ngengrad", "l\u{fffd}nge",
      "lengtegraad", "længdegrad", "lengdegrad", "pituusaste", "długość", "boylam", "долгота", "经度", "経度", "經度", "경도"],
];
/// The letters of a heading over both coordinates.
const LATITUDE_FIRST: &[&str] = &["latlon", "latlng", "latlong", "latitudelongitude"];
const LONGITUDE_FIRST: &[&str] = &["lonlat", "lnglat", "longlat", "longitudelatitude"];
const NO_ORDER: &[&str] = &["coordinates", "coords", "gps", "koordinaten", "coordonnées", "coordenadas"];
/// Under a heading with one of these words, x and y are no degrees.
const UNITS: [&str; 9] = ["px", "pixel", "pixels", "mm", "cm", "m", "km", "pct", "percent"];

/// The places, or what is wrong with them, if the table says that it has some.
pub(super) fn read(lines: &[&str]) -> Option<Result<FoodTable, String>> {
    let shared = || {
        let found = with_points(lines).map(|table| one_column(&table, 1));
        let headed = |names, latitude| Some(one_column(&Table::with_heading(lines, names)?, latitude));
        found.or_else(|| headed(LATITUDE_FIRST, 0)).or_else(|| headed(LONGITUDE_FIRST, 1))
    };
    if let Some(table) = Table::find(lines, ENGLISH).or_else(|| Table::find(lines, OTHER_LANGUAGES)) {
        // Parted at its space, a heading such as `lat long` passes for two.
        return Some(two_columns(&table).or_else(|fault| shared().and_then(Result::ok).ok_or(fault)));
    }
    shared().or_else(|| {
        let (line, fix) = (Table::with_heading(lines, NO_ORDER)?.line, "call that column lat_long or long_lat");
        Some(Err(format!("line {line} does not say whether latitude or longitude comes first: {fix}")))
    })
}

/// A GIS calls longitude x and latitude y. Shares with a slip, pixels and percentages must not pass for those.
pub(super) fn read_x_and_y(table: &Table) -> Option<Result<FoodTable, String>> {
    let [x, y] = table.columns?;
    let read = |hemispheres: Hemispheres| table.tally(&|[x, y], cells| hemispheres.read([y, x], cells));
    let tally = read(Hemispheres::default()).ok()?;
    let has_unit = |&column: &usize| table.headings[column].contains('%') || has_word(&table.headings[column], &UNITS);
    let is_beyond_shares = |pair: &[f64; 2]| pair[0].abs() > 1.0 || pair[1].abs() > 1.0;
    let has_hundredths = |&degrees: &f64| (degrees * 10.0 - crate::math::round(degrees * 10.0)).abs() > 1e-6;
    let are_degrees = ![x, y].iter().any(has_unit)
        && tally.pairs.iter().all(is_beyond_shares)
        && tally.pairs.as_flattened().iter().any(has_hundredths);
    are_degrees.then(|| into_places(read(Hemispheres::of(table, [y, x], &["x", "y"])?)?))
}

fn two_columns(table: &Table) -> Result<FoodTable, String> {
    let hemispheres = Hemispheres::of(table, table.coordinates()?, &[ENGLISH, OTHER_LANGUAGES].concat().concat())?;
    into_places(table.tally(&|picked, cells| hemispheres.read(unpaired(picked), cells))?)
}

/// `latitude` is 0 if that comes first in each cell, or else 1.
fn one_column(table: &Table, latitude: usize) -> Result<FoodTable, String> {
    let hemispheres = Hemispheres::of(table, table.coordinates()?, &[])?;
    into_places(table.tally(&|[cell, _], cells| {
        let parts = halves(cell)?;
        hemispheres.read([&parts[latitude], &parts[1 - latitude]], cells)
    })?)
}

/// A table with a column of points in well-known text, under any heading or none.
fn with_points(lines: &[&str]) -> Option<Table> {
    // A semicolon may be part of a point.
    ['\t', ',', '|', ';'].into_iter().find_map(|delimiter| {
        let rows = Table::under(lines, 0, delimiter, None).rows;
        let point = |row: &Row| row.cells.iter().position(|cell| point_in(cell).is_some());
        let (first, column) = rows.iter().enumerate().find_map(|(index, row)| Some((index, point(row)?)))?;
        let is_header = |row: &&Row| row.cells.get(column).is_some_and(|cell| !is_blank(cell) && !cell.contains('('));
        let header = rows[..first].iter().rfind(is_header).map_or(0, |row| row.line);
        let mut table = Table::under(lines, header, delimiter, Some([column; 2]));
        if header == 0 {
            table.headings.resize(rows[first].cells.len(), String::new());
        }
        Some(table)
    })
}

fn into_places(tally: Tally) -> Result<FoodTable, String> {
    tally.finish(|Tally { pairs, names, .. }| {
        let place = |(&[latitude, longitude], name): (&[f64; 2], &String)| Place {
            name: name.clone(),
            latitude,
            longitude: within_half_a_turn(longitude),
        };
        Value::Places(pairs.iter().zip(names).map(place).collect())
    })
}
