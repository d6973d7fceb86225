//! A contact sheet: labelled panels in rows.

use crate::console::Result;
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster};
use slime_plate::{Colour, Size};

const GAP: u32 = 12;
/// The strip under each panel.
const CAPTION: u32 = 24;

pub(crate) struct ContactSheet {
    pub(crate) size: Size,
    pub(crate) pixels: Vec<[u8; 4]>,
    panel: [u32; 2],
    columns: u32,
    label_ink: [u8; 4],
}

/// `share` is out of 256.
fn blend(from: [u8; 4], to: [u8; 4], share: u32) -> [u8; 4] {
    std::array::from_fn(|part| ((u32::from(from[part]) * (256 - share) + u32::from(to[part]) * share + 128) >> 8) as u8)
}

impl ContactSheet {
    pub(crate) fn new(panel: Size, count: usize, columns: u32, paper: Colour) -> Result<Self> {
        let count = u32::try_from(count).unwrap_or(u32::MAX);
        let (panel, columns) = ([panel.width(), panel.height()], columns.min(count));
        let span = |panels: u32, side: u32| panels.saturating_mul(side + GAP).saturating_add(GAP);
        let (width, height) = (span(columns, panel[0]), span(count.div_ceil(columns), panel[1] + CAPTION));
        let size = Size::new(width, height).map_err(|error| format!("sheet {error}"))?;
        let paper = paper.to_rgba();
        let ground = blend(paper, [128, 128, 128, 255], 40);
        // Green is most of a colour's brightness.
        let label_ink = if paper[1] < 128 { [240, 240, 240, 255] } else { [32, 32, 32, 255] };
        Ok(Self { pixels: vec![ground; (width * height) as usize], size, panel, columns, label_ink })
    }

    fn row(&mut self, x: u32, y: u32) -> &mut [[u8; 4]] {
        &mut self.pixels[(y * self.size.width() + x) as usize..][..self.panel[0] as usize]
    }

    pub(crate) fn place(&mut self, index: usize, picture: &[u8], label: &str) {
        let [width, height] = self.panel;
        let left = GAP + index as u32 % self.columns * (width + GAP);
        let top = GAP + index as u32 / self.columns * (height + CAPTION + GAP);
        for (y, row) in (top..).zip(picture.as_chunks().0.chunks(width as usize)) {
            self.row(left, y).copy_from_slice(row);
        }
        let ink = self.label_ink;
        let glyphs: Vec<_> =
            label.chars().filter_map(|letter| get_raster(letter, FontWeight::Regular, RasterHeight::Size20)).collect();
        for y in 0..RasterHeight::Size20.val() {
            let covers = glyphs.iter().flat_map(|glyph| glyph.raster()[y]);
            for (pixel, &cover) in self.row(left, top + height + 4 + y as u32).iter_mut().zip(covers) {
                *pixel = blend(*pixel, ink, cover.into());
            }
        }
    }
}
