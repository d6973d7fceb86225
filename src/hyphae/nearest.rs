//! The nearest of many points, by a k-d tree.

use crate::grid::Point;
use crate::math::towards;
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};

/// Points in the order in which they came. Each splits its descendants across x and y in turn.
#[derive(Clone, Default, BorshSerialize, BorshDeserialize)]
pub(super) struct Tree {
    /// A point, and the indices of its lower and higher child. The root is no one's child, so 0 means none.
    branches: Vec<(Point, [usize; 2])>,
}

impl Tree {
    pub(super) fn clear(&mut self) {
        self.branches.clear();
    }

    pub(super) fn insert(&mut self, point: Point) {
        let new = self.branches.len();
        self.branches.push((point, [0; 2]));
        let (mut index, mut axis) = (0, 0);
        while index != new {
            let (split, children) = &mut self.branches[index];
            let child = &mut children[usize::from(point[axis] >= split[axis])];
            if *child == 0 {
                *child = new;
            }
            (index, axis) = (*child, axis ^ 1);
        }
    }

    /// The index of the nearest point, if one is closer than `reach`. The tree is not empty.
    pub(super) fn nearest(&self, target: Point, reach: f32) -> Option<usize> {
        let mut best = (reach * reach, None);
        self.search(0, 0, target, [0.0; 2], &mut best);
        best.1
    }

    /// `gap` is how far the target lies outside this branch's region, along each axis.
    fn search(&self, index: usize, axis: usize, target: Point, mut gap: Point, best: &mut (f32, Option<usize>)) {
        let square = |[x, y]: Point| x * x + y * y;
        let (point, children) = self.branches[index];
        let offset = towards(point, target);
        if square(offset) < best.0 {
            *best = (square(offset), Some(index));
        }
        let near = usize::from(offset[axis] >= 0.0);
        for child in [children[near], children[near ^ 1]] {
            if child != 0 && square(gap) < best.0 {
                self.search(child, axis ^ 1, target, gap, best);
            }
            gap[axis] = offset[axis];
        }
    }
}
