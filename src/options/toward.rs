//! `toward`: a second look, written as the query of a link.

use super::applying::check_applies;
use super::given::Options;
use super::table::{Fact, Key, OptionSpec};
use super::{
    spellings::{edition_number, trim},
    value::{Setting, Value},
};
use crate::error::Error;
use alloc::{string::ToString, vec::Vec};

pub(super) fn refusal(error: Error) -> Error {
    Error::new("toward", error.to_string())
}

/// What a link has besides its look, such as its checksum or `speed`, is passed over.
pub(super) fn read(link: &str) -> Result<Vec<Setting>, Error> {
    let is_address = |(before, _): &(&str, &str)| !before.contains('=');
    let query = link.split_once(['?', '#']).filter(is_address).map_or(link, |parts| parts.1);
    let mut settings = Vec::new();
    for (name, text) in form_urlencoded::parse(query.as_bytes()).filter(|(name, _)| name != "v" && name != "sum") {
        let key = OptionSpec::named(&name).map_err(refusal)?.key;
        let mut setting = match trim(&text) {
            "" => Setting { key: if key == Key::Text { Key::Image } else { key }, value: None },
            _ => Setting::parse_without_fonts(&name, &text).map_err(refusal)?,
        };
        if let (Key::Edition, Some(Value::Text(name))) = (key, &mut setting.value) {
            // A recipe that is handed out holds no one's name.
            *name = edition_number(name).unwrap_or(0).to_string();
        }
        settings.extend(setting.key.is_of_look().then_some(setting));
    }
    Ok(settings)
}

impl Options {
    /// These options without a second look, or a way to it.
    pub(crate) fn first_look(&self) -> Self {
        let mut look = self.clone();
        Key::ALL.iter().filter(|key| key.is(Fact::Passage)).for_each(|&key| look.replace(key, None));
        look
    }

    /// The look that `toward` names: these options with its changes. In another scene, what does not apply there is
    /// left behind.
    ///
    /// # Errors
    /// If one of the changes does not apply to its scene.
    pub fn second_look(&self) -> Result<Option<Self>, Error> {
        let Some(Value::Look(settings)) = self.given(Key::Toward) else { return Ok(None) };
        let mut look = self.first_look();
        let gives = |key: Key| settings.iter().any(|setting| setting.key == key && setting.value.is_some());
        let displaced = Key::ALL.iter().filter(|&&key| gives(key)).flat_map(|key| key.spec().displaced());
        displaced.for_each(|other| look.replace(other.key, None));
        settings.iter().for_each(|setting| look.replace(setting.key, setting.value.clone()));
        for &key in Key::ALL {
            match look.given(key).map(|value| check_applies(key, value, look.scene_in_force())) {
                Some(Err(error)) if gives(key) => return Err(refusal(error)),
                Some(Err(_)) => look.replace(key, None),
                _ => {}
            }
        }
        Ok(Some(look))
    }
}
