//! The part of a colony's rules that a scene fixes, and no option can change.

use crate::colony::TurnRule;

#[derive(Clone, Copy)]
pub(crate) struct Model {
    pub(crate) rule: TurnRule,
    /// Whether it blurs toward the 3×3 mean, or else the mean of four neighbours.
    pub(crate) corners: bool,
    /// The cap and the decay, where they are not options.
    pub(crate) cap: f32,
    pub(crate) decay: f32,
    /// 16 bits serve a cap of up to this many deposits. A higher cap is coloured as if it were this one.
    pub(crate) most_deposits: f32,
}

impl Model {
    /// What the variations have in common.
    pub(crate) const VARIATION: Self =
        Self { rule: TurnRule::Strongest, corners: false, cap: 1.0, decay: 1.0, most_deposits: 32.0 };
}
