//! Settings that have been checked.

use super::spellings::trim;
use super::table::{Key, OptionSpec};
use super::value::{Setting, Value};
use crate::error::Error;

impl Setting {
    /// # Errors
    /// If there is no such option, or it does not allow the value.
    pub fn new(name: &str, value: Value) -> Result<Self, Error> {
        let spec = OptionSpec::named(name)?;
        spec.check(&value)?;
        Ok(Self { key: spec.key, value: Some(value) })
    }

    /// From a value as someone typed it.
    ///
    /// # Errors
    /// As for [`Setting::new`].
    pub fn parse(name: &str, text: &str) -> Result<Self, Error> {
        let spec = OptionSpec::named(name).map_err(|error| error.quoting(text))?;
        Ok(Self { key: spec.key, value: Some(spec.parse(text)?) })
    }

    /// # Errors
    /// If there is no such option.
    pub fn unset(name: &str) -> Result<Self, Error> {
        Ok(Self { key: OptionSpec::named(name)?.key, value: None })
    }

    /// About as many bytes as its value holds.
    pub(crate) fn weight(&self) -> usize {
        self.value.as_ref().map_or(0, Value::weight)
    }

    /// As [`Setting::parse`], for hosts that cannot draw words.
    pub(crate) fn parse_without_fonts(name: &str, text: &str) -> Result<Self, Error> {
        if OptionSpec::named(name).is_ok_and(|spec| spec.key == Key::Text) {
            return Err(Error::new(name, "only the element has fonts; give the words as an image").quoting(trim(text)));
        }
        Self::parse(name, text)
    }
}
