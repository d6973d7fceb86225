use super::nearest::Tree;
use super::*;
use crate::math::{length, towards};
use crate::rng::Rng;
use proptest::{prelude::*, test_runner::RngSeed};

const PUBLISHED: Growth = Growth {
    attractors: 600,
    disc: 0.42,
    roots: 4,
    reach: 0.18,
    segment: 0.0085,
    bite: 0.012,
    jitter: 8.6 / 360.0,
    fork_chance: 0.1,
    fork_angle: 37.2 / 360.0,
    most_tips: 1200,
    thickening: 0.018,
};

/// The organism after 240 steps, and the most tips that it had.
fn grown(growth: Growth, seed: u32) -> (Organism, usize) {
    let mut organism = Organism::new(growth, Rng::new(seed, 0));
    let most = (0..240).map(|_| (organism.grow(), organism.tips()).1).max().unwrap();
    (organism, most)
}

#[test]
fn hyphae_are_trees_that_thicken_toward_their_roots_and_use_up_the_attractors() {
    let mut least_used = 600;
    for seed in 1..=100 {
        let (organism, _) = grown(PUBLISHED, seed);
        for (index, node) in organism.nodes.iter().enumerate().skip(4) {
            assert!(node.parent < index, "so every node reaches a root");
            assert!((length(towards(node.at, organism.nodes[node.parent].at)) - 0.0085).abs() < 1e-6);
            assert!(organism.width(node.parent) > organism.width(index));
        }
        least_used = least_used.min(600 - organism.attractors.len());
    }
    std::println!("fewest attractors used: {least_used} of 600");
    assert!(least_used >= 540);
}

#[test]
fn hyphae_keep_to_the_tip_limit() {
    for most_tips in [1, 3, 20, 75] {
        assert_eq!(grown(Growth { most_tips, attractors: 5000, fork_chance: 0.5, ..PUBLISHED }, 1).1, most_tips);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_tree_finds_what_a_scan_finds(points in prop::collection::vec([0.0..1.0_f32, 0.0..1.0_f32], 1..200), target in [0.0..1.0_f32, 0.0..1.0_f32], reach in 0.0..0.5_f32) {
        let mut tree = Tree::default();
        points.iter().for_each(|&point| tree.insert(point));
        let distance = |index: usize| length(towards(points[index], target));
        let scanned = (0..points.len()).map(distance).filter(|&found| found < reach).min_by(f32::total_cmp);
        prop_assert_eq!(tree.nearest(target, reach).map(distance), scanned);
    }
}

#[test]
fn drawing_that_is_too_much_for_a_step_is_finished_by_later_ones() {
    let growth = Growth { attractors: 5000, thickening: 0.1, fork_chance: 0.5, segment: 0.05, ..PUBLISHED };
    let (mut organism, _) = grown(growth, 1);
    let mut field = crate::field::Field::new(crate::grid::Grid::new(2500, 2500).unwrap());
    let mut next = organism.draw(&mut field, 0);
    assert!(next.is_some());
    while let Some(first) = next {
        next = organism.draw(&mut field, first);
    }
    assert!(organism.nodes.iter().all(|node| node.drawn == Some(node.beyond)));
}
