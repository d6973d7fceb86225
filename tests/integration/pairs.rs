//! Features together, and one after another. Any may be refused, but none may panic, and a recipe replays them all.

use crate::common::{distance, mask};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use slime_plate::{Brush, Options, Plant, Plate, Recipe, Sheet, Size};

const LOOKS: [&str; 9] = [
    "scene=plasmodium preset=forager",
    "scene=plasmodium preset=forager arrive=0.5 image=LEFT",
    "scene=plasmodium preset=forager foods=0.2,0.3;0.8,0.6",
    "scene=plasmodium preset=forager rooms=3x2",
    "scene=plasmodium",
    "scene=plate edition=12",
    "scene=plate preset=lace",
    "scene=network",
    "scene=hyphae",
];

const FEATURES: &str = "arrive=0.2 image=LEFT image=DOT image=BLANK walls=DOT walls=LEFT walls=FULL foods=0.1,0.1;0.9,0.9;0.5,0.5 \
    rooms=2x2 start=scatter origin=0,0;1,1 shape=dish shape=logo habit=roaming habit=rooted flow=paths flow=pressure \
    finish=wet finish=ink finish=threads zoom=5 zoom=64 focus=front focus=1,0 avoid=0,0,1,1 avoid=0.4,0,0.2,1 vigour=3 \
    edition=5 preset=forager grid=20x70 transition=0.2 transition=0.5 mix=0.5 mix=1 presence=0.5 paper=00000000 theme=dark";

#[derive(Clone, Debug)]
struct Act {
    look: &'static str,
    features: Vec<&'static str>,
    toward: Option<(&'static str, &'static str)>,
    touch: Index,
    steps: u32,
}

fn acts() -> impl Strategy<Value = Act> {
    let (look, feature) =
        (prop::sample::select(&LOOKS[..]), prop::sample::select(FEATURES.split(' ').collect::<Vec<_>>()));
    let (features, toward) =
        (prop::collection::vec(feature.clone(), 0..5), prop::option::weighted(0.3, (look.clone(), feature)));
    (look, features, toward, any::<Index>(), 0..60_u32).prop_map(|(look, features, toward, touch, steps)| Act {
        look,
        features,
        toward,
        touch,
        steps,
    })
}

/// Without whatever is refused.
fn options_of(Act { look, features, toward, .. }: &Act) -> Options {
    let toward = toward.map(|(look, feature)| format!("toward={}&{feature}", look.replace(' ', "&")));
    let all = format!("grid=48x30 {look} {} {}", features.join(" "), toward.unwrap_or_default())
        .replace("LEFT", &mask(16, 10, |x, _| x < 0.4))
        .replace("DOT", &mask(16, 10, |x, y| distance([x, y], [0.5; 2]) < 0.15))
        .replace("BLANK", &mask(16, 10, |_, _| false))
        .replace("FULL", &mask(16, 10, |_, _| true));
    let mut options = Options::new();
    for (name, value) in all.split_whitespace().filter_map(|pair| pair.split_once('=')) {
        options.set(name, value).ok();
    }
    options
}

fn play(story: &[Act]) -> Result<(), TestCaseError> {
    let (Ok(mut plate), size) = (Plate::new(&options_of(&story[0])), Size::new(61, 39).unwrap()) else { return Ok(()) };
    for act in story {
        plate.set_options(&options_of(act)).ok();
        plate.advance(act.steps);
        plate.preview(size);
        match act.touch.index(8) {
            brush @ 0..4 => plate.stroke(&[[0.3, 0.0], [0.6, 1.0]], Brush::ALL[brush]).ok(),
            4 => plate.plant([0.5, 0.5], Plant::Salt).ok(),
            _ => None,
        };
    }
    plate.advance(2);
    plate.drawing(Sheet::new(60.0, 40.0).unwrap().with_pen(0.5).unwrap()).ok();
    let recipe: Recipe = plate.recipe().unwrap().to_string().parse()?;
    recipe.without_sources().to_string().parse::<Recipe>()?;
    let mut again = Plate::from_recipe(&recipe)?;
    again.advance(recipe.step());
    prop_assert!(again.print(size).into_pixels() == plate.print(size).into_pixels(), "{recipe}");
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_features_go_together_and_replay(story in prop::collection::vec(acts(), 1..4)) {
        play(&story)?;
    }
}
