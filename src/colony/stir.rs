//! A slow current. Without one, species anneal into straight stripes round the torus.

use super::{agent::FINE, agents::Agents};
use crate::lanes::{constant, unrolled};
use crate::math::nearest;

/// About how many cells long a wave of the current is.
const WAVELENGTH: u32 = 130;
/// How far its waves move in a step, across and down, in 65,536ths of their length. They never fall into step.
const DRIFT: [u64; 2] = [19, 65_536 - 13];

/// Carries each agent by at most `speed` cells, which must be from 0 to 1: across by a wave in y, and down by one in x.
pub(super) fn stir(agents: &mut Agents, speed: f64, step: u64) {
    let sides = agents.grid().size();
    // Whole waves fit the grid, so that the picture still tiles.
    let per_cell =
        sides.map(|side| constant(((side + WAVELENGTH / 2) / WAVELENGTH).max(1).wrapping_mul(65_536 / side) as i16));
    let phases = DRIFT.map(|drift| constant(step.wrapping_mul(drift) as i16));
    // The wave is two parabolas, whose peaks are a quarter of the scale.
    let (top, size) = (constant(i16::MAX), constant(nearest(4.0 * speed * f64::from(FINE)) as i16));
    for mut pack in agents.packs_mut(0..agents.packs().len()) {
        let by = unrolled!(axis in [0, 1] => {
            let angle = pack.cell[1 - axis] * per_cell[1 - axis] + phases[axis];
            let angle = angle.max(-top);
            angle.mul_scale_round(top - angle.abs()).mul_scale_round(size)
        });
        pack.carry(by);
    }
}
