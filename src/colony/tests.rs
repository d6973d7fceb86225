//! The fast kernels against slow, obvious ones.

use super::agent::FINE_BITS;
use super::trig::{Trig, UNIT};
use super::*;
use crate::field::{Cells, Raster, Sample};
use crate::lanes::Splat;
use crate::rng::{Rng, STREAM_MULTIPLIER};
use proptest::{prelude::*, test_runner::RngSeed};
use std::{f64::consts::TAU, vec::Vec};
use wide::i16x8;

fn config() -> ProptestConfig {
    ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() }
}

fn grids() -> impl Strategy<Value = Grid> {
    let corners = prop_oneof![Just((8, 8)), Just((8000, 8)), Just((9, 8000))];
    prop_oneof![9 => (8..70_u32, 8..50_u32), 1 => corners].prop_map(|(columns, rows)| Grid::new(columns, rows).unwrap())
}

fn steerings() -> impl Strategy<Value = Steering> {
    (0.0..=180.0, prop_oneof![1.0..=30.0, Just(30.0)], -180.0..=180.0, prop_oneof![Just(1.0), 0.1..=4.0]).prop_map(
        |(sensor_angle, sensor_distance, turn, stride)| Steering { sensor_angle, sensor_distance, turn, stride },
    )
}

fn motions() -> impl Strategy<Value = Motion> {
    let rule = prop_oneof![Just(TurnRule::Jones), Just(TurnRule::Strongest)];
    (rule, 0.0..=180.0, steerings(), prop::option::of(steerings()))
        .prop_map(|(rule, wobble, steering, when_full)| Motion { rule, wobble, steering, when_full, blended: None })
}

/// A map with `levels` different values, so that ties can be common or rare.
fn random_map<S: Sample>(grid: Grid, rng: &mut Rng, levels: u32) -> Raster<S> {
    let mut map = Raster::new(grid);
    for y in 0..grid.rows() as usize {
        map.row_mut(y).fill_with(|| S::from_f32((rng.below(levels) * (65_535 / (levels - 1))) as f32));
    }
    map
}

fn values<S: Sample>(map: &Raster<S>) -> Vec<f32> {
    (0..map.grid().rows() as usize).flat_map(|y| map.row(y)).map(|level| level.to_f32()).collect()
}

fn roster(agents: &Agents) -> Vec<Agent> {
    (0..agents.count()).map(|index| agents.get(index)).collect()
}

fn direction(heading: i16) -> [i64; 2] {
    Trig::new().direction(i16x8::each(heading)).map(|part| part.as_array()[0].into())
}

/// One agent at a time, with wide numbers and a remainder for the wrap.
fn slow_walk(agents: &mut [Agent], cells: &mut [f32], grid: Grid, motion: Motion, step: u64, [amount, cap]: [f32; 2]) {
    let round = |value: f64| libm::floor(value + 0.5) as i64;
    let moved = |position: [u32; 2], by: [i64; 2]| {
        [0, 1].map(|axis| (i64::from(position[axis]) + by[axis]).rem_euclid(i64::from(grid.size()[axis] * FINE)) as u32)
    };
    let index = |[x, y]: [u32; 2]| ((y >> FINE_BITS) * grid.columns() + (x >> FINE_BITS)) as usize;
    let in_units = |steering: Steering| {
        let reach = steering.sensor_distance.min(f64::from(grid.shorter_side() - 1)) * 16.0;
        let (sin, cos) = libm::sincos(steering.sensor_angle.to_radians());
        [reach, reach * cos, reach * sin, steering.turn * 65_536.0 / 360.0, steering.stride * 16.0]
            .map(|part| round(part) as i16)
    };
    let (empty, full) = (in_units(motion.steering), in_units(motion.when_full.unwrap_or(motion.steering)));
    let mut batches: Vec<_> = agents.chunks_mut(128).collect();
    if step % 2 == 1 {
        batches.reverse();
    }
    for batch in batches {
        for agent in batch.iter_mut() {
            let share = f64::from(cells[index(agent.position)] as u16 / 2) / 32_768.0;
            let [reach, along, across, turn, stride] = core::array::from_fn(|part| {
                let unit = if part == 3 { 2 } else { 1 };
                let span = full[part].div_euclid(unit) - empty[part].div_euclid(unit);
                i64::from(empty[part]) + round(f64::from(span) * share) * i64::from(unit)
            });
            let [x, y] = direction(agent.heading);
            let read = |along: i64, across: i64| {
                cells[index(moved(agent.position, [x * along - y * across, y * along + x * across]))]
            };
            let (left, ahead, right) = (read(along, -across), read(reach, 0), read(along, across));
            agent.stream = agent.stream.wrapping_mul(STREAM_MULTIPLIER);
            let coin = if agent.stream & (1 << 25) == 0 { 1 } else { -1 };
            let stronger = right.total_cmp(&left) as i64;
            let side = match motion.rule {
                TurnRule::Jones if ahead > left && ahead > right => 0,
                TurnRule::Jones if ahead < left && ahead < right => coin,
                TurnRule::Strongest if ahead >= left && ahead >= right => 0,
                TurnRule::Strongest if left == right => coin,
                _ => stronger,
            };
            let wobble = i64::from(agent.stream as i32 >> 26) * 2 + 1;
            let turn = side * turn + wobble * round(motion.wobble * 1024.0 / 360.0);
            agent.heading = agent.heading.wrapping_add(turn as i16);
            agent.position = moved(agent.position, direction(agent.heading).map(|part| part * stride));
        }
        for agent in batch {
            cells[index(agent.position)] = (cells[index(agent.position)] + amount).min(cap);
        }
    }
}

fn check_walk<S: Sample>(grid: Grid, motion: Motion, count: usize, seed: u32, levels: u32) {
    let mut rng = Rng::new(seed, 0);
    let mut map = random_map::<S>(grid, &mut rng, levels);
    let mut agents = Agents::new(grid, count, &mut |_| Agent::anywhere(grid, &mut rng));
    let (mut slow_agents, mut slow_cells) = (roster(&agents), values(&map));
    for step in 0..4 {
        walk(
            &mut agents,
            Maps { trail: &mut map, guide: None, blend: None },
            &motion,
            step,
            Deposit { amount: 9830.0, cap: 65_535.0, full: 65_535.0 },
        );
        slow_walk(&mut slow_agents, &mut slow_cells, grid, motion, step, [9830.0, 65_535.0]);
        assert!(roster(&agents) == slow_agents && values(&map) == slow_cells, "step {step}");
    }
}

fn check_diffuse<S: Sample>(grid: Grid, diffusion: Diffusion, seed: u32, levels: u32, tolerance: f64) {
    let mut map = random_map::<S>(grid, &mut Rng::new(seed, 0), levels);
    let [columns, rows] = grid.size().map(i64::from);
    // The second round starts with whatever the first left in the padding.
    for _ in 0..2 {
        let before = values(&map);
        diffuse::diffuse(&mut map, diffusion);
        for (index, fast) in (0..).zip(values(&map)) {
            let at = |dx: i64, dy: i64| {
                f64::from(
                    before[((index / columns + dy).rem_euclid(rows) * columns + (index + dx).rem_euclid(columns))
                        as usize],
                )
            };
            let mean = match diffusion.corners {
                true => (0..9).map(|tap| at(tap % 3 - 1, tap / 3 - 1)).sum::<f64>() / 9.0,
                false => (at(-1, 0) + at(1, 0) + at(0, -1) + at(0, 1)) / 4.0,
            };
            let slow = (at(0, 0) + (mean - at(0, 0)) * diffusion.blur) * (1.0 - diffusion.decay);
            assert!((f64::from(fast) - slow).abs() <= tolerance, "cell {index}: {fast} is not {slow}");
        }
    }
}

proptest! {
    #![proptest_config(config())]

    /// Test builds also check each unchecked access, so this is the test of that invariant.
    #[test]
    fn the_walk_is_the_slow_walk(grid in grids(), motion in motions(), count in 1..400_usize, seed: u32, levels in prop_oneof![Just(3), Just(60_000_u32)]) {
        check_walk::<u16>(grid, motion, count, seed, levels);
        check_walk::<f32>(grid, motion, count, seed, levels);
    }

    #[test]
    fn the_blur_is_the_slow_blur(grid in grids(), corners: bool, blur in 0.0..=1.0, decay in 0.01..=1.0, seed: u32, levels in prop_oneof![Just(2), Just(60_000_u32)]) {
        let diffusion = Diffusion { corners, blur, decay };
        // Of 65,535: a level from each of two rounded weights, and 1.5 from three rounded means.
        check_diffuse::<u16>(grid, diffusion, seed, levels, 3.5);
        check_diffuse::<f32>(grid, diffusion, seed, levels, 0.02);
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_blend_is_the_slow_blend(grid in grids(), seed: u32, keep in -1.9..1.9_f32, weight in -1.9..1.9_f32, base in 0.0..1.0_f32) {
        let mut rng = Rng::new(seed, 0);
        let [mut own, other] = [(); 2].map(|()| {
            let mut field = Field::new(grid);
            field.cells = Cells::Fixed(random_map(grid, &mut rng, 60_000));
            field
        });
        let before = own.to_vec();
        own.blend(keep, &other, weight, base);
        for ((fast, own), other) in own.to_vec().into_iter().zip(before).zip(other.to_vec()) {
            prop_assert!((fast - (own * keep + other * weight + base).clamp(0.0, 1.0)).abs() < 2e-4);
        }
    }
}

#[test]
fn directions_are_true_and_have_opposites() {
    for heading in (i16::MIN..=i16::MAX).step_by(256) {
        let ([x, y], angle) = (direction(heading), f64::from(heading) / 65_536.0 * TAU);
        let unit = f64::from(UNIT);
        assert!((x as f64 - libm::cos(angle) * unit).abs() < 1.0 && (y as f64 - libm::sin(angle) * unit).abs() < 1.0);
        assert!(x.abs().max(y.abs()) <= UNIT.into(), "a sensor would overreach");
        assert_eq!(direction(heading.wrapping_add(i16::MIN)), [-x, -y], "the web would drift");
    }
}

#[test]
fn a_trail_left_alone_fades_to_exactly_nothing() {
    fn check<S: Sample>() {
        let mut map = random_map::<S>(Grid::new(19, 11).unwrap(), &mut Rng::new(1, 0), 60_000);
        (0..6000).for_each(|_| diffuse::diffuse(&mut map, Diffusion { corners: true, blur: 0.7, decay: 0.01 }));
        assert!(values(&map).iter().all(|&value| value == 0.0));
    }
    check::<u16>();
    check::<f32>();
}

fn plate(grid: Grid, seed: u32) -> Colony {
    let rules = crate::scene::AnyScene::new(&crate::Options::new(), grid).colonies()[0].rules;
    Colony::new(rules, grid, Rng::new(seed, 0), &Agent::anywhere)
}

#[test]
fn sorting_keeps_every_agent_and_orders_them_by_band() {
    let Colony { mut agents, mut sorter, .. } = plate(Grid::new(509, 301).unwrap(), 1);
    let mut expected = roster(&agents);
    sorter.keep_sorted(&mut agents, None, 0);
    expected[..(agents.count() - 1) / 8 * 8].sort_by_key(|agent| agent.position[1] / FINE / 16);
    assert!(roster(&agents) == expected);
}

/// Published: no drift. Accepted: under 0.05 cells a step. The second grid is large enough to be sorted.
#[test]
fn agents_do_not_drift() {
    for (grid, seeds) in [(Grid::STAGE, 8), (Grid::new(640, 360).unwrap(), 2)] {
        let mut velocity = [0.0; 2];
        for seed in 1..=seeds {
            let mut colony = plate(grid, seed);
            for step in 0..400 {
                colony.walk(step);
                colony.diffuse();
                let strides = roster(&colony.agents).into_iter().map(|agent| direction(agent.heading));
                let total = strides.fold([0; 2], |[x, y], [dx, dy]| [x + dx, y + dy]);
                let samples = colony.agents.count() as f64 * 400.0 * f64::from(seeds) * f64::from(UNIT);
                velocity = [0, 1].map(|axis| velocity[axis] + total[axis] as f64 / samples);
            }
        }
        std::println!("{grid}: mean velocity {velocity:.4?}");
        assert!(velocity.iter().all(|along| along.abs() < 0.005), "{grid}: {velocity:?}");
    }
}
