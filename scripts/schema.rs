//! Prints the table of options as JSON, for `npm run generate`.

use serde_json::{Map, json};
use slime_plate::{Fact, Kind, OptionSpec, Options, Scene, Several, Value};

fn word(name: impl std::fmt::Debug) -> String {
    format!("{name:?}").split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default().to_lowercase()
}

fn row(spec: &OptionSpec) -> serde_json::Value {
    let (mut scenes, mut defaults) = (Vec::new(), Map::new());
    for &scene in Scene::ALL {
        let mut options = Options::new();
        if options.scene(scene).is_ok_and(|options| options.takes(spec.name)) {
            scenes.push(scene.name());
        }
        if let Some(Value::Number(number)) = options.get(spec.name) {
            defaults.insert(scene.name().into(), number.into());
        }
    }
    let mut row = json!({
        "name": spec.name, "help": spec.help, "allowed": spec.allowed(), "effect": word(spec.effect),
        "kind": word(spec.kind), "scenes": scenes, "defaults": defaults,
    });
    let displaced: Vec<_> = spec.displaced().map(|other| other.name).collect();
    if !displaced.is_empty() {
        row["displaces"] = displaced.into();
    }
    for (name, holds) in [
        ("isOfLook", spec.is_of_look()),
        ("isPlacing", spec.facts.contains(&Fact::Placing)),
        ("isSource", spec.facts.contains(&Fact::Source)),
        ("isDeciding", spec.facts.contains(&Fact::Deciding)),
    ] {
        if holds {
            row[name] = true.into();
        }
    }
    if let Some(number) = spec.bare() {
        row["bare"] = number.into();
    }
    match spec.kind {
        Kind::Number { min, max, unit, several, .. } => {
            (row["unit"], row["range"]) = (word(unit).into(), json!([min, max]));
            if several != Several::None {
                row["several"] = word(several).into();
            }
        }
        Kind::Choice(words) | Kind::Set(words) | Kind::Switch(words) => row["words"] = words.into(),
        _ => {}
    }
    if let Kind::Choice(words) = spec.kind {
        let suited = |scene: &'static str| {
            let suits =
                |word: &&str| Options::new().set("scene", scene).is_ok_and(|it| it.set(spec.name, word).is_ok());
            (scene, words.iter().copied().filter(suits).collect::<Vec<_>>())
        };
        let fewer: Vec<_> = scenes.iter().copied().map(suited).filter(|(_, own)| own.len() < words.len()).collect();
        if !fewer.is_empty() {
            row["wordsByScene"] = fewer.into_iter().collect();
        }
    }
    if spec.name == "scene" {
        let abilities =
            |scene: &Scene| scene.abilities().iter().map(|ability| format!("{ability:?}")).collect::<Vec<_>>();
        row["abilities"] = Scene::ALL.iter().map(|scene| (scene.name(), abilities(scene))).collect();
    }
    if ["scene", "palette"].contains(&spec.name)
        && let Kind::Choice(words) = spec.kind
    {
        let themes = |word| ["light", "dark"].map(|theme| colours(spec.name, word, theme));
        row["colours"] = words.iter().map(|&word| (word, json!(themes(word)))).collect();
    }
    row
}

/// Each colour that a scene or a palette has, in the table's order.
fn colours(name: &str, word: &str, theme: &str) -> Vec<Option<String>> {
    let mut options = Options::new();
    options.set(name, word).and_then(|options| options.set("theme", theme)).expect("a word from the table");
    if name == "palette" {
        options.species(5).expect("the most species");
    }
    let hex = |spec: &OptionSpec| match options.get(spec.name) {
        Some(Value::Colour(colour)) => Some(colour.to_string()[..7].into()),
        _ => None,
    };
    OptionSpec::all().iter().filter(|spec| spec.kind == Kind::Colour).map(hex).collect()
}

fn main() {
    println!("{:#}", OptionSpec::all().iter().map(row).collect::<serde_json::Value>());
}
