//! What `maze` and `network` share: the tubes solve, and a colony draws them.

use super::model::Model;
use crate::bulk;
use crate::colony::{Agent, Colony, Homing, Rules, TurnRule};
use crate::field::{Field, Stroke};
use crate::grid::{Grid, Point};
use crate::math::{lerp, pow, sqrt};
use crate::paint::{Mark, Scenery, Subject, Tone};
use crate::rng::Rng;
use crate::sketch::{Brush, Sketch};
use crate::tubes::{Tube, Tubes, widest};
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};

/// Sensors read the trail plus 12 × the tube, and a full cell is 6.
const TUBE_SHARE: f32 = 12.0 / 18.0;
const STEPS_BETWEEN_DRAWINGS: u64 = 12;
/// A node feeds on drawn food that is within so many cells of its widest tube.
const REACH: f32 = 3.0;

pub(super) const MODEL: Model =
    Model { cap: 6.0, decay: 0.06, most_deposits: 1e3, rule: TurnRule::Jones, corners: false };

/// How tubes become strokes.
#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
pub(super) struct TubeStyle {
    /// A tube's strength is its share of the largest conductance, under this many square roots.
    pub(super) roots: u32,
    /// Tubes with a smaller share are not drawn.
    pub(super) thinnest: f32,
    /// The radius in cells at no strength, and at full strength.
    pub(super) radii: [f32; 2],
}

/// The places and fields that belong to one layout on one grid.
#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(super) struct Terrain {
    pub(super) points: Vec<Point>,
    pub(super) style: TubeStyle,
    /// 1 where trail may lie.
    pub(super) open: Field,
    /// Ground that is blocked, unless the walls are among the marks.
    pub(super) walls: Option<Field>,
    pub(super) marks: Vec<Mark>,
    /// The walls and marks, drawn.
    pub(super) overlay: Field,
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(super) struct TubeColony {
    pub(super) colony: Colony,
    pub(super) tubes: Tubes,
    pub(super) terrain: Terrain,
    field: Field,
    guide: Field,
    /// The running total of the tubes' strengths.
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    births: Vec<f32>,
    /// For this step: the tubes that drawn walls and salt have cut, and the node that feeds on drawn food.
    #[borsh(skip)]
    cut: Vec<usize>,
    #[borsh(skip)]
    pub(super) mouth: Option<usize>,
}

/// An agent on a tube, chosen in proportion to its strength.
fn on_a_tube(tubes: &Tubes, terrain: &Terrain, births: &[f32], rng: &mut Rng) -> Agent {
    let ticket = rng.share() * births.last().unwrap_or(&0.0);
    let tube = tubes.list.get(births.partition_point(|&total| total < ticket));
    let ([from, to], share) = (tube.map_or([0; 2], |tube| tube.ends).map(|node| terrain.points[node]), rng.share());
    let on_line = [lerp(from[0], to[0], share), lerp(from[1], to[1], share)];
    Agent::on(rng.in_disc(on_line, 0.6 * terrain.style.radii[0]), rng)
}

impl TubeColony {
    pub(super) fn new(rules: Rules, seed: u32, tubes: Tubes, terrain: Terrain) -> Self {
        let grid = terrain.open.grid();
        let (colony, field, guide) = (Colony::scattered(rules, grid, seed), Field::new(grid), Field::new(grid));
        let mut grown = Self { colony, tubes, terrain, field, guide, births: Vec::new(), cut: Vec::new(), mouth: None };
        grown.start_again();
        grown
    }

    pub(super) fn grid(&self) -> Grid {
        self.field.grid()
    }

    pub(super) fn start_again(&mut self) {
        self.draw_tubes();
        self.colony.start_again(&|_, rng| on_a_tube(&self.tubes, &self.terrain, &self.births, rng));
    }

    /// Carries the colony over, onto `terrain` if that has changed.
    pub(super) fn adapt(&mut self, rules: Rules, grid: Grid, terrain: Option<Terrain>) {
        self.colony.adapt(rules, grid);
        if let Some(terrain) = terrain {
            self.terrain = terrain;
            self.field = Field::new(grid);
            self.guide = Field::new(grid);
            self.draw_tubes();
            self.colony.trail.scale(&self.terrain.open);
        }
    }

    fn draw_tubes(&mut self) {
        let Terrain { points, style, open, .. } = &self.terrain;
        let widest = widest(&self.tubes.list);
        self.field.fade(1);
        self.births.clear();
        let mut total = 0.0;
        for tube in &self.tubes.list {
            let strength = (0..style.roots).fold(tube.conductance / widest, |share, _| sqrt(share));
            if tube.conductance > style.thinnest * widest {
                let radius = lerp(style.radii[0], style.radii[1], strength * strength);
                let stroke = Stroke { radius, slope: 1.5 * strength / radius, peak: strength };
                self.field.stroke(points[tube.ends[0]], points[tube.ends[1]], stroke);
                total += strength * tube.length;
            }
            self.births.push(total);
        }
        self.field.scale(open);
    }

    pub(super) fn sense(&mut self, sketch: &Sketch) {
        let points = &self.terrain.points;
        self.cut.clear();
        self.mouth = None;
        for (brush, distances) in Brush::ALL.iter().filter_map(|&brush| Some((brush, sketch.distances(brush)?))) {
            let mut nearest = REACH + self.terrain.style.radii[1];
            for (index, &Tube { ends: [from, to], .. }) in self.tubes.list.iter().enumerate() {
                if brush != Brush::Food {
                    self.cut.extend(distances.meets(points[from], points[to]).then_some(index));
                    continue;
                }
                for node in [from, to] {
                    if distances.at(points[node]) < nearest {
                        (nearest, self.mouth) = (distances.at(points[node]), Some(node));
                    }
                }
            }
        }
    }

    pub(super) fn step(&mut self, step: u64) {
        for &index in &self.cut {
            // A maze that has just been carved may have fewer.
            self.tubes.list.get_mut(index).into_iter().for_each(|tube| tube.relax(0.0, 1.0));
        }
        if step.is_multiple_of(STEPS_BETWEEN_DRAWINGS) {
            self.draw_tubes();
        }
        let colony = &mut self.colony;
        let spawn = |_, rng: &mut Rng| on_a_tube(&self.tubes, &self.terrain, &self.births, rng);
        self.guide.mix(&self.field, TUBE_SHARE, &colony.trail, 1.0 - TUBE_SHARE);
        colony.walk_without_deposit(Some(&mut self.guide), step);
        // A wall is at least two strides thick and has no tube in it, so no agent gets through one.
        colony.replace_strays(&self.field, &spawn);
        colony.renew(&spawn);
        colony.deposit(Some(&self.field));
        colony.diffuse();
        colony.trail.scale(&self.terrain.open);
    }

    /// Takes the tubes a step toward those of a twin on the same terrain.
    pub(super) fn home(&mut self, twin: &Self, homing: Homing) {
        let share = homing.progress() * homing.progress();
        for (tube, twin) in self.tubes.list.iter_mut().zip(&twin.tubes.list) {
            // Conductances span a million to one, and show by their roots.
            tube.conductance *= pow(twin.conductance / tube.conductance, 0.3 * share);
        }
        self.field.approach(&twin.field, homing.mix());
    }

    pub(super) fn subject(&self) -> Subject<'_> {
        let Terrain { walls, marks, overlay, .. } = &self.terrain;
        Subject {
            tone: Tone { visibility: Some(&self.field), ..Tone::EVEN },
            scenery: Scenery {
                is_bounded: true,
                walls: walls.as_ref(),
                marks,
                overlay: Some(overlay),
                ..Scenery::default()
            },
            ..Subject::new(&self.colony.trail, core::slice::from_ref(&self.colony))
        }
    }
}
