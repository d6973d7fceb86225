//! An image's ICC profile, such as a phone's Display P3.

use crate::console::Result;
use moxcms::{ColorProfile, DataColorSpace, Layout, Transform8BitExecutor};
use std::sync::Arc;

/// The many sRGB profiles move a colour by up to this much, which is only their rounding.
const ROUNDING: u8 = 3;

pub(super) struct Profile {
    transform: Arc<Transform8BitExecutor>,
    is_grey: bool,
}

impl Profile {
    /// As in browsers, one that is damaged counts as sRGB. A decoder has already turned CMYK into RGB.
    pub(super) fn other_than_srgb(icc: &[u8]) -> Option<Self> {
        let source = ColorProfile::new_from_slice(icc).ok()?;
        let layout = match source.color_space {
            DataColorSpace::Rgb => Layout::Rgba,
            DataColorSpace::Gray => Layout::GrayAlpha,
            _ => return None,
        };
        let transform = source.create_transform_8bit(layout, &ColorProfile::new_srgb(), Layout::Rgba, <_>::default());
        let profile = Self { transform: transform.ok()?, is_grey: layout == Layout::GrayAlpha };
        let greys = [20, 70, 130, 200].map(|grey| [grey, grey, grey, 255]);
        let hues = [[210, 60, 60, 255], [60, 210, 60, 255], [60, 60, 210, 255], [210, 210, 60, 255]];
        let samples = [greys, if profile.is_grey { greys } else { hues }].concat().concat();
        let moved = profile.to_srgb(&samples).ok()?;
        samples.iter().zip(moved).any(|(before, after)| before.abs_diff(after) > ROUNDING).then_some(profile)
    }

    pub(super) fn to_srgb(&self, rgba: &[u8]) -> Result<Vec<u8>> {
        let mut converted = vec![0; rgba.len()];
        if self.is_grey {
            let greys: Vec<_> = rgba.chunks(4).flat_map(|pixel| [pixel[0], pixel[3]]).collect();
            self.transform.transform(&greys, &mut converted)?;
        } else {
            self.transform.transform(rgba, &mut converted)?;
        }
        Ok(converted)
    }
}
