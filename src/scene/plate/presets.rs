//! What each preset sets. They were found by drawing options at random and choosing from contact sheets.

use super::artwork::{Artwork, Scale};
use super::edition;
use crate::colony::{MOST_SPECIES, Steering};
use crate::options::{Palette, Preset};
use crate::paint::Finish;

/// Another scene's preset has none. Options hold one for a moment as their scene changes.
#[rustfmt::skip]
pub(super) fn artwork(preset: Preset) -> Option<Artwork> {
    Some(match preset {
        Preset::Forager => return None,
        Preset::Lace => Artwork {
            palette: Palette::Graphite, legible: 0.39, scale: Scale::Cell(1.5),
            steerings: [[
                Steering { sensor_angle: 11.0, sensor_distance: 10.0, turn: -16.0, stride: 0.6 },
                Steering { sensor_angle: 28.0, sensor_distance: 5.0, turn: 75.0, stride: 1.2 },
            ]; MOST_SPECIES],
            wobble: 5.0, density: 0.8, deposit: 0.19, blur: 0.3, decay: 0.05, renewal: 0.003, wander: 1.0,
            ..Artwork::PLAIN
        },
        Preset::Coral => Artwork {
            palette: Palette::Rose, legible: 0.53, scale: Scale::Cell(2.0),
            steerings: [[
                Steering { sensor_angle: 31.0, sensor_distance: 3.0, turn: 21.0, stride: 0.6 },
                Steering { sensor_angle: 53.0, sensor_distance: 2.0, turn: 115.0, stride: 1.7 },
            ]; MOST_SPECIES],
            wobble: 2.0, density: 0.8, deposit: 0.19, blur: 0.6, decay: 0.05, renewal: 0.003, wander: 1.0,
            ..Artwork::PLAIN
        },
        Preset::Cells => Artwork {
            palette: Palette::Gold, legible: 0.63, scale: Scale::Cell(2.0),
            steerings: [[
                Steering { sensor_angle: 9.0, sensor_distance: 8.0, turn: 17.0, stride: 0.5 },
                Steering { sensor_angle: 98.0, sensor_distance: 3.0, turn: 61.0, stride: 1.6 },
            ]; MOST_SPECIES],
            wobble: 5.0, density: 0.8, deposit: 0.2, blur: 1.0, decay: 0.1, renewal: 0.003, wander: 1.0,
            ..Artwork::PLAIN
        },
        Preset::Rivers => Artwork {
            palette: Palette::Lagoon, legible: 0.55, scale: Scale::Cell(1.5),
            steerings: [[
                Steering { sensor_angle: 23.0, sensor_distance: 1.0, turn: 7.0, stride: 0.5 },
                Steering { sensor_angle: 18.0, sensor_distance: 16.0, turn: 28.0, stride: 0.6 },
            ]; MOST_SPECIES],
            wobble: 2.0, density: 0.3, deposit: 0.33, blur: 1.0, decay: 0.1, renewal: 0.01, wander: 20.0,
            ..Artwork::PLAIN
        },
        Preset::Dunes => Artwork {
            palette: Palette::Sepia, legible: 0.53, scale: Scale::Cell(2.0),
            steerings: [[
                Steering { sensor_angle: 12.0, sensor_distance: 11.0, turn: 44.0, stride: 1.9 },
                Steering { sensor_angle: 12.0, sensor_distance: 3.0, turn: 7.0, stride: 0.5 },
            ]; MOST_SPECIES],
            wobble: 0.0, density: 0.5, deposit: 1.21, blur: 0.3, decay: 0.3, renewal: 0.03, wander: 20.0,
            ..Artwork::PLAIN
        },
        Preset::Silk => Artwork {
            palette: Palette::Orchid, legible: 0.48, scale: Scale::Cell(1.0),
            steerings: [[
                Steering { sensor_angle: 20.0, sensor_distance: 6.0, turn: 12.0, stride: 2.2 },
                Steering { sensor_angle: 11.0, sensor_distance: 23.0, turn: 8.0, stride: 2.1 },
            ]; MOST_SPECIES],
            wobble: 5.0, density: 0.3, deposit: 0.51, blur: 0.3, decay: 0.1, renewal: 0.003, wander: 20.0,
            ..Artwork::PLAIN
        },
        Preset::Neurons => Artwork {
            palette: Palette::Moss, legible: 0.48, scale: Scale::Cell(1.5),
            steerings: [[
                Steering { sensor_angle: 9.0, sensor_distance: 6.0, turn: 15.0, stride: 1.3 },
                Steering { sensor_angle: 9.0, sensor_distance: 24.0, turn: 109.0, stride: 1.8 },
            ]; MOST_SPECIES],
            wobble: 2.0, density: 0.3, deposit: 0.29, blur: 0.3, decay: 0.05, renewal: 0.01, wander: 1.0,
            ..Artwork::PLAIN
        },
        Preset::Stars => Artwork {
            palette: Palette::Frost, legible: 0.52, scale: Scale::Cell(2.0),
            steerings: [[
                Steering { sensor_angle: 18.0, sensor_distance: 1.0, turn: 12.0, stride: 1.3 },
                Steering { sensor_angle: 55.0, sensor_distance: 2.0, turn: 109.0, stride: 0.9 },
            ]; MOST_SPECIES],
            wobble: 5.0, density: 0.5, deposit: 0.19, blur: 1.0, decay: 0.05, renewal: 0.003, wander: 80.0,
            ..Artwork::PLAIN
        },
        Preset::Shoal => Artwork {
            palette: Palette::Lagoon, legible: 0.55, scale: Scale::Cell(2.0),
            steerings: [[
                Steering { sensor_angle: 21.0, sensor_distance: 1.0, turn: 90.0, stride: 1.8 },
                Steering { sensor_angle: 83.0, sensor_distance: 10.0, turn: 77.0, stride: 0.9 },
            ]; MOST_SPECIES],
            wobble: 2.0, density: 0.8, deposit: 0.19, blur: 1.0, decay: 0.1, renewal: 0.03, wander: 1.0,
            ..Artwork::PLAIN
        },
        Preset::Nest => Artwork {
            palette: Palette::Cobalt, legible: 0.41, scale: Scale::Cell(1.0),
            steerings: [[
                Steering { sensor_angle: 44.0, sensor_distance: 10.0, turn: 22.0, stride: 3.3 },
                Steering { sensor_angle: 8.0, sensor_distance: 5.0, turn: 22.0, stride: 1.8 },
            ]; MOST_SPECIES],
            wobble: 2.0, density: 0.8, deposit: 0.19, blur: 0.1, decay: 0.1, renewal: 0.03, wander: 20.0,
            ..Artwork::PLAIN
        },
        Preset::Ribbons => Artwork {
            palette: Palette::Ember, legible: 0.48, scale: Scale::Cell(1.5),
            steerings: [[
                Steering { sensor_angle: 71.0, sensor_distance: 21.0, turn: 19.0, stride: 0.8 },
                Steering { sensor_angle: 70.0, sensor_distance: 19.0, turn: 11.0, stride: 0.4 },
            ]; MOST_SPECIES],
            wobble: 0.0, density: 0.5, deposit: 0.19, blur: 0.6, decay: 0.05, renewal: 0.001, wander: 25.0,
            ..Artwork::PLAIN
        },
        Preset::Foam => Artwork {
            palette: Palette::Frost, legible: 0.52, scale: Scale::Cell(2.0),
            steerings: [[
                Steering { sensor_angle: 12.0, sensor_distance: 11.0, turn: 6.0, stride: 0.9 },
                Steering { sensor_angle: 14.0, sensor_distance: 1.0, turn: 53.0, stride: 2.2 },
            ]; MOST_SPECIES],
            wobble: 0.0, density: 0.8, deposit: 0.19, blur: 0.6, decay: 0.05, renewal: 0.001, wander: 1.0,
            ..Artwork::PLAIN
        },
        Preset::Petals => Artwork {
            palette: Palette::Orchid, legible: 0.48, scale: Scale::Cell(2.0),
            steerings: [[
                Steering { sensor_angle: 28.0, sensor_distance: 6.0, turn: -14.0, stride: 0.6 },
                Steering { sensor_angle: 25.0, sensor_distance: 22.0, turn: -15.0, stride: 1.7 },
            ]; MOST_SPECIES],
            wobble: 5.0, density: 0.8, deposit: 0.26, blur: 1.0, decay: 0.1, renewal: 0.003, wander: 1.0,
            ..Artwork::PLAIN
        },
        Preset::Whirlpool => edition::draw(12),
        Preset::Marble => edition::draw(78),
        Preset::Ganglia => edition::draw(19),
        Preset::Fireworks => edition::draw(60),
        Preset::Iris => edition::draw(50),
        Preset::Ridge => edition::draw(11),
        Preset::Comet => edition::draw(47),
        Preset::Anemone => edition::draw(88),
        Preset::Noodles => edition::draw_in(58, Some(Finish::Relief)),
        Preset::Tissue => Artwork {
            palette: Palette::Ember, legible: 0.48, finish: Finish::Threads, scale: Scale::Cells(480 * 300),
            steerings: [[
                Steering { sensor_angle: 11.0, sensor_distance: 2.4, turn: -16.0, stride: 0.6 },
                Steering { sensor_angle: 28.0, sensor_distance: 20.0, turn: 75.0, stride: 1.2 },
            ]; MOST_SPECIES],
            wobble: 3.0, density: 0.8, deposit: 0.0475, blur: 0.2, decay: 0.05, renewal: 0.011, wander: 1.0, warm: 500.0,
            ..Artwork::PLAIN
        },
    })
}
