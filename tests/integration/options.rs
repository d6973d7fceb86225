//! Options as people type them, refusals, and changes to a living plate.

use crate::common::{grown, likeness, mean, options};
use proptest::{prelude::*, test_runner::RngSeed};
use slime_plate::{Kind, OptionSpec, Options, Plate, Unit};

/// Rows of `name | as typed | plain form`, or `name | as typed | !part of the message`. The element shares them.
const SPELLINGS: &str = include_str!("../fixtures/spellings.txt");

#[test]
fn each_spelling_gives_the_plain_result_or_a_message() {
    let picture = |name: &str, value: &str| {
        let mut plate = Plate::new(options("grid=40x30").set(name, value)?)?;
        plate.advance(20);
        Ok::<_, slime_plate::Error>((plate.opening_step(), plate.paint().to_vec()))
    };
    for row in SPELLINGS.lines() {
        let [name, typed, expected] = row.split(" | ").collect::<Vec<_>>()[..] else { panic!("{row}") };
        let Some(part) = expected.strip_prefix('!') else {
            assert!(picture(name, typed).unwrap() == picture(name, expected).unwrap(), "{row}");
            continue;
        };
        let error = picture(name, typed).unwrap_err();
        assert_eq!(error.option(), name);
        assert!(
            error.to_string().starts_with(&format!("{name}=\"{typed}\": ")) && error.to_string().contains(part),
            "{error}"
        );
    }
}

#[test]
fn names_are_matched_loosely_and_unknown_ones_listed() {
    assert!(
        grown("sensorAngle=40 SENSOR_DISTANCE=5", 9).trail() == grown("sensor-angle=40 sensor-distance=5", 9).trail()
    );
    let message = Options::new().set("decoy", "1").unwrap_err().to_string();
    assert!(message.starts_with("decoy=\"1\": no such option") && message.contains("decay"), "{message}");
}

#[test]
fn a_long_or_broken_value_gives_one_short_line() {
    let message = Options::new().set("seed", &"1\n".repeat(1_000_000)).unwrap_err().to_string();
    assert!(message.len() < 200 && !message.contains('\n'), "{message}");
}

#[test]
fn a_refusal_leaves_the_plate_as_it_was() {
    let mut plate = grown("frame=300x200", 30);
    let before = plate.trail();
    for (pairs, part) in [("grid=4096x4096 density=1", "at most 4194304"), ("frame=9000x9000 cell=1", "larger cell")] {
        assert!(plate.set_options(&options(pairs)).unwrap_err().to_string().contains(part));
    }
    assert!(plate.step() == 30 && plate.trail() == before);
}

#[test]
fn colours_repaint_rules_apply_live_and_a_seed_starts_again() {
    let (mut plate, mut untouched) = (grown("", 50), grown("", 60));
    plate.set_options(&options("theme=dark")).unwrap();
    plate.advance(10);
    assert!(plate.trail() == untouched.trail() && plate.paint() != untouched.paint());
    for live in ["cap=none", "cap=8 density=0.4", "decay=0 density=0.1"] {
        plate.set_options(&options(live)).unwrap();
        assert!(plate.step() == 60 && likeness(&plate.trail(), &untouched.trail()) > 0.9999, "{live}");
    }
    plate.set_options(&options("seed=2")).unwrap();
    assert_eq!((plate.step(), plate.seed()), (0, 2));
}

#[test]
fn a_resize_carries_the_colony_over() {
    let mut plate = grown("", 400);
    let before = plate.trail();
    plate.set_options(&options("frame=2560x1440")).unwrap();
    assert_eq!((plate.step(), plate.agents()), (400, 32_440));
    let [was, is] = [&before, &plate.trail()].map(|trail| mean(trail.iter().copied().map(f64::from)));
    assert!((is / was - 1.0).abs() < 0.01);
    // The agents came too, or the web would fade and another grow.
    plate.advance(20);
    plate.set_options(&options("")).unwrap();
    assert!(likeness(&plate.trail(), &before) > 0.8);
}

/// Any scene, with any of its numeric options at an end of its range or inside it.
fn accepted_options() -> impl Strategy<Value = Vec<(String, String)>> {
    let (table, scenes) = (OptionSpec::all(), crate::common::choices("scene"));
    let picks = prop::collection::vec(prop::option::of(prop_oneof![Just(0.0), Just(1.0), 0.0..1.0]), table.len());
    (prop::sample::select(scenes), 8..60_u32, 8..60_u32, picks).prop_map(move |(scene, columns, rows, picks)| {
        let bare = options(&format!("scene={scene}"));
        let numbers = table.iter().zip(picks).filter(|(spec, _)| bare.takes(spec.name)).filter_map(|(spec, pick)| {
            let Kind::Number { min, max, unit, .. } = spec.kind else { return None };
            let value = (min + (max - min) * pick?).min(max);
            Some((spec.name.into(), if unit == Unit::Whole { value.round() } else { value }.to_string()))
        });
        [("scene".into(), scene.clone()), ("frame".into(), format!("{columns}x{rows}"))]
            .into_iter()
            .chain(numbers)
            .collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_accepted_options_panic_or_give_nan(pairs in accepted_options()) {
        let build = |pairs: &[(String, String)]| {
            pairs.iter().fold(Options::new(), |mut options, (name, value)| options.set(name, value).unwrap().clone())
        };
        // A maze refuses a cell that is too large for its rooms.
        let is_cramped = |error: slime_plate::Error| error.to_string().contains("this maze needs a grid of at least");
        let mut plate = match Plate::new(&build(&pairs)) {
            Ok(plate) => plate,
            Err(error) => { prop_assert!(is_cramped(error)); return Ok(()) }
        };
        for change in [build(&pairs[..pairs.len().min(8)]), build(&pairs).set("frame", "31x77").unwrap().clone(), build(&pairs)] {
            plate.advance(25);
            prop_assert!(plate.trail().iter().all(|value| value.is_finite() && *value >= 0.0));
            prop_assert!(plate.paint().chunks(4).all(|pixel| pixel[3] == 255));
            prop_assert!(plate.set_options(&change).err().is_none_or(is_cramped));
        }
    }

    #[test]
    fn no_text_panics(name in "scene|seed|grid|frame|turn|cap|ink|controls|still|foods|image|.{0,8}", value in "[-+−0-9.,ex×%°# ]{0,12}|.{0,12}") {
        if let Err(error) = Options::new().set(&name, &value) {
            prop_assert!(!error.to_string().contains('\n'));
        }
    }
}
