//! Colours, and mixing them in Oklab. The conversion is here, so that no feature flag can change its bits.

use crate::math::{lerp, pow};
use borsh::{BorshDeserialize, BorshSerialize};
use core::{array::from_fn, fmt};

/// An sRGB colour with straight alpha. As text it is `#rrggbbaa`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Colour(
    /// `0xRRGGBBAA`.
    pub(crate) u32,
);

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{:08x}", self.0)
    }
}

/// The colours that a page can set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colours {
    pub(crate) paper: Colour,
    pub(crate) ink: Colour,
    pub(crate) accent: Colour,
    /// For the second to the fifth species.
    pub(crate) further_inks: [Colour; 4],
}

impl Colours {
    #[cfg(feature = "web")]
    pub(crate) fn is_opaque(self) -> bool {
        self.further_inks.iter().fold(self.paper.0 & self.ink.0 & self.accent.0, |all, ink| all & ink.0) & 0xFF == 0xFF
    }

    /// The paper, the accent, and each species' ink.
    pub(crate) fn listed(self) -> [Colour; 7] {
        let [second, third, fourth, fifth] = self.further_inks;
        [self.paper, self.accent, self.ink, second, third, fourth, fifth]
    }

    pub(crate) fn from_list([paper, accent, ink, further_inks @ ..]: [Colour; 7]) -> Self {
        Self { paper, ink, accent, further_inks }
    }

    /// A species' ink, and that of its fullest cells.
    pub(super) fn of_species(self, species: usize) -> [Colour; 2] {
        let ink = species.checked_sub(1).map_or(self.ink, |further| self.further_inks[further]);
        [ink, self.beyond(ink, if self.paper.is_dark() { 110 } else { 70 }).with_alpha_of(ink)]
    }

    /// A colour taken further from the paper, toward white or black, by `share` out of 256.
    pub(super) fn beyond(self, colour: Colour, share: u32) -> Colour {
        colour.blend(Colour::opaque(if self.paper.is_dark() { 0xFFFFFF } else { 0 }), share)
    }

    /// For walls and outlines: a grey that stands out from the paper.
    pub(super) fn marks(self) -> Colour {
        self.paper.blend(Colour::opaque(if self.paper.is_dark() { 0xB4BCD0 } else { 0x1C2030 }), 200)
    }

    /// From three colours written `0xRRGGBB`.
    pub(crate) const fn opaque(paper: u32, ink: u32, accent: u32) -> Self {
        let [paper, ink, accent] = [Colour::opaque(paper), Colour::opaque(ink), Colour::opaque(accent)];
        Self { paper, ink, accent, further_inks: [Colour::opaque(0); 4] }
    }
}

type Matrix = [[f32; 3]; 3];

const RGB_TO_CONES: Matrix = [
    [0.412_221_46, 0.536_332_55, 0.051_445_995],
    [0.211_903_5, 0.680_699_5, 0.107_396_96],
    [0.088_302_46, 0.281_718_85, 0.629_978_7],
];
const CONES_TO_RGB: Matrix = [
    [4.076_741_7, -3.307_711_6, 0.230_969_94],
    [-1.268_438, 2.609_757_4, -0.341_319_38],
    [-0.004_196_086_4, -0.703_418_6, 1.707_614_7],
];

fn transform(matrix: &Matrix, [a, b, c]: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| row[0] * a + row[1] * b + row[2] * c)
}

/// A colour ready for mixing: the cube roots of the cone responses, times alpha, and alpha.
/// Oklab is a linear map of those roots, so a mix of them is the same as a mix in Oklab.
#[derive(Clone, Copy)]
pub(crate) struct Oklab([f32; 4]);

impl Colour {
    /// From red, green, blue and alpha.
    pub const fn from_rgba(rgba: [u8; 4]) -> Self {
        Self(u32::from_be_bytes(rgba))
    }

    /// Red, green, blue and alpha.
    pub const fn to_rgba(self) -> [u8; 4] {
        self.0.to_be_bytes()
    }

    pub(crate) const fn opaque(rgb: u32) -> Self {
        Self((rgb << 8) | 0xFF)
    }

    /// The word whose bytes in memory are red, green, blue and alpha.
    pub(crate) fn pixel(self) -> u32 {
        self.0.to_be()
    }

    pub(crate) fn cleared(self) -> Self {
        Self(self.0 & !0xFF)
    }

    pub(super) fn with_alpha_of(self, other: Self) -> Self {
        Self(self.cleared().0 | (other.0 & 0xFF))
    }

    /// Keeps this share of its opacity.
    pub(crate) fn faded(self, share: f32) -> Self {
        Self(self.cleared().0 | ((self.0 & 0xFF) as f32 * share + 0.5) as u32)
    }

    /// A mix in Oklab.
    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        self.oklab().mix(other.oklab(), share).colour()
    }

    /// By its green, which is most of its brightness.
    pub(crate) fn is_dark(self) -> bool {
        self.0 & 0x0080_0000 == 0
    }

    /// A plain mix of the bytes, with `share` out of 256.
    pub(crate) fn blend(self, other: Self, share: u32) -> Self {
        const ALTERNATE: u32 = 0x00FF_00FF;
        let mix = |a: u32, b: u32| (a & ALTERNATE) * (256 - share) + (b & ALTERNATE) * share + 0x0080_0080;
        Self(((mix(self.0, other.0) >> 8) & ALTERNATE) | (mix(self.0 >> 8, other.0 >> 8) & !ALTERNATE))
    }

    pub(crate) fn oklab(self) -> Oklab {
        let [red, green, blue, alpha] = self.0.to_be_bytes().map(|byte| f32::from(byte) / 255.0);
        let light = [red, green, blue]
            .map(|value| if value <= 0.04045 { value / 12.92 } else { pow((value + 0.055) / 1.055, 2.4) });
        let [long, medium, short] = transform(&RGB_TO_CONES, light).map(|cone| pow(cone, 1.0 / 3.0) * alpha);
        Oklab([long, medium, short, alpha])
    }
}

impl Oklab {
    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        Self(from_fn(|part| lerp(self.0[part], other.0[part], share)))
    }

    /// The nearest colour, clipped to sRGB.
    pub(crate) fn colour(self) -> Colour {
        let [long, medium, short, alpha] = self.0;
        if alpha <= 0.0 {
            return Colour(0);
        }
        let cones = [long, medium, short].map(|root| root / alpha).map(|root| root * root * root);
        let [red, green, blue] = transform(&CONES_TO_RGB, cones)
            .map(|light| if light <= 0.003_130_8 { light * 12.92 } else { 1.055 * pow(light, 1.0 / 2.4) - 0.055 });
        Colour(u32::from_be_bytes([red, green, blue, alpha].map(|value| (value * 255.0 + 0.5) as u8)))
    }
}
