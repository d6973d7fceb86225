//! Spells a drawing's CSS variables and newer colours as resvg reads them. It would paint them black, or not at all.

use crate::console::Result;
use color::{Srgb, parse_color};
use std::collections::BTreeMap;

const COLOUR_FUNCTIONS: [&str; 10] = ["color", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "rgb", "rgba"];
/// Variables that name each other could otherwise grow without end.
const MOST_LOOK_UPS: usize = 100_000;
const DEEPEST: usize = 32;

/// The drawing as a browser shows it on a light page.
pub(super) fn plain(svg: &str) -> Result<String> {
    let svg = unwrapped(svg);
    Resolver { variables: variables(&svg), look_ups: 0 }.resolve(&svg, 0)
}

/// With the rules of each layer, and those for a light page, out of their blocks. resvg skips every block.
fn unwrapped(svg: &str) -> String {
    let mut svg = svg.to_owned();
    for at in svg.rmatch_indices('@').map(|(at, _)| at).collect::<Vec<_>>() {
        let Some(prelude) = svg[at..].split_inclusive(['{', ';', '<']).next().filter(|text| text.ends_with('{')) else {
            continue;
        };
        let tight = prelude.replace(char::is_whitespace, "");
        let holds =
            tight.starts_with("@layer") || tight.replace("screenand", "") == "@media(prefers-color-scheme:light){";
        if let Some(rules) = before_outer(&svg[at + prelude.len()..], "}").filter(|_| holds).map(str::to_owned) {
            svg.replace_range(at..=at + prelude.len() + rules.len(), &rules);
        }
    }
    svg
}

/// Whether it names a dark theme, and not a class that the drawing itself has.
fn is_for_dark(prelude: &str, svg: &str) -> bool {
    let mut classes =
        svg.split("class=").skip(1).filter_map(|rest| rest.split(['"', '\'']).nth(1)).flat_map(str::split_whitespace);
    let names: Vec<_> = prelude.split(|mark| !is_in_name(mark)).filter(|name| name.contains("dark")).collect();
    !names.is_empty() && (prelude.contains('@') || !classes.any(|class| names.contains(&class)))
}

struct Resolver<'a> {
    /// Each with all the values that it is given.
    variables: BTreeMap<&'a str, Vec<&'a str>>,
    look_ups: usize,
}

impl Resolver<'_> {
    fn resolve(&mut self, mut text: &str, depth: usize) -> Result<String> {
        let mut resolved = String::new();
        while let Some((before, after)) = text.split_once('(') {
            let lead = before.trim_end_matches(is_in_name);
            let name = before[lead.len()..].to_lowercase();
            let is_known = COLOUR_FUNCTIONS.contains(&&*name) || ["var", "light-dark", "color-mix"].contains(&&*name);
            // Words in a title or a `<text>` are no CSS.
            let is_value = depth > 0 || lead.trim_end().ends_with([':', '"', '\'', ',']) || name == "var";
            match (is_known && is_value).then(|| before_outer(after, ")")).flatten() {
                Some(inside) => {
                    resolved = resolved + lead + &self.call(&name, inside, depth + 1)?;
                    text = &after[inside.len() + 1..];
                }
                None => (resolved, text) = (resolved + before + "(", after),
            }
        }
        Ok(resolved + text)
    }

    fn call(&mut self, name: &str, inside: &str, depth: usize) -> Result<String> {
        self.look_ups += usize::from(depth > 1);
        if depth > DEEPEST || self.look_ups > MOST_LOOK_UPS {
            return Err("its CSS variables name each other without end".into());
        }
        let first = before_outer(inside, ",").unwrap_or(inside);
        if name == "var" {
            let fallback = inside.get(first.len() + 1..).unwrap_or("inherit");
            return match *self.variables.get(first.trim()).cloned().unwrap_or(vec![fallback]) {
                [value] => self.resolve(value.trim(), depth),
                _ => {
                    Err(format!("its CSS variable {} has several values; save it with plain colours", first.trim())
                        .into())
                }
            };
        }
        if name == "light-dark" {
            return self.resolve(first.trim(), depth);
        }
        let inside = self.resolve(inside, depth)?;
        let written = format!("{name}({inside})");
        // resvg reads these itself, with its own rounding.
        let is_old = name.starts_with(['r', 'h'])
            && name != "hwb"
            && !inside.contains(|mark: char| mark.is_alphabetic() || mark == '/');
        match parse_color(&written) {
            _ if is_old => Ok(written),
            Ok(colour) => Ok(format!("{:x}", colour.to_alpha_color::<Srgb>().to_rgba8())),
            Err(_) => {
                Err(format!("it has a colour in {name}() that cannot be read; save it with plain colours").into())
            }
        }
    }
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '-' || character == '_'
}

/// What comes before the first of these marks that is outside all brackets.
fn before_outer<'a>(text: &'a str, marks: &str) -> Option<&'a str> {
    let mut depth = 0;
    let end = text.find(|mark| {
        let is_end = depth == 0 && marks.contains(mark);
        depth += i32::from("({".contains(mark)) - i32::from(")}".contains(mark));
        is_end
    })?;
    Some(&text[..end])
}

/// All but those of a dark theme, and those that only restate a colour for a wider gamut.
fn variables(svg: &str) -> BTreeMap<&str, Vec<&str>> {
    let (mut variables, mut rest) = (BTreeMap::<_, Vec<_>>::new(), svg);
    while let Some(at) = rest.find(['{', ':']) {
        let (before, after) = (&rest[..at], &rest[at + 1..]);
        let so_far = &svg[..svg.len() - after.len() - 1];
        rest = after;
        if svg[so_far.len()..].starts_with('{') {
            let prelude = so_far.rsplit(['{', '}', ';', '>']).next().unwrap_or_default();
            if ["@supports", "color-gamut"].iter().any(|word| prelude.contains(word)) || is_for_dark(prelude, svg) {
                rest = &after[before_outer(after, "}").map_or(0, str::len)..];
            }
        } else if let Some(name) =
            before.trim_end().rsplit(|mark| !is_in_name(mark)).next().filter(|name| name.starts_with("--"))
        {
            let value = before_outer(after, ";}\"'!<").unwrap_or_default().trim();
            let values = variables.entry(name).or_default();
            values.extend((!values.contains(&value)).then_some(value));
        }
    }
    variables
}
