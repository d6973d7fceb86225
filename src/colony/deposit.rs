//! Deposits as a pass of their own, for scenes whose agents do not lay on the map that they sense.

use super::addressing::Addressing;
use super::agents::Agents;
use super::rules::Rules;
use crate::field::{FULL, Field, Raster, Sample};

/// What an agent adds to a cell, in the raster's own units.
#[derive(Clone, Copy)]
pub(super) struct Deposit {
    pub(super) amount: f32,
    pub(super) cap: f32,
    pub(super) full: f32,
}

impl Deposit {
    pub(super) fn on(trail: &Field, rules: &Rules) -> Self {
        let unit = trail.unit();
        Self { amount: rules.deposit / unit, cap: rules.cap / unit, full: trail.full() / unit }
    }
}

/// `weights`, laid out like the map, scale each deposit.
pub(super) fn deposit<S: Sample>(
    agents: &Agents,
    map: &mut Raster<S>,
    Deposit { amount, cap, .. }: Deposit,
    weights: Option<&[u16]>,
) {
    let (cells, amount) = (map.cells_mut(), S::from_f32(amount));
    let addressing = Addressing::new(agents.grid(), 0, 1);
    for pack in 0..agents.packs().len() {
        for cell in agents.cells(pack, &addressing) {
            cells[cell] = cells[cell].plus(amount, weights.map_or(FULL, |weights| weights[cell]), cap);
        }
    }
}
