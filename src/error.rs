//! The one way in which input is refused.

use alloc::{format, string::String};
use core::fmt;

/// The most characters of a value that a message repeats.
const QUOTED: usize = 60;

/// A refused option. Its message names the option, the value and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    option: String,
    value: Option<String>,
    reason: String,
}

impl Error {
    pub(crate) fn new(option: &str, value: Option<&str>, reason: &str) -> Self {
        Self { option: option.into(), value: value.map(on_one_line), reason: reason.into() }
    }

    /// The name of the option that was refused.
    pub fn option(&self) -> &str {
        &self.option
    }
}

pub(crate) fn on_one_line(text: &str) -> String {
    let mut characters = text.chars();
    let start: String = characters.by_ref().take(QUOTED).map(|character| character.max(' ')).collect();
    start + if characters.next().is_some() { "…" } else { "" }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = self.value.as_ref().map(|value| format!("=\"{value}\"")).unwrap_or_default();
        write!(formatter, "{}{value}: {}", on_one_line(&self.option), self.reason)
    }
}

impl core::error::Error for Error {}

/// A refusal from inside the core, which formats no text: that would weigh on the bundle. Hosts finish the message.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Refusal {
    pub(crate) option: &'static str,
    /// Each `#` stands for the next number.
    pub(crate) reason: &'static str,
    pub(crate) numbers: [u32; 3],
}

impl Refusal {
    pub(crate) fn quoting(self, value: Option<&str>) -> Error {
        let fill = |reason: String, number: &u32| reason.replacen('#', &format!("{number}"), 1);
        Error::new(self.option, value, &self.numbers.iter().fold(self.reason.into(), fill))
    }
}
