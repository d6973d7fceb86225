//! Walls that are too thin for a grid's cells to hold.

use crate::field::{Field, Mask, Stroke};
use crate::grid::{Grid, Point};
use crate::math::{length, towards};

/// Fewer pixels of thin wall than this are islets and headlands.
const SHORTEST_HAIRLINE: usize = 48;

/// How many cells thick a straight wall would be, to block as much of the square with this side round a point.
fn thickness(blocked: &Field, at: Point, side: u8) -> f32 {
    let last = blocked.grid().point([1.0; 2]).map(|side| side - 1.0);
    let near = |axis: usize, offset: u8| (at[axis] + f32::from(offset) - f32::from(side / 2)).max(0.0).min(last[axis]);
    let levels = (0..side * side).map(|place| blocked.level([near(0, place % side), near(1, place / side)]));
    levels.sum::<f32>() / f32::from(side)
}

/// On a coast about half of the cells round a point are blocked.
fn is_thin(blocked: &Field, at: Point) -> bool {
    thickness(blocked, at, 5) < 1.6
}

/// Whether some thin wall runs on, as thick from afar as from near by.
fn has_hairline(walls: &Mask, blocked: &Field) -> bool {
    let runs_on = |at| (0.85..1.15).contains(&(thickness(blocked, at, 15) / thickness(blocked, at, 5)));
    walls.covered(blocked.grid()).filter(|&at| is_thin(blocked, at) && runs_on(at)).nth(SHORTEST_HAIRLINE).is_some()
}

/// Whether a line goes through a thin wall. One that only grazes a wall would be clear a cell to one side.
pub(super) fn pierces(walls: &Mask, blocked: &Field, ends: [Point; 2]) -> bool {
    let line = towards(ends[0], ends[1]);
    [0.0, -1.0, 1.0].iter().all(|cells| {
        let aside = cells / (length(line) + 1e-6);
        let moved = ends.map(|[x, y]| [x - line[1] * aside, y + line[0] * aside]);
        walls.met(blocked.grid(), moved).is_some_and(|at| is_thin(blocked, at))
    })
}

/// The thin walls alone, about two cells thick.
pub(super) fn thickened(walls: &Mask, blocked: &Field) -> Field {
    let mut thick = Field::new(blocked.grid());
    for at in walls.covered(blocked.grid()).filter(|&at| is_thin(blocked, at)) {
        thick.stroke(at, at, Stroke { radius: 1.3, slope: 4.0, peak: 1.0 });
    }
    thick
}

/// Walls as a sharp finish should draw them, with any hairlines made thick enough to show.
pub(crate) fn drawn_walls(walls: &Mask, grid: Grid) -> Field {
    let mut drawn = walls.stretched(grid);
    if has_hairline(walls, &drawn) {
        drawn.blend(1.0, &thickened(walls, &drawn), 1.0, 0.0);
    }
    drawn
}
