//! Tero's model: a network of tubes, each of which thickens with the flow that it carries.

mod band;
mod mesh;
mod network;
mod response;
mod sparse;
#[cfg(test)]
mod tests;
mod tube;

pub(crate) use band::{FLOWS, Flows};
pub(crate) use mesh::Mesh;
pub use network::Network;
pub(crate) use response::response;
pub(crate) use sparse::Circuit;
pub(crate) use tube::{Tube, groups, widest};

use crate::bulk;
use alloc::{vec, vec::Vec};
use band::Band;
use borsh::{BorshDeserialize, BorshSerialize};
use bytemuck::Zeroable;

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Tubes {
    pub(crate) list: Vec<Tube>,
    /// For each node: its inflows before [`Tubes::solve`], and its pressures after.
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    pub(crate) nodes: Vec<Flows>,
    band: Band,
}

impl Tubes {
    /// Keeps the tubes whose nodes are in `group`, as [`groups`] numbers them.
    pub(crate) fn new(mut list: Vec<Tube>, groups: &[usize], group: usize) -> Self {
        list.retain(|tube| groups[tube.ends[0]] == group);
        let width = list.iter().fold(1, |width, tube| width.max(tube.ends[1] - tube.ends[0]));
        Self { list, nodes: vec![Flows::zeroed(); groups.len()], band: Band::new(groups.len(), width) }
    }

    /// Turns inflows into pressures. All the flows share one factorisation. `drains` are held at no pressure;
    /// without any, each flow's inflows must add up to nothing.
    pub(crate) fn solve(&mut self, drains: &[usize]) {
        self.band.factorise(&self.list, drains);
        self.band.solve(&mut self.nodes);
    }
}
