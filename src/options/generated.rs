//! Checks that the files made from the options table are current. `UPDATE=1 cargo test` rewrites them.

use super::{Effect, Key, Kind, Options, TABLE, Unit};
use crate::scene::SCENES;
use serde_json::json;
use std::{env, format, fs, path::Path, string::String, string::ToString, vec::Vec};

/// Options that the element works out for itself, from its size and CSS.
fn is_attribute(key: Key) -> bool {
    !matches!(key, Key::Frame | Key::Theme | Key::Paper | Key::Ink | Key::Accent)
}

fn property(key: Key) -> String {
    let mut words = key.spec().name.split('-');
    let first = words.next().unwrap().to_string();
    words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
}

fn union(words: impl Iterator<Item = &'static str>) -> String {
    words.map(|word| format!("\"{word}\"")).collect::<Vec<_>>().join(" | ")
}

/// The property's type.
fn typed(key: Key) -> String {
    match key.spec().kind {
        Kind::Number { unit: Unit::Limit, .. } => "number | \"none\" | null".into(),
        Kind::Number { .. } => "number | null".into(),
        Kind::Choice(words) => union(words().into_iter()) + " | null",
        Kind::Switch([]) => "boolean".into(),
        Kind::Switch(words) => format!("boolean | {}", union(words.iter().copied())),
        _ => "string | null".into(),
    }
}

fn attributes() -> impl Iterator<Item = Key> {
    TABLE.iter().map(|spec| spec.key).filter(|&key| is_attribute(key))
}

const NOTICE: &str = "// Made from src/options/table.rs by `UPDATE=1 cargo test`.\n\n";

fn types() -> String {
    let mut text = String::from(NOTICE);
    text += "/** One property for each attribute. Setting `null` removes the attribute. */\nexport interface SlimePlateOptions {\n";
    for key in attributes() {
        text += &format!("  /** {}: {}. */\n  {}: {};\n", key.spec().help, key.allowed(), property(key), typed(key));
    }
    text + "}\n"
}

/// The table as the element's parser needs it.
fn specs() -> String {
    let rows = TABLE.iter().map(|spec| {
        let mut row = match spec.kind {
            Kind::Number { min, max, unit } => json!({ "kind": format!("{unit:?}"), "range": [min, max] }),
            Kind::Choice(words) => json!({ "kind": "Choice", "words": words() }),
            Kind::Set(words) => json!({ "kind": "Set", "words": words }),
            Kind::Switch(words) => json!({ "kind": "Switch", "words": words }),
            kind => json!({ "kind": format!("{kind:?}"), "allowed": spec.key.allowed() }),
        };
        row["effect"] = format!("{:?}", spec.effect).into();
        if !spec.key.is_general() {
            row["scenes"] =
                SCENES.iter().rev().fold(0, |bits, scene| bits * 2 + u32::from(scene.takes(spec.key))).into();
        }
        format!("  \"{}\": {row},\n", spec.name)
    });
    let import = "import type { Spec } from \"./parse.js\";";
    format!("{NOTICE}{import}\n\nexport const TABLE: Record<string, Spec> = {{\n{}}};\n", rows.collect::<String>())
}

/// What the site and the manifest read.
fn json() -> String {
    let rows = attributes().map(|key| {
        let defaults = SCENES.iter().filter(|scene| scene.takes(key)).map(|scene| {
            let value = Options::new().set("scene", scene.name).unwrap().values.value(key);
            (scene.name.to_string(), value.filter(|_| matches!(key.spec().kind, Kind::Number { .. })).into())
        });
        let mut row = json!({
            "name": key.spec().name, "property": property(key), "type": typed(key),
            "help": key.spec().help, "allowed": key.allowed(), "scenes": defaults.collect::<serde_json::Map<_, _>>(),
        });
        if let Kind::Number { min, max, .. } = key.spec().kind {
            row["range"] = json!([min, max]);
        }
        format!("  {row}")
    });
    format!("[\n{}\n]\n", rows.collect::<Vec<_>>().join(",\n"))
}

fn options_table() -> String {
    let mut text = String::from("| Option | Meaning | Allowed | A change |\n|---|---|---|---|\n");
    for spec in &TABLE {
        let effect = match spec.effect {
            Effect::Restart => "reopens",
            Effect::Live => "applies live",
            Effect::Repaint => "repaints",
            Effect::Element => "element only",
        };
        let mark = if is_attribute(spec.key) { "" } else { " †" };
        text += &format!("| `{}`{mark} | {} | {} | {effect} |\n", spec.name, spec.key.spec().help, spec.key.allowed());
    }
    text
}

fn defaults_table() -> String {
    let row = |first: &str, cell: &dyn Fn(&Options) -> String| {
        let cells = SCENES.iter().map(|scene| cell(Options::new().set("scene", scene.name).unwrap()));
        format!("| {first} | {} |\n", cells.collect::<Vec<_>>().join(" | "))
    };
    let mut text =
        row("", &|options| format!("`{}`", options.values.scene().name)) + &"|---".repeat(SCENES.len() + 1) + "|\n";
    for key in attributes().filter(|&key| SCENES.iter().any(|scene| scene.lists(key))) {
        text += &row(&format!("`{}`", key.spec().name), &|options| {
            let blank = if options.values.scene().lists(key) { "·" } else { "" };
            options.values.value(key).map_or(blank.into(), |value| value.to_string())
        });
    }
    text
}

fn check(path: &str, make: impl Fn(&str) -> String) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    let found = fs::read_to_string(&path).unwrap_or_default();
    let wanted = make(&found);
    if env::var_os("UPDATE").is_some() {
        fs::write(&path, wanted).unwrap();
    } else {
        assert!(found == wanted, "{} is stale: run `UPDATE=1 cargo test`", path.display());
    }
}

fn replace_section(page: &str, name: &str, body: &str) -> String {
    let (before, rest) = page.split_once(&format!("<!-- {name} -->\n")).unwrap();
    let (_, after) = rest.split_once("<!-- end -->").unwrap();
    format!("{before}<!-- {name} -->\n{body}<!-- end -->{after}")
}

#[test]
fn the_types_are_current() {
    check("www/src/options.generated.ts", |_| types());
    check("www/src/table.generated.ts", |_| specs());
}

#[test]
fn the_data_for_the_site_and_manifest_is_current() {
    check("www/options.generated.json", |_| json());
}

#[test]
fn the_reference_is_current() {
    check("docs/reference.md", |page| {
        replace_section(&replace_section(page, "options", &options_table()), "defaults", &defaults_table())
    });
}
