//! Walls that are too thin for a grid's cells to hold.

use crate::field::{Field, Mask, Stroke};
use crate::grid::Point;
use crate::math::{length, towards};

/// Whether little is blocked in the 5×5 cells round a point. On a coast about half is.
fn is_thin(blocked: &Field, at: Point) -> bool {
    let last = blocked.grid().point([1.0; 2]).map(|side| side - 1.0);
    let near = |axis: usize, offset: u8| (at[axis] + f32::from(offset) - 2.0).max(0.0).min(last[axis]);
    (0..25).map(|place| blocked.level([near(0, place % 5), near(1, place / 5)])).sum::<f32>() < 8.0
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
