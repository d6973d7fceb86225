//! The `foods` option, as typed in an attribute or saved from a spreadsheet, a database or a GIS.

mod degrees;
mod hemispheres;
mod list;
mod places;
mod records;
mod table;
mod tally;

pub use tally::FoodTable;

use crate::error::Error;
use crate::options::{MAX_FILE, trim};
use alloc::{format, string::String, vec::Vec};
use list::share;
use records::{Row, fields};
use table::Table;

const FORMS: &str = "foods are 2 to 200 pairs such as 0.2,0.5 0.8,0.4, each number from 0 to 1, or a table that names latitude and longitude";

impl FoodTable {
    /// Reads what the `foods` option does.
    ///
    /// # Errors
    /// If a row is damaged or unclear. A table may hold private columns, so only faulty cells are repeated.
    pub fn read(text: &str) -> Result<Self, Error> {
        if trim(text).chars().nth(MAX_FILE).is_some() {
            return Err(Error::new("foods", "it is over 100000 characters"));
        }
        let text = text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n");
        let lines: Vec<_> = text.split('\n').collect();
        let found = match table_of_shares(&lines) {
            Some(table) => shares(&table)
                .or_else(|fault| places::read(&lines).or_else(|| places::read_x_and_y(&table)).unwrap_or(Err(fault))),
            None => places::read(&lines).unwrap_or_else(|| list::read(&text.to_lowercase())),
        };
        found.map_err(|fault| Error::new("foods", format!("{fault}; {FORMS}")))
    }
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
        let first = table.rows.iter().find(|row| row.has_digit()).map_or(usize::MAX, |row| row.line);
        table.rows.retain(|row| row.line >= first);
        table.rows.iter_mut().filter(|row| row.cells.len() == 1).for_each(|row| row.cells = fields(&row.cells[0]));
    }
    // Words that the rows do not follow were only a title.
    let is_followed = |row: &Row| table.columns.iter().flatten().all(|&column| column < row.cells.len());
    (table.rows.iter().any(is_followed) && !lines[..table.line].iter().any(is_pairs)).then_some(table)
}
