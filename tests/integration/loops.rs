//! Loops are judged from their pictures.

use crate::common::{accept, choices, digest, in_halves, mean, options, spread};
use slime_plate::{Loop, Plate, Recipe, Size};

/// The green of every third step, with the step that follows the last frame at the end.
fn frames(recipe: &Recipe, steps: u32) -> Vec<Vec<f32>> {
    let mut film = Loop::new(recipe, steps).unwrap();
    film.advance(recipe.step());
    let frame = |_| {
        let pixels = film.plate().print(Size::new(320, 180).unwrap()).into_pixels();
        film.advance(3);
        pixels.chunks(4).map(|pixel| pixel[1].into()).collect()
    };
    (0..=steps / 3).map(frame).collect()
}

fn from_step(look: &str, step: u32) -> Recipe {
    Recipe::from(options(look)).set_step(Some(step)).clone()
}

fn judge(look: &str) {
    let mut frames = frames(&from_step(look, 900), 360);
    assert!(frames.pop().unwrap() == frames[0], "{look}");
    let change = |a: &[f32], b: &[f32]| mean(a.iter().zip(b).map(|(a, b)| (a - b).abs().into()));
    let usual = mean(frames.windows(2).map(|pair| change(&pair[0], &pair[1])));
    accept(&format!("{look}: the seam"), change(&frames[119], &frames[0]) / usual, 0.0..=1.3);
    let contrasts: Vec<_> =
        frames.iter().map(|frame| spread(frame) * mean(frame.iter().map(|&level| level.into()))).collect();
    let least = contrasts.iter().copied().fold(f64::MAX, f64::min);
    accept(&format!("{look}: the least contrast"), least / mean(contrasts), 0.93..=1.0);
}

#[test]
fn a_loop_has_no_seam_and_keeps_its_contrast() {
    in_halves(&["", "finish=ink", "finish=threads theme=dark", "edition=3 grid=240x135"], |look| judge(look));
}

#[test]
#[ignore = "endurance"]
fn so_do_loops_of_other_scenes_presets_and_editions() {
    let scenes = ["staged", "pointer", "territory", "age", "maze", "network"].map(|scene| format!("scene={scene}"));
    let others = ["preset=rivers", "preset=stars", "edition=8", "edition=12"].map(String::from);
    in_halves(&[&scenes[..], &others].concat(), |look| judge(look));
}

#[test]
fn every_scene_ends_on_its_first_frame_whatever_was_changed_on_the_way() {
    for scene in choices("scene").into_iter().filter(|scene| scene != "hyphae" && scene != "plasmodium") {
        // A generated maze gives way to the next during the loop.
        let start = if scene == "maze" { 1900 } else { 150 };
        let mut recipe = from_step(&format!("scene={scene} frame=240x160"), start);
        recipe.set_at(start + 20, "density", "0.1").unwrap().set_at(start + 20, "ink", "#f00").unwrap();
        recipe.set_at(start - 10, "turn", "50").unwrap();
        let frames = frames(&recipe, 300);
        assert!(frames[0] == frames[100] && frames[0] != frames[50], "{scene}");
    }
}

#[test]
fn until_it_closes_it_is_the_plain_plate_and_its_way_home_is_pinned() {
    let recipe = from_step("edition=5 grid=400x330", 130);
    let (mut film, mut plain) = (Loop::new(&recipe, 240).unwrap(), Plate::from_recipe(&recipe).unwrap());
    film.advance(240);
    plain.advance(240);
    assert!(!film.is_closing() && film.plate().trail() == plain.trail());
    film.advance(100);
    assert!(film.is_closing() && film.plate().recipe().is_none());
    assert_eq!(digest(bytemuck::cast_slice(&film.plate().trail())), 2878523956);
    film.advance(1000);
    assert_eq!(film.plate().step(), 370);
    for (look, start, steps, part) in
        [("", 160, 239, "240 steps"), ("", 119, 240, "step 120"), ("scene=hyphae", 160, 240, "hyphae")]
    {
        assert!(Loop::new(&from_step(look, start), steps).unwrap_err().to_string().contains(part));
    }
}
