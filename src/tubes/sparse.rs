//! Pressures in a large network whose nodes have few tubes each, by removing the node with the fewest first.
//!
//! Removing a node joins each pair of its neighbours. A run of tubes so becomes one link, and most of a lace goes before
//! any node has many.

use crate::lanes::Splat;
use alloc::vec::Vec;
use wide::f32x4;

/// A node joins only its strongest so many neighbours pair by pair, and any others to the strongest alone. That bounds
/// the cost of a whole sheet. Up to this many, pressures are exact.
const MOST_JOINED: usize = 10;
/// A drain is a tube this wide to a sink at no pressure.
const DRAIN: f32 = 1e6;
/// Smaller conductances are dropped before their products become slow subnormals.
const NEGLIGIBLE: f32 = 1e-15;
const ABSENT: u32 = u32::MAX;

/// The node at the other end, and the conductance.
type Link = (u32, f32);

#[derive(Clone, Copy, Default)]
struct Junction {
    /// Its links are the first `count` of `room` places in the list, from `start`.
    start: u32,
    count: u32,
    room: u32,
    /// Its conductance to the sink. Once it is removed, the reciprocal of its total.
    own: f32,
    is_removed: bool,
}

impl Junction {
    fn span(&self) -> core::ops::Range<usize> {
        self.start as usize..(self.start + self.count) as usize
    }
}

#[derive(Clone, Default)]
pub(crate) struct Circuit {
    junctions: Vec<Junction>,
    /// Those of a node that has been removed are shares of its total.
    links: Vec<Link>,
    /// The nodes as they were removed, and those that wait, by their counts of links.
    order: Vec<u32>,
    waiting: [Vec<u32>; 2 * MOST_JOINED],
    /// Where each node is among the links that are being changed.
    places: Vec<u32>,
    star: Vec<Link>,
}

impl Circuit {
    pub(crate) fn clear(&mut self) {
        self.junctions.clear();
        self.links.clear();
    }

    /// Nodes are numbered as they are added. Each link must be given at both of its ends, and only once at each.
    pub(crate) fn add(&mut self, links: impl Iterator<Item = Link>, is_drain: bool) {
        let start = self.links.len() as u32;
        self.links.extend(links);
        let count = self.links.len() as u32 - start;
        self.links.push((ABSENT, 0.0));
        let own = if is_drain { DRAIN } else { 0.0 };
        self.junctions.push(Junction { start, count, room: count + 1, own, is_removed: false });
    }

    fn rank(&self, node: u32) -> usize {
        (self.junctions[node as usize].count as usize).min(self.waiting.len() - 1)
    }

    pub(crate) fn factorise(&mut self) {
        self.order.clear();
        self.places.resize(self.junctions.len(), ABSENT);
        for node in 0..self.junctions.len() as u32 {
            self.waiting[self.rank(node)].push(node);
        }
        while let Some(rank) = self.waiting.iter().position(|nodes| !nodes.is_empty()) {
            let node = self.waiting[rank].pop().expect("it is not empty");
            if !self.junctions[node as usize].is_removed && self.rank(node) == rank {
                self.remove(node);
            }
        }
    }

    fn remove(&mut self, node: u32) {
        let (junction, mut star) = (self.junctions[node as usize], core::mem::take(&mut self.star));
        let links = &mut self.links[junction.span()];
        if links.len() > MOST_JOINED {
            links.sort_unstable_by(|one, other| other.1.total_cmp(&one.1).then(one.0.cmp(&other.0)));
        }
        star.clear();
        star.extend_from_slice(links);
        let total = star.iter().fold(junction.own, |total, link| total + link.1);
        // The last node of a part with no drain has no neighbour left, and stays at no pressure.
        let reciprocal = if total > NEGLIGIBLE { 1.0 / total } else { 0.0 };
        links.iter_mut().for_each(|link| link.1 *= reciprocal);
        self.junctions[node as usize] = Junction { own: reciprocal, is_removed: true, ..junction };
        self.order.push(node);
        for (index, &(neighbour, conductance)) in star.iter().enumerate() {
            let (share, rank) = (conductance * reciprocal, self.rank(neighbour));
            let joined = star.iter().enumerate().filter_map(|(other, &(far, width))| match (index, other) {
                _ if index == other => None,
                (..MOST_JOINED, ..MOST_JOINED) => Some((far, width * share)),
                (0, _) => Some((far, width * (1.0 - width * reciprocal))),
                (_, 0) => Some((far, conductance * (1.0 - share))),
                _ => None,
            });
            self.relink(neighbour, node, star.len() as u32, joined);
            self.junctions[neighbour as usize].own +=
                if junction.own > NEGLIGIBLE { share * junction.own } else { 0.0 };
            if self.rank(neighbour) != rank {
                self.waiting[self.rank(neighbour)].push(neighbour);
            }
        }
        self.star = star;
    }

    /// Takes away a node's link to one that has gone, and adds fewer than so many others.
    #[inline(always)]
    fn relink(&mut self, node: u32, gone: u32, most: u32, added: impl Iterator<Item = Link>) {
        let (junction, links, places) = (&mut self.junctions[node as usize], &mut self.links, &mut self.places);
        if junction.count + most > junction.room + 2 {
            let start = links.len();
            links.extend_from_within(junction.span());
            (junction.start, junction.room) = (start as u32, junction.count + most + 2);
            links.resize(start + junction.room as usize, (ABSENT, 0.0));
        }
        let (own, mut count) = (&mut links[junction.start as usize..], junction.count as usize - 1);
        let at = own.iter().position(|link| link.0 == gone).expect("a link has two ends");
        own[at] = own[count];
        (0..).zip(&own[..count]).for_each(|(place, link)| places[link.0 as usize] = place);
        for (other, conductance) in added {
            let conductance = if conductance > NEGLIGIBLE { conductance } else { 0.0 };
            match own[..count].get_mut(places[other as usize] as usize).filter(|link| link.0 == other) {
                Some(link) => link.1 += conductance,
                None => (own[count], count) = ((other, conductance), count + 1),
            }
        }
        junction.count = count as u32;
    }

    /// Turns four sets of inflows into pressures.
    pub(crate) fn solve(&self, nodes: &mut [f32x4]) {
        let shares = |node: u32| &self.links[self.junctions[node as usize].span()];
        for &node in &self.order {
            let inflows = nodes[node as usize];
            shares(node).iter().for_each(|&(later, share)| nodes[later as usize] += inflows * f32x4::each(share));
        }
        for &node in self.order.iter().rev() {
            let own = nodes[node as usize] * f32x4::each(self.junctions[node as usize].own);
            nodes[node as usize] =
                shares(node).iter().fold(own, |sum, &(later, share)| sum + nodes[later as usize] * f32x4::each(share));
        }
    }
}
