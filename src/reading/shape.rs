//! Cropping, reducing and comparing shapes.

use super::pixmap::{Pixmap, Shape};
use super::reducer::Reducer;
use alloc::{vec, vec::Vec};

pub(super) fn trimmed(shape: Shape) -> Shape {
    let covered = shape.places().filter(|&(.., cover)| cover >= 64).map(|(x, y, _)| [x, y, x, y]);
    let bounds = covered.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
    let Some([left, top, right, bottom]) = bounds else { return shape };
    let mut pixels = Vec::new();
    (top..=bottom).for_each(|y| pixels.extend_from_slice(&shape.pixels[y * shape.size[0]..][left..=right]));
    Pixmap { size: [right - left + 1, bottom - top + 1], pixels }
}

pub(super) fn reduced(shape: Shape, size: [usize; 2]) -> Shape {
    if shape.size == size {
        return shape;
    }
    let mut reducer = Reducer::new(shape.size, size);
    for row in shape.pixels.chunks(shape.size[0]) {
        reducer.push(&row.iter().map(|&cover| [cover; 4]).collect::<Vec<_>>());
    }
    reducer.finish().map(|pixel| pixel[0])
}

/// Each pixel is the fullest of those that it stands for, so that no thin wall fades.
pub(super) fn thickest(shape: &Shape, size: [usize; 2]) -> Shape {
    let mut pixels = vec![0; size[0] * size[1]];
    shape.places().filter(|&(.., cover)| cover > 0).for_each(|(x, y, cover)| {
        let own = &mut pixels[y * size[1] / shape.size[1] * size[0] + x * size[0] / shape.size[0]];
        *own = cover.max(*own);
    });
    Pixmap { size, pixels }
}

/// Whether the plain reading has all of the shape and little else. It is then the better, as it keeps soft edges.
pub(super) fn shows(plain: &Shape, shape: &Shape, is_walls: bool) -> bool {
    let is_near = |x: usize, y: usize, test: &dyn Fn(usize, usize) -> bool| {
        (0..25).any(|place| test((x + place % 5).wrapping_sub(2), (y + place / 5).wrapping_sub(2)))
    };
    // A wall under two pixels thick has gaps where it straddles them.
    let is_shown = |x: usize, y: usize| match is_walls {
        true => (0..4).all(|corner| plain.at(x.wrapping_add(corner % 2), y.wrapping_add(corner / 2)) >= 128),
        false => plain.at(x, y) >= 96,
    };
    let is_wrong = |&(x, y, cover): &(usize, usize, u8)| match cover {
        0 => plain.at(x, y) >= if is_walls { 128 } else { 32 } && !is_near(x, y, &|x, y| shape.at(x, y) > 0),
        _ => cover >= 192 && !is_near(x, y, &is_shown),
    };
    let covered = shape.pixels.iter().filter(|&&cover| cover >= 192).count();
    let allowed = if is_walls { (covered / 20).min(40) } else { covered / 300 };
    // An image of one colour has no ground to differ from.
    covered == 0 || shape.places().filter(is_wrong).nth(allowed).is_none()
}
