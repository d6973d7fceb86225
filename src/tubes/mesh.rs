//! A jittered triangular mesh over open ground.

use super::tube::Tube;
use crate::field::Field;
use crate::grid::{Grid, Point};
use crate::math::{length, lerp, sqrt, towards};
use crate::rng::Rng;
use alloc::vec::Vec;

/// How far a node strays from its place, as a share of the spacing.
const JITTER: f32 = 0.3;
/// The distance between lines of nodes, as a share of the spacing along one.
const ROW_PITCH: f32 = 0.866;

pub(crate) struct Mesh {
    pub(crate) points: Vec<Point>,
    /// Nodes are numbered in lines of this many along the shorter side, which keeps the band narrow.
    across: usize,
    spacing: f32,
}

impl Mesh {
    pub(crate) fn new(grid: Grid, nodes: usize, rng: &mut Rng) -> Self {
        let is_wide = grid.columns() >= grid.rows();
        let (short, long) = (grid.shorter_side() as f32, grid.columns().max(grid.rows()) as f32);
        let spacing = sqrt(short * long / (ROW_PITCH * nodes as f32));
        let across = ((short / spacing) as usize).max(2);
        let lines = nodes / across;
        let point = |node: usize| {
            let (line, place) = (node / across, node % across);
            let [along, over] = rng.in_disc([line as f32 + 0.5, place as f32 + 0.5 + 0.5 * (line % 2) as f32], JITTER);
            let [along, over] = [along * long / lines as f32, over * short / (across as f32 + 0.5)];
            if is_wide { [along, over] } else { [over, along] }
        };
        Self { points: (0..lines * across).map(point).collect(), across, spacing }
    }

    /// Joins neighbours, unless the line between them crosses a cell where `open` is under a half.
    pub(crate) fn tubes(&self, open: &Field, rng: &mut Rng) -> Vec<Tube> {
        let mut tubes = Vec::new();
        for (node, &from) in self.points.iter().enumerate() {
            let (line, place) = (node / self.across, node % self.across);
            let slanted = if line % 2 == 0 { place.wrapping_sub(1) } else { place + 1 };
            for &(line, place) in &[(line, place + 1), (line + 1, place), (line + 1, slanted)] {
                let other = (line * self.across).wrapping_add(place);
                let Some(&to) = self.points.get(other).filter(|_| place < self.across) else { continue };
                let cells = length(towards(from, to));
                let samples = 1 + (2.0 * cells) as usize;
                let is_open = |sample: usize| {
                    let share = sample as f32 / samples as f32;
                    open.level([lerp(from[0], to[0], share), lerp(from[1], to[1], share)]) >= 0.5
                };
                if (0..samples + 1).all(is_open) {
                    tubes.push(Tube::new([node, other], 0.01 + cells / self.spacing, rng));
                }
            }
        }
        tubes
    }
}
