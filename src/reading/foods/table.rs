//! A header, and the rows under it.

use super::records::{DELIMITERS, Row, bare, cells, has_digit, is_letter, records, words};
use super::tally::Tally;
use alloc::{format, string::String, vec::Vec};

/// What may be joined to a column's name, as in `posX` or `xcoord`.
const AFFIXES: [&str; 11] =
    ["", "pos", "position", "coord", "coordinate", "norm", "value", "center", "centre", "food", "gps"];
/// The headings of a column of names, the likeliest first.
pub(super) const NAMES: [&str; 7] = ["city", "town", "place", "station", "name", "label", "title"];
/// What a spreadsheet calls the row that adds the others up.
const TOTALS: [&str; 4] = ["total", "totals", "grand total", "sum"];
/// What programs write where they have no value.
const BLANKS: [&str; 10] = ["", "-", "na", "n/a", "#n/a", "nan", "null", "none", "\\n", "point empty"];
/// The letters of a heading over hemispheres, or those that follow a coordinate's name in one.
const HEADINGS: &[&str] = &["hemisphere", "hemi", "hem", "ns", "ew", "nors", "eorw", "northsouth", "eastwest"];
const SUFFIXES: &[&str] = &["ref", "reference", "dir", "direction", "sign"];

/// Whether it says that its column holds hemispheres, as `GPSLatitudeRef` and `E/W` do.
pub(super) fn heads_hemispheres(heading: &str) -> bool {
    let letters: String = heading.chars().filter(|&letter| is_letter(letter)).collect();
    let rest = letters.strip_prefix("gps").unwrap_or(&letters);
    match ["latitude", "longitude", "lat", "long", "lon", "lng"].iter().find_map(|name| rest.strip_prefix(name)) {
        // `lat (N/S)` heads the numbers themselves.
        Some(rest) => SUFFIXES.contains(&rest) || (HEADINGS.contains(&rest) && !heading.contains(['(', '/'])),
        None => HEADINGS.contains(&rest),
    }
}

pub(super) struct Table {
    /// That of the header, from 1.
    pub(super) line: usize,
    /// The lines above it.
    pub(super) titles: Vec<String>,
    delimiter: char,
    /// In lower case.
    pub(super) headings: Vec<String>,
    /// Where the two coordinates are, unless one of them is there twice. They may share a column.
    pub(super) columns: Option<[usize; 2]>,
    pub(super) rows: Vec<Row>,
}

/// Reads a row's two coordinates, given their cells and all of its cells.
pub(super) type PairReader<'a> = &'a dyn Fn([&str; 2], &[String]) -> Result<[f64; 2], String>;

/// The columns that have just one of the wanted names, or else those that have one as a word.
pub(super) fn columns_for(wanted: &[&str], headings: &[String]) -> Vec<usize> {
    let is_affix = |rest: Option<&str>| rest.is_some_and(|rest| AFFIXES.contains(&rest));
    let is_wanted =
        |word: &&str| wanted.iter().any(|name| is_affix(word.strip_prefix(name)) || is_affix(word.strip_suffix(name)));
    let is_exact = headings.iter().any(|heading| wanted.contains(&bare(heading)));
    let fits =
        |heading: &str| if is_exact { wanted.contains(&bare(heading)) } else { words(heading).iter().any(is_wanted) };
    let columns: Vec<_> = (0..headings.len()).filter(|&column| fits(&headings[column])).collect();
    let is_alone = columns.len() == 1;
    columns.into_iter().filter(|&column| is_alone || !heads_hemispheres(&headings[column])).collect()
}

pub(super) fn is_blank(cell: &str) -> bool {
    BLANKS.contains(&cell.to_lowercase().as_str())
}

impl Table {
    /// Everything under a line, which is counted from 1. With 0 there are no headings.
    pub(super) fn under(lines: &[&str], line: usize, delimiter: char, columns: Option<[usize; 2]>) -> Self {
        let rows = records(&lines[line..].join("\n"), line + 1, delimiter);
        let headings = lines[..line].last().map(|header| cells(&header.to_lowercase(), delimiter)).unwrap_or_default();
        let titles = lines[..line.saturating_sub(1)].iter().map(|&title| title.into()).collect();
        let mut table = Self { line, titles, delimiter, headings, columns, rows };
        table.rows.retain(|row| row.has_digit() || row.cells.iter().any(|cell| cell.contains(is_letter)));
        table
    }

    /// Its cells that are not blank. Among hemispheres a lone hyphen is a minus sign.
    pub(super) fn column(&self, column: usize) -> impl Iterator<Item = &str> {
        let cells = self.rows.iter().filter_map(move |row| row.cells.get(column)).map(String::as_str);
        let has_signs = cells.clone().any(|cell| cell == "+");
        cells.filter(move |cell| !is_blank(cell) || (has_signs && *cell == "-"))
    }

    pub(super) fn coordinates(&self) -> Result<[usize; 2], String> {
        self.columns.ok_or_else(|| format!("line {} has more than one column for the same coordinate", self.line))
    }

    /// Each of the two columns that are wanted may go by several names. A title may name them too, above the header.
    pub(super) fn find(lines: &[&str], wanted: [&[&str]; 2]) -> Option<Self> {
        let mut found = None;
        for (line, text) in (1..).zip(lines) {
            let header = DELIMITERS.into_iter().find_map(|delimiter| {
                let headings = cells(&text.to_lowercase(), delimiter);
                let (first, second) = (columns_for(wanted[0], &headings), columns_for(wanted[1], &headings));
                let columns = [*first.first()?, *second.first()?];
                (columns[0] != columns[1]).then_some((
                    line,
                    delimiter,
                    (first.len() + second.len() == 2).then_some(columns),
                ))
            });
            if header.is_none() && found.is_some() && has_digit(text) {
                break;
            }
            found = header.or(found);
        }
        found.map(|(line, delimiter, columns)| Self::under(lines, line, delimiter, columns))
    }

    /// A table with both coordinates in one column, whose heading has these letters.
    pub(super) fn with_heading(lines: &[&str], wanted: &[&str]) -> Option<Self> {
        let is_wanted = |heading: &String| wanted.contains(&heading.replace(|letter| !is_letter(letter), "").as_str());
        (1..).zip(lines).find_map(|(line, text)| {
            DELIMITERS.into_iter().find_map(|delimiter| {
                let column = cells(&text.to_lowercase(), delimiter).iter().position(is_wanted)?;
                Some(Self::under(lines, line, delimiter, Some([column; 2])))
            })
        })
    }

    pub(super) fn tally(&self, read: PairReader<'_>) -> Result<Tally, String> {
        let (columns, mut tally) = (self.coordinates()?, Tally::default());
        let is_free = |at: &usize| {
            !columns.contains(at) && !self.headings.get(*at).is_some_and(|heading| heads_hemispheres(heading))
        };
        let likely = NAMES.iter().find_map(|name| columns_for(&[name], &self.headings).into_iter().find(is_free));
        let named = self.headings.iter().position(|heading| heading == "name").or(likely);
        for Row { line, cells } in &self.rows {
            // Without a heading that says so, the name is the first cell of words that is no address.
            let is_words = |at: &usize| is_free(at) && cells[*at].contains(is_letter) && !cells[*at].contains('@');
            let name = named.or_else(|| (0..cells.len()).find(is_words)).and_then(|at| cells.get(at));
            let pair =
                self.pick(columns, cells).and_then(|picked| picked.map(|picked| read(picked, cells)).transpose());
            let name = name.map_or("", String::as_str);
            let is_last = self.rows.last().is_some_and(|row| row.line == *line);
            let is_total = is_last && matches!(pair, Ok(Some(_))) && TOTALS.contains(&name.to_lowercase().as_str());
            tally.add(*line, name, if is_total { Err("is a total: remove it".into()) } else { pair });
        }
        Ok(tally)
    }

    /// A row's cells in these columns, unless both are blank. It is a fault if they may have slipped out of line.
    fn pick<'a>(&self, columns: [usize; 2], cells: &'a [String]) -> Result<Option<[&'a str; 2]>, String> {
        let width = self.headings.len();
        let is_long = cells.iter().skip(width).any(|cell| !bare(cell).is_empty());
        let is_short = cells.len() < if self.delimiter == ' ' { width } else { columns[0].max(columns[1]) + 1 };
        if is_long || (is_short && cells.iter().any(|cell| has_digit(cell))) {
            return Err(format!("has {} fields, and the header has {width}", cells.len()));
        }
        let picked = columns.map(|column| cells.get(column).map_or("", String::as_str));
        Ok((!is_short && !picked.iter().all(|cell| is_blank(cell))).then_some(picked))
    }
}
