//! Native time for each stage of a frame.

use divan::{Bencher, counter::ItemsCount};
use slime_plate::stages::Stages;

const GRIDS: [&str; 4] = ["163x101", "303x170", "512x288", "1920x1080"];

fn main() {
    divan::main();
}

/// Times one stage while the others keep the colony alive around it.
fn time(bencher: Bencher<'_, '_>, grid: &str, stage: usize) {
    let order = [Stages::walk, Stages::diffuse, Stages::paint];
    let stages = std::cell::RefCell::new(Stages::new(grid));
    let cells = stages.borrow().cells();
    let others = || (1..order.len()).for_each(|later| order[(stage + later) % order.len()](&mut stages.borrow_mut()));
    bencher
        .counter(ItemsCount::new(cells))
        .with_inputs(others)
        .bench_local_values(|()| order[stage](&mut stages.borrow_mut()));
}

#[divan::bench(args = GRIDS, sample_size = 1, sample_count = 256)]
fn walk(bencher: Bencher<'_, '_>, grid: &str) {
    time(bencher, grid, 0);
}

#[divan::bench(args = GRIDS, sample_size = 1, sample_count = 256)]
fn diffuse(bencher: Bencher<'_, '_>, grid: &str) {
    time(bencher, grid, 1);
}

#[divan::bench(args = GRIDS, sample_size = 1, sample_count = 256)]
fn paint(bencher: Bencher<'_, '_>, grid: &str) {
    time(bencher, grid, 2);
}
