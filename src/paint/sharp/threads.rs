//! `threads`: a long exposure of one colony's paths.

use super::exposure::Exposure;
use super::inks::Inks;
use super::paths::{Curve, LENGTH, each_curve};
use super::pixels::{Mixer, Quad, Share};
use crate::colony::{Colony, Tracks};
use crate::{field::Field, grid::Grid};
use crate::lanes::{LANES, Splat, unrolled};
use crate::math::{exp, length, lerp, nearest};
use crate::paint::band::Band;
use bytemuck::cast;
use core::ops::Range;
use wide::{i16x8, u16x8};

/// The steps in which a thread fades by 1/e.
const PERSISTENCE: f64 = 8.0;
/// A thread's width in cells, unless that is under half a CSS pixel.
const WIDTH: f32 = 0.22;
/// What a fresh thread adds to the exposure of a pixel that it covers.
const UNIT: f32 = 256.0;
/// The exposure of a typical vein, and the most that one thread gives. The tone is `1 − exp(−exposure)`.
const VEIN_EXPOSURE: f32 = 1.6;
const BRIGHTEST_THREAD: f32 = 0.9;
/// A curve is drawn in straight pieces, one for each so many pixels of a cell.
const PIECE: f32 = 9.0;
/// The most curves that a moving picture starts with.
const FIRST_CURVES: usize = 300_000;

/// Whether a picture is the one that its recipe gives, or may differ a little for speed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Quality {
    Exact,
    /// For one frame after another. `threads` then only adds the latest steps to the exposure that it has.
    Moving,
}

/// How one picture's curves become lines.
struct Pen {
    size: [u32; 2],
    pixels_per_cell: f32,
    /// A thread's width in cells.
    width: f32,
}

impl Pen {
    fn thickness(&self) -> u32 {
        nearest((self.width * self.pixels_per_cell).into()).max(1)
    }

    /// Draws the steps of these ages. `reach` is the most cells between an agent and any part of its curve.
    fn draw(
        &self,
        tracks: &Tracks,
        ages: Range<usize>,
        presence: Option<&Presence>,
        reach: f32,
        exposure: &mut Exposure,
    ) {
        let scale = self.size.map(|side| side as f32 / 65_536.0);
        let margin = reach * self.pixels_per_cell + self.thickness() as f32 + 2.0;
        let down = ((exposure.rows.start as f32 - margin) / scale[1]) as i32
            ..((exposure.rows.end as f32 + margin) / scale[1]) as i32;
        let pieces = 1 + (self.pixels_per_cell / PIECE) as u32;
        for age in ages {
            let weight = UNIT * fading(age as u64) * self.width * self.pixels_per_cell / self.thickness() as f32;
            each_curve(tracks, age, down.clone(), |Curve { start, control, end }| {
                let weight = presence.map_or(weight, |presence| weight * presence.at(control));
                let mut from = [start[0] * scale[0], start[1] * scale[1]];
                for piece in 1..=pieces {
                    let t = piece as f32 / pieces as f32;
                    let to = unrolled!(axis in [0, 1] => {
                        lerp(lerp(start[axis], control[axis], t), lerp(control[axis], end[axis], t), t) * scale[axis]
                    });
                    exposure.line(from, to, weight);
                    from = to;
                }
            });
        }
    }
}

/// The cells that the agents walked in their last step, by how much each shows. Whole numbers add up in any order.
fn distance_walked(tracks: &Tracks, grid: Grid, presence: Option<&Presence>) -> f32 {
    let (mut sum, scale) = (0_u64, grid.point([1.0 / 256.0; 2]));
    each_curve(tracks, 0, 0..1 << 16, |Curve { start, control, end }| {
        let walked = length([(end[0] - start[0]) * scale[0], (end[1] - start[1]) * scale[1]]);
        sum += u64::from(nearest((walked * presence.map_or(1.0, |presence| presence.at(control))).into()));
    });
    sum as f32 / 256.0
}

fn fading(steps: u64) -> f32 {
    exp(-(steps as f64) / PERSISTENCE) as f32
}

/// How much a thread shows in each cell.
struct Presence {
    field: Field,
    per_level: f32,
}

impl Presence {
    #[inline(always)]
    fn at(&self, point: [f32; 2]) -> f32 {
        let share = |along: f32| f32::from(along as i32 as u16) / 65_536.0;
        self.field.level(self.field.grid().point([share(point[0]), share(point[1])])) * self.per_level
    }
}

enum Source {
    /// The exposure holds the whole picture, up to this many recorded steps. `weight` is the sum of their fadings.
    Moving { recorded: u64, weight: f32 },
    /// Each band is exposed when it is painted.
    Exact(Tracks),
}

pub(super) struct Threads {
    pen: Pen,
    exposure: Exposure,
    source: Option<Source>,
    presence: Option<Presence>,
    reach: f32,
    /// From the exposure's own units to those of the tone.
    gain: f32,
}

impl Threads {
    pub(super) fn new(size: [u32; 2], pixels_per_cell: f32, css_pixel: f32) -> Self {
        let pen = Pen { size, pixels_per_cell, width: WIDTH.max(0.5 * css_pixel) };
        Self { pen, exposure: Exposure::default(), source: None, presence: None, reach: 0.0, gain: 0.0 }
    }

    pub(super) fn begin(&mut self, colony: &Colony, presence: Option<&Field>, quality: Quality) {
        let tracks = colony.tracks.as_ref().expect("tracks are kept for threads");
        let [empty, full] = colony.rules.motion.strides().map(|stride| stride as f32);
        self.presence =
            presence.map(|field| Presence { per_level: 1.0 / field.peak().max(1e-4), field: field.clone() });
        self.reach = 6.0 * empty.max(full);
        let sum_of = |ages: Range<usize>| ages.map(|age| fading(age as u64)).sum::<f32>();
        let (whole, grid) = (sum_of(0..LENGTH), colony.trail.grid());
        // The mean exposure over the picture, and the sum of the fadings of the steps in it.
        let (mean, weight) = match (quality, self.source.take()) {
            (Quality::Exact, _) => {
                self.source = Some(Source::Exact(tracks.clone()));
                let area = distance_walked(tracks, grid, self.presence.as_ref()) * self.pen.width;
                (UNIT * whole * area / grid.cells() as f32, whole)
            }
            (Quality::Moving, source) => {
                let most = (FIRST_CURVES / colony.agents.count()).clamp(4, LENGTH);
                let (steps, kept) = match source {
                    Some(Source::Moving { recorded, weight })
                        if (recorded..recorded + most as u64).contains(&tracks.recorded()) =>
                    {
                        let steps = tracks.recorded() - recorded;
                        self.exposure.fade(fading(steps));
                        (steps as usize, weight * fading(steps))
                    }
                    _ => {
                        self.exposure.reset(self.pen.size, 0..self.pen.size[1] as usize, self.pen.thickness());
                        (most, 0.0)
                    }
                };
                self.pen.draw(tracks, 0..steps, self.presence.as_ref(), self.reach, &mut self.exposure);
                let weight = kept + sum_of(0..steps);
                self.source = Some(Source::Moving { recorded: tracks.recorded(), weight });
                (self.exposure.total as f32 / (self.pen.size[0] * self.pen.size[1]) as f32, weight)
            }
        };
        // Words and tubes must stand out.
        let wanted = VEIN_EXPOSURE * if presence.is_some() { 1.5 } else { 1.0 };
        self.gain = (wanted / (mean * colony.trail.crowding() + 1e-3)).min(BRIGHTEST_THREAD * whole / weight / UNIT);
    }

    pub(super) fn paint(&mut self, inks: Inks, band: &mut Band<'_>) {
        if let Some(Source::Exact(tracks)) = &self.source {
            self.exposure.reset(self.pen.size, band.rows.clone(), self.pen.thickness());
            self.pen.draw(tracks, 0..LENGTH, self.presence.as_ref(), self.reach, &mut self.exposure);
        }
        let (mixer, body, core) = (Mixer::new(), Quad::of(inks.body), Quad::of(inks.core));
        let (tone, burn) = (Response::new(self.gain), Response::new(self.gain * 0.19));
        for y in band.rows.clone() {
            let levels =
                &self.exposure.levels[(y - self.exposure.rows.start) * self.exposure.pitch..][..self.exposure.pitch];
            for (&levels, eight) in
                levels.as_chunks::<LANES>().0.iter().zip(band.row_onward(y).as_chunks_mut::<LANES>().0)
            {
                let levels = u16x8::from_array(levels);
                if cast::<_, i16x8>(levels.simd_eq(u16x8::ZERO)).all() {
                    continue;
                }
                let burnt = burn.of(levels);
                let (tones, burns) = (Share::of_eight(tone.of(levels)), Share::of_eight(burnt.mul_keep_high(burnt)));
                let under: [[u32; 4]; 2] = cast(*eight);
                *eight = cast(unrolled!(half in [0, 1] => {
                    mixer.pack(mixer.unpack(under[half]).toward(body.toward(core, burns[half]), tones[half]))
                }));
            }
        }
    }
}

/// `1 − exp(−gain × level)` out of 65,535, as `1 − (1 − x/4)⁴`, which reaches 1 and so gives a vein a solid heart.
struct Response {
    /// The level that is fully exposed, and what takes that to 65,535: a whole number and a fraction.
    limit: u16x8,
    scale: [u16x8; 2],
}

impl Response {
    fn new(gain: f32) -> Self {
        let limit = (4.0 / gain).clamp(2.0, 65_535.0) as u32;
        let scale = (0xFFFF << 16) / limit;
        Self { limit: u16x8::each(limit as u16), scale: [u16x8::each((scale >> 16) as u16), u16x8::each(scale as u16)] }
    }

    #[inline(always)]
    fn of(&self, levels: u16x8) -> u16x8 {
        let levels = levels.min(self.limit);
        let left = !(levels * self.scale[0] + levels.mul_keep_high(self.scale[1]));
        let squared = left.mul_keep_high(left);
        !squared.mul_keep_high(squared)
    }
}
