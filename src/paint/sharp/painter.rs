//! Builds a sharp picture in passes: paper, each colony, walls, marks and a plasmodium.

use super::flesh::{Flesh, LEAST_ZOOM};
use super::heights::{Levels, Moments};
use super::ink::{self, Ink};
use super::inks::Inks;
use super::marks::Shapes;
use super::spline::{Sampling, Shader, Spline};
use super::table::Table;
use super::threads::{Quality, Threads};
use crate::paint::band::{Band, SLACK};
use crate::paint::pixels::{fill, reduce, straighten};
use crate::paint::style::{Shading, Style};
use crate::paint::subject::{Figure, Subject};
use crate::paint::technique::Method;
use crate::{colony::Colony, math::sqrt, size::Size};
use alloc::{boxed::Box, vec::Vec};
use core::{mem::take, ops::Range};

/// The heights between which ground is about half blocked, and is drawn as a coast.
pub(crate) const COAST: Levels = Levels { haze: 0.0, edge: 0.58, core: 0.84, slope: 0.3 };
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
    /// The size that is painted, and its pixels to a cell across and down.
    size: [u32; 2],
    scale: [f32; 2],
    sampling: Sampling,
    colonies: Vec<Pass>,
    walls: Option<Pass>,
    shapes: Shapes,
    flesh: Option<Box<Flesh>>,
    /// The band at the size that is painted, if that is larger.
    fine: Vec<u32>,
}

impl SharpPainter {
    pub(crate) fn new(style: &Style, subject: &Subject<'_>, size: Size) -> Self {
        let grid = subject.field.grid();
        // A pixel that missed whole cells would flicker.
        let least = match subject.figure {
            Some(Figure::Body(body)) => body.size().map(|side| (side * LEAST_ZOOM) as u32 + 1),
            _ => grid.size(),
        };
        let samples = [0, 1].map(|axis| least[axis].div_ceil(size.sides()[axis]));
        let size = [size.width() * samples[0], size.height() * samples[1]];
        Self {
            style: *style,
            samples: samples.map(|samples| samples as usize),
            size,
            scale: [0, 1].map(|axis| size[axis] as f32 / grid.size()[axis] as f32),
            sampling: Sampling::new(grid, size),
            colonies: Vec::new(),
            walls: None,
            shapes: Shapes::default(),
            flesh: None,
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
            Method::Paths(table) => (table, Source::Paths(Threads::new(self.size, zoom, style.css_pixel))),
            Method::Cells => unreachable!("its finish is sharp"),
        };
        Pass { table: table(Inks::of(style, index), (index == 0).then_some(style.colours.paper), style, zoom), source }
    }

    /// From a painter of the same finish and size.
    pub(crate) fn take_sources(&mut self, other: Self) {
        for Pass { source, .. } in other.colonies {
            self.colonies.push(Pass { source, ..self.colony_pass(self.colonies.len()) });
        }
    }

    pub(crate) fn begin(&mut self, subject: &Subject<'_>, quality: Quality) {
        let (style, colonies, pixels_per_cell) = (self.style, subject.colonies, self.pixels_per_cell());
        self.shapes.load(subject, style.colours);
        match subject.figure {
            Some(Figure::Body(body)) => {
                self.flesh.get_or_insert_with(|| Flesh::new(&style, self.size).into()).begin(body)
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
        self.walls = subject.scenery.walls.map(|field| {
            let (line, mut spline) = (style.colours.marks(), Spline::default());
            spline.load(field, false);
            let table = ink::table(Inks { body: line, core: line.faded(0.12), are_light: false }, None);
            Pass { table, source: Source::Heights(spline, Some(Box::new(Ink::new(COAST, pixels_per_cell)))) }
        });
    }

    /// Does a part of what must be done before these rows can be painted, and says whether that was all.
    pub(crate) fn prepare(&mut self, rows: &Range<usize>) -> bool {
        let rows = rows.start * self.samples[1]..rows.end * self.samples[1];
        self.colonies
            .iter_mut()
            .all(|pass| if let Source::Paths(threads) = &mut pass.source { threads.prepare(&rows) } else { true })
    }

    /// Overwrites every pixel of the band.
    pub(crate) fn paint(&mut self, band: &mut Band<'_>) {
        let (count, [across, down]) = (band.without_slack().len(), self.samples);
        if self.samples == [1; 2] {
            self.paint_passes(band);
        } else {
            let (mut fine, width, row_length) = (take(&mut self.fine), self.size[0] as usize, band.width);
            fine.resize(count * across * down + SLACK, 0);
            self.paint_passes(&mut Band {
                pixels: &mut fine,
                width,
                rows: band.rows.start * down..band.rows.end * down,
            });
            for (fine, row) in fine.chunks(width * down).zip(band.without_slack().chunks_mut(row_length)) {
                reduce(fine, self.samples, row);
            }
            self.fine = fine;
        }
        if self.style.colours.paper.to_rgba()[3] < u8::MAX {
            straighten(band.pixels, count);
        }
    }

    fn paint_passes(&mut self, band: &mut Band<'_>) {
        fill(band.pixels, band.width * band.rows.len(), self.style.colours.paper);
        for Pass { table, source } in self.colonies.iter_mut().chain(&mut self.walls) {
            match source {
                Source::Heights(spline, Some(shader)) => spline.paint(&self.sampling, &**shader, table, band),
                Source::Heights(_, None) => {}
                Source::Paths(threads) => threads.paint(table, band),
            }
        }
        self.shapes.paint(self.scale, band);
        self.flesh.iter_mut().for_each(|flesh| flesh.paint(band));
    }
}
