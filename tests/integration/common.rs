//! Helpers that several tests share.

use slime_plate::{Kind, OptionSpec, Options, Plate};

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

/// FNV-1a.
pub(crate) fn digest(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811C_9DC5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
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

/// The cells of a plate: each one's middle, and its trail.
pub(crate) fn cells(plate: &Plate) -> impl Iterator<Item = ([f32; 2], f32)> + use<> {
    let columns = plate.grid().columns();
    (0..)
        .zip(plate.trail())
        .map(move |(index, value)| ([(index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5], value))
}

pub(crate) fn distance(a: [f32; 2], b: [f32; 2]) -> f32 {
    libm::hypotf(a[0] - b[0], a[1] - b[1])
}

/// The text of a mask.
pub(crate) fn mask(width: u32, height: u32, covers: impl Fn(f32, f32) -> bool) -> String {
    let digit = |index: u32| {
        covers(((index % width) as f32 + 0.5) / width as f32, ((index / width) as f32 + 0.5) / height as f32)
    };
    format!("{width}x{height}:")
        + &(0..width * height).map(|index| if digit(index) { 'f' } else { '0' }).collect::<String>()
}

/// The words that an option takes in the default scene.
pub(crate) fn choices(name: &str) -> Vec<String> {
    every_choice(name).into_iter().filter(|word| Options::new().set(name, word).is_ok()).collect()
}

pub(crate) fn every_choice(name: &str) -> Vec<String> {
    let Kind::Choice(words) = OptionSpec::named(name).unwrap().kind else { panic!("{name} is no choice") };
    words.iter().copied().map(String::from).collect()
}

/// Maps the items on two threads.
pub(crate) fn in_halves<Item: Sync, Out: Send>(items: &[Item], work: impl Fn(&Item) -> Out + Sync) -> Vec<Out> {
    let (first, second) = items.split_at(items.len() / 2);
    std::thread::scope(|scope| {
        let other = scope.spawn(|| second.iter().map(&work).collect::<Vec<_>>());
        let mut results: Vec<_> = first.iter().map(&work).collect();
        results.extend(other.join().unwrap());
        results
    })
}
