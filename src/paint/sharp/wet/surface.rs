//! From a field to a surface: a front's cushions, and ripples that are finer the closer one looks.

use super::materials::Stuff;
use crate::grid::Point;
use crate::lanes::{Splat, float};
use crate::math::sqrt;
use crate::paint::sharp::flesh::{Plane, STRIP};
use crate::paint::texture::{Octaves, Places};
use crate::paint::view::View;
use core::ops::Range;
use wide::f32x4;

/// The level of a field at the edge of what it stands for.
pub(super) const EDGE: f32 = 1.2;

/// Each octave's size in the ground's units, and its weight: of the front's cushions, of ripples on a surface, of the
/// mottling within, and of dried slime.
const CUSHIONS: [(f32, f32); 3] = [(15.0, 0.55), (6.2, 0.25), (2.3, 0.04)];
const RIPPLES: [(f32, f32); 3] = [(1.9, 0.05), (0.7, 0.014), (0.24, 0.002)];
const MOTTLES: [(f32, f32); 3] = [(1.6, 0.17), (0.52, 0.19), (0.18, 0.18)];
const WRINKLES: [(f32, f32); 2] = [(1.5, 0.4), (0.4, 0.25)];

/// Where a window's pixels lie on the ground, and which of its patterns they can show.
#[derive(Default)]
pub(super) struct Placing {
    /// The pixels that are painted to a unit of the ground.
    pub(super) zoom: f32,
    cushions: Octaves,
    ripples: Octaves,
    pub(super) mottles: Octaves,
    pub(super) wrinkles: Octaves,
    origin: [f64; 2],
    per_pixel: [f64; 2],
}

impl Placing {
    pub(super) fn new(view: View, ground: Point, samples: usize) -> Self {
        let per_pixel = [0, 1].map(|axis| f64::from(ground[axis]) / view.whole[axis]);
        let zoom = sqrt((1.0 / (per_pixel[0] * per_pixel[1])) as f32);
        let seen = zoom / samples as f32;
        Self {
            zoom,
            // A fold is much narrower than its cushion.
            cushions: Octaves::new(&CUSHIONS, 0, 0.75 * seen),
            ripples: Octaves::new(&RIPPLES, 5, 0.8 * seen),
            mottles: Octaves::new(&MOTTLES, 9, seen),
            wrinkles: Octaves::new(&WRINKLES, 13, 0.6 * seen),
            origin: view.origin,
            per_pixel,
        }
    }

    /// Gives the places of each four pixels of a row. Both may be counted from before the window's first.
    #[inline(always)]
    pub(super) fn row(&self, y: isize, first: isize) -> impl Fn(usize) -> Places + use<> {
        let y = float(((self.origin[1] + y as f64 + 0.5) * self.per_pixel[1]) as f32);
        let start = float((self.origin[0] + first as f64) as f32) + f32x4::from_array([0.5, 1.5, 2.5, 3.5]);
        let per_pixel = float(self.per_pixel[0] as f32);
        move |four| [(start + f32x4::each((4 * four) as f32)) * per_pixel, y]
    }

    /// The level of the edge. Under a pixel to the unit a fine vein is spread thin, and must still reach it.
    pub(super) fn edge(&self) -> f32 {
        EDGE * (0.8 * self.zoom).min(1.0)
    }

    /// Fills in the surface for these runs of fours in these rows, and for the pixels round them.
    pub(super) fn texture(
        &self,
        stuff: Stuff,
        [solid, sheet, surface]: [&mut Plane; 3],
        rows: &Range<usize>,
        runs: &[Range<usize>],
    ) {
        let (each, has_sheet, faint, roughness) =
            (f32x4::each, stuff == Stuff::Flesh, float(0.25 * self.edge()), float(2.0 * stuff.roughness()));
        for y in rows.start as isize - 1..rows.end as isize + 1 {
            let (line, places) = ((y + 1) as usize - rows.start / STRIP * STRIP, self.row(y, -1));
            let (solid, sheet, surface) = (&*solid.line(line), &*sheet.line(line), surface.line(line));
            for run in runs {
                let fours = run.start..run.end + 1;
                surface[fours.clone()].copy_from_slice(&solid[fours.clone()]);
                for (four, &sheet) in (run.start..).zip(if has_sheet { &sheet[fours.clone()] } else { &[] }) {
                    let sheet = f32x4::from_array(sheet);
                    if sheet.simd_gt(faint).any() {
                        // Its margin is held back in the folds, and so is scalloped.
                        let heap = f32x4::ONE + self.cushions.cushions(places(four));
                        let fold = (each(1.3) - heap).fast_max(f32x4::ZERO);
                        let (held, cube) = (each(38.0) * fold * fold + f32x4::ONE, sheet * sheet * sheet);
                        let thick = each(1.9) * heap * heap * sheet * cube / (cube + held * held * held);
                        surface[four] = (f32x4::from_array(surface[four]) + (thick & sheet.simd_gt(faint))).to_array();
                    }
                }
                for (four, value) in
                    (run.start..).zip(if self.ripples.is_empty() { &mut [] } else { &mut surface[fours] })
                {
                    let own = f32x4::from_array(*value);
                    if own.simd_gt(faint).any() {
                        // They are about as high on a trunk as on a twig.
                        let height =
                            (own - faint).fast_max(f32x4::ZERO).sqrt() * (own * f32x4::HALF).fast_min(each(1.6));
                        *value = (own + roughness * height * self.ripples.noise(places(four))).to_array();
                    }
                }
            }
        }
    }
}
