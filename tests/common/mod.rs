//! Helpers that several test programs share.

#![allow(dead_code, reason = "each program uses some of them")]

use slime_plate::{Options, Plate};

/// Options from `name=value` pairs that are apart by spaces.
pub(crate) fn options(pairs: &str) -> Options {
    let mut options = Options::new();
    for (name, value) in pairs.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
        options.set(name, value).unwrap();
    }
    options
}

pub(crate) fn grown(pairs: &str, steps: u32) -> Plate {
    let mut plate = Plate::new(&options(pairs)).unwrap();
    plate.advance(steps);
    plate
}

pub(crate) fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (count, sum) = values.into_iter().fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    sum / count
}

fn dot(a: &[f32], b: &[f32]) -> f64 {
    a.iter().zip(b).map(|(a, b)| f64::from(*a) * f64::from(*b)).sum()
}

/// The standard deviation over the mean.
pub(crate) fn spread(trail: &[f32]) -> f64 {
    let average = mean(trail.iter().copied().map(f64::from));
    (dot(trail, trail) / trail.len() as f64 / (average * average) - 1.0).max(0.0).sqrt()
}

/// The cosine between two maps.
pub(crate) fn likeness(a: &[f32], b: &[f32]) -> f64 {
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}

pub(crate) fn share(trail: &[f32], test: impl Fn(f32) -> bool) -> f64 {
    mean(trail.iter().map(|&value| f64::from(test(value))))
}

/// Prints the figure, for `--nocapture`, and checks it.
#[track_caller]
pub(crate) fn accept(claim: &str, found: f64, range: std::ops::RangeInclusive<f64>) {
    println!("{claim}: {found:.4}");
    assert!(range.contains(&found), "{claim} is {found}, outside {range:?}");
}
