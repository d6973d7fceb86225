//! What the options ask of `plasmodium`.

use super::{edition, edition::Edition, habitat::Habitat};
use crate::grid::{Grid, Point};
use crate::options::{Flow, Habit, Key, Options, Palette, Preset, Shape, Start, Template, Value};
use crate::paint::{Finish, Shading};
use crate::plasmodium::{Conduct, NODE_AREA, Rules};
use crate::scene::{maze, network::Foods};
use crate::{colony::MOST_SPECIES, error::Error, math::nearest, names::Named, rect::Rect, rng::Rng};
use alloc::{string::String, vec, vec::Vec};

/// The nodes for each cell of the grid at a fineness of 1, and the fewest and the most in all.
const NODES_PER_CELL: f32 = 0.72;
const FEWEST_NODES: usize = 1500;
const MOST_NODES: usize = 500_000;
/// An experiment covers all its ground at once, and so has this share of the nodes, unless walls may leave narrow ways.
const ON_TRIAL: f32 = 0.5;
/// The fewest nodes to a room of a maze.
const NODES_PER_ROOM: usize = 220;
/// The narrowest that a letter's strokes can be read at, in the ground's units, and the most nodes that are spent on that.
const LEGIBLE_STROKE: f32 = 22.0;
const MOST_FOR_WORDS: usize = 350_000;
/// The steps of its prime, and by which an experiment has ended: from pieces, and from one place.
const PRIME: u32 = 880;
const SOLVED: [u32; 2] = [2100, 4200];
/// A still is taken so many steps after it has arrived.
const PAUSE: u32 = 60;

fn edition(options: &Options) -> Option<Edition> {
    options.edition_number().map(Edition::draw)
}

/// An edition's dish gives way to words, foods and a headline, which need the whole frame.
fn shape(options: &Options) -> Shape {
    let is_free =
        ![Key::Image, Key::Foods, Key::Walls, Key::Avoid, Key::Maze, Key::Rooms].iter().any(|&key| options.has(key));
    options.choice(Key::Shape).or_else(|| Some(edition(options).filter(|_| is_free)?.shape)).unwrap_or(Shape::Frame)
}

fn is_forager(options: &Options) -> bool {
    options.choice(Key::Preset) == Some(Preset::Forager)
}

fn has_maze(options: &Options) -> bool {
    options.has(Key::Maze) || options.has(Key::Rooms)
}

fn habit(options: &Options) -> Habit {
    options.choice(Key::Habit).unwrap_or(if is_forager(options) { Habit::Roaming } else { Habit::Rooted })
}

fn flow(options: &Options) -> Flow {
    options.choice(Key::Flow).unwrap_or(if is_forager(options) || has_maze(options) {
        Flow::Pressure
    } else {
        Flow::Paths
    })
}

/// In steps, if it has anywhere to go.
pub(super) fn arrival(options: &Options) -> Option<u32> {
    let seconds = options.number(Key::Arrive).filter(|_| options.has(Key::Image) || options.has(Key::Foods));
    seconds.map(|seconds| nearest(60.0 * seconds))
}

fn conduct(options: &Options) -> Conduct {
    let has_foods = options.has(Key::Foods) || has_maze(options);
    match () {
        () if arrival(options).is_some() => Conduct::Led,
        () if options.has(Key::Image) => Conduct::Rooted,
        () if has_foods && flow(options) == Flow::Pressure => Conduct::Solving,
        () if !has_foods && habit(options) == Habit::Roaming => Conduct::Roaming,
        () => Conduct::Rooted,
    }
}

pub(super) fn word(options: &Options, key: Key) -> Option<&'static str> {
    match key {
        Key::Shape => Some(shape(options).name()),
        Key::Habit => Some(habit(options).name()),
        Key::Flow => Some(flow(options).name()),
        Key::Start => options.choice(key).map(Start::name),
        _ => None,
    }
}

pub(super) fn takes_word(key: Key, word: &str) -> bool {
    match key {
        Key::Preset => Preset::named(word) == Some(Preset::Forager),
        Key::Start => Start::named(word) == Some(Start::Scatter),
        _ => true,
    }
}

/// With `arrive` or `start` it opens at the beginning, which is what there is to see.
pub(super) fn template(options: &Options) -> Option<Template> {
    let plain = Template {
        numbers: Vec::new(),
        palette: Palette::Physarum,
        finish: Finish::Relief,
        shading: Shading::Inked,
        cells: None,
    };
    let mut template = edition::template(options).unwrap_or(plain);
    if is_forager(options) {
        template.finish = Finish::Wet;
        template
            .numbers
            .extend([(Key::Warm, 700.0), (Key::Lobing, 2.5)].map(|(key, number)| (key, [number; MOST_SPECIES])));
    }
    let early = if arrival(options).is_some() { Some(0.0) } else { options.has(Key::Start).then_some(12.0) };
    template.numbers.splice(..0, early.map(|step| (Key::Warm, [step; MOST_SPECIES])));
    (!template.numbers.is_empty()).then_some(template)
}

pub(super) fn still_step(options: &Options) -> Option<u32> {
    Some(match (conduct(options), arrival(options)) {
        (_, Some(steps)) => steps + PAUSE,
        (Conduct::Solving, _) => SOLVED[usize::from(!options.has(Key::Start))],
        _ => PRIME,
    })
}

pub(super) fn refine(options: &Options, grid: Grid) -> Result<Grid, String> {
    if has_maze(options) { maze::refine(options, grid) } else { Ok(grid) }
}

pub(super) fn check(options: &Options) -> Result<(), Error> {
    if shape(options) == Shape::Logo && !options.has(Key::Image) {
        return Err(Error::new("shape", "it needs text or an image to keep within"));
    }
    let clashing = [Key::Image, Key::Foods, Key::Walls].into_iter().find(|&key| options.has(key));
    match clashing.filter(|_| has_maze(options)) {
        Some(key) => Err(Error::new(key.name(), "a maze has its own walls and foods, and no room for words or a logo")),
        None => maze::check(options),
    }
}

pub(super) fn remark(options: &Options) -> Option<Error> {
    let (name, reason) = match arrival(options) {
        None if options.has(Key::Arrive) => ("arrive", "it has nowhere to go; give words, a logo or foods"),
        None if options.has(Key::Image) && options.has(Key::Origin) => {
            ("origin", "words and logos grow where they stand; give arrive, and it will crawl to them from there")
        }
        _ if options.has(Key::Start) && (options.has(Key::Image) || options.has(Key::Arrive)) => {
            ("start", "it scatters only where it has no words, no logo and no arrive")
        }
        _ => return None,
    };
    Some(Error::new(name, reason))
}

/// A dish has much less ground than its frame, and would be coarse.
pub(super) fn fineness(options: &Options) -> f32 {
    options.or_zero(Key::Fineness) as f32 * if shape(options) == Shape::Dish { 1.45 } else { 1.0 }
}

pub(super) fn nodes(options: &Options, grid: Grid) -> usize {
    let fineness = fineness(options);
    let usual = grid.cells() as f32 * NODES_PER_CELL * fineness * fineness;
    let Habitat { motif, motif_share, maze, is_tidy, .. } = habitat(options, 0);
    let for_words = motif.filter(|_| is_tidy).map_or(0, |mask| {
        let cell = LEGIBLE_STROKE / (mask.stroke_width(grid, motif_share) * grid.shorter_side() as f32);
        ((grid.cells() as f32 * cell * cell / NODE_AREA) as usize).min(MOST_FOR_WORDS)
    });
    let for_rooms = maze.map_or(0, |maze| {
        let side = maze::board(&maze, grid).1;
        NODES_PER_ROOM * (grid.cells() as f32 / (side * side)) as usize
    });
    let is_coarse = conduct(options) == Conduct::Solving && !options.has(Key::Walls);
    let usual = (if is_coarse { ON_TRIAL * usual } else { usual }) as usize;
    usual.max(for_words).max(for_rooms).clamp(FEWEST_NODES, MOST_NODES)
}

pub(super) fn rules(options: &Options) -> Rules {
    // A dish looks best when it fills evenly.
    let (vigour, lobing) = if shape(options) == Shape::Dish { (1.42, 0.6) } else { (1.0, 1.0) };
    // So do pieces that are to fuse.
    let lobing = if options.has(Key::Start) { 0.3 } else { lobing };
    Rules {
        vigour: vigour * options.or_zero(Key::Vigour) as f32,
        lobing: lobing * options.or_zero(Key::Lobing) as f32,
        conduct: conduct(options),
        // Veins between letters are kept thin, and a journey leaves no loops, so pressure would have nothing to decide.
        by_pressure: flow(options) == Flow::Pressure && !options.has(Key::Image) && arrival(options).is_none(),
        window: None,
    }
}

pub(super) fn habitat(options: &Options, seed: u32) -> Habitat {
    Habitat {
        shape: shape(options),
        motif: options.mask(Key::Image),
        motif_share: (1.0 - 2.0 * options.or_zero(Key::Margin)) as f32,
        walls: options.mask(Key::Walls),
        foods: Foods::of(options),
        maze: has_maze(options).then(|| maze::maze_for(options, seed)),
        scatters: options.has(Key::Start),
        arrival: arrival(options),
        is_tidy: habit(options) == Habit::Roaming || arrival(options).is_some(),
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
        // From the left, it fills letters as they are read.
        _ if options.has(Key::Arrive) => vec![[0.0, across + 0.25]],
        (_, Some(food), _) => vec![food],
        (.., Some(edition)) => edition.origins,
        _ if shape(options) == Shape::Dish => vec![[0.5; 2]],
        _ => {
            let Rect([x, y, width, height]) = options.boxes_of(Key::Follow).first().copied().unwrap_or(Rect::WHOLE);
            vec![[x + side * width, y + across * height]]
        }
    }
}
