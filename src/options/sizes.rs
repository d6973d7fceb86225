//! From options to sizes: of the grid, of a picture, and in memory.

use super::given::Options;
use super::look::{Look, Scale};
use super::names::Scene;
use super::value::Value;
use super::{strain, table::Key, toward};
use crate::{
    colony::{MAX_AGENTS, population},
    error::Error,
    grid::Grid,
    paint::Finish,
    scene::Settings,
    scene::plasmodium,
    size::Size,
};
use alloc::format;

/// The frame when none is given: the stage.
pub(super) const STAGE: [u32; 2] = [909, 510];
/// Without a size, a sharp finish is painted as for a screen of this many pixels to a CSS pixel.
const PIXEL_RATIO: u32 = 2;
/// An agent and its place in the sorter's spare list.
const BYTES_PER_AGENT: u64 = 36;
/// A further species' trail, guide, stencil and heights, and a photograph's tones, hues and birth cells.
const BYTES_PER_SPECIES_CELL: u32 = 14;
const BYTES_PER_PHOTO_CELL: u32 = 24;
/// A clearing's slopes and shares, and the heights that they are made from.
const BYTES_PER_CLEARING_CELL: u32 = 8;
/// A plasmodium's node: its ground, its state, the searches over it and its share of a picture's shapes.
const BYTES_PER_NODE: u64 = 150;
/// An agent in a checkpoint.
const BYTES_PER_SAVED_AGENT: u64 = 26;
/// A plate whose checkpoints would be larger than this keeps its agents' tracks instead, which are bounded.
const LARGEST_CHECKPOINT: u64 = 48 << 20;
/// On a smaller grid a network's blur would be as wide as the gaps between its tubes.
const FEWEST_NETWORK_CELLS: usize = 50_000;

impl Options {
    /// The most bytes that a plate with these options would keep, apart from pictures larger than its grid.
    ///
    /// # Errors
    /// If the grid or the number of agents would be past its limit.
    pub fn memory(&self) -> Result<u64, Error> {
        let grid = self.plan()?.1;
        let way_back = match self.keeps_tracks(grid) {
            _ if self.finish_in_force().needs_tracks() => 0,
            true => self.track_bytes(grid),
            false => u64::from(self.may_show_threads()) * 2 * self.checkpoint_bytes(grid),
        };
        Ok(self.working_bytes(grid) + way_back)
    }

    /// What it takes to grow and paint, without what is kept in case `threads` is chosen later.
    pub(crate) fn working_bytes(&self, grid: Grid) -> u64 {
        let finish = self.finish_in_force();
        let further = (self.species_in_force() as u32 - 1) * BYTES_PER_SPECIES_CELL
            + u32::from(self.has(Key::Photo)) * BYTES_PER_PHOTO_CELL
            + u32::from(self.has(Key::Avoid)) * BYTES_PER_CLEARING_CELL;
        grid.cells() as u64 * u64::from(self.defaults().bytes_per_cell + finish.bytes_per_cell() + further)
            + self.agents(grid) as u64 * BYTES_PER_AGENT
            + plasmodium::nodes(grid, self.fineness_in_force()) as u64 * BYTES_PER_NODE
            + u64::from(finish.needs_tracks()) * self.track_bytes(grid)
    }

    fn track_bytes(&self, grid: Grid) -> u64 {
        let colonies = if self.scene_in_force() == Scene::Territory { 2 } else { self.species_in_force() };
        colonies as u64 * Finish::Threads.bytes_for_agents(self.agents(grid) / colonies)
    }

    fn checkpoint_bytes(&self, grid: Grid) -> u64 {
        // A cell's pixel is not saved.
        let per_cell = u64::from(self.defaults().bytes_per_cell - 4) * self.species_in_force() as u64;
        grid.cells() as u64 * per_cell + self.agents(grid) as u64 * BYTES_PER_SAVED_AGENT
    }

    pub(crate) fn may_show_threads(&self) -> bool {
        self.defaults().finishes.contains(&Finish::Threads)
    }

    pub(crate) fn keeps_tracks(&self, grid: Grid) -> bool {
        self.finish_in_force().needs_tracks()
            || (self.may_show_threads() && self.checkpoint_bytes(grid) > LARGEST_CHECKPOINT)
    }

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
        if width.or(height).is_some() || self.finish_in_force() == Finish::Soft {
            return Size::for_grid(grid, width, height);
        }
        let [width, height] = self.frame_in_force().map(|side| side * PIXEL_RATIO);
        Size::for_grid(grid, Some(width), (!self.has(Key::Grid)).then_some(height))
    }

    /// What is to grow and on which grid, if that is within the limits.
    pub(crate) fn plan(&self) -> Result<(Settings, Grid), Error> {
        let plan = || {
            self.second_look()?.map(|look| look.plan().map_err(toward::refusal)).transpose()?;
            let settings = self.settings()?;
            let grid = self.grid_for(&settings)?;
            let agents = self.agents(grid);
            if agents > MAX_AGENTS {
                let reason =
                    format!("that is {agents} agents on a {grid} grid, and a plate may have at most {MAX_AGENTS}");
                return Err(Error::new("density", reason));
            }
            Ok((settings, grid))
        };
        plan().map_err(|error| self.explain(error))
    }

    fn agents(&self, grid: Grid) -> usize {
        population(grid, self.or_zero(Key::Density))
    }

    /// The cells of a grid that follows the frame's shape alone. A photograph needs its own, whatever the look.
    pub(super) fn cells_in_all(&self) -> Option<u32> {
        if self.strain().is_some() {
            return (!self.has(Key::Cell)).then_some(strain::CELLS);
        }
        let scale = if self.has(Key::Photo) { Look::PHOTO.scale } else { self.look()?.scale };
        if let (Scale::Cells(cells), false) = (scale, self.has(Key::Cell)) { Some(cells) } else { None }
    }

    fn grid_for(&self, settings: &Settings) -> Result<Grid, Error> {
        let frame = self.frame_in_force();
        let (cell, scale) = if self.has(Key::Image) {
            // Words need finer cells to be read, and finest in a thumbnail, whatever the preset.
            let scale = (frame[0].min(frame[1]) as f32 / 500.0).clamp(0.3, 0.55);
            let scale = if self.scene_in_force() == Scene::Plasmodium { scale + 0.25 } else { scale };
            (self.number(Key::Cell).filter(|_| self.has(Key::Cell)), scale)
        } else {
            (self.number(Key::Cell), self.defaults().cell_scale)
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
        let finer =
            |times: u32| Grid::new(columns * times, rows * times).ok().filter(|_| times == 1 || chosen_by.is_none());
        match settings {
            Settings::Maze(maze) => {
                let [width, height] = maze.grid_needed(chosen_by.is_some());
                finer(width.div_ceil(columns).max(height.div_ceil(rows)))
                    .ok_or_else(|| refusal(format!("this maze needs a grid of at least {width}x{height}")))
            }
            Settings::Network(_) if grid.cells() < FEWEST_NETWORK_CELLS => Ok(finer(2).unwrap_or(grid)),
            // A fine preset would be refused on a 4K screen, for numbers that nobody chose.
            _ if chosen_by.is_none() && !self.has(Key::Density) && self.agents(grid) > MAX_AGENTS => {
                Grid::new(columns / 2, rows / 2)
            }
            _ => Ok(grid),
        }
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
