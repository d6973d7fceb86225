//! Clearings, the pointer and plants.

use crate::common::{accept, cells, choices, distance, grown, in_halves, mean, options};
use slime_plate::{Plant, Plate, Recipe, Size, Value};

const BOX: &str = "avoid=0.3,0.4,0.4,0.2";
const SCENES: [&str; 8] = ["plate", "staged", "bloom", "pointer", "territory", "age", "morph", "glow"];

fn every_look() -> Vec<String> {
    let presets = choices("preset").into_iter().map(|preset| format!("preset={preset}"));
    let editions = (1..=12).map(|number| format!("edition={number}"));
    SCENES.iter().map(|scene| format!("scene={scene}")).chain(presets).chain(editions).collect()
}

/// The mean trail within 30 CSS pixels of a point of the stage, over the mean of all.
fn richness(plate: &Plate, [x, y]: [f32; 2]) -> f64 {
    let (columns, rows) = (plate.grid().columns() as f32, plate.grid().rows() as f32);
    let near = cells(plate).filter(|(cell, _)| distance(*cell, [x * columns, y * rows]) < 30.0 * columns / 909.0);
    mean(near.map(|(_, trail)| trail.into())) / mean(plate.trail().into_iter().map(f64::from))
}

#[test]
fn under_a_box_there_is_bare_paper_in_every_look_and_finish() {
    let finishes = choices("finish").into_iter().map(|finish| format!("finish={finish} species=2 paper=#0000"));
    let looks: Vec<_> = every_look().into_iter().chain(finishes).chain(["scene=texture".into()]).collect();
    in_halves(&looks, |look| {
        let mut plate = grown(&format!("{look} frame=450x250 {BOX}"), 0);
        plate.advance(plate.opening_step());
        let Some(Value::Colour(paper)) = plate.options().get("paper") else { panic!() };
        let pixels = plate.print(Size::new(450, 250).unwrap()).into_pixels();
        let (mut inked, columns) = (0, plate.grid().columns() as f32);
        for (index, pixel) in pixels.chunks(4).enumerate() {
            let is_under = (135..315).contains(&(index % 450)) && (100..150).contains(&(index / 450));
            assert!(!is_under || pixel == paper.to_rgba(), "{look}: {pixel:?} at {index}");
            inked += usize::from(pixel != paper.to_rgba());
        }
        assert!(inked > 3000, "{look}");
        let strays = plate.positions().filter(|&at| distance(at, [0.5 * columns, 0.278 * columns]) < 0.05 * columns);
        assert!(strays.count() < plate.agents() / 50, "{look}");
    });
}

#[test]
fn a_clearing_moves_and_heals_and_no_boxes_change_nothing() {
    assert_eq!(grown("avoid=none", 50).paint(), grown("", 50).paint());
    let mut plate = grown(BOX, 160);
    plate.set_options(&options("avoid=0.05,0.05,0.2,0.2")).unwrap();
    plate.advance(600);
    accept("the new clearing", richness(&plate, [0.15, 0.15]), 0.0..=0.01);
    accept("the old one", mean([0.35, 0.45, 0.55, 0.65].map(|x| richness(&plate, [x, 0.5]))), 0.4..=2.0);
    // With nowhere to go, agents stay where they are.
    assert_eq!(grown("avoid=0,0,1,1", 50).positions().count(), plate.agents());
}

#[test]
#[ignore = "endurance"]
fn within_three_seconds_a_pointer_draws_the_web_or_parts_it() {
    // A closed bloom has too few agents at its rim, and all its births at its heart. The docs say so.
    let looks: Vec<_> = every_look().into_iter().filter(|look| look != "scene=bloom").collect();
    let faults = in_halves(&looks, |look| {
        let stays = [([0.5, 0.5], 170, 1), ([0.12, 0.8], 170, 1), ([0.5, 0.5], 120, -1), ([0.3, 0.6], 120, -1)];
        let (opening, mut text) = (options(look).opening_step(), format!("slime-plate recipe 1\n{look}\n"));
        for (step, ([x, y], reach, sign)) in (opening..).step_by(180).zip(stays) {
            text += &format!("step={step}\npointer={x},{y},{},{sign}\n", reach as f32 / 510.0);
        }
        let mut plate = Plate::from_recipe(&text.parse().unwrap()).unwrap();
        plate.advance(opening);
        let fault = |(at, _, sign)| {
            plate.advance(180);
            let found = richness(&plate, at);
            println!("{look} {at:?} {sign}: {found:.2}");
            (if sign > 0 { found < 2.0 } else { found > 0.4 }).then(|| format!("{look} {at:?} {sign}: {found}"))
        };
        stays.into_iter().filter_map(fault).collect::<Vec<_>>()
    });
    assert_eq!(faults.concat(), [""; 0]);
}

#[test]
fn the_web_heals_when_the_pointer_leaves() {
    // Veins come and go at any one point, so each figure is a mean over time.
    let settled = |mut plate: Plate| {
        plate.advance(720);
        mean((0..12).map(|_| (plate.advance(30), richness(&plate, [0.5; 2])).1))
    };
    let untouched = settled(grown("edition=3", 0));
    for sign in [1, -1] {
        let text = format!(
            "slime-plate recipe 1\nedition=3\nstep=240\npointer=0.5,0.5,0.3,{sign}\nstep=420\npointer=\nstep=900\n"
        );
        let recipe: Recipe = text.parse().unwrap();
        assert_eq!(recipe.to_string().parse::<Recipe>().unwrap().to_string(), recipe.to_string());
        accept("after the pointer", settled(Plate::from_recipe(&recipe).unwrap()) / untouched, 0.5..=1.8);
    }
}

/// After two seconds of these lines of a recipe, the trail from 40 to 100 CSS pixels from the middle of the stage.
fn ring(look: &str, lines: &str) -> f64 {
    let recipe = format!("slime-plate recipe 2\n{look}\nstep=240\n{lines}\nstep=360").parse().unwrap();
    let mut plate = Plate::from_recipe(&recipe).unwrap();
    plate.advance(360);
    let (columns, rows) = (plate.grid().columns() as f32, plate.grid().rows() as f32);
    let radius = |cell| distance(cell, [0.5 * columns, 0.5 * rows]) * 909.0 / columns;
    mean(cells(&plate).filter(|(cell, _)| (40.0..100.0).contains(&radius(*cell))).map(|(_, trail)| trail.into()))
}

#[test]
fn foods_that_lie_close_together_gather_a_web_as_one_does_and_blast_no_crater() {
    const POINTER: &str = "pointer=0.5,0.5,0.33,1";
    for look in ["edition=12", "scene=plate"] {
        let alone = ring(look, "plant=0.5,0.5,1");
        for apart in [0.002, 0.01, 0.025] {
            let plant =
                |at: u8| format!("plant={},{},1", 0.5 + apart * f32::from(at % 3), 0.5 + apart * f32::from(at / 3));
            let six = ring(look, &[0, 1, 2, 3, 4, 5].map(plant).join("\n"));
            accept(&format!("{look}: round six foods {apart} apart, over one"), six / alone, 0.75..=1.5);
        }
        let pointed = ring(look, &format!("plant=0.51,0.5,1\n{POINTER}")) / ring(look, POINTER);
        accept(&format!("{look}: round a food under the pointer, over the pointer"), pointed, 0.95..=1.05);
    }
}

#[test]
fn plants_work_wherever_agents_walk_and_then_wear_off() {
    for look in ["", "edition=1", "scene=morph", "scene=territory"] {
        let mut plate = grown(look, 240);
        plate.plant([0.25, 0.5], Plant::Food).unwrap();
        plate.plant([0.75, 0.5], Plant::Salt).unwrap();
        plate.advance(150);
        accept("at food", richness(&plate, [0.25, 0.5]), 1.8..=20.0);
        accept("at salt", richness(&plate, [0.75, 0.5]), 0.0..=0.4);
        assert_eq!(plate.foods().len(), 1);
        plate.advance(200);
        assert!(plate.foods().is_empty());
    }
    for grid in ["8x8", "8x4000", "2000x9"] {
        for scene in ["plate", "staged", "network"] {
            let mut plate = grown(&format!("scene={scene} grid={grid}"), 5);
            [[0.0, 0.0], [1.0, 1.0], [0.5, 1.0]].into_iter().for_each(|at| plate.plant(at, Plant::Food).unwrap());
            plate.advance(320);
            assert!(
                plate.positions().all(|[x, y]| x < plate.grid().columns() as f32 && y < plate.grid().rows() as f32)
            );
        }
    }
}
