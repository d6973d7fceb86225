//! Shapes worn down to lines one sample wide, by Guo and Hall's rule.

use alloc::vec::Vec;

/// The eight neighbours of a sample, clockwise from the one above.
pub(super) fn around(at: usize, pitch: usize) -> [usize; 8] {
    let (above, below) = (at - pitch, at + pitch);
    [above, above + 1, at + 1, below + 1, below, below - 1, at - 1, above - 1]
}

/// Whether a sample can go without cutting or shortening a line. Passes wear from opposite sides in turn.
fn is_spare(on: [bool; 8], pass: usize) -> bool {
    let at = |way: usize| on[way % 8];
    let count = |test: &dyn Fn(usize) -> bool| (0..8).step_by(2).filter(|&way| test(way)).count();
    let parts = count(&|way| !at(way) && (at(way + 1) || at(way + 2)));
    let neighbours = count(&|way| at(way + 7) || at(way)).min(count(&|way| at(way) || at(way + 1)));
    let side = 4 * (pass % 2);
    parts == 1 && (2..=3).contains(&neighbours) && !((at(side) || at(side + 1) || !at(side + 3)) && at(side + 2))
}

/// The samples are in rows of `pitch`, and none on the border is set.
pub(super) fn thin(is_set: &mut [bool], pitch: usize) {
    let (mut left, mut idle_passes): (Vec<_>, _) = ((0..is_set.len()).filter(|&at| is_set[at]).collect(), 0);
    for pass in 0.. {
        let spare: Vec<_> = left.extract_if(.., |at| is_spare(around(*at, pitch).map(|at| is_set[at]), pass)).collect();
        spare.iter().for_each(|&at| is_set[at] = false);
        idle_passes = if spare.is_empty() { idle_passes + 1 } else { 0 };
        if idle_passes == 2 {
            break;
        }
    }
}
