//! How far each cell of a plate's grid is from an imprint's strokes.

use super::imprint::Imprint;
use crate::bulk;
use crate::grid::{Grid, Point};
use crate::math::{length, lerp, towards};
use alloc::{vec, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};

/// How far salt and walls are sensed, in cells. Food is sensed wherever there is a way to it.
pub(super) const NEARBY: f32 = 24.0;
/// The cost of a move to the next cell, and to one at a corner.
const MOVES: [u16; 2] = [5, 7];

/// Points and lengths are in cells.
#[derive(Clone, Default, BorshSerialize, BorshDeserialize)]
pub(crate) struct Distances {
    pub(super) size: [u32; 2],
    /// Row by row, and 0 in any cell that a stroke touches. There are none if it has no strokes.
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    pub(super) cells: Vec<u16>,
    /// The indices of those that are 0.
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    pub(crate) touched: Vec<u32>,
}

impl Distances {
    /// By ways that avoid the cells where `walls` is 0. Past `range`, all are very far.
    pub(super) fn new(imprint: &Imprint, grid: Grid, walls: &[u16], range: f32) -> Self {
        let ([columns, rows], range) = (grid.size(), (range * f32::from(MOVES[0])) as u16);
        let (mut cells, mut edge) = (vec![u16::MAX; grid.cells()], Vec::new());
        let is_open = |cell: usize| walls.get(cell) != Some(&0);
        imprint.each_touched(grid, &mut |cell| {
            if is_open(cell as usize) && core::mem::take(&mut cells[cell as usize]) > 0 {
                edge.push(cell);
            }
        });
        if edge.is_empty() {
            return Self::default();
        }
        // Each cell is queued once, in rings, which is near enough to the shortest ways.
        let (touched, mut done) = (edge.clone(), 0);
        while let Some(&cell) = edge.get(done) {
            let (x, y, own) = (cell % columns, cell / columns, cells[cell as usize]);
            done += 1;
            for down in (y.max(1) - 1..rows.min(y + 2)).filter(|_| own < range) {
                for across in x.max(1) - 1..columns.min(x + 2) {
                    let other = (down * columns + across) as usize;
                    let further = own.saturating_add(MOVES[usize::from(across != x && down != y)]);
                    if further < cells[other] && is_open(other) {
                        if cells[other] == u16::MAX {
                            edge.push(other as u32);
                        }
                        cells[other] = further;
                    }
                }
            }
        }
        Self { size: grid.size(), cells, touched }
    }

    /// Beyond the grid it is as at the edge.
    pub(crate) fn at(&self, [x, y]: Point) -> f32 {
        self.of_cell((x as u32).min(self.size[0] - 1), (y as u32).min(self.size[1] - 1))
    }

    #[inline(always)]
    pub(crate) fn of_cell(&self, x: u32, y: u32) -> f32 {
        f32::from(self.cells[(y * self.size[0] + x) as usize]) * (1.0 / f32::from(MOVES[0]))
    }

    /// The direction that leads away, or nothing where there is none.
    pub(crate) fn away(&self, [x, y]: Point) -> Point {
        let own = self.at([x, y]);
        // A cell that is out of reach is no steeper than any other.
        let rise = |at| (self.at(at) - own).min(1.0);
        let slope = [rise([x + 1.0, y]) - rise([x - 1.0, y]), rise([x, y + 1.0]) - rise([x, y - 1.0])];
        let scale = 1.0 / (length(slope) + 1e-6);
        [slope[0] * scale, slope[1] * scale]
    }

    /// Whether a line passes through a cell that a stroke touches.
    pub(crate) fn meets(&self, from: Point, to: Point) -> bool {
        let (whole, mut gone) = (length(towards(from, to)) + 1e-3, 0.0);
        while gone < whole + 0.5 {
            let share = (gone / whole).min(1.0);
            let room = self.at([lerp(from[0], to[0], share), lerp(from[1], to[1], share)]);
            if room == 0.0 {
                return true;
            }
            gone += (0.7 * room.min(NEARBY) - 1.5).max(0.5);
        }
        false
    }
}
