//! The forager in a maze and round an obstacle, judged from its tubes. Tokyo is with the command's networks.

use crate::common::{accept, grown, in_halves, mask, options};
use crate::maze::generated;
use slime_plate::Plate;
use std::collections::BTreeSet;

const FORAGER: &str = "scene=plasmodium preset=forager";

/// Runs it until it says that it has settled, which must be by its still.
fn settled(mut plate: Plate) -> Plate {
    let still = plate.options().clone().set("still", "true").unwrap().opening_step();
    while !plate.is_settled() {
        assert!(plate.step() < u64::from(still), "it has not settled by step {still}");
        plate.advance(20);
    }
    plate
}

/// The rooms that its tubes run through, and how many loops they make.
fn trunk(plate: &Plate, columns: usize) -> (BTreeSet<usize>, usize) {
    let (network, [left, top, width, _]) = (plate.network().unwrap(), plate.board().unwrap().map(|cells| cells as f32));
    let room = |node: usize| {
        let [column, row] = [0, 1].map(|axis| (network.nodes[node][axis] - [left, top][axis]) * columns as f32 / width);
        row as usize * columns + column as usize
    };
    // On a food it is a lump, with tubes of its own.
    let foods: Vec<_> = network.foods.iter().map(|&food| room(food)).collect();
    let between = network.tubes.iter().filter(|(ends, _)| !ends.iter().all(|&node| foods.contains(&room(node))));
    let nodes: BTreeSet<_> = between.clone().flat_map(|tube| tube.0).collect();
    (
        network.tubes.iter().flat_map(|tube| tube.0).map(room).collect(),
        (between.count() + 1).saturating_sub(nodes.len()),
    )
}

/// In rooms, from door to door. A trunk cuts corners, so a room in which it turns counts for less.
fn route_length(route: &[usize]) -> f64 {
    let turns = route.windows(3).filter(|rooms| rooms[0] + rooms[2] != 2 * rooms[1]).count();
    (route.len() - 1) as f64 - (1.0 - std::f64::consts::FRAC_1_SQRT_2) * turns as f64
}

/// Of the first so many generated mazes whose next best route is so many times as long: how many end on the shortest alone.
fn solved(count: usize, times: f64, start: &str) -> f64 {
    let maze = |seed| {
        let board = generated(seed, [13, 7], 0);
        let mut routes = board.routes();
        routes.sort_by(|one, other| route_length(one).total_cmp(&route_length(other)));
        let has_rival = routes.len() > 1 && route_length(&routes[1]) >= times * route_length(&routes[0]);
        has_rival.then(|| (seed, board.text(), routes))
    };
    let mazes: Vec<_> = (1..).filter_map(maze).take(count).collect();
    let outcomes = in_halves(&mazes, |(seed, text, routes)| {
        let plate = Plate::new(options(&format!("{FORAGER} seed={seed} {start}")).set("maze", text).unwrap()).unwrap();
        let plate = settled(plate);
        let (rooms, loops) = trunk(&plate, 13);
        // A trunk may stray over the threshold of a room that it passes.
        let taken = routes.iter().position(|route| route.iter().all(|room| rooms.contains(room)));
        let is_solved = loops == 0 && taken == Some(0) && rooms.len() <= routes[0].len() + 2;
        println!("maze {seed}: settled at {}, on route {taken:?}, {is_solved}", plate.step());
        is_solved
    });
    outcomes.iter().filter(|&&is_solved| is_solved).count() as f64
}

#[test]
fn pieces_fuse_fill_a_maze_and_leave_its_shortest_route() {
    let mut plate = grown(&format!("{FORAGER} rooms=13x7 start=scatter"), 0);
    plate.advance(plate.opening_step());
    assert!(trunk(&plate, 13).0.len() < 80);
    plate.advance(300);
    assert_eq!((trunk(&plate, 13).0.len(), plate.is_settled()), (91, false));
    assert_eq!([solved(4, 1.2, "start=scatter"), solved(2, 1.2, "")], [4.0, 2.0]);
}

#[test]
#[ignore = "endurance"]
fn so_they_do_in_48_of_50() {
    accept("from pieces", solved(50, 1.1, "start=scatter"), 48.0..=50.0);
    accept("from the start", solved(50, 1.1, ""), 48.0..=50.0);
}

fn goes_the_shorter_way_round(seeds: u32) {
    let block = mask(80, 80, |x, y| [x, y].iter().all(|along| (0.1625..0.8375).contains(along)));
    let runs: Vec<_> =
        (1..=seeds).flat_map(|seed| ["", "start=scatter"].map(|start| format!("seed={seed} {start}"))).collect();
    in_halves(&runs, |run| {
        let plate = settled(grown(&format!("{FORAGER} walls={block} foods=0.08,0.42;0.92,0.42 {run}"), 0));
        let (network, rows) = (plate.network().unwrap(), plate.grid().rows() as f32);
        let lowest = network.tubes.iter().map(|tube| network.nodes[tube.0[0]][1] / rows).fold(0.0, f32::max);
        println!("{run}: settled at {}", plate.step());
        assert!(lowest < 0.7 && !network.trunks().tubes.is_empty(), "{run}: it reaches down to {lowest}");
    });
}

#[test]
fn it_keeps_the_shorter_way_round_a_block() {
    goes_the_shorter_way_round(2);
}

#[test]
#[ignore = "endurance"]
fn so_it_does_from_20_seeds() {
    goes_the_shorter_way_round(20);
}

#[test]
fn a_wall_across_its_one_trunk_makes_it_find_the_other_way() {
    let block = mask(80, 80, |x, y| [x, y].iter().all(|along| (0.3..0.7).contains(along)));
    let mut plate = settled(grown(&format!("{FORAGER} grid=200x120 walls={block} foods=0.1,0.35;0.9,0.35"), 0));
    plate.stroke(&[[0.5, 0.0], [0.5, 0.35]], slime_plate::Brush::Wall).unwrap();
    plate.advance(150);
    assert!(!plate.is_settled());
    plate.advance(4000);
    let network = plate.network().unwrap().trunks();
    assert!(plate.is_settled() && network.tubes.iter().any(|tube| network.nodes[tube.0[0]][1] > 0.7 * 120.0));
}

#[test]
fn the_maze_and_the_network_say_when_they_have_settled() {
    for scene in ["maze", "network"] {
        assert!(!grown(&format!("scene={scene}"), 100).is_settled());
        println!("{scene}: settled at {}", settled(grown(&format!("scene={scene}"), 0)).step());
    }
    assert!(!grown("scene=plasmodium grid=90x50", 900).is_settled());
}
