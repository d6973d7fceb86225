//! Named sets of options for the `plate` scene, and named colours for any.

use super::Key;
use crate::paint::Palette;

pub(super) const PALETTE_NAMES: [&str; 10] =
    ["cobalt", "ember", "moss", "orchid", "lagoon", "graphite", "gold", "rose", "frost", "sepia"];

/// Light and dark.
pub(super) static PALETTES: [[Palette; 2]; PALETTE_NAMES.len()] = [
    [Palette::opaque(0xF7F4EC, 0x1546C8, 0xFF6A4D), Palette::opaque(0x080C1A, 0x3F7DFF, 0xFF8566)],
    [Palette::opaque(0xFDF3E7, 0xE0481C, 0x5C0A14), Palette::opaque(0x0F0504, 0xE0481C, 0xFFE08A)],
    [Palette::opaque(0xF3F5E6, 0x4C8C2B, 0x12331C), Palette::opaque(0x050F08, 0x3E9B4F, 0xE9FF9E)],
    [Palette::opaque(0xFAF3FA, 0xA03CC8, 0x2A0F6B), Palette::opaque(0x0C0516, 0x9A3CE0, 0xFFC2F0)],
    [Palette::opaque(0xEEF8F6, 0x0F9BA8, 0x06305C), Palette::opaque(0x020E14, 0x0F9BB8, 0xC8FFE8)],
    [Palette::opaque(0xFAFAF8, 0x5A5D66, 0x0A0A0C), Palette::opaque(0x0A0A0C, 0x8A8E99, 0xFFFFFF)],
    [Palette::opaque(0xFFF9E8, 0xD99A00, 0x5C3000), Palette::opaque(0x0B0804, 0xC98A12, 0xFFF6D0)],
    [Palette::opaque(0xFFF4F2, 0xF0506E, 0x7A0F3C), Palette::opaque(0x16060C, 0xF0456E, 0xFFDCC8)],
    [Palette::opaque(0xF4F8FF, 0x4C86E8, 0x0C1A5C), Palette::opaque(0x040818, 0x3C6EE0, 0xEAF8FF)],
    [Palette::opaque(0xF6EAD3, 0xB9713A, 0x3D1C0C), Palette::opaque(0x140C07, 0xB9713A, 0xFBE6C0)],
];

/// The options that every preset sets, in the order of its numbers.
pub(super) const PRESET_KEYS: [Key; 17] = [
    Key::Palette,
    Key::Cell,
    Key::SensorAngle,
    Key::FullSensorAngle,
    Key::SensorDistance,
    Key::FullSensorDistance,
    Key::Turn,
    Key::FullTurn,
    Key::Stride,
    Key::FullStride,
    Key::Wobble,
    Key::Density,
    Key::Deposit,
    Key::Blur,
    Key::Decay,
    Key::Renewal,
    Key::Wander,
];

pub(super) const PRESET_NAMES: [&str; 13] = [
    "lace", "coral", "cells", "rivers", "dunes", "silk", "neurons", "stars", "shoal", "nest", "ribbons", "foam",
    "petals",
];

/// Found by drawing options at random and choosing from contact sheets.
#[rustfmt::skip]
pub(super) static PRESETS: [[f32; PRESET_KEYS.len()]; PRESET_NAMES.len()] = [
    [5.0, 1.5, 11.0, 28.0, 10.0, 5.0, -16.0, 75.0, 0.6, 1.2, 5.0, 0.8, 0.19, 0.3, 0.05, 0.003, 1.0], // lace
    [7.0, 2.0, 31.0, 53.0, 3.0, 2.0, 21.0, 115.0, 0.6, 1.7, 2.0, 0.8, 0.19, 0.6, 0.05, 0.003, 1.0], // coral
    [6.0, 2.0, 9.0, 98.0, 8.0, 3.0, 17.0, 61.0, 0.5, 1.6, 5.0, 0.8, 0.2, 1.0, 0.1, 0.003, 1.0], // cells
    [4.0, 1.5, 23.0, 18.0, 1.0, 16.0, 7.0, 28.0, 0.5, 0.6, 2.0, 0.3, 0.33, 1.0, 0.1, 0.01, 20.0], // rivers
    [9.0, 2.0, 12.0, 12.0, 11.0, 3.0, 44.0, 7.0, 1.9, 0.5, 0.0, 0.5, 1.21, 0.3, 0.3, 0.03, 20.0], // dunes
    [3.0, 1.0, 20.0, 11.0, 6.0, 23.0, 12.0, 8.0, 2.2, 2.1, 5.0, 0.3, 0.51, 0.3, 0.1, 0.003, 20.0], // silk
    [2.0, 1.5, 9.0, 9.0, 6.0, 24.0, 15.0, 109.0, 1.3, 1.8, 2.0, 0.3, 0.29, 0.3, 0.05, 0.01, 1.0], // neurons
    [8.0, 2.0, 18.0, 55.0, 1.0, 2.0, 12.0, 109.0, 1.3, 0.9, 5.0, 0.5, 0.19, 1.0, 0.05, 0.003, 80.0], // stars
    [4.0, 2.0, 21.0, 83.0, 1.0, 10.0, 90.0, 77.0, 1.8, 0.9, 2.0, 0.8, 0.19, 1.0, 0.1, 0.03, 1.0], // shoal
    [0.0, 1.0, 44.0, 8.0, 10.0, 5.0, 22.0, 22.0, 3.3, 1.8, 2.0, 0.8, 0.19, 0.1, 0.1, 0.03, 20.0], // nest
    [1.0, 1.5, 71.0, 70.0, 21.0, 19.0, 19.0, 11.0, 0.8, 0.4, 0.0, 0.5, 0.19, 0.6, 0.05, 0.001, 25.0], // ribbons
    [8.0, 2.0, 12.0, 14.0, 11.0, 1.0, 6.0, 53.0, 0.9, 2.2, 0.0, 0.8, 0.19, 0.6, 0.05, 0.001, 1.0], // foam
    [3.0, 2.0, 28.0, 25.0, 6.0, 22.0, -14.0, -15.0, 0.6, 1.7, 5.0, 0.8, 0.26, 1.0, 0.1, 0.003, 1.0], // petals
];
