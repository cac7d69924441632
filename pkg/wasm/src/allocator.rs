//! Free lists for small blocks, in front of the system's allocator. Each entry needs about ten such blocks,
//! which the general allocator spends a tenth of the whole parse on.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

const GRAIN: usize = 16;
const CLASSES: usize = 32;
/// Blocks of one size are taken from the system this many bytes at a time, and never given back.
const SLAB: usize = 2048;

/// A list's first block; each block starts with a pointer to the next.
struct SmallBlocks([AtomicPtr<u8>; CLASSES]);

#[global_allocator]
static ALLOCATOR: SmallBlocks = SmallBlocks([const { AtomicPtr::new(null_mut()) }; CLASSES]);

impl SmallBlocks {
    #[inline]
    fn list(&self, layout: Layout) -> Option<&AtomicPtr<u8>> {
        self.0.get(layout.size().wrapping_sub(1) / GRAIN).filter(|_| layout.align() <= GRAIN)
    }

    /// Cuts a new slab into blocks for `layout`, and returns one; null if memory has run out.
    #[cold]
    unsafe fn refill(&self, layout: Layout) -> *mut u8 {
        let size = layout.size().next_multiple_of(GRAIN);
        // SAFETY: the layout is valid, and each block lies within the slab and is aligned to `GRAIN`.
        unsafe {
            let slab = System.alloc(Layout::from_size_align_unchecked(SLAB, GRAIN));
            if !slab.is_null() {
                (1..SLAB / size).rev().for_each(|index| self.dealloc(slab.add(index * size), layout));
            }
            slab
        }
    }
}

// SAFETY: this module is built only for WebAssembly without threads, so nothing comes between a list's load
// and its store. A block is on a list only while it is free, and is large and aligned enough for a pointer.
unsafe impl GlobalAlloc for SmallBlocks {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above, and the caller's promises pass on to `System`.
        unsafe {
            let Some(list) = self.list(layout) else { return System.alloc(layout) };
            let block = list.load(Relaxed);
            if block.is_null() {
                return self.refill(layout);
            }
            list.store(block.cast::<*mut u8>().read(), Relaxed);
            block
        }
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe {
            let Some(list) = self.list(layout) else { return System.dealloc(block, layout) };
            block.cast::<*mut u8>().write(list.load(Relaxed));
            list.store(block, Relaxed);
        }
    }

    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        // SAFETY: the caller promises that `new_size` makes a valid layout; the blocks do not overlap.
        unsafe {
            let new_layout = Layout::from_size_align_unchecked(new_size, layout.align());
            if self.list(layout).or(self.list(new_layout)).is_none() {
                return System.realloc(block, layout, new_size);
            }
            let new_block = self.alloc(new_layout);
            if !new_block.is_null() {
                new_block.copy_from_nonoverlapping(block, layout.size().min(new_size));
                self.dealloc(block, layout);
            }
            new_block
        }
    }
}
