//! `slime-plate render`: its flags, and the checks that make a job of them.

use crate::console::{self, Result};
use crate::flags::{Flags, files_in, frame_of};
use crate::framing::{Fit, Framing, cells_of, is_alike, sides_of};
use crate::job::Job;
use crate::lists::{self, Cue, List};
use crate::output::{Format, Pattern, numbers_frames};
use crate::recipe::{self, Saved};
use crate::size::{self, Extent};
use crate::timing::{Timeline, Timing};
use crate::{ground::Ground, lossy, page::Page};
use clap::{Args, value_parser};
use slime_plate::{Effect, Grid, Loop, Options, Recipe, Setting, Size, Value};
use std::io::{IsTerminal, stdout};
use std::path::{Path, PathBuf};

const COLOURS: [&str; 7] = ["paper", "ink", "ink-2", "ink-3", "ink-4", "ink-5", "accent"];
/// For a sharp finish on a contact sheet.
const PANEL_WIDTH: u32 = 600;

#[derive(Args)]
pub(crate) struct Render {
    /// A .png, .jpg, .webp, .apng, .gif, .mp4, .webm, .mov, .svg or .geojson, or - for PNGs on a pipe. In a batch, {seed}, {edition}, {step} or {frame} marks where the number goes
    #[arg(short, long, value_name = "FILE")]
    output: String,
    /// Start from the recipe in a PNG. Other flags override it
    #[arg(long, value_name = "PNG")]
    from: Option<PathBuf>,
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
    /// For a .jpg or a .webp, from 1 to 100 [default: 85]
    #[arg(long, value_parser = value_parser!(u8).range(1..=100))]
    quality: Option<u8>,
    /// For a plotter: an .svg of strokes alone, this wide, such as 0.5mm
    #[arg(long, value_name = "WIDTH", value_parser = size::pen)]
    pen: Option<f32>,
    /// A photograph to lay the picture on, in place of paper. It moves with the lens, and is in no recipe
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
    ground: Option<String>,
    /// Put the photograph, and whatever --at has replaced, inside each PNG, so that --from needs nothing else
    #[arg(long)]
    keep_sources: bool,
    #[command(flatten)]
    timing: Timing,
    #[command(flatten)]
    flags: Flags,
}

fn is_soft(options: &Options) -> bool {
    options.get("finish") == Some(Value::Word("soft"))
}

fn opening_grid(recipe: &Recipe) -> Result<Grid> {
    Ok(Recipe::from(recipe.options().clone()).grid()?)
}

fn has_alpha(options: &Options) -> bool {
    COLOURS.iter().any(|name| matches!(options.get(name), Some(Value::Colour(colour)) if colour.to_rgba()[3] < u8::MAX))
        || options.second_look().is_ok_and(|look| look.as_ref().is_some_and(has_alpha))
}

impl Render {
    pub(crate) fn run(mut self) -> Result {
        if let Some(frame) = self.frame().filter(|frame| !size::is_like_stage(*frame)).map(size::spelled) {
            self.flags.assume("frame", frame)?;
        }
        if self.ground.is_some() && !self.flags.has("paper") {
            self.flags.assume("paper", "#0000".into())?;
        }
        let job = self.check()?;
        match self.sheet {
            true => job.contact_sheet(&Pattern::new(&self.output, Vec::new())?.path(&[]), self.columns),
            false => job.write(&self.output),
        }?;
        job.progress.finish_and_clear();
        self.timing.remark(job.format).into_iter().for_each(console::say);
        Ok(())
    }

    /// A frame in the shape of the picture, unless something else has fixed the grid.
    fn frame(&self) -> Option<[f64; 2]> {
        size::frame_for(self.sides())
            .filter(|_| self.from.is_none() && !self.flags.has("grid") && !self.flags.has("frame"))
    }

    fn sides(&self) -> [Option<u32>; 2] {
        self.size.map_or([None; 2], |size| size.pixels(self.dpi))
    }

    /// Why these flags do not go together, if they do not.
    fn conflict(&self, format: Format, options: &Options) -> Option<&'static str> {
        let (is_animated, is_text) = (self.timing.is_animated(format), matches!(format, Format::Svg | Format::GeoJson));
        let is_lossy = format.is_lossy_still();
        let changes = |name: &str| self.timing.at.iter().any(|cue| cue.spec.name == name);
        let is_ever_given = |name: &str| self.flags.has(name) || changes(name);
        let conflicts = [
            (
                self.sheet && format != Format::Png && !is_lossy,
                "--sheet: a contact sheet must be a .png, .jpg or .webp",
            ),
            (
                (self.editions.is_some() && changes("edition")) || (self.seeds.is_some() && changes("seed")),
                "--at: a batch has its own seeds or editions",
            ),
            (self.quality.is_some() && !is_lossy, "--quality: this is for a .jpg or a .webp"),
            (
                is_animated && is_lossy && !numbers_frames(&self.output),
                "a .jpg or a .webp is one picture; put {frame} in its name, or use .apng or a video",
            ),
            (is_animated && is_text, "an .svg or a .geojson is one picture, with no --frames, --seconds or --loop"),
            (
                self.timing.is_slowed() && self.output.contains("{step"),
                "--speed: in slow motion frames share their steps; put {frame} in the name in place of {step}",
            ),
            (self.ground.is_some() && is_text, "--ground: an .svg or a .geojson has no photograph in it"),
            (self.ground.is_some() && !has_alpha(options), "--ground: this paper would hide it; leave --paper out"),
            (self.pen.is_some() && format != Format::Svg, "--pen: this is for an .svg"),
            (
                format == Format::GeoJson && !options.takes("foods"),
                "a .geojson is a network; use --scene network or plasmodium",
            ),
            (format == Format::Pipe && stdout().is_terminal(), "-o - writes PNGs, so pipe it to a program or a file"),
            (
                self.flags.has("font") && !is_ever_given("text") && !is_ever_given("toward"),
                "--font: this is for --text",
            ),
        ];
        conflicts.into_iter().find_map(|(holds, message)| holds.then_some(message))
    }

    /// Puts the changes in the recipe, and says whether any colour ever has alpha.
    fn cue(&self, recipe: &mut Recipe, timeline: &Timeline) -> Result<bool> {
        let mut later = recipe.options().clone();
        let mut is_translucent = has_alpha(&later);
        let timed = self.timing.at.iter().map(|cue| Ok((timeline.step_at(cue.moment)?, cue)));
        let mut cues = timed.collect::<Result<Vec<_>>>()?;
        // A transition holds for all that changes with it, in whatever order that was typed.
        cues.sort_by_key(|(step, cue)| (*step, cue.spec.name != "transition"));
        for (step, Cue { spec, value, .. }) in cues {
            for displaced in spec.displaced().filter(|_| !value.is_empty()).map(|other| other.name) {
                if later.get(displaced).is_some() {
                    later.unset(displaced)?;
                    recipe.apply_at(step, Setting::unset(displaced)?)?;
                }
            }
            let setting = match (spec.name, value.is_empty() && spec.effect != Effect::Repaint) {
                ("text", true) => Setting::unset("image")?,
                (name, true) => Setting::unset(name)?,
                _ => self.flags.resolve(spec, value, &later)?,
            };
            is_translucent |= later.apply(&setting).is_ok_and(|later| has_alpha(later));
            recipe.apply_at(step, setting)?;
        }
        Ok(is_translucent)
    }

    /// `fitted` is the size of a saved picture that has another shape than its grid.
    fn pixels(&self, format: Format, recipe: &Recipe, fitted: Option<[u32; 2]>) -> Result<Size> {
        let (options, grid) = (recipe.options(), recipe.grid()?);
        let is_thumbnail = self.sheet && self.size.is_none() && !is_soft(options);
        let sides = if is_thumbnail { [Some(PANEL_WIDTH), None] } else { self.sides() };
        let [width, height] = fitted.map_or(sides, |fitted| size::completed(sides, fitted).map(Some));
        let mut size = options.size_for(grid, width, height)?;
        // That may be the shape of a frame which has changed since.
        if width.or(height).is_none() && grid != opening_grid(recipe)? && !is_alike(cells_of(grid), sides_of(size)) {
            size = Size::for_grid(grid, Some(size.width()), None)?;
        }
        if format == Format::Webp && size.width().max(size.height()) > lossy::LONGEST_WEBP_SIDE {
            return Err(format!("--size: a .webp has at most {} pixels a side", lossy::LONGEST_WEBP_SIDE).into());
        }
        // H.264 has one colour for each two by two pixels.
        let block = if format == Format::Mp4 { 2 } else { 1 };
        Ok(Size::new(size.width().next_multiple_of(block), size.height().next_multiple_of(block))?)
    }

    fn framing(&self, recipe: &Recipe, size: Size, saved: Option<Saved>) -> Result<Framing> {
        let (options, pixels) = (recipe.options(), sides_of(size));
        let has_its_frame = self.frame().is_some() || is_alike(frame_of(options), pixels);
        let suited = match saved {
            _ if self.flags.has("fit") => None,
            Some(Saved { is_fitted: true, .. }) => None,
            // A stored picture comes out as it was saved, though it may have been stretched.
            Some(saved) if is_alike(saved.size, pixels) => Some(recipe.grid()?),
            _ if has_its_frame && options.get("grid").is_none() => Some(opening_grid(recipe)?),
            _ => None,
        };
        let is_reframed = self.timing.at.iter().any(|cue| ["frame", "grid"].contains(&cue.spec.name));
        let suits_all = suited.is_some() && saved.is_none() && !is_reframed;
        Ok(Framing { size, fit: Fit::of(options).unwrap_or(Fit::Cover), suited, suits_all })
    }

    fn check(&self) -> Result<Job> {
        let format = Format::of(Path::new(&self.output))?;
        let (mut recipe, unusable, saved) = recipe::compose(self.from.as_deref(), &self.flags)?;
        let is_hyphae = recipe.options().takes("attractors");
        let is_network = format == Format::GeoJson && recipe.options().takes("foods");
        let shows_arrival = Loop::arrival(recipe.options()).is_some() && !self.timing.is_animated(format);
        if is_network || shows_arrival || (format == Format::Svg && is_hyphae) {
            recipe.set("still", "true")?;
        }
        let Some(Value::Number(seed)) = recipe.options().get("seed") else { unreachable!("there is a default seed") };
        let (varied, values) = match &self.editions {
            Some(editions) => ("edition", editions.0.clone()),
            None => ("seed", self.seeds.clone().map_or(vec![seed as u32], |seeds| seeds.0)),
        };
        // Every edition has the first one's grid and opening step.
        if self.from.is_none() || self.editions.is_some() || self.seeds.is_some() {
            recipe.set(varied, &values[0].to_string())?;
        }
        // The stage will do for nearly its shape, except where one shape must give one picture.
        if let Some(frame) = self.frame().filter(|_| recipe.options().follows_shape()) {
            recipe.set("frame", &size::spelled(frame))?;
        }
        self.conflict(format, recipe.options()).map_or(Ok(()), Err)?;

        let timeline = self.timing.timeline(format, &recipe, self.from.is_some() || self.flags.has("warm"))?;
        let has_alpha = self.cue(&mut recipe, &timeline)? && self.ground.is_none();
        match format {
            Format::Mp4 if has_alpha => Err("an .mp4 has no transparency; give solid colours, or use .webm or .mov"),
            Format::Jpeg if has_alpha => Err("a .jpg has no transparency; give solid colours, or use .webp or .png"),
            _ => Ok(()),
        }?;

        let grid = recipe.set_step(Some(timeline.last())).grid()?;
        let fitted = saved.filter(|saved| saved.is_fitted).map(|saved| saved.size);
        let is_drawing = format == Format::Svg && (self.pen.is_some() || !is_hyphae || !is_soft(recipe.options()));
        let on_paper = size::millimetres(self.size, self.dpi, fitted.unwrap_or(cells_of(grid)));
        let page = is_drawing.then_some(Page { size: on_paper, pen: self.pen });
        let size = page.map_or_else(|| self.pixels(format, &recipe, fitted), Page::shape)?;
        let framing = self.framing(&recipe, size, saved)?;
        if page.is_none() {
            framing.whole(grid)?;
        }
        recipe.set_step(Some(timeline.first()));

        let work = u64::from(timeline.last()) + timeline.steps.len() as u64 * u64::from(size.height());
        let cued = self.timing.at.iter().flat_map(|cue| files_in(cue.spec, &cue.value)).map(|path| ("at", path));
        Ok(Job {
            progress: console::progress(values.len() as u64 * work),
            inputs: self
                .flags
                .files()
                .chain(cued)
                .chain(self.ground.iter().map(|path| ("ground", path.into())))
                .collect(),
            ground: self.ground.as_deref().map(Ground::read).transpose()?.map(Into::into),
            foods: self.flags.food_table(),
            noted_fit: framing.fit_for(grid).filter(|_| !self.sheet),
            dpi: self.dpi,
            quality: self.quality.unwrap_or(lossy::DEFAULT_QUALITY),
            keeps_sources: self.keep_sources,
            recipe,
            unusable,
            format,
            framing,
            page,
            has_alpha,
            varied,
            values,
            timeline,
        })
    }
}
