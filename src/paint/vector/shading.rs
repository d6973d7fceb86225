//! What a pen draws where centre lines would say too little: the tones of threads and photographs, and spots.

use super::curves::span;
use super::level_lines::Landscape;
use crate::grid::Point;
use crate::math::{exp, length, lerp, sqrt, towards};
use crate::paint::sharp::{Visibility, mean_exposure};
use crate::{colony::Colony, paint::Subject};
use alloc::{vec, vec::Vec};

/// The pens that are allowed for, in samples. A finer one would take hours to fill the same tones.
const PENS: [f32; 2] = [0.5, 12.0];
/// How far to each side of a stroke the eye spreads its ink, in its widths and at least in samples.
const SPREAD: [f32; 2] = [2.6, 3.0];
/// A trail is more blurred than the threads that laid it.
const SHARPEN: f32 = 2.5;
/// The ink in the fullest vein. A photograph has a low exposure and more ink, which keeps its darkest tones apart.
const MOST_INK: f32 = 1.05;
const PHOTO: [f32; 2] = [0.1, 2.75];
/// A stroke starts where this share of its own tone is still owed, and runs on down to this.
const START: f32 = 0.55;
const STOP: f32 = 0.25;
/// How keenly it leans toward the side that is owed more.
const LEAN: f32 = 0.2;
/// In samples.
const SHORTEST: usize = 10;
/// A spot has this much of the area of a circle with its outline, and a spotted picture this much of its outlines in spots.
const ROUND: f32 = 0.75;
const SPOTTED: f32 = 0.5;

/// Twice over, the mean of so many samples to each side.
fn blur(samples: &mut [f32], pitch: usize, reach: usize) {
    for stride in [1, pitch, 1, pitch] {
        let before = samples.to_vec();
        for (at, sample) in samples.iter_mut().enumerate() {
            let near = (0..=2 * reach).filter_map(|tap| before.get((at + tap * stride).wrapping_sub(reach * stride)));
            *sample = near.sum::<f32>() / (2 * reach + 1) as f32;
        }
    }
}

/// Along the veins at each sample, from the structure tensor. Which end is which means nothing.
fn grain(Landscape { samples, pitch, .. }: &Landscape) -> Vec<Point> {
    let [mut straight, mut skew] = [(); 2].map(|()| vec![0.0; samples.len()]);
    // The frame's cliff is no vein.
    for at in (2 * pitch..samples.len() - 2 * pitch).filter(|at| (2..pitch - 2).contains(&(at % pitch))) {
        let [x, y] = [1, *pitch].map(|onward| samples[at + onward] - samples[at - onward]);
        (straight[at], skew[at]) = (y * y - x * x, -2.0 * x * y);
    }
    blur(&mut straight, *pitch, 2);
    blur(&mut skew, *pitch, 2);
    let halved = |(&cosine, &sine): (&f32, &f32)| {
        let whole = length([cosine, sine]);
        unit(if cosine >= 0.0 { [whole + cosine + 1e-12, sine] } else { [sine, whole - cosine] })
    };
    straight.iter().zip(&skew).map(halved).collect()
}

fn unit(way: Point) -> Point {
    way.map(|part| part / length(way).max(1e-18))
}

/// Places are in samples.
struct Shader<'a> {
    landscape: &'a Landscape,
    grain: Vec<Point>,
    /// The tone that strokes have yet to give.
    owed: Vec<f32>,
    /// The seed of the last stroke to pass through each sample.
    visitors: Vec<usize>,
    spread: f32,
    /// What a stroke gives along its middle.
    tone: f32,
}

impl Shader<'_> {
    fn sample(&self, [x, y]: Point) -> Option<usize> {
        let (pitch, rows) = (self.landscape.pitch, self.owed.len() / self.landscape.pitch);
        let is_inside = (1.0..(pitch - 2) as f32).contains(&x) && (1.0..(rows - 2) as f32).contains(&y);
        is_inside.then(|| (y + 0.5) as usize * pitch + (x + 0.5) as usize)
    }

    fn owed_at(&self, at: Point) -> f32 {
        self.sample(at).map_or(0.0, |sample| self.owed[sample])
    }

    /// One half of a stroke, without its seed.
    fn follow(&mut self, seed: usize, mut at: Point, mut way: Point) -> Vec<Point> {
        let (mut points, mut last) = (Vec::new(), seed);
        for _ in 0..self.owed.len() {
            at = [at[0] + way[0], at[1] + way[1]];
            let Some(sample) = self.sample(at) else { break };
            let has_closed = sample != last && self.visitors[sample] == seed;
            if has_closed || self.owed[sample] < STOP * self.tone || self.landscape.samples[sample] <= 0.0 {
                break;
            }
            (self.visitors[sample], last) = (seed, sample);
            points.push(at);
            let (grain, side) = (self.grain[sample], [-way[1], way[0]]);
            let [right, left] = [1.5, -1.5].map(|off| self.owed_at([at[0] + off * side[0], at[1] + off * side[1]]));
            let (lean, along) =
                ((LEAN * (right - left) / self.tone).clamp(-LEAN, LEAN), grain[0] * way[0] + grain[1] * way[1]);
            way = unit([0, 1].map(|axis| way[axis] + along * grain[axis] + lean * side[axis]));
        }
        points
    }

    /// Takes the stroke's ink from what is owed, as a cone round each of its points.
    fn pay(&mut self, stroke: &[Point]) {
        let reach = self.spread as i32;
        for &[x, y] in stroke {
            for [across, down] in (-reach..=reach).flat_map(|down| (-reach..=reach).map(move |across| [across, down])) {
                let offset = [across as f32, down as f32];
                if let Some(sample) = self.sample([x + offset[0], y + offset[1]]) {
                    self.owed[sample] -= self.tone / self.spread * (1.0 - length(offset) / self.spread).max(0.0);
                }
            }
        }
    }
}

/// The share of the paper that a colony's ink should cover at each sample.
fn tones(landscape: &Landscape, colony: &Colony, subject: &Subject<'_>) -> Vec<f32> {
    let (visibility, corner) =
        (subject.tone.visibility.map(Visibility::new), landscape.point(landscape.samples.len() - 1));
    let light = |(sample, height): (usize, &f32)| {
        let shares = [0, 1].map(|axis| 0.999 * landscape.point(sample)[axis] / corner[axis]);
        height * height * visibility.as_ref().map_or(1.0, |visibility| visibility.of(shares))
    };
    let mut lights: Vec<_> = landscape.samples.iter().enumerate().map(light).collect();
    let mut halo = lights.clone();
    blur(&mut halo, landscape.pitch, 3);
    lights.iter_mut().zip(halo).for_each(|(light, halo)| *light = (*light + SHARPEN * (*light - halo)).max(0.0));
    let [exposure, most] = if subject.tone.hues.is_some() { PHOTO } else { [mean_exposure(colony, subject), MOST_INK] };
    // Species cross, and must leave each other some paper.
    let most = 2.0 * most / (1 + subject.colonies.len()) as f32;
    let gain = exposure * lights.len() as f32 / (lights.iter().sum::<f32>() + 1e-6);
    lights.iter().map(|light| most * (1.0 - exp((-gain * light).into()) as f32)).collect()
}

/// Strokes along the veins, as close together as the picture is dark. The pen is in cells.
pub(super) fn shading(landscape: &Landscape, colony: &Colony, subject: &Subject<'_>, pen: f32) -> Vec<Vec<Point>> {
    let (pitch, count, cell) = (landscape.pitch, landscape.samples.len(), landscape.point(2)[0]);
    let pen = (pen / cell).clamp(PENS[0], PENS[1]);
    let spread = (SPREAD[0] * pen).max(SPREAD[1]);
    let mut owed = tones(landscape, colony, subject);
    blur(&mut owed, pitch, (spread / 5.0) as usize);
    let mut seeds: Vec<_> = (0..count).collect();
    seeds.sort_by(|&a, &b| owed[b].total_cmp(&owed[a]));
    let visitors = vec![usize::MAX; count];
    let mut shader = Shader { landscape, grain: grain(landscape), owed, visitors, spread, tone: pen / spread };
    let mut strokes = Vec::new();
    for seed in seeds {
        let (at, way) = ([(seed % pitch) as f32, (seed / pitch) as f32], shader.grain[seed]);
        if shader.owed_at(at) < START * shader.tone || landscape.samples[seed] <= 0.0 {
            continue;
        }
        let mut stroke = shader.follow(seed, at, way.map(|part| -part));
        stroke.reverse();
        stroke.push(at);
        stroke.extend(shader.follow(seed, at, way));
        if stroke.len() >= SHORTEST {
            shader.pay(&stroke);
            strokes.push(stroke.iter().map(|at| at.map(|along| (along - 1.0) * cell)).collect());
        }
    }
    strokes
}

/// From the middle of a closed outline out to it, in turns that are a pen apart.
fn spiral(outline: &[Point], pen: f32) -> Vec<Point> {
    let ring = &outline[1..];
    let middle = [0, 1].map(|axis| ring.iter().map(|at| at[axis]).sum::<f32>() / ring.len() as f32);
    let radius = sqrt(area(outline).abs() / core::f32::consts::PI);
    let inner = ring.len() * ((radius / pen) as usize).clamp(1, 12);
    let wound = |(index, at): (usize, &Point)| {
        [0, 1].map(|axis| lerp(middle[axis], at[axis], (index as f32 / inner as f32).min(1.0)))
    };
    ring.iter().cycle().take(inner + ring.len() + 1).enumerate().map(wound).collect()
}

/// Negative for a hole.
fn area(outline: &[Point]) -> f32 {
    let swept = |ends: &[Point]| {
        let [from, to] = [ends[0], ends[1]].map(|end| towards(outline[0], end));
        from[1] * to[0] - from[0] * to[1]
    };
    outline.windows(2).map(swept).sum::<f32>() / 2.0
}

/// Each shape above a height, filled, if the picture is mostly of spots. Those have no centre lines.
pub(super) fn spots(landscape: &Landscape, level: f32, pen: f32) -> Option<Vec<Vec<Point>>> {
    let mut outlines = landscape.outlines(level);
    outlines.retain(|outline| outline.len() > 3);
    let is_spot =
        |outline: &&Vec<Point>| 4.0 * core::f32::consts::PI * area(outline) > ROUND * span(outline) * span(outline);
    let in_spots: f32 = outlines.iter().filter(is_spot).map(|outline| span(outline)).sum();
    let is_spotted = in_spots > SPOTTED * outlines.iter().map(|outline| span(outline)).sum::<f32>();
    let filled = |outline: &Vec<Point>| if area(outline) > 0.0 { spiral(outline, pen) } else { outline.clone() };
    is_spotted.then(|| outlines.iter().map(filled).collect())
}
