//! `network`: foods joined by thick trunks and thin branches.

mod layout;

use super::plumbing::{Plumbing, TUBE_SCENE};
use super::{Scene, SceneSpec, Setting};
use crate::Grid;
use crate::colony::{Colony, Point};
use crate::error::Refusal;
use crate::options::Key;
use crate::paint::{Palette, Ramp, Sheet};
use crate::rng::Rng;
use crate::tubes::FLOWS;
use alloc::boxed::Box;
use bytemuck::{cast, cast_mut, fill_zeroes};
use layout::Layout;
use wide::{f32x4, i32x4};

pub(super) const SPEC: SceneSpec = SceneSpec {
    name: "network",
    defaults: &[
        (Key::Warm, 330.0),
        (Key::SensorAngle, 25.8),
        (Key::SensorDistance, 3.0),
        (Key::Turn, 34.4),
        (Key::Wobble, 8.6),
        (Key::Density, 0.14),
        (Key::Deposit, 0.25),
        (Key::Blur, 0.3),
        (Key::Renewal, 0.02),
        (Key::Foods, f32::NAN),
        (Key::Walls, f32::NAN),
    ],
    grown: 1200,
    looks: [Palette::opaque(0xF6F4EE, 0x2A62D0, 0xF0483E), Palette::opaque(0x070B14, 0x2E9BD6, 0xFFE27A)],
    ramp: Ramp::tonal,
    refine: |values, grid| {
        // On a thumbnail's grid the blur would be as wide as the gaps between tubes.
        let times = 1 + u32::from(grid.cells() < 50_000 && values.grid_chosen_by().is_none());
        Ok(Grid::new(grid.columns() * times, grid.rows() * times).unwrap_or(grid))
    },
    grow: |setting| {
        let (layout, tubes) = Layout::new(setting);
        let plumbing = Plumbing::new(setting, tubes, layout.ground(setting));
        Box::new(Network { plumbing, layout, rng: setting.rng(2), turn: 0 })
    },
    ..TUBE_SCENE
};

/// `Q^1.8 / (1 + Q^1.8)`, to within 1e-4.
#[inline(always)]
fn response(flow: f32x4) -> f32x4 {
    let flow = flow.abs().fast_max(f32x4::splat(1e-6)).fast_min(f32x4::splat(1e3));
    // A float's bits are nearly its logarithm, which gives a first guess at Q^−0.2 for Newton's method.
    let mut root: f32x4 = cast(i32x4::splat(0x4C2B_AC70) - (cast::<_, i32x4>(flow) >> 12_u32) * i32x4::splat(819));
    for _ in 0..3 {
        let square = root * root;
        root *= f32x4::splat(1.2) - f32x4::splat(0.2) * flow * square * square * root;
    }
    let power = flow * flow * root;
    power / (f32x4::ONE + power)
}

struct Network {
    plumbing: Plumbing,
    layout: Layout,
    rng: Rng,
    /// Foods take turns as a source, so that none is forgotten.
    turn: usize,
}

impl Network {
    /// Pushes flow between pairs of foods, and moves each tube toward the mean of its responses.
    fn adapt_tubes(&mut self) {
        let (tubes, fed) = (&mut self.plumbing.tubes, &self.layout.fed);
        let strength = (2.0 + 0.25 * fed.len() as f32).clamp(3.5, 5.0);
        fill_zeroes(&mut tubes.nodes);
        for flow in 0..FLOWS {
            self.turn = (self.turn + 1) % fed.len();
            let sink = (self.turn + 1 + self.rng.below(fed.len() as u32 - 1) as usize) % fed.len();
            cast_mut::<_, [f32; FLOWS]>(&mut tubes.nodes[fed[self.turn]])[flow] += strength;
            cast_mut::<_, [f32; FLOWS]>(&mut tubes.nodes[fed[sink]])[flow] -= strength;
        }
        tubes.solve(&[]);
        for tube in &mut tubes.list {
            let ease = f32x4::splat(tube.conductance / tube.length);
            let drops = tubes.nodes[tube.ends[0]].iter().zip(&tubes.nodes[tube.ends[1]]);
            // Lanes are added in a fixed order, as a horizontal sum differs between targets.
            let [a, b, c, d] =
                drops.fold(f32x4::ZERO, |sum, (&from, &to)| sum + response((from - to) * ease)).to_array();
            tube.relax((a + b + c + d) / FLOWS as f32, 0.08);
        }
    }
}

impl Scene for Network {
    fn step(&mut self, step: u64) {
        if step.is_multiple_of(4) && self.layout.fed.len() > 1 {
            self.adapt_tubes();
        }
        self.plumbing.step(step);
    }

    fn adapt(&mut self, setting: &Setting<'_>) {
        let is_new = !self.layout.is_for(setting.values);
        if is_new {
            (self.layout, self.plumbing.tubes) = Layout::new(setting);
        }
        let ground = (is_new || setting.grid != self.plumbing.grid()).then(|| self.layout.ground(setting));
        self.plumbing.adapt(setting, ground);
    }

    fn paint(&self, sheet: &mut Sheet) {
        self.plumbing.paint(sheet);
    }

    fn colonies(&self) -> &[Colony] {
        self.plumbing.dish.colonies()
    }

    fn foods(&self, take: &mut dyn FnMut(Point)) {
        self.layout.foods.iter().for_each(|&node| take(self.plumbing.ground.points[node]));
    }

    fn complaint(&self) -> Option<Refusal> {
        self.layout.complaint
    }
}

#[cfg(test)]
#[test]
fn the_response_is_teros() {
    for flow in (-1400..700).map(|power| libm::expf(power as f32 / 100.0)) {
        let power = libm::powf(flow, 1.8);
        assert!((response(f32x4::splat(-flow)).to_array()[0] - power / (1.0 + power)).abs() < 1e-4, "{flow}");
    }
}
