//! What a recipe keeps of a photograph: enough to know it again, and too little to show it.

use crate::{error::Error, field::Photo};
use alloc::format;
use borsh::{BorshDeserialize, BorshSerialize};
use core::fmt;

const PREFIX: &str = "digest ";

/// How a photograph compares with the one that a recipe was grown from. The better is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It is another photograph.
    Other,
    /// It has the same size and tones, as when two programs round a file's colours otherwise.
    Alike,
    /// It is the same to the last bit.
    Same,
}

#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Fingerprint {
    pub(crate) size: [u32; 2],
    /// FNV-1a, of its levels.
    hash: u64,
    /// The mean tone of each of four by four parts, in a hexadecimal digit.
    tones: u64,
}

impl Fingerprint {
    pub(super) fn of(photo: &Photo) -> Self {
        let (size @ [width, height], mut parts) = (photo.size(), [[0_u32; 2]; 16]);
        for (at, pixel) in (0..).zip(photo.pixels()) {
            let [sum, count] = &mut parts[(4 * (at / width) / height * 4 + 4 * (at % width) / width) as usize];
            (*sum, *count) = (*sum + u32::from(pixel[0] + 2 * pixel[1] + pixel[2]), *count + 16);
        }
        let mixed = |hash: u64, &level: &u8| (hash ^ u64::from(level)).wrapping_mul(0x0100_0000_01B3);
        Self {
            size,
            hash: photo.levels().iter().fold(0xCBF2_9CE4_8422_2325, mixed),
            tones: parts.iter().fold(0, |tones, [sum, count]| (tones << 4) | u64::from(sum / count.max(&1))),
        }
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let (width, rest) = text.strip_prefix(PREFIX)?.split_once('x')?;
        let (height, rest) = rest.split_once(' ')?;
        let (hash, tones) = rest.split_once(' ')?;
        let [hash, tones] = [hash, tones].map(|digits| u64::from_str_radix(digits, 16).ok());
        Some(Self { size: [width.parse().ok()?, height.parse().ok()?], hash: hash?, tones: tones? })
    }

    /// The studio grows only the part of a photograph that its frame shows, so this compares the middle.
    pub(super) fn compare(&self, photo: &Photo) -> Option<(Likeness, Photo)> {
        let part = photo.cropped(self.size).filter(|_| (0..2).any(|axis| photo.size()[axis] == self.size[axis]))?;
        let other = Self::of(&part);
        let is_near = |part: u32| ((self.tones >> (4 * part)) & 15).abs_diff((other.tones >> (4 * part)) & 15) <= 1;
        (0..16).all(is_near).then_some((if other == *self { Likeness::Same } else { Likeness::Alike }, part))
    }

    pub(super) fn missing(&self) -> Error {
        let [width, height] = self.size;
        let reason = format!("this picture needs the photograph that it grew from, which reduces to {width}x{height}");
        Error::new("photo", reason)
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{PREFIX}{}x{} {:016x} {:016x}", self.size[0], self.size[1], self.hash, self.tones)
    }
}
