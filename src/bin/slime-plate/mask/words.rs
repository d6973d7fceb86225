//! Words as a mask. usvg shapes them, in any script and direction.

use super::vector::{fonts, rasterise};
use crate::console::Result;
use icu_segmenter::{GraphemeClusterSegmenter, WordSegmenter};
use resvg::usvg::{self, fontdb};
use slime_plate::{Lines, Mask, Typesetter};
use std::{cell::RefCell, collections::HashMap, path::Path, sync::Arc};

const EM: f32 = Lines::EM as f32;
/// The pixels on the mask's longer side.
const SIDE: u32 = 640;
/// For a generic family that the system has not named.
const STAND_INS: [(&str, [&str; 4]); 3] = [
    ("sans-serif", ["Helvetica", "Arial", "Liberation Sans", "DejaVu Sans"]),
    ("serif", ["Georgia", "Times New Roman", "Liberation Serif", "DejaVu Serif"]),
    ("monospace", ["Menlo", "Consolas", "Liberation Mono", "DejaVu Sans Mono"]),
];

struct Font {
    fonts: usvg::FontdbResolver,
    /// The attributes that pick the font.
    style: String,
    /// Wrapping asks about a line many times, and shaping it is slow.
    widths: RefCell<HashMap<String, f64>>,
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

impl Font {
    fn new(font: &str) -> Result<Self> {
        let mut fonts = fonts();
        let style = choose(font, &mut fonts)?;
        Ok(Self { fonts: usvg::FontdbResolver::new(move || fonts), style, widths: RefCell::default() })
    }

    /// `view` is the x, y, width and height of what shows.
    fn set(&self, lines: &[String], [x, y, width, height]: [f32; 4]) -> Result<usvg::Tree> {
        let line = |(index, line): (usize, &String)| {
            let escaped: String = line.chars().map(|letter| format!("&#{};", u32::from(letter))).collect();
            format!(r#"<text y="{}">{escaped}</text>"#, index as f64 * Lines::LEADING)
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

impl Typesetter for Font {
    fn width(&self, line: &str) -> f64 {
        // A letter that no font has is refused once the lines are set.
        let measured = || self.bounds(&[line.into()]).map_or(0.0, |[.., width, _]| width.into());
        *self.widths.borrow_mut().entry(line.into()).or_insert_with(measured)
    }

    fn words(&self, text: &str) -> Vec<String> {
        parted(text, WordSegmenter::new_dictionary(Default::default()).segment_str(text))
    }

    fn letters(&self, text: &str) -> Vec<String> {
        parted(text, GraphemeClusterSegmenter::new().segment_str(text))
    }
}

fn parted(text: &str, boundaries: impl Iterator<Item = usize>) -> Vec<String> {
    boundaries.collect::<Vec<_>>().windows(2).map(|ends| text[ends[0]..ends[1]].into()).collect()
}

/// Wraps the words so that they come out largest in a picture whose width over its height is `shape`.
pub(crate) fn set_words(words: &str, font: Option<&str>, shape: f32) -> Result<Mask> {
    let font = Font::new(font.unwrap_or("bold sans-serif"))?;
    let Lines(lines) = Lines::wrap(words, shape.into(), &font);
    let pixels = rasterise(&font.set(&lines, font.bounds(&lines)?)?, SIDE)?;
    Ok(Mask::new(pixels.width(), pixels.height(), &pixels.pixels().map(|pixel| pixel[3]).collect::<Vec<_>>())?)
}
