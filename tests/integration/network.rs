//! Networks are judged from the trail alone.

use crate::common::{accept, distance, grown, in_halves, mask, mean, options, share};
use slime_plate::Plate;

const LIT: f32 = 0.15;
const AROUND: [[i32; 2]; 8] = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

type Cells = std::collections::BTreeSet<[i32; 2]>;

fn network(pairs: &str, foods: &str, walls: &str) -> Result<Plate, slime_plate::Error> {
    let mut options = options(&format!("scene=network {pairs}"));
    for (name, text) in [("foods", foods), ("walls", walls)].into_iter().filter(|entry| !entry.1.is_empty()) {
        options.set(name, text)?;
    }
    Plate::new(&options)
}

/// The lit component that passes within 3 cells of every food, if there is one.
fn joining(plate: &Plate) -> Option<Cells> {
    let mut lit: Cells =
        crate::common::cells(plate).filter(|cell| cell.1 > LIT).map(|cell| cell.0.map(|along| along as i32)).collect();
    while let Some(first) = lit.pop_first() {
        let (mut component, mut frontier) = (Cells::new(), vec![first]);
        while let Some([x, y]) = frontier.pop() {
            component.insert([x, y]);
            frontier.extend(AROUND.iter().filter_map(|[dx, dy]| lit.take(&[x + dx, y + dy])));
        }
        let passes = |food| component.iter().any(|cell| distance(cell.map(|along| along as f32 + 0.5), food) <= 3.0);
        if plate.foods().into_iter().all(passes) {
            return Some(component);
        }
    }
    None
}

/// The length of a shape's skeleton, by Zhang and Suen's thinning.
fn length(mut shape: Cells) -> f32 {
    let mut idle_passes = 0;
    for pass in (0..2).cycle() {
        let is_spare = |&[x, y]: &[i32; 2]| {
            let on = AROUND.map(|[dx, dy]| shape.contains(&[x + dx, y + dy]));
            let rises = (0..8).filter(|&way| !on[way] && on[(way + 1) % 8]).count();
            let [north, east, south, west] = [0, 2, 4, 6].map(|way| on[(way + 4 * pass) % 8]);
            (2..=6).contains(&on.iter().filter(|&&on| on).count()) && rises == 1 && !(east && south && (north || west))
        };
        let spare: Cells = shape.iter().copied().filter(is_spare).collect();
        idle_passes = if spare.is_empty() { idle_passes + 1 } else { 0 };
        if idle_passes == 2 {
            break;
        }
        shape = &shape - &spare;
    }
    // A corner of a staircase is cut, and Kulpa's factor removes the excess of eight-way steps over a straight line.
    for [x, y] in shape.clone() {
        let on = AROUND.map(|[dx, dy]| shape.contains(&[x + dx, y + dy]));
        if [0, 2, 4, 6].iter().any(|way| on[*way] && on[(way + 2) % 8] && (4..7).all(|far| !on[(way + far) % 8])) {
            shape.remove(&[x, y]);
        }
    }
    let has = |x: i32, y: i32| shape.contains(&[x, y]);
    let links = |&[x, y]: &[i32; 2]| {
        let slants = [-1, 1].iter().filter(|&&dx| has(x + dx, y + 1) && !has(x + dx, y) && !has(x, y + 1)).count();
        f32::from(has(x + 1, y)) + f32::from(has(x, y + 1)) + slants as f32 * std::f32::consts::SQRT_2
    };
    0.948 * shape.iter().map(links).sum::<f32>()
}

fn spanning_tree(mut outside: Vec<[f32; 2]>) -> f32 {
    let (mut inside, mut total) = (vec![outside.remove(0)], 0.0);
    while !outside.is_empty() {
        let gap = |index: usize| inside.iter().map(|&point| distance(point, outside[index])).fold(f32::MAX, f32::min);
        let nearest = (0..outside.len()).min_by(|&a, &b| gap(a).total_cmp(&gap(b))).unwrap();
        total += gap(nearest);
        inside.push(outside.remove(nearest));
    }
    total
}

fn is_joined_after(plate: &mut Plate, steps: u32) -> bool {
    plate.advance(steps);
    joining(plate).is_some() && share(&plate.trail(), |value| value > LIT) < 0.25
}

fn random_foods(seed: u64, count: usize) -> String {
    let next =
        |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407));
    let shares = std::iter::successors(Some(seed), next).skip(3).map(|state| (state >> 40) as f32 / 16_777_216.0);
    shares.take(2 * count).map(|share| format!("{share:.3} ")).collect()
}

#[test]
fn the_judge_measures_a_known_ring() {
    let square = (0..120).flat_map(|x| (0..120).map(move |y| [x, y]));
    let ring = square.filter(|cell| (distance(cell.map(|along| along as f32), [60.0; 2]) - 50.0).abs() < 3.0).collect();
    accept("a ring of radius 50", length(ring).into(), 308.0..=320.0);
}

#[test]
#[ignore = "endurance"]
fn fifty_random_layouts_are_connected() {
    let seeds: Vec<u64> = (1..=50).collect();
    let failed = in_halves(&seeds, |&seed| {
        let count = [0, 2, 3, 6, 12, 24, 36, 0, 60, 8][seed as usize % 10];
        let frame = ["909x510", "358x222", "390x700"][if count > 12 { 0 } else { seed as usize % 3 }];
        let mut plate = network(&format!("seed={seed} frame={frame}"), &random_foods(seed, count), "").unwrap();
        (!is_joined_after(&mut plate, 1200)).then_some(seed)
    });
    assert_eq!(failed.into_iter().flatten().collect::<Vec<_>>(), [0_u64; 0]);
}

#[test]
fn two_hundred_foods_are_all_joined() {
    let mut plate = network("", &random_foods(1, 200), "").unwrap();
    plate.advance(1200);
    assert!(joining(&plate).is_some());
}

#[test]
#[ignore = "endurance"]
fn kantos_network_has_the_published_length() {
    let view: serde_json::Value = serde_json::from_str(include_str!("../../www/data/kanto-view.json")).unwrap();
    let [west, east, north, south] = ["west", "east", "north", "south"].map(|side| view[side].as_f64().unwrap() as f32);
    let place =
        |[longitude, latitude]: [f32; 2]| [(longitude - west) / (east - west), (north - latitude) / (north - south)];
    let city = |row: &str| place([3, 2].map(|column| row.split(',').nth(column).unwrap().parse().unwrap()));
    let foods: String = include_str!("../../www/data/kanto-cities.csv")
        .lines()
        .skip(1)
        .map(|row| format!("{:?} ", city(row)))
        .collect();
    let coast: Vec<[f32; 2]> = serde_json::from_str(include_str!("../../www/data/honshu-coast.json")).unwrap();
    let coast: Vec<_> = coast.into_iter().map(place).collect();
    let sea = mask(640, 360, |x, y| {
        let crosses = |edge: &&[[f32; 2]]| {
            let [[ax, ay], [bx, by]] = [edge[0], edge[1]];
            (ay > y) != (by > y) && x < ax + (bx - ax) * (y - ay) / (by - ay)
        };
        coast.windows(2).filter(crosses).count() % 2 == 0
    });
    let ratios = in_halves(&[1, 2, 3, 4, 5, 6, 7, 8], |seed| {
        let mut plate = network(&format!("seed={seed} grid=640x360"), &foods, &sea).unwrap();
        assert!(is_joined_after(&mut plate, 1200), "seed {seed}");
        f64::from(length(joining(&plate).unwrap()) / spanning_tree(plate.foods()))
    });
    println!("mean: {}", mean(ratios.clone()));
    ratios.into_iter().for_each(|ratio| accept("Kanto's length over its spanning tree's", ratio, 1.45..=2.05));
}

#[test]
fn new_foods_reroute_the_living_network() {
    let mut plate = grown("scene=network foods=0.1,0.1,0.9,0.1", 1200);
    plate.set_options(&options("scene=network foods=0.1,0.9,0.9,0.9,0.5,0.6")).unwrap();
    assert!(plate.step() == 1200 && plate.trail().iter().any(|&value| value > LIT));
    assert!(is_joined_after(&mut plate, 1200));
    assert!(crate::common::cells(&plate).all(|([_, y], value)| y > 60.0 || value < LIT));
}

#[test]
fn the_network_goes_round_walls_and_reports_foods_that_it_cannot_reach() {
    let wall = |length: f32| mask(100, 100, |x, y| (0.45..0.55).contains(&x) && y < length);
    let mut plate = network("grid=300x200", "0.1,0.2 0.9,0.2", &wall(0.8)).unwrap();
    assert!(is_joined_after(&mut plate, 1200));
    assert!(
        crate::common::cells(&plate).all(|([x, y], value)| value == 0.0 || !(136.0..164.0).contains(&x) || y > 159.0)
    );
    for (foods, length, part) in [
        ("0.1,0.2 0.5,0.5 0.9,0.2", 0.8, "food 2 is on blocked ground; 2 of 3 can be joined"),
        ("0.1,0.2 0.2,0.9 0.9,0.2", 1.0, "food 3 is cut off by walls"),
    ] {
        assert!(network("", foods, &wall(length)).unwrap_err().to_string().contains(part));
    }
    assert_eq!(network("", "", "1x1:f").unwrap_err().to_string(), "walls: they leave no open ground");
}

#[test]
fn a_food_on_an_edge_leaves_no_trail_on_the_opposite_one() {
    let mut plate = network("grid=200x120", "0,0.5 0.4,1", "").unwrap();
    assert!(is_joined_after(&mut plate, 1200));
    assert!(crate::common::cells(&plate).all(|([x, y], value)| value < 0.001 || (x < 190.0 && y > 10.0)));
}

#[test]
fn foods_read_the_same_however_they_were_typed() {
    let plain = network("", "0.1,0.2 0.9,0.25 0.5,1", "").unwrap().foods();
    for (typed, outcome) in include_str!("../fixtures/foods.txt").lines().map(|row| row.split_once(" | ").unwrap()) {
        match network("", &typed.replace("\\r", "\r").replace("\\n", "\n").replace("\\t", "\t"), "") {
            Ok(plate) => assert!(outcome == "same" && plate.foods() == plain, "{typed}"),
            Err(error) => assert!(outcome == "refused" && error.to_string().contains("2 to 200 pairs"), "{error}"),
        }
    }
    for (typed, fault) in [(&*random_foods(1, 201), "it has 201 "), ("x,y\n0,0\n1,n/a", "line 3 has \"n/a\"")] {
        assert!(network("", typed, "").unwrap_err().reason().starts_with(fault));
    }
    let faults = network("", "\nname,x,y\na,2,0\nb,0,0\nc,0\n", "").unwrap_err().to_string();
    assert!(faults.starts_with("foods: line 3 has \"2\"; line 5 has 2 fields, and the header has 3"), "{faults}");
    let four = network("", "0.1,0.2 0.3,0.6 0.7,0.2 0.9,0.6", "").unwrap().foods();
    for name in ["extra-columns", "named", "spreadsheet"] {
        let text = std::fs::read_to_string(format!("tests/fixtures/cases/foods-{name}.csv")).unwrap();
        assert_eq!(network("", &text, "").unwrap().foods(), four, "{name}");
    }
    assert_eq!(network("", "0,0;1,0;0,1;1,1", "").unwrap().foods().len(), 4);
}
