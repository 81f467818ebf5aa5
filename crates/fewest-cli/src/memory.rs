//! How the command treats its memory.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;

use crate::status::{Status, exit_code};

/// The system's allocator, except that the process gives up with exit 3 where Rust would abort.
#[derive(Debug)]
pub struct Allocator;

// SAFETY: every request goes to `System` unchanged, and every block that it gives is returned.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        granted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        granted(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() { give_up() } else { block }
}

/// Nothing here may allocate.
#[cold]
fn give_up() -> ! {
    // If standard error fails too, the exit code still tells.
    let _ = std::io::stderr().write_all(b"note: ran out of memory, so the answer is unknown\n");
    std::process::exit(exit_code(Status::GaveUp).into())
}

/// Stops glibc from handing each job's buffers back to the system, only to fault them in again for
/// the next job. Large arrays still have mappings of their own.
pub(crate) fn keep_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    for (setting, bytes) in [(libc::M_TRIM_THRESHOLD, 16 << 20), (libc::M_MMAP_THRESHOLD, 2 << 20)]
    {
        // SAFETY: `mallopt` takes the allocator's lock and only changes its thresholds.
        unsafe { libc::mallopt(setting, bytes) };
    }
}
