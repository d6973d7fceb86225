//! What each variation is named for. `territory` and the structure of `hyphae` need private parts, and are unit tests.

use crate::common::{accept, cells, choices, distance, grown, likeness, mean, options, share, spread};
use slime_plate::{Options, Plant, Plate};

fn frames(plate: &mut Plate, count: usize) -> impl Iterator<Item = Vec<u8>> {
    (0..count).map(|_| {
        plate.advance(1);
        plate.paint().to_vec()
    })
}

/// WCAG's relative luminance.
fn luminance(pixel: &[u8]) -> f64 {
    let linear = |byte: u8| match f64::from(byte) / 255.0 {
        value @ ..=0.04045 => value / 12.92,
        value => libm::pow((value + 0.055) / 1.055, 2.4),
    };
    0.2126 * linear(pixel[0]) + 0.7152 * linear(pixel[1]) + 0.0722 * linear(pixel[2])
}

#[test]
fn every_scene_has_a_grown_still_keeps_changing_and_survives_a_resize() {
    for scene in choices("scene") {
        let pairs = format!("scene={scene} still=true frame=300x190");
        let mut plate = grown(&pairs, 0);
        plate.advance(plate.opening_step());
        let still = plate.paint().to_vec();
        assert!(still.chunks(4).collect::<std::collections::HashSet<_>>().len() > 30, "{scene}");

        let mut disturbed = grown(&pairs, plate.opening_step() - 7);
        disturbed.set_options(&options(&format!("{pairs} ink=#f00"))).unwrap();
        disturbed.advance(7);
        assert!(disturbed.trail() == plate.trail(), "{scene}: a repaint changed the colony");
        for frame in ["420x266", "300x190"] {
            disturbed.set_options(&options(&format!("{pairs} frame={frame}"))).unwrap();
        }
        assert!(likeness(&disturbed.trail(), &plate.trail()) > 0.9, "{scene}");

        plate.advance(3000);
        let before = plate.trail();
        plate.advance(1100);
        // A network holds its routes, and the staged model has no device against settling.
        assert!(likeness(&before, &plate.trail()) < 0.95 || scene == "network" || scene == "staged", "{scene}");
        assert!(before != plate.trail(), "{scene}");
    }
}

#[test]
fn an_option_that_does_not_apply_is_reported() {
    let message = options("scene=age").set("decay", "0.1").unwrap_err().to_string();
    assert!(message.starts_with("decay=\"0.1\": does not apply to the age scene, only to plate, "), "{message}");
    assert_eq!(options("wander=2").set("scene", "hyphae").unwrap_err().option(), "wander");
    assert_eq!(Options::new().set("text", "Hello").unwrap_err().option(), "text");
}

#[test]
fn bloom_spreads_outward_from_the_central_disc() {
    let mut plate = grown("scene=bloom grid=400x240", 0);
    let reaches = [3, 100, 150, 150].map(|steps| {
        plate.advance(steps);
        mean(cells(&plate).filter(|cell| cell.1 > 0.5).map(|cell| distance(cell.0, [200.0, 120.0]).into()))
    });
    assert!(reaches[0] < 12.0 && reaches.is_sorted() && reaches[3] > 55.0, "{reaches:?}");
}

#[test]
fn in_age_a_cell_is_fully_faded_46_steps_after_its_last_visit() {
    let mut plate = grown("scene=age grid=120x80", 0);
    let mut since_visit = vec![1000; 120 * 80];
    for _ in 0..200 {
        plate.advance(1);
        for (steps, youth) in since_visit.iter_mut().zip(plate.trail()) {
            *steps = if youth > 0.9999 { 0 } else { *steps + 1 };
            assert!((youth - (1.0 - *steps as f32 / 46.0).max(0.0)).abs() < 1e-3 && (youth == 0.0) == (*steps >= 46));
        }
    }
    assert!(since_visit.contains(&45) && since_visit.contains(&46));
}

#[test]
fn morph_drifts_until_either_sensor_option_is_set() {
    let after = |pairs: &str| {
        let mut plate = grown("scene=morph grid=120x80", 50);
        plate.set_options(&options(&format!("scene=morph grid=120x80 {pairs}"))).unwrap();
        plate.advance(20);
        assert_eq!(plate.step(), 70);
        plate.trail()
    };
    let held = after("sensor-angle=29 sensor-distance=15");
    assert!(after("sensor-angle=29") == held && after("sensor-distance=15") == held);
    assert!(after("") != held && after("sensor-angle=60") != held);
}

#[test]
fn texture_never_jumps_and_keeps_text_readable() {
    for (colours, text) in [("theme=light", 0.0), ("theme=dark", 1.0), ("ink=#000", 0.0), ("theme=dark ink=#fff", 1.0)]
    {
        let mut plate = grown(&format!("scene=texture grid=120x80 {colours}"), 172);
        let film: Vec<_> = frames(&mut plate, 300).collect();
        let jump =
            film.windows(2).flat_map(|pair| pair[0].iter().zip(&pair[1]).map(|(a, b)| a.abs_diff(*b))).max().unwrap();
        accept("the largest change of a byte in a frame", jump.into(), 1.0..=4.0);
        let contrast = |pixel: &[u8]| (luminance(pixel).max(text) + 0.05) / (luminance(pixel).min(text) + 0.05);
        accept("the least contrast", film[0].chunks(4).map(contrast).fold(21.0, f64::min), 4.5..=21.0);
    }
}

#[test]
fn glow_is_lit_from_the_centre_and_pulses_gently() {
    let mut plate = grown("scene=glow grid=240x136", 300);
    let film: Vec<_> = frames(&mut plate, 240).collect();
    let patch = |frame: &[u8], [left, top]: [usize; 2]| {
        mean((0..40 * 40).map(|at| luminance(&frame[((top + at / 40) * 240 + left + at % 40) * 4..])))
    };
    assert!(patch(&film[0], [100, 48]) > 10.0 * patch(&film[0], [0, 0]));
    // WCAG 2.3.1 counts opposed changes of a tenth in luminance as a flash, and allows three a second.
    let centre: Vec<_> = film.iter().map(|frame| patch(frame, [100, 48])).collect();
    let swing = |span: &[f64]| span.iter().copied().fold(0.0, f64::max) - span.iter().copied().fold(1.0, f64::min);
    accept("the largest swing in a third of a second", centre.windows(20).map(swing).fold(0.0, f64::max), 0.001..=0.1);
}

#[test]
fn hyphae_grow_rest_and_then_grow_from_the_next_seed() {
    let mut plate = grown("scene=hyphae seed=5 grid=200x200 still=true", 0);
    plate.advance(plate.opening_step());
    let finished = plate.trail();
    assert!(plate.agents() == 0 && share(&finished, |value| value > 0.0) > 0.1 && spread(&finished) > 1.0);
    plate.advance(180);
    assert!(plate.trail() == finished);
    plate.advance(30 + 50);
    assert!(plate.trail() == grown("scene=hyphae seed=6 grid=200x200", 50).trail());
}

#[test]
fn trail_gathers_at_food_and_leaves_salt_until_they_expire() {
    let mut sums = [[0.0; 2]; 2];
    for seed in 1..=8 {
        let mut plate = grown(&format!("scene=pointer seed={seed}"), 0);
        plate.advance(plate.opening_step());
        plate.plant([0.25, 0.5], Plant::Food).unwrap();
        plate.plant([0.75, 0.5], Plant::Salt).unwrap();
        for (sums, (steps, foods)) in sums.iter_mut().zip([(100, 1), (800, 0)]) {
            plate.advance(steps);
            assert_eq!(plate.foods().len(), foods);
            let (trail, [columns, rows]) =
                (plate.trail(), [plate.grid().columns(), plate.grid().rows()].map(|side| side as usize));
            let near =
                |x: usize| (0..121).map(|at| trail[(rows / 2 - 5 + at / 11) * columns + x - 5 + at % 11]).sum::<f32>();
            let usual = 8.0 * 121.0 * trail.iter().sum::<f32>() / trail.len() as f32;
            *sums = [sums[0] + near(columns / 4) / usual, sums[1] + near(columns * 3 / 4) / usual];
        }
        (0..1000).for_each(|_| plate.plant([0.5; 2], Plant::Food).unwrap());
        assert_eq!(plate.foods().len(), 64);
    }
    let [[food, salt], expired] = sums;
    println!("trail against the mean: {food} at food, {salt} at salt, and {expired:?} once they have expired");
    assert!(food > 4.0 && salt < 0.25 && expired.iter().all(|ratio| (0.4..2.5).contains(ratio)));
}

#[test]
fn with_no_deposit_there_is_no_trail_and_no_web() {
    let looks = ["", "species=3", "image=2x1:f0", "photo=2x2:/AA/A/A/AA/////A", "toward=deposit=1 mix=0.5", "cap=none"];
    let scenes = crate::common::choices("scene").into_iter().map(|scene| format!("scene={scene}"));
    for look in looks.map(String::from).into_iter().chain(scenes) {
        for finish in crate::common::choices("finish") {
            let mut options = crate::common::options(&format!("{look} grid=96x60"));
            if options.set("deposit", "0").and_then(|options| options.set("finish", &finish)).is_ok() {
                let mut plate = slime_plate::Plate::new(&options).unwrap();
                plate.advance(40);
                assert_eq!(plate.paint().len(), 4 * 96 * 60);
                assert!(plate.trail().iter().all(|level| level.is_finite()), "{look} {finish}");
            }
        }
    }
    assert!(crate::common::grown("deposit=0 grid=96x60", 160).trail().iter().all(|&level| level == 0.0));
}
