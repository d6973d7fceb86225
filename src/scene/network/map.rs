//! Places on the Earth, laid on a grid by Mercator's projection, which keeps shapes.

use crate::grid::Grid;
use crate::math::{direction, exp, ln, round};
use crate::place::Place;
use alloc::vec::Vec;

/// The share of the grid's width and height within which the places lie.
const FIT: f64 = 0.86;
/// The projection has no poles.
const FURTHEST: f64 = 89.0;

pub(super) struct Projection {
    /// The longitude of the place that is furthest west.
    west: f64,
    /// The middle of the places, in radians east and south, and the shares of the grid in a radian.
    middle: [f64; 2],
    scale: [f64; 2],
}

fn eastward(from: f64, to: f64) -> f64 {
    (to - from + 720.0) % 360.0
}

fn flattened(place: &Place, west: f64) -> [f64; 2] {
    let sine = direction(place.latitude.clamp(-FURTHEST, FURTHEST) / 360.0)[1];
    [eastward(west, place.longitude).to_radians(), 0.5 * ln((1.0 - sine) / (1.0 + sine))]
}

impl Projection {
    pub(super) fn fitting(places: &[Place], grid: Grid) -> Self {
        // The map is cut where the places leave the widest gap, which need not be the date line.
        let width = |west: f64| places.iter().fold(0.0, |width, place| eastward(west, place.longitude).max(width));
        let longitudes = places.iter().map(|place| place.longitude);
        let west = longitudes.reduce(|best, west| if width(west) < width(best) { west } else { best }).unwrap_or(0.0);
        let flat: Vec<_> = places.iter().map(|place| flattened(place, west)).collect();
        let bounds = [0, 1].map(|axis| {
            flat.iter().fold([f64::MAX, f64::MIN], |[low, high], at| [low.min(at[axis]), high.max(at[axis])])
        });
        let sides = grid.size().map(f64::from);
        let [across, down] = [0, 1].map(|axis| FIT * sides[axis] / (bounds[axis][1] - bounds[axis][0] + 1e-9));
        Self {
            west,
            middle: bounds.map(|[low, high]| (low + high) / 2.0),
            scale: sides.map(|side| across.min(down) / side),
        }
    }

    /// In fractions of the grid.
    pub(super) fn project(&self, place: &Place) -> [f64; 2] {
        [0, 1].map(|axis| 0.5 + (flattened(place, self.west)[axis] - self.middle[axis]) * self.scale[axis])
    }

    /// The longitude and latitude at these fractions of the grid, to about ten centimetres.
    pub(super) fn degrees(&self, at: [f32; 2]) -> [f64; 2] {
        let [east, south] = [0, 1].map(|axis| self.middle[axis] + (f64::from(at[axis]) - 0.5) / self.scale[axis]);
        let longitude = eastward(-180.0, self.west + east.to_degrees()) - 180.0;
        [longitude, 90.0 - 2.0 * libm::atan(exp(south)).to_degrees()].map(|degrees| round(degrees * 1e6) / 1e6)
    }
}
