//! Words as a mask. usvg shapes them, in any script and direction.

use super::vector::{fonts, rasterise};
use crate::console::Result;
use resvg::usvg::{self, fontdb};
use slime_plate::Mask;
use std::{path::Path, sync::Arc};

/// The size at which words are set, the distance between their lines, and the pixels on the mask's longer side.
const EM: f32 = 100.0;
const LEADING: f32 = 118.0;
const SIDE: u32 = 640;
/// For a generic family that the system has not named.
const STAND_INS: [(&str, [&str; 4]); 3] = [
    ("sans-serif", ["Helvetica", "Arial", "Liberation Sans", "DejaVu Sans"]),
    ("serif", ["Georgia", "Times New Roman", "Liberation Serif", "DejaVu Serif"]),
    ("monospace", ["Menlo", "Consolas", "Liberation Mono", "DejaVu Sans Mono"]),
];

struct Typesetter {
    fonts: usvg::FontdbResolver,
    /// The attributes that pick the font.
    style: String,
}

/// Finds a file's first face, or an installed one by a name such as "bold Georgia", and makes it the `cursive` family.
fn choose(font: &str, fonts: &mut fontdb::Database) -> Result<String> {
    let (family, weight, is_italic) = if Path::new(font).is_file() {
        let source = fontdb::Source::Binary(Arc::new(std::fs::read(font)?));
        let id = fonts.load_font_source(source).first().copied();
        let mut face =
            id.and_then(|id| fonts.face(id)).ok_or(format!("{font} is not a TrueType or OpenType font"))?.clone();
        // An installed font of the same name must not take its place.
        face.families = vec![(font.into(), fontdb::Language::English_UnitedStates)];
        let style = (font.to_string(), face.weight.0, face.style != fontdb::Style::Normal);
        fonts.push_face_info(face);
        style
    } else {
        let words: Vec<_> = font.split_whitespace().map(str::to_lowercase).collect();
        let name = words
            .iter()
            .filter(|word| !["bold", "italic"].contains(&word.as_str()))
            .cloned()
            .collect::<Vec<_>>()
            .join(" ");
        let installed = |name: &str| {
            let mut families = fonts.faces().flat_map(|face| &face.families);
            families.find(|family| family.0.eq_ignore_ascii_case(name)).map(|family| family.0.clone())
        };
        let stand_in = || STAND_INS.iter().find(|(generic, _)| *generic == name)?.1.into_iter().find_map(installed);
        let family = installed(&name)
            .or_else(stand_in)
            .ok_or(format!("\"{font}\" is neither a file nor an installed font; give --font a .ttf or .otf"))?;
        (family, if words.contains(&"bold".into()) { 700 } else { 400 }, words.contains(&"italic".into()))
    };
    fonts.set_cursive_family(family);
    let slant = if is_italic { "italic" } else { "normal" };
    Ok(format!(
        r#"font-family="cursive" font-weight="{}" font-style="{slant}""#,
        (weight.clamp(100, 900) + 50) / 100 * 100
    ))
}

impl Typesetter {
    fn new(font: &str) -> Result<Self> {
        let mut fonts = fonts();
        let style = choose(font, &mut fonts)?;
        Ok(Self { fonts: usvg::FontdbResolver::new(move || fonts), style })
    }

    /// `view` is the x, y, width and height of what shows.
    fn set(&self, lines: &[String], [x, y, width, height]: [f32; 4]) -> Result<usvg::Tree> {
        let line = |(index, line): (usize, &String)| {
            let escaped: String = line.chars().map(|letter| format!("&#{};", u32::from(letter))).collect();
            format!(r#"<text y="{}">{escaped}</text>"#, index as f32 * LEADING)
        };
        // The outline keeps hairlines wide enough for a vein.
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" font-size="{EM}" {} text-anchor="middle" stroke="black" stroke-width="{}" stroke-linejoin="round">{}</svg>"#,
            self.style,
            EM / 40.0,
            lines.iter().enumerate().map(line).collect::<String>()
        );
        let resolvers = usvg::Resolvers { font: &self.fonts, ..Default::default() };
        Ok(usvg::Tree::from_data(svg.as_bytes(), &usvg::Options::default(), &resolvers)?)
    }

    /// The x, y, width and height of the ink, with a little room round it.
    fn bounds(&self, lines: &[String]) -> Result<[f32; 4]> {
        let tree = self.set(lines, [0.0, 0.0, 1.0, 1.0])?;
        let mut bounds = [f32::MAX, f32::MAX, f32::MIN, f32::MIN];
        for node in tree.root().children() {
            let usvg::Node::Text(text) = node else { continue };
            let mut glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
            if let Some(missing) = glyphs.find(|glyph| glyph.id.0 == 0) {
                return Err(format!("no font here has \"{}\"; give --font one that does", missing.text).into());
            }
            let Some(ink) = text.flattened().stroke_bounding_box() else { continue };
            bounds = [
                bounds[0].min(ink.left()),
                bounds[1].min(ink.top()),
                bounds[2].max(ink.right()),
                bounds[3].max(ink.bottom()),
            ];
        }
        let ([left, top, right, bottom], room) = (bounds, EM / 20.0);
        (left < right)
            .then_some([left - room, top - room, right - left + 2.0 * room, bottom - top + 2.0 * room])
            .ok_or("it has no letters".into())
    }
}

/// Lines of at most so many characters, unless one word has more.
fn wrapped(words: &str, most: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for paragraph in words.lines() {
        for (index, word) in paragraph
            .split(|letter: char| letter == ' ' || letter.is_control())
            .filter(|word| !word.is_empty())
            .enumerate()
        {
            match lines.last_mut().filter(|line| index > 0 && line.chars().count() + word.chars().count() < most) {
                Some(line) => *line += &format!(" {word}"),
                None => lines.push(word.into()),
            }
        }
    }
    lines
}

/// Wraps the words so that they come out largest in a picture whose width over its height is `shape`.
pub(crate) fn set_words(words: &str, font: Option<&str>, shape: f32) -> Result<Mask> {
    let typesetter = Typesetter::new(font.unwrap_or("bold sans-serif"))?;
    let lengths = std::iter::successors(Some(words.chars().count() + 1), |&most| (most > 1).then_some(most * 7 / 8));
    let mut choices: Vec<_> = lengths.map(|most| wrapped(words, most)).collect();
    choices.dedup();
    let measured = choices.iter().map(|lines| Ok((lines, typesetter.bounds(lines)?))).collect::<Result<Vec<_>>>()?;
    let room = |[.., width, height]: [f32; 4]| (width / shape).max(height);
    let (lines, view) =
        measured.into_iter().min_by(|a, b| room(a.1).total_cmp(&room(b.1))).expect("there is a first choice");
    let pixels = rasterise(&typesetter.set(lines, view)?, SIDE)?;
    Ok(Mask::new(pixels.width(), pixels.height(), &pixels.pixels().map(|pixel| pixel[3]).collect::<Vec<_>>())?)
}
