//! Colours by number. A finish works out a number for each pixel, and one small kernel looks them all up.

use super::pixels::{Rgba, over};
use crate::lanes::unrolled;
use crate::paint::colour::Colour;
use alloc::vec::Vec;
use bytemuck::cast;
use wide::{f32x4, u32x4};

/// Adding this to a float leaves the nearest whole number in its low bits.
pub(super) const WHOLE: f32 = 12_582_912.0;

/// Four indices, each in the low half of a word.
pub(super) type Indices = [[u16; 2]; 4];

/// From floats to which [`WHOLE`] has been added.
#[inline(always)]
pub(super) fn indices(biased: f32x4) -> Indices {
    cast(biased)
}

pub(super) struct Table {
    colours: Vec<u32>,
    /// Whether the paper is already in the colours, which spares the lowest layer any blending.
    is_lowest: bool,
}

impl Table {
    /// `paper` is given for a layer that has nothing else under it.
    pub(super) fn new(entries: usize, paper: Option<Colour>, colour: &dyn Fn(usize) -> Rgba) -> Self {
        let under = paper.map_or(Rgba::CLEAR, Rgba::of);
        Self { colours: (0..entries).map(|index| colour(index).over(under).pixel()).collect(), is_lowest: paper.is_some() }
    }

    /// Lays each four colours on the pixels of `row` that start at four times its group.
    pub(super) fn lay(&self, groups: &[u32], indices: &[Indices], row: &mut [u32]) {
        let (colours, row) = (&self.colours[..], row.as_chunks_mut::<4>().0);
        let look_up = |indices: &Indices| unrolled!(lane in [0, 1, 2, 3] => colours[usize::from(indices[lane][LOW_HALF])]);
        if self.is_lowest {
            groups.iter().zip(indices).for_each(|(&group, indices)| row[group as usize] = look_up(indices));
            return;
        }
        let over = over();
        for (&group, indices) in groups.iter().zip(indices) {
            let four = &mut row[group as usize];
            *four = over(u32x4::from_array(look_up(indices)), u32x4::from_array(*four)).to_array();
        }
    }
}

const LOW_HALF: usize = cfg!(target_endian = "big") as usize;
