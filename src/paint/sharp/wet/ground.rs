//! What a body does to the ground: the track that it has left, and the glow or shade round it.

use super::materials::Lights;
use super::surface::Placing;
use super::wash::Wash;
use crate::lanes::{Splat, float, rounded};
use crate::paint::pixels::{Rgba, blend, over};
use crate::paint::sharp::flesh::Layout;
use crate::paint::{band::Band, colour::Colours, view::View};
use crate::plasmodium::Body;
use alloc::vec::Vec;
use bytemuck::cast;
use core::ops::Range;
use wide::{f32x4, u32x4};

/// The side of a square of the glow, in the ground's units.
const GLOW_SQUARE: f32 = 11.0;
/// It falls a little away from the lamp.
const GLOW_SHIFT: [f32; 2] = [2.2, 2.8];
/// A draft paints every row of tiles again within so many steps, in which the track fades by under a level.
const ROUND: u64 = 160;

pub(super) struct Ground {
    /// With premultiplied alpha, and the paper already under them.
    glow_colour: u32,
    track_colour: u32,
    glow: Wash,
    track: Wash,
    /// The body's step at the last picture, and that of the track which is held.
    step: u32,
    track_step: u32,
}

/// Each value becomes the mean of itself and the two that are so far before and after it.
fn blur(values: &mut [f32], stride: usize, before: &mut Vec<f32>) {
    before.clear();
    before.extend_from_slice(values);
    let [own, earlier, later] = [stride, 0, 2 * stride].map(|start| before[start..].as_chunks::<4>().0);
    for (((mean, &own), &earlier), &later) in
        values[stride..].as_chunks_mut().0.iter_mut().zip(own).zip(earlier).zip(later)
    {
        *mean = ((f32x4::from_array(earlier) + f32x4::from_array(own) + f32x4::from_array(later))
            * f32x4::each(1.0 / 3.0))
        .to_array();
    }
}

impl Ground {
    pub(super) fn new(colours: Colours) -> Self {
        let lights = Lights::new(colours);
        let on_paper = over()(
            u32x4::from_array([lights.glow(), lights.track(), 0, 0]),
            u32x4::each(Rgba::of(colours.paper).pixel()),
        );
        let [glow_colour, track_colour, ..] = on_paper.to_array();
        Self { glow_colour, track_colour, glow: Wash::default(), track: Wash::default(), step: 0, track_step: 0 }
    }

    /// Adds the tiles on which it has changed, or for a whole picture all.
    pub(super) fn begin(&mut self, body: &Body, view: View, layout: &mut Layout) {
        let (track, [columns, rows]) = (body.track(), layout.tiles.size().map(|count| count as u16));
        if core::mem::replace(&mut self.track_step, track.changed) != track.changed || !layout.is_partial {
            self.track.load(track.size, &track.levels, |level| f32::from(level) * (1.0 / 255.0));
        }
        self.gather_glow(body, view, layout);
        [&mut self.track, &mut self.glow].into_iter().for_each(|wash| wash.look_through(view));
        let last = core::mem::replace(&mut self.step, body.clock());
        if !layout.is_partial {
            return layout.tiles.add([0, 0, columns, rows]);
        }
        let [from, to] = [last, self.step].map(|step| u64::from(step) * u64::from(rows) / ROUND);
        for row in (from..to.max(from)).take(rows.into()).map(|row| (row % u64::from(rows)) as u16) {
            layout.tiles.add([0, row, columns, row + 1]);
        }
    }

    fn gather_glow(&mut self, body: &Body, view: View, layout: &Layout) {
        let (size, zoom) = (body.size().map(|side| (side / GLOW_SQUARE) as usize + 1), layout.projection.zoom);
        self.glow.reset(size);
        let (pitch, scale) = (self.glow.pitch(), [0, 1].map(|axis| size[axis] as f32 / view.whole[axis] as f32));
        let (values, per_spot) = (self.glow.values(), 0.04 / (zoom * zoom).max(0.6));
        for joint in layout.joints() {
            let ([x, y, ..], radius) = (joint.node.to_array(), joint.middles[0].as_array()[2] / zoom);
            let flesh = per_spot * joint.spot + if joint.tubes > 0 { radius * (0.014 + 0.011 * radius) } else { 0.0 };
            let [x, y] = [0, 1].map(|axis| {
                ([x, y][axis] * scale[axis] + 1.5 + GLOW_SHIFT[axis] / GLOW_SQUARE).clamp(1.0, size[axis] as f32 + 1.99)
            });
            let (at, across, down) =
                (y as usize * pitch + x as usize, x - (x as usize) as f32, y - (y as usize) as f32);
            for (at, flesh) in [(at, flesh * (1.0 - down)), (at + pitch, flesh * down)] {
                values[at] += flesh * (1.0 - across);
                values[at + 1] += flesh * across;
            }
        }
        let mut before = Vec::new();
        [1, pitch].into_iter().for_each(|stride| blur(values, stride, &mut before));
    }

    pub(super) fn paint(&mut self, placing: &Placing, rows: Range<usize>, runs: &[Range<usize>], band: &mut Band<'_>) {
        [&mut self.track, &mut self.glow].into_iter().for_each(|wash| wash.prepare(&rows, runs.iter().cloned()));
        let (each, faintest) = (f32x4::each, float(0.004));
        let [glow_colour, track_colour] = [self.glow_colour, self.track_colour].map(u32x4::each);
        let threads = placing.wrinkles.0.first().map_or(f32x4::ZERO, |octave| each(0.75) * octave.1);
        let share = |value: f32x4| cast(rounded(value.fast_max(f32x4::ZERO).fast_min(f32x4::ONE) * each(256.0)));
        for y in rows {
            let (glows, tracks, places) = (self.glow.row(y), self.track.row(y), placing.row(y as isize, 0));
            band.in_fours(y, |pixels| {
                for run in runs {
                    for four in run.clone() {
                        let (glow, mut track) = (glows(four), tracks(four));
                        if glow.fast_max(track).simd_gt(faintest).any() {
                            if !placing.wrinkles.is_empty() && track.simd_gt(faintest).any() {
                                // Slime dries in threads.
                                track *= f32x4::ONE + threads - each(1.7) * placing.wrinkles.noise(places(four)).abs();
                            }
                            let tracked = blend(u32x4::from_array(pixels[four]), track_colour, share(track));
                            pixels[four] = blend(tracked, glow_colour, share(glow)).to_array();
                        }
                    }
                }
            });
        }
    }
}
