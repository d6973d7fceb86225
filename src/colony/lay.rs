//! Deposits as a pass of their own, for scenes whose agents do not lay on the map that they sense.

use super::agents::Agents;
use super::gait::Layout;
use super::level::{FULL, Level};
use super::map::Map;

/// `amount` and `cap` are in the map's own units. `weights`, laid out like the map, scale each deposit.
#[inline(never)]
pub(super) fn lay<L: Level>(agents: &Agents, map: &mut Map<L>, [amount, cap, _]: [f32; 3], weights: Option<&[u16]>) {
    let cells = map.cells_mut();
    let per_level = amount / f32::from(FULL);
    let layout = Layout::new(agents.grid(), 0, 1);
    for pack in 0..agents.packs.len() {
        for cell in agents.cells(pack, &layout) {
            let sum = cells[cell].to_f32() + weights.map_or(amount, |weights| f32::from(weights[cell]) * per_level);
            cells[cell] = L::from_f32(if sum < cap { sum } else { cap });
        }
    }
}
