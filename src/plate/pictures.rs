//! A plate's pictures.

use super::Plate;
use crate::paint::{Print, Quality, Screen, Sheet, Style, drawing, veins_svg};
use crate::{error::Error, size::Size};
use alloc::string::String;

impl Plate {
    fn style(&self) -> Style {
        self.state.options.style(self.state.grid)
    }

    /// Paints the current step, and returns a pixel for each cell: rows of sRGB bytes with straight alpha.
    pub fn paint(&mut self) -> &[u8] {
        self.paint_whole(self.state.grid.into(), Quality::Exact)
    }

    /// Paints the current step at any size, as one frame of a moving picture. It is the same as a [`Plate::print`],
    /// except that `threads` is many times faster for building on the last frame, and so differs a little.
    pub fn preview(&mut self, size: Size) -> &[u8] {
        self.paint_whole(size, Quality::Moving { one_in: 1 })
    }

    fn paint_whole(&mut self, size: Size, quality: Quality) -> &[u8] {
        self.begin_picture(size, quality);
        while !self.paint_band() {}
        self.pixels()
    }

    pub(crate) fn begin_picture(&mut self, size: Size, quality: Quality) {
        let (subject, style) = (self.state.subject(), self.style());
        self.screen.take_if(|screen| !screen.is_for(&subject, style, size));
        self.screen.get_or_insert_with(|| Screen::new(&subject, style, size)).begin(&subject, quality);
    }

    /// Says whether there is nothing left to paint.
    pub(crate) fn paint_band(&mut self) -> bool {
        self.screen.as_mut().is_none_or(|screen| screen.paint_band(&self.state.subject()))
    }

    pub(crate) fn pixels(&self) -> &[u8] {
        self.screen.as_ref().map_or(&[], Screen::bytes)
    }

    /// The current step at any size: the same picture, with finer edges.
    pub fn print(&self, size: Size) -> Print {
        Print::new(&self.state.subject(), &self.style(), size)
    }

    /// The current step as an SVG in millimetres, with a layer for each ink.
    ///
    /// # Errors
    /// If the sheet has no pen and the finish is `soft` or `relief`, or a photograph has its own colours.
    pub fn drawing(&self, sheet: Sheet) -> Result<String, Error> {
        drawing(&self.state.subject(), &self.style(), sheet)
    }

    /// The veins of the `hyphae` scene as an SVG, in long strokes for a plotter.
    pub fn svg(&self, size: Size) -> Option<String> {
        veins_svg(&self.state.scene.subject(), &self.style(), size)
    }
}
