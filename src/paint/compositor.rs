//! Paints a picture that is between looks, in layers. Most pictures have one.

use super::band::{Band, SLACK};
use super::colour::Colour;
use super::pixels::mix_straight;
use super::sharp::Quality;
use super::{painter::Painter, view::Setup};
use super::{style::Style, subject::Subject, tiles::Tiles, view::View, wipe::Wipe};
use crate::{field::Field, grid::Grid, lanes::Splat};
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
    setup: Setup,
    share: f32,
    wipe: Option<Wipe>,
}

#[derive(Default)]
pub(super) struct Compositor {
    layers: Vec<PaintedLayer>,
    /// Those of the last picture, while the next takes over their painters.
    spare: Vec<PaintedLayer>,
    /// A band of the layer that is being laid.
    above: Vec<u32>,
}

impl Compositor {
    pub(super) fn shows_tracks(&self) -> bool {
        self.layers.iter().any(|layer| layer.setup.style.finish.needs_tracks())
    }

    /// Starts a picture. A painter that is kept from the last one keeps its exposure. If it `follows` that one, with
    /// only steps between, it may have only some [`damage`](Self::damage) to paint.
    pub(super) fn begin(&mut self, layers: &mut [Layer<'_>], view: View, quality: Quality, follows: bool) {
        core::mem::swap(&mut self.layers, &mut self.spare);
        let mut follows = follows && layers.len() == 1 && self.spare.len() == 1;
        let purpose = |layer: &Layer<'_>| {
            layer.subject.map(|subject| (layer.colony, subject.field.grid(), subject.tone.hues.is_some()))
        };
        for layer in layers.iter_mut() {
            let (style, share) = (layer.style, layer.share);
            let setup = Setup { style, view, is_draft: quality != Quality::Exact };
            let serves = |old: &&mut PaintedLayer| {
                let is_alike = Style { colours: style.colours, ..old.setup.style } == style;
                is_alike && old.painter.as_ref().is_some_and(|kept| Some(kept.0) == purpose(layer))
            };
            let mut painter = self.spare.iter_mut().find(serves).and_then(|old| old.painter.take());
            follows &= painter.as_ref().is_some_and(|(_, painter)| painter.setup == setup);
            if let Some(((_, painter), subject)) =
                painter.as_mut().filter(|kept| kept.1.setup != setup).zip(layer.subject)
            {
                painter.renew(&subject, setup);
            }
            self.layers.push(PaintedLayer { painter, setup, share, wipe: take(&mut layer.wipe) });
        }
        // Painters that are done with make room for new ones.
        self.spare.clear();
        for (painted, layer) in self.layers.iter_mut().zip(layers) {
            if let Some((subject, purpose)) = layer.subject.as_ref().zip(purpose(layer)) {
                let new = || (purpose, Painter::new(subject, painted.setup));
                painted.painter.get_or_insert_with(new).1.begin(subject, quality, follows);
            }
        }
    }

    /// The tiles in which this picture differs from the last, if it will paint no others.
    pub(super) fn damage(&self) -> Option<&Tiles> {
        self.layers.first()?.painter.as_ref()?.1.damage()
    }

    /// Does a part of what must be done before these rows can be painted, and says whether that was all.
    pub(super) fn prepare(&mut self, rows: &Range<usize>) -> bool {
        self.layers.iter_mut().flat_map(|layer| &mut layer.painter).all(|(_, painter)| painter.prepare(rows))
    }

    /// Overwrites the band, though outside its damage perhaps with nonsense.
    pub(super) fn paint(&mut self, fields: Fields<'_, '_>, band: &mut Band<'_>) {
        let (count, mut beneath) = (band.width * band.rows.len(), None::<Colour>);
        for PaintedLayer { painter, setup: Setup { style, view, .. }, share, wipe } in &mut self.layers {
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
                (Some(beneath), Some(wipe)) => wipe.lay(&self.above, band, *share, [beneath, paper], *view),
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
