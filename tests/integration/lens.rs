//! A lens paints any window of a picture, and a draft paints only what has changed.

use crate::common::{accept, grown, in_halves, mask, mean, options};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use slime_plate::{Brush, Plate, Recipe, Sheet, Size};

const BODY: &str = "scene=plasmodium grid=96x60";

fn change(plate: &mut Plate, pairs: &str) {
    let mut options = plate.options().clone();
    for (name, value) in pairs.split(' ').map(|pair| pair.split_once('=').unwrap()) {
        options.set(name, value).unwrap();
    }
    plate.set_options(&options).unwrap();
}

fn print(plate: &Plate, [width, height]: [u32; 2]) -> Vec<u8> {
    plate.print(Size::new(width, height).unwrap()).into_pixels()
}

fn gaps(one: &[u8], other: &[u8]) -> impl Iterator<Item = f64> {
    assert_eq!(one.len(), other.len());
    one.iter().zip(other).map(|(a, b)| f64::from(a.abs_diff(*b)))
}

/// Each has strokes on it. The last is between two finishes.
fn subjects() -> Vec<Plate> {
    let photo = format!("photo=2x2:{}", "/AA/A/A/AA/////A");
    let walls = mask(40, 25, |x, y| (0.45..0.55).contains(&x) && y < 0.6);
    let looks = [
        "grid=96x60 avoid=0.4,0.4,0.2,0.1".into(),
        "grid=96x60 finish=ink species=2".into(),
        "grid=96x60 finish=contour".into(),
        "grid=96x60 finish=relief paper=00000000".into(),
        "grid=96x60 finish=threads".into(),
        format!("grid=96x60 theme=dark finish=ink {photo}"),
        "scene=hyphae grid=96x60 finish=ink".into(),
        format!("scene=network grid=96x60 finish=ink walls={walls} foods=0.2,0.2;0.8,0.3;0.5,0.9"),
        format!("{BODY} shape=dish"),
        format!("{BODY} finish=ink theme=dark walls={walls}"),
        format!("{BODY} finish=wet theme=dark walls={walls} foods=0.2,0.5;0.3,0.7"),
        "grid=96x60 finish=ink toward=finish=relief mix=0.5".into(),
    ];
    in_halves(&looks, |look: &String| {
        let mut plate = grown(look, if look.contains("plasmodium") { 300 } else { 60 });
        for (y, brush) in [(0.3, Brush::Food), (0.7, Brush::Wall)] {
            plate.stroke(&[[0.3, y], [0.6, y + 0.05]], brush).ok();
        }
        plate
    })
}

#[test]
fn a_detail_is_that_crop_of_a_larger_print() {
    let subjects = subjects();
    let config = Config { cases: 6, rng_seed: RngSeed::Fixed(31), failure_persistence: None, ..Config::default() };
    proptest!(config, |(zoom in 2..6_u32, x in 0.0..1.0, y in 0.0..1.0)| {
        for (index, plate) in subjects.iter().enumerate() {
            let (size, mut near) = ([163, 101], plate.clone());
            change(&mut near, &format!("zoom={zoom} focus={x:.3},{y:.3}"));
            let whole = size.map(|side| side * zoom);
            let [left, top] = [0, 1].map(|axis| (near.view()[axis] * f64::from(whole[axis])).round() as usize);
            let larger = print(plate, whole);
            let rows = larger.chunks(4 * whole[0] as usize).skip(top).take(size[1] as usize);
            let crop: Vec<_> = rows.flat_map(|row| &row[4 * left..][..4 * size[0] as usize]).copied().collect();
            // Sums are rounded from another corner, and threads are weighed without being drawn.
            let (detail, allowed) = (print(&near, size), if index == 4 { 0.6 } else { 0.05 });
            let gap = mean(gaps(&detail, &crop));
            prop_assert!(gap <= allowed, "subject {index} is {gap} levels off");
        }
    });
}

#[test]
fn a_lens_stays_inside_the_frame_and_changes_no_colony() {
    let (mut plain, mut near) = (grown(BODY, 0), grown(&format!("{BODY} zoom=64 focus=1,0"), 0));
    assert_eq!(near.view(), [63.0 / 64.0, 0.0, 1.0 / 64.0, 1.0 / 64.0]);
    for focus in ["front", "0,1"] {
        change(&mut near, &format!("focus={focus}"));
        near.preview(Size::new(64, 40).unwrap());
        [&mut plain, &mut near].iter_mut().for_each(|plate| plate.advance(50));
    }
    assert!(plain.trail() == near.trail());
    let refusal = options("").set("focus", "Front").unwrap_err().to_string();
    assert!(refusal.contains("the plate scene has no front"), "{refusal}");
}

#[test]
fn a_zoom_passes_evenly_in_its_logarithm_about_one_point() {
    let mut plate = grown("grid=32x20 transition=1", 1);
    change(&mut plate, "zoom=16 focus=0.25,0.75");
    let mut fixed = Vec::new();
    for step in 1..=60 {
        plate.advance(1);
        let [x, y, width, _] = plate.view();
        assert!((libm::log2(width) + f64::from(step) / 15.0).abs() < 1e-3 && x >= 0.0 && y + width <= 1.0, "{step}");
        fixed.push(x / (1.0 - width));
    }
    assert!(fixed.iter().all(|at| (at - fixed[0]).abs() < 1e-3), "{fixed:?}");
    let mixed = grown("grid=32x20 zoom=2 toward=zoom=8 mix=0.5", 0);
    assert!((mixed.view()[2] - 0.25).abs() < 1e-6);
}

#[test]
fn a_camera_keeps_the_front_in_view_without_a_jolt_and_replays() {
    let shares = in_halves(&[1, 2, 3, 4], |seed| {
        let mut plate = grown(&format!("scene=plasmodium grid=200x120 seed={seed} zoom=6 focus=front"), 150);
        let (mut last, mut pace, mut growing) = (plate.view(), [0.0; 2], 0);
        for _ in 0..40 {
            let before = plate.trail();
            for _ in 0..20 {
                plate.advance(1);
                let (view, old) = (plate.view(), pace);
                pace = [0, 1].map(|axis| view[axis] - last[axis]);
                let is_free = |axis: usize| [view, last].iter().all(|view| (0.003..0.83).contains(&view[axis]));
                let jolt = (0..2).filter(|&axis| is_free(axis) && old[axis] != 0.0).map(|axis| pace[axis] - old[axis]);
                assert!(jolt.fold(0.0, |most, jolt| jolt.abs().max(most)) < 0.001, "{old:?} {pace:?}");
                last = view;
            }
            let is_seen = |cell: usize| {
                let at = [(cell % 200) as f64 / 200.0, (cell / 200) as f64 / 120.0];
                (0..2).all(|axis| (last[axis]..last[axis] + last[2]).contains(&at[axis]))
            };
            let swollen =
                plate.trail().iter().zip(before).enumerate().any(|(cell, (now, was))| now - was > 1.0 && is_seen(cell));
            growing += u32::from(swollen);
        }
        // It is chosen only now, and is where it would have been.
        let mut late = grown(&format!("scene=plasmodium grid=200x120 seed={seed}"), 950);
        change(&mut late, "zoom=6 focus=front");
        let recipe: Recipe = late.recipe().unwrap().to_string().parse().unwrap();
        let mut again = Plate::from_recipe(&recipe).unwrap();
        again.advance(recipe.step());
        assert!(print(&again, [100, 60]) == print(&plate, [100, 60]));
        f64::from(growing) / 40.0
    });
    accept("the share of the time that new growth is in view", mean(shares), 0.85..=1.0);
}

#[test]
fn vectors_follow_the_view() {
    for (look, pen) in [(BODY, Some(0.3)), (BODY, None), ("grid=96x60 preset=lace", None)] {
        let sheet = Sheet::new(160.0, 100.0).unwrap();
        let mut plate = grown(look, 400);
        change(&mut plate, "zoom=4 focus=0.3,0.5 finish=ink");
        let svg = plate.drawing(pen.map_or(sheet, |pen| sheet.with_pen(pen).unwrap())).unwrap();
        let tree = resvg::usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).unwrap();
        let (bounds, page) = (tree.root().abs_bounding_box().unwrap(), tree.size());
        assert!(bounds.left() > -0.15 * page.width() && bounds.right() < 1.15 * page.width(), "{look}: {bounds:?}");
        let mut drawn = resvg::tiny_skia::Pixmap::new(320, 200).unwrap();
        let scale = 320.0 / page.width();
        resvg::render(&tree, resvg::tiny_skia::Transform::from_scale(scale, scale), &mut drawn.as_mut());
        let painted = print(&plate, [320, 200]);
        let is_ink = |pixel: &[u8]| pixel[3] > 128 && pixel[0].min(pixel[2]) < 170;
        let on_ink = drawn.data().chunks(4).zip(painted.chunks(4)).filter(|(drawn, _)| is_ink(drawn));
        accept(look, mean(on_ink.map(|(_, painted)| f64::from(is_ink(painted)))), 0.7..=1.0);
    }
}

/// A colour with next to no alpha may be anything.
fn premultiplied(pixels: &[u8]) -> Vec<u8> {
    let seen = |&[red, green, blue, alpha]: &[u8; 4]| {
        [red, green, blue, 255].map(|level| (u16::from(level) * u16::from(alpha) / 255) as u8)
    };
    pixels.as_chunks().0.iter().flat_map(seen).collect()
}

/// The greatest mean error in any 8 by 8 pixels. A tube may lag by under a pixel, so an error is how far a level lies
/// outside those that the exact picture has within a pixel of it.
fn worst_patch(draft: &[u8], exact: &[u8], width: usize) -> f64 {
    let (draft, exact) = (premultiplied(draft), premultiplied(exact));
    let mut sums = vec![0.0; draft.len() / 4 / 64 + width];
    for byte in (0..draft.len()).filter(|&byte| draft[byte] != exact[byte]) {
        let near =
            (0..9).filter_map(|at| exact.get((byte + 4 * (at / 3 * width + at % 3)).wrapping_sub(4 * width + 4)));
        let within = draft[byte].clamp(*near.clone().min().unwrap(), *near.max().unwrap());
        let patch = byte / 4 / width / 8 * width.div_ceil(8) + byte / 4 % width / 8;
        sums[patch] += f64::from(draft[byte].abs_diff(within)) / 192.0;
    }
    sums.into_iter().fold(0.0, f64::max)
}

#[test]
fn a_draft_has_no_stale_patch_whatever_happens_and_an_exact_picture_is_as_ever() {
    let looks = [
        "",
        "theme=dark finish=ink",
        "paper=00000000 zoom=3 focus=0.3,0.5",
        "avoid=0.4,0.4,0.2,0.2 vigour=3",
        "preset=forager theme=dark",
        "finish=wet paper=00000000 zoom=4 focus=0.3,0.5",
    ];
    in_halves(&looks, |look| {
        let (mut plate, size) = (grown(&format!("{BODY} origin=0.3,0.5 {look}"), 100), Size::new(563, 350).unwrap());
        for frame in 0..240 {
            match frame {
                60 => plate.stroke(&[[0.35, 0.1], [0.35, 0.9]], Brush::Wall).unwrap(),
                90 => plate.plant([0.2, 0.5], slime_plate::Plant::Salt).unwrap(),
                150 => plate.stroke(&[[0.2, 0.2]], Brush::Food).unwrap(),
                200 => plate.restart(5),
                _ => {}
            }
            plate.advance(2);
            let draft = plate.preview(size).to_vec();
            if frame % 10 == 9 {
                let worst = worst_patch(&draft, &print(&plate, [563, 350]), 563);
                assert!(worst < 15.0, "{look}: a patch is {worst} levels off in frame {frame}");
            }
        }
        assert!(plate.paint().to_vec() == print(&plate, [96, 60]));
    });
}
