//! Where a second set of rules holds. It gives a picture regions.

use crate::math::{circle, length, towards};
use crate::{field::Field, grid::Grid, grid::Point, options::Blend};

impl Blend {
    /// The share of the second set in each cell. Opposite edges agree, so that the picture tiles.
    pub(super) fn map(self, grid: Grid, focus: Point) -> Option<Field> {
        let (size, unit) = (grid.point([1.0; 2]), grid.shorter_side() as f32);
        let along = usize::from(size[1] > size[0]);
        let share: &dyn Fn(Point) -> f32 = match self {
            Self::None => return None,
            Self::Disc => &|at| {
                let apart = towards(at, grid.point(focus));
                let nearest = [0, 1].map(|axis| apart[axis].abs().min(size[axis] - apart[axis].abs()));
                (0.48 - length(nearest) / unit) / 0.2
            },
            Self::Sweep => &|at| 0.5 - 0.8 * circle(at[along] / size[along])[1],
        };
        let mut map = Field::new(grid);
        map.fill(&|at| {
            let share = share(at).clamp(0.0, 1.0);
            share * share * (3.0 - 2.0 * share)
        });
        Some(map)
    }
}
