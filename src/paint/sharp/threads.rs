//! `threads`: a long exposure of one colony's paths.

use super::exposure::Exposure;
use super::inks::Inks;
use super::paths::{Curves, LENGTH, Points, each_curve};
use super::{table::Table, window::Window};
use crate::colony::{Colony, Tracks};
use crate::field::Field;
use crate::lanes::{Splat, float, is_any, total, unrolled};
use crate::math::{exp, nearest};
use crate::paint::pixels::Rgba;
use crate::paint::technique::{Method, Technique, Tracing};
use crate::paint::{band::Band, colour::Colour, style::Shading, subject::Subject, view::View};
use alloc::vec::Vec;
use core::ops::Range;
use wide::{f32x4, u16x8};

/// The steps in which a thread fades by 1/e.
const PERSISTENCE: f64 = 8.0;
/// The steps over which a thread's head fades in.
const HEAD: f32 = 2.0;
/// A thread's width in cells, unless that is under half a CSS pixel.
const WIDTH: f32 = 0.22;
/// What a fresh thread adds to the exposure of a pixel that it covers.
const UNIT: f32 = 256.0;
/// The steps whose lines a moving picture draws in one pass over its exposure. Each holds its lines until then.
const STEPS_TO_A_PASS: usize = 4;
/// The exposure of a typical vein, and the most that one thread gives. The tone is `1 − exp(−exposure)`.
const VEIN_EXPOSURE: f32 = 1.6;
const BRIGHTEST_THREAD: f32 = 0.9;
/// The exposure at which a vein has burnt through to the core's colour, and the table's entries up to it.
const BURNT: f32 = 16.0;
const TONES: u32 = 4096;
/// A curve is drawn in straight pieces, one for each so many pixels of a cell.
const PIECE: f32 = 9.0;
/// Only a strong lens on a small grid comes to these, which keep a line within the exposure's 16 bits.
const MOST_PIECES: u32 = 256;
const THICKEST: u32 = 4096;
/// The most curves that a moving picture starts with, and the most pixels that an exact one exposes at a time.
const FIRST_CURVES: usize = 180_000;
const MOST_PIXELS: usize = 1 << 24;

/// Whether a picture is the one that its recipe gives, or may differ a little for speed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Quality {
    Exact,
    /// For one frame after another. `threads` then only adds the latest steps to the exposure that it has, and
    /// those only for one agent in so many, which are drawn that much more brightly.
    Moving {
        one_in: usize,
    },
}

pub(in crate::paint) const TECHNIQUE: Technique = Technique {
    method: Method::Paths(|inks, paper, style, _| {
        table(inks, paper, if style.shading == Shading::Layered { 0.7 } else { 0.0 })
    }),
    tracing: Some(Tracing::Strands),
    is_lit: false,
};

/// `toe` is how much a lone thread is dimmed, from 0 to 1. Among species, strays would fog each other's colours.
fn table(inks: Inks, paper: Option<Colour>, toe: f32) -> Table {
    let (body, core) = (Rgba::of(inks.body), Rgba::of(inks.core));
    Table::new(TONES as usize + 1, paper, &|index| {
        let share = index as f32 / TONES as f32;
        let burnt = 1.0 - (1.0 - share) * (1.0 - share) * (1.0 - share);
        let tone = 1.0 - exp((-share * BURNT).into()) as f32;
        body.toward(core, burnt * burnt).faded(tone - toe * tone * (1.0 - tone * tone))
    })
}

fn fading(steps: usize) -> f32 {
    exp(-(steps as f64) / PERSISTENCE) as f32
}

/// In cells.
pub(crate) fn thread_width(css_pixel: f32) -> f32 {
    WIDTH.max(0.5 * css_pixel)
}

/// How many times the mean exposure a typical vein has.
fn crowding(colony: &Colony, subject: &Subject<'_>) -> f32 {
    colony.trail.crowding() / subject.tone.visibility.map_or(1.0, |_| subject.tone.emphasis)
}

/// Over a whole picture.
pub(crate) fn mean_exposure(colony: &Colony, subject: &Subject<'_>) -> f32 {
    VEIN_EXPOSURE * subject.tone.exposure / crowding(colony, subject)
}

/// How much a thread shows in each cell.
pub(crate) struct Visibility {
    field: Field,
    per_level: f32,
}

impl Visibility {
    pub(crate) fn new(field: &Field) -> Self {
        Self { per_level: 1.0 / field.peak().max(1e-4), field: field.clone() }
    }

    /// At these fractions of the grid, which wrap.
    pub(crate) fn of(&self, at: [f32; 2]) -> f32 {
        self.level(at.map(|share| share * 65_536.0))
    }

    fn level(&self, at: [f32; 2]) -> f32 {
        self.field.level(self.field.grid().point(at.map(|along| f32::from(along as i32 as u16) / 65_536.0)))
            * self.per_level
    }

    fn at(&self, [x, y]: Points) -> f32x4 {
        f32x4::from_array([0, 1, 2, 3].map(|lane| self.level([x.as_array()[lane], y.as_array()[lane]])))
    }
}

pub(super) struct Threads {
    view: View,
    /// A thread's width in pixels, and the whole number that it is drawn with.
    width: f32,
    thickness: u32,
    pieces: u32,
    visibility: Option<Visibility>,
    /// How many times the mean exposure a typical vein has.
    crowding: f32,
    /// A multiple of the usual gain.
    burn: f32,
    exposure: Exposure,
    /// The steps that had been recorded when it was begun, and the sum of the fadings of those that it holds.
    recorded: u64,
    weight: f32,
    /// For an exact picture: its tracks, and the ages of those that are still to be exposed on these rows.
    pending: Option<(Tracks, Range<usize>)>,
    groups: Vec<u32>,
    indices: Vec<u16x8>,
}

impl Threads {
    pub(super) fn new(view: View, pixels_per_cell: f32, css_pixel: f32) -> Self {
        let width = thread_width(css_pixel) * pixels_per_cell;
        Self {
            view,
            width,
            thickness: nearest(width.into()).clamp(1, THICKEST),
            pieces: MOST_PIECES.min(1 + (pixels_per_cell / PIECE) as u32),
            visibility: None,
            crowding: 1.0,
            burn: 1.0,
            exposure: Exposure::default(),
            recorded: 0,
            weight: 0.0,
            pending: None,
            groups: Vec::new(),
            indices: Vec::new(),
        }
    }

    /// Takes over the exposure of a picture in other colours, or through a window that is nearly this one.
    pub(super) fn inherit(&mut self, old: Self) {
        let is_whole = old.exposure.rows.len() == old.view.size[1] as usize
            && old.pending.as_ref().is_none_or(|(_, ages)| ages.is_empty());
        if old.view == self.view {
            *self = old;
        } else if is_whole && self.exposure.carry(&old.exposure, [old.view, self.view], self.thickness) {
            (self.recorded, self.weight) = (old.recorded, old.weight);
        }
    }

    fn reset(&mut self, rows: Range<usize>) {
        self.exposure.reset(self.view, rows, self.thickness);
        self.weight = 0.0;
    }

    pub(super) fn begin(&mut self, colony: &Colony, subject: &Subject<'_>, quality: Quality) {
        let tracks = colony.tracks().expect("tracks are kept for threads");
        self.visibility = subject.tone.visibility.map(Visibility::new);
        self.crowding = crowding(colony, subject);
        self.burn = subject.tone.exposure;
        let all_rows = 0..self.view.size[1] as usize;
        let mut steps = tracks.recorded().wrapping_sub(self.recorded).min(u32::MAX.into()) as usize;
        let is_whole = self.exposure.rows == all_rows && self.pending.take().is_none_or(|(_, ages)| ages.is_empty());
        self.recorded = tracks.recorded();
        let Quality::Moving { one_in } = quality else {
            self.reset(0..0);
            self.pending = Some((tracks.clone(), 0..0));
            return;
        };
        if is_whole && steps <= LENGTH {
            self.exposure.fade_next(fading(steps));
            self.weight *= fading(steps);
        } else {
            self.reset(all_rows);
            let most = FIRST_CURVES * one_in / tracks.count() / subject.colonies.len();
            (self.pending, steps) = (None, most.clamp(2, LENGTH));
        }
        for age in 0..steps {
            self.expose(tracks, age, quality);
            if (steps - 1 - age).is_multiple_of(STEPS_TO_A_PASS) {
                self.exposure.flush();
            }
        }
    }

    /// Does a part of what must be done before these rows can be painted, and says whether that was all.
    pub(super) fn prepare(&mut self, rows: &Range<usize>) -> bool {
        let Some((tracks, mut ages)) = self.pending.take() else { return true };
        if rows.end > self.exposure.rows.end {
            let height = (MOST_PIXELS / self.view.size[0] as usize).max(rows.len());
            self.reset(rows.start..(rows.start + height).min(self.view.size[1] as usize));
            ages = 0..LENGTH;
        }
        if let Some(age) = ages.next() {
            self.expose(&tracks, age, Quality::Exact);
            self.exposure.flush();
        }
        self.pending.insert((tracks, ages)).1.is_empty()
    }

    /// Queues the lines of the step that was taken `age` steps ago.
    fn expose(&mut self, tracks: &Tracks, age: usize, quality: Quality) {
        self.weight += fading(age);
        let scale = self.view.whole.map(|side| float(side as f32 / 65_536.0));
        let one_in = if let Quality::Moving { one_in } = quality { one_in } else { 1 };
        let weight = float(UNIT * fading(age) * self.width / self.thickness as f32 * one_in as f32);
        // A thread that is still being added to has a blunt head. In a finished picture it fades in.
        let head = if quality == Quality::Exact { (age + 1) as f32 } else { f32::INFINITY };
        let (per_piece, window) = (1.0 / self.pieces as f32, Window::new(self.view, self.thickness));
        let showing = |along: f32| f32x4::each((head - along) / HEAD).fast_min(f32x4::ONE);
        each_curve(tracks, age, one_in, |curves| {
            let weights = self.visibility.as_ref().map_or(weight, |visibility| weight * visibility.at(curves.control));
            let moved = window.as_ref().map(|window| window.moved(curves));
            let Curves { start, control, end } = moved.as_ref().unwrap_or(curves);
            let mut from = [start[0] * scale[0], start[1] * scale[1]];
            if let Some(window) = &window {
                // The gain goes by the light in the whole picture, of which a chord is a near enough measure.
                let to @ [x, y] = [end[0] * scale[0], end[1] * scale[1]];
                let length = ((x - from[0]) * (x - from[0]) + (y - from[1]) * (y - from[1])).sqrt();
                self.exposure.total += total(length * weights * showing(0.5)) as u64 * u64::from(self.thickness);
                if !window.is_near(from, to).any() {
                    return;
                }
            }
            for piece in 1..=self.pieces {
                let t = f32x4::each(piece as f32 * per_piece);
                let lerp = |from: f32x4, to: f32x4| from + (to - from) * t;
                let to = unrolled!(axis in [0, 1] => lerp(lerp(start[axis], control[axis]), lerp(control[axis], end[axis])) * scale[axis]);
                let weights = weights * showing((piece as f32 - 0.5) * per_piece);
                let [near, far] = window.as_ref().map_or([from, to], |window| window.clipped(from, to));
                let light = self.exposure.lines(near, far, weights);
                self.exposure.total += if window.is_none() { light } else { 0 };
                from = to;
            }
        });
    }

    /// From the exposure's own units to those of the tone.
    fn gain(&self) -> f32 {
        let mean = self.exposure.total as f32 / (self.view.whole[0] * self.view.whole[1]) as f32;
        // A moving picture may hold fewer steps than an exact one, and must be as bright.
        let brightest = BRIGHTEST_THREAD * PERSISTENCE as f32 / (self.weight * UNIT);
        (VEIN_EXPOSURE / (mean * self.crowding + 1e-3)).min(brightest) * self.burn
    }

    pub(super) fn paint(&mut self, table: &Table, band: &mut Band<'_>) {
        let limit = (BURNT / self.gain()).clamp(2.0, 65_535.0) as u32;
        let scale = (TONES << 16) / limit;
        // Up to this level the tone is nothing.
        let bare = 0xFFFF / scale;
        let [limit, whole, part, bare] = [limit, scale >> 16, scale, bare].map(|value| u16x8::each(value as u16));
        let groups = band.width.div_ceil(8) + 1;
        self.groups.resize(groups, 0);
        self.indices.resize(groups, u16x8::ZERO);
        for y in band.rows.clone() {
            let (row, groups, mut count) = (self.exposure.row(y), &mut self.groups[..], 0);
            for (eight, &levels) in row.iter().enumerate() {
                groups[count] = eight as u32;
                count += usize::from(is_any(u16x8::from_array(levels).saturating_sub(bare)));
            }
            for (tones, &eight) in self.indices.iter_mut().zip(&groups[..count]) {
                let levels = u16x8::from_array(row[eight as usize]).min(limit);
                *tones = levels * whole + levels.mul_keep_high(part);
            }
            table.lay(&self.groups[..count], &self.indices, band.row_onward(y));
        }
    }
}
