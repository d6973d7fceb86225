//! Editions: a whole artwork from a number. Once released, neither a range nor the order of the draws may change.

use super::artwork::{Artwork, Scale, Steerings};
use crate::colony::Steering;
use crate::options::Palette::{self, *};
use crate::options::{Blend, Start};
use crate::paint::Finish;
use crate::rng::Rng;
use crate::scene::dice::{Dice, dealt};

const PALETTES: [Palette; 20] = [
    Reef, Neon, Kiln, Riso, Aurora, Lacquer, Meadow, Indigo, Dusk, Verdigris, Ember, Lagoon, Orchid, Sepia, Frost,
    Gold, Cobalt, Rose, Moss, Graphite,
];
const STARTS: [Start; 8] = [
    Start::Scatter,
    Start::Scatter,
    Start::Scatter,
    Start::Disc,
    Start::Horizon,
    Start::Ring,
    Start::Islands,
    Start::Vortex,
];
/// Only a vortex suits solid shapes. Elsewhere they are wallpaper, or clog where agents are born close together.
fn finishes(start: Start) -> &'static [Finish] {
    use Finish::{Ink, Relief, Threads};
    if start == Start::Vortex { &[Threads, Threads, Ink, Relief, Threads, Threads, Ink] } else { &[Threads] }
}

/// A way of steering that makes good lines throughout its ranges, on an empty cell and on a full one.
struct SteeringRanges {
    sensor_angle: [[f32; 2]; 2],
    /// In multiples of the artwork's scale.
    sensor_distance: [[f32; 2]; 2],
    /// In multiples of the sensor angle.
    turn: [[f32; 2]; 2],
    stride: [[f32; 2]; 2],
}

/// Broad, fibrous bundles.
const SILK: SteeringRanges = SteeringRanges {
    sensor_angle: [[20.0, 50.0], [14.0, 40.0]],
    sensor_distance: [[1.3, 2.4], [1.3, 2.6]],
    turn: [[0.3, 0.6], [0.25, 0.5]],
    stride: [[0.9, 1.6], [0.9, 1.6]],
};
/// Long, clean lines.
const VEIN: SteeringRanges = SteeringRanges {
    sensor_angle: [[22.0, 50.0], [18.0, 40.0]],
    sensor_distance: [[0.6, 1.3], [0.5, 1.1]],
    turn: [[0.5, 1.0], [0.4, 0.9]],
    stride: [[0.7, 1.4], [0.7, 1.4]],
};
/// A fine net.
const LACE: SteeringRanges = SteeringRanges {
    sensor_angle: [[25.0, 60.0], [20.0, 45.0]],
    sensor_distance: [[0.3, 0.5], [0.3, 0.6]],
    turn: [[0.7, 1.3], [0.8, 1.6]],
    stride: [[0.5, 1.0], [0.5, 1.0]],
};
/// Twigs that gather into trunks.
const ROOT: SteeringRanges = SteeringRanges {
    sensor_angle: [[22.0, 45.0], [14.0, 28.0]],
    sensor_distance: [[0.25, 0.45], [1.6, 2.8]],
    turn: [[0.5, 1.0], [0.8, 1.6]],
    stride: [[0.5, 0.9], [0.8, 1.5]],
};
/// Cords that gather from far off, and curl.
const CORD: SteeringRanges = SteeringRanges {
    sensor_angle: [[25.0, 60.0], [40.0, 75.0]],
    sensor_distance: [[1.2, 2.2], [0.4, 0.7]],
    turn: [[0.4, 0.8], [0.25, 0.5]],
    stride: [[0.8, 1.3], [0.6, 1.1]],
};

impl Dice {
    fn steering(&mut self, ranges: &SteeringRanges, scale: f64) -> [Steering; 2] {
        [0, 1].map(|cell| {
            let sensor_angle = self.within(ranges.sensor_angle[cell]);
            Steering {
                sensor_angle,
                // Shorter sensors lock veins to the grid's axes.
                sensor_distance: (scale * self.within(ranges.sensor_distance[cell])).clamp(3.2, 30.0),
                turn: (sensor_angle * self.within(ranges.turn[cell])).max(7.0),
                stride: self.within(ranges.stride[cell]),
            }
        })
    }

    fn steerings(&mut self, kinds: &[&SteeringRanges], scale: f64) -> Steerings {
        core::array::from_fn(|_| {
            let ranges = self.pick(kinds);
            self.steering(ranges, scale)
        })
    }
}

pub(super) fn draw(number: u32) -> Artwork {
    draw_in(number, None)
}

/// The edition that the number would give if it were dealt this finish.
pub(super) fn draw_in(number: u32, finish: Option<Finish>) -> Artwork {
    let mut dice = Dice(Rng::new(number, 0xED17));
    let start = dealt(&STARTS, number, 0x6A09_E667);
    let finish = finish.unwrap_or(dealt(finishes(start), number, 0xBB67_AE85));
    let is_open = start == Start::Scatter;
    // A finish of solid shapes turns broad bundles into blobs and newborns into specks, and has room for two species.
    let is_solid = finish != Finish::Threads;
    let scale = dice.within(if is_solid { [4.0, 6.0] } else { [6.0, 14.0] });
    let kinds: &[&SteeringRanges] =
        if is_solid { &[&VEIN, &VEIN, &LACE, &CORD] } else { &[&VEIN, &VEIN, &LACE, &ROOT, &CORD] };
    let mut steerings = dice.steerings(kinds, scale);
    // Two broad species would fog each other.
    if !is_solid && dice.0.share() < 0.5 {
        steerings[0] = dice.steering(&SILK, scale);
    }
    let other_scale = scale * if scale > 9.0 { 0.4 } else { 2.1 };
    let renewal = dice.within(if is_open { [0.0015, 0.004] } else { [0.007, 0.018] });
    Artwork {
        palette: dealt(&PALETTES, number, 0x9E37_79B9),
        legible: 0.45,
        finish,
        scale: Scale::Cells(400 * 224),
        start,
        blend: dice.pick(if is_open {
            &[Blend::Disc, Blend::Sweep]
        } else {
            &[Blend::None, Blend::Sweep, Blend::Disc]
        }),
        focus: [dice.pick(&[0.36, 0.42, 0.5, 0.58, 0.64]), dice.pick(&[0.45, 0.5, 0.55])],
        species: dice.pick(if is_solid { &[2] } else { &[2, 2, 3, 3, 3, 4] }),
        shun: dice.within(if is_solid { [0.8, 1.3] } else { [0.6, 1.5] }),
        steerings,
        blended: Some(dice.steerings(kinds, other_scale)),
        wobble: 2.5,
        density: if is_open && !is_solid { 0.5 } else { 0.6 },
        deposit: if is_solid { 0.3 } else { 0.35 },
        blur: 0.42,
        decay: if is_solid { 0.07 } else { 0.09 },
        renewal: if is_solid { 0.5 * renewal } else { renewal },
        wander: 0.0,
        stir: dice.within(if is_open { [0.11, 0.2] } else { [0.05, 0.13] }),
        warm: 240.0,
        seed_mix: dice.0.word(),
    }
}
