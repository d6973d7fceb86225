//! The strokes and separate pieces of a shape, given as the column and row of each of its cells.

use crate::grid::Grid;
use alloc::{vec, vec::Vec};

type Cell = [u16; 2];

/// Which cells are in a shape.
struct Members {
    grid: Grid,
    are_in: Vec<bool>,
}

impl Members {
    fn new(cells: &[Cell], grid: Grid) -> Self {
        let mut members = Self { grid, are_in: vec![false; grid.cells()] };
        cells.iter().for_each(|&cell| members.entry(cell).into_iter().for_each(|is_in| *is_in = true));
        members
    }

    fn entry(&mut self, [x, y]: Cell) -> Option<&mut bool> {
        let index = usize::from(y) * self.grid.columns() as usize + usize::from(x);
        self.are_in.get_mut(index).filter(|_| u32::from(x) < self.grid.columns())
    }

    /// Says whether it was in.
    fn remove(&mut self, cell: Cell) -> bool {
        self.entry(cell).is_some_and(core::mem::take)
    }
}

fn beside([x, y]: Cell) -> [Cell; 4] {
    [[x + 1, y], [x.wrapping_sub(1), y], [x, y + 1], [x, y.wrapping_sub(1)]]
}

/// The mean, in cells: twice the area over the perimeter.
pub(super) fn stroke_width(cells: &[Cell], grid: Grid) -> usize {
    let mut members = Members::new(cells, grid);
    let edges = cells.iter().flat_map(|&cell| beside(cell)).filter(|&cell| members.entry(cell) != Some(&mut true));
    2 * cells.len() / edges.count().max(1)
}

/// From left to right. In words, most are letters.
pub(super) fn pieces(cells: &[Cell], grid: Grid) -> Vec<Vec<Cell>> {
    let (mut left, mut pieces) = (Members::new(cells, grid), Vec::new());
    for x in 0..grid.columns() as u16 {
        for y in 0..grid.rows() as u16 {
            if left.remove([x, y]) {
                let (mut piece, mut explored) = (vec![[x, y]], 0);
                while let Some(&cell) = piece.get(explored) {
                    piece.extend(beside(cell).into_iter().filter(|&next| left.remove(next)));
                    explored += 1;
                }
                pieces.push(piece);
            }
        }
    }
    pieces
}
