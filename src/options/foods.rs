//! The `foods` option, as typed in an attribute or saved from a spreadsheet, a database or a GIS.

mod degrees;
mod list;
mod places;
mod records;
mod table;

use super::spellings::quantity;
use super::{table::Unit, value::Value};
use crate::error::{Error, listed, on_one_line};
use alloc::{format, string::String, vec::Vec};
use records::{bare, fields, folded, has_digit};
use table::{Row, Table};

const FORMS: &str = "foods are 2 to 200 pairs such as 0.2,0.5 0.8,0.4, each number from 0 to 1, or a table that names latitude and longitude";

/// All that a text of foods says. Only its value shapes a picture.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FoodTable {
    /// [`Value::Points`] or [`Value::Places`].
    pub value: Value,
    /// For each food. Empty where its row gave none.
    pub names: Vec<String>,
    /// Says which rows were left out for having no coordinates.
    pub remark: Option<Error>,
}

/// Rows, sorted by what became of them.
#[derive(Default)]
struct Tally {
    pairs: Vec<[f64; 2]>,
    names: Vec<String>,
    skipped: Vec<String>,
    faults: Vec<String>,
}

impl Tally {
    /// A row has a pair, or none, or a fault.
    fn add(&mut self, line: usize, name: &str, found: Result<Option<[f64; 2]>, String>) {
        match found {
            Ok(Some(pair)) => {
                self.pairs.push(pair);
                self.names.push(name.into());
            }
            Ok(None) => self.skipped.push(format!("line {line} has no coordinates")),
            Err(fault) => self.faults.push(format!("line {line} {fault}")),
        }
    }

    fn finish(self, value: fn(&Self) -> Value) -> Result<FoodTable, String> {
        let count = self.pairs.len();
        if !self.faults.is_empty() {
            return Err(listed(&self.faults));
        }
        if !(2..=200).contains(&count) {
            return Err(format!("it has {count} with coordinates"));
        }
        let remark = (!self.skipped.is_empty())
            .then(|| Error::new("foods", format!("{}; the other {count} are used", listed(&self.skipped))));
        Ok(FoodTable { value: value(&self), names: self.names, remark })
    }

    fn into_points(self) -> Result<FoodTable, String> {
        self.finish(|tally| Value::Points(tally.pairs.clone()))
    }
}

impl FoodTable {
    /// Reads what the `foods` option does.
    ///
    /// # Errors
    /// If a row is damaged or unclear. A table may hold private columns, so only faulty cells are repeated.
    pub fn read(text: &str) -> Result<Self, Error> {
        if super::trim(text).chars().nth(super::parse::MAX_FILE).is_some() {
            return Err(Error::new("foods", "it is over 100000 characters"));
        }
        let text = text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n");
        let lines: Vec<_> = text.split('\n').collect();
        let found = match table_of_shares(&lines) {
            Some(table) => shares(&table)
                .or_else(|fault| places::read(&lines).or_else(|| places::read_x_and_y(&table)).unwrap_or(Err(fault))),
            None => places::read(&lines).unwrap_or_else(|| list::read(&folded(&text))),
        };
        found.map_err(|fault| Error::new("foods", format!("{fault}; {FORMS}")))
    }
}

fn share(field: &str) -> Result<f64, String> {
    let share = quantity(&folded(bare(field)).replace(',', "."), Unit::Share);
    share.filter(|value| (0.0..=1.0).contains(value)).ok_or_else(|| format!("has \"{}\"", on_one_line(field)))
}

fn shares(table: &Table) -> Result<FoodTable, String> {
    table.tally(&|[x, y], _| Ok([share(x)?, share(y)?]))?.into_points()
}

/// The rows under a header that names x and y, if there is one above the first row of numbers.
fn table_of_shares(lines: &[&str]) -> Option<Table> {
    let mut table = Table::find(lines, [&["x"], &["y"]])?;
    let is_pairs = |line: &&str| fields(line).len() > 1 && fields(line).iter().all(|field| share(field).is_ok());
    if table.headings.len() == 2 {
        // A bare pair may have its units beneath it, and rows that are typed any way.
        table.rows.drain(..table.rows.iter().take_while(|row| !has_digit(&row.cells.concat())).count());
        table.rows.iter_mut().filter(|row| row.cells.len() == 1).for_each(|row| row.cells = fields(&row.cells[0]));
    }
    // Words that the rows do not follow were only a title.
    let is_followed = |row: &Row| table.columns.iter().flatten().all(|&column| column < row.cells.len());
    (table.rows.iter().any(is_followed) && !lines[..table.line].iter().any(is_pairs)).then_some(table)
}
