//! `network`: foods joined by thick trunks and thin branches.

mod layout;
mod map;
mod thin_walls;

pub(crate) use layout::Foods;
pub(super) use thin_walls::drawn_walls;

use super::tube_colony::{MODEL, Terrain, TubeColony};
use super::{influences::Influences, simulation::Simulation};
use crate::colony::{Colony, Homing};
use crate::grid::{Grid, Point};
use crate::lanes::Splat;
use crate::options::{Ability, Description, Key::*, Options};
use crate::paint::{Colours, Shading, Subject};
use crate::{error::Error, rng::Rng, tubes, tubes::FLOWS, tubes::response};
use alloc::{string::String, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};
use bytemuck::{cast_mut, fill_zeroes};
use core::slice::{from_mut, from_ref};
use layout::{Layout, Site};
use wide::f32x4;

/// The trail on the thinnest twig that leads to a food, in full cells.
const FAINTEST_TUBE: f32 = 0.04;
/// On a smaller grid the blur would be as wide as the gaps between the tubes.
const FEWEST_CELLS: usize = 50_000;
/// The steps after which its tubes have stopped changing much.
const SETTLED: u32 = 1200;

#[rustfmt::skip]
pub(super) const DESCRIPTION: Description = Description {
    numbers: &[
        (Warm, 330.0), (SensorAngle, 25.8), (SensorDistance, 3.0), (Turn, 34.4), (Wobble, 8.6), (Density, 0.14),
        (Deposit, 0.25), (Blur, 0.3), (Renewal, 0.02),
    ],
    others: &[Foods, Walls, Mask, Brush],
    colours: [Colours::opaque(0xF6F4EE, 0x2A62D0, 0xF0483E), Colours::opaque(0x070B14, 0x2E9BD6, 0xFFE27A)],
    shading: Shading::Tonal, cell_scale: 0.65, still_step: |_| Some(SETTLED), bytes_per_cell: 18,
    abilities: &[Ability::Feeds, Ability::Loops, Ability::ScattersFoods, Ability::MustBeWhole],
    refine,
    ..Description::PLAIN
};

fn refine(options: &Options, grid: Grid) -> Result<Grid, String> {
    Ok(options.finer(grid, 2).filter(|_| grid.cells() < FEWEST_CELLS).unwrap_or(grid))
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Network {
    web: TubeColony,
    layout: Layout,
    seed: u32,
    rng: Rng,
    /// Foods take turns as a source, so that none is forgotten.
    turn: usize,
    /// The steps since its foods were laid out.
    age: u32,
}

impl Network {
    pub(super) fn new(options: &Options, grid: Grid, seed: u32) -> Self {
        let (layout, tubes) = Layout::new(&Site::of(options), grid, seed);
        let web = TubeColony::new(MODEL.rules(options), seed, tubes, layout.terrain(grid));
        Self { web, layout, seed, rng: Rng::new(seed, 2), turn: 0, age: 0 }
    }

    pub(super) fn adapt(&mut self, options: &Options, grid: Grid) {
        let site = Site::of(options);
        // A map keeps its shape, and so cannot be stretched to another grid.
        let is_remapped = matches!(site.foods, Foods::Places(_)) && grid != self.web.grid();
        let is_new = self.layout.site != site || is_remapped;
        if is_new {
            (self.layout, self.web.tubes) = Layout::new(&site, grid, self.seed);
            self.age = 0;
        }
        let terrain = (is_new || grid != self.web.grid()).then(|| self.layout.terrain(grid));
        self.web.adapt(MODEL.rules(options), grid, terrain);
    }

    /// Pushes flow between pairs of foods, and moves each tube toward the mean of its responses.
    fn adapt_tubes(&mut self) {
        let (tubes, fed) = (&mut self.web.tubes, &self.layout.fed);
        let strength = (2.0 + 0.25 * fed.len() as f32).clamp(3.5, 5.0);
        fill_zeroes(&mut tubes.nodes);
        for flow in 0..FLOWS {
            self.turn = (self.turn + 1) % fed.len();
            let sink = (self.turn + 1 + self.rng.below(fed.len() as u32 - 1) as usize) % fed.len();
            let source = self.web.mouth.filter(|_| flow % 4 == 0).unwrap_or(fed[self.turn]);
            cast_mut::<_, [f32; FLOWS]>(&mut tubes.nodes[source])[flow] += strength;
            cast_mut::<_, [f32; FLOWS]>(&mut tubes.nodes[fed[sink]])[flow] -= strength;
        }
        tubes.solve(&[]);
        for tube in &mut tubes.list {
            let ease = f32x4::each(tube.conductance / tube.length);
            let drops = tubes.nodes[tube.ends[0]].iter().zip(&tubes.nodes[tube.ends[1]]);
            // Lanes are added in a fixed order, as a horizontal sum differs between targets.
            let [a, b, c, d] =
                drops.fold(f32x4::ZERO, |sum, (&from, &to)| sum + response((from - to) * ease)).to_array();
            tube.relax((a + b + c + d) / FLOWS as f32, 0.08);
        }
    }
}

impl Simulation for Network {
    fn sense(&mut self, influences: &mut Influences, _: u64) {
        self.web.sense(&influences.sketch);
    }

    fn step(&mut self, step: u64) {
        if step.is_multiple_of(4) && self.layout.fed.len() > 1 {
            self.adapt_tubes();
        }
        self.age = self.age.saturating_add(1);
        self.web.step(step);
    }

    fn is_settled(&self) -> bool {
        self.age >= SETTLED
    }

    fn home(&mut self, twin: &Self, homing: Homing) {
        self.web.home(&twin.web, homing);
    }

    fn subject(&self, _look: usize) -> Subject<'_> {
        let mut subject = self.web.subject();
        subject.tone.must_show = FAINTEST_TUBE;
        subject
    }

    fn colonies(&self) -> &[Colony] {
        from_ref(&self.web.colony)
    }

    fn colonies_mut(&mut self) -> &mut [Colony] {
        from_mut(&mut self.web.colony)
    }

    fn foods(&self) -> Vec<Point> {
        self.layout.foods.iter().map(|&node| self.web.terrain.points[node]).collect()
    }

    fn graph(&self) -> Option<tubes::Network> {
        let Terrain { points, style, .. } = &self.web.terrain;
        let network = tubes::Network::new(points, &self.layout.foods, &self.web.tubes.list, style.thinnest);
        Some(tubes::Network { degrees: self.layout.degrees(self.web.grid()), ..network })
    }

    fn warning(&self) -> Option<Error> {
        self.layout.warning.clone()
    }
}
