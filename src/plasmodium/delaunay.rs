//! A Delaunay triangulation, built a point at a time by Lawson's flips.

use crate::bulk;
use crate::grid::Point;
use alloc::{vec, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};

/// Stands for the twin of an edge on the outside.
pub(super) const NONE: u32 = u32::MAX;
/// The first points are the corners of a box round all the others.
pub(super) const CORNERS: u32 = 4;

/// Triangle `t` has the edges `3t` to `3t + 2`, clockwise on screen. An edge runs from its start to the next one's.
#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(super) struct Triangulation {
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    pub(super) points: Vec<Point>,
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    pub(super) starts: Vec<u32>,
    /// The same edge, in the triangle on its other side.
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    pub(super) twins: Vec<u32>,
}

#[inline(always)]
pub(super) fn next(edge: usize) -> usize {
    if edge % 3 == 2 { edge - 2 } else { edge + 1 }
}

impl Triangulation {
    /// It is quick if each point is near the one before. All must be inside the box.
    pub(super) fn new([[left, top], [right, bottom]]: [Point; 2], points: impl Iterator<Item = Point>) -> Self {
        let mut mesh = Self {
            points: vec![[left, top], [right, top], [right, bottom], [left, bottom]],
            starts: vec![0, 1, 2, 0, 2, 3],
            twins: vec![NONE, NONE, 3, 2, NONE, NONE],
        };
        let (mut triangle, mut doubtful) = (0, Vec::new());
        for point in points {
            triangle = mesh.walk(triangle, point, &mut |_| {});
            mesh.split(triangle, point, &mut doubtful);
            while let Some(edge) = doubtful.pop() {
                mesh.flip_if_needed(edge, &mut doubtful);
            }
        }
        mesh
    }

    /// The start of an edge, as seen from a point.
    fn offset(&self, edge: usize, from: Point) -> [f64; 2] {
        let point = self.points[self.starts[edge] as usize];
        [f64::from(point[0]) - f64::from(from[0]), f64::from(point[1]) - f64::from(from[1])]
    }

    /// Goes from a triangle to the one that holds the point, and tells of each edge that it leaves by.
    pub(super) fn walk(&self, mut triangle: usize, to: Point, on_cross: &mut dyn FnMut(usize)) -> usize {
        let is_beyond = |&edge: &usize| {
            let (from, end) = (self.offset(edge, to), self.offset(next(edge), to));
            from[0] * end[1] < from[1] * end[0] && self.twins[edge] != NONE
        };
        while let Some(edge) = (3 * triangle..3 * triangle + 3).find(is_beyond) {
            on_cross(edge);
            triangle = self.twins[edge] as usize / 3;
        }
        triangle
    }

    fn pair(&mut self, edge: usize, twin: u32) {
        self.twins[edge] = twin;
        if twin != NONE {
            self.twins[twin as usize] = edge as u32;
        }
    }

    /// Into three, each with an old edge first and the new point last.
    fn split(&mut self, triangle: usize, point: Point, doubtful: &mut Vec<usize>) {
        let (first, end, middle) = (3 * triangle, self.starts.len(), self.points.len() as u32);
        let old = [0, 1, 2].map(|side| (self.starts[first + side], self.twins[first + side]));
        self.points.push(point);
        self.starts.resize(end + 6, 0);
        self.twins.resize(end + 6, NONE);
        let parts = [first, end, end + 3];
        for (side, edge) in parts.into_iter().enumerate() {
            self.starts[edge..edge + 3].copy_from_slice(&[old[side].0, old[(side + 1) % 3].0, middle]);
            self.pair(edge, old[side].1);
            self.pair(edge + 1, parts[(side + 1) % 3] as u32 + 2);
        }
        doubtful.extend(parts);
    }

    /// The newest point is opposite `edge`.
    fn flip_if_needed(&mut self, edge: usize, doubtful: &mut Vec<usize>) {
        if self.twins[edge] == NONE {
            return;
        }
        let twin = self.twins[edge] as usize;
        let (before, twin_before) = (next(next(edge)), next(next(twin)));
        let far = self.points[self.starts[twin_before] as usize];
        let [a, b, c] = [self.offset(edge, far), self.offset(next(edge), far), self.offset(before, far)];
        let term = |a: [f64; 2], b: [f64; 2], c: [f64; 2]| (a[0] * a[0] + a[1] * a[1]) * (b[0] * c[1] - b[1] * c[0]);
        if term(a, b, c) + term(b, c, a) + term(c, a, b) > 1e-6 {
            (self.starts[edge], self.starts[twin]) = (self.starts[twin_before], self.starts[before]);
            let outer = [self.twins[twin_before], self.twins[before]];
            self.pair(edge, outer[0]);
            self.pair(twin, outer[1]);
            self.pair(before, twin_before as u32);
            doubtful.extend([edge, next(twin)]);
        }
    }
}
