//! What a scene says of itself. Everything else asks this, and names no scene.

use super::given::Options;
use super::names::{Palette, Scene};
use super::table::{Fact, Key};
use super::template::Template;
use crate::paint::{Colours, Finish, LOG_COLOURS, Shading};
use crate::{error::Error, grid::Grid};
use alloc::string::String;

/// What a scene can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ability {
    /// It answers plants and strokes.
    Feeds,
    /// It can find its way back to an earlier picture.
    Loops,
    /// One colony can live under looks that are laid out differently.
    Mingles,
    /// It is made of lines in every finish, and so can always be had as vectors.
    Traces,
    /// It plants for itself until a visitor's click or drag does.
    InvitesPlanting,
    /// It scatters foods of its own if it is given none.
    ScattersFoods,
    /// It has a front for a lens to follow.
    HasFront,
    /// It is one figure, and no pattern that goes on past the frame.
    IsFigure,
    /// It would lose its sense if it were cropped.
    MustBeWhole,
}

pub(crate) struct Description {
    /// The options that it takes besides the general ones: with their defaults, and those that have none.
    pub(crate) numbers: &'static [(Key, f64)],
    pub(crate) others: &'static [Key],
    /// Light and dark, unless it has a palette.
    pub(crate) colours: [Colours; 2],
    pub(crate) palette: Option<Palette>,
    pub(crate) shading: Shading,
    /// The first is its default.
    pub(crate) finishes: &'static [Finish],
    /// Whether it takes this word for another choice.
    pub(crate) takes_word: fn(Key, &str) -> bool,
    pub(crate) abilities: &'static [Ability],
    /// The step of its still, if that is later than its opening.
    pub(crate) still_step: fn(&Options) -> Option<u32>,
    /// The steps in which it crawls to where it has been sent, if it has.
    pub(crate) arrival: fn(&Options) -> Option<u32>,
    /// Its cells, as a multiple of the size that the square-root rule gives, and what is added to that of words' cells.
    pub(crate) cell_scale: f32,
    pub(crate) motif_coarsening: f32,
    /// Its colonies for each species.
    pub(crate) colonies: usize,
    /// The most that it keeps for a cell, its pixel included and its agents not, and whatever it keeps besides.
    pub(crate) bytes_per_cell: u32,
    pub(crate) further_bytes: fn(&Options, Grid) -> u64,
    /// Refuses options that are each allowed, but not together.
    pub(crate) check: fn(&Options) -> Result<(), Error>,
    /// Names an option that is allowed, but does nothing beside the others.
    pub(crate) remark: fn(&Options) -> Option<Error>,
    /// The grid that it needs in place of the usual one, or why that will not do.
    pub(crate) refine: fn(&Options, Grid) -> Result<Grid, String>,
    /// What its preset, edition or photograph brings. It may depend only on the options that are `Deciding`.
    pub(crate) template: fn(&Options) -> Option<Template>,
    /// The word that is in force for a choice of its own.
    pub(crate) word: fn(&Options, Key) -> Option<&'static str>,
}

impl Description {
    /// One colony of agents, in every finish that paints agents.
    pub(crate) const PLAIN: Self = Self {
        numbers: &[],
        others: &[Key::Avoid, Key::Cursor, Key::Brush],
        colours: [LOG_COLOURS; 2],
        palette: None,
        shading: Shading::Glowing,
        finishes: &[Finish::Soft, Finish::Ink, Finish::Contour, Finish::Relief, Finish::Threads],
        takes_word: |_, _| true,
        abilities: &[Ability::Feeds, Ability::Loops],
        still_step: |_| None,
        arrival: |_| None,
        cell_scale: 0.6,
        motif_coarsening: 0.0,
        colonies: 1,
        bytes_per_cell: 12,
        further_bytes: |_, _| 0,
        check: |_| Ok(()),
        remark: |_| None,
        refine: |_, grid| Ok(grid),
        template: |_| None,
        word: |_, _| None,
    };

    pub(super) fn number(&self, key: Key) -> Option<f64> {
        self.numbers.iter().find(|entry| entry.0 == key).map(|entry| entry.1).or_else(|| key.spec().default())
    }

    pub(crate) fn suits(&self, key: Key, word: &str) -> bool {
        match key {
            Key::Finish => self.finishes.iter().any(|finish| finish.name() == word),
            _ => (self.takes_word)(key, word),
        }
    }

    pub(crate) fn takes(&self, key: Key) -> bool {
        key.is(Fact::General) || self.number(key).is_some() || self.others.contains(&key)
    }
}

impl Scene {
    /// For the generator of the element's table of scenes.
    #[doc(hidden)]
    pub fn abilities(self) -> &'static [Ability] {
        self.description().abilities
    }
}

impl Options {
    /// Names an option that has been given, but does nothing beside the others.
    pub fn remark(&self) -> Option<Error> {
        (self.description().remark)(self).map(|remark| self.explain(remark))
    }

    pub(crate) fn description(&self) -> &'static Description {
        self.scene_in_force().description()
    }

    pub(crate) fn can(&self, ability: Ability) -> bool {
        self.description().abilities.contains(&ability)
    }
}
