//! From options to sizes: of the grid, and of a picture.

use super::given::Options;
use super::value::Value;
use super::{table::Key, toward};
use crate::colony::{MAX_AGENTS, population};
use crate::{error::Error, grid::Grid, size::Size};
use alloc::format;

/// The frame when none is given: the stage.
pub(super) const STAGE: [u32; 2] = [909, 510];
/// Without a size, a sharp finish is painted as for a screen of this many pixels to a CSS pixel.
const PIXEL_RATIO: u32 = 2;

impl Options {
    /// Whether the grid follows from the frame's shape alone, as an edition's or a photograph's does.
    pub fn follows_shape(&self) -> bool {
        !self.has(Key::Grid) && self.cells_in_all().is_some()
    }

    /// The size of a picture of this grid. A side that is left out follows its shape. With neither, `soft` has a
    /// pixel to a cell, and a sharp finish fills twice the frame.
    ///
    /// # Errors
    /// If it would be past the limits.
    pub fn size_for(&self, grid: Grid, width: Option<u32>, height: Option<u32>) -> Result<Size, Error> {
        if width.or(height).is_some() || !self.finish_in_force().is_sharp() {
            return Size::for_grid(grid, width, height);
        }
        let [width, height] = self.frame_in_force().map(|side| side * PIXEL_RATIO);
        Size::for_grid(grid, Some(width), (!self.has(Key::Grid)).then_some(height))
    }

    /// The grid to grow on, if the options go together and are within the limits.
    pub(crate) fn plan(&self) -> Result<Grid, Error> {
        let plan = || {
            self.second_look()?.map(|look| look.plan().map_err(toward::refusal)).transpose()?;
            (self.description().check)(self)?;
            let grid = self.grid_for()?;
            let agents = self.agents(grid);
            if agents > MAX_AGENTS {
                let reason =
                    format!("that is {agents} agents on a {grid} grid, and a plate may have at most {MAX_AGENTS}");
                return Err(Error::new("density", reason));
            }
            Ok(grid)
        };
        plan().map_err(|error| self.explain(error))
    }

    pub(crate) fn agents(&self, grid: Grid) -> usize {
        population(grid, self.or_zero(Key::Density))
    }

    /// The cells of a grid that follows the frame's shape alone.
    pub(super) fn cells_in_all(&self) -> Option<u32> {
        self.template.as_ref()?.cells.filter(|_| !self.has(Key::Cell))
    }

    fn grid_for(&self) -> Result<Grid, Error> {
        let frame = self.frame_in_force();
        let (cell, scale) = if self.has(Key::Image) {
            // Words need finer cells to be read, and finest in a thumbnail, whatever the preset.
            let scale = (frame[0].min(frame[1]) as f32 / 500.0).clamp(0.3, 0.55);
            (self.number(Key::Cell).filter(|_| self.has(Key::Cell)), scale + self.description().motif_coarsening)
        } else {
            (self.number(Key::Cell), self.description().cell_scale)
        };
        // Rounding would give a small frame another shape than a large one.
        let shape = if let Some(&Value::Frame(exact)) = self.given(Key::Frame) { exact } else { frame.map(f64::from) };
        let by_shape = self.cells_in_all().map(|cells| Grid::size_for_shape(shape, cells));
        let [columns, rows] =
            self.size(Key::Grid).or(by_shape).unwrap_or_else(|| Grid::size_for_frame(frame, cell, scale));
        let chosen_by = [Key::Grid, Key::Cell].into_iter().find(|&key| self.has(key));
        let refusal = |reason| Error::new(chosen_by.unwrap_or(Key::Frame).name(), reason);
        let limits = "past 8000 a side or 4096x4096 cells in all; use a larger cell";
        let grid =
            Grid::new(columns, rows).map_err(|_| refusal(format!("the grid would be {columns}x{rows}, {limits}")))?;
        let grid = (self.description().refine)(self, grid).map_err(refusal)?;
        // A fine preset would be refused on a 4K screen, for numbers that nobody chose.
        let is_too_fine = chosen_by.is_none() && !self.has(Key::Density) && self.agents(grid) > MAX_AGENTS;
        if is_too_fine { Grid::new(columns / 2, rows / 2) } else { Ok(grid) }
    }

    pub(crate) fn has_chosen_grid(&self) -> bool {
        self.has(Key::Grid) || self.has(Key::Cell)
    }

    /// So many times as fine, unless the grid was chosen or that is past the limits.
    pub(crate) fn finer(&self, grid: Grid, times: u32) -> Option<Grid> {
        Grid::new(grid.columns() * times, grid.rows() * times).ok().filter(|_| times == 1 || !self.has_chosen_grid())
    }

    /// As a share of the shorter side. A binary fraction keeps a recipe's lines short.
    pub(crate) fn brush_width(&self) -> f32 {
        let [width, height] = self.frame_in_force();
        let share = self.or_zero(Key::BrushSize) / f64::from(width.min(height));
        crate::math::nearest(share.min(1.0) * 1024.0) as f32 / 1024.0
    }

    pub(super) fn frame_in_force(&self) -> [u32; 2] {
        self.size(Key::Frame).unwrap_or(STAGE)
    }
}
