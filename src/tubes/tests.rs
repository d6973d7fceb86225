use super::*;
use crate::rng::Rng;
use bytemuck::{cast, cast_mut};
use proptest::{prelude::*, test_runner::RngSeed};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    /// Kirchhoff's law is the slow, obvious check: what flows into a node flows out of it.
    #[test]
    fn every_flow_is_conserved_at_every_node(nodes in 2..120_usize, width in 2..14_usize, seed: u32, drained: bool) {
        let mut rng = Rng::new(seed, 0);
        let pairs = (0..nodes).flat_map(|low| [[low, low + 1], [low, low + width]]).filter(|ends| ends[1] < nodes);
        let mut list: Vec<_> = pairs.map(|ends| Tube::new(ends, 1.0, &mut rng)).collect();
        for tube in list.iter_mut().filter(|tube| tube.ends[1] - tube.ends[0] > 1) {
            tube.relax(0.0, rng.below(2) as f32);
        }
        let mut tubes = Tubes::new(list.clone(), &groups(nodes, &list), 0);
        let drain = rng.below(nodes as u32) as usize;
        let mut left_over = vec![[0.0_f32; FLOWS]; nodes];
        for (flow, sign) in (0..FLOWS).flat_map(|flow| [(flow, 1.0_f32), (flow, -1.0)]) {
            let node = if drained && sign < 0.0 { drain } else { rng.below(nodes as u32) as usize };
            left_over[node][flow] += sign;
            cast_mut::<_, [f32; FLOWS]>(&mut tubes.nodes[node])[flow] += if drained { sign.max(0.0) } else { sign };
        }
        tubes.solve(&[drain][..usize::from(drained)]);
        for Tube { ends: [low, high], conductance, .. } in list {
            let [from, to]: [[f32; FLOWS]; 2] = cast([tubes.nodes[low], tubes.nodes[high]]);
            for flow in 0..FLOWS {
                left_over[low][flow] -= conductance * (from[flow] - to[flow]);
                left_over[high][flow] += conductance * (from[flow] - to[flow]);
            }
        }
        prop_assert!(left_over.as_flattened().iter().all(|left| left.abs() < 1e-3));
    }
}
