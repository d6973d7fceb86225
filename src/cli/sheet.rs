//! A contact sheet: labelled panels in rows.

use super::prelude::*;
use crate::paint::{Colour, Palette};
use crate::{Grid, print::Size};
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster};

const GAP: u32 = 12;
/// The strip under each panel.
const CAPTION: u32 = 24;

pub(super) struct ContactSheet {
    pub(super) size: Size,
    pub(super) pixels: Vec<[u8; 4]>,
    panel: [u32; 2],
    columns: u32,
    palette: Palette,
}

impl ContactSheet {
    pub(super) fn new(Size(panel): Size, count: usize, columns: u32, palette: Palette) -> Result<Self> {
        let columns = columns.min(count as u32);
        let span = |panels: u32, side: u32| Some(panels.saturating_mul(side + GAP).saturating_add(GAP));
        let (width, height) = (span(columns, panel[0]), span((count as u32).div_ceil(columns), panel[1] + CAPTION));
        let size =
            Size::new(Grid::STAGE, width, height).map_err(|refusal| format!("sheet {}", refusal.quoting(None)))?;
        let ground = palette.paper.blend(Colour::opaque(0x808080), 40).0.to_be_bytes();
        Ok(Self { pixels: vec![ground; (size.0[0] * size.0[1]) as usize], size, panel, columns, palette })
    }

    fn row(&mut self, x: u32, y: u32) -> &mut [[u8; 4]] {
        &mut self.pixels[(y * self.size.0[0] + x) as usize..][..self.panel[0] as usize]
    }

    pub(super) fn place(&mut self, index: usize, picture: &[u8], label: &str) {
        let [width, height] = self.panel;
        let left = GAP + index as u32 % self.columns * (width + GAP);
        let top = GAP + index as u32 / self.columns * (height + CAPTION + GAP);
        for (y, row) in (top..).zip(picture.as_chunks().0.chunks(width as usize)) {
            self.row(left, y).copy_from_slice(row);
        }
        let ink = Colour::opaque(if self.palette.paper.is_dark() { 0xF0F0F0 } else { 0x202020 });
        let glyphs: Vec<_> =
            label.chars().filter_map(|letter| get_raster(letter, FontWeight::Regular, RasterHeight::Size20)).collect();
        for y in 0..RasterHeight::Size20.val() {
            let covers = glyphs.iter().flat_map(|glyph| glyph.raster()[y]);
            for (pixel, &cover) in self.row(left, top + height + 4 + y as u32).iter_mut().zip(covers) {
                *pixel = Colour(u32::from_be_bytes(*pixel)).blend(ink, cover.into()).0.to_be_bytes();
            }
        }
    }
}
