//! Makes the files of a request that has passed every check.

use crate::console::{self, Result};
use crate::contact_sheet::ContactSheet;
use crate::encode::{self, Notes};
use crate::film::{Film, Frame};
use crate::framing::{Fit, Framing, Picture};
use crate::output::{Counter, Draft, Format, Pattern, numbers_frames};
use crate::page::{self, Page};
use crate::recipe::{Player, Unusable};
use crate::{geojson::geojson, ground::Ground, lossy, rate::Rate, timing::Timeline, video};
use indicatif::ProgressBar;
use rayon::prelude::*;
use slime_plate::{FoodTable, Plate, Recipe, Size, Value};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

pub(crate) struct Job {
    /// At the first step that is drawn.
    pub(crate) recipe: Recipe,
    pub(crate) unusable: Unusable,
    /// The files that flags have named, which no output may replace.
    pub(crate) inputs: Vec<(&'static str, PathBuf)>,
    /// For the names in GeoJSON.
    pub(crate) foods: Option<FoodTable>,
    pub(crate) format: Format,
    pub(crate) framing: Framing,
    pub(crate) ground: Option<Arc<Ground>>,
    /// How the grid was brought to the picture's shape, if it had to be and `--from` is to know.
    pub(crate) noted_fit: Option<Fit>,
    pub(crate) dpi: u32,
    pub(crate) quality: u8,
    pub(crate) keeps_sources: bool,
    /// For an SVG, unless it is of hyphae in the `soft` finish.
    pub(crate) page: Option<Page>,
    pub(crate) has_alpha: bool,
    /// The option that differs from one plate of the batch to the next, and its values.
    pub(crate) varied: &'static str,
    pub(crate) values: Vec<u32>,
    pub(crate) timeline: Timeline,
    pub(crate) progress: ProgressBar,
}

/// By any path or link. Opening a pipe to compare it would wait for ever.
fn is_same_file(a: &Path, b: &Path) -> bool {
    a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

impl Job {
    pub(crate) fn write(&self, output: &str) -> Result {
        let Timeline { steps, rate, .. } = &self.timeline;
        let is_one_file = self.format.is_film() || (rate.is_some() && !numbers_frames(output));
        let mut counters = vec![Counter::new(self.varied, &self.values)];
        counters.extend((!is_one_file).then(|| Counter::new("step", steps)));
        if !is_one_file && rate.is_some() {
            counters.push(Counter::new("frame", &[0, steps.len() as u32 - 1]));
        }
        let pattern = Pattern::new(output, counters)?;
        // A film has all the cores to itself.
        let mut values = self.values.iter().copied();
        match (self.format, rate) {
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
        let mut recipe = self.recipe.clone();
        // The first is the recipe's own, which may go on to change.
        if value != self.values[0] {
            recipe.set(self.varied, &value.to_string())?;
        }
        Player::new(&recipe, self.unusable, self.timeline.looped)
    }

    fn film(&self, value: u32) -> Result<Film<'_>> {
        let (player, rate) = (self.player(value)?, self.timeline.rate.unwrap_or(Rate::every(1)));
        let Timeline { steps, blends, .. } = &self.timeline;
        Ok(Film {
            player,
            framing: self.framing,
            ground: self.ground.as_ref(),
            steps,
            blends,
            rate,
            progress: &self.progress,
        })
    }

    fn picture(&self, plate: &Plate) -> Result<Picture> {
        Ok(self.framing.picture(plate)?.on(self.ground.as_ref()))
    }

    /// Every PNG's recipe passes through here.
    fn notes(&self, recipe: Recipe) -> Notes {
        let shown = recipe.grid().map_or([1.0; 2], |grid| self.framing.shown(grid));
        let recipe = if self.keeps_sources { recipe } else { recipe.without_sources_beyond(shown) };
        let fit = self.noted_fit.map_or(String::new(), |fit| format!("fit={}\n", fit.name()));
        Notes { recipe: recipe.to_string().replacen('\n', &format!("\n{fit}"), 1), dpi: self.dpi }
    }

    /// What a file of text has in it.
    fn text(&self, plate: &Plate) -> Result<Option<String>> {
        Ok(match (self.format, self.page) {
            (Format::Svg, Some(page)) => Some(page.draw(plate, self.framing.fit_for(plate.grid()))?),
            (Format::Svg, None) => page::veins(plate, self.framing)?,
            (Format::GeoJson, _) => Some(geojson(plate, self.foods.as_ref())?),
            _ => None,
        })
    }

    /// A whole picture in the output's format.
    fn still(&self, out: &mut dyn Write, pixels: &[u8], size: Size, recipe: Recipe) -> Result {
        match self.format {
            Format::Jpeg => Ok(out.write_all(&lossy::jpeg(pixels, size, self.quality, self.dpi)?)?),
            Format::Webp => Ok(out.write_all(&lossy::webp(pixels, size, self.quality)?)?),
            _ => encode::png(out, pixels, size, &self.notes(recipe)),
        }
    }

    /// Likewise, but a PNG is written as it is painted.
    fn print(&self, out: &mut dyn Write, picture: Picture, recipe: Recipe, progress: &ProgressBar) -> Result {
        if !self.format.is_lossy_still() {
            return encode::print(out, picture, &self.notes(recipe), progress);
        }
        let size = picture.size;
        self.still(out, &picture.into_pixels()?, size, recipe).map(|()| progress.inc(size.height().into()))
    }

    /// A file for each step.
    fn pictures(&self, pattern: &Pattern, value: u32) -> Result {
        let mut player = self.player(value)?;
        for &step in &self.timeline.steps {
            let draft = self.draft(&pattern.path(&[value, step]))?;
            player.seek(step, &self.progress);
            let text = self.text(player.plate())?;
            draft.finish(|out| match text {
                Some(text) => Ok(out.write_all(text.as_bytes())?),
                None => self.print(out, self.picture(player.plate())?, player.recipe(), &self.progress),
            })?;
        }
        Ok(())
    }

    fn file(&self, Frame { picture, recipe, .. }: Frame) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.print(&mut bytes, picture, recipe, &ProgressBar::hidden())?;
        Ok(bytes)
    }

    fn piped(&self, value: u32) -> Result {
        self.film(value)?.shoot(|frame| self.file(frame), |png| console::pipe(&png))
    }

    fn numbered_frames(&self, pattern: &Pattern, value: u32) -> Result {
        let develop = |frame: Frame| Ok((pattern.path(&[value, frame.step, frame.index]), self.file(frame)?));
        let save = |(path, file): (PathBuf, Vec<u8>)| {
            self.draft(&path)?.finish(|out| Ok(out.write_all(&file)?)).map(|()| true)
        };
        self.film(value)?.shoot(develop, save)
    }

    fn animation(&self, path: &Path, value: u32) -> Result {
        let (draft, film) = (self.draft(path)?, self.film(value)?);
        let notes = self.notes(film.player.recipe());
        draft.finish(|out| match self.format {
            Format::Gif => encode::gif(out, film),
            Format::Mp4 | Format::Webm | Format::Mov => video::encode(out, film, self.format, self.has_alpha),
            _ => encode::apng(out, film, &notes),
        })
    }

    pub(crate) fn contact_sheet(&self, path: &Path, columns: Option<u32>) -> Result {
        let (plates, steps) = (self.values.len(), self.timeline.steps.len());
        let columns = columns.unwrap_or(if steps > 1 { steps } else { (plates - 1).isqrt() + 1 } as u32);
        let Some(Value::Colour(paper)) = self.recipe.options().get("paper") else {
            unreachable!("there is a default paper")
        };
        let sheet = Mutex::new(ContactSheet::new(self.framing.size, plates.saturating_mul(steps), columns, paper)?);
        let draft = self.draft(path)?;
        self.values.par_iter().enumerate().try_for_each(|(row, &value)| -> Result {
            let mut player = self.player(value)?;
            for (column, &step) in self.timeline.steps.iter().enumerate() {
                let label = match (plates, steps) {
                    (_, 1) => format!("{} {value}", self.varied),
                    (1, _) => format!("step {step}"),
                    _ => format!("{} {value}, step {step}", self.varied),
                };
                player.seek(step, &self.progress);
                let pixels = self.picture(player.plate())?.into_pixels()?;
                self.progress.inc(self.framing.size.height().into());
                sheet.lock().expect("no panel panicked").place(row * steps + column, &pixels, &label);
            }
            Ok(())
        })?;
        let sheet = sheet.into_inner().expect("no panel panicked");
        draft.finish(|out| self.still(out, sheet.pixels.as_flattened(), sheet.size, self.recipe.clone()))
    }
}
