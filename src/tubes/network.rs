//! The tubes that are left, as a graph.

use super::tube::{Tube, groups, widest};
use crate::grid::Point;
use alloc::{vec, vec::Vec};
use core::iter::successors;

/// A tube survives if it has this share of the largest conductance.
const SURVIVING: f32 = 0.01;

/// What the `network` or the `plasmodium` scene has made of its foods.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Network {
    /// The x and y of each node, in cells.
    pub nodes: Vec<[f32; 2]>,
    /// The longitude and latitude of each node, if the foods are places.
    pub degrees: Option<Vec<[f64; 2]>>,
    /// The node of each food, in the order in which they were given.
    pub foods: Vec<usize>,
    /// The two nodes of each tube that survives, and its conductance as a share of the largest.
    pub tubes: Vec<([usize; 2], f32)>,
}

impl Network {
    /// Only the tubes that join its foods, as `slime-plate measure` counts them. A plasmodium has lace and dead ends too.
    #[doc(hidden)]
    #[must_use]
    pub fn trunks(&self) -> Self {
        let tube = |&(ends, conductance)| Tube { ends, length: 1.0, conductance };
        let tubes: Vec<_> = self.tubes.iter().map(tube).collect();
        Self { degrees: self.degrees.clone(), ..Self::new(&self.nodes, &self.foods, &tubes, 1e-6) }
    }

    /// The tubes that survive, and thinner ones down to the share `thinnest` if the foods need them to be joined.
    /// Those that lead to no food are left out.
    pub(crate) fn new(nodes: &[Point], foods: &[usize], all: &[Tube], thinnest: f32) -> Self {
        let widest = widest(all);
        let above =
            |share: f32| all.iter().copied().filter(|tube| tube.conductance > share * widest).collect::<Vec<_>>();
        let joins = |share: &f32| {
            let groups = groups(nodes.len(), &above(*share));
            foods.iter().all(|&food| groups[food] == groups[foods[0]])
        };
        let mut shares = successors(Some(SURVIVING), |share| Some(share / 2.0)).take_while(|&share| share > thinnest);
        let kept = above(shares.find(joins).unwrap_or(thinnest));
        let mut tubes: Vec<_> = kept.iter().map(|tube| (tube.ends, tube.conductance / widest)).collect();
        loop {
            let (mut uses, before) = (vec![0; nodes.len()], tubes.len());
            tubes.iter().flat_map(|tube| &tube.0).chain(foods).for_each(|&node| uses[node] += 1);
            tubes.retain(|(ends, _)| ends.iter().all(|&node| uses[node] > 1));
            if tubes.len() == before {
                return Self { nodes: nodes.into(), degrees: None, foods: foods.into(), tubes };
            }
        }
    }
}
