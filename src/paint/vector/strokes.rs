//! Hyphae in long strokes so that a plotter seldom lifts its pen.

use crate::hyphae::Organism;
use alloc::{vec, vec::Vec};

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
