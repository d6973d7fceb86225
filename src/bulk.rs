//! Long lists in a snapshot, by one copy. Borsh would take them an item at a time.
//!
//! Only the build that wrote a snapshot reads it, so the bytes may lie as they do in memory.

use alloc::vec::Vec;
use borsh::io::{Read, Result, Write};
use borsh::{BorshDeserialize, BorshSerialize};
use bytemuck::{Pod, cast_slice, cast_slice_mut, zeroed_vec};

pub(crate) fn write<T: Pod>(items: &[T], out: &mut impl Write) -> Result<()> {
    items.len().serialize(out)?;
    out.write_all(cast_slice(items))
}

pub(crate) fn read<T: Pod>(bytes: &mut impl Read) -> Result<Vec<T>> {
    let mut items = zeroed_vec(usize::deserialize_reader(bytes)?);
    bytes.read_exact(cast_slice_mut(&mut items))?;
    Ok(items)
}
