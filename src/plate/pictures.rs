//! A plate's pictures.

use super::Plate;
use crate::paint::{Lens, Print, Quality, Screen, Sheet, drawing, veins_svg};
use crate::{error::Error, options::Ability, size::Size};
use alloc::string::String;

impl Plate {
    /// Paints the current step, and returns a pixel for each cell: rows of sRGB bytes with straight alpha.
    pub fn paint(&mut self) -> &[u8] {
        self.paint_whole(self.grid().into(), Quality::Exact)
    }

    /// Paints the current step at any size, as one frame of a moving picture. It is the same as a [`Plate::print`],
    /// except that `threads` and a plasmodium are several times faster for building on the last frame, and so differ
    /// a little.
    pub fn preview(&mut self, size: Size) -> &[u8] {
        self.paint_whole(size, Quality::Moving { one_in: 1 })
    }

    fn paint_whole(&mut self, size: Size, quality: Quality) -> &[u8] {
        self.begin_picture(size.sides(), [0; 2], size, quality);
        while !self.paint_band() {}
        self.pixels()
    }

    /// Starts on the part of this size, from that corner, of a picture that fills a frame of so many pixels.
    pub(crate) fn begin_picture(&mut self, frame: [u32; 2], corner: [u32; 2], size: Size, quality: Quality) {
        self.screen.take_if(|screen| screen.size != size.sides());
        let view = self.state.lens().view(frame).part(corner, size);
        let screen = self.screen.get_or_insert_with(|| Screen::new(size.sides()));
        self.state.with_layers(&mut |layers| screen.begin(layers, view, quality));
    }

    /// The rows and the columns that have been painted since this was last asked.
    #[cfg(feature = "web")]
    pub(crate) fn take_changed(&mut self) -> Option<[core::ops::Range<usize>; 2]> {
        self.screen.as_mut()?.take_changed()
    }

    /// Says whether there is nothing left to paint.
    pub(crate) fn paint_band(&mut self) -> bool {
        crate::progress::still_working();
        let fields = |id: u32| {
            let subject = self.state.cultures[self.state.index_of(id)].scene.subject(0);
            (subject.field, subject.scenery.overlay)
        };
        self.screen.as_mut().is_none_or(|screen| screen.paint_band(&fields))
    }

    pub(crate) fn pixels(&self) -> &[u8] {
        self.screen.as_ref().map_or(&[], Screen::bytes)
    }

    /// The current step at any size: the same picture, with finer edges.
    pub fn print(&self, size: Size) -> Print {
        self.print_through(self.state.lens(), size)
    }

    /// A moment that is this share of the way to `next`, which is the same plate a few steps later, for slow motion.
    pub fn print_toward(&self, next: &Self, share: f32, size: Size) -> Print {
        let lens = self.state.lens().toward(next.state.lens(), share.into());
        self.print_through(lens, size).toward(next.print_through(lens, size), share)
    }

    fn print_through(&self, lens: Lens, size: Size) -> Print {
        let mut print = None;
        self.state.with_layers(&mut |layers| print = Some(Print::new(layers, size, lens)));
        print.expect("the layers were lent")
    }

    /// The part of the picture that `zoom` and `focus` now show: its x, y, width and height, each from 0 to 1.
    pub fn view(&self) -> [f64; 4] {
        self.state.lens().window()
    }

    /// The current step as an SVG in millimetres, with a layer for each ink. Between looks, it has the one that shows most.
    ///
    /// # Errors
    /// If the sheet has no pen and the finish is `soft` or `relief`, or a photograph has its own colours.
    pub fn drawing(&self, sheet: Sheet) -> Result<String, Error> {
        let layer = self.state.main_layer();
        let (subject, style) = (layer.subject.expect("a look has a colony"), layer.style);
        let look = &self.state.cultures[self.state.index_of(layer.colony)].parts[0].look;
        if sheet.pen.is_none() && !style.finish.has_lines() && !look.can(Ability::Traces) {
            let reason = "it has no lines or shapes; for vectors choose ink, contour or threads, or give a pen";
            return Err(Error::new("finish", reason).quoting(style.finish.name()));
        }
        if sheet.pen.is_none() && style.takes_hues && subject.tone.hues.is_some() {
            return Err(Error::new("photo-colours", "vectors have a layer for each ink, so this must be inks"));
        }
        Ok(drawing(&subject, &style, sheet, self.state.lens()))
    }

    /// The veins of the `hyphae` scene as an SVG, in long strokes for a plotter.
    pub fn svg(&self, size: Size) -> Option<String> {
        let layer = self.state.main_layer();
        veins_svg(&layer.subject?, &layer.style, size, self.state.lens())
    }
}
