//! Editions: whole artworks from a number or a name.

use crate::common::{accept, grown, in_halves, likeness, options, spread};
use crate::finishes::{Grey, printed};
use slime_plate::{Options, Plate, Value};

#[test]
fn a_thumbnail_and_a_hero_are_one_picture() {
    let [small, large, stage] =
        ["320x180", "3840x2160", "909x510"].map(|frame| grown(&format!("edition=7 frame={frame}"), 40));
    assert!(printed(&small, 640, 360) == printed(&large, 640, 360) && small.trail() == stage.trail());
    assert_eq!(grown("edition=7 frame=180x320", 0).grid().to_string(), "224x400");
}

#[test]
fn text_is_one_edition_however_it_is_cased_or_spaced() {
    let trail = |text: &str| {
        let mut plate = Plate::new(options("grid=60x40").edition(text).unwrap()).unwrap();
        plate.advance(10);
        plate.trail()
    };
    assert!(trail("Émile  Zola") == trail(" éMILE zola\n") && trail("007") == trail("7"));
    assert!(trail("emile") != trail("emil e") && trail("") == grown("grid=60x40", 10).trail());
}

#[test]
fn it_takes_a_presets_place_and_yields_to_other_options() {
    assert_eq!(grown("edition=5 preset=lace", 10).trail(), grown("edition=5", 10).trail());
    let chosen = options("edition=5 species=5 start=ring palette=gold finish=contour");
    assert_eq!(chosen.get("species"), Some(Value::Number(5.0)));
    assert_eq!(
        ["start", "palette", "finish"].map(|name| chosen.get(name)),
        ["ring", "gold", "contour"].map(|word| Some(Value::Word(word)))
    );
    assert_ne!(options("edition=5").get("paper"), options("edition=5 theme=dark").get("paper"));
}

#[test]
fn neighbours_share_neither_a_palette_nor_a_start_with_a_subject() {
    let traits =
        |number: u32| ["palette", "start"].map(|name| Options::new().edition(&number.to_string()).unwrap().get(name));
    for number in 0..2000 {
        let ([palette, start], [next_palette, next_start]) = (traits(number), traits(number + 1));
        assert!(palette != next_palette && start != next_start, "{number}");
    }
}

#[test]
#[ignore = "endurance"]
fn editions_are_alive_after_10000_steps() {
    in_halves(&[1, 3, 4, 6, 10, 11, 12, 15].map(|number| number.to_string()), |edition| {
        let mut plate = grown(&format!("edition={edition}"), 9000);
        let before = plate.trail_of(1).unwrap();
        plate.advance(1000);
        accept(&format!("{edition}: spread"), spread(&before), 1.0..=8.0);
        accept(
            &format!("{edition}: likeness 1,000 steps on"),
            likeness(&before, &plate.trail_of(1).unwrap()),
            0.0..=0.8,
        );
        accept(&format!("{edition}: marked"), Grey::of(&plate, 800, 448).marked(false), 0.04..=0.7);
    });
}
