//! Builds a sharp picture in passes: paper, each colony, walls, marks and a plasmodium.

use super::flesh::{Flesh, LEAST_ZOOM};
use super::heights::{COAST, Levels, Moments};
use super::ink::{self, Ink};
use super::inks::Inks;
use super::marks::Shapes;
use super::spline::{Sampling, Shader, Spline};
use super::table::Table;
use super::threads::{Quality, Threads};
use super::wet::Wet;
use crate::paint::band::{Band, SLACK};
use crate::paint::pixels::{fill, reduce, straighten};
use crate::paint::style::{Shading, Style};
use crate::paint::{subject::Figure, subject::Subject, technique::Method, tiles::Tiles, view::Setup, view::View};
use crate::{colony::Colony, math::sqrt};
use alloc::{boxed::Box, vec::Vec};
use core::{mem::take, ops::Range};

/// Under this much blur a trail begins to show its grain.
const SMOOTH_BLUR: f32 = 0.65;

/// The heights at which to draw a colony whose field has these moments.
pub(crate) fn levels_for(moments: &Moments, colony: &Colony, subject: &Subject<'_>, style: &Style) -> Levels {
    let grain = (1.0 - colony.rules.diffusion.blur as f32 / SMOOTH_BLUR).max(0.0);
    let levels = moments.levels(2.0 * grain / (1.0 + grain), sqrt(subject.tone.must_show));
    if style.shading == Shading::Layered { levels.among(subject.colonies.len()) } else { levels }
}

enum Source {
    Heights(Spline, Option<Box<dyn Shader>>),
    Paths(Threads),
}

struct Pass {
    table: Table,
    source: Source,
}

pub(crate) struct SharpPainter {
    style: Style,
    /// A picture with fewer pixels than cells is painted this many times as wide and as tall, and then reduced.
    samples: [usize; 2],
    /// The window that is painted, and its pixels to a cell across and down.
    view: View,
    scale: [f32; 2],
    sampling: Sampling,
    colonies: Vec<Pass>,
    walls: Option<Pass>,
    shapes: Shapes,
    flesh: Option<Box<Flesh>>,
    wet: Option<Box<Wet>>,
    /// The band at the size that is painted, if that is larger.
    fine: Vec<u32>,
}

impl SharpPainter {
    pub(in crate::paint) fn new(subject: &Subject<'_>, Setup { style, view, is_draft }: Setup) -> Self {
        let grid = subject.field.grid();
        let samples = [0, 1].map(|axis| {
            let times = |least: u32| f64::from(least) / view.whole[axis];
            // A pixel that missed whole cells would flicker.
            let for_cells = libm::ceil(times(grid.size()[axis]));
            let Some(Figure::Body(body)) = subject.figure else { return for_cells as u32 };
            let for_veins = times((body.size()[axis] * LEAST_ZOOM) as u32 + 1);
            // A draft never paints more pixels than the veins need, or a smaller one would cost more.
            (if is_draft { libm::floor(for_veins).max(for_cells) } else { libm::ceil(for_veins) }) as u32
        });
        let view = view.finer(samples);
        Self {
            style,
            samples: samples.map(|samples| samples as usize),
            view,
            scale: [0, 1].map(|axis| view.whole[axis] as f32 / grid.size()[axis] as f32),
            sampling: Sampling::new(grid, view),
            colonies: Vec::new(),
            walls: None,
            shapes: Shapes::default(),
            flesh: None,
            wet: None,
            fine: Vec::new(),
        }
    }

    fn pixels_per_cell(&self) -> f32 {
        sqrt(self.scale[0] * self.scale[1])
    }

    fn colony_pass(&self, index: usize) -> Pass {
        let (style, zoom) = (&self.style, self.pixels_per_cell());
        let (table, source) = match style.finish.technique().method {
            Method::Heights(table, _) => (table, Source::Heights(Spline::default(), None)),
            Method::Paths(table) => (table, Source::Paths(Threads::new(self.view, zoom, style.css_pixel))),
            Method::Cells | Method::Tubes => unreachable!("its finish is sharp, and paints agents"),
        };
        Pass { table: table(Inks::of(style, index), (index == 0).then_some(style.colours.paper), style, zoom), source }
    }

    /// Takes what it can use from a painter of the same finish and size.
    pub(crate) fn inherit(&mut self, other: Self) {
        for old in other.colonies {
            let mut pass = self.colony_pass(self.colonies.len());
            match (&mut pass.source, old.source) {
                (Source::Paths(threads), Source::Paths(old)) => threads.inherit(old),
                (source, old) => *source = old,
            }
            self.colonies.push(pass);
        }
        self.fine = other.fine;
        if other.style == self.style {
            (self.flesh, self.wet) = (other.flesh, other.wet);
        }
    }

    pub(crate) fn begin(&mut self, subject: &Subject<'_>, quality: Quality, follows: bool) {
        let (style, colonies, pixels_per_cell) = (self.style, subject.colonies, self.pixels_per_cell());
        let has_new_marks = self.shapes.load(subject, style.colours);
        let builds_on_last = follows && !has_new_marks && quality != Quality::Exact;
        match subject.figure {
            Some(Figure::Body(body)) if matches!(style.finish.technique().method, Method::Tubes) => {
                let wet = self.wet.get_or_insert_with(|| Wet::new(style.colours).into());
                return wet.begin(body, subject, self.view, self.samples, builds_on_last);
            }
            Some(Figure::Body(body)) => {
                let flesh = self.flesh.get_or_insert_with(|| Flesh::new(&style).into());
                flesh.begin(body, self.view, self.samples, builds_on_last);
            }
            _ => self.flesh = None,
        }
        self.colonies.truncate(colonies.len());
        while self.colonies.len() < colonies.len() {
            self.colonies.push(self.colony_pass(self.colonies.len()));
        }
        for (pass, colony) in self.colonies.iter_mut().zip(colonies) {
            match &mut pass.source {
                Source::Paths(threads) => threads.begin(colony, subject, quality),
                Source::Heights(spline, shader) => {
                    let moments = spline.load(subject.field_of(colony), !subject.scenery.is_bounded);
                    let levels = levels_for(&moments, colony, subject, &style);
                    if let Method::Heights(_, make) = style.finish.technique().method {
                        *shader = Some(make(levels, &style, pixels_per_cell));
                    }
                }
            }
        }
        if self.damage().is_none() {
            self.walls = subject.scenery.walls.map(|field| {
                let (line, mut spline) = (style.colours.marks(), Spline::default());
                spline.load(field, false);
                let table = ink::table(Inks { body: line, core: line.faded(0.12), are_light: false }, None);
                Pass { table, source: Source::Heights(spline, Some(Box::new(Ink::new(COAST, pixels_per_cell)))) }
            });
        }
    }

    /// Agents move everywhere, so only a plasmodium leaves tiles as they were.
    pub(in crate::paint) fn damage(&self) -> Option<&Tiles> {
        self.flesh.as_ref().map(|flesh| &flesh.layout).or(self.wet.as_ref().map(|wet| &wet.layout))?.damage()
    }

    /// Does a part of what must be done before these rows can be painted, and says whether that was all.
    pub(crate) fn prepare(&mut self, rows: &Range<usize>) -> bool {
        let rows = rows.start * self.samples[1]..rows.end * self.samples[1];
        self.colonies
            .iter_mut()
            .all(|pass| if let Source::Paths(threads) = &mut pass.source { threads.prepare(&rows) } else { true })
    }

    /// Overwrites every pixel of the band that is in its damage, or with none, all.
    pub(crate) fn paint(&mut self, band: &mut Band<'_>) {
        let (count, [across, down]) = (band.without_slack().len(), self.samples);
        if self.samples == [1; 2] {
            self.paint_passes(band);
        } else {
            let (mut fine, width, row_length) = (take(&mut self.fine), self.view.width(), band.width);
            fine.resize(count * across * down + SLACK, 0);
            self.paint_passes(&mut Band {
                pixels: &mut fine,
                width,
                rows: band.rows.start * down..band.rows.end * down,
            });
            let (top, whole) = (band.rows.start, [band.rows.clone(), 0..row_length]);
            let mut reduce = |[rows, columns]: [Range<usize>; 2]| {
                for y in rows {
                    let samples = &fine[(y - top) * down * width + columns.start * across..];
                    reduce(samples, width, self.samples, &mut band.row_onward(y)[columns.clone()]);
                }
            };
            match self.damage() {
                Some(tiles) => tiles.patches(whole[0].clone(), row_length).for_each(reduce),
                None => reduce(whole),
            }
            self.fine = fine;
        }
        if self.style.colours.paper.to_rgba()[3] < u8::MAX {
            straighten(band.pixels, count);
        }
    }

    fn paint_passes(&mut self, band: &mut Band<'_>) {
        fill(band.pixels, band.width * band.rows.len(), self.style.colours.paper);
        if let Some(wet) = &mut self.wet {
            return wet.paint(band);
        }
        for Pass { table, source } in self.colonies.iter_mut().chain(&mut self.walls) {
            match source {
                Source::Heights(spline, Some(shader)) => spline.paint(&self.sampling, &**shader, table, band),
                Source::Heights(_, None) => {}
                Source::Paths(threads) => threads.paint(table, band),
            }
        }
        self.shapes.paint(self.scale, self.view.origin.map(|at| at as f32), band);
        self.flesh.iter_mut().for_each(|flesh| flesh.paint(band));
    }
}
