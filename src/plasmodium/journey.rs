//! A body that is sent somewhere. Each node on its way has a step at which the front takes it, so it arrives on time.
//!
//! This is a device: the way is found by a search, and not by the tubes.

use super::ground::tubes_of;
use super::itinerary::{Deed, Stop};
use super::noise::noise;
use super::surroundings::Soil;
use super::{Body, Node};
use crate::grid::Point;
use crate::math::{length, towards};
use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::cmp::Reverse;

const UNREACHED: u32 = u32::MAX;
/// Distances are in so many parts of a unit.
const FINE: f32 = 16.0;
/// The pace of a front that looks natural, in units a step, and the most times slower that it goes.
const PACE: f32 = 3.2;
const SLOWEST: f32 = 4.0;
/// The steps in which it draws in its strays, after the front has ended, and the age at which the last of them go.
const TIDYING: u32 = 330;
const LETTING_GO: f32 = 280.0;
/// The most steps of its own that it takes for one of the plate's.
const MOST_HASTE: u32 = 5;
/// The half width of the fan that crosses open ground, as a share of the shorter side, and how fast it widens to that.
const FAN: f32 = 0.18;
const DASHING_FAN: f32 = 0.17;
const WIDENING: f32 = 0.55;
/// As it withdraws, flesh gathers in the last so many steps' worth of veins.
const GATHERING: u32 = 14;

/// How far each node is from the nearest start, and the node before it.
struct Distances {
    lengths: Vec<u32>,
    previous: Vec<u32>,
}

impl Body {
    pub(crate) fn is_travelling(&self) -> bool {
        !self.journey.stops.is_empty()
    }

    /// Old words stay as they are until the front reaches them.
    #[inline(always)]
    pub(super) fn awaits_journey(&self, node: &Node) -> bool {
        self.is_travelling()
            && self.rules.conduct == super::Conduct::Led
            && self.age(node) > self.now.wrapping_sub(self.journey.start) as f32
    }

    pub(crate) fn tether(&mut self) {
        self.journey.is_tethered = true;
    }

    /// By Dijkstra's method, as far as the limit. `slowness` multiplies the length of a tube, and bars it if it is none.
    fn distances(
        &self,
        starts: impl Iterator<Item = (usize, u32)>,
        limit: u32,
        slowness: impl Fn(usize) -> Option<f32>,
    ) -> Distances {
        let (mut lengths, mut previous) = (vec![UNREACHED; self.nodes.len()], vec![UNREACHED; self.nodes.len()]);
        let mut queue: BinaryHeap<_> = starts.map(|(node, length)| Reverse((length, node as u32, UNREACHED))).collect();
        while let Some(Reverse((distance, node, before))) = queue.pop() {
            let node = node as usize;
            if lengths[node] != UNREACHED {
                continue;
            }
            (lengths[node], previous[node]) = (distance, before);
            for tube in tubes_of(node).filter(|&tube| lengths[self.ground.beyond(tube)] == UNREACHED) {
                let [from, to] = [node, self.ground.beyond(tube)].map(|node| self.ground.sites[node].home);
                let further =
                    slowness(tube).map(|slowness| distance + 1 + (FINE * slowness * length(towards(from, to))) as u32);
                queue.extend(
                    further
                        .filter(|&further| further <= limit)
                        .map(|further| Reverse((further, self.ground.beyond(tube) as u32, node as u32))),
                );
            }
        }
        Distances { lengths, previous }
    }

    /// Smooth, about 1, with features that are this share of the shorter side.
    fn unevenness(&self, node: usize, part: u32, scale: f32) -> f32 {
        let at = self.ground.sites[node].home.map(|along| along / (scale * self.ground.shorter_side()));
        let octave = |part: u32, times: f32| noise(self.seed.wrapping_add(part), at.map(|along| along * times), 0.0);
        1.0 + 0.5 * octave(part, 1.0) + 0.3 * octave(part + 1, 3.1)
    }

    fn goals(&self) -> Vec<usize> {
        let letters = (0..self.nodes.len()).filter(|&node| self.nodes[node].is_on(Soil::Motif));
        letters
            .chain(
                self.meals.iter().filter(|meal| meal.steps_left.is_none()).filter_map(|meal| self.open_near(meal.at)),
            )
            .collect()
    }

    /// For each node, whether it lies in the fan that crosses the open ground from the starts to the goals.
    fn way_between(&self, starts: &[usize], goals: &[usize]) -> Vec<bool> {
        // It goes by way of the letters wherever it can, and meanders between them.
        let ways = self.distances(starts.iter().map(|&node| (node, 0)), UNREACHED, |tube| {
            let node = self.open_beyond(tube)?;
            Some(if self.nodes[node].is_on(Soil::Open) { self.unevenness(node, 6, 0.2) } else { 0.1 })
        });
        // The widths of the fan along those ways, each as what it lacks of the widest.
        let (widest, mut spine, mut is_passed) =
            (FINE * FAN * self.ground.shorter_side(), Vec::new(), vec![false; self.nodes.len()]);
        for &goal in goals.iter().filter(|&&goal| ways.lengths[goal] != UNREACHED) {
            let (mut node, mut crossed) = (goal, 0.0);
            while !core::mem::replace(&mut is_passed[node], true) {
                let is_open = self.nodes[node].is_on(Soil::Open);
                crossed = if is_open { crossed + 4.0 * FINE } else { 0.0 };
                let width =
                    (WIDENING * ways.lengths[node] as f32).min(if self.has_motif { 1.5 * crossed } else { widest })
                        + 12.0 * FINE;
                spine.extend(is_open.then_some((node, (widest - width).max(0.0) as u32)));
                node = Some(ways.previous[node])
                    .filter(|&before| before != UNREACHED)
                    .map_or(node, |before| before as usize);
            }
        }
        self.fan(spine.into_iter(), widest)
    }

    /// For each node, whether it is within about this distance of a spine, less what the spine's nodes each lack of it.
    fn fan(&self, spine: impl Iterator<Item = (usize, u32)>, widest: f32) -> Vec<bool> {
        let slowness = |tube| self.open_beyond(tube).map(|node| self.unevenness(node, 8, 0.1));
        self.distances(spine, widest as u32, slowness).lengths.iter().map(|&length| length != UNREACHED).collect()
    }

    fn open_beyond(&self, tube: usize) -> Option<usize> {
        Some(self.ground.beyond(tube)).filter(|&node| !self.nodes[node].is_on(Soil::Blocked))
    }

    /// The stops of a front that goes from the starts over all the nodes that it is to take. `steps_for` is given the
    /// furthest that it goes, in units.
    fn sweep(
        &self,
        starts: &[usize],
        is_taken: impl Fn(usize) -> bool,
        steps_for: impl FnOnce(f32) -> u32,
    ) -> Vec<Stop> {
        let lengths = self.distances(starts.iter().map(|&node| (node, 0)), UNREACHED, |tube| {
            let node = self.open_beyond(tube).filter(|&node| is_taken(node))?;
            // Letters run a little ahead of the ground round them.
            Some(if self.nodes[node].is_on(Soil::Motif) { 0.75 } else { 1.0 } * self.unevenness(node, 10, 0.08))
        });
        let mut reached: Vec<_> =
            lengths.lengths.into_iter().zip(0..).filter(|&(length, _)| length != UNREACHED).collect();
        reached.sort_unstable_by(|one, other| other.cmp(one));
        let furthest = reached[0].0.max(1) as f32;
        let per_length = steps_for(furthest / FINE) as f32 / furthest;
        let stop = |(length, node): (u32, u32)| Stop {
            due: (length as f32 * per_length) as u32,
            node,
            deed: Deed::Take(self.nodes[node as usize].soil),
        };
        reached.into_iter().map(stop).collect()
    }

    /// Sends it to its letters and its lasting foods in so many of the plate's steps, from the living node nearest to
    /// each origin, or with none from there. `soils` are as they were before the last survey. Gives the steps of its own
    /// that this takes, if there is anywhere to go.
    pub(crate) fn set_out(&mut self, origins: &[Point], soils: &[u8], steps: u32) -> Option<u32> {
        let (goals, regions, is_alive) = (self.goals(), self.regions(), !self.roots.is_empty());
        let mut has_goal = vec![false; regions.sizes.len()];
        goals.iter().filter_map(|&goal| regions.of(goal)).for_each(|region| has_goal[region] = true);
        let leads_there = |node: usize| regions.of(node).is_some_and(|region| has_goal[region]);
        let start = |&origin: &Point| {
            let living = self.nearest(origin, |node| is_alive && self.nodes[node].is_alive == 1 && leads_there(node));
            living.or_else(|| self.nearest(origin, leads_there))
        };
        let starts = origins.iter().map(start).collect::<Option<Vec<_>>>()?;
        let is_on_way = self.way_between(&starts, &goals);
        // Old words are crossed too, and the ground between them, or some would be left standing.
        let is_taken = |node: usize| {
            is_on_way[node]
                || !self.nodes[node].is_on(Soil::Open)
                || self.nodes[node].is_alive == 1
                || [Soil::Motif as u8, Soil::Fringe as u8].contains(&soils[node])
        };
        let mut own = 0;
        let stops = self.sweep(&starts, is_taken, |furthest| {
            let [natural, slowest] = [1.0, SLOWEST].map(|times| (times * furthest / PACE) as u32 + TIDYING);
            own = steps.clamp(natural, slowest).min(MOST_HASTE * steps);
            own - TIDYING.min(2 * own / 5)
        });
        for node in stops.iter().map(|stop| stop.node as usize).filter(|&node| soils[node] != Soil::Blocked as u8) {
            self.nodes[node].soil = soils[node];
        }
        (self.journey.stops, self.journey.start) = (stops, self.now);
        self.roots.splice(..0, starts.iter().map(|&node| node as u32));
        Some(own)
    }

    /// Each node's, for [`Self::set_out`].
    pub(crate) fn soils(&self) -> Vec<u8> {
        self.nodes.iter().map(|node| node.soil).collect()
    }

    /// It runs along these nodes in so many steps, as a fan that widens.
    pub(super) fn dash(&mut self, way: &[usize], steps: u32) {
        let widest = FINE * DASHING_FAN * self.ground.shorter_side();
        let lack = |index: usize| (0.6 * widest * (1.0 - index as f32 / way.len() as f32)) as u32;
        let is_in = self.fan(way.iter().enumerate().map(|(index, &node)| (node, lack(index))), widest);
        let stops = self.sweep(&way[..1], |node| is_in[node], |_| steps);
        (self.journey.stops, self.journey.start) = (stops, self.now);
    }

    /// It drains back along its veins to its roots in so many steps, the furthest part first, and then is gone.
    pub(crate) fn withdraw(&mut self, steps: u32) {
        let is_open = |tube: usize| self.nodes[tube / 3].is_open(tube % 3).then_some(1.0);
        let veins = self.distances(self.roots.iter().map(|&root| (root as usize, 0)), UNREACHED, is_open).lengths;
        let furthest =
            veins.iter().filter(|&&length| length != UNREACHED).max().map_or(1.0, |&most| most.max(1) as f32);
        let mut stops = Vec::new();
        for node in self.shown_nodes().filter(|&node| self.nodes[node].is_alive == 1) {
            let due =
                ((1.0 - veins[node] as f32 / furthest).max(0.0) * steps.saturating_sub(GATHERING + 2) as f32) as u32;
            stops.extend([(due, Deed::Gather), (due + GATHERING, Deed::Leave)].map(|(due, deed)| Stop {
                due,
                node: node as u32,
                deed,
            }));
        }
        stops.sort_unstable_by_key(|stop| Reverse((stop.due, stop.node)));
        (self.journey.stops, self.journey.start) = (stops, self.now);
    }

    /// Away from its letters no vein is kept, not even to hold them together.
    pub(super) fn let_go(&mut self) {
        if !self.has_motif || self.is_travelling() || self.meals.iter().any(|meal| meal.steps_left.is_none()) {
            return;
        }
        for at in 0..self.shown.len() {
            let (index, node) = (self.shown[at] as usize, &self.nodes[self.shown[at] as usize]);
            if node.is_on(Soil::Open) && self.age(node) > LETTING_GO {
                self.kill(index);
            }
        }
    }

    /// The steps until the last of it has gone, if it is withdrawing.
    pub(super) fn withdrawal_left(&self) -> Option<u32> {
        let last = self.journey.stops.first().filter(|stop| matches!(stop.deed, Deed::Leave))?;
        Some(last.due - self.now.wrapping_sub(self.journey.start))
    }

    pub(super) fn travel(&mut self) {
        let elapsed = self.now.wrapping_sub(self.journey.start);
        while let Some(Stop { node, deed, .. }) = self.journey.stops.pop_if(|stop| stop.due < elapsed) {
            let node = node as usize;
            match deed {
                _ if self.nodes[node].is_on(Soil::Blocked) => {}
                Deed::Take(soil) => {
                    self.nodes[node].soil = soil;
                    self.take(node);
                }
                Deed::Gather => self.nodes[node].born = self.now,
                Deed::Leave => {
                    self.kill(node);
                    self.nodes[node].radii = [0.0; 3];
                }
            }
        }
    }
}
