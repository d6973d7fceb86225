//! The one way in which input is refused.

use alloc::{format, string::String};
use borsh::{BorshDeserialize, BorshSerialize};
use core::fmt;

/// The most characters of a value that a message repeats.
const QUOTED: usize = 60;
/// The most faults that a message names.
const LISTED: usize = 10;

/// A refused option. Its message names the option, the value and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Error {
    option: String,
    value: Option<String>,
    reason: String,
}

impl Error {
    pub(crate) fn new(option: &str, reason: impl Into<String>) -> Self {
        Self { option: option.into(), value: None, reason: reason.into() }
    }

    /// Repeats the refused value in the message.
    pub(crate) fn quoting(self, value: &str) -> Self {
        Self { value: Some(on_one_line(value)), ..self }
    }

    /// The name of the option that was refused.
    pub fn option(&self) -> &str {
        &self.option
    }

    /// What is wrong, without the option and its value.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}

pub(crate) fn on_one_line(text: &str) -> String {
    let mut characters = text.chars();
    let start: String = characters.by_ref().take(QUOTED).map(|character| character.max(' ')).collect();
    start + if characters.next().is_some() { "…" } else { "" }
}

/// Every fault, or of very many the first few.
pub(crate) fn listed(faults: &[String]) -> String {
    let text = faults[..faults.len().min(LISTED)].join("; ");
    if faults.len() > LISTED { format!("{text}; and {} more", faults.len() - LISTED) } else { text }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let option = on_one_line(&self.option);
        match &self.value {
            Some(value) => write!(formatter, "{option}=\"{value}\": {}", self.reason),
            None => write!(formatter, "{option}: {}", self.reason),
        }
    }
}

impl core::error::Error for Error {}
