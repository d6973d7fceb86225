//! Reads `[name, text]` from each line, and prints what the option's property should give, or null if it is refused.

use serde_json::json;
use slime_plate::{OptionSpec, Value};

fn main() {
    for line in std::io::stdin().lines() {
        let [name, text]: [String; 2] = serde_json::from_str(&line.unwrap()).unwrap();
        let value = match OptionSpec::named(&name).and_then(|spec| spec.parse(&text)) {
            Ok(Value::Number(f64::INFINITY)) => json!("none"),
            Ok(Value::Number(number)) => json!(number),
            Ok(Value::Numbers(numbers)) => json!(numbers[0]),
            Ok(Value::Size(size)) => json!(size),
            Ok(Value::Frame(size)) => json!(size.map(f64::round)),
            Ok(Value::Word(word)) => json!(word),
            _ => json!(null),
        };
        println!("{value}");
    }
}
