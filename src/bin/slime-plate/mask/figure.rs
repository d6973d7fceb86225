//! What a person would call the shape in an image: whatever differs from its ground.

use super::outline::{OPAQUE, Outline, difference};
use image::{GrayImage, Luma, Pixel, Rgba, RgbaImage};

/// Colours this close are one, give or take a JPEG's noise.
const ALIKE: u8 = 24;
/// A ground may vary by this much, as a gradient, a scan or a chequerboard does.
const MOST_GRAIN: u8 = 64;
const WHITE: Rgba<u8> = Rgba([255; 4]);

pub(super) fn map(image: &RgbaImage, cover: impl Fn(Rgba<u8>) -> u8) -> GrayImage {
    GrayImage::from_fn(image.width(), image.height(), |x, y| Luma([cover(image[(x, y)])]))
}

/// 0 up to `low`, and 255 from `high`.
fn ramp(value: u8, low: u8, high: u8) -> u8 {
    (u32::from(value.saturating_sub(low)) * 255 / u32::from(high.saturating_sub(low).max(1))).min(255) as u8
}

fn times(a: u8, b: u8) -> u8 {
    (u32::from(a) * u32::from(b) / 255) as u8
}

fn luma(pixel: Rgba<u8>) -> u8 {
    pixel.to_luma()[0]
}

/// The value that this share of them are under.
fn quantile(values: impl Iterator<Item = u8>, share: f32) -> Option<u8> {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values.get((values.len().saturating_sub(1) as f32 * share) as usize).copied()
}

fn median(colours: &[Rgba<u8>]) -> Rgba<u8> {
    Rgba([0, 1, 2, 3].map(|part| quantile(colours.iter().map(|colour| colour[part]), 0.5).unwrap_or(255)))
}

fn share_like(colours: &[Rgba<u8>], colour: Rgba<u8>, within: u8) -> f32 {
    colours.iter().filter(|&&other| difference(other, colour) <= within).count() as f32 / colours.len().max(1) as f32
}

/// A tone, stretched over the range that the image has.
pub(super) fn by_tone(image: &RgbaImage, tone: fn(u8) -> u8) -> GrayImage {
    let tones = || image.pixels().filter(|pixel| pixel[3] >= OPAQUE).map(|&pixel| tone(luma(pixel)));
    let (low, high) = (quantile(tones(), 0.05).unwrap_or(0), tones().max().unwrap_or(255));
    let (low, high) = if high - low > ALIKE { (low, high) } else { (0, 255) };
    map(image, |pixel| times(ramp(tone(luma(pixel)), low, high), pixel[3]))
}

pub(super) fn find(image: &RgbaImage, is_walls: bool) -> GrayImage {
    let outline = Outline::of(image);
    let opaque: Vec<_> = image.pixels().copied().filter(|pixel| pixel[3] >= OPAQUE).collect();
    let edge = median(&outline.colours);
    if opaque.len() == outline.inlay.len() {
        return match ground(&outline.colours, &opaque, is_walls) {
            Some(ground) => against(image, ground, &outline, is_walls),
            None => map(image, |pixel| 255 - luma(pixel)),
        };
    }
    // A card has one colour all round and something on it, and is white or else a logo's rectangle.
    let is_card = share_like(&outline.colours, edge, ALIKE) > 0.9
        && share_like(&opaque, edge, ALIKE) < 0.995
        && (difference(edge, WHITE) <= ALIKE || (outline.fill > 0.9 && !is_walls));
    if is_card { against(image, edge, &outline, is_walls) } else { silhouette(image, &outline, opaque.len(), is_walls) }
}

/// The colour that an opaque image is drawn on. A photograph has none.
fn ground(border: &[Rgba<u8>], pixels: &[Rgba<u8>], is_walls: bool) -> Option<Rgba<u8>> {
    // Walls often run all round the border, so their ground is the lightest colour that there is much of.
    let lightest = quantile(pixels.iter().map(|&pixel| luma(pixel)), 0.98)?.saturating_sub(ALIKE);
    let light = median(&pixels.iter().copied().filter(|&pixel| luma(pixel) >= lightest).collect::<Vec<_>>());
    let edge = median(border);
    // A logo may be cropped close, or have a frame.
    let is_on_white = difference(light, WHITE) <= ALIKE
        && (share_like(border, light, ALIKE) > 0.2 || share_like(pixels, light, ALIKE) > 0.5);
    let is_even = share_like(border, edge, ALIKE) > 0.6 || share_like(border, edge, MOST_GRAIN) > 0.95;
    if is_walls || is_on_white { Some(light) } else { is_even.then_some(edge) }
}

/// Each pixel's difference from the ground, where the palest flat part is full.
fn against(image: &RgbaImage, ground: Rgba<u8>, outline: &Outline, is_walls: bool) -> GrayImage {
    let mut shape = map(image, |pixel| if pixel[3] >= OPAQUE { difference(pixel, ground) } else { 0 });
    let peak = shape.iter().copied().max().unwrap_or(0);
    let round_the_edge = outline.colours.iter().map(|&colour| difference(colour, ground));
    let grain = quantile(round_the_edge.filter(|&away| away < MOST_GRAIN.min(peak / 2)), 0.95).unwrap_or(0);
    let faintest = (grain + ALIKE / 2).max(peak / if is_walls { 4 } else { 6 });
    let (low, high) = if is_walls {
        (faintest, faintest)
    } else {
        let is_flat = |&(x, y, own): &(u32, u32, &Luma<u8>)| {
            let around = [(x + 2, y), (x.wrapping_sub(2), y), (x, y + 2), (x, y.wrapping_sub(2))];
            let is_level = |(x, y)| shape.get_pixel_checked(x, y).is_some_and(|other| other[0].abs_diff(own[0]) <= 4);
            own[0] > faintest && around.into_iter().all(is_level)
        };
        let full = quantile(shape.enumerate_pixels().filter(is_flat).map(|(.., own)| own[0]), 0.005).unwrap_or(peak);
        ((grain + ALIKE / 4).max(full / 10), full.max(faintest))
    };
    shape.iter_mut().for_each(|cover| *cover = ramp(*cover, low, high));
    shape
}

/// The alpha, less what is inlaid in another colour, as a badge's letter is.
fn silhouette(image: &RgbaImage, outline: &Outline, opaque: usize, is_walls: bool) -> GrayImage {
    let peak = image.pixels().map(|pixel| pixel[3]).max().unwrap_or(0).max(ALIKE);
    if is_walls {
        return map(image, |pixel| ramp(pixel[3], peak / 4, peak / 4));
    }
    let mut shape = map(image, |pixel| ramp(pixel[3], 0, peak));
    // More than this is a filling within a stroke.
    let inlaid = outline.inlay.iter().filter(|&&away| away > 128).count() as f32 / opaque.max(1) as f32;
    if (0.01..0.6).contains(&inlaid) {
        shape.iter_mut().zip(&outline.inlay).for_each(|(cover, &away)| *cover = times(*cover, !ramp(away, 64, 128)));
    }
    shape
}
