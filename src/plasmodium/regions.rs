//! Which nodes hang together: open ground that no barrier parts, and the parts of a body.

use super::Body;
use super::ground::tubes_of;
use super::surroundings::Soil;
use crate::grid::Point;
use alloc::{vec, vec::Vec};

/// Open ground is a mere pocket unless it has one in so many of the nodes, or is the largest that there is.
const POCKET: usize = 256;

/// Connected sets of nodes, numbered from 0.
pub(super) struct Components {
    labels: Vec<Option<u32>>,
    pub(super) sizes: Vec<usize>,
}

impl Components {
    pub(super) fn of(&self, node: usize) -> Option<usize> {
        self.labels[node].map(|label| label as usize)
    }
}

impl Body {
    /// Of the nodes that are members, by the tubes that link them.
    pub(super) fn components(&self, is_member: impl Fn(usize) -> bool, links: impl Fn(usize) -> bool) -> Components {
        let (mut labels, mut sizes, mut stack) = (vec![None; self.nodes.len()], Vec::new(), Vec::new());
        for start in (0..self.nodes.len()).filter(|&node| is_member(node)) {
            let mut size = 0;
            stack.push(start);
            while let Some(node) = stack.pop() {
                if labels[node].is_none() && is_member(node) {
                    labels[node] = Some(sizes.len() as u32);
                    size += 1;
                    stack.extend(tubes_of(node).filter(|&tube| links(tube)).map(|tube| self.ground.beyond(tube)));
                }
            }
            sizes.extend((size > 0).then_some(size));
        }
        Components { labels, sizes }
    }

    pub(super) fn regions(&self) -> Components {
        self.components(|node| !self.nodes[node].is_on(Soil::Blocked), |_| true)
    }

    pub(super) fn parts(&self) -> Components {
        self.components(|node| self.nodes[node].is_alive == 1, |tube| self.nodes[tube / 3].is_open(tube % 3))
    }

    /// For each node, whether a body that started there would have room to be seen.
    pub(super) fn habitable(&self) -> Vec<bool> {
        let regions = self.regions();
        let mut rooms = vec![0; regions.sizes.len()];
        for (node, site) in self.ground.sites.iter().enumerate() {
            let shows = self.ground.fractions(site.home).iter().all(|share| (0.0..1.0).contains(share));
            if let Some(region) = regions.of(node).filter(|_| shows) {
                rooms[region] += 1;
            }
        }
        let least = rooms.iter().max().map_or(1, |&largest| largest.clamp(1, self.nodes.len() / POCKET));
        (0..self.nodes.len()).map(|node| regions.of(node).is_some_and(|region| rooms[region] >= least)).collect()
    }

    /// For each of these fractions of the frame, whether open ground leads there from the body.
    pub(crate) fn can_reach(&self, places: &[Point]) -> Vec<bool> {
        let regions = self.regions();
        let mut is_settled = vec![false; regions.sizes.len()];
        // One that is setting out has only its roots.
        let living = (0..self.nodes.len()).filter(|&node| self.nodes[node].is_alive == 1);
        let living = living.chain(self.roots.iter().map(|&root| root as usize).filter(|_| self.is_travelling()));
        living.filter_map(|node| regions.of(node)).for_each(|region| is_settled[region] = true);
        let region_at = |at: Point| regions.of(self.open_near(at)?);
        places.iter().map(|&at| region_at(at).is_some_and(|region| is_settled[region])).collect()
    }
}
