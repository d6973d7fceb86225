//! From many points to a few smooth cubic curves, as SVG path data in whole numbers.

use crate::grid::Point;
use crate::math::{length, lerp, round, towards};
use alloc::{format, string::String, vec::Vec};

/// A line that turns further at one point has a corner there. This is the cosine of that turn.
const CORNER: f32 = 0.6;

fn unit(way: Point) -> Point {
    way.map(|part| part / (length(way) + 1e-9))
}

fn dot(a: Point, b: Point) -> f32 {
    a[0] * b[0] + a[1] * b[1]
}

fn between(a: Point, b: Point, share: f32) -> Point {
    [0, 1].map(|axis| lerp(a[axis], b[axis], share))
}

fn distance_to(at: Point, [from, to]: [Point; 2]) -> f32 {
    let line = towards(from, to);
    length(towards(at, between(from, to, (dot(towards(from, at), line) / (dot(line, line) + 1e-9)).clamp(0.0, 1.0))))
}

struct Path {
    data: String,
    pen: [i32; 2],
    tolerance: f32,
}

impl Path {
    /// The points are written as offsets from the pen, which moves to the last.
    fn write(&mut self, command: char, points: &[Point]) {
        let whole: Vec<_> = points.iter().map(|at| at.map(|along| round(along.into()) as i32)).collect();
        self.data.push(command);
        for (index, offset) in whole.iter().flat_map(|at| [at[0] - self.pen[0], at[1] - self.pen[1]]).enumerate() {
            self.data += &format!("{}{offset}", if index > 0 && offset >= 0 { " " } else { "" });
        }
        self.pen = whole[whole.len() - 1];
    }

    /// One curve that leaves and arrives in these directions, if that fits. Or else each half in turn.
    fn follow(&mut self, points: &[Point], [leaving, arriving]: [Point; 2]) {
        let (from, to) = (points[0], points[points.len() - 1]);
        if points.iter().all(|&at| distance_to(at, [from, to]) < 0.25 * self.tolerance) {
            return self.write('l', &[to]);
        }
        // Handles of a third of the line's length make a good arc of up to a half turn.
        let handle = span(points) / 3.0;
        let first = [0, 1].map(|axis| from[axis] + leaving[axis] * handle);
        let second = [0, 1].map(|axis| to[axis] - arriving[axis] * handle);
        let curve: [_; 13] = core::array::from_fn(|part| {
            let share = part as f32 / 12.0;
            let [a, b, c] = [[from, first], [first, second], [second, to]].map(|[a, b]| between(a, b, share));
            between(between(a, b, share), between(b, c, share), share)
        });
        let is_near = |&at: &Point| curve.windows(2).any(|ends| distance_to(at, [ends[0], ends[1]]) < self.tolerance);
        if points.iter().all(is_near) {
            return self.write('c', &[first, second, to]);
        }
        let middle = points.len() / 2;
        let onward = unit(towards(points[middle - 1], points[middle + 1]));
        self.follow(&points[..=middle], [leaving, onward]);
        self.follow(&points[middle..], [onward, arriving]);
    }
}

pub(super) fn span(points: &[Point]) -> f32 {
    points.windows(2).map(|ends| length(towards(ends[0], ends[1]))).sum()
}

/// The line has at least two points, and no neighbours are the same.
pub(super) fn path_data(points: &[Point], tolerance: f32) -> String {
    let (mut path, last) = (Path { data: String::new(), pen: [0; 2], tolerance }, points.len() - 1);
    let way = |from: usize| unit(towards(points[from], points[from + 1]));
    let is_closed = points[0] == points[last];
    let joint = (is_closed && dot(way(last - 1), way(0)) >= CORNER).then(|| unit(towards(points[last - 1], points[1])));
    path.write('M', &points[..1]);
    let mut start = 0;
    for end in (1..=last).filter(|&at| at == last || dot(way(at - 1), way(at)) < CORNER) {
        let leaving = joint.filter(|_| start == 0).unwrap_or(way(start));
        path.follow(&points[start..=end], [leaving, joint.filter(|_| end == last).unwrap_or(way(end - 1))]);
        start = end;
    }
    path.data + if is_closed { "z" } else { "" }
}
