//! The plate against its published figures: means over seeds 1 to 8 at 303×170. `docs/model.md` lists them.

use crate::common::{accept, grown, likeness, mean, share, spread};
use slime_plate::Plate;
use std::ops::RangeInclusive;

fn around(published: f64, percent: f64) -> RangeInclusive<f64> {
    published * (1.0 - percent / 100.0)..=published * (1.0 + percent / 100.0)
}

struct Seeds(Vec<Plate>);

impl Seeds {
    fn new(pairs: &str) -> Self {
        Self((1..=8).map(|seed| grown(&format!("seed={seed} {pairs}"), 0)).collect())
    }

    fn at(&mut self, step: u32) -> Vec<Vec<f32>> {
        std::thread::scope(|scope| {
            for plate in &mut self.0 {
                scope.spawn(move || plate.advance(step - plate.step() as u32));
            }
        });
        self.0.iter().map(Plate::trail).collect()
    }

    fn mean_at(&mut self, step: u32, measure: impl Fn(&[f32]) -> f64) -> f64 {
        mean(self.at(step).iter().map(|trail| measure(trail)))
    }
}

fn mean_likeness(before: &[Vec<f32>], after: &[Vec<f32>]) -> f64 {
    mean(before.iter().zip(after).map(|(a, b)| likeness(a, b)))
}

fn quantile(trail: &[f32], share: f64) -> f64 {
    let index = (trail.len() as f64 * share) as usize;
    f64::from(*trail.to_vec().select_nth_unstable_by(index, f32::total_cmp).1)
}

#[test]
fn the_web_sharpens_as_published() {
    let mut seeds = Seeds::new("");
    for (step, published, percent) in
        [(160, 1.70, 5.0), (400, 2.04, 5.0), (1200, 2.51, 8.0), (3000, 2.68, 10.0), (7000, 2.78, 10.0)]
    {
        accept(&format!("spread at {step}"), seeds.mean_at(step, spread), around(published, percent));
    }
}

#[test]
#[ignore = "endurance"]
fn the_web_keeps_recutting_itself() {
    let mut seeds = Seeds::new("");
    let before = seeds.at(92_000);
    accept("spread at 100,000", seeds.mean_at(100_000, spread), 2.2..=3.05);
    accept("likeness 8,000 steps apart", mean_likeness(&before, &seeds.at(100_000)), 0.0..=0.6);
}

#[test]
#[ignore = "endurance"]
fn without_wanderers_the_web_settles() {
    let mut seeds = Seeds::new("wander=0");
    accept("likeness without wanderers", mean_likeness(&seeds.at(22_000), &seeds.at(30_000)), 0.6..=1.0);
}

#[test]
fn without_steering_toward_the_trail_there_is_no_web() {
    accept("spread with turn 0", Seeds::new("turn=0").mean_at(160, spread), 0.23..=0.29);
    accept("spread with the turn reversed", Seeds::new("turn=-34.4").mean_at(160, spread), 0.26..=0.34);
}

#[test]
fn without_the_cap_a_few_veins_take_everything() {
    let mut seeds = Seeds::new("cap=none");
    for (step, published) in [(160, 2.4), (400, 3.0), (1200, 4.6), (3000, 6.9)] {
        accept(&format!("uncapped spread at {step}"), seeds.mean_at(step, spread), around(published, 20.0));
    }
    accept(
        "uncapped peak",
        seeds.mean_at(3000, |trail| trail.iter().copied().fold(0.0, f32::max).into()),
        100.0..=f64::MAX,
    );
}

#[test]
fn without_decay_the_plate_is_a_slab() {
    accept("spread without decay", Seeds::new("decay=0").mean_at(1200, spread), 0.0..=0.05);
}

#[test]
fn without_blur_the_trail_is_one_cell_scratches() {
    // Neighbouring cells are nearly alike in a blurred map, and are not among scratches.
    let smoothness = |trail: &[f32]| likeness(&trail[1..], &trail[..trail.len() - 1]);
    accept("likeness of neighbours with blur", Seeds::new("").mean_at(160, smoothness), 0.95..=1.0);
    accept("likeness of neighbours without", Seeds::new("blur=0").mean_at(160, smoothness), 0.0..=0.85);
    accept("spread without blur", Seeds::new("blur=0").mean_at(160, spread), around(1.46, 10.0));
}

#[test]
fn most_of_the_plate_is_faint_medium() {
    let mut seeds = Seeds::new("");
    accept("lower quartile", seeds.mean_at(160, |trail| quantile(trail, 0.25)), around(0.008, 40.0));
    accept("median", seeds.mean_at(160, |trail| quantile(trail, 0.5)), around(0.09, 25.0));
}

#[test]
fn the_accent_has_the_same_share_at_every_size() {
    for frame in ["909x510", "358x222", "352x264", "2560x1440"] {
        let found =
            Seeds::new(&format!("frame={frame}")).mean_at(160, |trail| share(trail, |value| value > 6.0 * 25.0 / 36.0));
        accept(&format!("accent share in {frame}"), found, 0.029..=0.04);
    }
}

#[test]
#[ignore = "endurance"]
fn a_map_with_sorted_agents_has_the_same_figures() {
    let mut seeds = Seeds::new("grid=640x360");
    for (step, published, percent) in [(160, 1.70, 5.0), (400, 2.04, 5.0), (1200, 2.51, 8.0), (3000, 2.68, 10.0)] {
        accept(&format!("spread at {step} on 640x360"), seeds.mean_at(step, spread), around(published, percent));
    }
}

#[test]
fn a_restart_grows_another_web() {
    let mut seeds = Seeds::new("");
    let before = seeds.at(160);
    for plate in &mut seeds.0 {
        plate.restart(plate.seed() + 1);
        assert!(plate.step() == 0 && plate.trail().iter().all(|&value| value == 0.0));
    }
    accept("likeness across a restart", mean_likeness(&before, &seeds.at(180)), 0.0..=0.4);
}

#[test]
fn the_cell_rule_gives_the_published_grids() {
    let rows = [
        ("909x510", "303x170", 11_332),
        ("358x222", "163x101", 3622),
        ("352x264", "160x120", 4224),
        ("2560x1440", "512x288", 32_440),
    ];
    for (frame, grid, agents) in rows {
        let plate = grown(&format!("frame={frame}"), 0);
        assert_eq!((plate.grid().to_string().as_str(), plate.agents()), (grid, agents));
    }
}
