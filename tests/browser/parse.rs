//! Reads `[scene, name, text]` from each line, and prints what the library makes of it. The element must agree.

use serde_json::json;
use slime_plate::{Error, OptionSpec, Options, Value};

fn read(scene: &str, name: &str, text: &str) -> Result<Value, Error> {
    let value = OptionSpec::named(name)?.parse(text)?;
    // The library has no fonts, and so refuses all words.
    if name != "text" {
        Options::new().set("scene", scene)?.set(name, text)?;
    }
    Ok(value)
}

fn main() {
    for line in std::io::stdin().lines() {
        let [scene, name, text]: [String; 3] = serde_json::from_str(&line.unwrap()).unwrap();
        let outcome = match read(&scene, &name, &text) {
            Err(error) => json!({ "error": error.to_string() }),
            Ok(Value::Number(f64::INFINITY)) => json!({ "value": "none" }),
            Ok(Value::Number(number)) => json!({ "value": number }),
            Ok(Value::Numbers(numbers) | Value::Matrix(numbers)) => json!({ "value": numbers }),
            Ok(Value::Size(size)) => json!({ "value": size }),
            Ok(Value::Word(word)) => json!({ "value": word }),
            Ok(Value::Words(words)) => json!({ "value": words }),
            Ok(Value::Colour(colour)) => json!({ "value": u32::from_be_bytes(colour.to_rgba()) }),
            Ok(Value::Points(points)) => json!({ "value": points }),
            Ok(Value::Places(places)) => {
                json!({ "value": places.iter().map(|place| [place.latitude, place.longitude]).collect::<Vec<_>>() })
            }
            Ok(Value::Boxes(boxes)) => json!({ "value": boxes.as_flattened() }),
            Ok(_) => json!({ "value": null }),
        };
        println!("{outcome}");
    }
}
