//! From an image file to a mask or a photo. The element's `masks` folder has the same rules, and a test holds them together.

mod decode;
mod figure;
mod outline;
mod words;

pub(crate) use words::set_words;

use crate::console::Result;
use image::{DynamicImage, GrayImage, Luma, Rgba, RgbaImage, imageops};
use slime_plate::{Mask, Photo};

/// A larger image is reduced to this many pixels on its longer side.
const MASK_SIDE: u32 = 640;
/// Thin walls, and a logo that is to be trimmed, are looked for in this much detail.
const DETAIL_SIDE: u32 = 1280;

/// How an image is to be read.
#[derive(Clone, Copy)]
pub(crate) struct Reading<'a> {
    /// A word of the `mask` option.
    pub(crate) rule: &'a str,
    pub(crate) trim: bool,
    pub(crate) is_walls: bool,
}

pub(crate) fn read(path: &str, Reading { rule, trim, is_walls }: Reading<'_>) -> Result<Mask> {
    let side = if trim || is_walls { DETAIL_SIDE } else { MASK_SIDE };
    let image = decode::decode(path.as_ref(), side)?;
    let pixels = reduced(&image, side);
    let mut shape = match rule {
        "alpha" => figure::map(&pixels, |pixel| pixel[3]),
        "dark" => figure::by_tone(&pixels, |luma| 255 - luma),
        "light" => figure::by_tone(&pixels, |luma| luma),
        _ => figure::find(&pixels, is_walls),
    };
    if trim {
        shape = trimmed(shape);
    }
    let [width, height] = fitted(if trim { shape.dimensions() } else { (image.width(), image.height()) }, MASK_SIDE);
    shape = if is_walls { thickest(&shape, width, height) } else { imageops::thumbnail(&shape, width, height) };
    if rule == "auto" && !trim {
        let plain = imageops::thumbnail(&plain(image), width, height);
        if shows(&plain, &shape, is_walls) {
            shape = plain;
        }
    }
    Ok(Mask::new(width, height, &shape)?)
}

pub(crate) fn read_photo(path: &str) -> Result<Photo> {
    let pixels = reduced(&decode::decode(path.as_ref(), Photo::MAX_SIDE)?, Photo::MAX_SIDE);
    Ok(Photo::new(pixels.width(), pixels.height(), &pixels)?)
}

fn fitted((width, height): (u32, u32), limit: u32) -> [u32; 2] {
    let longer = width.max(height).max(limit);
    [width, height].map(|side| ((side * limit + longer / 2) / longer).max(1))
}

/// Colours are weighed by their alpha, so that those of clear pixels do not bleed.
fn reduced(image: &DynamicImage, limit: u32) -> RgbaImage {
    let scaled = |pixels: &mut RgbaImage, scale: fn(u32, u32) -> u32| {
        for Rgba([colour @ .., alpha]) in pixels.pixels_mut() {
            *colour = colour.map(|part| scale(part.into(), (*alpha).into()).min(255) as u8);
        }
    };
    let mut pixels = image.to_rgba8();
    let [width, height] = fitted(pixels.dimensions(), limit);
    scaled(&mut pixels, |part, alpha| part * alpha / 255);
    pixels = imageops::thumbnail(&pixels, width, height);
    scaled(&mut pixels, |part, alpha| part * 255 / alpha.max(1));
    pixels
}

/// The image's alpha if it has any, or else its darkness.
fn plain(image: DynamicImage) -> GrayImage {
    let image = image.into_luma_alpha8();
    let has_alpha = image.pixels().any(|pixel| pixel[1] < outline::OPAQUE);
    let cover = |x, y| Luma([if has_alpha { image[(x, y)][1] } else { !image[(x, y)][0] }]);
    GrayImage::from_fn(image.width(), image.height(), cover)
}

fn trimmed(shape: GrayImage) -> GrayImage {
    let covered = shape.enumerate_pixels().filter(|(.., cover)| cover[0] >= 64).map(|(x, y, _)| [x, y, x, y]);
    let bounds = covered.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
    let Some([left, top, right, bottom]) = bounds else { return shape };
    imageops::crop_imm(&shape, left, top, right - left + 1, bottom - top + 1).to_image()
}

/// Each pixel is the fullest of those that it stands for, so that no thin wall fades.
fn thickest(shape: &GrayImage, width: u32, height: u32) -> GrayImage {
    let mut small = GrayImage::new(width, height);
    for (x, y, cover) in shape.enumerate_pixels() {
        let own = &mut small[(x * width / shape.width(), y * height / shape.height())][0];
        *own = cover[0].max(*own);
    }
    small
}

/// Whether the plain reading has all of the shape and little else. It is then the better, as it keeps soft edges.
fn shows(plain: &GrayImage, shape: &GrayImage, is_walls: bool) -> bool {
    let at = |image: &GrayImage, x, y| image.get_pixel_checked(x, y).map_or(0, |cover| cover[0]);
    let is_near = |x: u32, y: u32, test: &dyn Fn(u32, u32) -> bool| {
        (0..25).any(|place| test((x + place % 5).wrapping_sub(2), (y + place / 5).wrapping_sub(2)))
    };
    // A wall under two pixels thick has gaps where it straddles them.
    let is_shown = |x: u32, y: u32| match is_walls {
        true => (0..4).all(|corner| at(plain, x.wrapping_add(corner % 2), y.wrapping_add(corner / 2)) >= 128),
        false => at(plain, x, y) >= 96,
    };
    let is_wrong = |&(x, y, cover): &(u32, u32, &Luma<u8>)| match cover[0] {
        0 => at(plain, x, y) >= if is_walls { 128 } else { 32 } && !is_near(x, y, &|x, y| at(shape, x, y) > 0),
        cover => cover >= 192 && !is_near(x, y, &is_shown),
    };
    let covered = shape.iter().filter(|&&cover| cover >= 192).count();
    let allowed = if is_walls { (covered / 20).min(40) } else { covered / 300 };
    // An image of one colour has no ground to differ from.
    covered == 0 || shape.enumerate_pixels().filter(is_wrong).count() <= allowed
}
