//! Which faces lie round the same hole.

use alloc::vec::Vec;

/// A union-find over the faces round each hole. A root holds the negative of their number.
#[derive(Clone, Default)]
pub(super) struct Holes(pub(super) Vec<i32>);

impl Holes {
    #[inline(always)]
    fn find(&mut self, mut face: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.0[face]) {
            if self.0[parent] >= 0 {
                self.0[face] = self.0[parent];
            }
            face = parent;
        }
        face
    }

    #[inline(never)]
    pub(super) fn join(&mut self, [one, other]: [usize; 2]) {
        let (one, other) = (self.find(one), self.find(other));
        if one != other {
            let (large, small) = if self.0[one] < self.0[other] { (one, other) } else { (other, one) };
            (self.0[large], self.0[small]) = (self.0[large] + self.0[small], large as i32);
        }
    }

    pub(super) fn size(&mut self, face: usize) -> f32 {
        let root = self.find(face);
        -self.0[root] as f32
    }

    /// The rim of the hole that joining these would make, unless they are one hole already.
    #[inline(never)]
    pub(super) fn rim(&mut self, [one, other]: [usize; 2]) -> Option<f32> {
        let (one, other) = (self.find(one), self.find(other));
        (one != other).then(|| -(self.0[one] + self.0[other]) as f32)
    }
}
