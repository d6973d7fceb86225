//! What visitors have drawn on a plate.

mod layer;
mod stroke;

pub(crate) use layer::Layer;
pub use stroke::Brush;
pub(crate) use stroke::Stroke;

use crate::{grid::Grid, snapshot::snapshot};

/// A layer is absent while it is bare.
#[derive(Clone, Default)]
pub(crate) struct Sketch {
    /// Food, salt and walls, in the order of [`Brush`].
    pub(crate) layers: [Option<Layer>; 3],
}

snapshot!(Sketch { layers });

impl Sketch {
    pub(crate) fn draw(&mut self, stroke: &Stroke, grid: Grid) {
        for (index, layer) in self.layers.iter_mut().enumerate() {
            if index == stroke.brush as usize {
                layer.get_or_insert_with(|| Layer::new(grid)).draw(stroke, grid, false);
            } else if let Some(layer) = layer.as_mut().filter(|_| stroke.brush == Brush::Erase) {
                layer.draw(stroke, grid, true);
            }
        }
    }
}
