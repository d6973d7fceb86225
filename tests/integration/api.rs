//! The typed API, beside the one that takes text.

use crate::common::{grown, options};
use slime_plate::{Colour, Grid, Mask, Options, Palette, Plant, Plate, Preset, Recipe, Scene, Size, Theme, Value};

type Outcome = Result<(), slime_plate::Error>;

#[test]
fn typed_setters_give_what_text_gives() -> Outcome {
    let mut web = Options::new();
    web.grid(Grid::new(60, 40)?)?.seed(7)?.preset(Preset::Lace)?.palette(Palette::Ember)?.theme(Theme::Dark)?;
    web.ink(Colour::from_rgba([1, 2, 3, 200]))?.turn(-20.5)?.cap(f64::INFINITY)?.image(&Mask::new(
        2,
        1,
        &[255, 128],
    )?)?;
    let mut network = Options::new();
    network.scene(Scene::Network)?.frame([200, 120])?.foods(&[[0.1, 0.2], [0.9, 1.0]])?;
    for (typed, text) in [
        (web, "grid=60x40 seed=7 preset=lace palette=ember theme=dark ink=#010203c8 turn=-20.5 cap=none image=2x1:f8"),
        (network, "scene=network frame=200x120 foods=0.1,0.2,0.9,1"),
    ] {
        let mut plate = Plate::new(&typed)?;
        plate.advance(30);
        assert!(plate.paint() == grown(text, 30).paint(), "{text}");
    }
    Ok(())
}

#[test]
fn typed_values_are_checked() {
    let mut options = Options::new();
    assert_eq!(options.turn(f64::NAN).unwrap_err().option(), "turn");
    assert_eq!(options.attractors(9).unwrap_err().option(), "attractors");
    assert!(Grid::new(7, 9).is_err() && Size::new(0, 9).is_err() && Mask::new(2, 2, &[0; 3]).is_err());
    assert!(grown("scene=hyphae", 0).plant([0.5; 2], Plant::Food).is_err());
    assert!(grown("scene=pointer", 0).plant([f32::NAN, 0.5], Plant::Food).is_err());
}

#[test]
fn get_gives_the_value_in_force_and_unset_restores_the_default() -> Outcome {
    let mut options = options("preset=lace turn=5");
    assert_eq!(options.get("turn"), Some(Value::Number(5.0)));
    assert_eq!(options.unset("turn")?.get("turn"), Some(Value::Number(-16.0)));
    assert_eq!(options.get("palette"), Some(Value::Word("graphite")));
    assert_eq!(options.unset("preset")?.get("turn"), Some(Value::Number(34.4)));
    assert_eq!(options.get("full-turn"), None);
    Ok(())
}

#[test]
fn a_print_keeps_its_step_while_the_plate_grows_on() {
    let mut plate = grown("scene=pointer grid=90x300", 40);
    let (print, picture) = (plate.print(plate.grid().into()), plate.paint().to_vec());
    plate.advance(9);
    assert!(print.into_pixels() == picture);
}

#[test]
fn a_recipe_replays_a_restart_changes_and_plants() -> Outcome {
    let mut options = options("scene=pointer frame=200x120");
    let mut plate = Plate::new(&options)?;
    plate.restart(9);
    plate.advance(10);
    plate.plant([0.3, 1.0 / 3.0], Plant::Salt)?;
    plate.set_options(options.turn(50.0)?.frame([240, 120])?.theme(Theme::Dark)?)?;
    plate.advance(10);
    plate.set_options(options.unset("turn")?)?;
    plate.advance(10);

    let text = plate.recipe().unwrap().to_string();
    let recipe: Recipe = text.parse()?;
    let mut again = Plate::from_recipe(&recipe)?;
    again.advance(recipe.step());
    assert!(again.paint() == plate.paint() && recipe.grid()? == plate.grid());
    assert_eq!(again.recipe().unwrap().to_string(), text);
    Ok(())
}

#[test]
fn past_4_mib_of_changes_there_is_no_recipe_until_a_restart() {
    let mut plate = grown("scene=pointer grid=8x8", 0);
    (0..70_000).for_each(|_| plate.plant([0.5; 2], Plant::Food).unwrap());
    assert!(plate.recipe().is_none());
    plate.restart(1);
    assert!(plate.recipe().is_some());
}
