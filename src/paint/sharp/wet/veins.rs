//! A body's field: a soft spot dragged along each vein. Such fields add up, so forks flare and nothing has a crease.

use super::surface::EDGE;
use crate::lanes::{Splat, float, unrolled};
use crate::math::{circle, length, sqrt};
use crate::paint::sharp::flesh::joints::{Ball, Joint, SPOT};
use crate::paint::sharp::flesh::rough::{STREAMING_RADIUS, STREAMING_ZOOM, natural_reach, reach};
use crate::paint::sharp::flesh::{Plane, between};
use crate::rng::hash;
use wide::f32x4;

/// A bend is drawn in up to so many straight pieces, none shorter than this many pixels.
const MOST_PIECES: u32 = 4;
const SHORTEST_PIECE: f32 = 4.5;
/// The web in the fork of fine veins: its radius in the ground's units, and its height.
const WEB: [f32; 2] = [2.6, 0.9];
/// In units: how far the grains in the middle of a tube go each way in a pulse, and how far each is seen to go.
const SURGE: f32 = 11.0;
const GLIMPSE: f32 = 7.0;
/// The share of a tube's radius that streams. The rest is its wall.
const CORE: f32 = 0.6;
/// The grains to a square unit of the core, the most to a pixel, and how much each tints it.
const GRAINS: f32 = 3.4;
const MOST_GRAINS: f32 = 0.022;
const GRAIN_TONE: f32 = 0.36;

/// Adds the integral along a line of `(1 − d²/reach²)²`, scaled so that a long one has this height. All is in pixels.
#[inline(never)]
fn drag(plane: &mut Plane, [from, to]: [Ball; 2], reach: f32, height: f32) {
    let [across, down, ..] = (to - from).to_array();
    let span = length([across, down]) + 1e-4;
    let (per_reach, unit) = (1.0 / reach, 1.0 / (span * reach));
    // Left to itself, the compiler would work these out again for every row.
    let [cos, sin, span, height, zero, one, third, fifth] = unrolled!(term in [0, 1, 2, 3, 4, 5, 6, 7] => {
        float([across * unit, down * unit, span * per_reach, height * (15.0 / 16.0), 0.0, 1.0, 2.0 / 3.0, 0.2][term])
    });
    plane.change(
        [from, to],
        reach,
        |x| [x * cos, x * sin],
        |value, [along, aside], y| {
            let (along, aside) = (along + y * sin, aside - y * cos);
            let square = (one - aside * aside).fast_max(zero);
            let (half, first, second) = (square.sqrt(), square * square, square * third);
            let up_to = |end: f32x4| {
                let end = end.fast_min(half).fast_max(zero - half);
                let end_squared = end * end;
                end * (first + end_squared * (end_squared * fifth - second))
            };
            value + height * (up_to(along) - up_to(along - span))
        },
    );
}

/// A straight piece of vein.
fn piece(plane: &mut Plane, ends: [Ball; 2], zoom: f32) {
    let [.., radius, lift] = between(ends[0], ends[1], 0.5).to_array();
    let square = (radius * radius + lift) / (zoom * zoom);
    if square > 0.1 {
        let radius = sqrt(square) * zoom;
        let reach = reach(radius, zoom);
        // One that withers sinks below the edge, and one that is finer than a pixel is spread over it.
        let height = square + if square < 0.3 { EDGE * (square * 5.0 - 0.5) } else { EDGE };
        let own_reach = natural_reach(radius, zoom);
        drag(plane, ends, reach, height * own_reach / reach);
    }
}

/// A quadratic Bézier curve. Gives its middle.
fn bend(plane: &mut Plane, [from, node, to]: [Ball; 3], zoom: f32) -> Ball {
    let ([across, down, ..], [x, y, ..], [.., radius, lift]) =
        ((to - from).to_array(), node.to_array(), between(from, to, 0.5).to_array());
    let pieces = (1 + (length([across, down]) / SHORTEST_PIECE.max(0.8 * radius)) as u32).min(MOST_PIECES);
    let (control, mut last) = (f32x4::from_array([x, y, radius, lift]), from);
    let at = |t: f32| between(between(from, control, t), between(control, to, t), t);
    for index in 1..=pieces {
        let next = at(index as f32 / pieces as f32);
        piece(plane, [last, next], zoom);
        last = next;
    }
    if pieces == 1 { between(from, to, 0.5) } else { at(0.5) }
}

/// Some nodes of a trunk have a knob on one flank.
fn knob(plane: &mut Plane, &Joint { middles: [from, to, _], index, .. }: &Joint, middle: Ball, zoom: f32) {
    let ([across, down, ..], radius) = ((to - from).to_array(), middle.as_array()[2]);
    let [chance, size, ..] = hash(!index).to_le_bytes().map(|byte| f32::from(byte) / 255.0);
    let showing = (zoom - 1.2).min(1.0).min(radius / zoom - 1.4);
    if showing > 0.0 && chance < 0.6 {
        let width = 1.3 * zoom + (0.2 + 0.25 * size) * radius;
        // The side goes by the chord's slant and not its direction, which turns with the flow.
        let side = if (chance < 0.3) == (across + down > 0.0) { 1.0 } else { -1.0 };
        let aside = side * (reach(radius, zoom) - width) / (length([across, down]) + zoom);
        let height = width * width / (zoom * zoom);
        plane.spot(
            middle + f32x4::from_array([-down * aside * 1.2, across * aside * 1.2, 0.0, 0.0]),
            width,
            showing * height,
        );
    }
}

/// Each grain shows for a part of its way along the vein, and those in the middle go fastest.
fn stream(plane: &mut Plane, &Joint { middles: [from, to, _], surge, index, .. }: &Joint, zoom: f32) {
    let (middle, [across, down, ..]) = (between(from, to, 0.5), (to - from).to_array());
    let (span, radius) = (length([across, down]) + 1e-4, middle.as_array()[2]);
    let [along, aside] =
        [[across, down], [-down, across]].map(|[x, y]| f32x4::from_array([x / span, y / span, 0.0, 0.0]));
    let showing =
        (zoom / STREAMING_ZOOM - 1.0).min(1.0) * (2.0 * (radius / (zoom * STREAMING_RADIUS) - 1.0)).clamp(0.0, 1.0);
    // More come into sight as the lens nears, as they would otherwise be closer than their pixels.
    let count = (GRAINS / (zoom * zoom)).min(MOST_GRAINS) * 2.0 * CORE * radius * span;
    let ([pace, shift], way) = (circle(surge), (GLIMPSE * zoom).min(2.0 * radius));
    for grain in 0..=count as u32 {
        let word = hash(hash(index).wrapping_add(grain));
        let [lane, start, size, tone] =
            unrolled!(byte in [0, 1, 2, 3] => f32::from((word >> (8 * byte)) as u8) * (1.0 / 255.0));
        let (lane, width) = (2.0 * lane - 1.0, (0.17 + 0.5 * size * size * size) * zoom + 0.5);
        let speed = 1.0 - 0.8 * lane * lane;
        let gone = 64.0 + start + speed * shift * SURGE / GLIMPSE;
        let gone = gone - (gone as u32) as f32;
        let at = middle + along * f32x4::each((gone - 0.5) * way) + aside * f32x4::each(lane * CORE * radius);
        // The last comes and goes with the count's fraction, so none pops.
        let fades = f32x4::from_array([count - grain as f32, 5.0 * gone * (1.0 - gone), 0.0, 0.0])
            .fast_min(f32x4::ONE)
            .to_array();
        let strength = if tone < 0.55 { GRAIN_TONE } else { -GRAIN_TONE } * showing * fades[0] * fades[1];
        streak(plane, at, along, [width + 0.4 * zoom * (speed * pace).abs(), width], strength);
    }
}

/// Adds a soft oval, with these half length and half width.
#[inline(never)]
fn streak(plane: &mut Plane, at: Ball, along: f32x4, [length, width]: [f32; 2], height: f32) {
    let [cos, sin, ..] = along.to_array();
    let [a, b, c, d, height] = unrolled!(term in [0, 1, 2, 3, 4] => float([cos / length, sin / length, sin / width, cos / width, height][term]));
    plane.change(
        [at; 2],
        length,
        |x| [x * a, x * c],
        |value, [along, aside], y| {
            let (along, aside) = (along + y * b, aside - y * d);
            let inside = (f32x4::ONE - along * along - aside * aside).fast_max(f32x4::ZERO);
            value + height * inside * inside
        },
    );
}

/// The planes are those of the veins, the sheet and the grains.
pub(super) fn raise<'a>(joints: impl Iterator<Item = &'a Joint>, zoom: f32, [veins, sheet, grains]: [&mut Plane; 3]) {
    let web = WEB[1] * (zoom - 1.2).clamp(0.0, 1.0);
    for joint @ &Joint { node, middles: [a, b, c], tubes, spot, .. } in joints {
        let fork = if tubes > 0 { bend(veins, [a, node, b], zoom) } else { node };
        if tubes == 2 {
            knob(veins, joint, fork, zoom);
        } else if tubes == 3 {
            let ([x, y, ..], [.., radius, lift]) = (fork.to_array(), c.to_array());
            piece(veins, [c, f32x4::from_array([x, y, radius, lift])], zoom);
            if web > 0.0 && lift >= 0.0 {
                veins.spot(between(fork, c, 0.2), WEB[0] * zoom * 0.7, web * (radius / (0.6 * zoom)).min(1.0));
            }
        }
        if spot > 0.0 {
            sheet.spot(node, SPOT * zoom, spot / (zoom * zoom).max(0.6));
        }
        if joint.surge > 0.0 {
            stream(grains, joint, zoom);
        }
    }
}
