//! Native time for the two halves of a frame.

use divan::{Bencher, black_box, counter::ItemsCount};
use slime_plate::{Options, Plate};

const GRIDS: [&str; 4] = ["163x101", "303x170", "512x288", "1920x1080"];

fn main() {
    divan::main();
}

fn time(bencher: Bencher<'_, '_>, grid: &str, work: fn(&mut Plate)) {
    let mut plate = Plate::new(Options::new().set("grid", grid).unwrap()).unwrap();
    plate.advance(plate.opening_step());
    bencher.counter(ItemsCount::new(plate.trail().len())).bench_local(|| work(&mut plate));
}

#[divan::bench(args = GRIDS, sample_size = 1, sample_count = 256)]
fn step(bencher: Bencher<'_, '_>, grid: &str) {
    time(bencher, grid, |plate| plate.advance(1));
}

#[divan::bench(args = GRIDS, sample_size = 1, sample_count = 256)]
fn paint(bencher: Bencher<'_, '_>, grid: &str) {
    time(bencher, grid, |plate| _ = black_box(plate.paint()));
}
