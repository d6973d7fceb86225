//! Makes the files of a request that has passed every check.

use crate::console::{self, Result};
use crate::contact_sheet::ContactSheet;
use crate::encode::{self, Notes};
use crate::film::{Film, Frame};
use crate::output::{Counter, Draft, Format, Pattern, numbers_frames};
use crate::recipe::{Player, Unusable};
use crate::{geojson::geojson, video};
use indicatif::ProgressBar;
use rayon::prelude::*;
use slime_plate::{FoodTable, Plate, Recipe, Sheet, Size, Value};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

pub(crate) struct Job {
    /// At the first step that is drawn.
    pub(crate) recipe: Recipe,
    pub(crate) unusable: Unusable,
    /// The files that flags have named, which no output may replace.
    pub(crate) inputs: Vec<(&'static str, PathBuf)>,
    /// For the names in GeoJSON.
    pub(crate) foods: Option<FoodTable>,
    pub(crate) format: Format,
    pub(crate) size: Size,
    pub(crate) dpi: u32,
    pub(crate) keeps_sources: bool,
    /// For an SVG, unless it is of hyphae in the `soft` finish.
    pub(crate) sheet: Option<Sheet>,
    pub(crate) has_alpha: bool,
    /// The option that differs from one plate of the batch to the next, and its values.
    pub(crate) varied: &'static str,
    pub(crate) values: Vec<u32>,
    /// Every step that is drawn.
    pub(crate) steps: Vec<u32>,
    /// In an animation, the steps between frames, and those in all if it loops.
    pub(crate) every: Option<u16>,
    pub(crate) looped: Option<u32>,
    pub(crate) progress: ProgressBar,
}

/// By any path or link. Opening a pipe to compare it would wait for ever.
fn is_same_file(a: &Path, b: &Path) -> bool {
    a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

impl Job {
    pub(crate) fn write(&self, output: &str) -> Result {
        let is_one_file = self.every.is_some() && (self.format != Format::Png || !numbers_frames(output));
        let mut counters = vec![Counter::new(self.varied, &self.values)];
        counters.extend((!is_one_file).then(|| Counter::new("step", &self.steps)));
        if !is_one_file && self.every.is_some() {
            counters.push(Counter::new("frame", &[0, self.steps.len() as u32 - 1]));
        }
        let pattern = Pattern::new(output, counters)?;
        // A film has all the cores to itself.
        let mut values = self.values.iter().copied();
        match (self.format, self.every) {
            (Format::Pipe, _) => values.try_for_each(|value| self.piped(value)),
            _ if is_one_file => values.try_for_each(|value| self.animation(&pattern.path(&[value]), value)),
            (_, Some(_)) => values.try_for_each(|value| self.numbered_frames(&pattern, value)),
            (_, None) => self.values.par_iter().try_for_each(|&value| self.pictures(&pattern, value)),
        }
    }

    fn draft(&self, path: &Path) -> Result<Draft> {
        match self.inputs.iter().find(|(_, input)| is_same_file(input, path)) {
            Some((flag, _)) => Err(format!("cannot write {}: it is the --{flag} file", path.display()).into()),
            None => Draft::open(path),
        }
    }

    fn player(&self, value: u32) -> Result<Player> {
        Player::new(self.recipe.clone().set(self.varied, &value.to_string())?, self.unusable, self.looped)
    }

    fn film(&self, value: u32) -> Result<Film<'_>> {
        let (player, steps_apart) = (self.player(value)?, self.every.unwrap_or(1));
        Ok(Film { player, size: self.size, steps: &self.steps, steps_apart, progress: &self.progress })
    }

    /// Every PNG's recipe passes through here.
    fn notes(&self, recipe: Recipe) -> Notes {
        let recipe = if self.keeps_sources { recipe } else { recipe.without_sources() };
        Notes { recipe: recipe.to_string(), dpi: self.dpi }
    }

    /// What a file of text has in it.
    fn text(&self, plate: &Plate) -> Result<Option<String>> {
        Ok(match (self.format, self.sheet) {
            (Format::Svg, Some(sheet)) => Some(plate.drawing(sheet)?),
            (Format::Svg, None) => plate.svg(self.size),
            (Format::GeoJson, _) => Some(geojson(plate, self.foods.as_ref())?),
            _ => None,
        })
    }

    /// A file for each step.
    fn pictures(&self, pattern: &Pattern, value: u32) -> Result {
        let mut player = self.player(value)?;
        for &step in &self.steps {
            let draft = self.draft(&pattern.path(&[value, step]))?;
            player.seek(step, &self.progress);
            let text = self.text(player.plate())?;
            draft.finish(|out| match text {
                Some(text) => Ok(out.write_all(text.as_bytes())?),
                None => {
                    encode::print(out, player.plate().print(self.size), &self.notes(player.recipe()), &self.progress)
                }
            })?;
        }
        Ok(())
    }

    fn png(&self, Frame { print, recipe, .. }: Frame) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        encode::print(&mut bytes, print, &self.notes(recipe), &ProgressBar::hidden())?;
        Ok(bytes)
    }

    fn piped(&self, value: u32) -> Result {
        self.film(value)?.shoot(|frame| self.png(frame), |png| console::pipe(&png))
    }

    fn numbered_frames(&self, pattern: &Pattern, value: u32) -> Result {
        let develop = |frame: Frame| Ok((pattern.path(&[value, frame.step, frame.index]), self.png(frame)?));
        let save =
            |(path, png): (PathBuf, Vec<u8>)| self.draft(&path)?.finish(|out| Ok(out.write_all(&png)?)).map(|()| true);
        self.film(value)?.shoot(develop, save)
    }

    fn animation(&self, path: &Path, value: u32) -> Result {
        let (draft, film) = (self.draft(path)?, self.film(value)?);
        let notes = self.notes(film.player.recipe());
        draft.finish(|out| match self.format {
            Format::Gif => encode::gif(out, film),
            Format::Mp4 | Format::Webm => video::encode(out, film, self.format, self.has_alpha),
            _ => encode::apng(out, film, &notes),
        })
    }

    pub(crate) fn contact_sheet(&self, path: &Path, columns: Option<u32>) -> Result {
        let (plates, steps) = (self.values.len(), self.steps.len());
        let columns = columns.unwrap_or(if steps > 1 { steps } else { (plates - 1).isqrt() + 1 } as u32);
        let Some(Value::Colour(paper)) = self.recipe.options().get("paper") else {
            unreachable!("there is a default paper")
        };
        let sheet = Mutex::new(ContactSheet::new(self.size, plates.saturating_mul(steps), columns, paper)?);
        let draft = self.draft(path)?;
        self.values.par_iter().enumerate().try_for_each(|(row, &value)| -> Result {
            let mut player = self.player(value)?;
            for (column, &step) in self.steps.iter().enumerate() {
                let label = match (plates, steps) {
                    (_, 1) => format!("{} {value}", self.varied),
                    (1, _) => format!("step {step}"),
                    _ => format!("{} {value}, step {step}", self.varied),
                };
                player.seek(step, &self.progress);
                let pixels = player.plate().print(self.size).into_pixels();
                self.progress.inc(self.size.height().into());
                sheet.lock().expect("no panel panicked").place(row * steps + column, &pixels, &label);
            }
            Ok(())
        })?;
        let sheet = sheet.into_inner().expect("no panel panicked");
        draft.finish(|out| encode::png(out, sheet.pixels.as_flattened(), sheet.size, &self.notes(self.recipe.clone())))
    }
}
