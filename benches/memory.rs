//! Heap bytes a cell, and allocations in up to 100,000 frames. `npm run bench -- heap` judges them.

use slime_plate::{Options, Plate};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use std::{alloc::System, hint::black_box};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// By then the plate has both of its checkpoints.
const EARLY_FRAMES: usize = 300;

fn run(plate: &mut Plate, frames: usize) {
    for _ in 0..frames {
        plate.advance(1);
        black_box(plate.paint());
    }
}

fn main() {
    for (grid, frames) in
        [("91x57", 100_000), ("163x101", 100_000), ("303x170", 100_000), ("512x288", 1000), ("1920x1080", 300)]
    {
        let mut heap = Region::new(HEAP);
        let mut plate = Plate::new(Options::new().set("grid", grid).unwrap()).unwrap();
        run(&mut plate, EARLY_FRAMES);
        let held = heap.change_and_reset();
        run(&mut plate, frames);
        let allocations = heap.change().allocations + heap.change().reallocations;
        let per_cell = (held.bytes_allocated - held.bytes_deallocated) as f64 / plate.trail().len() as f64;
        println!("{grid:>10}: {per_cell:.1} bytes a cell, then {allocations} allocations in {frames} frames");
    }
}
