//! Composing and drawing on 16-bit fields, in shares of a full cell.

use super::raster::{Raster, stride};
use super::sample::{FULL, Sample};
use super::storage::{Cells, Field};
use crate::grid::Point;
use crate::lanes::{LANES, Splat, constant, unrolled};
use crate::math::{nearest, sqrt};
use bytemuck::{cast, cast_slice, cast_slice_mut};
use core::ops::Range;
use wide::{i16x8, i32x4, u16x8};

/// A line with round ends. Its level is `peak`, falling by `slope` a cell to nothing at `radius`.
#[derive(Clone, Copy)]
pub(crate) struct Stroke {
    pub(crate) radius: f32,
    pub(crate) slope: f32,
    pub(crate) peak: f32,
}

impl Field {
    /// Float fields are never drawn on: a scene that draws on its trail fixes the cap and the decay.
    pub(crate) fn fixed_mut(&mut self) -> &mut Raster<u16> {
        let Cells::Fixed(map) = &mut self.cells else { unreachable!() };
        map
    }

    pub(crate) fn fixed_cells(&self) -> &[u16] {
        let Cells::Fixed(map) = &self.cells else { unreachable!() };
        map.cells()
    }

    #[inline(always)]
    fn combine(&mut self, other: &Self, combined: impl Fn(u16x8, u16x8) -> u16x8) {
        let map = self.fixed_mut();
        for y in 0..map.grid().rows() as usize {
            let (row, spare) = map.row_and_spare(y);
            row.iter_mut().zip(other.levels(y, spare)).for_each(|(own, &other)| *own = combined(*own, other));
        }
    }

    /// Becomes `keep × self + weight × other + base`, clamped. Both weights are under 2 in size.
    pub(crate) fn blend(&mut self, keep: f32, other: &Self, weight: f32, base: f32) {
        let [keep, weight] = [keep, weight].map(|share| constant(nearest(f64::from(share + 4.0) * 16384.0) as i16));
        let weights = keep.interleave_low(weight);
        // The narrowing is signed, so sums go through it 32768 too low.
        let (base, half) = (i32x4::each((base * f32::from(FULL)) as i32 - 32768), constant(i16::MIN));
        self.combine(other, |own, other| {
            let (own, other): (i16x8, i16x8) = (cast(own >> 1_u32), cast(other >> 1_u32));
            let sum = |pairs: i16x8| (pairs.dot(weights) >> 13_u32) + base;
            let sums = [sum(own.interleave_low(other)), sum(own.interleave_high(other))];
            cast(i16x8::from_i32x8_saturate(cast(sums)) ^ half)
        });
    }

    /// Becomes a sum of fields, raised to be never negative. The sizes of the weights add up to at most 1.
    pub(crate) fn weigh<'a, const MOST: usize>(&mut self, terms: impl Iterator<Item = (&'a Self, f32)>) {
        let (mut list, mut count) = ([(&[][..], u16x8::ZERO, u16x8::ZERO); MOST], 0);
        for (field, weight) in terms {
            let [flip, size] =
                [if weight < 0.0 { FULL } else { 0 }, (weight.abs() * f32::from(FULL)) as u16].map(u16x8::each);
            list[count] = (cast_slice::<_, u16x8>(field.fixed_cells()), flip, size);
            count += 1;
        }
        let (terms, sums) = (&list[..count], cast_slice_mut::<_, u16x8>(self.fixed_mut().cells_mut()));
        // The last block overlaps the one before it.
        for start in (0..sums.len()).step_by(LANES) {
            let (start, mut block) = (start.min(sums.len() - LANES), unrolled!(_at in LANES => u16x8::ZERO));
            for &(levels, flip, size) in terms {
                let levels = &levels[start..][..LANES];
                block = unrolled!(at in LANES => block[at] + (levels[at] ^ flip).mul_keep_high(size));
            }
            let sums = &mut sums[start..][..LANES];
            unrolled!(at in LANES => sums[at] = block[at]);
        }
    }

    /// Becomes `a × a_weight + b × b_weight`.
    pub(crate) fn mix(&mut self, a: &Self, a_weight: f32, b: &Self, b_weight: f32) {
        self.blend(0.0, a, a_weight, 0.0);
        self.blend(1.0, b, b_weight, 0.0);
    }

    /// The level of the cell at a point in the grid.
    pub(crate) fn level(&self, [x, y]: Point) -> f32 {
        f32::from(self.fixed_cells()[y as usize * stride(self.grid()) + x as usize]) / f32::from(FULL)
    }

    /// Gives each cell the mean of `level` at nine points in it.
    #[inline(always)]
    pub(crate) fn sample(&mut self, level: impl Fn(Point) -> f32) {
        let map = self.fixed_mut();
        for y in 0..map.grid().rows() as usize {
            for (x, cell) in map.row_mut(y).iter_mut().enumerate() {
                let within = |cell: usize, third: usize| cell as f32 + (third as f32 + 0.5) / 3.0;
                let points = (0..9).map(|point| [within(x, point % 3), within(y, point / 3)]);
                *cell = Sample::from_f32(points.map(&level).sum::<f32>() * (f32::from(FULL) / 9.0));
            }
        }
    }

    /// Gives each cell the `level` at its middle.
    pub(crate) fn fill(&mut self, level: &dyn Fn(Point) -> f32) {
        let map = self.fixed_mut();
        for y in 0..map.grid().rows() as usize {
            for (x, cell) in map.row_mut(y).iter_mut().enumerate() {
                *cell = Sample::from_f32(level([x as f32 + 0.5, y as f32 + 0.5]) * f32::from(FULL));
            }
        }
    }

    /// Multiplies each cell by the one in `other`.
    pub(crate) fn scale(&mut self, other: &Self) {
        self.combine(other, u16x8::mul_keep_high);
    }

    /// As [`Field::scale`], in these rows alone, and for a field of floats too.
    pub(crate) fn scale_rows(&mut self, other: &Self, rows: Range<usize>) {
        let cells = rows.start * stride(self.grid())..rows.end * stride(self.grid());
        let shares = &other.fixed_cells()[cells.clone()];
        match &mut self.cells {
            Cells::Fixed(map) => {
                let levels = cast_slice_mut::<_, u16x8>(&mut map.cells_mut()[cells]).iter_mut();
                // By what is lost, so that a full share changes nothing.
                let scale = |(levels, &shares): (&mut u16x8, &u16x8)| *levels -= levels.mul_keep_high(!shares);
                levels.zip(cast_slice(shares)).for_each(scale);
            }
            Cells::Float(map) => {
                let levels = map.cells_mut()[cells].iter_mut().zip(shares).filter(|(_, share)| **share < FULL);
                levels.for_each(|(level, &share)| *level *= f32::from(share) / f32::from(FULL));
            }
        }
    }

    /// Multiplies cells by `1 + gain` at `centre`, and by less toward `radius`. The gain is from −1 to 1.
    pub(crate) fn swell(&mut self, centre: Point, radius: f32, gain: f32) {
        /// The radius in the units of the lanes, whose square just fits in them.
        const RIM: i16 = 181;
        let (grid, per_cell) = (self.grid(), f32::from(RIM) / radius);
        let [columns, rows] = [0, 1].map(|axis| {
            (centre[axis] - radius) as usize..((centre[axis] + radius) as usize + 1).min(grid.size()[axis] as usize)
        });
        let offset = |axis: usize, cell: usize| ((cell as f32 + 0.5 - centre[axis]) * per_cell) as i16;
        let lanes = i16x8::from_array(unrolled!(lane in LANES => (lane as f32 * per_cell) as i16));
        let (rim, size) = (constant(RIM), u16x8::each((gain.abs() * f32::from(FULL)) as u16));
        for y in rows {
            let down = offset(1, y).clamp(-RIM, RIM);
            let room = i16x8::each(RIM * RIM - down * down);
            for x in (columns.start / LANES * LANES..columns.end).step_by(LANES) {
                let across = (lanes + i16x8::each(offset(0, x))).abs().min(rim);
                let shares = cast::<_, u16x8>((room - across * across).max(i16x8::ZERO) << 1_u32).mul_keep_high(size);
                let at = y * stride(grid) + x;
                match &mut self.cells {
                    Cells::Fixed(map) => {
                        let levels = &mut cast_slice_mut::<_, u16x8>(map.cells_mut())[at / LANES];
                        let change = levels.mul_keep_high(shares);
                        *levels = if gain > 0.0 { levels.saturating_add(change) } else { *levels - change };
                    }
                    Cells::Float(map) => {
                        for (level, share) in map.cells_mut()[at..].iter_mut().zip(shares.to_array()) {
                            *level *= 1.0 + (f32::from(share) / f32::from(FULL)).copysign(gain);
                        }
                    }
                }
            }
        }
    }

    /// Takes enough from every cell to empty a full one in `steps` calls.
    pub(crate) fn fade(&mut self, steps: u16) {
        let loss = u16x8::each(FULL.div_ceil(steps));
        self.fixed_mut().vectors.iter_mut().for_each(|levels| *levels = levels.saturating_sub(loss));
    }

    /// Gives each cell within `reach` of a line the level `brush(its level, its squared distance)`.
    /// Cells at `ceiling` or above are passed over.
    #[inline(always)]
    fn sweep(&mut self, from: Point, to: Point, reach: f32, ceiling: u32, brush: impl Fn(f32, f32) -> f32) {
        let map = self.fixed_mut();
        let size = map.grid().size();
        let span = |axis: usize| {
            let (low, high) = if from[axis] < to[axis] { (from[axis], to[axis]) } else { (to[axis], from[axis]) };
            (low - reach + 0.5) as usize..((high + reach + 0.5) as usize).min(size[axis] as usize)
        };
        let line = [to[0] - from[0], to[1] - from[1]];
        let per_square = 1.0 / (line[0] * line[0] + line[1] * line[1] + 1e-9);
        for y in span(1) {
            let row = map.row_mut(y);
            for x in span(0) {
                if u32::from(row[x]) >= ceiling {
                    continue;
                }
                let offset = [x as f32 + 0.5 - from[0], y as f32 + 0.5 - from[1]];
                let along = ((offset[0] * line[0] + offset[1] * line[1]) * per_square).clamp(0.0, 1.0);
                let [dx, dy] = [offset[0] - along * line[0], offset[1] - along * line[1]];
                let square = dx * dx + dy * dy;
                if square < reach * reach {
                    row[x] = Sample::from_f32(brush(f32::from(row[x]) * (1.0 / 65535.0), square) * 65535.0);
                }
            }
        }
    }

    /// Raises the cells under a line to the stroke's level.
    pub(crate) fn stroke(&mut self, from: Point, to: Point, Stroke { radius, slope, peak }: Stroke) {
        // Thick strokes mostly cover cells that they cannot raise.
        self.sweep(from, to, radius, u16::from_f32(peak * 65535.0).into(), |level, square| {
            let rise = (radius - sqrt(square)) * slope;
            let own = if rise < peak { rise } else { peak };
            if own > level { own } else { level }
        });
    }

    /// Adds `amount × exp(−d² / spread)` around `centre`.
    pub(crate) fn spot(&mut self, centre: Point, spread: f32, amount: f32) {
        let per_square = 1.0 / (64.0 * spread);
        self.sweep(centre, centre, sqrt(8.0 * spread), u32::MAX, |level, square| {
            // Six squarings make (1 − x/64)⁶⁴, which is within 0.005 of exp(−x).
            level
                + amount * {
                    let squared = |power: f32| power * power;
                    squared(squared(squared(squared(squared(squared(1.0 - square * per_square))))))
                }
        });
    }
}
