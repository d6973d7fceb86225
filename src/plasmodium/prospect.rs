//! A coarse map by which a roaming front sees further than its own nodes.

use crate::bulk;
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};

/// The logarithm of how much the front likes each square of the ground: for the room near it, and for the company.
#[derive(Clone, Default, BorshSerialize, BorshDeserialize)]
pub(super) struct Prospect {
    #[borsh(serialize_with = "bulk::write", deserialize_with = "bulk::read")]
    pub(super) values: Vec<f32>,
    pub(super) squares: [usize; 2],
}

/// Beyond the edges there is nothing.
pub(super) fn blur(values: &mut [f32], [columns, rows]: [usize; 2], passes: usize) {
    for _ in 0..passes {
        for (lines, pitch, count, stride) in [(rows, columns, columns, 1), (columns, 1, rows, columns)] {
            for line in 0..lines {
                let mut before = 0.0;
                for place in 0..count {
                    let at = line * pitch + place * stride;
                    let after = if place + 1 < count { values[at + stride] } else { 0.0 };
                    (before, values[at]) = (values[at], (before + values[at] + after) * (1.0 / 3.0));
                }
            }
        }
    }
}
