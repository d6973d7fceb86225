//! How two looks are related, which decides how one becomes the other.

use super::given::Options;
use super::names::Scene;
use super::table::{Effect, Key};
use super::value::Value;
use crate::math::nearest;

/// A plasmodium is laid out for these, and could only jump to others.
const OF_GROUND: [Key; 6] = [Key::Edition, Key::Shape, Key::Fineness, Key::Image, Key::Margin, Key::Cell];

impl Key {
    pub(crate) const OF_PASSAGE: [Self; 4] = [Self::Transition, Self::Toward, Self::Mix, Self::Presence];

    /// Whether it is part of a look, and not of where or how that is shown.
    pub(crate) fn is_of_look(self) -> bool {
        self.effect() != Effect::Element
            && self != Self::Frame
            && self != Self::Avoid
            && !Self::OF_PASSAGE.contains(&self)
    }
}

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
        let scene = self.scene_in_force();
        let needs_own_colony = |key: Key| match key {
            Key::Warm => false,
            Key::Edition | Key::Cell if scene == Scene::Plate => false,
            _ => key.effect() == Effect::Restart || (scene != Scene::Plate && OF_GROUND.contains(&key)),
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
