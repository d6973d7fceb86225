//! Which pixels are walls, when some walls are far paler than others.

use super::pixmap::{ALIKE, Shape};

/// A strong wall's soft edge, and a JPEG's ringing round it, reach this many pixels.
const FRINGE: usize = 16;

/// `away` is each pixel's difference from the ground, which itself varies by `grain`.
pub(super) fn find(away: &Shape, grain: u8, strong: u8) -> Shape {
    let over = |floor: u8| away.map(|away| if away > floor { 255 } else { 0 });
    let (mut walls, pale) = (over(strong), 2 * grain + ALIKE / 2);
    // What is pale is a wall of its own only away from the strong ones. It is then followed back to where they meet.
    let mut apart = over(pale);
    if apart.pixels != walls.pixels {
        apart.pixels.iter_mut().zip(widened(&walls).pixels).for_each(|(cover, fringe)| *cover &= !fringe);
        for ((cover, near), &away) in walls.pixels.iter_mut().zip(widened(&apart).pixels).zip(&away.pixels) {
            *cover |= if away > pale { near } else { 0 };
        }
    }
    walls
}

/// All that is within a fringe of the shape, across and down.
fn widened(shape: &Shape) -> Shape {
    let (mut wide, width) = (shape.map(|_| 0), shape.size[0]);
    let add = |to: &mut [u8], from: &[u8]| to.iter_mut().zip(from).for_each(|(to, from)| *to |= from);
    let mut across = alloc::vec![0; width + 2 * FRINGE];
    for (y, row) in shape.pixels.chunks(width).enumerate().filter(|(_, row)| row.contains(&255)) {
        across.fill(0);
        (0..=2 * FRINGE).for_each(|shift| add(&mut across[shift..], row));
        let near = wide.pixels.chunks_mut(width).take(y + FRINGE + 1).skip(y.saturating_sub(FRINGE));
        near.for_each(|row| add(row, &across[FRINGE..]));
    }
    wide
}
