//! Builds a sharp picture in layers: paper, walls, each colony, and marks.

use super::contour::Contour;
use super::heights::Levels;
use super::ink::Ink;
use super::inks::Inks;
use super::marks::Shapes;
use super::pixels::{fill, reduce, straighten};
use super::relief::Relief;
use super::spline::{Sampling, Spline};
use super::threads::{Quality, Threads};
use crate::paint::band::{Band, SLACK};
use crate::paint::style::{Finish, Style};
use crate::paint::subject::Subject;
use crate::{colony::Colony, field::Field, grid::Grid, math::sqrt, size::Size};
use alloc::vec::Vec;
use core::mem::take;

/// A picture with fewer pixels than cells is painted up to this many times as large, and then reduced.
const MOST_SAMPLES: u32 = 4;
/// The heights between which ground is about half blocked, and is drawn as a coast.
const COAST: [f32; 2] = [0.58, 0.84];
/// Under this much blur a trail begins to show its grain.
const SMOOTH_BLUR: f32 = 0.65;

/// A field, ready to be shaded.
#[derive(Default)]
struct Landscape {
    spline: Spline,
    levels: Levels,
}

impl Landscape {
    fn load(&mut self, field: &Field, subject: &Subject<'_>, colony: &Colony) {
        let grain = (1.0 - colony.rules.diffusion.blur as f32 / SMOOTH_BLUR).max(0.0);
        self.levels = self.spline.load(field, subject.wraps).levels(2.0 * grain / (1.0 + grain), sqrt(subject.must_show));
    }
}

pub(crate) struct SharpPainter {
    style: Style,
    /// The size that is painted, which is `samples` times that of the picture.
    size: [u32; 2],
    samples: usize,
    /// Pixels to a cell, across and down.
    scale: [f32; 2],
    sampling: Sampling,
    walls: Option<Spline>,
    /// One of these two has a layer for each ink.
    landscapes: Vec<Landscape>,
    threads: Vec<Threads>,
    shapes: Shapes,
    /// The band at the size that is painted, if that is larger.
    fine: Vec<u32>,
}

impl SharpPainter {
    pub(crate) fn new(style: &Style, grid: Grid, size: Size) -> Self {
        // A pixel that misses whole cells would flicker. Threads add up whatever passes through one.
        let needed = grid.columns().div_ceil(size.width()).min(grid.rows().div_ceil(size.height()));
        let samples = if style.finish == Finish::Threads { 1 } else { needed.min(MOST_SAMPLES) };
        let size = size.sides().map(|side| side * samples);
        Self {
            style: *style,
            size,
            samples: samples as usize,
            scale: [0, 1].map(|axis| size[axis] as f32 / grid.size()[axis] as f32),
            sampling: Sampling::new(grid, size),
            walls: None,
            landscapes: Vec::new(),
            threads: Vec::new(),
            shapes: Shapes::default(),
            fine: Vec::new(),
        }
    }

    fn pixels_per_cell(&self) -> f32 {
        sqrt(self.scale[0] * self.scale[1])
    }

    pub(crate) fn begin(&mut self, subject: &Subject<'_>, quality: Quality) {
        self.shapes.load(subject, self.style.colours);
        self.walls = subject.walls.map(|field| {
            let mut walls = self.walls.take().unwrap_or_default();
            walls.load(field, false);
            walls
        });
        let colonies = subject.colonies;
        if self.style.finish == Finish::Threads {
            let pixels_per_cell = self.pixels_per_cell();
            self.threads.resize_with(colonies.len(), || Threads::new(self.size, pixels_per_cell, self.style.css_pixel));
            self.threads
                .iter_mut()
                .zip(colonies)
                .for_each(|(threads, colony)| threads.begin(colony, subject.presence, quality));
        } else {
            self.landscapes.resize_with(colonies.len(), Landscape::default);
            for (landscape, colony) in self.landscapes.iter_mut().zip(colonies) {
                landscape.load(if colonies.len() > 1 { &colony.trail } else { subject.field }, subject, colony);
            }
        }
    }

    /// Overwrites every pixel of the band.
    pub(crate) fn paint(&mut self, band: &mut Band<'_>) {
        let (count, samples) = (band.without_slack().len(), self.samples);
        if samples == 1 {
            self.paint_layers(band);
        } else {
            let (mut fine, width) = (take(&mut self.fine), self.size[0] as usize);
            fine.resize(count * samples * samples + SLACK, 0);
            self.paint_layers(&mut Band {
                pixels: &mut fine,
                width,
                rows: band.rows.start * samples..band.rows.end * samples,
            });
            let row_length = band.width;
            for (fine, row) in fine.chunks(width * samples).zip(band.without_slack().chunks_mut(row_length)) {
                reduce(fine, samples, row);
            }
            self.fine = fine;
        }
        if !self.style.colours.is_opaque() {
            straighten(band.pixels, count);
        }
    }

    fn paint_layers(&mut self, band: &mut Band<'_>) {
        let (style, sampling, pixels_per_cell) = (&self.style, &self.sampling, self.pixels_per_cell());
        fill(band.pixels, band.width * band.rows.len(), style.colours.paper);
        for (index, Landscape { spline, levels }) in self.landscapes.iter_mut().enumerate() {
            let inks = Inks::of(style, index);
            match style.finish {
                Finish::Contour => {
                    spline.shade(sampling, &Contour::new(inks, *levels, pixels_per_cell, style.css_pixel), band)
                }
                Finish::Relief => spline.shade(sampling, &Relief::new(inks, *levels, pixels_per_cell, style.colours.paper), band),
                _ => spline.shade(sampling, &Ink::new(inks, *levels, pixels_per_cell), band),
            }
        }
        for (index, threads) in self.threads.iter_mut().enumerate() {
            threads.paint(Inks::of(style, index), band);
        }
        if let Some(walls) = &mut self.walls {
            let line = style.colours.marks();
            let inks = Inks { body: line, core: style.colours.paper.mix(line, 0.12) };
            let levels = Levels { edge: COAST[0], core: COAST[1], ..Levels::default() };
            walls.shade(sampling, &Ink::new(inks, levels, pixels_per_cell), band);
        }
        self.shapes.paint(self.scale, band);
    }
}
