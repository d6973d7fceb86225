use super::ground::{Ground, tubes_of};
use super::{Body, Conduct, Rules, Soil};
use crate::math::{length, towards};

fn body(origins: &[[f32; 2]]) -> Body {
    let mut body = Body::new(
        Rules { vigour: 1.0, lobing: 2.0, conduct: Conduct::Rooted, by_pressure: false, window: None },
        [16.0, 9.0],
        12_000,
        1,
    );
    body.survey(&|_| Soil::Open, &|_| false);
    assert!(body.inoculate(origins));
    body
}

#[test]
fn the_ground_has_the_nodes_asked_for_and_prefers_no_direction() {
    let ground = Ground::new(Ground::size_for([16.0, 9.0], 85_000), 1);
    let is_inside =
        |&node: &usize| (0..2).all(|axis| (0.0..ground.size[axis]).contains(&ground.sites[node].home[axis]));
    let (mut count, mut harmonics) = (0.0, [[0.0_f64; 2]; 3]);
    for node in (0..ground.sites.len()).filter(is_inside) {
        assert!(ground.is_inner(node), "a gap in the mesh");
        count += 1.0;
        for tube in tubes_of(node) {
            assert_eq!(ground.twin(ground.twin(tube)), tube);
            let line = towards(ground.sites[node].home, ground.sites[ground.beyond(tube)].home);
            assert!(length(line) > 1.0);
            // A stripe, a square and a honeycomb would show in these.
            for (sums, order) in harmonics.iter_mut().zip([2.0, 4.0, 6.0]) {
                let angle = order * libm::atan2(line[1].into(), line[0].into());
                *sums = [sums[0] + libm::cos(angle), sums[1] + libm::sin(angle)];
            }
        }
    }
    let order = harmonics.map(|[x, y]| libm::hypot(x, y) / (3.0 * count));
    std::println!("{count} nodes, with order {order:.3?}");
    assert!((0.9..1.1).contains(&(count / 85_000.0)) && order.iter().all(|&order| order < 0.05));
}

#[test]
fn bodies_that_meet_fuse_and_every_open_tube_joins_two_living_nodes() {
    let mut body = body(&[[0.3, 0.5], [0.7, 0.5]]);
    let mut roots = alloc::vec::Vec::new();
    for _ in 0..20 {
        (0..100).for_each(|_| body.step(&[]));
        roots.push(body.roots.len());
        for tube in (0..3 * body.nodes.len()).filter(|tube| body.nodes[tube / 3].is_open(tube % 3)) {
            let twin = body.ground.twin(tube);
            let [own, other] = [tube, twin].map(|tube| &body.nodes[tube / 3]);
            assert!(own.is_alive == 1 && other.is_open(twin % 3) && own.radii[tube % 3] == other.radii[twin % 3]);
        }
    }
    assert_eq!([roots[0], roots[19]], [2, 1]);
}
