//! `maze`: tubes that wither until one shortest route is left.

use super::tube_colony::{MODEL, Terrain, TubeColony, TubeStyle};
use super::{influences::Influences, simulation::Simulation};
use crate::colony::{Colony, Homing};
use crate::grid::{Grid, Point};
use crate::options::{Ability, Description, Key, Key::*, Options, Value};
use crate::paint::{Colours, Mark, Subject};
use crate::{error::Error, field::Field};
use crate::{math::exp, maze::Maze, rng::Rng, tubes::Tubes};
use alloc::{format, string::String, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};
use bytemuck::fill_zeroes;
use core::slice::{from_mut, from_ref};
use wide::f32x4;

/// The step by which a maze is solved, and the steps that a generated one then rests.
const SOLVED: u32 = 1800;
const REST: u32 = 120;
/// The fewest cells across a room, in a grid that is given and in one that the scene picks.
const LEAST_ROOM: u32 = 6;
const GOOD_ROOM: u32 = 12;

enum Source {
    /// One maze, which stays solved.
    Written(Maze),
    /// A maze of this many rooms across and down from each seed in turn.
    Generated([usize; 2]),
}

#[rustfmt::skip]
pub(super) const DESCRIPTION: Description = Description {
    numbers: &[
        (Warm, 60.0), (SensorAngle, 25.8), (SensorDistance, 3.0), (Turn, 34.4), (Wobble, 8.6), (Density, 0.16),
        (Deposit, 0.4), (Blur, 0.3), (Renewal, 0.02),
    ],
    others: &[Key::Maze, Rooms, Brush],
    colours: [Colours::opaque(0xF8F5EC, 0xF0A000, 0xD9411E), Colours::opaque(0x0B0C12, 0xE8A800, 0xFFF3B0)],
    cell_scale: 0.65, still_step: |_| Some(SOLVED), bytes_per_cell: 18,
    abilities: &[Ability::Feeds, Ability::Loops, Ability::MustBeWhole],
    check, refine,
    ..Description::PLAIN
};

/// Whether the options name a maze that can be read.
pub(super) fn check(options: &Options) -> Result<(), Error> {
    Source::of(options).map(drop)
}

/// The options must have been checked.
pub(super) fn maze_for(options: &Options, seed: u32) -> Maze {
    match Source::of(options).expect("it has been checked") {
        Source::Written(maze) => maze,
        Source::Generated(rooms) => Maze::carve(rooms, &mut Rng::new(seed, 1)),
    }
}

impl Source {
    fn of(options: &Options) -> Result<Self, Error> {
        match (options.given(Key::Maze), options.size(Rooms)) {
            (Some(_), Some(_)) => Err(Error::new("rooms", "a maze of your own has its own size")),
            (Some(Value::Text(text)), None) => Maze::read(text).map(Self::Written),
            (_, rooms) => Ok(Self::Generated(rooms.unwrap_or([13, 7]).map(|rooms| rooms as usize))),
        }
    }
}

/// A grid that was chosen must do as it is. Any other is made fine enough to look good.
pub(super) fn refine(options: &Options, grid: Grid) -> Result<Grid, String> {
    let (Source::Written(Maze { size, .. }) | Source::Generated(size)) =
        Source::of(options).expect("it has been checked");
    let room = if options.has_chosen_grid() { LEAST_ROOM } else { GOOD_ROOM };
    let [width, height] = size.map(|rooms| rooms as u32 * room + 2);
    let times = width.div_ceil(grid.columns()).max(height.div_ceil(grid.rows()));
    options.finer(grid, times).ok_or_else(|| format!("this maze needs a grid of at least {width}x{height}"))
}

fn tubes(maze: &Maze, seed: u32) -> Tubes {
    let (tubes, groups) = maze.tubes(&mut Rng::new(seed, 2));
    Tubes::new(tubes, &groups, groups[maze.start])
}

/// The top left corner of the rooms, and the side of one, in whole cells.
pub(super) fn board(maze: &Maze, grid: Grid) -> (Point, f32) {
    let [columns, rows] = [maze.size[0] as u32, maze.size[1] as u32];
    let fit = |margin: u32| ((grid.columns() - margin) / columns).min((grid.rows() - margin) / rows);
    let side = fit(2 + grid.shorter_side() / 16).max(fit(2).min(GOOD_ROOM));
    ([((grid.columns() - side * columns) / 2) as f32, ((grid.rows() - side * rows) / 2) as f32], side as f32)
}

fn terrain(maze: &Maze, grid: Grid) -> Terrain {
    let ([left, top], side) = board(maze, grid);
    let at = |[x, y]: Point| [left + x * side, top + y * side];
    let (mut overlay, mut open) = (Field::new(grid), Field::new(grid));
    let wall = |[from, to]: [Point; 2]| Mark::Line { from: at(from), to: at(to), half_width: 0.75 + side * 0.02 };
    let mut marks: Vec<_> = maze.walls().map(wall).collect();
    let points: Vec<_> = (0..maze.size[0] * maze.size[1]).map(|room| at(maze.middle(room))).collect();
    marks.iter().for_each(|wall| wall.draw_on(&mut overlay));
    open.blend(0.0, &overlay, 1.9, 0.0);
    open.blend(-1.9, &overlay, 0.0, 1.0);
    let radius = 1.0 + side * 0.22;
    let goals = maze.goals.iter().map(|&room| Mark::Goal { at: points[room], radius });
    for food in goals.chain([Mark::Food { at: points[maze.start], radius }]) {
        food.draw_on(&mut overlay);
        marks.push(food);
    }
    Terrain {
        points,
        style: TubeStyle { roots: 1, thinnest: 6e-3, radii: [side * 0.46, side * 0.42] },
        open,
        walls: None,
        marks,
        overlay,
    }
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct MazeSolver {
    web: TubeColony,
    maze: Maze,
    is_generated: bool,
    seed: u32,
    age: u32,
    /// Whether only shortest routes are left, and so compete until one wins.
    is_choosing: bool,
}

impl MazeSolver {
    pub(super) fn new(options: &Options, grid: Grid, seed: u32) -> Self {
        let (maze, is_generated) = (maze_for(options, seed), !options.has(Key::Maze));
        let web = TubeColony::new(MODEL.rules(options), seed, tubes(&maze, seed), terrain(&maze, grid));
        Self { web, maze, is_generated, seed, age: 0, is_choosing: false }
    }

    pub(super) fn adapt(&mut self, options: &Options, grid: Grid) {
        let terrain = (grid != self.web.grid()).then(|| terrain(&self.maze, grid));
        self.web.adapt(MODEL.rules(options), grid, terrain);
    }

    /// Starts again in this seed's maze.
    fn carve(&mut self, seed: u32) {
        (self.seed, self.age, self.is_choosing) = (seed, 0, false);
        self.maze = Maze::carve(self.maze.size, &mut Rng::new(seed, 1));
        self.web.tubes = tubes(&self.maze, seed);
        self.web.terrain = terrain(&self.maze, self.web.grid());
        self.web.start_again();
    }

    /// Pushes a unit flow from the start to the goals, and moves each tube toward what it carries.
    fn adapt_tubes(&mut self) {
        let tubes = &mut self.web.tubes;
        fill_zeroes(&mut tubes.nodes);
        tubes.nodes[self.maze.start][0] = f32x4::ONE;
        self.web.mouth.inspect(|&room| tubes.nodes[room][0] += f32x4::ONE);
        tubes.solve(&self.maze.goals);
        let pressure = |room: usize| tubes.nodes[room][0].as_array()[0];
        let pace = (0.01 * exp(f64::from(self.age.min(SOLVED)) / 200.0) as f32).min(0.5);
        let (mut total_flow, mut largest_drop) = (0.0, 0.0_f32);
        for tube in &mut tubes.list {
            let drop = (pressure(tube.ends[0]) - pressure(tube.ends[1])).abs();
            let flow = tube.conductance * drop;
            (total_flow, largest_drop) = (total_flow + flow, largest_drop.max(drop));
            tube.relax(if self.is_choosing { flow * flow } else { flow }, pace);
        }
        // No route is shorter than the whole drop over the largest single one, and the total flow is the mean route.
        self.is_choosing |= total_flow - pressure(self.maze.start) / largest_drop < 0.2;
    }
}

impl Simulation for MazeSolver {
    fn sense(&mut self, influences: &mut Influences, _: u64) {
        self.web.sense(&influences.sketch);
    }

    fn step(&mut self, step: u64) {
        if self.is_generated && self.is_choosing && self.age >= SOLVED + REST {
            self.carve(self.seed.wrapping_add(1));
        }
        if self.age.is_multiple_of(3) {
            self.adapt_tubes();
        }
        self.age = self.age.saturating_add(1);
        self.web.step(step);
    }

    /// By then every tube carries most of the flow, or next to none.
    fn is_settled(&self) -> bool {
        self.is_choosing && self.web.tubes.list.iter().all(|tube| !(0.006..0.9).contains(&tube.conductance))
    }

    fn home(&mut self, twin: &Self, homing: Homing) {
        if self.seed != twin.seed {
            self.carve(twin.seed);
        }
        (self.age, self.is_choosing) = (twin.age, twin.is_choosing);
        self.web.home(&twin.web, homing);
    }

    fn subject(&self, _look: usize) -> Subject<'_> {
        self.web.subject()
    }

    fn colonies(&self) -> &[Colony] {
        from_ref(&self.web.colony)
    }

    fn colonies_mut(&mut self) -> &mut [Colony] {
        from_mut(&mut self.web.colony)
    }

    fn foods(&self) -> Vec<Point> {
        [self.maze.start].iter().chain(&self.maze.goals).map(|&room| self.web.terrain.points[room]).collect()
    }

    fn board(&self) -> Option<[Point; 2]> {
        let (corner, side) = board(&self.maze, self.web.grid());
        Some([corner, [self.maze.size[0] as f32 * side, self.maze.size[1] as f32 * side]])
    }
}
