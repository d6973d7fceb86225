//! The three figures by which Tero et al. (2010) judge a network. `docs/command.md` defines them.

use crate::links::{distance, links};
use slime_plate::Network;
use std::{cmp::Reverse, collections::BinaryHeap};

pub(crate) const NAMES: [&str; 3] = ["length", "route", "tolerance"];

/// Two nodes, and the length between them.
type Edge = ([usize; 2], f64);

struct Graph<'a> {
    edges: &'a [Edge],
    foods: &'a [usize],
    edges_at: Vec<Vec<usize>>,
}

impl<'a> Graph<'a> {
    fn new(edges: &'a [Edge], foods: &'a [usize], nodes: usize) -> Self {
        let mut edges_at = vec![Vec::new(); nodes];
        edges.iter().enumerate().for_each(|(edge, (ends, _))| ends.iter().for_each(|&node| edges_at[node].push(edge)));
        Self { edges, foods, edges_at }
    }

    fn length(&self) -> f64 {
        self.edges.iter().map(|(_, length)| length).sum()
    }

    /// The sum of the shortest routes from a node to each food, by Dijkstra's method. Infinite if one has none.
    fn routes(&self, from: usize, cut: Option<usize>) -> f64 {
        let mut shortest = vec![f64::INFINITY; self.edges_at.len()];
        // The bits of lengths are in their order.
        let mut frontier = BinaryHeap::from([Reverse((0, from))]);
        while let Some(Reverse((bits, node))) = frontier.pop() {
            if shortest[node].is_infinite() {
                shortest[node] = f64::from_bits(bits);
                for &edge in self.edges_at[node].iter().filter(|&&edge| Some(edge) != cut) {
                    let (ends, length) = self.edges[edge];
                    frontier.push(Reverse(((shortest[node] + length).to_bits(), ends[usize::from(ends[0] == node)])));
                }
            }
        }
        self.foods.iter().map(|&food| shortest[food]).sum()
    }

    fn all_routes(&self) -> f64 {
        self.foods.iter().map(|&food| self.routes(food, None)).sum()
    }

    fn tolerance(&self) -> f64 {
        let harmless = (0..self.edges.len()).filter(|&cut| self.routes(self.foods[0], Some(cut)).is_finite());
        harmless.count() as f64 / self.edges.len() as f64
    }
}

/// In straight lines between the foods, by Prim's method.
fn spanning_tree(foods: &[usize], distance: impl Fn([usize; 2]) -> f64) -> Vec<Edge> {
    let edge = |ends| (ends, distance(ends));
    let (mut tree, mut offers): (Vec<Edge>, Vec<_>) =
        (Vec::new(), foods[1..].iter().map(|&food| edge([foods[0], food])).collect());
    while let Some(best) = (0..offers.len()).min_by(|&a, &b| offers[a].1.total_cmp(&offers[b].1)) {
        let taken = offers.swap_remove(best);
        for offer in &mut offers {
            *offer = std::cmp::min_by(*offer, edge([taken.0[1], offer.0[1]]), |a, b| a.1.total_cmp(&b.1));
        }
        tree.push(taken);
    }
    tree
}

fn against(network: &Graph<'_>, tree: &Graph<'_>) -> [f64; 3] {
    [network.length() / tree.length(), network.all_routes() / tree.all_routes(), network.tolerance()]
}

/// In the order of [`NAMES`].
pub(crate) fn figures(network: &Network) -> [f64; 3] {
    let edges: Vec<_> = links(network).iter().map(|link| (link.ends(), link.length)).collect();
    let tree = spanning_tree(&network.foods, |ends| distance(network, ends));
    let [own, tree] = [&edges, &tree].map(|edges| Graph::new(edges, &network.foods, network.nodes.len()));
    against(&own, &tree)
}

#[test]
fn a_ring_with_a_tail_has_the_figures_that_it_has_on_paper() {
    // A 3-4-5 triangle, and a fourth food 2 beyond its right angle.
    let (places, foods) = ([[0.0, 0.0], [3.0, 0.0], [0.0, 4.0], [-2.0, 0.0]], [0, 1, 2, 3]);
    let distance = |ends: [usize; 2]| {
        let [[ax, ay], [bx, by]]: [[f64; 2]; 2] = ends.map(|node| places[node]);
        libm::hypot(bx - ax, by - ay)
    };
    let (edges, tree) =
        ([[0, 1], [1, 2], [2, 0], [0, 3]].map(|ends| (ends, distance(ends))), spanning_tree(&foods, distance));
    assert_eq!(against(&Graph::new(&edges, &foods, 4), &Graph::new(&tree, &foods, 4)), [14.0 / 9.0, 25.0 / 27.0, 0.75]);
}
