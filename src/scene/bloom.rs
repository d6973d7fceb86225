//! `bloom`: a colony that starts in a central disc and grows outward as veins.

use super::dish::{Dish, in_disc, point};
use super::{Scene, SceneSpec, Setting, VARIATION};
use crate::colony::{Colony, Stroke, Trail};
use crate::options::Key;
use crate::paint::{Palette, Sheet};
use crate::{
    Grid,
    math::{direction, lerp},
};
use alloc::boxed::Box;

/// The narrowest and widest disc that agents are born in, and the rim, as shares of the shorter side.
const HEART: f32 = 0.04;
const WIDEST: f32 = 0.38;
const RIM: f32 = 0.47;
/// How much more the rim smells than the heart, against a full cell.
const PULL: f32 = 0.8;
/// The steps in which it opens and closes again.
const SEASON: u64 = 840;

pub(super) const SPEC: SceneSpec = SceneSpec {
    name: "bloom",
    defaults: &[
        (Key::Warm, 330.0),
        (Key::SensorAngle, 45.0),
        (Key::SensorDistance, 4.0),
        (Key::Turn, 45.0),
        (Key::Wobble, 4.0),
        (Key::Density, 0.08),
        (Key::Deposit, 0.11),
        (Key::Cap, 6.0),
        (Key::Blur, 0.08),
        (Key::Decay, 0.02),
        (Key::Renewal, 0.03),
    ],
    looks: [Palette::opaque(0xFBF3EE, 0xB0195B, 0xFFB020), Palette::opaque(0x14060F, 0xE0407E, 0xFFE08A)],
    grown: 420,
    bytes_per_cell: 12,
    grow: |setting| {
        Box::new(Bloom {
            dish: Dish::new(setting, &|grid, rng| in_disc(grid, 0.5, HEART, rng)),
            bed: bed(setting.grid),
            guide: Trail::field(setting.grid),
        })
    },
    ..VARIATION
};

#[inline(never)]
fn bed(grid: Grid) -> Trail {
    let (centre, radius) = (point(grid, [0.5; 2]), RIM * grid.shorter_side() as f32);
    let mut bed = Trail::field(grid);
    bed.stroke(centre, centre, Stroke { radius, slope: 1.0 / radius, peak: 1.0 });
    bed
}

struct Bloom {
    dish: Dish,
    /// A cone that falls to nothing at the rim. Agents are drawn down it, which keeps the veins radial.
    bed: Trail,
    guide: Trail,
}

impl Scene for Bloom {
    fn step(&mut self, step: u64) {
        let colony = &mut self.dish.colony;
        self.guide.blend(0.0, &self.bed, -PULL / (1.0 + PULL), PULL / (1.0 + PULL));
        self.guide.blend(1.0, &colony.trail, 1.0 / (1.0 + PULL), 0.0);
        colony.roam(Some(&mut self.guide), step);
        let openness = (1.0 - direction((step % SEASON) as f64 / SEASON as f64)[0] as f32) / 2.0;
        let grown = lerp(HEART, WIDEST, openness);
        colony.renew(&|grid, rng| in_disc(grid, 0.5, grown, rng));
        colony.lay(None);
        colony.diffuse();
    }

    fn adapt(&mut self, setting: &Setting<'_>) {
        self.dish.adapt(setting);
        if setting.grid != self.guide.grid() {
            (self.bed, self.guide) = (bed(setting.grid), Trail::field(setting.grid));
        }
    }

    fn paint(&self, sheet: &mut Sheet) {
        self.dish.paint(sheet);
    }

    fn colonies(&self) -> &[Colony] {
        self.dish.colonies()
    }
}
