//! `maze`: tubes that wither until one shortest route is left.

use super::plumbing::{Ground, Nib, Plumbing, TUBE_SCENE};
use super::{Scene, SceneSpec, Setting};
use crate::colony::{Colony, Point, Stroke, Trail};
use crate::error::Refusal;
use crate::math::exp;
use crate::maze::Maze;
use crate::options::{Key, Values};
use crate::paint::{Palette, Sheet};
use crate::tubes::Tubes;
use crate::{Grid, rng::Rng};
use alloc::boxed::Box;
use bytemuck::fill_zeroes;
use wide::f32x4;

/// The step by which a maze is solved, and the steps that a generated one then rests.
const SOLVED: u32 = 1800;
const REST: u32 = 120;
/// The fewest cells across a room, in a grid that is given and in one that the scene picks.
const LEAST_ROOM: u32 = 6;
const GOOD_ROOM: u32 = 12;

pub(super) const SPEC: SceneSpec = SceneSpec {
    name: "maze",
    defaults: &[
        (Key::Warm, 60.0),
        (Key::SensorAngle, 25.8),
        (Key::SensorDistance, 3.0),
        (Key::Turn, 34.4),
        (Key::Wobble, 8.6),
        (Key::Density, 0.16),
        (Key::Deposit, 0.4),
        (Key::Blur, 0.3),
        (Key::Renewal, 0.02),
        (Key::Maze, f32::NAN),
        (Key::Rooms, f32::NAN),
    ],
    grown: SOLVED,
    looks: [Palette::opaque(0xF8F5EC, 0xF0A000, 0xD9411E), Palette::opaque(0x0B0C12, 0xE8A800, 0xFFF3B0)],
    refine: |values, grid| {
        let [columns, rows] = maze(values, 0)?.size;
        let chosen = values.grid_chosen_by();
        let room = if chosen.is_some() { LEAST_ROOM } else { GOOD_ROOM };
        let [width, height] = [columns as u32 * room + 2, rows as u32 * room + 2];
        let times = width.div_ceil(grid.columns()).max(height.div_ceil(grid.rows()));
        let option = chosen.unwrap_or("frame");
        let refusal = Refusal { option, reason: "this maze needs a grid of at least #x#", numbers: [width, height, 0] };
        Grid::new(grid.columns() * times, grid.rows() * times).filter(|_| times == 1 || chosen.is_none()).ok_or(refusal)
    },
    grow: |setting| {
        let Ok(maze) = maze(setting.values, setting.seed) else { unreachable!() };
        let plumbing = Plumbing::new(setting, tubes(&maze, setting.seed), ground(&maze, setting.grid));
        let is_generated = setting.values.given(Key::Maze).is_none();
        Box::new(Solver { plumbing, maze, is_generated, seed: setting.seed, age: 0, is_choosing: false })
    },
    ..TUBE_SCENE
};

#[inline(never)]
fn maze(values: &Values, seed: u32) -> Result<Maze, Refusal> {
    let [columns, rows] = values.pair(Key::Rooms).unwrap_or([13, 7]);
    match values.given(Key::Maze) {
        Some(_) if values.given(Key::Rooms).is_some() => {
            Err(Refusal { option: "rooms", reason: "a maze of your own has its own size", numbers: [0; 3] })
        }
        Some(_) => Maze::read(&values.data),
        None => Ok(Maze::carve([columns as usize, rows as usize], &mut Rng::new(seed, 1))),
    }
}

#[inline(never)]
fn tubes(maze: &Maze, seed: u32) -> Tubes {
    let (tubes, groups) = maze.tubes(&mut Rng::new(seed, 2));
    Tubes::new(tubes, &groups, groups[maze.start])
}

/// The top left corner of the rooms, and the side of one, in whole cells.
#[inline(never)]
fn board(maze: &Maze, grid: Grid) -> (Point, f32) {
    let [columns, rows] = [maze.size[0] as u32, maze.size[1] as u32];
    let fit = |margin: u32| ((grid.columns() - margin) / columns).min((grid.rows() - margin) / rows);
    let side = fit(2 + grid.shorter_side() / 16).max(fit(2).min(GOOD_ROOM));
    ([((grid.columns() - side * columns) / 2) as f32, ((grid.rows() - side * rows) / 2) as f32], side as f32)
}

#[inline(never)]
fn ground(maze: &Maze, grid: Grid) -> Ground {
    let ([columns, rows], ([left, top], side)) = (maze.size, board(maze, grid));
    let at = |x: f32, y: f32| [left + x * side, top + y * side];
    let (mut marks, mut open) = (Trail::field(grid), Trail::field(grid));
    let mut wall = |from: Point, to: Point| marks.stroke(from, to, Stroke::line(0.75 + side * 0.02));
    wall(at(0.0, 0.0), at(columns as f32, 0.0));
    wall(at(0.0, 0.0), at(0.0, rows as f32));
    let place = |room: usize| {
        let (x, y) = ((room % columns) as f32, (room / columns) as f32);
        for way in (0..2).filter(|&way| !maze.is_open(room, way)) {
            wall(at(x + 1.0 - way as f32, y + way as f32), at(x + 1.0, y + 1.0));
        }
        at(x + 0.5, y + 0.5)
    };
    let points: alloc::vec::Vec<_> = (0..columns * rows).map(place).collect();
    open.blend(0.0, &marks, 1.9, 0.0);
    open.blend(-1.9, &marks, 0.0, 1.0);
    for &room in maze.goals.iter().chain([&maze.start]) {
        marks.stroke(points[room], points[room], Stroke::food(1.0 + side * 0.22));
    }
    Ground { points, nib: Nib { roots: 1, thinnest: 6e-3, radii: [side * 0.46, side * 0.42] }, open, marks }
}

struct Solver {
    plumbing: Plumbing,
    maze: Maze,
    is_generated: bool,
    seed: u32,
    age: u32,
    /// Whether only shortest routes are left, and so compete until one wins.
    is_choosing: bool,
}

impl Solver {
    /// Pushes a unit flow from the start to the goals, and moves each tube toward what it carries.
    fn adapt_tubes(&mut self) {
        let tubes = &mut self.plumbing.tubes;
        fill_zeroes(&mut tubes.nodes);
        tubes.nodes[self.maze.start][0] = f32x4::ONE;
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

impl Scene for Solver {
    fn step(&mut self, step: u64) {
        if self.is_generated && self.is_choosing && self.age >= SOLVED + REST {
            (self.seed, self.age, self.is_choosing) = (self.seed.wrapping_add(1), 0, false);
            self.maze = Maze::carve(self.maze.size, &mut Rng::new(self.seed, 1));
            self.plumbing.tubes = tubes(&self.maze, self.seed);
            self.plumbing.ground = ground(&self.maze, self.plumbing.grid());
            self.plumbing.start_again();
        }
        if self.age.is_multiple_of(3) {
            self.adapt_tubes();
        }
        self.age = self.age.saturating_add(1);
        self.plumbing.step(step);
    }

    fn adapt(&mut self, setting: &Setting<'_>) {
        let ground = (setting.grid != self.plumbing.grid()).then(|| ground(&self.maze, setting.grid));
        self.plumbing.adapt(setting, ground);
    }

    fn paint(&self, sheet: &mut Sheet) {
        self.plumbing.paint(sheet);
    }

    fn colonies(&self) -> &[Colony] {
        self.plumbing.dish.colonies()
    }

    fn foods(&self, take: &mut dyn FnMut(Point)) {
        [self.maze.start].iter().chain(&self.maze.goals).for_each(|&room| take(self.plumbing.ground.points[room]));
    }

    fn board(&self) -> Option<[Point; 2]> {
        let (corner, side) = board(&self.maze, self.plumbing.grid());
        Some([corner, [self.maze.size[0] as f32 * side, self.maze.size[1] as f32 * side]])
    }
}
