//! A body on trial covers all its ground, and then begins the choice.

use super::ground::tubes_of;
use super::trial::Trial;
use super::{Body, REVIEW};
use alloc::vec::Vec;

impl Body {
    /// Whether the choice has been made.
    pub(crate) fn has_chosen(&self) -> bool {
        self.trial.is_settled()
    }

    pub(crate) fn is_spreading(&self) -> bool {
        self.trial.is_spreading()
    }

    /// Its foods or its walls have changed.
    pub(crate) fn try_again(&mut self) {
        self.trial = Trial::default();
    }

    /// A front that has room to spare is taken up again wherever it stalled. With no ground left, the choice begins.
    pub(super) fn spread(&mut self, spare: f32) {
        if spare < 0.5 || !self.now.is_multiple_of(REVIEW / 2) {
            return;
        }
        let is_fresh = |tube: usize| self.fertility(self.ground.beyond(tube)) > 0.0;
        let is_edge = |&node: &usize| self.nodes[node].is_alive == 1 && tubes_of(node).any(is_fresh);
        let edge: Vec<_> = self.shown_nodes().filter(is_edge).collect();
        for &node in &edge {
            if self.youth(&self.nodes[node]) < 0.3 {
                self.sprout(node, 1);
            }
        }
        if edge.is_empty() && self.front.young.is_empty() {
            self.trial = Trial::choosing(3 * self.nodes.len());
            let mouths: Vec<_> = self.meals.iter().filter_map(|meal| meal.mouth).collect();
            // A root that was anywhere else would hold a dead end open.
            self.roots.splice(..0, mouths);
        }
    }
}
