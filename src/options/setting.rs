//! Settings that have been checked.

use super::spellings::trim;
use super::table::{Key, OptionSpec};
use super::value::{Setting, Value};
use crate::error::Error;
use borsh::{BorshDeserialize, io};

impl Key {
    /// The kernels rely on every value's being in its range, and any program may call a public type's reader.
    pub(super) fn restored(self, value: Option<Value>) -> io::Result<Option<Value>> {
        let is_allowed = value.as_ref().is_none_or(|value| self.spec().check(value).is_ok());
        if is_allowed { Ok(value) } else { Err(io::ErrorKind::InvalidData.into()) }
    }
}

impl BorshDeserialize for Setting {
    fn deserialize_reader<R: io::Read>(bytes: &mut R) -> io::Result<Self> {
        let key = Key::deserialize_reader(bytes)?;
        Ok(Self { key, value: key.restored(Option::deserialize_reader(bytes)?)? })
    }
}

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
