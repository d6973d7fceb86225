//! Where agents are born, at first and on renewal. It gives a picture a subject.

use crate::colony::Agent;
use crate::math::{circle, lerp, sqrt};
use crate::{grid::Grid, grid::Point, options::Start, rng::Rng};
use borsh::{BorshDeserialize, BorshSerialize};

/// A start as one seed lays it out.
#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
pub(super) struct Birthplace {
    start: Start,
    /// The middle of a round start, in fractions of the grid.
    focus: Point,
    /// Draws from 0 to 1, which size and place its parts.
    layout: [f32; 4],
}

impl Birthplace {
    pub(super) fn new(start: Start, focus: Point, seed: u32) -> Self {
        let mut rng = Rng::new(seed, 0x57A7);
        Self { start, focus, layout: [(); 4].map(|()| rng.share()) }
    }

    pub(super) fn is_anywhere(&self) -> bool {
        self.start == Start::Scatter
    }

    pub(super) fn agent(&self, grid: Grid, rng: &mut Rng) -> Agent {
        if self.is_anywhere() {
            return Agent::anywhere(grid, rng);
        }
        let ([size, phase, lean, side], unit) = (self.layout, grid.shorter_side() as f32);
        let (middle, angle, share) = (grid.point(self.focus), rng.share(), rng.share());
        let around = |centre: Point, radius: f32| [0, 1].map(|axis| centre[axis] + circle(angle)[axis] * radius * unit);
        let (at, heading) = match self.start {
            Start::Scatter | Start::Disc => (around(middle, lerp(0.2, 0.34, size) * sqrt(share)), None),
            Start::Ring => (around(middle, lerp(0.27, 0.36, size) + 0.05 * share), None),
            Start::Vortex => {
                let heading = angle + if side < 0.5 { 0.25 } else { 0.75 };
                (around(middle, lerp(0.28, 0.42, size) * sqrt(share)), Some(heading))
            }
            Start::Horizon => {
                let wave = lerp(0.06, 0.2, lean) * circle(angle + phase)[1];
                let across = (wave + lerp(0.12, 0.3, size) * (share - 0.5)) * unit;
                ([angle * grid.columns() as f32, middle[1] + across], None)
            }
            Start::Islands => {
                let (radius, turns) = [(0.19, 0.0), (0.19, 0.0), (0.19, 0.0), (0.13, 0.36), (0.13, 0.36), (0.08, 0.66)]
                    [rng.below(6) as usize];
                let [x, y] = circle(phase + turns);
                (around(grid.point([0.5 + 0.27 * x, 0.5 + 0.22 * y]), radius * sqrt(share)), None)
            }
        };
        // A place before the first row or column wraps round.
        let agent = Agent::on([0, 1].map(|axis| at[axis] + grid.size()[axis] as f32), rng);
        heading.map_or(agent, |turns| Agent { heading: (turns * 65_536.0) as i32 as i16, ..agent })
    }
}
