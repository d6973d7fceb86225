//! How a body keeps to the part of a tall plate that is in view.

use super::Body;
use super::ground::tubes_of;
use super::habitat::DROP;
use super::surroundings::Soil;
use crate::{grid::Point, rect::Rect};
use alloc::{collections::VecDeque, vec, vec::Vec};

/// The front's liking for a place falls by 1/e with each so many units that it lies from the middle half of the window.
const FALL: f32 = 130.0;
/// With fewer young nodes than this near the middle it has lost the reader, and dashes after them in so many steps.
const FEWEST_IN_VIEW: usize = 200;
const DASH: u32 = 24;
/// The steps that young nodes age by besides, in each step of a dash.
const DASH_AGEING: u32 = 4;
/// The growth that a window gets, against that of a frame of its size.
const EAGERNESS: f32 = 2.2;

impl Body {
    /// Its share of the front's usual growth.
    pub(super) fn window_share(&self) -> f32 {
        self.rules.window.map_or(1.0, |Rect([.., width, height])| (EAGERNESS * width * height).min(1.0))
    }

    /// What it adds to the logarithm of a place's appeal.
    #[inline(always)]
    pub(super) fn window_pull(&self, at: Point) -> f32 {
        let Some(Rect(edges)) = self.rules.window else { return 0.0 };
        let beyond = |axis: usize| {
            let [start, length] = [edges[axis], edges[axis + 2]].map(|share| share * self.size()[axis]);
            if edges[axis + 2] < 1.0 { ((at[axis] - start - 0.5 * length).abs() - 0.25 * length).max(0.0) } else { 0.0 }
        };
        -(beyond(0) + beyond(1)) / FALL
    }

    /// A dash is over before its first nodes have stopped being young, and would be one ribbon of flesh.
    pub(super) fn age_behind_dash(&mut self) {
        if self.rules.window.is_some() && self.is_travelling() && !self.has_motif {
            for &node in &self.front.young {
                self.nodes[node as usize].born = self.nodes[node as usize].born.wrapping_sub(DASH_AGEING);
            }
        }
    }

    pub(super) fn keep_up(&mut self) {
        let Some(window) = self.rules.window.filter(|_| !self.is_travelling() && !self.has_motif) else { return };
        let shows = |node: usize| window.contains(self.ground.fractions(self.ground.sites[node].home));
        let is_central = |&&node: &&u32| {
            self.window_pull(self.nodes[node as usize].at) >= -0.1 * window.0[3] * self.size()[1] / FALL
        };
        let in_view = self.front.young.iter().filter(is_central).count();
        if in_view >= FEWEST_IN_VIEW.min(self.front.young.len() / 2).max(1) {
            return;
        }
        let Rect([x, y, width, height]) = window;
        let is_open = |node: usize| shows(node) && !self.nodes[node].is_on(Soil::Blocked);
        // It keeps to the side that it is on, and goes past the middle, as the reader is moving.
        let [across, down] = self.newest().last().unwrap_or([x + 0.5 * width, y]);
        let aim = [
            across.clamp(x + 0.15 * width, x + 0.85 * width),
            y + height * if down < y + 0.5 * height { 0.7 } else { 0.3 },
        ];
        let Some(goal) = self.nearest(aim, |node| is_open(node) && self.fertility(node) > 0.0) else { return };
        match self.way_from_body(goal) {
            Some(way) => self.dash(&way, DASH),
            // Content that spans the page leaves no way round.
            None => self.root(goal, DROP),
        }
    }

    /// By the fewest tubes.
    fn way_from_body(&self, goal: usize) -> Option<Vec<usize>> {
        let (mut onward, mut queue) = (vec![u32::MAX; self.nodes.len()], VecDeque::from([goal]));
        onward[goal] = goal as u32;
        while let Some(node) = queue.pop_front() {
            if self.nodes[node].is_alive == 1 {
                return Some(
                    core::iter::successors(Some(node), |&at| (at != goal).then(|| onward[at] as usize)).collect(),
                );
            }
            for other in tubes_of(node).map(|tube| self.ground.beyond(tube)) {
                if onward[other] == u32::MAX && !self.nodes[other].is_on(Soil::Blocked) {
                    onward[other] = node as u32;
                    queue.push_back(other);
                }
            }
        }
        None
    }
}
