//! What every living scene can do.

use super::influences::Influences;
use super::plants::{self, MOST_PLANTS, Plant, Plants};
use crate::colony::{Colony, Homing};
use crate::paint::Subject;
use crate::{error::Error, grid::Grid, grid::Point, options::Options, tubes::Network};
use alloc::vec::Vec;

/// Stepping allocates nothing, except for a new maze, a found food, and while hyphae or a plasmodium outgrow their lists.
///
/// A scene also has a `DESCRIPTION`, `new(options, grid, seed)`, and `adapt(options, grid)`, which carries it over to
/// other live options or another grid. With nothing changed, `adapt` leaves the simulation as it is.
pub(crate) trait Simulation: Send + Sync {
    /// Comes before each step. Agents are steered for every scene alike, so most scenes do without it.
    fn sense(&mut self, _influences: &mut Influences, _step: u64) {}

    /// Takes the step that follows `step` finished ones.
    fn step(&mut self, step: u64);

    /// A scene with none must have a `subject` and a `trail` of its own.
    fn colonies(&self) -> &[Colony] {
        &[]
    }

    fn colonies_mut(&mut self) -> &mut [Colony] {
        &mut []
    }

    /// Lives under several looks at once, in these shares, and gives its grid. Most scenes cannot, and are adapted to
    /// the mean of the looks. `is_new` says whether the looks have changed since the last call.
    fn mingle(&mut self, _looks: &[&Options], _shares: &[f32], _is_new: bool) -> Option<Grid> {
        None
    }

    /// What it shows under the look with this index.
    fn subject(&self, _look: usize) -> Subject<'_> {
        Subject::new(&self.colonies()[0].trail, self.colonies())
    }

    /// The map, row by row, in the model's units.
    fn trail(&self) -> Vec<f32> {
        let mut sums = self.colonies()[0].trail.to_vec();
        self.colonies()[1..].iter().for_each(|colony| colony.trail.add_to(&mut sums));
        sums
    }

    fn agents(&self) -> usize {
        self.colonies().iter().map(|colony| colony.agents.count()).sum()
    }

    /// At fractions of the grid.
    fn plant(&mut self, plants: &mut Plants, at: Point, kind: Plant) {
        plants::add(&mut plants.lures, at, kind, MOST_PLANTS);
    }

    /// Follows every change to the plants or the grid, for a scene that shows them.
    fn mark(&mut self, _plants: &Plants) {}

    /// Its own, in cells.
    fn foods(&self) -> Vec<Point> {
        Vec::new()
    }

    /// The tubes that are left.
    fn graph(&self) -> Option<Network> {
        None
    }

    /// The corner and the size of a maze's rooms.
    fn board(&self) -> Option<[Point; 2]> {
        None
    }

    /// While a loop closes, takes whatever it shows besides its colonies a step toward its twin's.
    fn home(&mut self, _twin: &Self, _homing: Homing)
    where
        Self: Sized,
    {
    }

    /// Whether it has arrived, solved its maze or joined its foods.
    fn is_settled(&self) -> bool {
        false
    }

    /// For a loop that ends where it began: the steps for which it stays, and those in which it then draws back.
    fn return_after(&mut self, _steps: u32, _withdrawal: u32) {}

    /// What it has had to leave out of its options.
    fn warning(&self) -> Option<Error> {
        None
    }
}
