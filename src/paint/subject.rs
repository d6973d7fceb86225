//! What a scene gives to be painted.

use super::mark::Mark;
use crate::{colony::Colony, field::Field, hyphae::Organism, plasmodium::Body, rect::Rect, sketch::Sketch};

/// All that a scene shows at one step, on its grid and without colours. A finish takes the parts that it needs.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    /// The whole web as one field, or the first species'.
    pub(crate) field: &'a Field,
    /// Those that are on show. With more than one, each has an ink of its own.
    pub(crate) colonies: &'a [Colony],
    pub(crate) figure: Option<Figure<'a>>,
    pub(crate) tone: Tone<'a>,
    pub(crate) scenery: Scenery<'a>,
}

/// What has grown as shapes, and not as a trail.
#[derive(Clone, Copy)]
pub(crate) enum Figure<'a> {
    /// They fade from 0 to 1.
    Veins { organism: &'a Organism, faded: f32 },
    /// Tubes and sheets, on a ground that fills the frame.
    Body(&'a Body),
}

/// How strongly a web shows, and in which colours.
#[derive(Clone, Copy)]
pub(crate) struct Tone<'a> {
    /// Any part of the field above this level is part of the web, however strong the rest is.
    pub(crate) must_show: f32,
    /// How much an agent shows in each cell, against the fullest, if not alike everywhere.
    pub(crate) visibility: Option<&'a Field>,
    /// How much more brightly threads are exposed where there is such a map, so that words and tubes stand out.
    pub(crate) emphasis: f32,
    /// A multiple of the usual exposure of threads.
    pub(crate) exposure: f32,
    /// The RGBA bytes of the ink in each cell, if it has colours of its own.
    pub(crate) hues: Option<&'a [u32]>,
}

impl Tone<'_> {
    pub(crate) const EVEN: Self = Self { must_show: 1.0, visibility: None, emphasis: 1.5, exposure: 1.0, hues: None };
}

/// What it grows among.
#[derive(Clone, Copy, Default)]
pub(crate) struct Scenery<'a> {
    /// Whether it ends at the edges, or else runs on across opposite ones.
    pub(crate) is_bounded: bool,
    /// Ground that is blocked.
    pub(crate) walls: Option<&'a Field>,
    pub(crate) marks: &'a [Mark],
    /// The walls and marks together, a pixel to a cell.
    pub(crate) overlay: Option<&'a Field>,
    /// What visitors have drawn.
    pub(crate) sketch: Option<&'a Sketch>,
    /// Where there is only paper.
    pub(crate) kept_clear: &'a [Rect],
}

impl<'a> Subject<'a> {
    pub(crate) fn new(field: &'a Field, colonies: &'a [Colony]) -> Self {
        Self { field, colonies, figure: None, tone: Tone::EVEN, scenery: Scenery::default() }
    }

    /// What one of its colonies is drawn from.
    pub(super) fn field_of(&self, colony: &'a Colony) -> &'a Field {
        if self.colonies.len() > 1 { &colony.trail } else { self.field }
    }
}
