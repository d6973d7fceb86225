//! What each finish, or a pen, draws in each ink. Lengths are in cells.

use super::level_lines::Landscape;
use super::shading::{shading, spots};
use super::skeleton::centre_lines;
use super::strands::{Strands, strands};
use super::strokes::{TAPER, strokes};
use crate::grid::{Grid, Point};
use crate::hyphae::{Organism, Placement};
use crate::math::{direction, length, towards};
use crate::paint::sharp::{COAST, Inks, VEIN_SKIN, contour_heights, levels_for, line_width, thinned};
use crate::paint::{Colour, Figure, Mark, Style, Subject, technique::Tracing};
use crate::plasmodium::{Body, Vein, VeinPoint};
use crate::sketch::{Brush, Sketch};
use alloc::{vec, vec::Vec};

/// A plasmodium's vein is one stroke while its radius is within this share, and a trunk from this radius on.
const VEIN_TOLERANCE: f32 = 0.12;
const TRUNK: f32 = 6.0;
/// In the ground's units: what a pen leaves of a tube's radius, the largest radius, and the least gap between passes.
const LACE: f32 = 0.7;
const WIDEST: f32 = 14.0;
const FINEST_PEN: f32 = 0.8;
/// The opacity of drawn food and salt.
const BED: f32 = 0.45;

pub(super) struct Line {
    /// It is closed if the last is the first.
    pub(super) points: Vec<Point>,
    /// Absent for the outline of a filled shape.
    pub(super) width: Option<f32>,
}

impl Line {
    pub(super) fn end(&self) -> Point {
        self.points[self.points.len() - 1]
    }
}

/// From the lowest up. Under a pen, each has a colour of its own.
#[derive(Default)]
pub(super) struct InkLayers(pub(super) Vec<(Colour, Vec<Line>)>);

fn circle([x, y]: Point, radius: f32) -> Vec<Point> {
    let around = |part: u8| direction(f64::from(part % 48) / 48.0).map(|along| along as f32 * radius);
    (0..=48).map(around).map(|[across, down]| [x + across, y + down]).collect()
}

/// A centre line stops short of its vein's end, so this takes it on to a food.
fn spur(lines: &[Vec<Point>], mark: &Mark) -> Option<Vec<Point>> {
    let &Mark::Food { at, radius } = mark else { return None };
    let distance = |point: &Point| length(towards(*point, at));
    let nearest = lines.iter().flatten().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    (distance(nearest) > radius).then(|| vec![*nearest, at])
}

/// In cells, the line that keeps so far to one side of a vein.
fn beside(vein: &[VeinPoint], aside: f32, scale: Point) -> Vec<Point> {
    let point = |at: usize| {
        let (before, after) = (vein[at.saturating_sub(1)], vein[(at + 1).min(vein.len() - 1)]);
        let (way, [x, y]) = (towards(before.at, after.at), vein[at].at);
        let share = aside / (length(way) + 1e-6);
        [(x - share * way[1]) * scale[0], (y + share * way[0]) * scale[1]]
    };
    (0..vein.len()).map(point).collect()
}

impl InkLayers {
    pub(super) fn new(subject: &Subject<'_>, style: &Style, pen: Option<f32>) -> Self {
        let (mut layers, grid, has_pen) = (Self::default(), subject.field.grid(), pen.is_some());
        if let Some(Figure::Veins { organism, .. }) = subject.figure {
            layers.veins(organism, grid, style.colours.ink, 0.0, if has_pen { 0.0 } else { TAPER });
            if !has_pen {
                layers.veins(organism, grid, style.colours.accent, VEIN_SKIN, TAPER);
            }
        }
        (0..subject.colonies.len()).for_each(|index| layers.colony(index, subject, style, pen));
        if let Some(walls) = subject.scenery.walls {
            let (ground, line) = (Landscape::new(walls, false, &[]), style.colours.marks());
            if has_pen {
                layers.add(line, Some(1.0), ground.lines((COAST.edge + COAST.core) / 2.0));
            } else {
                layers.add(line.faded(0.12), None, ground.outlines(COAST.core));
                layers.add(line, None, [ground.outlines(COAST.edge), ground.outlines(COAST.core)].concat());
            }
        }
        layers.marks(subject, style, has_pen);
        if let Some(Figure::Body(body)) = subject.figure {
            layers.flesh(body, grid, style, pen);
        }
        if let Some(sketch) = subject.scenery.sketch {
            layers.sketch(sketch, grid, style, has_pen);
        }
        layers
    }

    /// A visitor's strokes, on top as on screen: a wall is solid, and the colony shows through food and salt.
    fn sketch(&mut self, sketch: &Sketch, grid: Grid, style: &Style, has_pen: bool) {
        for (imprint, &brush) in sketch.imprints.iter().zip(Brush::ALL).filter(|(imprint, _)| !imprint.is_empty()) {
            let (ground, scale) =
                (Landscape::of_imprint(imprint), grid.point(imprint.size.map(|side| 1.0 / side as f32)));
            let mut edges = if has_pen { ground.lines(0.0) } else { ground.outlines(0.0) };
            edges.iter_mut().flatten().for_each(|at| *at = [at[0] * scale[0], at[1] * scale[1]]);
            let ink = if brush == Brush::Food { style.colours.accent } else { style.colours.marks() };
            if has_pen {
                self.add(ink, Some(1.0), edges);
            } else {
                let outlines = edges.into_iter().map(|points| Line { points, width: None });
                self.0.push((if brush == Brush::Wall { ink } else { ink.faded(BED) }, outlines.collect()));
            }
        }
    }

    /// A plasmodium's tubes, with the trunks in the accent. A pen goes along a trunk as often as will fill it.
    fn flesh(&mut self, body: &Body, grid: Grid, style: &Style, pen: Option<f32>) {
        let scale = grid.point(body.size().map(|side| 1.0 / side));
        self.add(style.colours.ink, None, Vec::new());
        for Vein { points, radius } in body.veins(if pen.is_some() { f32::MAX } else { VEIN_TOLERANCE }) {
            let colour = if radius > TRUNK && pen.is_none() { style.colours.accent } else { style.colours.ink };
            let mut lines = vec![beside(&points, 0.0, scale)];
            if let Some(pen) = pen {
                let pen = (0.9 * pen / scale[0]).max(FINEST_PEN);
                for pass in 1..=(WIDEST / pen) as u8 {
                    let aside = f32::from(pass) * pen;
                    for run in points.split(|point| point.radius < aside + LACE).filter(|run| run.len() > 1) {
                        lines.extend([beside(run, aside, scale), beside(run, -aside, scale)]);
                    }
                }
            }
            self.add(colour, Some(2.0 * radius * scale[0]), lines);
        }
    }

    /// Hyphae alone, in one ink.
    pub(super) fn of_veins(organism: &Organism, grid: Grid, ink: Colour) -> Self {
        let mut layers = Self::default();
        layers.veins(organism, grid, ink, 0.0, TAPER);
        layers
    }

    fn add(&mut self, colour: Colour, width: Option<f32>, lines: Vec<Vec<Point>>) {
        let lines = lines.into_iter().map(|points| Line { points, width });
        match self.0.iter_mut().find(|layer| layer.0 == colour) {
            Some(layer) => layer.1.extend(lines),
            None => self.0.push((colour, lines.collect())),
        }
    }

    fn colony(&mut self, index: usize, subject: &Subject<'_>, style: &Style, pen: Option<f32>) {
        let (colony, Inks { body, core, .. }) = (&subject.colonies[index], Inks::of(style, index));
        let tracing = style.finish.technique().tracing;
        if tracing == Some(Tracing::Strands) && pen.is_none() {
            let Strands { paths, width, opacity } = strands(colony, subject, style.css_pixel);
            return self.add(body.faded(opacity), Some(width), paths);
        }
        let landscape =
            Landscape::new(subject.field_of(colony), !subject.scenery.is_bounded, subject.scenery.kept_clear);
        let levels = levels_for(&landscape.moments, colony, subject, style);
        if tracing == Some(Tracing::LevelLines) {
            let width = line_width(style.css_pixel);
            for (height, is_core) in contour_heights(levels, width) {
                for line in landscape.lines(height) {
                    let widths = line.iter().map(|&at| thinned(levels, width, landscape.slope(at)));
                    let mean = widths.sum::<f32>() / line.len() as f32;
                    self.add(if is_core { core } else { body }, Some(mean), vec![line]);
                }
            }
        } else if let Some(pen) = pen {
            // Tubes between foods or along corridors say all in their centre lines.
            let is_web = subject.scenery.marks.is_empty();
            let lines = if is_web && (tracing == Some(Tracing::Strands) || subject.tone.hues.is_some()) {
                shading(&landscape, colony, subject, pen)
            } else {
                let spots = is_web.then(|| spots(&landscape, (levels.edge + levels.core) / 2.0, pen));
                spots.flatten().unwrap_or_else(|| centre_lines(&landscape, levels.edge))
            };
            self.add(body, Some(1.0), subject.scenery.marks.iter().filter_map(|mark| spur(&lines, mark)).collect());
            self.add(body, Some(1.0), lines);
        } else {
            let hearts = landscape.outlines(levels.core);
            self.add(body, None, landscape.outlines(levels.edge));
            // The heart takes the body's place, which would show through it.
            if core.to_rgba()[3] < u8::MAX || core == body {
                self.add(body, None, hearts.clone());
            }
            self.add(core, None, hearts);
        }
    }

    fn veins(&mut self, organism: &Organism, grid: Grid, colour: Colour, inset: f32, taper: f32) {
        let placement = Placement::on(grid);
        for stroke in strokes(organism, taper) {
            let width = (organism.width(stroke[1]) - inset) * placement.scale;
            let points = stroke.iter().map(|&node| placement.place(organism.nodes[node].at)).collect();
            self.add(colour, Some(width), if width > 0.0 { vec![points] } else { Vec::new() });
        }
    }

    /// A disc is a circle whose stroke reaches its middle, so that a pen draws it as a ring.
    fn marks(&mut self, subject: &Subject<'_>, style: &Style, has_pen: bool) {
        let (line, mut walls) = (style.colours.marks(), Vec::<Line>::new());
        for &mark in subject.scenery.marks {
            let mut ring = |colour, at, [inner, outer]: [f32; 2]| {
                self.add(colour, Some(outer - inner), vec![circle(at, (inner + outer) / 2.0)]);
            };
            match mark {
                Mark::Line { from, to, half_width } => match walls.iter_mut().find(|wall| wall.end() == from) {
                    Some(wall) => wall.points.push(to),
                    None => walls.push(Line { points: vec![from, to], width: Some(2.0 * half_width) }),
                },
                Mark::Food { at, radius } => {
                    ring(style.colours.accent, at, [0.0, 0.8 * radius]);
                    ring(line, at, [0.76 * radius, radius]);
                }
                Mark::Goal { at, radius } => {
                    if !has_pen {
                        ring(style.colours.paper, at, [0.55 * radius, 1.02 * radius]);
                    }
                    ring(line, at, [1.02 * radius, 1.3 * radius]);
                    ring(line, at, [0.0, 0.55 * radius]);
                }
            }
        }
        walls.into_iter().for_each(|wall| self.add(line, wall.width, vec![wall.points]));
    }
}
