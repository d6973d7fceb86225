//! A drawing through a lens: enlarged, and with nothing that lies off the page.

use super::layers::{InkLayers, Line};
use crate::grid::{Grid, Point};
use crate::math::lerp;
use crate::paint::Lens;
use alloc::{vec, vec::Vec};

/// The parts of a line on the inner side of one edge of the page: where `depth` is not negative.
fn inside(points: &[Point], depth: &dyn Fn(Point) -> f32) -> Vec<Vec<Point>> {
    let mut parts = vec![Vec::from_iter(points.first().copied().filter(|&first| depth(first) >= 0.0))];
    for pair in points.windows(2) {
        let (before, after) = (depth(pair[0]), depth(pair[1]));
        if before < 0.0 && after >= 0.0 {
            parts.push(Vec::new());
        }
        let part = parts.last_mut().expect("there is always one");
        if (before < 0.0) != (after < 0.0) {
            part.push([0, 1].map(|axis| lerp(pair[0][axis], pair[1][axis], before / (before - after))));
        }
        part.extend((after >= 0.0).then_some(pair[1]));
    }
    parts.retain(|part| part.len() > 1);
    parts
}

/// An outline is closed again along the edge, which lies a cell off the page. A stroke ends where it has left it.
fn clipped(Line { points, width }: Line, grid: Grid) -> Vec<Line> {
    let (mut parts, margin) = (vec![points], width.map_or(1.0, |width| 0.5 * width));
    for (axis, is_far) in [(0, false), (0, true), (1, false), (1, true)] {
        let depth = |at: Point| margin + if is_far { grid.size()[axis] as f32 - at[axis] } else { at[axis] };
        parts = parts.iter().flat_map(|part| inside(part, &depth)).collect();
        if let (None, Some(first)) = (width, parts.first()) {
            parts = vec![[parts.concat(), vec![first[0]]].concat()];
        }
    }
    parts.into_iter().map(|points| Line { points, width }).collect()
}

pub(super) fn cropped(mut layers: InkLayers, grid: Grid, Lens { zoom, corner, .. }: Lens) -> InkLayers {
    let (zoom, corner) = (zoom as f32, grid.point(corner.map(|at| at as f32)));
    for (_, lines) in layers.0.iter_mut().filter(|_| zoom > 1.0) {
        let enlarged = |Line { points, width }| Line {
            points: points.into_iter().map(|[x, y]| [(x - corner[0]) * zoom, (y - corner[1]) * zoom]).collect(),
            width: width.map(|width| width * zoom),
        };
        *lines = lines.drain(..).flat_map(|line| clipped(enlarged(line), grid)).collect();
    }
    layers
}
