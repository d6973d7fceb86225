//! Several species in one picture. A pixel takes the ink of the strongest, so crossings do not mix.

use super::ramp::Ramp;
use super::shade::{SHADES, SHARED_START, indices};
use crate::colony::MOST_SPECIES;
use crate::lanes::{LANES, Splat, constant, unrolled};
use crate::paint::colour::Colours;
use alloc::{boxed::Box, vec, vec::Vec};
use bytemuck::cast;
use wide::{u16x8, u32x4};

/// A power of two, so that a mask stands in for a bounds check.
const ENTRIES: usize = (MOST_SPECIES * SHADES).next_power_of_two();

/// Eight pixels of the row that is being painted.
#[derive(Clone, Copy)]
struct Strongest {
    strongest: u16x8,
    second: u16x8,
    /// Where the shades of the strongest species start.
    first_shade: u16x8,
}

pub(super) struct SpeciesShader {
    shades: Box<[u32; ENTRIES]>,
    row: Vec<Strongest>,
}

impl SpeciesShader {
    pub(super) fn new(colours: Colours, species: usize, width: usize) -> Self {
        let mut shades = Box::new([0; ENTRIES]);
        for (index, own) in shades.chunks_mut(SHADES).take(species).enumerate() {
            own.copy_from_slice(&Ramp::of_species(colours, index).shades[..]);
        }
        let bare = Strongest { strongest: u16x8::ZERO, second: u16x8::ZERO, first_shade: u16x8::ZERO };
        Self { shades, row: vec![bare; width.div_ceil(LANES)] }
    }

    /// Species 0 begins a row.
    pub(super) fn enter(&mut self, species: usize, levels: &[u16x8]) {
        let (own_shades, zero) = (u16x8::each((species * SHADES) as u16), cast(constant(0)));
        let row = self.row.iter_mut().zip(levels);
        if species == 0 {
            return row
                .for_each(|(eight, &strongest)| *eight = Strongest { strongest, second: zero, first_shade: zero });
        }
        for (eight, &levels) in row {
            let strongest = eight.strongest.max(levels);
            *eight = Strongest {
                strongest,
                second: eight.second.max(eight.strongest.min(levels)),
                first_shade: strongest.simd_eq(levels).bitselect(own_shades, eight.first_shade),
            };
        }
    }

    pub(super) fn shade(&mut self, pixels: &mut [[u32; LANES]]) {
        let (shared_start, zero): (u16x8, u32x4) = (cast(constant(SHARED_START as i16)), cast(constant(0)));
        // Dimming by the runner-up softens the place where one ink gives way to another.
        for eight in &mut self.row {
            eight.first_shade += indices(eight.strongest - (eight.second >> 1_u32), shared_start);
        }
        for (eight, pixels) in self.row.iter().zip(pixels) {
            let shade = |lane: usize| self.shades[usize::from(eight.first_shade.as_array()[lane]) % ENTRIES];
            let [low, high]: [u32x4; 2] = cast(unrolled!(lane in LANES => shade(lane)));
            *pixels = cast([low | zero, high | zero]);
        }
    }
}
