//! The centre lines of veins, joined into strokes that are as long as can be.

use super::level_lines::Landscape;
use super::thinning::{around, thin};
use crate::grid::Point;
use crate::math::{length, towards};
use alloc::{collections::BTreeMap, vec, vec::Vec};

/// A twig of fewer samples is only a bump on the side of a vein.
const SHORTEST_TWIG: usize = 7;
/// The samples over which a branch's direction is judged.
const REACH: usize = 6;
/// Passes that iron out the steps between samples.
const SMOOTHING: usize = 6;

struct Skeleton {
    is_set: Vec<bool>,
    pitch: usize,
}

impl Skeleton {
    /// A neighbour across a corner is no link if the way to it is through another.
    fn links(&self, at: usize) -> impl Iterator<Item = usize> {
        let near = around(at, self.pitch);
        let is_on = move |way: usize| self.is_set[near[way % 8]];
        (0..8)
            .filter(move |&way| is_on(way) && (way % 2 == 0 || !(is_on(way + 7) || is_on(way + 1))))
            .map(move |way| near[way])
    }

    /// The samples from each fork or tip to the next, and those round each ring.
    fn branches(&self) -> Vec<Vec<usize>> {
        let (mut branches, mut is_walked) = (Vec::new(), vec![false; self.is_set.len()]);
        let is_plain = |at: usize| self.links(at).count() == 2;
        let (plain, ends): (Vec<_>, Vec<_>) =
            (0..self.is_set.len()).filter(|&at| self.is_set[at]).partition(|&at| is_plain(at));
        for start in ends.into_iter().chain(plain) {
            if core::mem::replace(&mut is_walked[start], true) {
                continue;
            }
            for first in self.links(start) {
                if is_walked[first] {
                    continue;
                }
                let (mut branch, mut at) = (vec![start, first], first);
                while is_plain(at) && !core::mem::replace(&mut is_walked[at], true) {
                    at = self.links(at).find(|&next| next != branch[branch.len() - 2]).unwrap_or(start);
                    branch.push(at);
                }
                branches.push(branch);
            }
        }
        branches
    }

    fn prune(&mut self) {
        let is_tip = |at: usize| self.links(at).count() == 1;
        let mut twigs = self.branches();
        twigs.retain(|twig| twig.len() < SHORTEST_TWIG && (is_tip(twig[0]) || is_tip(twig[twig.len() - 1])));
        let spare: Vec<_> = twigs.into_iter().flatten().filter(|&at| self.links(at).count() < 3).collect();
        spare.into_iter().for_each(|at| self.is_set[at] = false);
    }
}

/// Its ends stay, so that branches still meet.
fn smoothed(mut points: Vec<Point>) -> Vec<Point> {
    for _ in 0..SMOOTHING {
        for (at, three) in points.clone().windows(3).enumerate() {
            points[at + 1] = [0, 1].map(|axis| (three[0][axis] + 2.0 * three[1][axis] + three[2][axis]) / 4.0);
        }
    }
    points
}

/// For each end of each line, the end that a stroke goes on by. At a fork the straightest pair is joined first.
fn partners(branches: &[Vec<usize>], lines: &[Vec<Point>]) -> Vec<Option<usize>> {
    let mut forks: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (index, branch) in branches.iter().enumerate() {
        forks.entry(branch[0]).or_default().push(2 * index);
        forks.entry(branch[branch.len() - 1]).or_default().push(2 * index + 1);
    }
    let outward = |end: usize| {
        let (line, last) = (&lines[end / 2], lines[end / 2].len() - 1);
        let [from, to] = [0, REACH.min(last)].map(|at| line[if end.is_multiple_of(2) { at } else { last - at }]);
        towards(from, to).map(|part| part / (length(towards(from, to)) + 1e-6))
    };
    let bend = |[a, b]: [usize; 2]| outward(a)[0] * outward(b)[0] + outward(a)[1] * outward(b)[1];
    let mut partners = vec![None; 2 * lines.len()];
    for mut ends in forks.into_values() {
        let pairs = |ends: &[usize]| {
            ends.iter().flat_map(|&a| ends.iter().filter(move |&&b| a < b).map(move |&b| [a, b])).collect::<Vec<_>>()
        };
        while let Some([a, b]) = pairs(&ends).into_iter().min_by(|&one, &other| bend(one).total_cmp(&bend(other))) {
            (partners[a], partners[b]) = (Some(b), Some(a));
            ends.retain(|&end| end != a && end != b);
        }
    }
    partners
}

/// The centre lines of all that is above a height.
pub(super) fn centre_lines(landscape: &Landscape, level: f32) -> Vec<Vec<Point>> {
    let mut skeleton =
        Skeleton { is_set: landscape.samples.iter().map(|&height| height > level).collect(), pitch: landscape.pitch };
    thin(&mut skeleton.is_set, skeleton.pitch);
    skeleton.prune();
    thin(&mut skeleton.is_set, skeleton.pitch);
    let branches = skeleton.branches();
    let placed = |branch: &Vec<usize>| smoothed(branch.iter().map(|&at| landscape.point(at)).collect());
    let mut lines: Vec<_> = branches.iter().map(placed).collect();
    let (partners, mut strokes) = (partners(&branches, &lines), Vec::new());
    // Strokes start at loose ends, and what is then left is rings.
    for start in (0..partners.len()).filter(|&end| partners[end].is_none()).chain(0..partners.len()) {
        let (mut stroke, mut next) = (Vec::new(), Some(start));
        while let Some(end) = next.filter(|end| !lines[end / 2].is_empty()) {
            if end % 2 == 1 {
                lines[end / 2].reverse();
            }
            stroke.pop();
            stroke.append(&mut lines[end / 2]);
            next = partners[end ^ 1];
        }
        strokes.extend((!stroke.is_empty()).then_some(stroke));
    }
    strokes
}
