//! What `wet` does to a node's shape: veins are knobbly and wander, and lace is uneven.

use crate::lanes::{Splat, unrolled};
use crate::math::sqrt;
use crate::paint::texture::Lattice;
use crate::plasmodium::NodeShape;
use bytemuck::cast;
use wide::f32x4;

/// How far a vein's field reaches past its edge, in the ground's units, and the fewest pixels that it reaches in all.
const SKIRT: f32 = 1.25;
const LEAST_REACH: f32 = 1.45;
/// Grains stream in tubes of this radius or more, from so many pixels to a unit.
pub(in crate::paint::sharp) const STREAMING_RADIUS: f32 = 1.5;
pub(in crate::paint::sharp) const STREAMING_ZOOM: f32 = 3.0;

/// How far the field of a vein of this radius reaches from its middle. Both are in pixels.
#[inline(always)]
pub(in crate::paint::sharp) fn natural_reach(radius: f32, zoom: f32) -> f32 {
    1.08 * radius + SKIRT * zoom
}

/// Likewise, but never so little that it could fall between pixels.
#[inline(always)]
pub(in crate::paint::sharp) fn reach(radius: f32, zoom: f32) -> f32 {
    let reach = natural_reach(radius, zoom);
    if reach > LEAST_REACH { reach } else { LEAST_REACH }
}

/// The square of that, with room for knobs and grains, for the square of a radius. A vein that is sunk out of sight has none.
#[inline(always)]
pub(super) fn reach_squared(square: f32, zoom: f32) -> f32 {
    let reach = if square > 0.1 * zoom * zoom { 1.15 * reach(sqrt(square), zoom) } else { 0.0 };
    reach * reach
}

/// The patterns of knobs, of swellings, and of wandering across and down.
pub(super) type Roughness = [Lattice; 4];

pub(super) fn roughness() -> Roughness {
    [(5.0, 0), (17.0, 1), (6.5, 2), (6.5, 3)].map(|(size, salt)| Lattice::new(size, salt))
}

/// Every change goes by place, so the two nodes of a tube agree on its middle. Gives the phase of its pulse, from 1 to 2,
/// if its grains show.
#[inline(always)]
pub(super) fn roughen(shape: &mut NodeShape, roughness: &Roughness, zoom: f32) -> f32 {
    let ([a, b, c, _], each) = (cast::<_, [f32x4; 4]>(shape.ends), f32x4::each);
    let [x, y, radii, lifts] = f32x4::transpose([a, b, c, f32x4::from_array([shape.at[0], shape.at[1], 0.0, 0.0])]);
    let [knobs, swells, across, down] = unrolled!(part in [0, 1, 2, 3] => roughness[part].noise([x, y]));
    // A trunk is too stiff to wander, and its knobs are no larger than a vein's.
    let slack = (each(2.5) / (radii + each(0.01))).fast_min(f32x4::ONE);
    let radii =
        radii * (f32x4::ONE + each(0.45) * (knobs + each(0.25)).fast_max(each(-0.35)) * slack + each(0.14) * swells);
    let lifts = lifts + lifts.fast_max(f32x4::ZERO) * (each(0.9) * swells + each(0.6) * knobs);
    let wander = each(1.3);
    let all = f32x4::transpose([x + wander * across, y + wander * down, radii, lifts]);
    (shape.ends, shape.at) = (cast(all), [all[3].as_array()[0], all[3].as_array()[1]]);
    let NodeShape { ends, lags, tubes, .. } = shape;
    // The two widest make the vein that runs through, from the root's side, and any third is a branch.
    for side in [0, 1] {
        if *tubes == 3 && ends[side].radius < ends[2].radius {
            ends.swap(side, 2);
            lags.swap(side, 2);
        }
    }
    if *tubes > 1 && lags[0] > lags[1] {
        ends.swap(0, 1);
    }
    let streams = zoom > STREAMING_ZOOM && *tubes > 1 && ends[0].radius.min(ends[1].radius) > STREAMING_RADIUS;
    if streams { shape.surge } else { 0.0 }
}
