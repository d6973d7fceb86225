//! A budget of agents' paths, and the opacity at which they add up to the tone of `threads`.

use super::curves::span;
use crate::colony::Colony;
use crate::grid::Point;
use crate::math::{exp, length, sqrt, towards};
use crate::paint::sharp::{Visibility, each_curve, mean_exposure, thread_width};
use crate::paint::subject::Subject;
use alloc::{vec, vec::Vec};

/// The most paths in a drawing, which its species share.
const BUDGET: usize = 30_000;
/// The steps of a path that are drawn. In a picture it has by then faded to a seventh.
const STEPS: usize = 16;

pub(super) struct Strands {
    /// In cells, as is their width.
    pub(super) paths: Vec<Vec<Point>>,
    pub(super) width: f32,
    pub(super) opacity: f32,
}

/// Each agent's path in fractions of the grid, back from now to its birth or to where it wrapped.
fn paths(colony: &Colony) -> Vec<Vec<Point>> {
    let tracks = colony.tracks().expect("tracks are kept for threads");
    let mut paths = vec![Vec::new(); tracks.count()];
    for age in 0..STEPS {
        let mut agents = paths.chunks_mut(4);
        each_curve(tracks, age, 1, |curves| {
            for (lane, path) in agents.next().into_iter().flatten().enumerate() {
                let [start, end] =
                    [curves.start, curves.end].map(|at| at.map(|along| along.as_array()[lane] / 65_536.0));
                path.extend((age == 0).then_some(end));
                if path.len() == age + 1 && length(towards(path[age], end)) < 1e-3 {
                    path.push(start);
                }
            }
        });
    }
    paths
}

pub(super) fn strands(colony: &Colony, subject: &Subject<'_>, css_pixel: f32) -> Strands {
    let (grid, visibility) = (colony.trail.grid(), subject.tone.visibility.map(Visibility::new));
    let is_shown = |at: &Point| {
        at.iter().all(|along| (0.0..1.0).contains(along))
            && !subject.scenery.kept_clear.iter().any(|rect| rect.contains(*at))
    };
    let weighed = |path: Vec<Point>| {
        let weight = visibility.as_ref().map_or(1.0, |visibility| visibility.of(path[path.len() / 2]));
        let mut path: Vec<_> = path.into_iter().take_while(is_shown).map(|at| grid.point(at)).collect();
        path.dedup();
        (span(&path) > 0.5).then_some((path, weight))
    };
    let all: Vec<_> = paths(colony).into_iter().filter_map(weighed).collect();
    let total: f32 = all.iter().map(|(_, weight)| weight).sum();
    // Where a picture dims a thread, a drawing has fewer.
    let (share, mut owed) = (((BUDGET / subject.colonies.len() - 1) as f32 / total).min(1.0), 0.0);
    let chosen = |(path, weight): (Vec<Point>, f32)| {
        owed += weight * share;
        (owed >= 1.0).then(|| (owed -= 1.0, path).1)
    };
    let paths: Vec<_> = all.into_iter().filter_map(chosen).collect();
    let width = thread_width(css_pixel) / sqrt(share);
    let cover = paths.iter().map(|path| span(path)).sum::<f32>() * width / grid.cells() as f32;
    // Among species a picture dims lone threads. A drawing can only dim them all.
    let dimming = if subject.colonies.len() > 1 { 0.5 } else { 1.0 };
    let exposure = dimming * mean_exposure(colony, subject) / (cover + 1e-6);
    Strands { paths, width, opacity: (1.0 - exp((-exposure).into()) as f32).min(0.6) }
}
