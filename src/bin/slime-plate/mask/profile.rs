//! An image's ICC profile, such as a phone's Display P3, or a PNG's gamma.

use crate::console::Result;
use moxcms::{ColorProfile, DataColorSpace, Layout, ToneReprCurve, Transform8BitExecutor};
use std::{io::Cursor, sync::Arc};

/// The many sRGB profiles move a colour by up to this much, which is only their rounding.
const ROUNDING: u8 = 3;

pub(super) struct Profile {
    transform: Arc<Transform8BitExecutor>,
    is_grey: bool,
}

impl Profile {
    /// As in browsers, one that is damaged counts as sRGB. A decoder has already turned CMYK into RGB.
    pub(super) fn of_icc(icc: &[u8]) -> Option<Self> {
        Self::other_than_srgb(ColorProfile::new_from_slice(icc).ok()?)
    }

    /// As in browsers, one within 5% of 2.2 counts as sRGB.
    pub(super) fn of_gamma(png: &[u8]) -> Option<Self> {
        let power = 1.0 / png::Decoder::new(Cursor::new(png)).read_info().ok()?.info().gamma()?.into_value();
        let curve = Some(ToneReprCurve::Parametric(vec![power]));
        let mut source = ColorProfile::new_srgb();
        (source.cicp, source.red_trc, source.green_trc, source.blue_trc) = (None, curve.clone(), curve.clone(), curve);
        Self::other_than_srgb(Some(source).filter(|_| power.is_finite() && (2.2 / power - 1.0).abs() > 0.05)?)
    }

    fn other_than_srgb(source: ColorProfile) -> Option<Self> {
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
