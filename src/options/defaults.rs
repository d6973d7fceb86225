//! Which options each scene takes, and what it does without them.

use super::names::Scene;
use super::table::Key::{self, *};
use crate::paint::{Colours, Finish, LOG_COLOURS, Shading};
use crate::{hyphae::VEIN, scene::maze::SOLVED};

/// For general options to which a scene gives no default of its own.
const GENERAL: &[(Key, f64)] =
    &[(Seed, 1.0), (Speed, 1.0), (Fps, 60.0), (Transition, 0.0), (Mix, 0.0), (Presence, 1.0), (BrushSize, 28.0)];

pub(super) struct Defaults {
    numbers: &'static [(Key, f64)],
    /// The options that it takes, but that have no default.
    others: &'static [Key],
    /// Light and dark.
    pub(super) colours: [Colours; 2],
    pub(super) shading: Shading,
    /// The first is its default.
    pub(super) finishes: &'static [Finish],
    /// Its cells, as a multiple of the size that the square-root rule gives.
    pub(super) cell_scale: f32,
    /// The step of its still, if that is later than its opening.
    pub(super) still_step: Option<u32>,
    /// The most that it keeps for a cell, its pixel included and its agents not.
    pub(super) bytes_per_cell: u32,
}

impl Defaults {
    pub(super) fn number(&self, key: Key) -> Option<f64> {
        self.numbers.iter().chain(GENERAL).find(|entry| entry.0 == key).map(|entry| entry.1)
    }

    pub(super) fn takes(&self, key: Key) -> bool {
        key.is_general() || self.number(key).is_some() || self.others.contains(&key)
    }
}

#[rustfmt::skip]
pub(super) fn defaults(scene: Scene) -> &'static Defaults {
    match scene {
        Scene::Plate => const { &Defaults {
            numbers: &[
                (Warm, 160.0), (SensorAngle, 25.8), (SensorDistance, 3.0), (Turn, 34.4), (Stride, 1.0), (Wobble, 8.6),
                (Density, 0.22), (Deposit, 0.9), (Cap, 6.0), (Blur, 0.7), (Decay, 0.13), (Wander, 1.0), (Renewal, 0.0),
                (Species, 1.0), (Shun, 1.0), (Stir, 0.0), (Margin, 0.06),
            ],
            others: &[
                FullSensorAngle, FullSensorDistance, FullTurn, FullStride, Preset, Edition, Start, Blend, BlendPreset,
                Text, Image, Photo, PhotoColours, Mask, Trim, Avoid, Cursor, Brush,
            ],
            colours: [Colours::opaque(0xF7F4EC, 0x1546C8, 0xFF6A4D), Colours::opaque(0x080C1A, 0x3F7DFF, 0xFF8566)],
            finishes: Finish::ALL,
            shading: Shading::Inked, cell_scale: 1.0, still_step: None, bytes_per_cell: 10,
        } },
        Scene::Staged => const { &Defaults {
            numbers: &[
                (Warm, 100.0), (SensorAngle, 34.38), (SensorDistance, 4.0), (Turn, 17.19), (Density, 0.25),
                (Deposit, 1.0), (Blur, 1.0), (Decay, 0.04),
            ],
            others: &[Avoid, Cursor, Brush],
            colours: [LOG_COLOURS; 2],
            finishes: Finish::ALL,
            shading: Shading::Logarithmic, cell_scale: 1.0, still_step: None, bytes_per_cell: 8,
        } },
        Scene::Bloom => const { &Defaults {
            numbers: &[
                (Warm, 330.0), (SensorAngle, 45.0), (SensorDistance, 4.0), (Turn, 45.0), (Wobble, 4.0), (Density, 0.08),
                (Deposit, 0.11), (Cap, 6.0), (Blur, 0.08), (Decay, 0.02), (Renewal, 0.03),
            ],
            others: &[Avoid, Cursor, Brush],
            colours: [Colours::opaque(0xFBF3EE, 0xB0195B, 0xFFB020), Colours::opaque(0x14060F, 0xE0407E, 0xFFE08A)],
            finishes: Finish::ALL,
            shading: Shading::Glowing, cell_scale: 0.6, still_step: Some(420), bytes_per_cell: 12,
        } },
        Scene::Pointer => const { &Defaults {
            numbers: &[
                (Warm, 300.0), (SensorAngle, 24.0), (SensorDistance, 7.0), (Turn, 14.0), (Wobble, 4.0), (Density, 0.25),
                (Deposit, 0.11), (Cap, 6.0), (Blur, 0.3), (Decay, 0.07), (Renewal, 0.03),
            ],
            others: &[Avoid, Cursor, Brush],
            colours: [Colours::opaque(0xF6F5E9, 0x1E9160, 0xFF8A00), Colours::opaque(0x06130F, 0x23B577, 0xFFC53D)],
            finishes: Finish::ALL,
            shading: Shading::Tonal, cell_scale: 0.85, still_step: None, bytes_per_cell: 12,
        } },
        Scene::Territory => const { &Defaults {
            numbers: &[
                (Warm, 360.0), (SensorAngle, 40.0), (SensorDistance, 5.0), (Turn, 35.0), (Wobble, 4.0), (Density, 0.26),
                (Deposit, 0.52), (Cap, 6.0), (Blur, 0.25), (Decay, 0.07), (Renewal, 0.01),
            ],
            others: &[Avoid, Cursor, Brush],
            colours: [Colours::opaque(0xF8F5EF, 0x00798C, 0xE4572E), Colours::opaque(0x090D14, 0x19C3D8, 0xFF7A45)],
            finishes: Finish::ALL,
            shading: Shading::TwoSided, cell_scale: 0.6, still_step: None, bytes_per_cell: 16,
        } },
        Scene::Age => const { &Defaults {
            numbers: &[
                (Warm, 240.0), (SensorAngle, 22.0), (SensorDistance, 9.0), (Turn, 12.0), (Wobble, 4.0),
                (Density, 0.022), (Renewal, 0.004),
            ],
            others: &[Avoid, Cursor, Brush],
            colours: [Colours::opaque(0x05041A, 0x3B2BC4, 0x5CFFF4); 2],
            finishes: &[Finish::Soft, Finish::Threads],
            shading: Shading::Squared, cell_scale: 0.6, still_step: None, bytes_per_cell: 12,
        } },
        Scene::Morph => const { &Defaults {
            numbers: &[
                (Warm, 300.0), (SensorAngle, 29.0), (SensorDistance, 15.0), (Turn, 25.0), (Wobble, 4.0),
                (Density, 0.36), (Deposit, 0.22), (Cap, 6.0), (Blur, 0.2), (Decay, 0.1), (Renewal, 0.015),
            ],
            others: &[Avoid, Cursor, Brush],
            colours: [Colours::opaque(0xFAF4F0, 0x5B2BB5, 0xFF5C8A), Colours::opaque(0x0D0718, 0x8B5CF6, 0xFFB3C7)],
            finishes: Finish::ALL,
            shading: Shading::Glowing, cell_scale: 0.6, still_step: None, bytes_per_cell: 8,
        } },
        Scene::Texture => const { &Defaults {
            numbers: &[
                (Warm, 172.0), (SensorAngle, 45.0), (SensorDistance, 4.0), (Turn, 40.0), (Wobble, 4.0), (Density, 0.4),
                (Deposit, 0.5), (Cap, 6.0), (Blur, 0.15), (Decay, 0.12),
            ],
            others: &[Avoid, Brush],
            colours: [Colours::opaque(0xFBF8F1, 0xA8743A, 0xA8743A), Colours::opaque(0x11141B, 0x8FA9D6, 0x8FA9D6)],
            finishes: &[Finish::Soft, Finish::Ink, Finish::Contour],
            // Even black ink then leaves text readable.
            shading: Shading::Faint { strength: 0.36 }, cell_scale: 0.6, still_step: None, bytes_per_cell: 12,
        } },
        Scene::Glow => const { &Defaults {
            numbers: &[
                (Warm, 220.0), (SensorAngle, 35.0), (SensorDistance, 7.0), (Turn, 35.0), (Wobble, 4.0), (Density, 0.25),
                (Deposit, 0.2), (Cap, 6.0), (Blur, 0.25), (Decay, 0.04), (Renewal, 0.02),
            ],
            others: &[Avoid, Cursor, Brush],
            colours: [Colours::opaque(0x070403, 0xE8730C, 0xFFF4C2); 2],
            finishes: &[Finish::Soft, Finish::Threads],
            shading: Shading::Glowing, cell_scale: 0.6, still_step: None, bytes_per_cell: 14,
        } },
        Scene::Hyphae => const { &Defaults {
            numbers: &[
                (Seed, 3.0), (Warm, 36.0), (Attractors, 600.0), (Disc, 0.42), (Roots, 4.0), (Reach, 0.18),
                (Segment, 0.0085), (Bite, 0.012), (Jitter, 8.6), (ForkChance, 0.1), (ForkAngle, 37.2), (Tips, 1200.0),
                (Lifespan, 240.0), (Thickening, 0.018),
            ],
            others: &[],
            colours: [Colours::opaque(0xF5F1E6, 0x23483C, 0xD9772B), Colours::opaque(0x0C0E16, 0xC8E6DC, 0xFFC882)],
            finishes: &[Finish::Soft, Finish::Ink],
            shading: Shading::Linear { ink_at: VEIN }, cell_scale: 0.36, still_step: None, bytes_per_cell: 6,
        } },
        Scene::Maze => const { &Defaults {
            numbers: &[
                (Warm, 60.0), (SensorAngle, 25.8), (SensorDistance, 3.0), (Turn, 34.4), (Wobble, 8.6), (Density, 0.16),
                (Deposit, 0.4), (Blur, 0.3), (Renewal, 0.02),
            ],
            others: &[Maze, Rooms, Brush],
            colours: [Colours::opaque(0xF8F5EC, 0xF0A000, 0xD9411E), Colours::opaque(0x0B0C12, 0xE8A800, 0xFFF3B0)],
            finishes: Finish::ALL,
            shading: Shading::Glowing, cell_scale: 0.65, still_step: Some(SOLVED), bytes_per_cell: 18,
        } },
        Scene::Network => const { &Defaults {
            numbers: &[
                (Warm, 330.0), (SensorAngle, 25.8), (SensorDistance, 3.0), (Turn, 34.4), (Wobble, 8.6), (Density, 0.14),
                (Deposit, 0.25), (Blur, 0.3), (Renewal, 0.02),
            ],
            others: &[Foods, Walls, Mask, Brush],
            colours: [Colours::opaque(0xF6F4EE, 0x2A62D0, 0xF0483E), Colours::opaque(0x070B14, 0x2E9BD6, 0xFFE27A)],
            finishes: Finish::ALL,
            shading: Shading::Tonal, cell_scale: 0.65, still_step: Some(1200), bytes_per_cell: 18,
        } },
        Scene::Plasmodium => const { &Defaults {
            numbers: &[(Warm, 320.0), (Vigour, 1.0), (Fineness, 1.0), (Lobing, 2.0), (Margin, 0.08)],
            others: &[Edition, Origin, Shape, Text, Image, Mask, Trim, Avoid, Cursor, Brush, Foods, Walls],
            // Its palette stands in for these.
            colours: [LOG_COLOURS; 2],
            finishes: &[Finish::Relief, Finish::Ink],
            shading: Shading::Inked, cell_scale: 1.0, still_step: Some(880), bytes_per_cell: 10,
        } },
    }
}
