//! The text that makes a picture again. `docs/command.md` describes the format.

use super::lists::{MAX_STEP, whole};
use super::prelude::*;
use crate::options::{Effect, Key, parse::trim};
use crate::{Error, Options};
use std::{collections::BTreeMap, fs::File, io::BufReader, path::Path};

/// The name of the PNG text chunk.
pub(super) const KEYWORD: &str = "slime-plate";
const HEADER: &str = "slime-plate recipe ";
const VERSION: &str = "1";
const MAX_BYTES: usize = 1 << 24;

/// In the table's order, which has the scene first.
pub(super) type Texts = BTreeMap<Key, String>;

pub(super) fn options(texts: &Texts) -> Result<Options> {
    let mut options = Options::new();
    for (key, text) in texts {
        options.set(key.spec().name, text)?;
    }
    Ok(options)
}

/// What was done to the colony after `step` steps. An empty text takes its option away.
#[derive(Clone, Default)]
pub(super) struct Change {
    pub(super) step: u32,
    pub(super) texts: Texts,
    /// Each is x and y in fractions of the grid, and 1 for food or −1 for salt.
    pub(super) plants: Vec<[f32; 3]>,
}

fn plant(text: &str) -> Option<[f32; 3]> {
    let numbers = text.split(',').map(|part| trim(part).parse::<f64>().ok().map(|number| number as f32));
    let [x, y, sign]: [f32; 3] = numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    ((0.0..=1.0).contains(&x) && (0.0..=1.0).contains(&y) && sign.abs() == 1.0).then_some([x, y, sign])
}

#[derive(Clone, Default)]
pub(super) struct Recipe {
    pub(super) opening: Texts,
    pub(super) changes: Vec<Change>,
    /// The step of the picture, if that is not the opening one.
    pub(super) step: Option<u32>,
}

impl Recipe {
    /// The recipe in a PNG, if there is a path, with `flags` in place of its own values throughout.
    pub(super) fn new(png: Option<&Path>, mut flags: Texts) -> Result<Self> {
        let read = |path| Self::read(path).map_err(|error| format!("{}: {error}", path.display()));
        let mut recipe = png.map(read).transpose()?.unwrap_or_default();
        for (flag, displaced) in
            [(Key::Frame, Key::Grid), (Key::Cell, Key::Grid), (Key::Maze, Key::Rooms), (Key::Rooms, Key::Maze)]
        {
            if flags.contains_key(&flag) {
                recipe.opening.remove(&displaced);
            }
        }
        if flags.contains_key(&Key::Still) || flags.contains_key(&Key::Warm) {
            recipe.step = None;
        }
        recipe.changes.iter_mut().for_each(|change| change.texts.retain(|key, _| !flags.contains_key(key)));
        recipe.opening.append(&mut flags);
        Ok(recipe)
    }

    fn read(path: &Path) -> Result<Self> {
        let mut decoder = png::Decoder::new(BufReader::new(File::open(path)?));
        decoder.set_limits(png::Limits { bytes: 4 * MAX_BYTES });
        let unreadable = |error| format!("not a readable PNG ({error})");
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let chunk = |info: &png::Info<'_>| info.utf8_text.iter().find(|chunk| chunk.keyword == KEYWORD).cloned();
        // An optimiser may have moved the text behind the pixels.
        if chunk(reader.info()).is_none() {
            reader.finish().map_err(unreadable)?;
        }
        let mut chunk = chunk(reader.info()).ok_or("this PNG carries no slime-plate recipe")?;
        chunk.decompress_text_with_limit(MAX_BYTES).map_err(|_| "its recipe is damaged, or over 16 MiB")?;
        Self::parse(&chunk.get_text()?)
    }

    fn parse(text: &str) -> Result<Self> {
        let mut lines = (1..).zip(text.lines().map(trim)).filter(|(_, line)| !line.is_empty());
        let version = lines.next().and_then(|(_, line)| line.strip_prefix(HEADER)).ok_or("its recipe has no header")?;
        if version != VERSION {
            return Err(
                Error::new("recipe version", Some(version), "this slime-plate reads version 1; upgrade it").into()
            );
        }
        let mut recipe = Self::default();
        for (number, line) in lines {
            recipe.take(line).map_err(|error| format!("recipe line {number}: {error}"))?;
        }
        Ok(recipe)
    }

    fn take(&mut self, line: &str) -> Result {
        let (name, value) = line.split_once('=').ok_or("must be name=value")?;
        let value = value.split("\\\\").map(|part| part.replace("\\n", "\n")).collect::<Vec<_>>().join("\\");
        if trim(name) == "step" {
            let step = whole(&value, MAX_STEP).filter(|&step| Some(step) >= self.step);
            let reason = format!("must be a whole number from the step before it to {MAX_STEP}");
            self.step = Some(step.ok_or(Error::new(name, Some(&value), &reason))?);
            self.changes.extend(self.step.map(|step| Change { step, ..Change::default() }));
            return Ok(());
        }
        if let Some(change) = self.changes.last_mut().filter(|_| trim(name) == "plant") {
            change.plants.push(plant(&value).ok_or(Error::new(name, Some(&value), "must be x,y,1 or x,y,-1"))?);
            return Ok(());
        }
        let key = Key::named(name, &value)?;
        match (self.changes.last_mut(), key.spec().effect) {
            (Some(change), Effect::Live) => change.texts.insert(key, value),
            (Some(_), Effect::Restart) => {
                return Err(Error::new(name, Some(&value), "must come before any step").into());
            }
            _ => self.opening.insert(key, value),
        };
        Ok(())
    }

    /// The recipe of the picture at `step`.
    pub(super) fn text(&self, step: u64) -> String {
        let lines = |texts: &Texts| -> String {
            let stored = texts.iter().filter(|(key, _)| key.spec().effect != Effect::Element);
            let escaped = |text: &str| text.replace('\\', "\\\\").replace("\r\n", "\n").replace(['\r', '\n'], "\\n");
            stored.map(|(key, text)| format!("{}={}\n", key.spec().name, escaped(text))).collect()
        };
        let written = |change: &Change| {
            let plants = change.plants.iter().map(|&plant| plant.map(f64::from));
            let body = lines(&change.texts)
                + &plants.map(|[x, y, sign]| format!("plant={x},{y},{sign}\n")).collect::<String>();
            if body.is_empty() { body } else { format!("step={}\n{body}", change.step) }
        };
        let changes: String =
            self.changes.iter().filter(|change| u64::from(change.step) <= step).map(written).collect();
        format!("{HEADER}{VERSION}\n{}{changes}step={step}\n", lines(&self.opening))
    }
}
