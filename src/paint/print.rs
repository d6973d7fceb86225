//! A picture at any size, painted a band at a time.

use super::band::{Band, SLACK};
use super::colour::Colour;
use super::compositor::{Compositor, Layer};
use super::{pixels::mix_straight, sharp::Quality, view::Lens, view::View};
use crate::lanes::Splat;
use crate::{field::Field, size::Size};
use alloc::{boxed::Box, vec, vec::Vec};
use bytemuck::cast_slice;
use core::fmt;
use wide::{f32x4, u32x4};

const BAND_ROWS: u32 = 128;

/// One step of a plate, ready to be painted at one size. It holds its own copy, so the plate may grow on.
///
/// Pixels are rows of sRGB bytes with straight alpha.
pub struct Print {
    /// For each colony that it shows.
    fields: Vec<(u32, Field, Option<Field>)>,
    compositor: Compositor,
    pixels: Vec<u32>,
    size: Size,
    paper: Colour,
    view: View,
    rows_done: u32,
    /// For a moment between steps: the picture of a later one, and its share.
    next: Option<(Box<Print>, f32)>,
}

impl Print {
    pub(crate) fn new(layers: &mut [Layer<'_>], size: Size, lens: Lens) -> Self {
        let mut compositor = Compositor::default();
        let view = lens.view(size.sides());
        compositor.begin(layers, view, Quality::Exact, false);
        let copy = |layer: &Layer<'_>| {
            layer.subject.map(|subject| (layer.colony, subject.field.clone(), subject.scenery.overlay.cloned()))
        };
        let pixels = vec![0; (size.width() * BAND_ROWS.min(size.height())) as usize + SLACK];
        let papers = layers.iter().map(|layer| (layer.style.colours.paper, layer.share));
        let paper = papers.reduce(|(under, _), (paper, share)| (under.mix(paper, share), 0.0)).expect("a layer").0;
        Self {
            fields: layers.iter().filter_map(copy).collect(),
            compositor,
            pixels,
            size,
            paper,
            view,
            rows_done: 0,
            next: None,
        }
    }

    /// This share of the way to another of its size.
    pub(crate) fn toward(self, next: Self, share: f32) -> Self {
        Self { paper: self.paper.mix(next.paper, share), next: Some((next.into(), share)), ..self }
    }

    /// The size of the whole picture.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The part of the whole picture that it shows, as [`Plate::view`](crate::Plate::view) has it, but to the pixel.
    pub fn view(&self) -> [f64; 4] {
        let View { size, whole, origin } = self.view;
        [origin[0] / whole[0], origin[1] / whole[1], f64::from(size[0]) / whole[0], f64::from(size[1]) / whole[1]]
    }

    /// The colour that it is painted on.
    pub fn paper(&self) -> Colour {
        self.paper
    }

    /// Paints the next few whole rows, from the top, so that a large picture is never in memory at once.
    pub fn next_band(&mut self) -> Option<&[u8]> {
        let rows = self.rows_done..(self.rows_done + BAND_ROWS).min(self.size.height());
        if rows.is_empty() {
            return None;
        }
        self.rows_done = rows.end;
        let (width, rows) = (self.size.width() as usize, rows.start as usize..rows.end as usize);
        while !self.compositor.prepare(&rows) {}
        let count = width * rows.len();
        let fields = |colony| {
            let (_, field, overlay) = self.fields.iter().find(|entry| entry.0 == colony).expect("it was copied");
            (field, overlay.as_ref())
        };
        self.compositor.paint(&fields, &mut Band { pixels: &mut self.pixels, width, rows });
        if let Some((next, share)) = &mut self.next {
            next.next_band();
            for (four, &later) in self.pixels.as_chunks_mut().0.iter_mut().zip(next.pixels.as_chunks().0) {
                *four =
                    mix_straight(u32x4::from_array(*four), u32x4::from_array(later), f32x4::each(*share)).to_array();
            }
        }
        Some(cast_slice(&self.pixels[..count]))
    }

    /// Paints all the rows that are left.
    pub fn into_pixels(mut self) -> Vec<u8> {
        let mut pixels = Vec::with_capacity(4 * (self.size.width() * (self.size.height() - self.rows_done)) as usize);
        while let Some(band) = self.next_band() {
            pixels.extend_from_slice(band);
        }
        pixels
    }
}

impl fmt::Debug for Print {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Print").field("size", &self.size).finish_non_exhaustive()
    }
}
