//! Hyphae in long strokes so that a plotter seldom lifts its pen.

use super::sheet::paint;
use crate::hyphae::{Organism, Placement};
use crate::{grid::Grid, paint::Colours, size::Size};
use alloc::{format, string::String, vec, vec::Vec};

/// A stroke runs on while its vein keeps this much of the width at which it began.
pub(super) const TAPER: f32 = 0.9;

/// Runs of nodes, each joined to the one before. Every segment is in exactly one.
pub(super) fn strokes(organism: &Organism, taper: f32) -> Vec<Vec<usize>> {
    let mut strokes: Vec<Vec<usize>> = Vec::new();
    let mut ending_at: Vec<Option<usize>> = vec![None; organism.nodes.len()];
    for (index, node) in organism.nodes.iter().enumerate().filter(|(index, node)| node.parent != *index) {
        let fits = |stroke: &mut usize| organism.width(index) >= organism.width(strokes[*stroke][1]) * taper;
        let stroke = ending_at[node.parent].take_if(fits).unwrap_or_else(|| {
            strokes.push(vec![node.parent]);
            strokes.len() - 1
        });
        strokes[stroke].push(index);
        ending_at[index] = Some(stroke);
    }
    strokes
}

/// For the `soft` finish, in pixels.
pub(crate) fn veins_svg(organism: &Organism, grid: Grid, colours: Colours, size: Size) -> String {
    let ([width, height], [columns, rows], placement) = (size.sides(), grid.size(), Placement::on(grid));
    let frame =
        format!(r#"width="{width}" height="{height}" viewBox="0 0 {columns} {rows}" preserveAspectRatio="none""#);
    let path = |stroke: Vec<usize>| {
        let points = stroke.iter().map(|&node| placement.place(organism.nodes[node].at));
        let path = points.map(|[x, y]| format!("{x:.2} {y:.2}")).collect::<Vec<_>>().join("L");
        format!(r#"<path stroke-width="{:.2}" d="M{path}"/>"#, organism.width(stroke[1]) * placement.scale)
    };
    let mut lines = vec![
        // The paper is a background, not a shape, so that it is not plotted.
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {frame} style="background:{}">"#, colours.paper),
        format!(r#"<g fill="none" {} stroke-linecap="round" stroke-linejoin="round">"#, paint("stroke", colours.ink)),
    ];
    lines.extend(strokes(organism, TAPER).into_iter().map(path));
    lines.join("\n") + "\n</g>\n</svg>\n"
}
