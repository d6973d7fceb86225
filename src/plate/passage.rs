//! The way between looks. Each has a weight, which `mix` sets and `transition` gives the time to get there.

use super::culture::{Culture, Part};
use super::state::State;
use crate::math::lerp;
use crate::options::{Key, Options, Value};
use crate::scene::Influences;

/// With more than this many looks or colonies, the faintest that is leaving goes at once.
const MOST_PARTS: usize = 5;
const MOST_CULTURES: usize = 3;

impl State {
    /// The options' own, with the seed that the colony was last started from.
    pub(super) fn first_look(&self) -> Options {
        self.seeded().first_look()
    }

    pub(super) fn seeded(&self) -> Options {
        let mut options = self.options.clone();
        options.replace(Key::Seed, Some(Value::Number(self.seed.into())));
        options
    }

    fn share(&self, key: Key) -> f32 {
        self.options.number(key).unwrap_or(0.0) as f32
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = &Part> {
        self.cultures.iter().flat_map(|culture| &culture.parts)
    }

    /// Gives the looks that the options name their goals, and sends the rest away.
    pub(super) fn aim(&mut self) {
        for culture in &mut self.cultures {
            culture.reframe(&self.options);
            culture.parts.iter_mut().for_each(|part| part.goal = None);
            // One that the new frame would take past a limit cannot stay.
            culture.parts.retain(|part| !culture.is_stale || part.look.plan().is_ok());
        }
        self.cultures.retain(|culture| !culture.parts.is_empty());
        let (first, second) = (self.first_look(), self.seeded().second_look().ok().flatten());
        let mix = if second.is_some() { self.share(Key::Mix) } else { 0.0 };
        // A colony is born under the look that it will mostly have.
        let (earlier, later) = if mix > 0.5 { (second, None) } else { (None, second) };
        earlier.map(|look| self.admit(look, mix));
        self.own = self.admit(first, 1.0 - mix);
        later.map(|look| self.admit(look, mix));
        while self.parts().count() > MOST_PARTS || self.cultures.len() > MOST_CULTURES {
            let leaving = self.parts().filter(|part| part.goal.is_none());
            let faintest = leaving.fold(1.0, |least, part| part.weight.min(least));
            self.dismiss(faintest);
        }
    }

    /// Gives the id of its colony.
    fn admit(&mut self, look: Options, goal: f32) -> u32 {
        let having = |is_related: &dyn Fn(&Options) -> bool| {
            self.cultures.iter().rposition(|culture| culture.parts.iter().any(|part| is_related(&part.look)))
        };
        let index = having(&|other| look.is_same_look(other)).or_else(|| having(&|other| look.is_kin(other)));
        let index = index.unwrap_or_else(|| {
            let last = self.cultures.last().map(|last| (last.id + 1, last.influences.clone()));
            let (id, influences) = last.unwrap_or_else(|| (0, Influences::new()));
            let mut culture = Culture::new(id, look.clone(), influences);
            if self.step > 0 {
                culture.hurry();
            }
            self.cultures.push(culture);
            self.cultures.len() - 1
        });
        let culture = &mut self.cultures[index];
        match culture.parts.iter_mut().find(|part| part.look.is_same_look(&look)) {
            Some(part) => (part.look, part.goal) = (look, Some(goal + part.goal.unwrap_or(0.0))),
            None => {
                culture.parts.push(Part { look, weight: 0.0, goal: Some(goal) });
                culture.is_stale = true;
            }
        }
        culture.id
    }

    /// Drops the looks that are leaving and have at most this weight.
    fn dismiss(&mut self, weight: f32) {
        for culture in &mut self.cultures {
            let count = culture.parts.len();
            culture.parts.retain(|part| part.goal.is_some() || part.weight > weight);
            culture.is_stale |= culture.parts.len() < count;
        }
        self.cultures.retain(|culture| !culture.parts.is_empty());
    }

    /// The most that a weight or the presence has still to change.
    pub(super) fn way_left(&self) -> f32 {
        let ways = self.parts().map(|part| (part.goal.unwrap_or(0.0) - part.weight).abs());
        ways.fold((self.share(Key::Presence) - self.presence).abs(), f32::max)
    }

    /// Goes this share of the way that is left.
    pub(super) fn ease(&mut self, share: f32) {
        let eased = |from: f32, to: f32| if share < 1.0 { lerp(from, to, share) } else { to };
        self.presence = eased(self.presence, self.share(Key::Presence));
        for part in self.cultures.iter_mut().flat_map(|culture| &mut culture.parts) {
            part.weight = eased(part.weight, part.goal.unwrap_or(0.0));
        }
    }

    /// Has each colony follow its looks, which arrive if their time is up or there is nothing else to show.
    pub(super) fn settle(&mut self) {
        if self.steps_left == 0 || self.parts().all(|part| part.weight == 0.0) {
            self.ease(1.0);
        }
        self.dismiss(0.0);
        self.cultures.iter_mut().for_each(Culture::adapt);
    }
}
