//! Visitors' strokes, on top of any finish.

use super::{band::Band, colour::Colours, style::Style, subject::Subject};
use crate::{size::Size, sketch::Sketch};

pub(super) struct SketchPainter {
    colours: Colours,
    size: Size,
    sketch: Sketch,
}

impl SketchPainter {
    pub(super) fn new(style: &Style, size: Size) -> Self {
        Self { colours: style.colours, size, sketch: Sketch::default() }
    }

    pub(super) fn begin(&mut self, subject: &Subject<'_>) {
        self.sketch = subject.sketch.cloned().unwrap_or_default();
    }

    pub(super) fn apply(&mut self, band: &mut Band<'_>) {
        let inks = [self.colours.accent, self.colours.ink, self.colours.marks()];
        for (layer, ink) in self.sketch.layers.iter().zip(inks) {
            let Some(layer) = layer else { continue };
            for y in band.rows.clone() {
                for x in 0..band.width {
                    if layer.covers([x as f32 / band.width as f32, y as f32 / self.size.height() as f32]) {
                        band.row_onward(y)[x] = ink.pixel();
                    }
                }
            }
        }
    }
}
