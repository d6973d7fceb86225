//! Deposits as a pass of their own, for scenes whose agents do not lay on the map that they sense.

use super::agents::Agents;
use super::gait::Layout;
use super::level::{FULL, Level};
use super::map::Map;

/// `amount` and `cap` are in the map's own units. `weights`, laid out like the map, scale each deposit.
#[inline(never)]
pub(super) fn lay<L: Level>(agents: &Agents, map: &mut Map<L>, [amount, cap, _]: [f32; 3], weights: Option<&[u16]>) {
    let (cells, amount) = (map.cells_mut(), L::from_f32(amount));
    let layout = Layout::new(agents.grid(), 0, 1);
    for pack in 0..agents.packs.len() {
        for cell in agents.cells(pack, &layout) {
            cells[cell] = cells[cell].plus(amount, weights.map_or(FULL, |weights| weights[cell]), cap);
        }
    }
}
