//! A recipe that is handed out has all that its picture shows, and nothing else.

use crate::common::{grown, options};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use slime_plate::{Brush, Options, Plate, Recipe, Size};

const SMALL: &str = "grid=64x40";

/// A mask that is known by its width.
fn logo(marker: usize) -> String {
    format!("{}x1:{}", 20 + marker, "f".repeat(20 + marker))
}

fn is_in(text: &str, marker: usize) -> bool {
    [":", "%3A"].iter().any(|colon| text.contains(&format!("={}x1{colon}", 20 + marker)))
}

fn picture(plate: &Plate) -> Vec<u8> {
    plate.print(Size::new(192, 120).unwrap()).into_pixels()
}

fn handed_out(plate: &Plate) -> String {
    plate.recipe().unwrap_or_else(|| plate.design()).without_sources().to_string()
}

fn replayed(text: &str) -> Plate {
    let recipe: Recipe = text.parse().unwrap();
    let mut plate = Plate::from_recipe(&recipe).unwrap();
    plate.advance(recipe.step());
    plate
}

fn change(plate: &mut Plate, pairs: &[(&str, &str)]) {
    let mut options = plate.options().clone();
    for (name, value) in pairs {
        options.set(name, value).unwrap();
    }
    plate.set_options(&options).unwrap();
}

#[derive(Clone, Debug)]
enum Change {
    Own,
    Toward,
    Mix(f32),
    Presence(f32),
    Transition(u32),
    Steps(u32),
}

fn any_change() -> impl Strategy<Value = Change> {
    let share = || prop::sample::select(&[0.0, 0.5, 1.0][..]);
    prop_oneof![
        2 => Just(Change::Own),
        2 => Just(Change::Toward),
        2 => share().prop_map(Change::Mix),
        1 => share().prop_map(Change::Presence),
        1 => (0..2_u32).prop_map(Change::Transition),
        3 => prop::sample::select(&[1, 3, 30, 70][..]).prop_map(Change::Steps),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 100, rng_seed: RngSeed::Fixed(29), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_source_without_weight_is_handed_out(changes in prop::collection::vec(any_change(), 1..9)) {
        let mut plate = grown(&format!("{SMALL} image={}", logo(0)), 5);
        let (mut own, mut second, mut mix, mut presence, mut count) = (0, None, 0.0, 1.0, 1);
        // The steps until all has arrived, and the markers that have had some weight since it last had.
        let (mut steps_left, mut transition, mut lately) = (0_u32, 0, vec![0]);
        for step in &changes {
            match *step {
                Change::Own => {
                    (own, count) = (count, count + 1);
                    change(&mut plate, &[("image", &logo(own))]);
                }
                Change::Toward => {
                    (second, count) = (Some(count), count + 1);
                    change(&mut plate, &[("toward", &format!("image={}", logo(count - 1))), ("mix", &mix.to_string())]);
                }
                Change::Mix(share) => {
                    mix = share;
                    change(&mut plate, &[("mix", &mix.to_string())]);
                }
                Change::Presence(share) => {
                    presence = share;
                    change(&mut plate, &[("presence", &presence.to_string())]);
                }
                Change::Transition(seconds) => {
                    transition = 60 * seconds;
                    change(&mut plate, &[("transition", &seconds.to_string())]);
                }
                Change::Steps(steps) => plate.advance(steps),
            }
            let aimed = [Some(own).filter(|_| second.is_none() || mix < 1.0), second.filter(|_| mix > 0.0)];
            let aimed: Vec<_> = aimed.into_iter().flatten().collect();
            let text = handed_out(&plate);
            if let Change::Steps(steps) = *step {
                steps_left = steps_left.saturating_sub(steps);
                lately.retain(|_| steps_left > 0);
                lately.extend(&aimed);
            } else {
                steps_left = steps_left.max(transition);
                // What has had no step under it cannot show, unless the mix has only just been moved to it.
                lately.extend(aimed.iter().filter(|_| transition == 0 && !matches!(step, Change::Own | Change::Toward)));
            }
            for marker in 0..count {
                let has_arrived = steps_left == 0 && matches!(step, Change::Steps(_));
                let may_show = lately.contains(&marker) || (transition == 0 && aimed.contains(&marker) && marker + 1 < count);
                prop_assert!(may_show || !is_in(&text, marker), "{marker} has leaked into {text}");
                if has_arrived {
                    prop_assert_eq!(is_in(&text, marker), presence > 0.0 && aimed.contains(&marker), "{} in {}", marker, text);
                }
            }
        }
        let text = handed_out(&plate);
        let again = replayed(&text);
        prop_assert!(text.contains("exact=false") || picture(&again) == picture(&plate), "{text}");
    }

    /// Each stroke is a short line in a place of its own, and is known by its y.
    #[test]
    fn no_stroke_that_has_gone_is_handed_out(strokes in prop::collection::vec((0..6_usize, 0..4_usize), 1..12)) {
        let (mut plate, mut standing) = (grown(SMALL, 2), [[false; 3]; 6]);
        let y = |place: usize| 0.125 + 0.15625 * place as f32;
        for (place, brush) in strokes {
            plate.stroke(&[[0.25, y(place)], [0.75, y(place)]], Brush::ALL[brush]).unwrap();
            plate.advance(1);
            standing[place] = [brush == 0, brush == 1, brush == 2 || (brush < 2 && standing[place][2])];
        }
        let text = handed_out(&plate);
        for (place, standing) in standing.iter().enumerate() {
            let is_there = |brush: &Brush| {
                text.lines().any(|line| line.starts_with(&format!("stroke={brush} ")) && line.ends_with(&format!(",{}", y(place))))
            };
            prop_assert_eq!(&Brush::ALL[..3].iter().map(is_there).collect::<Vec<_>>(), standing, "{}", text);
            // An eraser that has retraced a line would tell of it.
            prop_assert!(!is_there(&Brush::Erase) || !text.contains("exact=false"), "{text}");
        }
        prop_assert!(text.contains("exact=false") || picture(&replayed(&text)) == picture(&plate), "{text}");
    }
}

#[test]
fn the_look_that_shows_is_the_one_that_is_handed_out() {
    let (secret, public) = (logo(1), logo(2));
    let mut mixed = options(&format!("{SMALL} image={secret} mix=1"));
    mixed.set("toward", &format!("image={public}")).unwrap();
    let mut plate = Plate::new(&mixed).unwrap();
    plate.advance(20);
    let mut ordered = grown(&format!("{SMALL} image={public} transition=2"), 20);
    change(&mut ordered, &[("image", &secret)]);
    ordered.advance(2);
    for text in [handed_out(&plate), handed_out(&ordered)] {
        assert!(!is_in(&text, 1) && is_in(&text, 2) && text.contains("exact=false"), "{text}");
        let again = replayed(&text);
        let shown = again.options().second_look().unwrap().filter(|_| text.contains("mix=1\n"));
        assert_eq!(shown.as_ref().unwrap_or(again.options()).get("image").unwrap().to_string(), public);
    }
    ordered.advance(58);
    let text = handed_out(&ordered);
    assert!(is_in(&text, 1) && is_in(&text, 2) && picture(&replayed(&text)) == picture(&ordered), "half way");
}

#[test]
fn a_network_has_the_foods_of_one_look_at_a_time() {
    for (mix, shown, hidden) in [("0.4", "0.25", "0.75"), ("0.6", "0.75", "0.25")] {
        let mut options = options(&format!("{SMALL} scene=network mix={mix}"));
        options.set("foods", "0.25,0.1 0.5,0.9").unwrap().set("toward", "foods=0.75,0.1+0.5,0.9").unwrap();
        let plate = Plate::new(&options).unwrap();
        assert_eq!(plate.foods()[0][0], 64.0 * shown.parse::<f32>().unwrap());
        assert!(handed_out(&plate).contains(shown) && !handed_out(&plate).contains(hidden), "{mix}");
    }
}

#[test]
fn places_leave_only_where_they_lie_in_the_picture() {
    const PLACES: &str = "name,lat,lon\nAda,53.551,9.993\nGrace,52.517,13.404\nMary,48.137,11.575";
    for scene in ["network", "plasmodium"] {
        let mut options = Options::new();
        options.set("scene", scene).unwrap().frame([200, 120]).unwrap().set("foods", PLACES).unwrap();
        let mut plate = Plate::new(&options).unwrap();
        plate.advance(30);
        let text = handed_out(&plate);
        assert!(!text.contains("exact=false") && picture(&replayed(&text)) == picture(&plate), "{text}");
        change(&mut plate, &[("frame", "120x200")]);
        let turned = handed_out(&plate);
        assert!(turned.contains("exact=false") && replayed(&turned).foods() == plate.foods(), "{turned}");
        assert!(["latitude", "53.55", "13.40", "Ada"].iter().all(|secret| !(text.clone() + &turned).contains(secret)));
    }
}

/// Where the strokes are on a picture that has no web.
fn inked(plate: &Plate) -> Vec<bool> {
    let mut bare = plate.clone();
    change(&mut bare, &[("brush-size", "400")]);
    (0..=4).for_each(|y| bare.stroke(&[[0.0, y as f32 / 4.0], [1.0, y as f32 / 4.0]], Brush::Erase).unwrap());
    picture(plate).chunks(4).zip(picture(&bare).chunks(4)).map(|(with, without)| with != without).collect()
}

#[test]
fn a_dab_of_the_eraser_loses_nothing_and_a_wipe_only_what_it_took() {
    let mut plate = grown(SMALL, 0);
    plate.stroke(&[[0.125, 0.5], [0.875, 0.5]], Brush::Wall).unwrap();
    plate.stroke(&[[0.5, 0.5]], Brush::Erase).unwrap();
    let text = handed_out(&plate);
    assert!(!text.contains("exact=false") && picture(&replayed(&text)) == picture(&plate), "{text}");
    plate.stroke(&[[0.6, 0.5], [1.0, 0.5]], Brush::Erase).unwrap();
    let text = handed_out(&plate);
    assert!(text.contains("stroke=wall") && !text.contains("0.875"), "{text}");
    assert!(inked(&replayed(&text)) == inked(&plate), "{text}");
}

#[test]
fn what_was_blacked_out_or_has_dissolved_is_not_handed_out() {
    let mut plate = grown(&format!("{SMALL} brush-size=10"), 0);
    plate.stroke(&[[0.4375, 0.5], [0.5625, 0.5]], Brush::Wall).unwrap();
    change(&mut plate, &[("brush-size", "200")]);
    plate.stroke(&[[0.25, 0.5], [0.75, 0.5]], Brush::Wall).unwrap();
    assert!(!handed_out(&plate).contains("0.4375") && handed_out(&plate).contains("0.25,0.5,0.75,0.5"));

    let mut plate = grown(&format!("{SMALL} brush-size=10"), 0);
    plate.stroke(&[[0.25, 0.5], [0.75, 0.5]], Brush::Salt).unwrap();
    for _ in 0..20 {
        plate.advance(50);
        assert!(handed_out(&plate).contains("stroke=salt") || !inked(&plate).contains(&true), "{}", plate.step());
    }
    assert!(!handed_out(&plate).contains("stroke"));
}

#[test]
fn strokes_outlast_a_history_that_is_too_long_to_keep() {
    let mut plate = grown(SMALL, 1);
    plate.stroke(&[[0.25, 0.5], [0.75, 0.5]], Brush::Wall).unwrap();
    for digit in 0..10 {
        change(&mut plate, &[("image", &format!("1000x1000:{}", "ef"[digit % 2..][..1].repeat(1_000_000)))]);
    }
    plate.stroke(&[[0.5, 0.125]], Brush::Food).unwrap();
    let text = handed_out(&plate);
    assert!(plate.recipe().is_none() && text.contains("0.25,0.5,0.75,0.5\n") && text.contains(" 0.5,0.125\n"));
}

#[test]
fn a_detail_hands_out_no_source_that_lies_beyond_it() {
    let mut plate = grown(&format!("{SMALL} image={}", logo(1)), 20);
    assert!(is_in(&handed_out(&plate), 1));
    change(&mut plate, &[("zoom", "8"), ("focus", "0,0")]);
    let text = handed_out(&plate);
    assert!(!is_in(&text, 1) && text.contains("exact=false") && text.contains("zoom=8"), "{text}");
}

#[test]
fn words_are_left_out_once_a_clearing_or_a_crop_hides_some_of_them() {
    // The logo is a bar across the middle 84% of the picture.
    let recipe = |avoid: &str| grown(&format!("{SMALL} image={} avoid={avoid}", logo(0)), 30).recipe().unwrap();
    assert!(is_in(&recipe("0,0,1,0.2").without_sources().to_string(), 0));
    assert!(!is_in(&recipe("0.7,0,0.3,1").without_sources().to_string(), 0));
    assert!(is_in(&recipe("none").without_sources_beyond([0.9, 0.5]).to_string(), 0));
    assert!(!is_in(&recipe("none").without_sources_beyond([0.7, 1.0]).to_string(), 0));
}

#[test]
fn words_that_are_crawled_to_are_left_out_until_it_has_arrived() {
    let mut plate = grown(&format!("scene=plasmodium {SMALL} arrive=1 image={}", logo(0)), 0);
    for marker in [0, 1] {
        change(&mut plate, &[("image", &logo(marker))]);
        for step in 0..60 {
            assert!(!is_in(&handed_out(&plate), marker), "logo {marker}, after {step} steps");
            plate.advance(1);
        }
        assert!(plate.is_settled() && is_in(&handed_out(&plate), marker), "logo {marker}");
    }
}
