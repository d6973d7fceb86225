//! Colours by number. A finish works out a number for each pixel, and one small kernel looks them all up.

use crate::lanes::{LANES, constant, unrolled};
use crate::paint::colour::Colour;
use crate::paint::pixels::{Rgba, over};
use alloc::{boxed::Box, vec};
use bytemuck::cast;
use wide::{u16x8, u32x4};

/// Room for every 16-bit index, so that none needs checking.
type Colours = [u32; 1 << 16];

/// Entry 0 is clear.
pub(crate) struct Table {
    colours: Box<Colours>,
    /// Whether the paper is already in the colours, which spares the lowest layer any blending.
    is_lowest: bool,
}

impl Table {
    /// `paper` is given for a layer that has nothing else under it.
    pub(super) fn new(entries: usize, paper: Option<Colour>, colour: &dyn Fn(usize) -> Rgba) -> Self {
        let under = paper.map_or(Rgba::CLEAR, Rgba::of);
        let Ok(mut colours) = Box::<Colours>::try_from(vec![0; 1 << 16]) else { unreachable!() };
        colours[..entries].iter_mut().enumerate().for_each(|(index, pixel)| *pixel = colour(index).over(under).pixel());
        Self { colours, is_lowest: paper.is_some() }
    }

    /// Lays each eight colours on the pixels of `row` that start at eight times their group.
    pub(super) fn lay(&self, groups: &[u32], indices: &[u16x8], row: &mut [u32]) {
        let (colours, row) = (&*self.colours, row.as_chunks_mut::<LANES>().0);
        if self.is_lowest {
            // An operation on whole vectors makes the compiler store them whole.
            let zero: u32x4 = cast(constant(0));
            for (&group, indices) in groups.iter().zip(indices) {
                let [low, high]: [u32x4; 2] = cast(look_up(colours, indices));
                row[group as usize] = cast([low | zero, high | zero]);
            }
            return;
        }
        let over = over();
        for (&group, indices) in groups.iter().zip(indices) {
            let [above, under]: [[u32x4; 2]; 2] = cast([look_up(colours, indices), row[group as usize]]);
            row[group as usize] = cast([over(above[0], under[0]), over(above[1], under[1])]);
        }
    }
}

#[inline(always)]
fn look_up(colours: &Colours, indices: &u16x8) -> [u32; LANES] {
    unrolled!(lane in LANES => colours[usize::from(indices.as_array()[lane])])
}
