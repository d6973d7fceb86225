//! Pressures in a network whose tubes join nodes with nearby numbers, by banded elimination.
//!
//! Removing a node joins its neighbours with new tubes. That only ever adds conductances, so single floats are
//! accurate even when tubes differ a millionfold.

use super::tube::Tube;
use crate::bulk;
use crate::lanes::{Splat, unrolled};
use alloc::{vec, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};
use wide::f32x4;

/// The flows that are solved at once.
pub(crate) const FLOWS: usize = 12;
pub(crate) type Flows = [f32x4; FLOWS / 4];

/// A drain is a tube this wide to a sink at no pressure.
const DRAIN: f32 = 1e6;
/// Smaller conductances are dropped before their products become slow subnormals.
const NEGLIGIBLE: f32 = 1e-15;

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(super) struct Band {
    width: usize,
    /// For each node, its conductance to the next `width` nodes, then four zeros for whole vectors to run into.
    /// Once factorised, each is a share of the node's total.
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    rows: Vec<f32>,
    /// For each node, its conductance to the sink. Once factorised, the reciprocal of its total.
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    own: Vec<f32>,
}

impl Band {
    pub(super) fn new(nodes: usize, width: usize) -> Self {
        Self { width, rows: vec![0.0; nodes * (width + 4)], own: vec![0.0; nodes] }
    }

    pub(super) fn factorise(&mut self, tubes: &[Tube], drains: &[usize]) {
        let (width, pitch) = (self.width, self.width + 4);
        self.rows.fill(0.0);
        self.own.fill(0.0);
        drains.iter().for_each(|&node| self.own[node] = DRAIN);
        for &Tube { ends: [low, high], length, conductance } in tubes {
            self.rows[low * pitch + high - low - 1] = conductance / length;
        }
        for node in 0..self.own.len() {
            let (row, later) = self.rows[node * pitch..].split_at_mut(pitch);
            let mut total = self.own[node];
            for conductance in &mut row[..width] {
                *conductance = if *conductance > NEGLIGIBLE { *conductance } else { 0.0 };
                total += *conductance;
            }
            // The last node of a group with no drain has no neighbour left, and stays at no pressure.
            let reciprocal = if total > NEGLIGIBLE { 1.0 / total } else { 0.0 };
            let drained = core::mem::replace(&mut self.own[node], reciprocal);
            for offset in 0..width {
                let share = row[offset] * reciprocal;
                row[offset] = share;
                if share > 0.0 {
                    self.own[node + 1 + offset] += if drained > NEGLIGIBLE { share * drained } else { 0.0 };
                    let sums = later[offset * pitch..].as_chunks_mut::<4>().0;
                    for (sum, &joined) in sums.iter_mut().zip(row[offset + 1..].as_chunks().0) {
                        *sum = (f32x4::from_array(*sum) + f32x4::from_array(joined) * f32x4::each(share)).to_array();
                    }
                }
            }
        }
    }

    pub(super) fn solve(&self, nodes: &mut [Flows]) {
        let shares = |node: usize| &self.rows[node * (self.width + 4)..][..self.width];
        let add = |sum: &mut Flows, flows: &Flows, share: f32| {
            *sum = unrolled!(part in [0, 1, 2] => sum[part] + flows[part] * f32x4::each(share));
        };
        for node in 0..nodes.len() {
            let inflows = nodes[node];
            nodes[node + 1..].iter_mut().zip(shares(node)).for_each(|(later, &share)| add(later, &inflows, share));
        }
        for node in (0..nodes.len()).rev() {
            let mut pressures = [f32x4::ZERO; FLOWS / 4];
            add(&mut pressures, &nodes[node], self.own[node]);
            nodes[node + 1..].iter().zip(shares(node)).for_each(|(later, &share)| add(&mut pressures, later, share));
            nodes[node] = pressures;
        }
    }
}
