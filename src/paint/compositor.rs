//! Paints a picture that is between looks, in layers. Most pictures have one.

use super::band::{Band, SLACK};
use super::colour::Colour;
use super::painter::Painter;
use super::pixels::mix_straight;
use super::sharp::Quality;
use super::style::Style;
use super::subject::Subject;
use super::wipe::Wipe;
use crate::{field::Field, grid::Grid, lanes::Splat, size::Size};
use alloc::vec::Vec;
use core::{mem::take, ops::Range};
use wide::{f32x4, u32x4};

/// One painting of a colony, or bare paper.
pub(crate) struct Layer<'a> {
    pub(crate) subject: Option<Subject<'a>>,
    /// Tells its colony from the picture's others.
    pub(crate) colony: u32,
    pub(crate) style: Style,
    /// How much of the layers beneath it covers: along its wipe, or with none by fading in.
    pub(crate) share: f32,
    pub(crate) wipe: Option<Wipe>,
}

/// Gives a colony's field and its overlay, which `soft` reads as it paints.
pub(crate) type Fields<'a, 'b> = &'b dyn Fn(u32) -> (&'a Field, Option<&'a Field>);

/// The colony, its grid, and whether it has hues.
type Purpose = (u32, Grid, bool);

struct PaintedLayer {
    painter: Option<(Purpose, Painter)>,
    style: Style,
    share: f32,
    wipe: Option<Wipe>,
}

pub(super) struct Compositor {
    size: Size,
    layers: Vec<PaintedLayer>,
    /// Those of the last picture, while the next takes over their painters.
    spare: Vec<PaintedLayer>,
    /// A band of the layer that is being laid.
    above: Vec<u32>,
}

impl Compositor {
    pub(super) fn new(size: Size) -> Self {
        Self { size, layers: Vec::new(), spare: Vec::new(), above: Vec::new() }
    }

    pub(super) fn shows_tracks(&self) -> bool {
        self.layers.iter().any(|painted| painted.style.finish.needs_tracks())
    }

    /// Starts a picture. A painter that is kept from the last one keeps its exposure.
    pub(super) fn begin(&mut self, layers: &mut [Layer<'_>], quality: Quality) {
        core::mem::swap(&mut self.layers, &mut self.spare);
        let purpose = |layer: &Layer<'_>| {
            layer.subject.map(|subject| (layer.colony, subject.field.grid(), subject.tone.hues.is_some()))
        };
        for layer in layers.iter_mut() {
            let Layer { style, share, .. } = *layer;
            let serves = |old: &&mut PaintedLayer| {
                let is_alike = Style { colours: style.colours, ..old.style } == style;
                is_alike && old.painter.as_ref().is_some_and(|kept| Some(kept.0) == purpose(layer))
            };
            let painter = self.spare.iter_mut().find(serves).and_then(|old| {
                let (purpose, mut painter) = old.painter.take()?;
                layer
                    .subject
                    .filter(|_| old.style != style)
                    .inspect(|subject| painter.recolour(subject, &style, self.size));
                Some((purpose, painter))
            });
            self.layers.push(PaintedLayer { painter, style, share, wipe: take(&mut layer.wipe) });
        }
        // Painters that are done with make room for new ones.
        self.spare.clear();
        for (painted, layer) in self.layers.iter_mut().zip(layers) {
            if let Some((subject, purpose)) = layer.subject.as_ref().zip(purpose(layer)) {
                let new = || (purpose, Painter::new(subject, &layer.style, self.size));
                painted.painter.get_or_insert_with(new).1.begin(subject, quality);
            }
        }
    }

    /// Does a part of what must be done before these rows can be painted, and says whether that was all.
    pub(super) fn prepare(&mut self, rows: &Range<usize>) -> bool {
        self.layers.iter_mut().flat_map(|painted| &mut painted.painter).all(|(_, painter)| painter.prepare(rows))
    }

    /// Overwrites every pixel of the band.
    pub(super) fn paint(&mut self, fields: Fields<'_, '_>, band: &mut Band<'_>) {
        let (count, mut beneath) = (band.width * band.rows.len(), None::<Colour>);
        for PaintedLayer { painter, style, share, wipe } in &mut self.layers {
            let paper = style.colours.paper;
            if beneath.is_some() {
                self.above.resize(count + SLACK, 0);
            }
            let pixels = if beneath.is_some() { &mut self.above[..] } else { &mut *band.pixels };
            match painter {
                Some(((colony, ..), painter)) => {
                    let (field, overlay) = fields(*colony);
                    painter.paint(field, overlay, &mut Band { pixels, width: band.width, rows: band.rows.clone() });
                }
                None => pixels.fill(paper.pixel()),
            }
            match (beneath.replace(paper), wipe) {
                (None, _) => {}
                (Some(beneath), Some(wipe)) => wipe.lay(&self.above, band, *share, [beneath, paper], self.size),
                (Some(_), None) => {
                    let fours = band.pixels[..count.next_multiple_of(4)].as_chunks_mut::<4>().0.iter_mut();
                    for (four, &above) in fours.zip(self.above.as_chunks().0) {
                        *four = mix_straight(u32x4::from_array(*four), u32x4::from_array(above), f32x4::each(*share))
                            .to_array();
                    }
                }
            }
        }
    }
}
