//! The forager as it ages, and as a visitor meets it.

use crate::common::{accept, cells, distance, grown, in_halves, mask, mean, options};
use crate::plasmodium::{FULL_HD, assert_handsome, regions, thickness};
use slime_plate::{Plate, Recipe};

const FORAGER: &str = "scene=plasmodium preset=forager";

#[test]
fn it_is_as_handsome_late_as_in_its_prime() {
    in_halves(&[1, 2], |seed| {
        let mut plate = grown(&format!("{FORAGER} {FULL_HD} seed={seed}"), 0);
        for steps in [880, 3120] {
            plate.advance(steps);
            assert_handsome(&plate, &format!("seed {seed}, step {}", plate.step()));
        }
    });
}

#[test]
fn no_origin_is_starved_at_birth() {
    for seed in 1..=8 {
        let mut options = options(&format!("{FORAGER} grid=100x180 seed={seed}"));
        options.set("origin", "0.2,0.92 0.8,0.08").unwrap();
        let mut plate = Plate::new(&options).unwrap();
        plate.advance(500);
        let trail = plate.trail();
        let (top, bottom) = trail.split_at(trail.len() / 2);
        let [top, bottom] = [top, bottom].map(|half| half.iter().filter(|&&level| level > 0.0).count() as f64);
        accept(&format!("seed {seed}: one body over the other"), top / bottom, 0.4..=2.5);
    }
}

/// The share of its thick flesh that is in its two largest fans.
fn in_great_fans(plate: &Plate) -> f64 {
    let is_thick: Vec<_> = plate.trail().iter().map(|&cells| cells > 0.7).collect();
    let parts = regions(&is_thick, plate.grid().columns() as usize, true);
    parts.iter().rev().take(2).sum::<usize>() as f64 / parts.iter().sum::<usize>() as f64
}

#[test]
fn for_ten_minutes_it_keeps_to_great_fans_and_no_trunk_stands_for_one() {
    let mut plate = grown(&format!("{FORAGER} grid=180x100"), 0);
    let (mut stood, mut shares, mut tubes) = (vec![0; 18_000], Vec::new(), Vec::new());
    for _ in 0..360 {
        plate.advance(100);
        for (steps, level) in stood.iter_mut().zip(plate.trail()) {
            *steps = if level > 1.2 { *steps + 100 } else { 0 };
        }
        assert!(stood.iter().all(|&steps| steps < 3600), "at {}", plate.step());
        shares.push(in_great_fans(&plate));
        tubes.push(plate.network().unwrap().tubes.len() as f64);
    }
    accept("its flesh in two fans", mean(shares), 0.85..=1.0);
    accept("tubes, old over young", mean(tubes[260..].to_vec()) / mean(tubes[10..110].to_vec()), 0.8..=1.25);
}

#[test]
fn it_shuns_its_track_while_there_is_fresh_ground() {
    let (mut plate, mut left_at) = (grown(&format!("{FORAGER} grid=300x170"), 0), vec![None; 51_000]);
    let (mut fresh, mut again) = (0.0, 0.0);
    for _ in 0..60 {
        plate.advance(20);
        for (last, _) in left_at.iter_mut().zip(plate.trail()).filter(|(_, level)| *level > 0.0) {
            match last.replace(plate.step()) {
                None => fresh += 1.0,
                Some(step) => again += f64::from(plate.step() - step > 400),
            }
        }
    }
    accept("old ground over fresh", again / fresh, 0.0..=0.05);
}

#[test]
fn the_edge_of_a_clearing_or_a_wall_is_uneven() {
    let wall = format!("walls={}", mask(10, 10, |_, y| y > 0.7));
    for pairs in ["avoid=0,0.7,1,0.3", &wall] {
        let unevenness = |preset: &str| {
            let (mut plate, mut lowest) =
                (grown(&format!("scene=plasmodium grid=300x170 {pairs} {preset}"), 0), [0.0_f64; 300]);
            for _ in 0..80 {
                plate.advance(50);
                cells(&plate)
                    .filter(|cell| cell.1 > 0.0)
                    .for_each(|([x, y], _)| lowest[x as usize] = lowest[x as usize].max(y.into()));
            }
            let middle = mean(lowest[30..270].to_vec());
            mean(lowest[30..270].iter().map(|y| (y - middle).abs()))
        };
        accept(
            "cells off a straight line, over the rooted body's",
            unevenness("preset=forager") / unevenness(""),
            2.0..=f64::MAX,
        );
    }
}

#[test]
fn within_a_second_it_has_plainly_turned_to_the_cursor() {
    in_halves(&[1, 2, 3, 4, 5, 6], |seed| {
        let recipe = |pointer: &str| {
            let text = format!(
                "slime-plate recipe 2\nscene=plasmodium\npreset=forager\nseed={seed}\norigin=0.15,0.3\nstep=600\n{pointer}\nstep=660"
            );
            let mut plate = Plate::from_recipe(&text.parse::<Recipe>().unwrap()).unwrap();
            plate.advance(660);
            let (size, flesh) = (plate.grid(), cells(&plate).filter(|cell| cell.1 > 0.5));
            let cursor = [0.85 * size.columns() as f32, 0.9 * size.rows() as f32];
            f64::from(flesh.map(|(at, _)| distance(at, cursor)).fold(f32::MAX, f32::min) / size.rows() as f32)
        };
        accept("the way gained, in heights", recipe("") - recipe("pointer=0.85,0.9,0.2,1"), 0.12..=1.0);
    });
}

#[test]
fn a_reader_who_scrolls_never_has_bare_paper_for_two_seconds() {
    let cards = |left: f32| {
        (1..8)
            .map(|card| format!("{left},{},{},0.05", card as f32 / 8.0, 1.0 - 2.0 * left))
            .collect::<Vec<_>>()
            .join(";")
    };
    // A laptop and a phone, each at a reader's pace and a skimmer's, in windows a second.
    let runs = [
        ("1440x7200", 0.2, 0.2, FORAGER),
        ("390x6750", 0.04, 0.25, FORAGER),
        ("1440x7200", 0.2, 1.0, "scene=plasmodium"),
        ("390x6750", 0.04, 1.0, FORAGER),
    ];
    in_halves(&runs, |&(frame, left, pace, scene)| {
        let look = |top: f32| options(&format!("{scene} frame={frame} avoid={} follow=0,{top},1,0.125", cards(left)));
        let mut plate = Plate::new(&look(0.0)).unwrap();
        plate.advance(plate.opening_step());
        let (mut top, mut bare, mut longest, mut covers) = (0.0_f32, 0, 0, Vec::new());
        while top < 0.875 {
            plate.set_options(&look(top)).unwrap();
            plate.advance(20);
            let in_view =
                cells(&plate).filter(|([_, y], _)| (0.0..0.125).contains(&(y / plate.grid().rows() as f32 - top)));
            covers.push(mean(in_view.map(|(_, level)| f64::from(level > 0.0))));
            bare = if covers[covers.len() - 1] < 0.02 { bare + 20 } else { 0 };
            (top, longest) = (top + 0.125 * pace / 3.0, longest.max(bare));
        }
        accept(&format!("{frame} at {pace}: the most steps of bare paper"), longest.into(), 0.0..=100.0);
        accept(&format!("{frame} at {pace}: its cover"), mean(covers), 0.08..=0.8);
        assert_eq!(thickness(&plate, |[x, y]| (x - 0.5).abs() < 0.25 && (0.76..0.79).contains(&y)), 0.0);
    });
}

#[test]
fn only_the_plasmodium_takes_the_forager_and_it_takes_no_other_preset() {
    let refusal = |scene: &str, name: &str, word: &str| options(scene).set(name, word).unwrap_err().to_string();
    assert!(refusal("", "preset", "forager").ends_with("is for the plasmodium scene; give scene=plasmodium"));
    assert!(refusal("", "blend-preset", "forager").contains("does not suit the plate scene"));
    assert!(refusal("scene=plasmodium", "preset", "lace").ends_with("which has forager"));
    assert!(refusal("scene=plasmodium", "start", "ring").ends_with("which has scatter"));
}
