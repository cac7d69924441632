//! A program with no operating system beneath it. If the core brought in `std`, there would be two panic
//! handlers, and this would not build.

#![no_std]

use core::alloc::{GlobalAlloc, Layout};
use core::hint::black_box;

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {}
}

/// The program is linked but never run, so it needs no memory.
struct NoMemory;

// SAFETY: null is how an allocator reports that it has nothing to give.
unsafe impl GlobalAlloc for NoMemory {
    unsafe fn alloc(&self, _: Layout) -> *mut u8 {
        core::ptr::null_mut()
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[global_allocator]
static ALLOCATOR: NoMemory = NoMemory;

#[cfg(feature = "serde")]
fn keep(result: impl serde::Serialize) {
    black_box(result);
}

#[cfg(not(feature = "serde"))]
fn keep<T>(result: T) {
    black_box(result);
}

/// Exported, so that the linker has to resolve all that the core calls.
#[unsafe(no_mangle)]
pub extern "C" fn run() {
    let text = black_box("## 1.0.0\n\n- Fixed a crash.\n");
    keep(changelens::parse(text).ok());
    keep(changelens::classify(text).ok());
}
