//! The colours of each named palette.

use super::names::Palette;
use crate::paint::Colours;

impl Palette {
    /// Light and dark.
    pub(super) fn colours(self) -> [Colours; 2] {
        match self {
            Self::Cobalt => {
                [Colours::opaque(0xF7F4EC, 0x1546C8, 0xFF6A4D), Colours::opaque(0x080C1A, 0x3F7DFF, 0xFF8566)]
            }
            Self::Ember => {
                [Colours::opaque(0xFDF3E7, 0xE0481C, 0x5C0A14), Colours::opaque(0x0F0504, 0xE0481C, 0xFFE08A)]
            }
            Self::Moss => {
                [Colours::opaque(0xF3F5E6, 0x4C8C2B, 0x12331C), Colours::opaque(0x050F08, 0x3E9B4F, 0xE9FF9E)]
            }
            Self::Orchid => {
                [Colours::opaque(0xFAF3FA, 0xA03CC8, 0x2A0F6B), Colours::opaque(0x0C0516, 0x9A3CE0, 0xFFC2F0)]
            }
            Self::Lagoon => {
                [Colours::opaque(0xEEF8F6, 0x0F9BA8, 0x06305C), Colours::opaque(0x020E14, 0x0F9BB8, 0xC8FFE8)]
            }
            Self::Graphite => {
                [Colours::opaque(0xFAFAF8, 0x5A5D66, 0x0A0A0C), Colours::opaque(0x0A0A0C, 0x8A8E99, 0xFFFFFF)]
            }
            Self::Gold => {
                [Colours::opaque(0xFFF9E8, 0xD99A00, 0x5C3000), Colours::opaque(0x0B0804, 0xC98A12, 0xFFF6D0)]
            }
            Self::Rose => {
                [Colours::opaque(0xFFF4F2, 0xF0506E, 0x7A0F3C), Colours::opaque(0x16060C, 0xF0456E, 0xFFDCC8)]
            }
            Self::Frost => {
                [Colours::opaque(0xF4F8FF, 0x4C86E8, 0x0C1A5C), Colours::opaque(0x040818, 0x3C6EE0, 0xEAF8FF)]
            }
            Self::Sepia => {
                [Colours::opaque(0xF6EAD3, 0xB9713A, 0x3D1C0C), Colours::opaque(0x140C07, 0xB9713A, 0xFBE6C0)]
            }
        }
    }
}
