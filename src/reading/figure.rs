//! What a person would call the shape in an image: whatever differs from its ground.

use super::pixmap::{ALIKE, Histogram, Pixmap, Rgba, Shape, difference, is_opaque, ramp, times};
use super::{outline::Outline, walls};
use alloc::vec::Vec;

/// A ground may vary by this much, as a gradient, a scan or a chequerboard does.
const MOST_GRAIN: u8 = 64;
const WHITE: Rgba = [255; 4];

type Image = Pixmap<Rgba>;

fn luma([red, green, blue, _]: Rgba) -> u8 {
    ((2126 * u32::from(red) + 7152 * u32::from(green) + 722 * u32::from(blue)) / 10_000) as u8
}

fn median(colours: &[Rgba]) -> Rgba {
    let part = |part: usize| Histogram::of(colours.iter().map(|colour| colour[part])).quantile(0.5).unwrap_or(255);
    [part(0), part(1), part(2), 255]
}

fn share_like(colours: &[Rgba], colour: Rgba, within: u8) -> f32 {
    colours.iter().filter(|&&other| difference(other, colour) <= within).count() as f32 / colours.len().max(1) as f32
}

/// `rule` is a word of the `mask` option.
pub(super) fn find(image: &Image, rule: &str, is_walls: bool) -> Shape {
    match rule {
        "alpha" => image.map(|pixel| pixel[3]),
        "dark" => by_tone(image, 255),
        "light" => by_tone(image, 0),
        _ => by_ground(image, is_walls),
    }
}

/// How far each luma is from `blank`, stretched over the range that the image has.
fn by_tone(image: &Image, blank: u8) -> Shape {
    let tone = |pixel| luma(pixel).abs_diff(blank);
    let tones = Histogram::of(image.pixels.iter().copied().filter(|&pixel| is_opaque(pixel)).map(tone));
    let (low, high) = (tones.quantile(0.05).unwrap_or(0), tones.quantile(1.0).unwrap_or(255));
    let (low, high) = if high - low > ALIKE { (low, high) } else { (0, 255) };
    image.map(|pixel| times(ramp(tone(pixel), low, high), pixel[3]))
}

fn by_ground(image: &Image, is_walls: bool) -> Shape {
    let outline = Outline::of(image);
    if image.pixels.iter().all(|&pixel| is_opaque(pixel)) {
        return match ground(&outline.colours, &image.pixels, is_walls) {
            Some(ground) => against(image, ground, &outline, is_walls),
            None => image.map(|pixel| 255 - luma(pixel)),
        };
    }
    let opaque: Vec<_> = image.pixels.iter().copied().filter(|&pixel| is_opaque(pixel)).collect();
    let (edge, fill) = (median(&outline.colours), opaque.len() as f32 / outline.area as f32);
    // A card has one colour all round and something on it, and is white or else a logo's rectangle.
    let is_card = share_like(&outline.colours, edge, ALIKE) > 0.9
        && share_like(&opaque, edge, ALIKE) < 0.995
        && (difference(edge, WHITE) <= ALIKE || (fill > 0.9 && !is_walls));
    if is_card { against(image, edge, &outline, is_walls) } else { silhouette(image, &outline, opaque.len(), is_walls) }
}

/// The colour that an opaque image is drawn on. A photograph has none.
fn ground(border: &[Rgba], pixels: &[Rgba], is_walls: bool) -> Option<Rgba> {
    // Walls often run all round the border, so their ground is the lightest colour that there is much of.
    let lightest = Histogram::of(pixels.iter().map(|&pixel| luma(pixel))).quantile(0.98)?.saturating_sub(ALIKE);
    let light = median(&pixels.iter().copied().filter(|&pixel| luma(pixel) >= lightest).collect::<Vec<_>>());
    let edge = median(border);
    // A logo may be cropped close, or have a frame.
    let is_on_white = || {
        difference(light, WHITE) <= ALIKE
            && (share_like(border, light, ALIKE) > 0.2 || share_like(pixels, light, ALIKE) > 0.5)
    };
    let is_even = share_like(border, edge, ALIKE) > 0.6 || share_like(border, edge, MOST_GRAIN) > 0.95;
    if is_walls || is_on_white() { Some(light) } else { is_even.then_some(edge) }
}

/// Each pixel's difference from the ground, where the palest flat part is full.
fn against(image: &Image, ground: Rgba, outline: &Outline, is_walls: bool) -> Shape {
    let away = image.map(|pixel| if is_opaque(pixel) { difference(pixel, ground) } else { 0 });
    let peak = away.peak();
    let round_the_edge = outline.colours.iter().map(|&colour| difference(colour, ground));
    let grain =
        Histogram::of(round_the_edge.filter(|&away| away < MOST_GRAIN.min(peak / 2))).quantile(0.95).unwrap_or(0);
    if is_walls {
        // Taken from the whole image, so that a sea which runs to its edge is no grain.
        let noise = Histogram::of(away.pixels.iter().copied().filter(|&away| away <= ALIKE)).quantile(0.95);
        return walls::find(&away, noise.unwrap_or(0), (grain + ALIKE / 2).max(peak / 4));
    }
    let faintest = (grain + ALIKE / 2).max(peak / 6);
    let is_flat = |&(x, y, own): &(usize, usize, u8)| {
        let is_level = |x, y| away.at(x, y).abs_diff(own) <= 4;
        own > faintest
            && (is_level(x + 2, y) && is_level(x.wrapping_sub(2), y))
            && (is_level(x, y + 2) && is_level(x, y.wrapping_sub(2)))
    };
    let full = Histogram::of(away.places().filter(is_flat).map(|(.., own)| own)).quantile(0.005).unwrap_or(peak);
    away.map(|own| ramp(own, (grain + ALIKE / 4).max(full / 10), full.max(faintest)))
}

/// The alpha, less what is inlaid in another colour, as a badge's letter is.
fn silhouette(image: &Image, outline: &Outline, opaque: usize, is_walls: bool) -> Shape {
    let alpha = image.map(|pixel| pixel[3]);
    let peak = alpha.peak().max(ALIKE);
    if is_walls {
        return walls::find(&alpha, 0, peak / 4);
    }
    let (mut shape, inlay) = (alpha.map(|alpha| ramp(alpha, 0, peak)), outline.inlay(image).pixels);
    // More than this is a filling within a stroke.
    let inlaid = inlay.iter().filter(|&&away| away > 128).count() as f32 / opaque.max(1) as f32;
    if (0.01..0.6).contains(&inlaid) {
        shape.pixels.iter_mut().zip(inlay).for_each(|(cover, away)| *cover = times(*cover, !ramp(away, 64, 128)));
    }
    shape
}
