//! lzma-rust2's decoder as a wasm module, for ../unpack.ts. It is half the size of npm's xz-decompress.

#![cfg(target_arch = "wasm32")]
#![no_std]

extern crate alloc;

use alloc::boxed::Box;
use lzma_rust2::{Lzma2Reader, Read};

/// As in scripts/pack.ts.
const DICTIONARY: u32 = 1 << 20;

/// The instance is used once and dropped, so nothing need be freed.
#[global_allocator]
static HEAP: lol_alloc::LeakingPageAllocator = lol_alloc::LeakingPageAllocator;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Writes the next packed bytes, and gives how many.
    safe fn read(start: *mut u8, most: usize) -> usize;
    /// Takes unpacked bytes.
    safe fn write(start: *const u8, count: usize);
}

struct Page;

impl Read for Page {
    fn read(&mut self, bytes: &mut [u8]) -> lzma_rust2::Result<usize> {
        Ok(read(bytes.as_mut_ptr(), bytes.len()))
    }
}

#[unsafe(no_mangle)]
extern "C" fn open() -> Box<Lzma2Reader<Page>> {
    Box::new(Lzma2Reader::new(Page, DICTIONARY, None))
}

/// Unpacks a few milliseconds' worth, and says whether there was any.
#[unsafe(no_mangle)]
extern "C" fn next(reader: &mut Lzma2Reader<Page>) -> bool {
    let mut piece = [0; 1 << 16];
    let count = reader.read(&mut piece).unwrap();
    write(piece.as_ptr(), count);
    count > 0
}
