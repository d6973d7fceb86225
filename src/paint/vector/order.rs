//! The order of strokes that keeps a pen's travel between them short.

use super::layers::Line;
use crate::grid::Point;
use crate::math::{length, sqrt, towards};
use alloc::{vec, vec::Vec};

/// The most lines in a run that is tried backward, and the passes over them all.
const LONGEST_RUN: usize = 200;
const PASSES: usize = 4;

/// Lines lie between the origin and `corner`. Some come back reversed.
pub(super) fn ordered(lines: Vec<Line>, corner: Point) -> Vec<Line> {
    let mut lines = nearest_first(lines, corner);
    (0..PASSES).for_each(|_| untangle(&mut lines));
    lines
}

/// Draws a run of lines backward wherever that shortens the travel to it and from it.
fn untangle(lines: &mut [Line]) {
    let gap = |from: Point, to: Point| length(towards(from, to));
    for first in 1..lines.len() {
        for last in first..lines.len().min(first + LONGEST_RUN) {
            let (before, start, end) = (lines[first - 1].end(), lines[first].points[0], lines[last].end());
            let onward = |from: Point| lines.get(last + 1).map_or(0.0, |next| gap(from, next.points[0]));
            if gap(before, end) + onward(start) < gap(before, start) + onward(end) {
                lines[first..=last].reverse();
                lines[first..=last].iter_mut().for_each(|line| line.points.reverse());
            }
        }
    }
}

fn nearest_first(lines: Vec<Line>, corner: Point) -> Vec<Line> {
    let side = sqrt(corner[0] * corner[1] / (lines.len() + 1) as f32);
    let counts = corner.map(|along| (along / side) as i32 + 1);
    let square_of = |at: Point| [0, 1].map(|axis| ((at[axis] / side) as i32).clamp(0, counts[axis] - 1));
    // The ends in each square: twice the line's index, and one more for its last point.
    let mut squares = vec![Vec::new(); (counts[0] * counts[1]) as usize];
    for (index, line) in lines.iter().enumerate() {
        for (end, at) in [(2 * index, line.points[0]), (2 * index + 1, line.end())] {
            let [x, y] = square_of(at);
            squares[(y * counts[0] + x) as usize].push((end, at));
        }
    }
    let (mut left, mut ordered, mut pen): (Vec<_>, _, _) =
        (lines.into_iter().map(Some).collect(), Vec::new(), [0.0; 2]);
    while ordered.len() < left.len() {
        let ([x, y], mut nearest) = (square_of(pen), (f32::INFINITY, 0));
        for ring in 0_i32.. {
            for row in (y - ring).max(0)..=(y + ring).min(counts[1] - 1) {
                let apart = if (row - y).abs() == ring { 1 } else { 2 * ring as usize };
                for column in (x - ring..=x + ring).step_by(apart).filter(|column| (0..counts[0]).contains(column)) {
                    let ends =
                        squares[(row * counts[0] + column) as usize].iter().filter(|(end, _)| left[end / 2].is_some());
                    let gaps = ends.map(|&(end, at)| (length(towards(pen, at)), end));
                    nearest = gaps.fold(nearest, |nearest, gap| if gap.0 < nearest.0 { gap } else { nearest });
                }
            }
            if nearest.0 <= ring as f32 * side {
                break;
            }
        }
        let mut line = left[nearest.1 / 2].take().expect("the nearest is still to be drawn");
        if nearest.1 % 2 == 1 {
            line.points.reverse();
        }
        pen = line.end();
        ordered.push(line);
    }
    ordered
}
