//! Writes a drawing, with an Inkscape layer for each ink.

use super::cropping::cropped;
use super::curves::{path_data, span};
use super::layers::{InkLayers, Line};
use super::order::ordered;
use super::sheet::Sheet;
use crate::paint::{Colour, Figure, Lens, Style, Subject};
use crate::{
    grid::{Grid, Point},
    math::sqrt,
    size::Size,
};
use alloc::{format, string::String, vec::Vec};

/// Coordinates are whole numbers, so many to a cell.
const UNITS: f32 = 32.0;
/// How far a curve may stray, in cells. It is loosened for a file that would have more bytes than these.
const TOLERANCES: [f32; 4] = [0.06, 0.12, 0.25, 0.5];
const MOST_BYTES: usize = 1_900_000;
/// A shorter line is a speck: in cells, or under a pen in its widths and in millimetres.
const SPECK: f32 = 0.5;
const PEN_SPECK: [f32; 2] = [4.0, 1.5];
/// How far the paper runs past the page, in cells. A plotter crops to the page, and so never draws its outline.
const BLEED: f32 = 0.25;

#[derive(Clone, Copy)]
enum Paper {
    Bare,
    /// Every program shows it.
    Shape(Colour),
    /// Browsers show it.
    Background(Colour),
}

/// The size and the pen are in the unit.
struct Page {
    size: [f32; 2],
    unit: &'static str,
    pen: Option<f32>,
    paper: Paper,
}

/// The attributes that give a `fill` or a `stroke` this colour.
fn paint(kind: &str, Colour(colour): Colour) -> String {
    format!(r##"{kind}="#{:06x}" {kind}-opacity="{:.3}""##, colour >> 8, f64::from(colour & 0xFF) / 255.0)
}

fn layer(number: usize, colour: Colour, lines: &[Line], tolerance: f32) -> String {
    let usual = lines.iter().find_map(|line| line.width).unwrap_or(0.0);
    let mut text = format!(
        r#"<g inkscape:groupmode="layer" id="ink-{number}" inkscape:label="{number} ink" fill="none" {} stroke-width="{usual:.2}">"#,
        paint("stroke", colour)
    );
    let outlines =
        lines.iter().filter(|line| line.width.is_none()).map(|line| path_data(&line.points, tolerance) + "\n");
    if let data @ [_, ..] = &outlines.collect::<Vec<_>>()[..] {
        text += &format!(
            "\n<path stroke=\"none\" {} fill-rule=\"evenodd\" d=\"{}\"/>",
            paint("fill", colour),
            data.concat()
        );
    }
    for (width, points) in lines.iter().filter_map(|line| Some((line.width?, &line.points))) {
        let own = if width == usual { String::new() } else { format!(r#" stroke-width="{width:.2}""#) };
        text += &format!("\n<path{own} d=\"{}\"/>", path_data(points, tolerance));
    }
    text + "\n</g>\n"
}

/// Its layer is the lowest, but has the last number, which leaves each ink's to its pen.
fn paper_layer(number: usize, colour: Colour, corner: Point) -> String {
    let (start, [width, height]) = (-BLEED * UNITS, corner.map(|side| side + 2.0 * BLEED * UNITS));
    format!(
        r#"<g inkscape:groupmode="layer" inkscape:label="{number} paper"><rect id="paper" x="{start}" y="{start}" width="{width}" height="{height}" {}/></g>
"#,
        paint("fill", colour)
    )
}

fn write(layers: InkLayers, grid: Grid, Page { size, unit, pen, paper }: Page) -> String {
    let per_unit = UNITS * sqrt(grid.cells() as f32 / (size[0] * size[1]));
    let corner = size.map(|side| side * per_unit);
    let scale = [0, 1].map(|axis| corner[axis] / grid.size()[axis] as f32);
    let shortest = pen.map_or(SPECK * UNITS, |pen| (PEN_SPECK[0] * pen).max(PEN_SPECK[1]) * per_unit);
    let placed = |Line { points, width }| {
        let mut points: Vec<_> = points.into_iter().map(|[x, y]| [x * scale[0], y * scale[1]]).collect();
        points.dedup();
        let width = width.map(|width| pen.map_or(width * UNITS, |pen| pen * per_unit));
        (span(&points) >= shortest).then_some(Line { points, width })
    };
    let layers = layers
        .0
        .into_iter()
        .map(|(colour, lines)| (colour, ordered(lines.into_iter().filter_map(placed).collect(), corner)));
    let layers: Vec<_> = layers.filter(|(_, lines)| !lines.is_empty()).collect();
    let mut body = String::new();
    for tolerance in TOLERANCES {
        body = (1..)
            .zip(&layers)
            .map(|(number, (colour, lines))| layer(number, *colour, lines, tolerance * UNITS))
            .collect();
        if body.len() <= MOST_BYTES {
            break;
        }
    }
    let (background, sheet) = match paper {
        Paper::Bare => Default::default(),
        Paper::Shape(colour) => (String::new(), paper_layer(layers.len() + 1, colour, corner)),
        Paper::Background(colour) => (format!(r#" style="background:{colour}""#), String::new()),
    };
    let ([width, height], [across, down]) = (size, corner);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" width="{width}{unit}" height="{height}{unit}" viewBox="0 0 {across} {down}" stroke-linecap="round" stroke-linejoin="round"{background}>
{sheet}{body}</svg>
"#
    )
}

pub(crate) fn drawing(subject: &Subject<'_>, style: &Style, Sheet { size, pen }: Sheet, lens: Lens) -> String {
    let colour = style.colours.paper;
    let paper = if pen.is_some() || colour == colour.cleared() { Paper::Bare } else { Paper::Shape(colour) };
    let grid = subject.field.grid();
    let nib = pen.map(|pen| pen * grid.columns() as f32 / size[0] / lens.zoom as f32);
    write(cropped(InkLayers::new(subject, style, nib), grid, lens), grid, Page { size, unit: "mm", pen, paper })
}

/// Hyphae in the `soft` finish, sized in pixels.
pub(crate) fn veins_svg(subject: &Subject<'_>, style: &Style, size: Size, lens: Lens) -> Option<String> {
    let Figure::Veins { organism, .. } = subject.figure? else { return None };
    let (grid, size) = (subject.field.grid(), size.sides().map(|side| side as f32));
    let page = Page { size, unit: "", pen: None, paper: Paper::Background(style.colours.paper) };
    Some(write(cropped(InkLayers::of_veins(organism, grid, style.colours.ink), grid, lens), grid, page))
}
