//! What `maze` and `network` share: the tubes solve, and a colony draws them.

use super::dish::Dish;
use super::{SceneSpec, Setting, VARIATION};
use crate::colony::{Agent, Point, Stroke, Trail, TurnRule};
use crate::math::{lerp, sqrt};
use crate::paint::{Ramp, Sheet};
use crate::tubes::Tubes;
use crate::{Grid, rng::Rng};
use alloc::vec::Vec;

/// Sensors read the trail plus 12 × the tube, and a full cell is 6.
const TUBE_SHARE: f32 = 12.0 / 18.0;
const STEPS_BETWEEN_DRAWINGS: u64 = 12;

/// What the tube scenes have in common.
pub(super) const TUBE_SCENE: SceneSpec = SceneSpec {
    cell_scale: 0.65,
    cap: 6.0,
    decay: 0.06,
    most_deposits: 1e3,
    rule: TurnRule::Jones,
    bytes_per_cell: 18,
    ..VARIATION
};

/// How tubes become strokes.
#[derive(Clone, Copy)]
pub(super) struct Nib {
    /// A tube's strength is its share of the largest conductance, under this many square roots.
    pub(super) roots: u32,
    /// Tubes with a smaller share are not drawn.
    pub(super) thinnest: f32,
    /// The radius in cells at no strength, and at full strength.
    pub(super) radii: [f32; 2],
}

/// The places and fields that belong to one layout on one grid.
pub(super) struct Ground {
    pub(super) points: Vec<Point>,
    pub(super) nib: Nib,
    /// 1 where trail may lie.
    pub(super) open: Trail,
    /// Walls and foods.
    pub(super) marks: Trail,
}

pub(super) struct Plumbing {
    pub(super) dish: Dish,
    pub(super) tubes: Tubes,
    pub(super) ground: Ground,
    field: Trail,
    guide: Trail,
    marks_ramp: Ramp,
    /// The running total of the tubes' strengths.
    births: Vec<f32>,
}

/// An agent on a tube, chosen in proportion to its strength.
#[inline(never)]
fn on_a_tube(tubes: &Tubes, ground: &Ground, births: &[f32], rng: &mut Rng) -> Agent {
    let ticket = rng.share() * births.last().unwrap_or(&0.0);
    let tube = tubes.list.get(births.partition_point(|&total| total < ticket));
    let ([from, to], share) = (tube.map_or([0; 2], |tube| tube.ends).map(|node| ground.points[node]), rng.share());
    let on_line = [lerp(from[0], to[0], share), lerp(from[1], to[1], share)];
    Agent::on(rng.in_disc(on_line, 0.6 * ground.nib.radii[0]), rng)
}

impl Plumbing {
    #[inline(never)]
    pub(super) fn new(setting: &Setting<'_>, tubes: Tubes, ground: Ground) -> Self {
        let (field, guide) = (Trail::field(setting.grid), Trail::field(setting.grid));
        let marks_ramp = Ramp::marks(setting.values.palette());
        let mut plumbing =
            Self { dish: Dish::scattered(setting), tubes, ground, field, guide, marks_ramp, births: Vec::new() };
        plumbing.start_again();
        plumbing
    }

    pub(super) fn grid(&self) -> Grid {
        self.field.grid()
    }

    #[inline(never)]
    pub(super) fn start_again(&mut self) {
        self.draw_tubes();
        self.dish.colony.start_again(&|_, rng| on_a_tube(&self.tubes, &self.ground, &self.births, rng));
    }

    /// Carries the colony over, onto `ground` if that has changed.
    #[inline(never)]
    pub(super) fn adapt(&mut self, setting: &Setting<'_>, ground: Option<Ground>) {
        self.dish.adapt(setting);
        self.marks_ramp = Ramp::marks(setting.values.palette());
        if let Some(ground) = ground {
            (self.ground, self.field, self.guide) = (ground, Trail::field(setting.grid), Trail::field(setting.grid));
            self.draw_tubes();
            self.dish.colony.trail.scale(&self.ground.open);
        }
    }

    #[inline(never)]
    fn draw_tubes(&mut self) {
        let Ground { points, nib, open, .. } = &self.ground;
        let widest = self.tubes.list.iter().fold(0.0, |widest, tube| tube.conductance.max(widest));
        self.field.fade(1);
        self.births.clear();
        let mut total = 0.0;
        for tube in &self.tubes.list {
            let strength = (0..nib.roots).fold(tube.conductance / widest, |share, _| sqrt(share));
            if tube.conductance > nib.thinnest * widest {
                let radius = lerp(nib.radii[0], nib.radii[1], strength * strength);
                let stroke = Stroke { radius, slope: 1.5 * strength / radius, peak: strength };
                self.field.stroke(points[tube.ends[0]], points[tube.ends[1]], stroke);
                total += strength * tube.length;
            }
            self.births.push(total);
        }
        self.field.scale(open);
    }

    #[inline(never)]
    pub(super) fn step(&mut self, step: u64) {
        if step.is_multiple_of(STEPS_BETWEEN_DRAWINGS) {
            self.draw_tubes();
        }
        let colony = &mut self.dish.colony;
        let hatch = |_, rng: &mut Rng| on_a_tube(&self.tubes, &self.ground, &self.births, rng);
        self.guide.mix(&self.field, TUBE_SHARE, &colony.trail, 1.0 - TUBE_SHARE);
        colony.roam(Some(&mut self.guide), step);
        // A wall is at least two strides thick and has no tube in it, so no agent gets through one.
        colony.replace_strays(&self.field, &hatch);
        colony.renew(&hatch);
        colony.lay(Some(&self.field));
        colony.diffuse();
        colony.trail.scale(&self.ground.open);
    }

    #[inline(never)]
    pub(super) fn paint(&self, sheet: &mut Sheet) {
        self.dish.paint(sheet);
        sheet.overlay(&self.ground.marks, &self.marks_ramp);
    }
}
