//! Takes an image of any size a strip at a time, and gives its mask or its photo.

use super::pixmap::{Pixmap, Rgba, is_opaque, times};
use super::reducer::{Reducer, fitted};
use super::{figure, shape};
use crate::{error::Error, field::Mask, field::Photo, options::Value};
use alloc::{format, vec::Vec};

/// A mask has at most this many pixels on its longer side.
const MASK_SIDE: usize = 640;
/// Thin walls, and a logo that is to be trimmed, are looked for in this much detail.
const DETAIL_SIDE: usize = 1280;
/// Above what any camera or phone gives, and within the width of a browser's canvas.
const MOST_SIDE: u32 = 32_000;
const MOST_MEGAPIXELS: u32 = 300;

/// How an image is to be read.
#[derive(Clone, Copy, Debug)]
pub struct Reading<'a> {
    /// The option that it is for: `image`, `walls` or `photo`.
    pub option: &'a str,
    /// A word of the `mask` option.
    pub mask: &'a str,
    /// Whether a shape's margins are dropped.
    pub trim: bool,
}

impl Reading<'_> {
    /// The most detail that is read, in pixels on the longer side. A vector is best drawn at this size.
    pub fn side(&self) -> u32 {
        match self.option {
            "photo" => Photo::MAX_SIDE,
            _ if self.trim || self.option == "walls" => DETAIL_SIDE as u32,
            _ => MASK_SIDE as u32,
        }
    }
}

/// Reads decoded pixels as the element and the command do. Its memory does not grow with the image.
///
/// ```
/// use slime_plate::{ImageReader, Reading, Value};
///
/// let mut reader = ImageReader::new(2, 1, Reading { option: "image", mask: "auto", trim: false })?;
/// reader.push(&[255, 255, 255, 255, 0, 0, 0, 255]);
/// assert!(matches!(reader.finish()?, Value::Mask(mask) if mask.to_string() == "2x1:0f"));
/// # Ok::<(), slime_plate::Error>(())
/// ```
pub struct ImageReader<'a> {
    reading: Reading<'a>,
    size: [usize; 2],
    /// Weighed by their alpha, so that those of clear pixels do not bleed.
    colours: Reducer,
    /// The alpha and the darkness, if either may serve as the mask.
    plain: Option<Reducer>,
    has_alpha: bool,
}

impl<'a> ImageReader<'a> {
    /// For an image of this size.
    ///
    /// # Errors
    /// If it is empty, over 32,000 pixels a side or over 300 megapixels.
    pub fn new(width: u32, height: u32, reading: Reading<'a>) -> Result<Self, Error> {
        let is_sound = [width, height].iter().all(|side| (1..=MOST_SIDE).contains(side));
        if !is_sound || width * height > MOST_MEGAPIXELS * 1_000_000 {
            let limits = format!("1 to {MOST_SIDE} pixels a side, and at most {MOST_MEGAPIXELS} megapixels");
            return Err(Error::new(reading.option, format!("it is {width}x{height}, and an image may have {limits}")));
        }
        let size = [width as usize, height as usize];
        let may_be_plain = reading.option != "photo" && reading.mask == "auto" && !reading.trim;
        Ok(Self {
            reading,
            size,
            colours: Reducer::new(size, fitted(size, reading.side() as usize)),
            plain: may_be_plain.then(|| Reducer::new(size, fitted(size, MASK_SIDE))),
            has_alpha: false,
        })
    }

    /// Takes the next whole rows from the top, as sRGB bytes with straight alpha.
    pub fn push(&mut self, rgba: &[u8]) {
        for row in rgba.as_chunks().0.chunks_exact(self.size[0]) {
            self.push_row(row, |x, part| f32::from(row[x][part]) * (1.0 / 255.0));
        }
    }

    /// Likewise, with 16 bits to each part.
    pub fn push_deep(&mut self, rgba: &[u16]) {
        for row in rgba.as_chunks::<4>().0.chunks_exact(self.size[0]) {
            let bytes: Vec<_> =
                row.iter().map(|pixel| pixel.map(|part| ((u32::from(part) + 128) / 257) as u8)).collect();
            self.push_row(&bytes, |x, part| f32::from(row[x][part]) * (1.0 / 65535.0));
        }
    }

    /// `share` gives a pixel's red, green or blue from 0 to 1, in all the depth that it has.
    fn push_row(&mut self, row: &[Rgba], share: impl Fn(usize, usize) -> f32) {
        if row.iter().all(|pixel| pixel[3] == 255) {
            self.colours.push(row);
        } else {
            self.has_alpha |= !row.iter().all(|&pixel| is_opaque(pixel));
            self.colours.push(&row.iter().map(|&pixel| weighed(pixel)).collect::<Vec<_>>());
        }
        if let Some(plain) = &mut self.plain {
            let pixel = |x| [darkness(share(x, 0), share(x, 1), share(x, 2)), 0, 0, row[x][3]];
            plain.push(&(0..row.len()).map(pixel).collect::<Vec<_>>());
        }
    }

    /// A [`Value::Photo`] for `photo`, and otherwise a [`Value::Mask`].
    ///
    /// # Errors
    /// If rows are missing.
    pub fn finish(self) -> Result<Value, Error> {
        let (Reading { option, mask, trim }, mut image) = (self.reading, self.colours.finish());
        let [width, height] = image.size;
        if image.pixels.len() < width * height {
            return Err(Error::new(option, "it has fewer rows than its height"));
        }
        image.pixels.iter_mut().filter(|pixel| pixel[3] < 255).for_each(|pixel| *pixel = unweighed(*pixel));
        if option == "photo" {
            return Photo::new(width as u32, height as u32, image.pixels.as_flattened()).map(Value::Photo);
        }
        let is_walls = option == "walls";
        let mut found = figure::find(&image, mask, is_walls);
        if trim {
            found = shape::trimmed(found);
        }
        let size = fitted(if trim { found.size } else { self.size }, MASK_SIDE);
        found = if is_walls { shape::thickest(&found, size) } else { shape::reduced(found, size) };
        let plain = self.plain.map(|plain| plain.finish().map(|pixel| pixel[if self.has_alpha { 3 } else { 0 }]));
        let Pixmap { size, pixels } = plain.filter(|plain| shape::shows(plain, &found, is_walls)).unwrap_or(found);
        Mask::new(size[0] as u32, size[1] as u32, &pixels).map(Value::Mask)
    }
}

fn weighed([red, green, blue, alpha]: Rgba) -> Rgba {
    [times(red, alpha), times(green, alpha), times(blue, alpha), alpha]
}

fn unweighed([red, green, blue, alpha]: Rgba) -> Rgba {
    let part = |part: u8| (u32::from(part) * 255 / u32::from(alpha.max(1))).min(255) as u8;
    [part(red), part(green), part(blue), alpha]
}

/// By sRGB's luminances. Released pictures fix this rounding.
fn darkness(red: f32, green: f32, blue: f32) -> u8 {
    !(((red * 0.212_647_84 + green * 0.715_179_2 + blue * 0.072_173_04) * 255.0 + 0.5) as u8)
}
