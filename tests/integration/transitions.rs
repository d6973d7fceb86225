//! `transition`, `toward`, `mix` and `presence`.

use crate::common::{accept, grown, in_halves, likeness, mask, mean, options};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use slime_plate::{Loop, Options, Plate, Recipe, Size, Value};

const SMALL: &str = "grid=128x72 transition=2s";

fn picture(plate: &Plate) -> Vec<u8> {
    plate.print(Size::new(192, 108).unwrap()).into_pixels()
}

fn turn_to(plate: &mut Plate, pairs: &str) {
    plate.set_options(&options(pairs)).unwrap();
}

fn gap(a: &[u8], b: &[u8]) -> f64 {
    mean(a.iter().zip(b).map(|(a, b)| f64::from(a.abs_diff(*b))))
}

/// The deviation of the pixels from their mean colour.
fn contrast(pixels: &[u8]) -> f64 {
    let channel = |at: usize| pixels[at..].iter().step_by(4).map(|&level| f64::from(level));
    let variance = |at| mean(channel(at).map(|level| level * level)) - mean(channel(at)) * mean(channel(at));
    mean((0..3).map(variance)).sqrt()
}

fn bar(left: f32) -> String {
    mask(32, 18, |x, y| (left..left + 0.3).contains(&x) && (0.2..0.8).contains(&y))
}

/// At 30 frames a second: 10 before the first change, and 80 from it on. Each change is so many frames after the first.
fn film(first: &str, changes: &[(usize, &str)]) -> Vec<Vec<u8>> {
    let mut plate = grown(&format!("{first} {SMALL}"), 240);
    let frame = |index: usize| {
        for (_, pairs) in changes.iter().filter(|change| change.0 + 10 == index) {
            turn_to(&mut plate, &format!("{pairs} {SMALL}"));
        }
        plate.advance(2);
        picture(&plate)
    };
    (0..90).map(frame).collect()
}

fn moves(frames: &[Vec<u8>]) -> Vec<f64> {
    frames.windows(2).map(|pair| gap(&pair[0], &pair[1])).collect()
}

fn assert_keeps_contrast(name: &str, frames: &[Vec<u8>]) {
    let contrasts: Vec<_> = frames.iter().map(|frame| contrast(frame)).collect();
    let least = contrasts[10..].iter().fold(f64::MAX, |least, &next| least.min(next));
    accept(&format!("{name}: contrast"), least / contrasts[9].min(contrasts[89]), 0.6..=f64::INFINITY);
}

#[test]
fn no_frame_jumps_and_no_picture_fades() {
    let (left, right) = (format!("image={}", bar(0.1)), format!("image={}", bar(0.6)));
    let cases: [(&str, &[(usize, &str)]); 8] = [
        ("edition=4 theme=dark", &[(0, "edition=19 theme=dark")]),
        ("edition=12", &[(0, "edition=12 palette=ember")]),
        ("preset=rivers", &[(0, "preset=cells")]),
        ("theme=dark", &[(0, "edition=7 theme=dark")]),
        (&left, &[(0, &right)]),
        ("preset=rivers finish=threads", &[(0, "preset=rivers finish=ink")]),
        ("preset=cells theme=dark", &[(0, "scene=glow")]),
        ("edition=4", &[(0, "edition=5"), (3, "edition=6"), (6, "edition=7"), (9, "edition=8"), (12, "edition=9")]),
    ];
    in_halves(&cases, |(first, changes)| {
        let (frames, name) = (film(first, changes), format!("{first:.24} to {:.24}", changes[0].1));
        let moves = moves(&frames);
        let usual = mean(moves[..9].iter().copied()).max(mean(moves[80..].iter().copied()));
        accept(&format!("{name}: jump"), moves.iter().fold(0.0, |most, &next| next.max(most)) / usual, 0.0..=1.8);
        assert_keeps_contrast(&name, &frames);
    });
}

/// The paper alone has more to change than a web does in two seconds, so here the usual change is the passage's own.
#[test]
fn light_paper_gives_way_to_dark_evenly_and_the_ink_is_never_lost() {
    let frames = film("edition=19", &[(0, "edition=19 theme=dark")]);
    let moves = moves(&frames);
    let most = moves.iter().fold(0.0, |most, &next| next.max(most));
    accept("jump", most / mean(moves[9..69].iter().copied()), 1.0..=1.8);
    assert_keeps_contrast("theme", &frames);
}

#[test]
fn a_finer_grid_comes_and_goes_without_a_jump() {
    let look = |cell: f64| format!("edition=4 theme=dark frame=192x108 transition=0.5 cell={cell}");
    let mut plate = grown(&look(1.5), 240);
    let frame = |index: usize| {
        if index % 40 == 10 {
            turn_to(&mut plate, &look(if index == 10 { 1.0 } else { 1.5 }));
        }
        plate.advance(2);
        picture(&plate)
    };
    let moves = moves(&(0..80).map(frame).collect::<Vec<_>>());
    let usual = mean(moves[..9].iter().copied()).max(mean(moves[40..49].iter().copied()));
    accept("jump", moves.iter().fold(0.0, |most, &next| next.max(most)) / usual, 0.0..=1.8);
}

#[test]
fn the_colony_stays_and_arrives_on_time() {
    let mut plate = grown("edition=4 frame=200x120 cell=2 transition=500ms", 100);
    let (before, goal) = (plate.trail(), "edition=12 frame=200x120 cell=2 transition=500ms");
    turn_to(&mut plate, goal);
    assert!(plate.step() == 100 && likeness(&before, &plate.trail()) > 0.999);
    let Some(Value::Colour(paper)) = plate.options().get("paper") else { panic!("there is a paper") };
    let is_on_paper = |plate: &Plate| picture(plate).chunks(4).filter(|pixel| *pixel == paper.to_rgba()).count() > 500;
    plate.advance(15);
    assert!(!is_on_paper(&plate));
    plate.advance(15);
    assert!(is_on_paper(&plate));
    assert_eq!(plate.agents(), grown(goal, 0).agents());
}

#[test]
fn a_colour_leaves_the_colony_alone() {
    let (mut plate, mut twin) = (grown(SMALL, 30), grown("grid=128x72", 30));
    turn_to(&mut plate, &format!("{SMALL} palette=ember"));
    turn_to(&mut twin, "grid=128x72 palette=ember");
    [&mut plate, &mut twin].into_iter().for_each(|plate| plate.advance(120));
    assert!(picture(&plate) == picture(&twin));
}

#[test]
fn a_mix_holds_the_colony_between_two_shapes_and_scrubs_both_ways() {
    let looks = format!("grid=128x72 image={} toward=image={}", bar(0.1), bar(0.6));
    let mut plate = grown(&looks, 0);
    for (mix, wanted) in [(0.0, 0.0..=0.1), (1.0, 0.9..=1.0), (0.5, 0.35..=0.65), (0.0, 0.0..=0.1)] {
        turn_to(&mut plate, &format!("{looks} mix={mix}"));
        plate.advance(120);
        accept("agents on the right", mean(plate.positions().map(|[x, _]| f64::from(x > 64.0))), wanted);
    }
}

#[test]
fn a_second_look_lies_over_the_first() {
    let second = |pairs: &str, toward: &str| options(pairs).toward(toward).unwrap().second_look().map(Option::unwrap);
    let word = |look: &Options, name| look.get(name).map(|value| value.to_string());
    let look =
        second("edition=4 theme=dark palette=moss", " https://a.example/?v=2&sum=x&Preset=RIVERS&palette=&speed=2 ")
            .unwrap();
    assert_eq!(
        ["edition", "preset", "theme"].map(|name| word(&look, name)),
        [None, Some("rivers".into()), Some("dark".into())]
    );
    assert_eq!(word(&look, "palette"), word(&options("preset=rivers"), "palette"));
    assert_eq!(word(&second("preset=rivers", "scene=bloom").unwrap(), "preset"), None);
    assert!(second("", "scene=bloom&preset=rivers").unwrap_err().to_string().starts_with("toward: preset="));
    for (toward, cause) in [("edtion=4", "no such option"), ("decay=7", "from 0 to 1"), ("text=Hi", "fonts")] {
        let message = Options::new().toward(toward).unwrap_err().to_string();
        assert!(message.starts_with("toward: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn presence_grows_a_picture_out_of_bare_paper() {
    for look in ["edition=4 paper=#0000", "scene=plasmodium finish=ink paper=#0000"] {
        let ink = |presence: f64| {
            let pixels = picture(&grown(&format!("{look} grid=128x72 presence={presence}"), 200));
            pixels.chunks(4).map(|pixel| f64::from(pixel[3])).sum::<f64>()
        };
        let [none, some, more, all] = [0.0, 0.3, 0.7, 1.0].map(ink);
        assert!(
            none == 0.0 && some > 0.05 * all && more > some + 0.15 * all && more < 0.97 * all,
            "{look}: {some} {more} {all}"
        );
    }
}

#[test]
fn a_recipe_that_is_handed_out_holds_no_name_and_no_second_source() {
    let mut plate = grown(&format!("{SMALL} edition=Ada"), 5);
    turn_to(&mut plate, &format!("{SMALL} edition=Grace toward=edition=Mary"));
    let text = plate.recipe().unwrap().without_sources().to_string();
    assert!(["Ada", "Grace", "Mary", "exact=false"].iter().all(|secret| !text.contains(secret)), "{text}");
    turn_to(&mut plate, &format!("{SMALL} toward=palette=ember&image={}", bar(0.1)));
    let text = plate.recipe().unwrap().without_sources().to_string();
    assert!(!text.contains("image=") && text.contains("exact=false"), "{text}");
}

#[test]
fn only_a_transition_lets_a_recipe_change_its_edition_and_no_loop_takes_one() {
    let message = Recipe::default().set_at(200, "edition", "4").unwrap_err().to_string();
    assert!(message.contains("except by a transition"), "{message}");
    let mut recipe = Recipe::from(options(SMALL));
    assert!(Loop::new(&recipe, 300).is_ok());
    assert!(Loop::new(recipe.set_at(200, "edition", "4").unwrap(), 300).is_err());
}

const LOOKS: [&str; 12] = [
    "",
    "cap=none",
    "edition=4",
    "edition=7 finish=ink",
    "preset=rivers finish=threads theme=dark",
    "species=3 seed=2",
    "image=4x2:f00ff00f paper=#0000",
    "scene=bloom turn=20",
    "scene=bloom finish=threads",
    "scene=territory palette=ember",
    "scene=hyphae",
    "scene=plasmodium vigour=2",
];

fn any_options() -> impl Strategy<Value = String> {
    let pick = |words: &'static [&'static str]| proptest::sample::select(words);
    let toward = proptest::option::weighted(0.3, pick(&["edition=19", "scene=glow", "finish=contour&theme=dark"]));
    let time = pick(&["", "transition=0.2", "transition=0.2", "transition=1"]);
    let rest = (
        pick(&["", "mix=0.4", "mix=1"]),
        pick(&["", "", "presence=0.5"]),
        pick(&["frame=120x80", "frame=120x80", "frame=90x100"]),
    );
    (pick(&LOOKS), toward, time, rest).prop_map(|(look, toward, time, (mix, presence, frame))| {
        let toward = toward.map_or(String::new(), |toward| format!("toward={toward}"));
        format!("{look} {toward} {time} {mix} {presence} {frame} cell=2 warm=12")
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_run_of_changes_replays_from_its_recipe(changes in proptest::collection::vec((any_options(), 0..16_u32), 2..8)) {
        let mut plate = Plate::new(&options("frame=120x80")).unwrap();
        for (pairs, steps) in &changes {
            // Some second looks do not suit their first.
            if plate.set_options(&options(pairs)).is_ok() {
                plate.advance(*steps);
                plate.preview(Size::new(61, 40).unwrap());
            }
        }
        let recipe: Recipe = plate.recipe().unwrap().to_string().parse().unwrap();
        let mut again = Plate::from_recipe(&recipe).unwrap();
        again.advance(recipe.step());
        prop_assert!(again.trail() == plate.trail() && picture(&again) == picture(&plate), "{recipe}");
    }
}
