//! A recipe that has been parted from its photograph, and how it gets that back.

use super::fingerprint::{Fingerprint, Likeness};
use super::history::Recipe;
use crate::command::Command;
use crate::options::{Key, Value};
use crate::{error::Error, field::Photo};

/// What has a photograph's place among the options of a recipe that does not hold it.
pub(super) fn stand_in() -> Photo {
    Photo::from_levels([1, 1], &[0; 4]).expect("it has one pixel")
}

impl Recipe {
    /// Keeps only the fingerprint of its one photograph.
    pub(super) fn withhold(&mut self, photo: &Photo) {
        self.withheld.get_or_insert_with(|| Fingerprint::of(photo));
        self.replace_photos(&stand_in());
    }

    fn replace_photos(&mut self, photo: &Photo) {
        let value = || Some(Value::Photo(photo.clone()));
        if self.opening.has(Key::Photo) {
            self.opening.replace(Key::Photo, value());
        }
        for event in &mut self.events {
            if let Command::Set(settings) = &mut event.command {
                let photos = settings.iter_mut().filter(|setting| setting.key == Key::Photo && setting.value.is_some());
                photos.for_each(|setting| setting.value = value());
            }
        }
    }

    /// Whether it holds only the digest of its photograph.
    pub fn needs_photo(&self) -> bool {
        self.withheld.is_some()
    }

    /// How this compares with the photograph that it needs.
    pub fn likeness(&self, photo: &Photo) -> Likeness {
        self.withheld.and_then(|wanted| wanted.compare(photo)).map_or(Likeness::Other, |found| found.0)
    }

    /// Gives it back its photograph. With one that is only [alike](Likeness::Alike), it is not exact.
    ///
    /// # Errors
    /// If this is another photograph, or it needs none.
    pub fn supply(&mut self, photo: &Photo) -> Result<&mut Self, Error> {
        let wanted = self.withheld.ok_or_else(|| Error::new("photo", "this recipe lacks no photograph"))?;
        let (likeness, part) = wanted.compare(photo).ok_or_else(|| wanted.missing())?;
        self.replace_photos(&part);
        (self.withheld, self.is_approximate) = (None, self.is_approximate || likeness != Likeness::Same);
        Ok(self)
    }
}
