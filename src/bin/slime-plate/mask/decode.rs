//! From a PNG, JPEG, WebP or SVG file to pixels.

use crate::console::Result;
use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};
use resvg::tiny_skia;
use resvg::usvg::{self, fontdb};
use std::path::Path;

const MAX_SIDE: u32 = 8192;

/// A drawing is made `vector_side` pixels long.
pub(super) fn decode(path: &Path, vector_side: u32) -> Result<DynamicImage> {
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
        return draw(path, vector_side);
    }
    let mut decoder = ImageReader::open(path)?.with_guessed_format()?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > MAX_SIDE {
        return Err(format!("it is {width}x{height}, and an image may be at most {MAX_SIDE} pixels a side").into());
    }
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}

fn draw(path: &Path, side: u32) -> Result<DynamicImage> {
    let font = usvg::FontdbResolver::new(fonts);
    let mut resolvers = usvg::Resolvers { font: &font, ..Default::default() };
    // As in a browser's <img>, a drawing may embed pictures but not link to other files.
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    let tree = usvg::Tree::from_data(&std::fs::read(path)?, &usvg::Options::default(), &resolvers)?;
    rasterise(&tree, side).map(Into::into)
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
