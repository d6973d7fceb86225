//! The plasmodium, judged by its pictures and its thickness.

use crate::common::{accept, cells, distance, grown, in_halves, mask, mean, options};
use crate::finishes::printed;
use slime_plate::{Loop, Plant, Plate, Recipe, Sheet};

fn plasmodium(pairs: &str, steps: u32) -> Plate {
    grown(&format!("scene=plasmodium {pairs}"), steps)
}

/// The sizes of the regions of equal pixels that are `kind`, smallest first. Ink joins at corners, and holes do not.
pub(crate) fn regions(inked: &[bool], width: usize, kind: bool) -> Vec<usize> {
    let (mut is_seen, mut sizes) = (vec![false; inked.len()], Vec::new());
    for start in 0..inked.len() {
        let (mut open, mut size) = (vec![start], 0);
        while let Some(at) = open.pop() {
            if inked[at] == kind && !std::mem::replace(&mut is_seen[at], true) {
                size += 1;
                let moves = [[0, -1], [0, 1], [-1, 0], [1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]];
                open.extend(moves[..if kind { 8 } else { 4 }].iter().filter_map(|&[right, down]| {
                    let x = (at % width).checked_add_signed(right).filter(|&x| x < width)?;
                    Some((at / width).checked_add_signed(down)? * width + x).filter(|&at| at < inked.len())
                }));
            }
        }
        sizes.extend((size > 0).then_some(size));
    }
    sizes.sort_unstable();
    sizes
}

#[track_caller]
pub(crate) fn assert_handsome(plate: &Plate, when: &str) {
    let inked: Vec<_> = printed(plate, 1920, 1080).chunks(4).map(|pixel| pixel[3] >= 128).collect();
    let (parts, mut holes) = (regions(&inked, 1920, true), regions(&inked, 1920, false));
    // Specks are no holes, and neither is the open ground.
    holes.pop();
    holes.retain(|&size| size >= 4);
    let ink = parts.iter().sum::<usize>() as f64;
    let at = |share: f64| holes[(holes.len() as f64 * share) as usize] as f64;
    accept(&format!("{when}: cover"), ink / inked.len() as f64, 0.04..=0.5);
    accept(&format!("{when}: one body"), parts[parts.len() - 1] as f64 / ink, 0.85..=1.0);
    accept(&format!("{when}: holes"), holes.len() as f64, 500.0..=f64::MAX);
    accept(&format!("{when}: large holes over small"), at(0.99) / at(0.1), 50.0..=f64::MAX);
}

pub(crate) const FULL_HD: &str = "frame=1920x1080 finish=ink paper=#0000 still=true";

#[test]
fn in_its_prime_it_is_one_body_with_holes_of_every_size() {
    in_halves(&[1, 2], |seed| {
        let mut plate = plasmodium(&format!("{FULL_HD} seed={seed}"), 0);
        plate.advance(plate.opening_step());
        assert_handsome(&plate, &format!("seed {seed}"));
    });
}

#[test]
#[ignore = "endurance"]
fn so_it_is_at_step_20_000() {
    assert_handsome(&plasmodium(FULL_HD, 20_000), "step 20,000");
}

#[test]
#[ignore = "endurance"]
fn after_a_million_steps_it_is_as_large_as_after_two_thousand() {
    let mut plate = plasmodium("grid=64x40", 2000);
    let size = |plate: &mut Plate| {
        mean((0..40).map(|_| {
            plate.advance(100);
            plate.network().unwrap().tubes.len() as f64
        }))
    };
    let young = size(&mut plate);
    plate.advance(1_000_000);
    accept("tubes, old over young", size(&mut plate) / young, 0.7..=1.4);
}

/// The mean thickness of the cells that pass a test of their fractions of the frame.
pub(crate) fn thickness(plate: &Plate, test: impl Fn([f32; 2]) -> bool) -> f64 {
    let size = [plate.grid().columns() as f32, plate.grid().rows() as f32];
    mean(cells(plate).filter(|([x, y], _)| test([x / size[0], y / size[1]])).map(|cell| cell.1.into()))
}

#[test]
fn it_starts_at_its_origins_and_has_no_agents() {
    let plate = plasmodium("grid=200x200 origin=0.2,0.2;80%,70%", 60);
    let is_near = |at, origin| distance(at, origin) < 0.16;
    assert!([[0.2, 0.2], [0.8, 0.7]].iter().all(|&origin| thickness(&plate, |at| distance(at, origin) < 0.03) > 0.1));
    assert_eq!(thickness(&plate, |at| !is_near(at, [0.2, 0.2]) && !is_near(at, [0.8, 0.7])), 0.0);
    assert_eq!((plate.agents(), plate.positions().count()), (0, 0));
}

#[test]
fn it_never_crosses_a_dish_a_hairline_or_a_clearing() {
    let hairline = format!("origin=0.2,0.5 walls={}", mask(600, 600, |x, _| (0.5..0.502).contains(&x)));
    type Region = fn([f32; 2]) -> bool;
    let barred: [(&str, Region); 3] = [
        ("shape=dish", |at| distance(at, [0.5; 2]) > 0.5),
        (&hairline, |[x, _]| x > 0.53),
        ("avoid=0.3,0.4,0.4,0.2", |[x, y]| (0.3..0.7).contains(&x) && (0.4..0.6).contains(&y)),
    ];
    for (pairs, is_barred) in barred {
        let mut plate = plasmodium(&format!("grid=150x150 {pairs}"), 0);
        for _ in 0..12 {
            plate.advance(250);
            assert!(thickness(&plate, is_barred) == 0.0 && thickness(&plate, |_| true) > 0.01, "{pairs:.20}");
        }
    }
}

#[test]
fn a_clearing_that_cuts_it_in_two_leaves_both_parts_alive() {
    let mut plate = plasmodium("grid=200x120 origin=0.5,0.5", 600);
    plate.set_options(&options("scene=plasmodium grid=200x120 origin=0.5,0.5 avoid=0.47,0,0.06,1")).unwrap();
    plate.advance(120);
    assert_eq!(thickness(&plate, |[x, _]| (0.47..0.53).contains(&x)), 0.0);
    assert!(thickness(&plate, |[x, _]| x < 0.47) > 0.02 && thickness(&plate, |[x, _]| x > 0.53) > 0.02);
}

#[test]
fn turned_on_its_side_it_keeps_its_place_and_grows_on() {
    let mut plate = plasmodium("frame=900x500 origin=0.2,0.5", 500);
    let halves = |plate: &Plate| [thickness(plate, |[x, _]| x < 0.4), thickness(plate, |[x, _]| x > 0.85)];
    let before = halves(&plate);
    plate.set_options(&options("scene=plasmodium frame=500x900 origin=0.2,0.5")).unwrap();
    for _ in 0..2 {
        accept("thickness, after over before", halves(&plate)[0] / before[0], 0.6..=1.6);
        assert_eq!([halves(&plate)[1], before[1]], [0.0; 2]);
        plate.advance(20);
    }
}

#[test]
fn it_fills_every_letter_by_its_opening_and_stays_legible() {
    let bars = mask(90, 30, |x, _| ((x * 9.0) as u32).is_multiple_of(2));
    // The mask is fitted within 84% of the width, and has nine columns.
    let is_in = |[x, y]: [f32; 2], column: u32| {
        (0.15..0.85).contains(&((x - 0.08) / 0.84 * 9.0 - column as f32)) && (y - 0.5).abs() < 0.2
    };
    for shape in ["frame", "logo"] {
        let mut plate = plasmodium(&format!("grid=300x150 image={bars} shape={shape}"), 0);
        for steps in [plate.opening_step(), 3000] {
            plate.advance(steps);
            let [faintest, between] = [(0, f64::min as fn(f64, f64) -> f64), (1, f64::max)].map(|(first, pick)| {
                (first..9).step_by(2).map(|column| thickness(&plate, |at| is_in(at, column))).reduce(pick).unwrap()
            });
            accept(&format!("{shape}: the fullest gap over the faintest letter"), between / faintest, 0.0..=0.25);
        }
    }
}

#[test]
fn it_finds_its_foods_swells_on_them_and_keeps_them_joined() {
    let foods = [[0.5, 0.5], [0.1, 0.15], [0.9, 0.2], [0.8, 0.9], [0.15, 0.8]];
    let listed = foods.map(|[x, y]| format!("{x},{y}")).join(";");
    let mut plate = plasmodium(&format!("grid=200x200 foods={listed}"), 0);
    for steps in [2500, 4000] {
        plate.advance(steps);
        let network = plate.network().unwrap();
        let mut reached = std::collections::HashSet::from([network.foods[0]]);
        while let new @ [_, ..] = &network
            .tubes
            .iter()
            .filter(|([a, b], conductance)| *conductance > 1e-3 && reached.contains(a) != reached.contains(b))
            .flat_map(|tube| tube.0)
            .collect::<Vec<_>>()[..]
        {
            reached.extend(new);
        }
        assert!(network.foods.iter().all(|food| reached.contains(food)), "trunks join them at {}", plate.step());
        assert!(foods.iter().all(|&food| thickness(&plate, |at| distance(at, food) < 0.01) > 1.0));
    }
}

#[test]
fn it_goes_to_planted_food_eats_it_up_and_leaves_salt() {
    let (mut fed, spot) = (plasmodium("grid=200x200 origin=0.5,0.5", 150), [0.85, 0.85]);
    let (mut plain, mut salted) = (fed.clone(), fed.clone());
    fed.plant(spot, Plant::Food).unwrap();
    salted.plant([0.5, 0.5], Plant::Salt).unwrap();
    [&mut fed, &mut plain, &mut salted].into_iter().for_each(|plate| plate.advance(240));
    let near = |plate: &Plate, spot| thickness(plate, |at| distance(at, spot) < 0.04);
    assert!(near(&fed, spot) > 0.5 && near(&plain, spot) < 0.1 && fed.foods().len() == 1);
    assert!(near(&salted, [0.5; 2]) == 0.0 && near(&plain, [0.5; 2]) > 0.1 && thickness(&salted, |_| true) > 0.01);
    fed.advance(1000);
    assert!(fed.foods().is_empty());
}

#[test]
fn what_it_cannot_do_is_named() {
    let walls = mask(4, 1, |x, _| x > 0.5);
    for (pairs, part) in [
        (&*format!("walls={walls} origin=0.2,0.5;0.8,0.5"), "origin 2 is on a wall"),
        (&format!("walls={walls} foods=0.2,0.5;0.8,0.5"), "food 2 is on a wall"),
        ("shape=dish origin=0.02,0.5", "origin 1 is outside the dish"),
        ("shape=logo", "needs text or an image"),
        ("walls=1x1:f", "no open ground"),
        ("image=1x1:0", "blank"),
    ] {
        let error = Plate::new(&options(&format!("scene=plasmodium grid=90x50 {pairs}"))).unwrap_err().to_string();
        assert!(error.contains(part), "{error}");
    }
    let mut plain = options("scene=plasmodium");
    assert!(plain.set("finish", "threads").unwrap_err().to_string().ends_with("which has relief, ink, wet"));
    assert!(plain.set("origin", "0.5").is_err());
    assert!(Loop::new(&Recipe::from(plain), 600).unwrap_err().to_string().contains("jump"));
}

#[test]
fn a_pen_draws_its_tubes_in_long_strokes() {
    let plate = plasmodium("", 500);
    let strokes = |sheet| plate.drawing(sheet).unwrap().matches("<path").count() as f64;
    let (sheet, tubes) = (Sheet::new(297.0, 167.0).unwrap(), plate.network().unwrap().tubes.len() as f64);
    accept("tubes to a pen's stroke", tubes / strokes(sheet.with_pen(0.3).unwrap()), 5.0..=200.0);
    assert!(strokes(sheet) > 500.0);
}
