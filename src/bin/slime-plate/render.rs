//! `slime-plate render`.

use crate::console::{self, Result};
use crate::contact_sheet::ContactSheet;
use crate::encode::{self, Film, Notes};
use crate::flags::Flags;
use crate::lists::{self, List};
use crate::output::{Counter, Draft, Format, Pattern, numbers_frames};
use crate::recipe::{self, Player, Unusable};
use crate::size::{self, Extent};
use clap::{Args, value_parser};
use indicatif::ProgressBar;
use rayon::prelude::*;
use slime_plate::{Recipe, Size, Value};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

const DEFAULT_FRAMES: u32 = 100;
/// For a sharp finish on a contact sheet.
const PANEL_WIDTH: u32 = 600;

#[derive(Args)]
pub(crate) struct Render {
    /// A .png, .apng, .gif or, for hyphae, .svg. In a batch, {seed}, {edition}, {step} or {frame} marks where the number goes
    #[arg(short, long, value_name = "FILE")]
    output: String,
    /// Start from the recipe in a PNG. Other flags override it
    #[arg(long, value_name = "PNG")]
    from: Option<PathBuf>,
    /// The step to draw, or several, such as 100,200,300 [default: the opening step]
    #[arg(long, alias = "step", value_parser = lists::steps, allow_hyphen_values = true)]
    steps: Option<List>,
    /// WxH, W or xH: in pixels, or in mm, cm or in, such as 420x594mm [default: a pixel to a cell, or for a sharp
    /// finish twice the frame]
    #[arg(long, value_parser = size::parse, allow_hyphen_values = true)]
    size: Option<Extent>,
    /// Pixels to an inch of paper
    #[arg(long, default_value_t = 300, value_parser = value_parser!(u32).range(1..=9600))]
    dpi: u32,
    /// A picture for each seed, such as 1..100, on all cores
    #[arg(long, value_parser = lists::seeds, conflicts_with = "seed", allow_hyphen_values = true)]
    seeds: Option<List>,
    /// A picture for each edition, such as 1..100, on all cores
    #[arg(long, value_parser = lists::seeds, conflicts_with_all = ["edition", "seeds"], allow_hyphen_values = true)]
    editions: Option<List>,
    /// Put the seeds or editions, and the steps, on one labelled contact sheet
    #[arg(long, conflicts_with = "frames")]
    sheet: bool,
    /// Panels across the sheet
    #[arg(long, requires = "sheet", value_parser = value_parser!(u32).range(1..))]
    columns: Option<u32>,
    /// Animate, with this many frames [default for .gif and .apng: 100]
    #[arg(long, value_parser = value_parser!(u32).range(1..=1_000_000))]
    frames: Option<u32>,
    /// Steps from one frame to the next [default: 3]
    #[arg(long, value_name = "STEPS", value_parser = value_parser!(u16).range(1..=1000))]
    every: Option<u16>,
    #[command(flatten)]
    flags: Flags,
}

/// A request that has passed every check.
struct Job {
    recipe: Recipe,
    unusable: Unusable,
    /// The files that flags have named, which no output may replace.
    inputs: Vec<(&'static str, PathBuf)>,
    format: Format,
    size: Size,
    dpi: u32,
    /// The option that differs from one plate of the batch to the next, and its values.
    varied: &'static str,
    values: Vec<u32>,
    /// Every step that is drawn.
    steps: Vec<u32>,
    /// Steps between frames, in an animation.
    every: Option<u16>,
    progress: ProgressBar,
}

impl Render {
    pub(crate) fn run(self) -> Result {
        let job = self.check()?;
        if self.sheet {
            return job.sheet(&Pattern::new(&self.output, Vec::new())?.path(&[]), self.columns);
        }
        let film = job.every.filter(|_| job.format != Format::Png || !numbers_frames(&self.output));
        let mut counters = vec![Counter::new(job.varied, &job.values)];
        counters.extend(film.is_none().then(|| Counter::new("step", &job.steps)));
        if film.is_none() && job.every.is_some() {
            counters.push(Counter::new("frame", &[0, job.steps.len() as u32 - 1]));
        }
        let pattern = Pattern::new(&self.output, counters)?;
        job.values.par_iter().try_for_each(|&value| match film {
            Some(every) => job.film(&pattern.path(&[value]), value, every),
            None => job.pictures(&pattern, value),
        })
    }

    fn check(&self) -> Result<Job> {
        let format = Format::of(Path::new(&self.output))?;
        let (mut recipe, unusable) = recipe::compose(self.from.as_deref(), &self.flags)?;
        let is_shaped = self.from.is_some() || self.flags.has("grid") || self.flags.has("frame");
        let sides = self.size.map_or([None; 2], |size| size.pixels(self.dpi));
        if let Some(frame) = size::frame_for(sides).filter(|_| !is_shaped) {
            recipe.set("frame", &frame)?;
        }
        if format == Format::Svg {
            recipe.set("still", "true")?;
        }
        if format == Format::Svg && (!recipe.options().takes("attractors") || self.frames.is_some()) {
            return Err("an .svg is one picture of the hyphae scene; use --scene hyphae, without --frames".into());
        }
        let Some(Value::Number(seed)) = recipe.options().get("seed") else { unreachable!("there is a default seed") };
        let (varied, values) = match &self.editions {
            Some(editions) => ("edition", editions.0.clone()),
            None => ("seed", self.seeds.clone().map_or(vec![seed as u32], |seeds| seeds.0)),
        };
        // Every edition has the first one's grid and opening step.
        recipe.set(varied, &values[0].to_string())?;
        let mut steps = self.steps.clone().map_or(vec![recipe.step()], |steps| steps.0);

        let animated = self.frames.is_some() || matches!(format, Format::Apng | Format::Gif);
        let every = animated.then_some(self.every.unwrap_or(3));
        if self.sheet && format != Format::Png {
            return Err("--sheet: a contact sheet must be a .png".into());
        }
        if self.every.is_some() && !animated {
            return Err("--every: this is for animations; add --frames".into());
        }
        if let Some(every) = every {
            let [first] = steps[..] else { return Err("--steps: an animation starts at one step".into()) };
            steps = (0..self.frames.unwrap_or(DEFAULT_FRAMES)).map(|frame| first + frame * u32::from(every)).collect();
        }
        let last = steps[steps.len() - 1];
        if last > Recipe::MAX_STEP {
            return Err(
                format!("--frames: the last would be at step {last}, and the limit is {}", Recipe::MAX_STEP).into()
            );
        }

        let grid = recipe.set_step(Some(last)).grid()?;
        let is_thumbnail =
            self.sheet && self.size.is_none() && recipe.options().get("finish") != Some(Value::Word("soft"));
        let [width, height] = if is_thumbnail { [Some(PANEL_WIDTH), None] } else { sides };
        let size = recipe.options().size_for(grid, width, height)?;
        let work = u64::from(last) + steps.len() as u64 * u64::from(size.height());
        let inputs = self.flags.files().map(|(flag, path)| (flag, path.into())).collect();
        Ok(Job {
            progress: console::progress(values.len() as u64 * work),
            recipe,
            unusable,
            inputs,
            format,
            size,
            dpi: self.dpi,
            varied,
            values,
            steps,
            every,
        })
    }
}

/// By any path or link. Opening a pipe to compare it would wait for ever.
fn is_same_file(a: &Path, b: &Path) -> bool {
    a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

impl Job {
    fn draft(&self, path: &Path) -> Result<Draft> {
        match self.inputs.iter().find(|(_, input)| is_same_file(input, path)) {
            Some((flag, _)) => Err(format!("cannot write {}: it is the --{flag} file", path.display()).into()),
            None => Draft::open(path),
        }
    }

    fn player(&self, value: u32) -> Result<Player> {
        Player::new(self.recipe.clone().set(self.varied, &value.to_string())?, None, self.unusable)
    }

    fn notes(&self, recipe: String) -> Notes {
        Notes { recipe, dpi: self.dpi }
    }

    fn pixels_at(&self, player: &mut Player, step: u32) -> Vec<u8> {
        player.seek(step, &self.progress);
        self.progress.inc(self.size.height().into());
        player.plate.print(self.size).into_pixels()
    }

    /// A file for each step.
    fn pictures(&self, pattern: &Pattern, value: u32) -> Result {
        let mut player = self.player(value)?;
        for (frame, &step) in (0..).zip(&self.steps) {
            let draft = self.draft(&pattern.path(&[value, step, frame]))?;
            player.seek(step, &self.progress);
            draft.finish(|out| match self.format {
                Format::Svg => {
                    Ok(out.write_all(player.plate.svg(self.size).ok_or("this scene has no veins")?.as_bytes())?)
                }
                _ => encode::print(out, player.plate.print(self.size), &self.notes(player.recipe()), &self.progress),
            })?;
        }
        Ok(())
    }

    fn film(&self, path: &Path, value: u32, steps_apart: u16) -> Result {
        let draft = self.draft(path)?;
        let mut player = self.player(value)?;
        player.seek(self.steps[0], &self.progress);
        let notes = self.notes(player.recipe());
        let shoot = &mut |frame: u32| self.pixels_at(&mut player, self.steps[frame as usize]);
        let film = Film { size: self.size, frames: self.steps.len() as u32, steps_apart, shoot };
        draft.finish(|out| if self.format == Format::Gif { film.gif(out) } else { film.apng(out, &notes) })
    }

    fn sheet(&self, path: &Path, columns: Option<u32>) -> Result {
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
                let pixels = self.pixels_at(&mut player, step);
                sheet.lock().expect("no panel panicked").place(row * steps + column, &pixels, &label);
            }
            Ok(())
        })?;
        let sheet = sheet.into_inner().expect("no panel panicked");
        let mut first = self.recipe.clone();
        first.set_step(Some(self.steps[0]));
        draft.finish(|out| encode::png(out, sheet.pixels.as_flattened(), sheet.size, &self.notes(first.to_string())))
    }
}
