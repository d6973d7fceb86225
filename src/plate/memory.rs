//! How much memory a plate would take.

use crate::options::{Key, Options};
use crate::{error::Error, grid::Grid, paint::Finish};

/// An agent and its place in the sorter's spare list.
const BYTES_PER_AGENT: u64 = 36;
/// A further species' trail, guide, stencil and heights, and a photograph's tones, hues and birth cells.
const BYTES_PER_SPECIES_CELL: u32 = 14;
const BYTES_PER_PHOTO_CELL: u32 = 24;
/// A clearing's slopes and shares, and the heights that they are made from.
const BYTES_PER_CLEARING_CELL: u32 = 8;
/// An agent in a checkpoint.
const BYTES_PER_SAVED_AGENT: u64 = 26;
/// A plate whose checkpoints would be larger than this keeps its agents' tracks instead, which are bounded.
const LARGEST_CHECKPOINT: u64 = 48 << 20;

impl Options {
    /// The most bytes that a plate with these options would keep, apart from pictures larger than its grid.
    ///
    /// # Errors
    /// If the grid or the number of agents would be past its limit.
    pub fn memory(&self) -> Result<u64, Error> {
        let grid = self.plan()?;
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
        grid.cells() as u64 * u64::from(self.description().bytes_per_cell + finish.bytes_per_cell() + further)
            + self.agents(grid) as u64 * BYTES_PER_AGENT
            + (self.description().further_bytes)(self, grid)
            + u64::from(finish.needs_tracks()) * self.track_bytes(grid)
    }

    fn track_bytes(&self, grid: Grid) -> u64 {
        let colonies = self.description().colonies * self.species_in_force();
        colonies as u64 * Finish::Threads.bytes_for_agents(self.agents(grid) / colonies)
    }

    fn checkpoint_bytes(&self, grid: Grid) -> u64 {
        // A cell's pixel is not saved.
        let per_cell = u64::from(self.description().bytes_per_cell - 4) * self.species_in_force() as u64;
        grid.cells() as u64 * per_cell + self.agents(grid) as u64 * BYTES_PER_SAVED_AGENT
    }

    pub(crate) fn may_show_threads(&self) -> bool {
        self.description().finishes.iter().any(|finish| finish.needs_tracks())
    }

    pub(crate) fn keeps_tracks(&self, grid: Grid) -> bool {
        self.finish_in_force().needs_tracks()
            || (self.may_show_threads() && self.checkpoint_bytes(grid) > LARGEST_CHECKPOINT)
    }
}
