//! `slime-plate render`: its flags, and the checks that make a job of them.

use crate::console::{self, Result};
use crate::flags::{Flags, names_a_file};
use crate::job::Job;
use crate::lists::{self, Cue, List};
use crate::output::{Format, Pattern};
use crate::recipe;
use crate::size::{self, Extent};
use clap::{Args, value_parser};
use slime_plate::{Effect, Grid, Loop, Options, Recipe, Setting, Sheet, Size, Value};
use std::io::{IsTerminal, stdout};
use std::path::{Path, PathBuf};

const DEFAULT_FRAMES: u32 = 100;
/// Where a loop begins. A younger web is still coarsening, and would be seen to grow young again.
const MATURE: u32 = 900;
const DEFAULT_EVERY: u16 = 3;
const COLOURS: [&str; 7] = ["paper", "ink", "ink-2", "ink-3", "ink-4", "ink-5", "accent"];
/// For a sharp finish on a contact sheet.
const PANEL_WIDTH: u32 = 600;

#[derive(Args)]
pub(crate) struct Render {
    /// A .png, .apng, .gif, .mp4, .webm, .svg or .geojson, or - for PNGs on a pipe. In a batch, {seed}, {edition}, {step} or {frame} marks where the number goes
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
    #[arg(long, conflicts_with_all = ["frames", "seconds", "looped"])]
    sheet: bool,
    /// Panels across the sheet
    #[arg(long, requires = "sheet", value_parser = value_parser!(u32).range(1..))]
    columns: Option<u32>,
    /// Animate, with this many frames [default for a film: 100]
    #[arg(long, value_parser = value_parser!(u32).range(1..=1_000_000))]
    frames: Option<u32>,
    /// Animate, for this long
    #[arg(long, value_parser = lists::seconds, conflicts_with = "frames")]
    seconds: Option<f64>,
    /// Steps from one frame to the next. There are 60 in a second [default: 3]
    #[arg(long, value_name = "STEPS", value_parser = value_parser!(u16).range(1..=1000))]
    every: Option<u16>,
    /// Make the web migrate back to the first frame, so that the animation has no seam. It starts at step 900
    #[arg(long = "loop")]
    looped: bool,
    /// Change an option at a step, such as 300:preset=rivers. It can be repeated
    #[arg(long, value_name = "STEP:OPTION=VALUE", value_parser = lists::cue)]
    at: Vec<Cue>,
    /// For a plotter: an .svg of strokes alone, this wide, such as 0.5mm
    #[arg(long, value_name = "WIDTH", value_parser = size::pen)]
    pen: Option<f32>,
    /// Put the photograph, and whatever --at has replaced, inside each PNG, so that --from needs nothing else
    #[arg(long)]
    keep_sources: bool,
    #[command(flatten)]
    flags: Flags,
}

fn is_soft(options: &Options) -> bool {
    options.get("finish") == Some(Value::Word("soft"))
}

fn has_alpha(options: &Options) -> bool {
    COLOURS.iter().any(|name| matches!(options.get(name), Some(Value::Colour(colour)) if colour.to_rgba()[3] < u8::MAX))
}

impl Render {
    pub(crate) fn run(mut self) -> Result {
        if let Some(frame) = self.frame().filter(|frame| !size::is_like_stage(*frame)).map(size::spelled) {
            self.flags.assume("frame", frame)?;
        }
        let job = self.check()?;
        match self.sheet {
            true => job.contact_sheet(&Pattern::new(&self.output, Vec::new())?.path(&[]), self.columns),
            false => job.write(&self.output),
        }
    }

    /// A frame in the shape of the picture, unless something else has fixed the grid.
    fn frame(&self) -> Option<[f64; 2]> {
        size::frame_for(self.sides())
            .filter(|_| self.from.is_none() && !self.flags.has("grid") && !self.flags.has("frame"))
    }

    fn sides(&self) -> [Option<u32>; 2] {
        self.size.map_or([None; 2], |size| size.pixels(self.dpi))
    }

    fn is_animated(&self, format: Format) -> bool {
        self.frames.is_some() || self.seconds.is_some() || self.looped || format.is_film()
    }

    /// Why these flags do not go together, if they do not.
    fn conflict(&self, format: Format, options: &Options) -> Option<&'static str> {
        let (is_animated, is_text) = (self.is_animated(format), matches!(format, Format::Svg | Format::GeoJson));
        let changes = |name: &str| self.at.iter().any(|cue| cue.spec.name == name);
        let conflicts = [
            (self.sheet && format != Format::Png, "--sheet: a contact sheet must be a .png"),
            (self.every.is_some() && !is_animated, "--every: this is for animations; add --frames or --seconds"),
            (is_animated && is_text, "an .svg or a .geojson is one picture, with no --frames, --seconds or --loop"),
            (self.pen.is_some() && format != Format::Svg, "--pen: this is for an .svg"),
            (
                format == Format::GeoJson && !options.takes("foods"),
                "a .geojson is a network; use --scene network or plasmodium",
            ),
            (format == Format::Pipe && stdout().is_terminal(), "-o - writes PNGs, so pipe it to a program or a file"),
            (self.flags.has("font") && !self.flags.has("text") && !changes("text"), "--font: this is for --text"),
            (changes("preset") && options.get("edition").is_some(), "--at: an edition takes the place of any preset"),
        ];
        conflicts.into_iter().find_map(|(holds, message)| holds.then_some(message))
    }

    /// Puts the changes in the recipe, and says whether any colour ever has alpha.
    fn cue(&self, recipe: &mut Recipe, steps: &[u32], looped: Option<u32>) -> Result<bool> {
        let last = steps[steps.len() - 1];
        let homeward = looped.map_or(u32::MAX, |length| steps[0] + (length - Loop::SHORTEST).max(1));
        let mut later = recipe.options().clone();
        let mut is_translucent = has_alpha(&later);
        for Cue { step, spec, value } in &self.at {
            if *step > last {
                return Err(format!("--at {step}: the last step that is drawn is {last}").into());
            } else if *step >= homeward {
                let reason = format!("from step {homeward} the loop is on its way back to its first frame");
                return Err(format!("--at {step}: {reason}; make it longer, or the change sooner").into());
            }
            let setting = match (spec.name, value.is_empty() && spec.effect != Effect::Repaint) {
                ("text", true) => Setting::unset("image")?,
                (name, true) => Setting::unset(name)?,
                _ => self.flags.resolve(spec, value, &later)?,
            };
            is_translucent |= COLOURS.contains(&spec.name) && has_alpha(later.apply(&setting)?);
            recipe.apply_at(*step, setting)?;
        }
        Ok(is_translucent)
    }

    /// Every step that is drawn.
    fn steps(&self, recipe: &Recipe, every: Option<u16>) -> Result<Vec<u32>> {
        let is_chosen = self.from.is_some() || self.flags.has("warm");
        let earliest = if is_chosen { Loop::EARLIEST } else { MATURE };
        let unless_given = recipe.step().max(if self.looped { earliest } else { 0 });
        let steps = self.steps.clone().map_or(vec![unless_given], |steps| steps.0);
        let Some(every) = every.map(u32::from) else { return Ok(steps) };
        let [first] = steps[..] else { return Err("--steps: an animation starts at one step".into()) };
        let timed = self.seconds.map(|seconds| (seconds * 60.0 / f64::from(every)).round().max(1.0) as u32);
        let fewest = if self.looped { Loop::SHORTEST.div_ceil(every) } else { 1 };
        let frames = self.frames.or(timed).unwrap_or(DEFAULT_FRAMES.max(fewest));
        if frames < fewest {
            let reason =
                format!("it needs {} steps to close, which is --seconds 4 or --frames {fewest}", Loop::SHORTEST);
            return Err(format!("--loop: {reason}, and this has {}", frames * every).into());
        }
        let last = first + (frames - 1) * every;
        if last > Recipe::MAX_STEP {
            return Err(
                format!("--frames: the last would be at step {last}, and the limit is {}", Recipe::MAX_STEP).into()
            );
        }
        Ok((first..=last).step_by(every as usize).collect())
    }

    fn pixels(&self, format: Format, options: &Options, grid: Grid) -> Result<Size> {
        let is_thumbnail = self.sheet && self.size.is_none() && !is_soft(options);
        let [width, height] = if is_thumbnail { [Some(PANEL_WIDTH), None] } else { self.sides() };
        let size = options.size_for(grid, width, height)?;
        // H.264 has one colour for each two by two pixels.
        let block = if format == Format::Mp4 { 2 } else { 1 };
        Ok(Size::new(size.width().next_multiple_of(block), size.height().next_multiple_of(block))?)
    }

    fn paper(&self, grid: Grid) -> Result<Sheet> {
        let [width, height] = size::millimetres(self.size, self.dpi, grid);
        let sheet = Sheet::new(width, height)?;
        Ok(self.pen.map_or(Ok(sheet), |pen| sheet.with_pen(pen))?)
    }

    fn check(&self) -> Result<Job> {
        let format = Format::of(Path::new(&self.output))?;
        let (mut recipe, unusable) = recipe::compose(self.from.as_deref(), &self.flags)?;
        let is_hyphae = recipe.options().takes("attractors");
        let is_network = format == Format::GeoJson && recipe.options().takes("foods");
        if is_network || (format == Format::Svg && is_hyphae) {
            recipe.set("still", "true")?;
        }
        let Some(Value::Number(seed)) = recipe.options().get("seed") else { unreachable!("there is a default seed") };
        let (varied, values) = match &self.editions {
            Some(editions) => ("edition", editions.0.clone()),
            None => ("seed", self.seeds.clone().map_or(vec![seed as u32], |seeds| seeds.0)),
        };
        // Every edition has the first one's grid and opening step.
        recipe.set(varied, &values[0].to_string())?;
        // The stage will do for nearly its shape, except where one shape must give one picture.
        if let Some(frame) = self.frame().filter(|_| recipe.options().follows_shape()) {
            recipe.set("frame", &size::spelled(frame))?;
        }
        self.conflict(format, recipe.options()).map_or(Ok(()), Err)?;

        let every = self.is_animated(format).then_some(self.every.unwrap_or(DEFAULT_EVERY));
        let steps = self.steps(&recipe, every)?;
        let last = steps[steps.len() - 1];
        let looped = every.filter(|_| self.looped).map(|every| steps.len() as u32 * u32::from(every));
        let has_alpha = self.cue(&mut recipe, &steps, looped)?;
        if has_alpha && format == Format::Mp4 {
            return Err("an .mp4 has no transparency; give solid colours, or use .webm".into());
        }
        let grid = recipe.set_step(Some(last)).grid()?;
        recipe.set_step(Some(steps[0]));
        let is_drawing = format == Format::Svg && (self.pen.is_some() || !is_hyphae || !is_soft(recipe.options()));
        let sheet = is_drawing.then(|| self.paper(grid)).transpose()?;
        let size = if is_drawing { grid.into() } else { self.pixels(format, recipe.options(), grid)? };

        let work = u64::from(last) + steps.len() as u64 * u64::from(size.height());
        let cued = self.at.iter().filter(|cue| names_a_file(cue.spec)).map(|cue| ("at", Path::new(&cue.value)));
        Ok(Job {
            progress: console::progress(values.len() as u64 * work),
            inputs: self.flags.files().chain(cued).map(|(flag, path)| (flag, path.into())).collect(),
            foods: self.flags.food_table(),
            dpi: self.dpi,
            keeps_sources: self.keep_sources,
            recipe,
            unusable,
            format,
            size,
            sheet,
            has_alpha,
            varied,
            values,
            steps,
            every,
            looped,
        })
    }
}
