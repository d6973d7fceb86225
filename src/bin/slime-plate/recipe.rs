//! The recipe that a command works from: a PNG's, if there is one, under the flags.

use crate::console::{Result, say};
use crate::{flags::Flags, framing::Fit, mask};
use indicatif::ProgressBar;
use slime_plate::{Likeness, Loop, OptionSpec, Plate, Recipe};
use std::{fs::File, io::BufReader, path::Path};

/// The name of the PNG text chunk.
pub(crate) const KEYWORD: &str = "slime-plate";
const MAX_BYTES: usize = 1 << 24;
/// Steps between updates of the progress bar.
const STRIDE: u32 = 16;

/// What becomes of an image or a food that a plate cannot use.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Unusable {
    Refused,
    /// As the element did when it saved the picture.
    LeftOut,
}

/// The shape of the PNG that a recipe came from.
#[derive(Clone, Copy)]
pub(crate) struct Saved {
    pub(crate) size: [u32; 2],
    /// Whether its grid was cropped or given bars. If not, that fills it exactly, even if it had to be stretched.
    pub(crate) is_fitted: bool,
}

/// The flags take the place of the PNG's own values throughout.
pub(crate) fn compose(png: Option<&Path>, flags: &Flags) -> Result<(Recipe, Unusable, Option<Saved>)> {
    let read = |path| read(path).map_err(|error| format!("{}: {error}", path.display()));
    let (recipe, saved) = png.map(read).transpose()?.unzip();
    let (mut recipe, saved) = (recipe.unwrap_or_default(), saved.filter(|_| !flags.has("grid") && !flags.has("frame")));
    let mut flags = flags.clone();
    if let Some(path) = png.filter(|_| recipe.needs_photo() && !flags.has("image") && !flags.has("text")) {
        supply(&mut recipe, flags.take("photo")).map_err(|error| format!("{}: {error}", path.display()))?;
    }
    if let Some(path) = png.filter(|_| !recipe.is_exact()) {
        say(format!("{}: this is its design as it stood, and not that exact frame", path.display()));
        recipe.make_exact();
    }
    let is_saved_so = png.is_some()
        && flags.files().next().is_none()
        && !flags.has("text")
        && Plate::from_recipe(&recipe).is_ok_and(|plate| plate.warning().is_some());
    for displaced in OptionSpec::all().iter().filter(|spec| flags.has(spec.name)).flat_map(OptionSpec::displaced) {
        recipe.unset(displaced.name)?;
    }
    if flags.has("frame") || flags.has("cell") {
        recipe.unset("grid")?;
    }
    if flags.has("still") || flags.has("warm") {
        recipe.set_step(None);
    }
    flags.apply(&mut recipe)?;
    recipe.options().remark().into_iter().for_each(say);
    Ok((recipe, if is_saved_so { Unusable::LeftOut } else { Unusable::Refused }, saved))
}

fn supply(recipe: &mut Recipe, path: Option<String>) -> Result {
    let path = path.ok_or("it holds no photograph; give the one that it grew from with --photo")?;
    let mut photo = mask::read_photo(&path).map_err(|error| format!("{path}: {error}"))?;
    if recipe.likeness(&photo) != Likeness::Same {
        let other = mask::photo_as_browsers_read_it(&path)?;
        photo = std::cmp::max_by_key(other, photo, |photo| recipe.likeness(photo));
    }
    let other = |_| format!("it grew from another photograph than {path}; give that one with --photo");
    Ok(recipe.supply(&photo).map(drop).map_err(other)?)
}

fn read(path: &Path) -> Result<(Recipe, Saved)> {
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
    let recipe: Recipe = chunk.get_text()?.parse()?;
    let saved = Saved { size: reader.info().size().into(), is_fitted: Fit::of(recipe.options()).is_some() };
    Ok((recipe, saved))
}

enum Playback {
    Open(Box<Plate>),
    Looped(Box<Loop>),
}

/// A plate that follows a recipe.
pub(crate) struct Player {
    playback: Playback,
    recipe: Recipe,
}

impl Player {
    /// With `looped`, it comes back to the recipe's picture after so many steps.
    pub(crate) fn new(recipe: &Recipe, unusable: Unusable, looped: Option<u32>) -> Result<Self> {
        let playback = match looped {
            Some(steps) => Playback::Looped(Loop::new(recipe, steps)?.into()),
            None => Playback::Open(Plate::from_recipe(recipe)?.into()),
        };
        let player = Self { playback, recipe: recipe.clone() };
        let warning = player.plate().warning().filter(|_| unusable == Unusable::Refused);
        warning.map_or(Ok(player), |warning| Err(warning.into()))
    }

    pub(crate) fn plate(&self) -> &Plate {
        match &self.playback {
            Playback::Open(plate) => plate,
            Playback::Looped(looped) => looped.plate(),
        }
    }

    /// Runs on to `step`, making the recipe's changes on the way.
    pub(crate) fn seek(&mut self, step: u32, progress: &ProgressBar) {
        while self.plate().step() < step.into() {
            let steps = STRIDE.min(step - self.plate().step() as u32);
            match &mut self.playback {
                Playback::Open(plate) => plate.advance(steps),
                Playback::Looped(looped) => looped.advance(steps),
            }
            progress.inc(steps.into());
        }
        self.recipe.set_step(Some(step));
    }

    /// The recipe of the picture that was last sought. No recipe gives a loop that is closing.
    pub(crate) fn recipe(&self) -> Recipe {
        match &self.playback {
            Playback::Looped(looped) if looped.is_closing() => looped.plate().design(),
            _ => self.recipe.clone(),
        }
    }
}
