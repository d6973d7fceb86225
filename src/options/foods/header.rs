//! The line of a table that names its columns.

use super::records::cells;
use alloc::{format, string::String, vec::Vec};

/// In the order in which they are tried.
pub(super) const DELIMITERS: [char; 5] = ['\t', ';', '|', ',', ' '];
/// What may be joined to a column's name, as in `posX` or `xcoord`.
const AFFIXES: [&str; 10] = ["", "pos", "position", "coord", "coordinate", "norm", "value", "center", "centre", "food"];

pub(super) struct Header {
    pub(super) delimiter: char,
    pub(super) width: usize,
    /// Where each wanted column is, unless one of them is there twice.
    pub(super) columns: Option<[usize; 2]>,
}

/// The columns that have just one of the wanted names, or else those that have one as a word.
pub(super) fn columns_for(wanted: &[&str], names: &[String]) -> Vec<usize> {
    let is_wanted = |word: &str| {
        let rests = wanted.iter().flat_map(|wanted| [word.strip_prefix(wanted), word.strip_suffix(wanted)]);
        rests.flatten().any(|rest| AFFIXES.contains(&rest))
    };
    let is_exact = names.iter().any(|name| wanted.contains(&name.as_str()));
    let fits = |name: &str| match is_exact {
        true => wanted.contains(&name),
        false => name.split(|character: char| !character.is_alphanumeric()).any(is_wanted),
    };
    (0..names.len()).filter(|&column| fits(&names[column])).collect()
}

impl Header {
    /// `line` is in lower case. Each of the two columns that are wanted may go by several names.
    pub(super) fn read(line: &str, wanted: [&[&str]; 2]) -> Option<Self> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let names = cells(line, delimiter);
            let found = wanted.map(|wanted| columns_for(wanted, &names));
            let columns = [*found[0].first()?, *found[1].first()?];
            let is_clear = found.iter().all(|columns| columns.len() == 1);
            (columns[0] != columns[1]).then_some(Self {
                delimiter,
                width: names.len(),
                columns: is_clear.then_some(columns),
            })
        })
    }

    /// A row's cells in these columns, unless its cells may have slipped out of line.
    pub(super) fn pick(&self, columns: [usize; 2], cells: &[String]) -> Result<Vec<String>, String> {
        let is_long = cells.iter().skip(self.width).any(|cell| !cell.is_empty());
        let is_short = self.delimiter == ' ' && cells.len() < self.width;
        let picked: Option<Vec<_>> = columns.iter().map(|&column| cells.get(column).cloned()).collect();
        let fault = || format!("has {} fields, and the header has {}", cells.len(), self.width);
        picked.filter(|_| !is_long && !is_short).ok_or_else(fault)
    }
}
