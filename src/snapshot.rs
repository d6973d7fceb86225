//! Values as bytes, so that a plate can cross threads or be gone back to.
//!
//! Only the build that wrote a snapshot reads it, so there are no versions, and bytes that are wrong are a panic.

use alloc::{boxed::Box, string::String, sync::Arc, vec::Vec};
use core::ops::Range;

pub(crate) trait Snapshot: Sized {
    fn write(&self, out: &mut Vec<u8>);

    fn read(bytes: &mut &[u8]) -> Self;

    /// Numbers and vectors do this with one copy.
    fn write_all(items: &[Self], out: &mut Vec<u8>) {
        items.iter().for_each(|item| item.write(out));
    }

    /// Likewise.
    fn read_all(bytes: &mut &[u8], count: usize) -> Vec<Self> {
        (0..count).map(|_| Self::read(bytes)).collect()
    }
}

/// Implements [`Snapshot`] for a struct or an enum. The compiler notices a field or a variant that is left out.
macro_rules! snapshot {
    (enum $name:ident { $($variant:ident $(($($part:ident),*))? $({ $($field:ident),* })?),* $(,)? }) => {
        const _: () = {
            use $crate::snapshot::Snapshot;
            enum Tag { $($variant),* }

            impl Snapshot for $name {
                fn write(&self, out: &mut alloc::vec::Vec<u8>) {
                    match self {$(
                        Self::$variant $(($($part),*))? $({ $($field),* })? => {
                            (Tag::$variant as u8).write(out);
                            $($($part.write(out);)*)? $($($field.write(out);)*)?
                        }
                    )*}
                }

                fn read(bytes: &mut &[u8]) -> Self {
                    let tag = u8::read(bytes);
                    $(if tag == Tag::$variant as u8 {
                        $($(let $part = Snapshot::read(bytes);)*)? $($(let $field = Snapshot::read(bytes);)*)?
                        return Self::$variant $(($($part),*))? $({ $($field),* })?;
                    })*
                    unreachable!()
                }
            }
        };
    };
    ($name:ty { $($field:tt),* $(,)? } $(fresh { $($scratch:ident),* })?) => {
        impl $crate::snapshot::Snapshot for $name {
            fn write(&self, out: &mut alloc::vec::Vec<u8>) {
                $($crate::snapshot::Snapshot::write(&self.$field, out);)*
            }

            fn read(bytes: &mut &[u8]) -> Self {
                Self { $($field: $crate::snapshot::Snapshot::read(bytes),)* $($($scratch: Default::default(),)*)? }
            }
        }
    };
}
pub(crate) use snapshot;

/// Implements [`Snapshot`] for types that are only their bytes. Inlined at every field, they would swell the bundle.
macro_rules! as_bytes {
    ($($name:ty),*) => {$(
        impl $crate::snapshot::Snapshot for $name {
            #[inline(never)]
            fn write(&self, out: &mut alloc::vec::Vec<u8>) {
                $crate::snapshot::put(bytemuck::bytes_of(self), out);
            }

            #[inline(never)]
            fn read(bytes: &mut &[u8]) -> Self {
                bytemuck::pod_read_unaligned($crate::snapshot::take(bytes, size_of::<Self>()))
            }

            fn write_all(items: &[Self], out: &mut alloc::vec::Vec<u8>) {
                $crate::snapshot::put(bytemuck::cast_slice(items), out);
            }

            fn read_all(bytes: &mut &[u8], count: usize) -> alloc::vec::Vec<Self> {
                bytemuck::pod_collect_to_vec($crate::snapshot::take(bytes, count * size_of::<Self>()))
            }
        }
    )*};
}
pub(crate) use as_bytes;

as_bytes!(u8, u16, i16, u32, u64, usize, f32, f64, wide::u16x8, wide::f32x4, wide::f32x8);

#[inline(never)]
pub(crate) fn put(bytes: &[u8], out: &mut Vec<u8>) {
    out.extend_from_slice(bytes);
}

#[inline(never)]
pub(crate) fn take<'a>(bytes: &mut &'a [u8], count: usize) -> &'a [u8] {
    bytes.split_off(..count).expect("a whole snapshot")
}

/// As a `Vec` of these is written.
pub(crate) fn write_slice<T: Snapshot>(items: &[T], out: &mut Vec<u8>) {
    items.len().write(out);
    T::write_all(items, out);
}

impl Snapshot for bool {
    fn write(&self, out: &mut Vec<u8>) {
        u8::from(*self).write(out);
    }

    fn read(bytes: &mut &[u8]) -> Self {
        u8::read(bytes) == 1
    }
}

impl<T: Snapshot> Snapshot for Vec<T> {
    fn write(&self, out: &mut Vec<u8>) {
        write_slice(self, out);
    }

    fn read(bytes: &mut &[u8]) -> Self {
        let count = usize::read(bytes);
        T::read_all(bytes, count)
    }
}

impl<T: Snapshot, const N: usize> Snapshot for [T; N] {
    fn write(&self, out: &mut Vec<u8>) {
        T::write_all(self, out);
    }

    fn read(bytes: &mut &[u8]) -> Self {
        core::array::from_fn(|_| T::read(bytes))
    }

    fn write_all(items: &[Self], out: &mut Vec<u8>) {
        T::write_all(items.as_flattened(), out);
    }
}

impl Snapshot for Arc<[u8]> {
    fn write(&self, out: &mut Vec<u8>) {
        write_slice(self, out);
    }

    fn read(bytes: &mut &[u8]) -> Self {
        let count = usize::read(bytes);
        take(bytes, count).into()
    }
}

impl Snapshot for String {
    fn write(&self, out: &mut Vec<u8>) {
        write_slice(self.as_bytes(), out);
    }

    fn read(bytes: &mut &[u8]) -> Self {
        let count = usize::read(bytes);
        String::from_utf8_lossy(take(bytes, count)).into()
    }
}

impl<T: Snapshot> Snapshot for Option<T> {
    fn write(&self, out: &mut Vec<u8>) {
        self.is_some().write(out);
        if let Some(item) = self {
            item.write(out);
        }
    }

    fn read(bytes: &mut &[u8]) -> Self {
        bool::read(bytes).then(|| T::read(bytes))
    }
}

impl<T: Snapshot> Snapshot for Box<T> {
    fn write(&self, out: &mut Vec<u8>) {
        T::write(self, out);
    }

    fn read(bytes: &mut &[u8]) -> Self {
        Self::new(T::read(bytes))
    }
}

impl<A: Snapshot, B: Snapshot> Snapshot for (A, B) {
    fn write(&self, out: &mut Vec<u8>) {
        self.0.write(out);
        self.1.write(out);
    }

    fn read(bytes: &mut &[u8]) -> Self {
        (A::read(bytes), B::read(bytes))
    }
}

snapshot!(Range<usize> { start, end });
