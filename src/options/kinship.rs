//! How two looks are related, which decides how one becomes the other.

use super::description::Ability;
use super::given::Options;
use super::table::{Effect, Fact, Key};
use super::value::Value;
use crate::math::nearest;

impl Options {
    pub(crate) fn transition_steps(&self) -> u32 {
        nearest(self.or_zero(Key::Transition) * 60.0)
    }

    /// Whether the two have the same value for each of these options of a look.
    fn agrees(&self, other: &Self, counts: &dyn Fn(Key) -> bool) -> bool {
        Key::ALL.iter().filter(|&&key| key.is_of_look() && counts(key)).all(|&key| match key {
            Key::Scene => self.scene_in_force() == other.scene_in_force(),
            Key::Edition => self.edition_number() == other.edition_number(),
            _ => self.given(key) == other.given(key),
        })
    }

    pub(crate) fn is_same_look(&self, other: &Self) -> bool {
        self.agrees(other, &|_| true)
    }

    /// Whether they differ only in how they are painted.
    pub(crate) fn grows_as(&self, other: &Self) -> bool {
        self.agrees(other, &|key| key.effect() != Effect::Repaint)
    }

    /// Whether one colony can migrate from this look to the other.
    pub(crate) fn is_kin(&self, other: &Self) -> bool {
        let needs_own_colony = |key: Key| match key {
            Key::Warm => false,
            _ if key.is(Fact::Ground) => !self.can(Ability::Mingles),
            _ => key.effect() == Effect::Restart,
        };
        self.agrees(other, &needs_own_colony) && !self.inverts_photo(other)
    }

    /// Takes each rule that is one number a share of the way to the other's.
    pub(crate) fn approach(&mut self, other: &Self, share: f64) {
        for &key in Key::ALL.iter().filter(|key| key.effect() == Effect::Live) {
            if let Some((own, goal)) = self.number(key).zip(other.number(key)).filter(|(own, goal)| own != goal) {
                let number = if own.max(goal).is_finite() { own + (goal - own) * share } else { own.max(goal) };
                self.replace(key, Some(Value::Number(number)));
            }
        }
    }
}
