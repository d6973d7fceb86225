//! Gives a picture that was painted in white on black a hue for each place, and its paper.

use super::band::Band;
use super::colour::{Colour, Colours};
use super::pixels::{Rgba, blend, straighten};
use super::{style::Style, view::View};
use crate::{grid::Grid, lanes::Splat};
use alloc::{borrow::ToOwned, vec, vec::Vec};
use wide::u32x4;

pub(super) struct Tint {
    paper: Colour,
    grid: Grid,
    view: View,
    /// For each cell.
    hues: Vec<u32>,
    /// For each pixel of a row: the columns on either side, and how far it is toward the second, out of 256.
    columns: Vec<([usize; 2], u32)>,
    /// Two rows of the grid at the picture's width, and which they are.
    rows: [(Option<usize>, Vec<u32>); 2],
}

/// The cells on either side of a pixel's middle, and how far it is toward the second, out of 256.
fn between(view: View, axis: usize, pixel: usize, grid: Grid) -> ([usize; 2], u32) {
    let cells = grid.size()[axis];
    let along = (view.middle(axis, pixel, f64::from(256 * cells)) as u32).saturating_sub(128);
    ([along >> 8, ((along >> 8) + 1).min(cells - 1)].map(|cell| cell as usize), along & 0xFF)
}

impl Tint {
    /// The style in which to paint the picture first.
    pub(super) fn undercoat(style: &Style) -> Style {
        let colours = Colours::opaque(0, 0xE6E6E6, 0xFFFFFF);
        Style { colours: Colours { further_inks: [colours.ink; 4], ..colours }, ..*style }
    }

    pub(super) fn new(paper: Colour, grid: Grid, view: View) -> Self {
        let width = view.width();
        Self {
            paper,
            grid,
            view,
            hues: Vec::new(),
            columns: (0..width).map(|x| between(view, 0, x, grid)).collect(),
            rows: [(); 2].map(|()| (None, vec![0; width.next_multiple_of(4)])),
        }
    }

    pub(super) fn begin(&mut self, hues: &[u32]) {
        hues.clone_into(&mut self.hues);
        self.rows.iter_mut().for_each(|row| row.0 = None);
    }

    /// Even rows of the grid take turns in one buffer, and odd rows in the other.
    fn widen(&mut self, row: usize) {
        let (held, pixels) = &mut self.rows[row % 2];
        if held.replace(row) != Some(row) {
            let hues = &self.hues[row * self.grid.columns() as usize..];
            for (pixel, &([left, right], share)) in pixels.iter_mut().zip(&self.columns) {
                *pixel = Colour(hues[left]).blend(Colour(hues[right]), share).0;
            }
        }
    }

    pub(super) fn apply(&mut self, band: &mut Band<'_>) {
        let (paper, byte, width) = (u32x4::each(Rgba::of(self.paper).pixel()), u32x4::each(0xFF), band.width);
        for y in band.rows.clone() {
            let (rows, down) = between(self.view, 1, y, self.grid);
            rows.into_iter().for_each(|row| self.widen(row));
            let [upper, lower] = rows.map(|row| self.rows[row % 2].1.as_chunks::<4>().0);
            let (pixels, down) = (&mut band.row_onward(y)[..4 * upper.len()], u32x4::each(down));
            let mut next_row = [0; 3];
            next_row[..pixels.len() - width].copy_from_slice(&pixels[width..]);
            for ((four, upper), lower) in pixels.as_chunks_mut::<4>().0.iter_mut().zip(upper).zip(lower) {
                let (hue, grey) = (
                    blend(u32x4::from_array(*upper), u32x4::from_array(*lower), down),
                    u32x4::from_array(*four) & byte,
                );
                *four = blend(paper, hue, grey + (grey >> 7_u32)).to_array();
            }
            pixels[width..].iter_mut().zip(next_row).for_each(|(pixel, was)| *pixel = was);
        }
        if self.paper.to_rgba()[3] < u8::MAX {
            straighten(band.pixels, width * band.rows.len());
        }
    }
}
