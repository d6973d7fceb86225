//! Takes a body to another ground, for a frame of another shape or size.

use super::ground::{Ground, tubes_of};
use super::{Body, Node, surroundings::Meal};
use crate::grid::Point;

/// A ground is put out of shape by up to this share, or scaled by up to this factor, before another is made.
const STRETCH: f32 = 0.06;
const SCALING: f32 = 1.5;

impl Body {
    /// Whether its ground will do for a frame of this shape and about so many nodes.
    pub(crate) fn suits(&self, shape: Point, nodes: usize) -> bool {
        let wanted = Ground::size_for(shape, nodes);
        let [across, down] = [wanted[0] / self.size()[0], wanted[1] / self.size()[1]];
        (across / down - 1.0).abs() < STRETCH && (1.0 / SCALING..SCALING).contains(&across)
    }

    /// Lays each tube along the nearest ones of a new ground, which must then be surveyed.
    pub(crate) fn carried(&self, shape: Point, nodes: usize) -> Self {
        let mut body = Self::new(self.rules, shape, nodes, self.seed);
        (body.now, body.rng, body.is_wounded) = (self.now, self.rng.clone(), true);
        body.journey.is_tethered = self.journey.is_tethered;
        body.track.copy(&self.track);
        body.meals = self.meals.iter().map(|meal| Meal { mouth: None, ..*meal }).collect();
        for (node, site) in body.nodes.iter_mut().zip(&body.ground.sites) {
            let at = self.ground.point(body.ground.fractions(site.home).map(|share| share.clamp(0.0, 1.0)));
            node.born = self.nodes[self.ground.node_at(at)].born;
        }
        let size = body.size();
        let moved = |node: &Node| [0, 1].map(|axis| (node.at[axis] / self.size()[axis]).clamp(0.0, 1.0) * size[axis]);
        let mut path = alloc::vec::Vec::new();
        for tube in self.shown.iter().flat_map(|&node| tubes_of(node as usize)) {
            let (from, to) = (&self.nodes[tube / 3], &self.nodes[self.ground.beyond(tube)]);
            if from.is_open(tube % 3) && tube < self.ground.twin(tube) {
                body.ground.walk(body.ground.node_at(moved(from)), moved(to), &mut |tube| path.push(tube));
                for step in path.drain(..) {
                    for node in [step / 3, body.ground.beyond(step)] {
                        body.enliven(node, from.born);
                        body.nodes[node].lag = from.lag;
                    }
                    body.open(step, from.radii[tube % 3]);
                }
            }
        }
        body.roots =
            self.roots.iter().map(|&root| body.ground.node_at(moved(&self.nodes[root as usize])) as u32).collect();
        body.front.young =
            body.shown.iter().copied().filter(|&node| body.youth(&body.nodes[node as usize]) > 0.0).collect();
        // A paused plate is shown at once, and must not show the mesh.
        (0..8).for_each(|_| body.tighten());
        body
    }
}
