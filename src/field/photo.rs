//! A photograph as a small colour picture, and its tones and hues on a grid.

use super::storage::Field;
use crate::error::Error;
use crate::grid::{Grid, Point};
use crate::math::lerp;
use alloc::{sync::Arc, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};
use core::{array::from_fn, fmt, fmt::Write};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BRIGHTEST: f32 = 63.0;
/// One pixel in this many may be beyond either end of the stretched tones.
const CLIPPED: usize = 100;

/// A picture for the `photo` option, with 64 levels each of red, green, blue and alpha.
///
/// As text it is `WxH:` and four base64 digits for each pixel.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Photo {
    size: [u32; 2],
    levels: Arc<[u8]>,
}

/// A photograph as ink on paper.
pub(crate) struct Separation {
    /// How much ink each cell takes.
    pub(crate) tones: Field,
    /// The RGBA bytes of that ink in each cell, row by row.
    pub(crate) hues: Vec<u32>,
}

impl Photo {
    /// The most pixels across or down. A web shows no finer detail than that.
    pub const MAX_SIDE: u32 = 480;

    /// From sRGB bytes with straight alpha, row by row.
    ///
    /// # Errors
    /// If a side is not from 1 to [`Photo::MAX_SIDE`], or the bytes do not match the size.
    pub fn new(width: u32, height: u32, rgba: &[u8]) -> Result<Self, Error> {
        Self::from_levels([width, height], &rgba.iter().map(|byte| byte >> 2).collect::<Vec<_>>())
            .ok_or_else(|| Error::new("photo", "a photo has four bytes for each pixel, and 1 to 480 pixels a side"))
    }

    pub(crate) fn from_text(text: &str) -> Option<Self> {
        let (size, digits) = text.split_once(':')?;
        let (width, height) = size.split_once('x')?;
        let mut levels_of = [None; 256];
        (0..).zip(DIGITS).for_each(|(level, &digit)| levels_of[usize::from(digit)] = Some(level));
        let levels: Vec<_> = digits.bytes().map(|digit| levels_of[usize::from(digit)]).collect::<Option<_>>()?;
        Self::from_levels([width.parse().ok()?, height.parse().ok()?], &levels)
    }

    /// From four numbers under 64 for each pixel.
    pub(crate) fn from_levels(size: [u32; 2], levels: &[u8]) -> Option<Self> {
        let is_sound = size.iter().all(|side| (1..=Self::MAX_SIDE).contains(side));
        (is_sound && levels.len() == 4 * (size[0] * size[1]) as usize).then(|| Self { size, levels: levels.into() })
    }

    pub(crate) fn size(&self) -> [u32; 2] {
        self.size
    }

    pub(crate) fn levels(&self) -> &[u8] {
        &self.levels
    }

    pub(crate) fn pixels(&self) -> &[[u8; 4]] {
        self.levels.as_chunks().0
    }

    /// Its middle, if it is at least this large.
    pub(crate) fn cropped(&self, size: [u32; 2]) -> Option<Self> {
        let [left, top] = [self.size[0].checked_sub(size[0])? / 2, self.size[1].checked_sub(size[1])? / 2];
        let mut levels = Vec::new();
        for y in top..top + size[1] {
            levels.extend_from_slice(&self.levels[4 * (y * self.size[0] + left) as usize..][..4 * size[0] as usize]);
        }
        Self::from_levels(size, &levels)
    }

    /// The photograph covering the grid. Ink adds light to dark paper, and takes it from light paper.
    /// It is absent if the photograph has one tone all over.
    pub(crate) fn separated(&self, grid: Grid, is_on_dark: bool) -> Option<Separation> {
        let flipped = |level: f32| if is_on_dark { level } else { 1.0 - level };
        let ink_of = |pixel: [u8; 4]| {
            let [red, green, blue, alpha] = pixel.map(|level| f32::from(level) / BRIGHTEST);
            [red, green, blue].map(|level| flipped(level) * alpha)
        };
        let [faintest, strongest] = tonal_range(self.pixels().iter().map(|&pixel| tone(ink_of(pixel))))?;
        let inks: Vec<_> = self.pixels().iter().map(|&pixel| ink_of(pixel)).collect();
        let mut tones = Field::new(grid);
        tones.fill(&|at| (tone(self.covering(&inks, grid, at)) - faintest) / (strongest - faintest));
        let hues = (0..grid.cells() as u32).map(|cell| {
            let ink =
                self.covering(&inks, grid, [cell % grid.columns(), cell / grid.columns()].map(|at| at as f32 + 0.5));
            // A trace of grey keeps the noise in a shadow from becoming a colour.
            let [red, green, blue] = ink.map(|part| (flipped((part + 0.03) / (fullest(ink) + 0.03)) * 255.0) as u8);
            u32::from_le_bytes([red, green, blue, 255])
        });
        Some(Separation { tones, hues: hues.collect() })
    }

    /// A value for each pixel, interpolated at a point of a grid that the photograph covers.
    fn covering(&self, values: &[[f32; 3]], grid: Grid, at: Point) -> [f32; 3] {
        let (size, cells) = (self.size.map(|side| side as f32), grid.point([1.0; 2]));
        let scale = (size[0] / cells[0]).min(size[1] / cells[1]);
        let [(left, right, across), (top, bottom, down)] = [0, 1].map(|axis| {
            let along = ((at[axis] - cells[axis] / 2.0) * scale + size[axis] / 2.0 - 0.5).max(0.0);
            let pixel = |pixel: u32| pixel.min(self.size[axis] - 1) as usize;
            (pixel(along as u32), pixel(along as u32 + 1), along - along as u32 as f32)
        });
        let row = |y: usize, part: usize| {
            let row = &values[y * self.size[0] as usize..];
            lerp(row[left][part], row[right][part], across)
        };
        from_fn(|part| lerp(row(top, part), row(bottom, part), down))
    }
}

fn fullest([red, green, blue]: [f32; 3]) -> f32 {
    red.max(green).max(blue)
}

/// Mostly luma, and partly the fullest channel, so that a pure colour is never lost.
fn tone(ink: [f32; 3]) -> f32 {
    lerp(0.2126 * ink[0] + 0.7152 * ink[1] + 0.0722 * ink[2], fullest(ink), 0.25)
}

/// The tones that are stretched to none and to full, unless they are too alike.
fn tonal_range(tones: impl ExactSizeIterator<Item = f32>) -> Option<[f32; 2]> {
    let (count, mut counts) = (tones.len(), [0; 256]);
    tones.for_each(|tone| counts[usize::from((tone * 255.0) as u8)] += 1);
    let at_rank = |rank: usize| {
        let mut below = 0;
        let is_reached = |count: &usize| {
            below += count;
            below > rank
        };
        counts.iter().position(is_reached).unwrap_or(0) as f32 / 255.0
    };
    // A small mark on a plain ground must not be clipped away.
    let ranges = [count / CLIPPED, 0].map(|clipped| [at_rank(clipped), at_rank(count - 1 - clipped)]);
    ranges.into_iter().find(|[faintest, strongest]| strongest - faintest > 0.04)
}

impl fmt::Display for Photo {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}:", self.size[0], self.size[1])?;
        self.levels.iter().try_for_each(|&level| formatter.write_char(DIGITS[usize::from(level)].into()))
    }
}
