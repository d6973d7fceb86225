//! Unchecked access to scattered elements of a slice.
//!
//! On wasm a place is a whole address, added up four at a time, so an access is two instructions.

#![allow(unsafe_code, reason = "docs/speed.md gives what unchecked access earns")]

use crate::lanes::{LANES, unrolled};
use bytemuck::{Pod, cast_ref, must_cast};
use core::{marker::PhantomData, ops::Range, ptr};
use wide::u32x4;

const CACHE_LINE: usize = 64;
const WHOLE_ADDRESSES: bool = cfg!(target_arch = "wasm32");

/// Eight places in one [`Scattered`].
pub(super) type Places = [u32x4; 2];

/// A slice whose elements are named by place: [`Scattered::origin`] plus the element's offset in bytes.
pub(super) struct Scattered<'a, T> {
    elements: *mut [T],
    borrow: PhantomData<&'a mut [T]>,
}

impl<'a, T: Pod> Scattered<'a, T> {
    pub(super) fn new(elements: &'a mut [T]) -> Self {
        let elements = ptr::from_mut(elements);
        elements.expose_provenance();
        Self { elements, borrow: PhantomData }
    }

    #[inline(always)]
    pub(super) fn origin(&self) -> u32 {
        if WHOLE_ADDRESSES { self.elements.addr() as u32 } else { 0 }
    }

    #[inline(always)]
    fn element(&self, place: u32) -> *mut T {
        let offset = place.wrapping_sub(self.origin()) as usize;
        debug_assert!(offset.is_multiple_of(size_of::<T>()));
        if cfg!(any(test, debug_assertions, feature = "checked-walk")) {
            assert!(offset / size_of::<T>() < self.elements.len());
        }
        if WHOLE_ADDRESSES {
            ptr::with_exposed_provenance_mut(place as usize)
        } else {
            self.elements.cast::<T>().wrapping_byte_add(offset)
        }
    }

    /// # Safety
    /// `place` must be the origin plus the offset of an element. Unit tests and debug builds check it.
    #[inline(always)]
    pub(super) unsafe fn at(&mut self, place: u32) -> &mut T {
        // SAFETY: the caller keeps the place inside the slice, which `self` borrows exclusively.
        unsafe { &mut *self.element(place) }
    }

    /// # Safety
    /// As for [`Scattered::at`], for each place.
    #[inline(always)]
    pub(super) unsafe fn gather<Vector: Pod>(&self, places: &Places) -> Vector {
        let places: &[u32; LANES] = cast_ref(places);
        // SAFETY: passed on to the caller.
        must_cast(unsafe { unrolled!(lane in LANES => *self.element(places[lane])) })
    }

    /// Draws elements into the cache by reading one from each line, as wasm has no prefetch.
    pub(super) fn fetch(&self, elements: Range<usize>) {
        for index in (elements.start..elements.end.min(self.elements.len())).step_by(CACHE_LINE / size_of::<T>()) {
            // SAFETY: the index is below the slice's length.
            unsafe { self.elements.cast::<T>().add(index).read_volatile() };
        }
    }
}
