//! The square of a body's height at each pixel, a strip at a time.
//!
//! Over a tube that is `r² − d²`, so the value and its slope give back the tube's radius, its normal and the distance to
//! its edge, however thin it is. Tubes join by the greatest, and the front's sheet is a sum of soft spots on top of them.

use super::joints::{Ball, Joint, PLUG, Projection, SPOT};
use super::plane::{Plane, STRIP};
use crate::lanes::{Splat, float, unrolled};
use crate::math::sqrt;
use crate::paint::view::View;
use wide::f32x4;

/// A bend is drawn in straight pieces of about this many pixels.
const PIECE: f32 = 7.0;
/// Each piece covers nearly as many pixels as the whole bend. So past the side of the largest print they get longer.
const LARGEST_PRINT: f64 = 16_384.0;
const MOST_PIECES: u32 = 16;

#[derive(Default)]
pub(super) struct Heights {
    /// Pixels to a unit of the ground.
    pub(super) zoom: f32,
    pub(super) plane: Plane,
    most_pieces: u32,
}

#[inline(always)]
pub(in crate::paint::sharp) fn between(from: Ball, to: Ball, share: f32) -> Ball {
    from + (to - from) * f32x4::each(share)
}

impl Heights {
    pub(super) fn set_up(&mut self, view: View, &Projection { zoom, floor, shadow, .. }: &Projection) {
        // Through a lens a shadow can be many strips long, and is then worked out apart.
        self.plane.set_up(view, floor, if shadow[1] > STRIP && !view.shows_all() { [1; 2] } else { shadow });
        self.zoom = zoom;
        self.most_pieces = if view.whole[0].max(view.whole[1]) > LARGEST_PRINT { MOST_PIECES } else { u32::MAX };
    }

    /// Raises these joints: first their tubes, and then the sheet on top of those.
    pub(super) fn raise<'a>(&mut self, joints: impl Iterator<Item = &'a Joint> + Clone) {
        let joints = || joints.clone();
        for &Joint { node, middles: [a, b, c], tubes, .. } in joints().filter(|joint| joint.tubes > 0) {
            // Each pair of tubes makes a bend, so that three make a web.
            let is_curved = self.bend(a, node, b);
            if tubes == 3 && is_curved | self.bend(b, node, c) | self.bend(c, node, a) {
                // Up close, a pinhole would show between them.
                let middle = between(node, (a + b + c) * f32x4::each(1.0 / 3.0), 0.5);
                let ([x, y, ..], [.., radius, lift]) = (middle.to_array(), a.fast_min(b).fast_min(c).to_array());
                let plug = f32x4::from_array([x, y, radius + PLUG * self.zoom, lift]);
                self.capsule(plug, plug);
            }
        }
        joints()
            .filter(|joint| joint.spot > 0.0)
            .for_each(|joint| self.plane.spot(joint.node, SPOT * self.zoom, joint.spot));
    }

    /// A quadratic Bézier curve. Says whether it took more than one piece.
    fn bend(&mut self, from: Ball, node: Ball, to: Ball) -> bool {
        let ([across, down, ..], mut last) = (((to - from) * (to - from)).to_array(), from);
        let is_curved = across + down > PIECE * PIECE;
        if is_curved {
            let (pieces, [x, y, ..]) =
                ((1 + (sqrt(across + down) / PIECE) as u32).min(self.most_pieces), node.to_array());
            let [.., radius, lift] = between(from, to, 0.5).to_array();
            let control = f32x4::from_array([x, y, radius, lift]);
            for piece in 1..pieces {
                let t = piece as f32 / pieces as f32;
                let next = between(between(from, control, t), between(control, to, t), t);
                self.capsule(last, next);
                last = next;
            }
        }
        self.capsule(last, to);
        is_curved
    }

    /// The highest of all the balls between two, whose squared heights go evenly from one's to the other's.
    fn capsule(&mut self, from: Ball, to: Ball) {
        let square = |[.., radius, lift]: [f32; 4]| radius * radius + lift;
        let (first, last, [across, down, ..]) =
            (square(from.to_array()), square(to.to_array()), (to - from).to_array());
        let (area, depth) =
            (across * across + down * down + 1e-3, if first > last { first } else { last } - self.plane.floor);
        if depth > 0.0 {
            // Left to itself, the compiler would work these out again for every row.
            let [along_x, along_y, taper, first, area, zero, one] = unrolled!(term in [0, 1, 2, 3, 4, 5, 6] => {
                float([across * (1.0 / area), down * (1.0 / area), 0.5 * (last - first) * (1.0 / area), first, area, 0.0, 1.0][term])
            });
            self.plane.change(
                [from, to],
                sqrt(depth),
                |x| [x * along_x + taper, first - x * x],
                |value, [best, ball], y| {
                    let best = best + y * along_y;
                    let t = best.fast_max(zero).fast_min(one);
                    value.fast_max(ball - y * y + area * t * (best + best - t))
                },
            );
        }
    }
}
