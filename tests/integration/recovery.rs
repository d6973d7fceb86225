//! While there is open ground a plasmodium comes back, and it joins what it can reach.

use crate::common::{cells, distance, grown, mask, options, share};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use slime_plate::{Brush, Plate};

fn plasmodium(pairs: &str, steps: u32) -> Plate {
    grown(&format!("scene=plasmodium {pairs}"), steps)
}

fn cover(plate: &Plate) -> f64 {
    share(&plate.trail(), |thickness| thickness > 0.0)
}

/// Whether tubes lead from the first food to all the others.
fn is_joined(plate: &Plate) -> bool {
    let network = plate.network().unwrap();
    let mut beside = vec![Vec::new(); network.nodes.len()];
    for &([one, other], _) in &network.tubes {
        beside[one].push(other);
        beside[other].push(one);
    }
    let (mut is_reached, mut open) = (vec![false; beside.len()], vec![network.foods[0]]);
    while let Some(node) = open.pop() {
        is_reached[node] = true;
        open.append(&mut beside[node]);
    }
    network.foods.iter().all(|&food| is_reached[food])
}

/// Looks once a second.
fn comes_to_pass(plate: &mut Plate, seconds: u32, test: impl Fn(&Plate) -> bool) -> bool {
    (0..seconds).any(|_| {
        plate.advance(60);
        test(plate)
    })
}

/// The share of the cells in each of five upright bars that have some body on them.
fn bars(plate: &Plate) -> [f64; 5] {
    let size = [plate.grid().columns() as f32, plate.grid().rows() as f32];
    [0.0, 2.0, 4.0, 6.0, 8.0].map(|column| {
        let is_in = |[x, y]: [f32; 2]| {
            (0.15..0.85).contains(&((x / size[0] - 0.08) / 0.84 * 9.0 - column)) && (y / size[1] - 0.5).abs() < 0.2
        };
        let trail: Vec<_> = cells(plate).filter(|cell| is_in(cell.0)).map(|cell| cell.1).collect();
        share(&trail, |thickness| thickness > 0.0)
    })
}

fn five_bars() -> String {
    mask(90, 30, |x, _| ((x * 9.0) as u32).is_multiple_of(2))
}

fn point() -> impl Strategy<Value = [f32; 2]> {
    [0.0_f32..1.0, 0.0_f32..1.0]
}

#[test]
fn a_wide_clearing_leaves_it_the_bands_above_and_below() {
    assert!(cover(&plasmodium("seed=2 avoid=0.02,0.2,0.96,0.6", 880)) > 0.02);
}

#[test]
fn foods_that_a_wall_parts_are_joined_round_it_within_twenty_seconds() {
    let mut plate = plasmodium("foods=0.2,0.3;0.8,0.3;0.4,0.15", 1500);
    assert!(is_joined(&plate));
    plate.stroke(&[[0.6, 0.0], [0.6, 0.7]], Brush::Wall).unwrap();
    plate.advance(30);
    assert!(!is_joined(&plate));
    plate.advance(1170);
    assert!(is_joined(&plate));
}

#[test]
fn so_are_the_foods_of_two_origins() {
    assert!(is_joined(&plasmodium("foods=0.1,0.3;0.9,0.3 origin=0.1,0.3;0.9,0.3", 1200)));
}

#[test]
fn what_keeps_it_from_a_food_or_from_all_ground_is_named() {
    let wall = mask(9, 1, |x, _| (0.45..0.55).contains(&x));
    for (pairs, message) in [
        (&*format!("walls={wall} foods=0.2,0.5;0.8,0.5"), "food 2 is cut off"),
        ("avoid=0.45,0,0.1,1 foods=0.2,0.5;0.3,0.2;0.8,0.5", "food 3 is cut off"),
        ("avoid=0.6,0.3,0.4,0.4 foods=0.2,0.5;0.8,0.5", "food 2 is in the clearing"),
        ("image=3x3:0000f0000 foods=0.5,0.5;0.05,0.1", "food 2 is too far from the words"),
        ("avoid=0,0,1,1", "avoid=\"0,0,1,1\": it leaves no open ground"),
        ("avoid=0,0,1,1 image=1x1:f", "avoid=\"0,0,1,1\": it leaves no open ground"),
    ] {
        let error = Plate::new(&options(&format!("scene=plasmodium grid=90x50 {pairs}"))).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_clearing_that_moves_off_takes_its_warning_with_it() {
    let covered = options("scene=plasmodium grid=90x50 avoid=0,0,1,1");
    let mut plate = Plate::from_recipe(&covered.into()).unwrap();
    assert!(plate.warning().is_some());
    plate.set_options(&options("scene=plasmodium grid=90x50 avoid=0,0,0.2,0.2")).unwrap();
    plate.advance(1);
    assert!(plate.warning().is_none() && cover(&plate) > 0.0);
}

#[test]
fn words_fit_their_dish() {
    let plate = plasmodium(&format!("grid=300x150 shape=dish image={}", five_bars()), 200);
    // The middle row crosses all five bars.
    let row: Vec<_> = cells(&plate).filter(|([_, y], _)| *y == 75.5).map(|cell| cell.1 > 0.0).collect();
    let width = 2.0 * 0.435 * 150.0 * 3.0 / 10.0_f32.sqrt();
    for column in 0..9 {
        let middle = (150.0 + width * (column as f32 - 4.0) / 9.0) as usize;
        let filled = row[middle - 5..middle + 5].iter().filter(|&&is_filled| is_filled).count();
        assert_eq!(filled > 7, column % 2 == 0, "column {column} has {filled}");
    }
    assert!(cells(&plate).all(|(at, thickness)| thickness == 0.0 || distance(at, [150.0, 75.0]) < 73.0));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 10, rng_seed: RngSeed::Fixed(1), max_shrink_iters: 0, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn it_outlives_any_scribble_of_salt(
        seed in 0..1000, shape in "dish|frame", age in 0..900_u32, scribble in prop::collection::vec(point(), 4..40),
    ) {
        let mut plate = plasmodium(&format!("grid=96x54 seed={seed} shape={shape} brush-size=40"), age);
        plate.stroke(&scribble, Brush::Salt).unwrap();
        plate.advance(3000);
        prop_assert!(comes_to_pass(&mut plate, 20, |plate| cover(plate) > 0.1), "{}", cover(&plate));
    }

    #[test]
    fn it_lives_in_whatever_a_clearing_and_walls_leave(
        seed in 0..1000, [left, right] in [0.0..0.04, 0.0..0.04], top in 0.2..0.4, is_late: bool,
        wall in prop::collection::vec(point(), 0..5),
    ) {
        let plain = format!("scene=plasmodium grid=128x72 seed={seed}");
        let cleared = format!("{plain} avoid={left},{top},{},{}", 1.0 - left - right, 1.0 - top);
        let mut plate = grown(if is_late { &plain } else { &cleared }, 100);
        plate.set_options(&options(&cleared)).unwrap();
        plate.stroke(&wall, Brush::Wall).unwrap();
        for _ in 0..3 {
            plate.advance(900);
            prop_assert!(comes_to_pass(&mut plate, 10, |plate| cover(plate) > 0.003), "at {}", plate.step());
        }
    }

    #[test]
    fn every_letter_grows_back_after_salt(
        seed in 0..1000, shape in "logo|frame", scribble in prop::collection::vec(point(), 1..6),
    ) {
        let mut plate = plasmodium(&format!("grid=128x64 seed={seed} shape={shape} brush-size=30 image={}", five_bars()), 200);
        plate.stroke(&[[0.127, 0.1], [0.127, 0.9]], Brush::Salt).unwrap();
        plate.stroke(&scribble, Brush::Salt).unwrap();
        plate.advance(60);
        prop_assert!(bars(&plate)[0] < 0.3);
        prop_assert!(comes_to_pass(&mut plate, 60, |plate| bars(plate).iter().all(|&bar| bar > 0.9)), "{:?}", bars(&plate));
    }

    #[test]
    fn foods_are_joined_again_round_any_walls_that_leave_a_way(
        seed in 0..1000, heights in [0.1_f32..0.9, 0.1_f32..0.9, 0.1_f32..0.9], lengths in [0.3_f32..0.85, 0.3_f32..0.85],
        brush in prop::sample::select(&[Brush::Wall, Brush::Salt]),
    ) {
        let [a, b, c] = heights;
        let mut plate = plasmodium(&format!("grid=128x72 seed={seed} brush-size=6 foods=0.1,{a};0.5,{b};0.9,{c}"), 0);
        prop_assert!(comes_to_pass(&mut plate, 70, is_joined));
        plate.advance(600);
        plate.stroke(&[[0.3, 0.0], [0.3, lengths[0]]], brush).unwrap();
        plate.stroke(&[[0.7, 1.0], [0.7, 1.0 - lengths[1]]], Brush::Wall).unwrap();
        for steps in [1200, 1200] {
            plate.advance(steps);
            prop_assert!(is_joined(&plate), "at {}", plate.step());
        }
    }
}
