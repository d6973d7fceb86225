//! A plate that follows a recipe.

use super::prelude::*;
use super::recipe::{Change, Recipe, Texts, options};
use crate::options::Key;
use crate::plate::{Plate, extent};
use crate::{Grid, Options};
use indicatif::ProgressBar;

/// Steps between updates of the progress bar.
const STRIDE: u32 = 16;

pub(super) struct Player {
    pub(super) plate: Plate,
    recipe: Recipe,
    texts: Texts,
    changes_made: usize,
}

fn changed(texts: &mut Texts, change: &Change) -> Result<Options> {
    texts.extend(change.texts.clone());
    texts.retain(|_, text| !text.is_empty());
    options(texts)
}

/// Checks a whole recipe without growing anything, and gives its grid at `step`.
pub(super) fn rehearse(recipe: &Recipe, step: u32) -> Result<Grid> {
    let grid_of = |options: Options| extent(&options.values).map_err(|refusal| options.explain(refusal));
    let mut texts = recipe.opening.clone();
    let mut grid = grid_of(options(&texts)?)?.0;
    for change in recipe.changes.iter().filter(|change| change.step <= step) {
        grid = grid_of(changed(&mut texts, change)?)?.0;
    }
    Ok(grid)
}

impl Player {
    pub(super) fn new(recipe: &Recipe, seed: Option<u32>) -> Result<Self> {
        let mut recipe = recipe.clone();
        recipe.opening.extend(seed.map(|seed| (Key::Seed, seed.to_string())));
        let plate = Plate::new(&options(&recipe.opening)?)?;
        Ok(Self { plate, texts: recipe.opening.clone(), recipe, changes_made: 0 })
    }

    /// Runs on to `step`, making the recipe's changes on the way.
    pub(super) fn seek(&mut self, step: u32, progress: &ProgressBar) -> Result {
        while let Some(change) = self.recipe.changes.get(self.changes_made).filter(|change| change.step <= step) {
            run_to(&mut self.plate, change.step, progress);
            if !change.texts.is_empty() {
                self.plate.set_options(&changed(&mut self.texts, change)?)?;
            }
            if !change.plants.iter().all(|&[x, y, sign]| self.plate.plant([x, y], sign)) {
                return Err("the recipe plants food or salt, which only the pointer scene takes".into());
            }
            self.changes_made += 1;
        }
        run_to(&mut self.plate, step, progress);
        Ok(())
    }

    /// The recipe of the current picture.
    pub(super) fn recipe(&self) -> String {
        self.recipe.text(self.plate.step())
    }
}

fn run_to(plate: &mut Plate, step: u32, progress: &ProgressBar) {
    while plate.step() < step.into() {
        let steps = STRIDE.min(step - plate.step() as u32);
        plate.advance(steps);
        progress.inc(steps.into());
    }
}
