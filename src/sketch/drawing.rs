//! The parts of a run of strokes that can still be seen.

use super::coverage::Coverage;
use super::imprint::SIDE;
use super::stroke::{Brush, Stroke};
use super::{DISSOLVING, PERIOD};
use crate::grid::{Grid, Point};
use crate::math::lerp;
use alloc::{vec, vec::Vec};

/// A line is judged in pieces of this length, or of its brush's radius if that is more.
const PIECE: f32 = SIDE / 48.0;

/// Strokes, each with the step at which it was drawn.
pub(crate) struct Drawing {
    pub(crate) strokes: Vec<(u64, Stroke)>,
    /// Whether no food, salt or wall has been left out.
    pub(crate) is_whole: bool,
}

struct Piece {
    step: u64,
    brush: Brush,
    width: f32,
    ends: [Point; 2],
    /// Whether it starts at one of its line's own points, and not between two.
    is_at_corner: bool,
    shows: bool,
}

impl Piece {
    fn leads_to(&self, next: &Self) -> bool {
        (self.brush, self.width, self.ends[1]) == (next.brush, next.width, next.ends[0])
    }

    fn has_dissolved(&self, step: u64, ground: &Coverage) -> bool {
        let lifetime = |loss: &i16| (ground.radius(self.brush, self.width) / f32::from(*loss)) as u64 * PERIOD;
        DISSOLVING.get(self.brush as usize).is_some_and(|loss| step > self.step + lifetime(loss))
    }
}

fn pieces<'a>(strokes: impl Iterator<Item = (u64, &'a Stroke)>, ground: &Coverage) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (step, &Stroke { brush, width, ref lines }) in strokes {
        let longest = PIECE.max(ground.radius(brush, width));
        for line in lines {
            let dot = line.first().filter(|_| line.len() == 1).map(|&at| [at; 2]);
            for [from, to] in line.windows(2).map(|ends| [ends[0], ends[1]]).chain(dot) {
                let count = (ground.length([from, to]) / longest) as u32 + 1;
                let between = |nth: u32| [0, 1].map(|axis| lerp(from[axis], to[axis], nth as f32 / count as f32));
                let point = |nth: u32| if nth == count { to } else { between(nth) };
                pieces.extend((0..count).map(|nth| Piece {
                    step,
                    brush,
                    width,
                    ends: [point(nth), point(nth + 1)],
                    is_at_corner: nth == 0,
                    shows: false,
                }));
            }
        }
    }
    pieces
}

/// From the last piece to the first, one shows if it reaches ground that no later one has taken.
fn find_uncovered(pieces: &mut [Piece], step: u64, bare: &Coverage) {
    let (mut over_walls, mut over_the_rest) = (bare.clone(), bare.clone());
    for piece in pieces.iter_mut().rev() {
        let (radius, ends) = (bare.radius(piece.brush, piece.width), piece.ends);
        let is_free = over_the_rest.set(ends, radius, true);
        let is_free_of_walls = matches!(piece.brush, Brush::Wall | Brush::Erase) && over_walls.set(ends, radius, true);
        piece.shows = match piece.brush {
            Brush::Food | Brush::Salt => is_free && !piece.has_dissolved(step, bare),
            Brush::Wall => is_free_of_walls,
            Brush::Erase => false,
        };
    }
}

/// A hand that wavers or crosses its own line covers a little of it, and that little tells nothing.
fn keep_short_gaps(pieces: &mut [Piece], step: u64, ground: &Coverage) {
    for line in pieces.chunk_by_mut(Piece::leads_to).filter(|line| line.iter().any(|piece| piece.shows)) {
        for run in line.chunk_by_mut(|piece, next| piece.shows == next.shows) {
            let length: f32 = run.iter().map(|piece| ground.length(piece.ends)).sum();
            if length <= 2.0 * ground.radius(run[0].brush, run[0].width) {
                run.iter_mut().for_each(|piece| piece.shows |= !piece.has_dissolved(step, ground));
            }
        }
    }
}

/// An eraser shows where it has bitten into what is kept.
fn find_bites(pieces: &mut [Piece], mut inked: Coverage) {
    for piece in pieces {
        let (erases, radius) = (piece.brush == Brush::Erase, inked.radius(piece.brush, piece.width));
        if erases || piece.shows {
            piece.shows |= inked.set(piece.ends, radius, !erases);
        }
    }
}

impl Drawing {
    /// What has not been erased or drawn over by this step, and has not dissolved.
    pub(crate) fn seen<'a>(strokes: impl Iterator<Item = (u64, &'a Stroke)>, step: u64, grid: Grid) -> Self {
        let mut strokes = strokes.peekable();
        if strokes.peek().is_none() {
            return Self { strokes: Vec::new(), is_whole: true };
        }
        let bare = Coverage::new(grid);
        let mut pieces = pieces(strokes, &bare);
        find_uncovered(&mut pieces, step, &bare);
        keep_short_gaps(&mut pieces, step, &bare);
        find_bites(&mut pieces, bare);

        let is_whole = pieces.iter().all(|piece| piece.shows || piece.brush == Brush::Erase);
        pieces.retain(|piece| piece.shows);
        let lines = pieces.chunk_by(|piece, next| piece.step == next.step && piece.leads_to(next)).map(|run| {
            let Piece { step, brush, width, ends: [start, _], .. } = run[0];
            let corners = run[1..].iter().filter(|piece| piece.is_at_corner).map(|piece| piece.ends[0]);
            let mut line: Vec<_> = [start].into_iter().chain(corners).chain([run[run.len() - 1].ends[1]]).collect();
            line.dedup();
            (step, Stroke { brush, width, lines: vec![line] })
        });
        Self { strokes: lines.collect(), is_whole }
    }
}
