//! `plasmodium`: one body that fans out, feeds and never stops.

mod edition;
mod errand;
mod habitat;
mod settings;

use super::influences::Influences;
use super::plants::{self, MOST_PLANTS, Plant, Plants};
use super::simulation::Simulation;
use crate::error::{Error, listed};
use crate::grid::{Grid, Point};
use crate::options::{Ability, Description, Key::*, Options, Palette};
use crate::paint::{Figure, Finish, Mark, Scenery, Shading, Subject};
use crate::plasmodium::{Body, Conduct, Meal, NodeShape, REVIEW, Stimulus};
use crate::sketch::Brush;
use crate::tubes::Network;
use crate::{field::Field, rect::Rect};
use alloc::{format, vec, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};
use errand::{Errand, Withdrawal};
use habitat::{Habitat, is_cleared};

/// The radius of a food, and how far its scent and salt carry, as shares of the shorter side.
const FOOD: f32 = 0.011;
const PLANTED_FOOD: f32 = 0.02;
const SCENT: f32 = 0.12;
const SALT: f32 = 0.13;
/// The most steps that a planted food waits to be found, and then lasts.
const FOOD_WAIT: u32 = 3600;
const FOOD_LIFE: u32 = 900;
/// The steps that its front has to find a lasting food, at a vigour of 1. That is time to cover the ground twice.
const SEARCH: f32 = 3000.0;
/// Its vigour, as a multiple, once it has joined all of its foods, and within words.
const SATED: f32 = 0.22;
const AMONG_WORDS: f32 = 1.6;
/// And while it covers the ground for an experiment: from one place, and from pieces.
const SPREADING: [f32; 2] = [2.5, 9.0];
/// A node's ground, its state, the searches over it and its share of a picture's shapes.
const BYTES_PER_NODE: u64 = 200;

#[rustfmt::skip]
pub(super) const DESCRIPTION: Description = Description {
    numbers: &[(Warm, 320.0), (Vigour, 1.0), (Fineness, 1.0), (Lobing, 2.0), (Margin, 0.08)],
    others: &[
        Preset, Edition, Origin, Start, Shape, Habit, Flow, Arrive, Follow, Text, Image, Mask, Trim, Avoid, Cursor, Brush,
        Foods, Walls, Maze, Rooms,
    ],
    finishes: &[Finish::Relief, Finish::Ink, Finish::Wet],
    shading: Shading::Inked, cell_scale: 1.0, still_step: settings::still_step, bytes_per_cell: 10,
    palette: Some(Palette::Physarum),
    abilities: &[Ability::Feeds, Ability::Traces, Ability::HasFront, Ability::IsFigure],
    motif_coarsening: 0.25, further_bytes: |options, grid| settings::nodes(options, grid) as u64 * BYTES_PER_NODE,
    check: settings::check, refine: settings::refine, template: settings::template, word: settings::word,
    takes_word: settings::takes_word, arrival: settings::arrival, remark: settings::remark,
    ..Description::PLAIN
};

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Plasmodium {
    body: Body,
    habitat: Habitat,
    vigour: f32,
    fineness: f32,
    origins: Vec<Point>,
    errand: Errand,
    withdrawal: Option<Withdrawal>,
    boxes: Vec<Rect>,
    /// Each node's soil apart from drawn salt and walls, once there have been any.
    soils: Vec<u8>,
    /// The walls, or else bare ground.
    walls: Field,
    marks: Vec<Mark>,
    warning: Option<Error>,
    #[borsh(skip)]
    stimuli: Vec<Stimulus>,
}

/// Names each of an option's points that has a fault.
fn refuse(option: &str, noun: &str, faults: impl Iterator<Item = Option<&'static str>>) -> Result<(), Error> {
    let named = |(number, fault): (usize, Option<&str>)| Some(format!("{noun} {number} is {}", fault?));
    let faults: Vec<_> = (1..).zip(faults).filter_map(named).collect();
    if faults.is_empty() { Ok(()) } else { Err(Error::new(option, listed(&faults))) }
}

impl Plasmodium {
    pub(super) fn new(options: &Options, grid: Grid, seed: u32) -> Self {
        let (rules, habitat) = (settings::rules(options), settings::habitat(options, seed));
        let nodes = settings::nodes(options, grid);
        let mut scene = Self {
            body: Body::new(rules, grid.point([1.0; 2]), nodes, settings::ground_seed(options, seed)),
            origins: settings::origins(options, habitat.foods(grid).first().copied(), seed),
            habitat,
            vigour: rules.vigour,
            fineness: settings::fineness(options),
            errand: Errand::default(),
            withdrawal: None,
            boxes: options.boxes(),
            soils: Vec::new(),
            walls: Field::new(grid),
            marks: Vec::new(),
            warning: None,
            stimuli: Vec::new(),
        };
        scene.settle(options, grid, true);
        scene
    }

    pub(super) fn adapt(&mut self, options: &Options, grid: Grid) {
        let (shape, nodes) = (grid.point([1.0; 2]), settings::nodes(options, grid));
        let (rules, fineness, habitat) = (
            settings::rules(options),
            settings::fineness(options),
            settings::habitat(options, options.seed_in_force()),
        );
        if self.body.rules.conduct != rules.conduct {
            self.body.try_again();
        }
        (self.body.rules, self.vigour) = (rules, rules.vigour);
        let is_refined = core::mem::replace(&mut self.fineness, fineness) != fineness;
        if is_refined || !self.body.suits(shape, nodes) {
            self.body = self.body.carried(shape, nodes);
        } else if self.habitat == habitat && grid == self.walls.grid() {
            return;
        }
        let has_new_words = self.habitat.motif != habitat.motif || self.habitat.motif_share != habitat.motif_share;
        let starts = match habitat.arrival {
            Some(_) => has_new_words || self.habitat.foods != habitat.foods || self.habitat.arrival.is_none(),
            None => has_new_words && habitat.motif.is_some() || habitat.scatters && !self.habitat.scatters,
        };
        self.habitat = habitat;
        self.settle(options, grid, starts);
    }

    /// Lays out the walls and the foods, and starts a body if it is to or has none.
    fn settle(&mut self, options: &Options, grid: Grid, starts: bool) {
        self.walls = self.habitat.drawn_walls(grid);
        let soils = self.body.soils();
        self.survey();
        self.body.try_again();
        let foods = self.habitat.foods(grid);
        self.body.meals.retain(|meal| meal.steps_left.is_some());
        self.body.meals.splice(..0, foods.iter().map(|&at| Meal::lasting(at, FOOD, (SEARCH / self.vigour) as u32)));
        // A journey that was under way goes on, in the time that is left.
        let steps = if starts { self.habitat.arrival } else { Some(self.errand.steps_left()).filter(|&left| left > 0) };
        let is_sent = steps.is_some_and(|steps| self.send(&soils, steps));
        let has_started = self.start_if(!is_sent && (starts || self.body.is_dead()));
        let misplaced = settings::given_origins(options).into_iter().map(|at| self.habitat.barrier_at(grid, at));
        self.warning = has_started.and(refuse("origin", "origin", misplaced)).and_then(|()| self.check_foods()).err();
        self.mark_foods();
    }

    /// Says whether there was anywhere to go.
    fn send(&mut self, soils: &[u8], steps: u32) -> bool {
        let own_steps = self.habitat.arrival.and_then(|_| self.body.set_out(&self.origins, soils, steps));
        self.errand = own_steps.map_or(Errand::default(), |own_steps| Errand::new(steps, own_steps));
        own_steps.is_some()
    }

    /// Names what has left it no ground, if it is to start and cannot.
    fn start_if(&mut self, is_wanted: bool) -> Result<(), Error> {
        if !is_wanted || self.habitat.start(&mut self.body, &self.origins) {
            return Ok(());
        }
        let mut uncleared = self.body.clone();
        self.habitat.survey(&mut uncleared, self.walls.grid(), &[]);
        Err(match (self.habitat.start(&mut uncleared, &self.origins), &self.habitat.motif) {
            (true, _) => Error::new("avoid", "it leaves no open ground"),
            (false, Some(_)) => Error::new("image", "it is blank, or too thin for this grid"),
            (false, None) => Error::new("walls", "they leave no open ground"),
        })
    }

    fn check_foods(&self) -> Result<(), Error> {
        let (grid, habitat) = (self.walls.grid(), &self.habitat);
        let foods = habitat.foods(grid);
        let fault = |(&at, is_in_reach): (&Point, bool)| match habitat.barrier_at(grid, at) {
            None if is_in_reach => None,
            None if is_cleared(grid, &self.boxes, at) => Some("in the clearing"),
            None if self.body.open_near(at).is_some() => Some("cut off from the body"),
            None if habitat.motif.is_some() => Some("too far from the words or the logo"),
            barrier => barrier.or(Some("on blocked ground")),
        };
        refuse("foods", "food", foods.iter().zip(self.body.can_reach(&foods)).map(fault))
    }

    /// While there is open ground it comes back, and it joins what it can reach.
    fn recover(&mut self) {
        let has_motif = self.habitat.motif.is_some();
        if self.body.is_dead() || (!has_motif && self.body.is_stranded()) {
            self.habitat.start(&mut self.body, &self.origins);
        } else if has_motif {
            self.body.mend_motif();
        }
        if self.body.meals.iter().any(|meal| meal.steps_left.is_none()) {
            self.body.review_meals();
        }
    }

    fn survey(&mut self) {
        self.habitat.survey(&mut self.body, self.walls.grid(), &self.boxes);
        self.soils.clear();
    }

    fn mark_foods(&mut self) {
        let grid = self.walls.grid();
        let food = |meal: &Meal| {
            let left = meal.steps_left.map_or(1.0, |steps| (steps as f32 / FOOD_LIFE as f32).min(1.0));
            Mark::Food { at: grid.point(meal.at), radius: 0.8 * left * meal.radius * grid.shorter_side() as f32 }
        };
        self.marks.clear();
        self.marks
            .extend(self.habitat.rim(grid).chain(self.habitat.hedges(grid)).chain(self.body.meals.iter().map(food)));
    }
}

impl Simulation for Plasmodium {
    fn sense(&mut self, influences: &mut Influences, _: u64) {
        if influences.boxes() != self.boxes {
            self.boxes = influences.boxes().into();
            self.survey();
            // A clearing that moves may lift a warning. It raises none, as it will move again.
            if self.warning.as_ref().is_some_and(|warning| warning.option() != "origin") {
                self.warning = self.start_if(self.body.is_dead()).and_then(|()| self.check_foods()).err();
            }
        }
        self.body.rules.window = influences.window;
        let (sketch, grid) = (&mut influences.sketch, self.walls.grid());
        let has_barriers = sketch.distances(Brush::Wall).or(sketch.distances(Brush::Salt)).is_some();
        let needs_fencing = if self.soils.is_empty() { has_barriers } else { sketch.is_fresh };
        if needs_fencing {
            self.body.fence(sketch, grid, &mut self.soils);
        }
        self.body.lean_on_walls(sketch, grid);
        let drawn = self.body.forage(sketch, grid).map(|at| Stimulus { at, reach: SCENT, strength: 1.0 });
        let pointer =
            influences.pointer.map(|lure| Stimulus { at: lure.at, reach: lure.reach, strength: lure.strength });
        let salt = influences.plants.scents.iter().map(|salt| Stimulus { at: salt.at, reach: SALT, strength: -1.0 });
        let unfound = || self.body.meals.iter().filter(|meal| !meal.is_found());
        // Many scents together must not outweigh the front's own moods, and in an experiment none may guide it.
        let is_drawn = self.body.rules.conduct != Conduct::Solving;
        let share = 0.5 * f32::from(is_drawn) / unfound().count().max(1) as f32;
        let scent = |meal: &Meal| Stimulus {
            at: meal.at,
            reach: SCENT,
            strength: if meal.steps_left.is_some() { 1.0 } else { share },
        };
        self.stimuli.clear();
        self.stimuli.extend([pointer, drawn].into_iter().flatten().chain(salt).chain(unfound().map(scent)));
    }

    fn step(&mut self, step: u64) {
        let meals = &mut self.body.meals;
        let is_sated = meals.iter().any(|meal| meal.steps_left.is_none()) && meals.iter().all(Meal::is_joined);
        let has_planted = meals.iter().any(|meal| meal.steps_left.is_some());
        for meal in meals.iter_mut() {
            meal.steps_left =
                meal.steps_left.map(|left| left.min(if meal.is_found() { FOOD_LIFE } else { FOOD_WAIT }) - 1);
        }
        meals.retain(|meal| meal.steps_left != Some(0));
        let zeal = if self.body.rules.conduct == Conduct::Solving {
            if self.body.is_spreading() { SPREADING[usize::from(self.habitat.scatters)] } else { SATED }
        } else if is_sated {
            SATED
        } else if self.habitat.motif.is_some() {
            AMONG_WORDS
        } else {
            1.0
        };
        self.body.rules.vigour = self.vigour * zeal;
        if let Some(withdrawal) = self.withdrawal.filter(|withdrawal| withdrawal.step == step) {
            self.body.withdraw(withdrawal.steps);
        }
        (0..self.errand.take_step()).for_each(|_| self.body.step(&self.stimuli));
        let is_away = self.errand.steps_left() > 0 || self.withdrawal.is_some_and(|withdrawal| step >= withdrawal.step);
        if step.is_multiple_of(REVIEW.into()) && !is_away {
            self.recover();
        }
        if has_planted {
            self.mark_foods();
        }
    }

    fn subject(&self, _look: usize) -> Subject<'_> {
        let walls = self.habitat.walls.as_ref().map(|_| &self.walls);
        let scenery = Scenery { is_bounded: true, walls, marks: &self.marks, ..Scenery::default() };
        Subject { figure: Some(Figure::Body(&self.body)), scenery, ..Subject::new(&self.walls, &[]) }
    }

    /// The body's greatest thickness in each cell, in cells.
    fn trail(&self) -> Vec<f32> {
        let (grid, size) = (self.walls.grid(), self.body.size());
        let (scale, mut cells) = (grid.point([1.0 / size[0], 1.0 / size[1]]), vec![0.0_f32; grid.cells()]);
        for NodeShape { at, sheet, ends, tubes, .. } in self.body.shown_nodes().map(|index| self.body.shape_of(index)) {
            for (at, radius) in ends[..tubes].iter().map(|end| (end.at, end.radius)).chain([(at, 3.0 * sheet)]) {
                let span = |axis: usize| {
                    let [from, to] = [-radius, radius].map(|side| (at[axis] + side) * scale[axis]);
                    from as usize..((to + 1.0) as usize).min(grid.size()[axis] as usize)
                };
                for cell in span(1).flat_map(|y| span(0).map(move |x| y * grid.columns() as usize + x)) {
                    cells[cell] = cells[cell].max(2.0 * radius * scale[0]);
                }
            }
        }
        cells
    }

    /// A food is handed to the body, as how long it lasts depends on when it is found.
    fn plant(&mut self, plants: &mut Plants, at: Point, plant: Plant) {
        if plant == Plant::Salt {
            plants::add(&mut plants.scents, at, plant, MOST_PLANTS);
        } else if self.body.open_near(at).is_some() {
            let planted = |meal: &Meal| meal.steps_left.is_some();
            if self.body.meals.iter().filter(|meal| planted(meal)).count() == MOST_PLANTS {
                self.body.meals.remove(self.body.meals.len() - MOST_PLANTS);
            }
            self.body.meals.push(Meal::planted(at, PLANTED_FOOD, FOOD_WAIT));
            self.mark_foods();
        }
    }

    fn foods(&self) -> Vec<Point> {
        self.body.meals.iter().map(|meal| self.walls.grid().point(meal.at)).collect()
    }

    fn board(&self) -> Option<[Point; 2]> {
        let maze = self.habitat.maze.as_ref()?;
        let (corner, side) = super::maze::board(maze, self.walls.grid());
        Some([corner, maze.size.map(|rooms| rooms as f32 * side)])
    }

    fn graph(&self) -> Option<Network> {
        let ((places, tubes), grid, size) = (self.body.graph(), self.walls.grid(), self.body.size());
        let mut places: Vec<_> = places.iter().map(|[x, y]| [x / size[0], y / size[1]]).collect();
        let mut foods = Vec::new();
        for meal in &self.body.meals {
            // One that cannot be reached is a node on its own.
            let node = self.body.open_near(meal.at).unwrap_or(places.len());
            places.resize(places.len().max(node + 1), meal.at);
            places[node] = meal.at;
            foods.push(node);
        }
        // By Poiseuille's law.
        let widest = tubes.iter().fold(0.0, |widest, tube| tube.1.max(widest));
        let conductance = |share: f32| share * share * share * share;
        Some(Network {
            nodes: places.iter().map(|&at| grid.point(at)).collect(),
            degrees: self.habitat.foods.degrees(grid, &places, &foods),
            foods,
            tubes: tubes.into_iter().map(|(ends, radius)| (ends, conductance(radius / widest))).collect(),
        })
    }

    fn is_settled(&self) -> bool {
        let mut lasting = self.body.meals.iter().filter(|meal| meal.steps_left.is_none()).peekable();
        match self.body.rules.conduct {
            Conduct::Led => self.errand.steps_left() == 0,
            Conduct::Solving => self.body.has_chosen(),
            _ => lasting.peek().is_some() && lasting.all(Meal::is_joined),
        }
    }

    fn return_after(&mut self, steps: u32, withdrawal: u32) {
        self.body.tether();
        self.withdrawal = Some(Withdrawal { step: steps.into(), steps: withdrawal });
    }

    fn warning(&self) -> Option<Error> {
        self.warning.clone()
    }
}
