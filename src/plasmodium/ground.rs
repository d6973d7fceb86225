//! Where tubes may run. Each node is a triangle among scattered points, so it has three possible tubes, each tube lies
//! between two faces, and no direction is preferred.
//!
//! Lengths are in units of about a pixel, for a plate that fills a 1920×1080 screen.

use super::delaunay::{CORNERS, NONE, Triangulation, next};
use super::noise::noise;
use crate::bulk;
use crate::math::{length, sqrt, towards};
use crate::{grid::Point, rng::Rng};
use alloc::{vec, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};

/// The ground that there is for each node.
pub(crate) const NODE_AREA: f32 = 24.4;
/// No two points are nearer than this. Each cell of a grid, of which this is the diagonal, holds one at most.
const GAP: f32 = 5.1;
const CELL: f32 = GAP * core::f32::consts::FRAC_1_SQRT_2;
/// The points that are tried, for each cell.
const THROWS: usize = 3;
/// The ground runs this far past the frame, so that its ragged edge never shows.
pub(super) const MARGIN: f32 = 16.0;
/// The side of a square that has a node to start walks from.
const BLOCK: f32 = 12.0;

/// What never changes about a node.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Site {
    pub(super) home: Point,
    /// A multiple of the cost of flow through it, which makes trunks wander.
    pub(super) drag: f32,
    /// A multiple of the size of the holes that open beside it.
    pub(super) coarseness: f32,
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(super) struct Ground {
    pub(super) size: Point,
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    pub(super) sites: Vec<Site>,
    mesh: Triangulation,
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    blocks: Vec<u32>,
}

/// Points that keep their distance, along each row of cells and back along the next.
fn scatter(size: Point, rng: &mut Rng) -> impl Iterator<Item = Point> + use<> {
    const EMPTY: Point = [-1e4; 2];
    let [columns, rows] = size.map(|side| ((side + 2.0 * MARGIN) / CELL) as usize + 5);
    let mut cells = vec![EMPTY; columns * rows];
    for _ in 0..THROWS * cells.len() {
        let [column, row] = [columns, rows].map(|side| 2 + rng.below(side as u32 - 4) as usize);
        let at = [column, row].map(|cell| (cell as f32 - 2.0 + rng.share()) * CELL - MARGIN);
        let is_near = |[x, y]: &Point| (x - at[0]) * (x - at[0]) + (y - at[1]) * (y - at[1]) < GAP * GAP;
        let is_crowded = |row: usize| cells[row * columns + column - 2..][..5].iter().any(is_near);
        if ![row, row - 1, row + 1, row - 2, row + 2].into_iter().any(is_crowded) {
            cells[row * columns + column] = at;
        }
    }
    cells.chunks_mut(columns).step_by(2).for_each(<[Point]>::reverse);
    cells.into_iter().filter(|&point| point != EMPTY)
}

impl Ground {
    /// The size of a ground that has about so many nodes in a frame of this shape.
    pub(super) fn size_for(shape: Point, nodes: usize) -> Point {
        shape.map(|side| side * sqrt(nodes as f32 * NODE_AREA / (shape[0] * shape[1])))
    }

    pub(super) fn new(size: Point, seed: u32) -> Self {
        let bounds = [[-3.0 * MARGIN; 2], size.map(|side| side + 3.0 * MARGIN)];
        let mesh = Triangulation::new(bounds, scatter(size, &mut Rng::new(seed, 0)));
        let site = |corners: &[u32]| {
            let middle = |axis: usize| corners.iter().map(|&at| mesh.points[at as usize][axis]).sum::<f32>() / 3.0;
            let home = [middle(0), middle(1)];
            let [drag, coarseness] = [(1, 46.0), (2, 110.0)]
                .map(|(part, scale)| noise(seed.wrapping_add(part), [home[0] / scale, home[1] / scale], 0.0));
            Site { home, drag: 1.0 + 0.42 * drag, coarseness: 1.0 + coarseness * (0.75 + 0.28 * coarseness) }
        };
        let mut ground = Self { size, sites: mesh.starts.chunks(3).map(site).collect(), mesh, blocks: Vec::new() };
        let ([columns, rows], mut node) = (size.map(|side| (side / BLOCK) as usize + 1), 0);
        ground.blocks.resize(columns * rows, 0);
        for (row, step) in (0..rows).flat_map(|row| (0..columns).map(move |step| (row, step))) {
            let column = if row % 2 == 0 { step } else { columns - 1 - step };
            node = ground.walk(node, [column, row].map(|block| (block as f32 + 0.5) * BLOCK), &mut |_| {});
            ground.blocks[row * columns + column] = node as u32;
        }
        ground
    }

    pub(super) fn faces(&self) -> usize {
        self.mesh.points.len()
    }

    /// Whether it is a sound part of the mesh, with three near neighbours.
    pub(super) fn is_inner(&self, node: usize) -> bool {
        let home = self.sites[node].home;
        let is_sound = |tube: usize| {
            self.mesh.starts[tube] >= CORNERS
                && self.mesh.twins[tube] != NONE
                && length(towards(home, self.sites[self.beyond(tube)].home)) < 3.0 * GAP
        };
        (0..2).all(|axis| (-0.7 * MARGIN..self.size[axis] + 0.7 * MARGIN).contains(&home[axis]))
            && tubes_of(node).all(is_sound)
    }

    /// The same tube, from its other end.
    #[inline(always)]
    pub(super) fn twin(&self, tube: usize) -> usize {
        self.mesh.twins[tube] as usize
    }

    /// The node that a tube leads to.
    #[inline(always)]
    pub(super) fn beyond(&self, tube: usize) -> usize {
        self.twin(tube) / 3
    }

    #[inline(always)]
    pub(super) fn faces_beside(&self, tube: usize) -> [usize; 2] {
        [self.mesh.starts[tube] as usize, self.mesh.starts[next(tube)] as usize]
    }

    /// Goes from a node to the one at a point, and tells of each tube on the way.
    pub(super) fn walk(&self, node: usize, to: Point, on_tube: &mut dyn FnMut(usize)) -> usize {
        self.mesh.walk(node, to, on_tube)
    }

    pub(super) fn node_at(&self, at: Point) -> usize {
        let [column, row] = [0, 1].map(|axis| (at[axis].min(self.size[axis]) / BLOCK) as usize);
        self.walk(self.blocks[row * ((self.size[0] / BLOCK) as usize + 1) + column] as usize, at, &mut |_| {})
    }

    /// From fractions of the frame.
    pub(super) fn point(&self, [x, y]: Point) -> Point {
        [x * self.size[0], y * self.size[1]]
    }

    pub(super) fn fractions(&self, [x, y]: Point) -> Point {
        [x / self.size[0], y / self.size[1]]
    }

    pub(super) fn shorter_side(&self) -> f32 {
        self.size[0].min(self.size[1])
    }
}

/// Tubes are numbered three to a node, and so have a number at each end.
#[inline(always)]
pub(super) fn tubes_of(node: usize) -> core::ops::Range<usize> {
    3 * node..3 * node + 3
}
