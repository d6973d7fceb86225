//! What a plate's picture is made of, and so what may be handed out with it.

use super::state::State;
use crate::command::{Command, Event};
use crate::options::{Key, Options, Value};
use crate::recipe::{OnShow, Recipe, ShownLook};
use crate::{error::Error, grid::Grid, rect::Rect};
use alloc::{vec, vec::Vec};

impl State {
    fn on_show(&self) -> OnShow {
        let mut looks = Vec::new();
        for culture in &self.cultures {
            let shown = |(options, weight)| ShownLook { options, grid: culture.grid, weight: weight * self.presence };
            let mut own = culture.looks_in_force();
            own.retain(|&(_, weight)| weight > 0.0);
            looks.extend(own.into_iter().map(shown));
        }
        looks.sort_by(|one, other| other.weight.total_cmp(&one.weight));
        if self.steps_left == 0 {
            return OnShow { looks, design: self.seeded(), crop: Rect::WHOLE };
        }
        // The options name where it is going, and not where it is.
        let mut design = looks[0].options.clone();
        if let [first, second, ..] = &looks[..] {
            let mix = second.weight / (first.weight + second.weight).max(f32::MIN_POSITIVE);
            design.replace(Key::Toward, Some(Value::Look(first.options.changes_to(&second.options))));
            design.replace(Key::Mix, Some(Value::Number(mix.into())));
        }
        design.replace(Key::Presence, (self.presence < 1.0).then_some(Value::Number(self.presence.into())));
        OnShow { looks, design, crop: Rect::WHOLE }
    }

    /// Its looks and their weights as they are at a recipe's step, with nothing grown.
    fn outlining(recipe: &Recipe) -> Result<Self, Error> {
        let pass_to = |state: &mut Self, step: u64| {
            (state.step..step).take(state.steps_left as usize).for_each(|_| state.pass());
            state.step = step;
        };
        let mut state = Self::new(recipe.options().clone())?;
        for Event { step, command } in recipe.past().iter().filter(|event| matches!(event.command, Command::Set(_))) {
            pass_to(&mut state, *step);
            state.apply(command)?;
        }
        pass_to(&mut state, recipe.step().into());
        Ok(state)
    }
}

impl OnShow {
    fn of(recipe: &Recipe) -> Self {
        Self::once_grown(recipe).without_new_words(recipe)
    }

    /// What it will show, given the time. Options that no plate can have show nothing.
    pub(crate) fn once_grown(recipe: &Recipe) -> Self {
        let design = recipe.last_options();
        let is_passing = recipe.is_timed() || design.has(Key::Toward);
        let alone = |grid, weight| Self {
            looks: vec![ShownLook { options: design.first_look(), grid, weight }],
            design: design.clone(),
            crop: Rect::WHOLE,
        };
        let found = match is_passing {
            true => State::outlining(recipe).map(|state| state.on_show()),
            false => design.plan().map(|grid| alone(grid, design.number(Key::Presence).unwrap_or(0.0) as f32)),
        };
        found.unwrap_or_else(|_| alone(Grid::new(16, 16).expect("a grid"), 0.0))
    }

    /// Words or a logo show by what grows on them, which takes a step, or with `arrive` the whole journey.
    fn without_new_words(mut self, recipe: &Recipe) -> Self {
        for ShownLook { options, .. } in &mut self.looks {
            let arrival = (options.description().arrival)(options);
            let is_new = |step: u32| masks_after(recipe, step.into()).contains(&options.given(Key::Image).cloned());
            if recipe.step().checked_sub(arrival.unwrap_or(1)).map_or(arrival.is_some(), is_new) {
                options.replace(Key::Image, None);
            }
        }
        self
    }
}

/// The words and logos that it is given after this step, and did not have then.
fn masks_after(recipe: &Recipe, step: u64) -> Vec<Option<Value>> {
    let masks = |options: &Options| {
        [Some(options.clone()), options.second_look().ok().flatten()].map(|look| look?.given(Key::Image).cloned())
    };
    let mut options = recipe.options_at(step);
    let (old, mut new) = (masks(&options), Vec::new());
    for event in recipe.past().iter().filter(|event| event.step > step) {
        event.command.settings().iter().for_each(|setting| options.replace(setting.key, setting.value.clone()));
        new.extend(masks(&options).into_iter().filter(|mask| !old.contains(mask)));
    }
    new
}

impl Recipe {
    /// This recipe as it may be handed to anyone, with nothing that its picture does not show. A photograph leaves
    /// only its digest, places where they lie in the picture, and an edition's name its number. If any words, logo,
    /// photograph, walls, foods, maze or stroke of its history no longer show, or never did, it has only the looks and
    /// strokes that do, and so is not [exact](Recipe::is_exact).
    #[must_use]
    pub fn without_sources(&self) -> Self {
        self.handout(&OnShow::of(self))
    }

    /// Likewise, for a file that has only these shares of the picture's width and height, about its middle.
    #[doc(hidden)]
    #[must_use]
    pub fn without_sources_beyond(&self, [width, height]: [f32; 2]) -> Self {
        let crop = Rect([0.5 - 0.5 * width, 0.5 - 0.5 * height, width, height]);
        self.handout(&OnShow { crop, ..OnShow::of(self) })
    }
}

#[cfg(feature = "web")]
impl super::Plate {
    /// Its recipe, or past the journal's limit its design, and what its picture is made of.
    pub(crate) fn on_show(&self) -> (Recipe, OnShow) {
        let recipe = self.recipe().unwrap_or_else(|| self.design());
        let on_show = self.state.on_show().without_new_words(&recipe);
        (recipe, on_show)
    }
}
