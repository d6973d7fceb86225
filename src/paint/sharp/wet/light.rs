//! From a surface to its pixels, under one lamp at the upper left.
//!
//! A row goes through several short loops. In one long one, each step would wait for the last.

use super::materials::{COLUMNS, LAMP, Material, ROWS, THICKEST};
use super::surface::Placing;
use crate::lanes::{Splat, float, rounded, unrolled};
use crate::paint::pixels::{blend, over};
use crate::paint::sharp::flesh::{Plane, above};
use alloc::vec::Vec;
use bytemuck::{Zeroable, cast};
use core::ops::Range;
use wide::{f32x4, u32x4};

/// The x and y of the normal that mirrors the lamp into the eye, and the square of how far from that a glint reaches.
const MIRROR: [f32; 2] = [-0.3, -0.38];
const GLINT: f32 = 0.006;
/// From so many pixels to a unit, edges have room for reflections.
const CLOSE: f32 = 3.0;

/// Four pixels that have something on them, or its shadow.
#[derive(Clone, Copy, Zeroable)]
struct Facet {
    /// How much of each it covers, and how near each is to it, from 0 to 1.
    cover: f32x4,
    near: f32x4,
    /// From 1, where its side faces away from the lamp, to about 0.
    lee: f32x4,
    /// In the ground's units.
    thickness: f32x4,
    normal: [f32x4; 3],
    mottle: f32x4,
    colour: u32x4,
}

#[derive(Default)]
pub(super) struct Light {
    chosen: Vec<u32>,
    facets: Vec<Facet>,
}

#[inline(always)]
fn unit(value: f32x4) -> f32x4 {
    value.fast_max(f32x4::ZERO).fast_min(f32x4::ONE)
}

#[inline(always)]
fn share(value: f32x4) -> u32x4 {
    cast(rounded(value * f32x4::each(256.0)))
}

/// `faintest` is the level of the surface at which its shadow begins.
#[inline(never)]
fn measure(
    facets: &mut [Facet],
    chosen: &[u32],
    [own, left, right, up, down]: [&[[f32; 4]]; 5],
    placing: &Placing,
    faintest: f32,
) {
    let [edge, per_shadow, faintest, steepness, tenth, half, one] = unrolled!(term in [0, 1, 2, 3, 4, 5, 6] => float([placing.edge(), 1.0 / (placing.edge() - faintest), faintest, 0.42 * placing.zoom, 0.1, 0.5, 1.0][term]));
    for (facet, &at) in facets.iter_mut().zip(chosen) {
        let (at, value) = (at as usize, f32x4::from_array(own[at as usize]));
        // Twice the slope, downhill.
        let x = f32x4::from_array(left[at]) - f32x4::from_array(right[at]);
        let y = f32x4::from_array(up[at]) - f32x4::from_array(down[at]);
        let (square, inside) = (x * x + y * y + f32x4::each(1e-8), value - edge);
        let (slope, per_slope) = (square.sqrt(), one / square.sqrt());
        let thickness = (inside.fast_max(f32x4::ZERO) + tenth * slope).sqrt();
        // It lies flatter as it thickens, as a drop does.
        let upward = thickness + thickness * thickness * tenth;
        let per_length = one / (upward * upward + square * steepness * steepness).sqrt();
        facet.cover = unit((inside + inside) * per_slope + half);
        facet.near = unit((value - faintest) * per_shadow);
        facet.lee = f32x4::each(0.55) - (x * f32x4::each(0.6 * LAMP[0]) + y * f32x4::each(0.6 * LAMP[1])) * per_slope;
        (facet.thickness, facet.mottle) = (thickness, f32x4::ZERO);
        facet.normal = [x * steepness * per_length, y * steepness * per_length, upward * per_length];
    }
}

#[inline(never)]
fn colour(facets: &mut [Facet], material: &Material) {
    let (lamp, speckle, each) =
        (unrolled!(axis in [0, 1, 2] => float(0.6 * material.lamp[axis])), float(0.6 * material.speckle), f32x4::each);
    for Facet { thickness, normal: [x, y, upward], mottle, colour, .. } in facets {
        let lit = *x * lamp[0] + *y * lamp[1] + *upward * lamp[2] + *mottle * speckle + each(0.28);
        let row =
            rounded(unit((*thickness + *thickness * *mottle) * each(1.0 / THICKEST)).sqrt() * each(ROWS as f32 - 1.0));
        let indices = (row << COLUMNS.ilog2()) + rounded(unit(lit) * each(COLUMNS as f32 - 1.0));
        *colour = u32x4::from_array(
            unrolled!(lane in [0, 1, 2, 3] => material.table[indices.as_array()[lane] as usize % (ROWS * COLUMNS)]),
        );
    }
}

#[inline(never)]
fn add_grains(facets: &mut [Facet], chosen: &[u32], grains: &[[f32; 4]], material: &Material) {
    let ([dark, pale], each) = (material.grains.map(u32x4::each), f32x4::each);
    for (facet, &at) in facets.iter_mut().zip(chosen) {
        let grain = f32x4::from_array(grains[at as usize]) * unit(facet.thickness * each(0.8) - each(0.6));
        let tone = cast::<_, u32x4>(grain.simd_gt(f32x4::ZERO)).select(dark, pale);
        facet.colour = blend(facet.colour, tone, share(grain.abs().fast_min(each(0.7))));
    }
}

/// `closeness` is from 0 to 1.
#[inline(never)]
fn add_glints(facets: &mut [Facet], material: &Material, zoom: f32, closeness: f32) {
    // A glint is hard only where there are pixels enough for its edge, and a fine vein has none.
    let (hardness, least, each) =
        (float((22.0 * zoom).clamp(50.0, 520.0)), float(0.25_f32.max(2.4 / zoom)), f32x4::each);
    let (gloss, per_least, room, glint) =
        (float(material.stuff.gloss()), f32x4::ONE / least, float(0.7 * closeness), u32x4::each(material.glint));
    for Facet { thickness, normal: [x, y, upward], colour, .. } in
        facets.iter_mut().filter(|facet| facet.thickness.simd_gt(least).any())
    {
        let (across, down) = (*x - each(MIRROR[0]), *y - each(MIRROR[1]));
        let off = across * across + down * down;
        let lamp = each(0.9) * unit((each(GLINT) - off) * hardness + f32x4::HALF)
            + each(0.1) * unit(f32x4::ONE - off * each(14.0));
        // The room is mirrored in its steep sides.
        let room = room * (f32x4::ONE - *upward) * unit(*x * each(0.9) + *y * f32x4::HALF - each(0.55));
        *colour = blend(*colour, glint, share(unit(lamp + room) * gloss * unit(*thickness * per_least - f32x4::ONE)));
    }
}

#[inline(never)]
fn lay(facets: &[Facet], chosen: &[u32], material: &Material, closeness: f32, pixels: &mut [[u32; 4]]) {
    let ([shadow, glint], over, each) = ([material.shadow, material.glint].map(u32x4::each), over(), f32x4::each);
    let shine = float(0.7 * closeness * material.stuff.gloss());
    for (&Facet { cover, near, lee, colour, .. }, &at) in facets.iter().zip(chosen) {
        let mut beside = blend(u32x4::ZERO, shadow, share(unit(near * lee)));
        if closeness > 0.0 {
            // Slime climbs its side, and shines toward the lamp.
            let (facing, band) = (unit(f32x4::HALF - lee), unit(near * each(5.0)) * unit(each(1.6) - near * each(3.0)));
            beside = blend(beside, glint, share(facing * facing * band * shine));
        }
        let pixel = &mut pixels[at as usize];
        *pixel = over(blend(beside, colour, share(cover)), u32x4::from_array(*pixel)).to_array();
    }
}

impl Light {
    /// Lays a material over some runs of fours in a row of the window.
    pub(super) fn shade(
        &mut self,
        material: &Material,
        placing: &Placing,
        (surface, grains): (&Plane, Option<&Plane>),
        y: usize,
        runs: &[Range<usize>],
        pixels: &mut [[u32; 4]],
    ) {
        let (fours, closeness) = (pixels.len(), (placing.zoom / CLOSE - 1.0).clamp(0.0, 1.0));
        let rows = unrolled!(side in [0, 1, 2, 3, 4] => surface.row(y, fours, [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]][side]));
        let faintest = placing.edge() * (0.2 - 0.14 * closeness);
        let chosen = above(rows[0], runs, f32x4::each(faintest), &mut self.chosen);
        self.facets.resize(self.facets.len().max(chosen.len()), Facet::zeroed());
        let facets = &mut self.facets[..chosen.len()];
        measure(facets, chosen, rows, placing, faintest);
        if !placing.mottles.is_empty() {
            let (places, mottling) = (placing.row(y as isize, 0), float(material.stuff.mottling()));
            for (facet, &at) in facets.iter_mut().zip(chosen) {
                facet.mottle = mottling * placing.mottles.noise(places(at as usize));
            }
        }
        colour(facets, material);
        grains.inspect(|grains| add_grains(facets, chosen, grains.row(y, fours, [0; 2]), material));
        add_glints(facets, material, placing.zoom, closeness);
        lay(facets, chosen, material, closeness, pixels);
    }
}
