//! From an SVG file to pixels.

use super::css;
use crate::console::Result;
use encoding_rs::{Encoding, UTF_8};
use image::RgbaImage;
use resvg::tiny_skia;
use resvg::usvg::{self, fontdb};

/// It is made `side` pixels long.
pub(super) fn draw(bytes: &[u8], side: u32) -> Result<RgbaImage> {
    let text = declared_encoding(bytes).unwrap_or(UTF_8).decode(bytes).0;
    if !text.trim_start().starts_with('<') {
        return Err("it is not a PNG, JPEG, WebP or SVG".into());
    }
    let font = usvg::FontdbResolver::new(fonts);
    let mut resolvers = usvg::Resolvers { font: &font, ..Default::default() };
    // As in a browser's <img>, a drawing may embed pictures but not link to other files.
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    rasterise(&usvg::Tree::from_data(css::plain(&text)?.as_bytes(), &usvg::Options::default(), &resolvers)?, side)
}

/// As in `<?xml version="1.0" encoding="ISO-8859-1"?>`.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let declaration = str::from_utf8(bytes.strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?).ok()?;
    let label = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    // A declaration that can be read as ASCII is not in UTF-16, whatever it says.
    Encoding::for_label(label.as_bytes()).map(Encoding::output_encoding)
}

/// A drawing with this many pixels on its longer side.
pub(super) fn rasterise(tree: &usvg::Tree, side: u32) -> Result<RgbaImage> {
    let size = [tree.size().width(), tree.size().height()];
    let [width, height] = size.map(|along| (along * side as f32 / size[0].max(size[1])).round().max(1.0));
    let mut pixmap = tiny_skia::Pixmap::new(width as u32, height as u32).ok_or("it has no size")?;
    resvg::render(tree, tiny_skia::Transform::from_scale(width / size[0], height / size[1]), &mut pixmap.as_mut());
    let pixels = RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixmap.take_demultiplied());
    Ok(pixels.ok_or("it has no size")?)
}

/// Words in a font that is not installed would vanish, so the last resort is one that is.
pub(super) fn fonts() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    let serif = fonts.query(&fontdb::Query { families: &[fontdb::Family::Serif], ..Default::default() });
    let any = fonts.faces().filter_map(|face| face.families.first()).map(|family| family.0.clone()).min();
    if let (None, Some(family)) = (serif, any) {
        fonts.set_serif_family(family);
    }
    fonts
}
