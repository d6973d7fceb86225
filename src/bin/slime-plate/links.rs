//! A network's links: the runs of tubes from one food or fork to the next.

use slime_plate::Network;
use std::mem::replace;

pub(crate) struct Link {
    pub(crate) nodes: Vec<usize>,
    /// In cells.
    pub(crate) length: f64,
    /// The mean radius of its tubes, against the widest in the network.
    pub(crate) thickness: f64,
}

impl Link {
    pub(crate) fn ends(&self) -> [usize; 2] {
        [self.nodes[0], self.nodes[self.nodes.len() - 1]]
    }
}

pub(crate) fn distance(network: &Network, ends: [usize; 2]) -> f64 {
    let [from, to] = ends.map(|node| network.nodes[node]);
    libm::hypotf(to[0] - from[0], to[1] - from[1]).into()
}

pub(crate) fn links(network: &Network) -> Vec<Link> {
    let mut tubes_at = vec![Vec::new(); network.nodes.len()];
    for (tube, (ends, _)) in network.tubes.iter().enumerate() {
        ends.iter().for_each(|&node| tubes_at[node].push(tube));
    }
    let is_end = |node: usize| tubes_at[node].len() != 2 || network.foods.contains(&node);
    let (mut links, mut is_taken) = (Vec::new(), vec![false; network.tubes.len()]);
    for start in (0..network.nodes.len()).filter(|&node| is_end(node)) {
        while !tubes_at[start].iter().all(|&tube| is_taken[tube]) {
            let (mut link, mut at) = (Link { nodes: vec![start], length: 0.0, thickness: 0.0 }, start);
            while let Some(&tube) = tubes_at[at].iter().find(|&&tube| !replace(&mut is_taken[tube], true)) {
                let (ends, conductance) = network.tubes[tube];
                at = ends[usize::from(ends[0] == at)];
                link.nodes.push(at);
                link.length += distance(network, ends);
                // By Poiseuille's law, conductance goes as the fourth power of the radius.
                link.thickness += f64::from(conductance).sqrt().sqrt();
                if is_end(at) {
                    break;
                }
            }
            link.thickness /= (link.nodes.len() - 1) as f64;
            links.push(link);
        }
    }
    links
}
