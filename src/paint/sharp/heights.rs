//! A field as a landscape, `height = √level`, and the heights at which a finish should draw it.

use crate::field::{FULL, Field};
use crate::lanes::{LANES, float, mean, total, unrolled, widened};
use crate::math::sqrt;
use alloc::vec::Vec;
use wide::{f32x4, u16x8};

/// Cells repeated beyond each end of a row, for the spline and its gradient to reach.
pub(crate) const MARGIN: usize = 3;
/// Fainter than this is bare ground, however little else there is.
const FAINTEST: f32 = 0.03;

/// Heights that suit one picture. They come from its own statistics, so that no look is faint or clogged.
#[derive(Clone, Copy, Default)]
pub(crate) struct Levels {
    /// Below this there is only haze, which is not worth a line.
    pub(super) haze: f32,
    /// The outline of a vein.
    pub(crate) edge: f32,
    /// The outline of its heart.
    pub(crate) core: f32,
    /// The typical rise from one cell to the next, on the side of a vein.
    pub(super) slope: f32,
}

/// The heights between which ground is about half blocked, and is drawn as a coast.
pub(crate) const COAST: Levels = Levels { haze: 0.0, edge: 0.58, core: 0.84, slope: 0.3 };

impl Levels {
    /// For one of so many species, whose veins must be slimmer to leave paper between them.
    pub(super) fn among(self, species: usize) -> Self {
        let rise = (self.core - self.edge) * (0.14 + 0.06 * species as f32);
        Self { haze: self.haze.max(0.9 * self.edge), edge: self.edge + rise, core: self.core + 0.3 * rise, ..self }
    }
}

/// Sums over the cells, from which [`Levels`] follow.
#[derive(Clone, Copy, Default)]
pub(crate) struct Moments {
    cells: f64,
    /// Of the height to the powers 1 to 4, and of the rise along a row to the powers 1 and 2.
    sums: [f64; 6],
}

impl Moments {
    /// `grain` runs from 0 for a smooth trail to 1 for one that shows each deposit. `must_show` is a height.
    pub(super) fn levels(&self, grain: f32, must_show: f32) -> Levels {
        let [first, second, third, fourth, rise, rise_squared] = self.sums.map(|sum| (sum / self.cells) as f32 + 1e-12);
        let deviation = |mean: f32, mean_square: f32| sqrt((mean_square - mean * mean).max(1e-6));
        // Weighted by trail, the statistics are those of the veins, however much bare ground lies between them.
        let (vein, spread) = (third / second, deviation(third / second, fourth / second));
        // Where there is little bare ground, an edge from those alone would flood the picture.
        let edge = (vein - 0.75 * spread).max(first + 0.55 * deviation(first, second)).max(FAINTEST);
        let core = (vein + 0.8 * spread).max(edge + 0.9 * spread).max(1.1 * edge);
        let edge = edge.min(must_show);
        // Where veins are few, as in words, lines on their skirts would run together.
        let skirt = (1.0 - 2.0 * first / edge).max(0.0) * 0.6 * edge;
        let haze = (grain * (first + 0.2 * deviation(first, second))).max(skirt).min(0.75 * edge);
        Levels { haze, edge, core, slope: rise_squared / rise }
    }
}

#[derive(Default)]
pub(crate) struct Heights {
    /// Rows with their margins.
    cells: Vec<f32>,
    pitch: usize,
    rows: usize,
    wraps: bool,
    /// Three rows of levels, and one of floats.
    levels: [Vec<u16x8>; 3],
    line: Vec<f32>,
}

impl Heights {
    /// Row `y`, which may lie beyond an edge. Cell `x` is at `x + MARGIN`.
    pub(crate) fn row(&self, y: i32) -> &[f32] {
        &self.cells[self.inside(y, self.rows) * self.pitch..][..self.pitch]
    }

    fn inside(&self, index: i32, count: usize) -> usize {
        (if self.wraps { index.rem_euclid(count as i32) } else { index.max(0).min(count as i32 - 1) }) as usize
    }

    /// Takes the field, blurred by a cell. The grain of single deposits would make every edge shimmer.
    pub(crate) fn load(&mut self, field: &Field, wraps: bool) -> Moments {
        let [columns, rows] = field.grid().size().map(|side| side as usize);
        let vectors = columns.div_ceil(LANES);
        (self.pitch, self.rows, self.wraps) = ((vectors + 2) * LANES, rows, wraps);
        self.cells.resize(self.pitch * rows, 0.0);
        self.line.resize(self.pitch, 0.0);
        self.levels.iter_mut().for_each(|row| row.resize(vectors, u16x8::ZERO));
        let beyond = [-3, -2, -1, 0, 1, 2].map(|x| if x < 0 { x } else { columns as i32 + x });
        let beyond = beyond.map(|x| ((x + MARGIN as i32) as usize, self.inside(x, columns) + MARGIN));
        let close = |row: &mut [f32]| beyond.iter().for_each(|&(to, from)| row[to] = row[from]);
        let (mut moments, unit) = (Moments::default(), float(0.25 / f32::from(FULL)));
        for y in 0..rows {
            let (up, down) = (self.inside(y as i32 - 1, rows), self.inside(y as i32 + 1, rows));
            let [above, own, below] = &mut self.levels;
            let column = field.levels(up, above).iter().zip(field.levels(down, below)).zip(field.levels(y, own));
            for (eight, ((&above, &below), &own)) in
                self.line[MARGIN..].as_chunks_mut::<LANES>().0.iter_mut().zip(column)
            {
                *eight = bytemuck::cast(widened(mean(mean(above, below), own)));
            }
            close(&mut self.line);
            let row = &mut self.cells[y * self.pitch..][..self.pitch];
            let around =
                fours(&self.line[MARGIN - 1..]).zip(fours(&self.line[MARGIN + 1..])).zip(fours(&self.line[MARGIN..]));
            for (four, ((west, east), own)) in row[MARGIN..].as_chunks_mut::<4>().0.iter_mut().zip(around) {
                *four = ((west + east + own + own) * unit).sqrt().to_array();
            }
            close(row);
            moments.add(&row[MARGIN..][..=columns]);
        }
        moments
    }
}

#[inline(always)]
fn fours(cells: &[f32]) -> impl Iterator<Item = f32x4> {
    cells.as_chunks().0.iter().map(|&four| f32x4::from_array(four))
}

impl Moments {
    /// Takes the whole vectors of a row that has one cell to spare.
    fn add(&mut self, row: &[f32]) {
        let mut sums = [f32x4::ZERO; 6];
        for (own, next) in fours(row).zip(fours(&row[1..])) {
            let (square, rise) = (own * own, (next - own).abs());
            let terms = [own, square, square * own, square * square, rise, rise * rise];
            sums = unrolled!(term in [0, 1, 2, 3, 4, 5] => sums[term] + terms[term]);
        }
        self.cells += ((row.len() - 1) / 4 * 4) as f64;
        self.sums.iter_mut().zip(sums).for_each(|(sum, lanes)| *sum += total(lanes));
    }
}
