//! What the options ask of `plasmodium`.

use super::{edition::Edition, habitat::Habitat};
use crate::grid::{Grid, Point};
use crate::options::{Key, Options, Shape, Value};
use crate::{error::Error, plasmodium::FrontRules, rng::Rng, scene::network::Foods};
use alloc::{vec, vec::Vec};

/// The nodes for each cell of the grid at a fineness of 1, and the fewest and the most in all.
const NODES_PER_CELL: f32 = 0.72;
const FEWEST_NODES: usize = 1500;
const MOST_NODES: usize = 500_000;

fn edition(options: &Options) -> Option<Edition> {
    options.edition_number().map(Edition::draw)
}

/// An edition's dish gives way to words, foods and a headline, which need the whole frame.
fn shape(options: &Options) -> Shape {
    let is_free = ![Key::Image, Key::Foods, Key::Walls, Key::Avoid].iter().any(|&key| options.has(key));
    options.choice(Key::Shape).or_else(|| Some(edition(options).filter(|_| is_free)?.shape)).unwrap_or(Shape::Frame)
}

pub(super) fn word(options: &Options, key: Key) -> Option<&'static str> {
    (key == Key::Shape).then(|| shape(options).name())
}

pub(super) fn check(options: &Options) -> Result<(), Error> {
    if shape(options) == Shape::Logo && !options.has(Key::Image) {
        return Err(Error::new("shape", "it needs text or an image to keep within"));
    }
    Ok(())
}

/// A dish has much less ground than its frame, and would be coarse.
pub(super) fn fineness(options: &Options) -> f32 {
    options.or_zero(Key::Fineness) as f32 * if shape(options) == Shape::Dish { 1.45 } else { 1.0 }
}

pub(super) fn nodes(options: &Options, grid: Grid) -> usize {
    let fineness = fineness(options);
    ((grid.cells() as f32 * NODES_PER_CELL * fineness * fineness) as usize).clamp(FEWEST_NODES, MOST_NODES)
}

pub(super) fn rules(options: &Options) -> FrontRules {
    // A dish looks best when it fills evenly.
    let (vigour, lobing) = if shape(options) == Shape::Dish { (1.42, 0.6) } else { (1.0, 1.0) };
    FrontRules {
        vigour: vigour * options.or_zero(Key::Vigour) as f32,
        lobing: lobing * options.or_zero(Key::Lobing) as f32,
    }
}

pub(super) fn habitat(options: &Options) -> Habitat {
    Habitat {
        shape: shape(options),
        motif: options.mask(Key::Image),
        motif_share: (1.0 - 2.0 * options.or_zero(Key::Margin)) as f32,
        walls: options.mask(Key::Walls),
        foods: Foods::of(options),
    }
}

pub(super) fn ground_seed(options: &Options, seed: u32) -> u32 {
    seed ^ edition(options).map_or(0, |edition| edition.seed_mix)
}

/// In fractions of the frame.
pub(super) fn given_origins(options: &Options) -> Vec<Point> {
    let Some(Value::Points(points)) = options.given(Key::Origin) else { return Vec::new() };
    points.iter().map(|at| at.map(|share| share as f32)).collect()
}

/// With none given it starts on the first food, or as its edition says, or else off to one side, with room to fan out.
pub(super) fn origins(options: &Options, food: Option<Point>, seed: u32) -> Vec<Point> {
    let mut rng = Rng::new(seed, 2);
    let (side, across) = ([0.12, 0.88][rng.below(2) as usize], 0.3 + 0.4 * rng.share());
    match (given_origins(options), food, edition(options)) {
        (given, ..) if !given.is_empty() => given,
        (_, Some(food), _) => vec![food],
        (.., Some(edition)) => edition.origins,
        _ if shape(options) == Shape::Dish => vec![[0.5; 2]],
        _ => vec![[side, across]],
    }
}
