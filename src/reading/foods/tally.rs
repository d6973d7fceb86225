//! What has been read from the rows of a text of foods.

use crate::error::{Error, listed};
use crate::options::Value;
use alloc::{format, string::String, vec::Vec};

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
pub(super) struct Tally {
    pub(super) pairs: Vec<[f64; 2]>,
    pub(super) names: Vec<String>,
    pub(super) skipped: Vec<String>,
    pub(super) faults: Vec<String>,
}

impl Tally {
    /// A row has a pair, or none, or a fault.
    pub(super) fn add(&mut self, line: usize, name: &str, found: Result<Option<[f64; 2]>, String>) {
        match found {
            Ok(Some(pair)) => {
                self.pairs.push(pair);
                self.names.push(name.into());
            }
            Ok(None) => self.skipped.push(format!("line {line} has no coordinates")),
            Err(fault) => self.faults.push(format!("line {line} {fault}")),
        }
    }

    pub(super) fn finish(self, value: fn(&Self) -> Value) -> Result<FoodTable, String> {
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

    pub(super) fn into_points(self) -> Result<FoodTable, String> {
        self.finish(|tally| Value::Points(tally.pairs.clone()))
    }
}
