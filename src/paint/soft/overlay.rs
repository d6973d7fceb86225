//! One layer of colour over another, with straight alpha.

use super::shade::{SHARED_START, Shades, indices};
use crate::lanes::{LANES, Splat};
use crate::paint::colour::Colour;
use bytemuck::cast;
use wide::u16x8;

pub(in crate::paint) fn over(above: Colour, below: Colour) -> Colour {
    let (top, bottom) = (above.0 & 0xFF, below.0 & 0xFF);
    let (share, alpha) = if bottom == 0xFF {
        (top + (top >> 7), 0xFF)
    } else {
        let alpha = top + bottom * (0xFF - top) / 0xFF;
        (top * 256 / alpha.max(1), alpha)
    };
    Colour(below.blend(above, share).cleared().0 | alpha)
}

#[inline(always)]
pub(super) fn overlay(levels: &[u16x8], shades: &Shades, pixels: &mut [u32]) {
    for (&levels, pixels) in levels.iter().zip(pixels.chunks_mut(LANES)) {
        if cast::<_, [u64; 2]>(levels) == [0; 2] {
            continue;
        }
        for (pixel, &index) in pixels.iter_mut().zip(indices(levels, u16x8::each(SHARED_START)).as_array()) {
            let above = Colour(u32::from_be(shades[usize::from(index)]));
            *pixel = over(above, Colour(u32::from_be(*pixel))).pixel();
        }
    }
}
