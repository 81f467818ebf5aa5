//! Hints to the machine about large arrays. None of them changes a result.
//!
//! Building and searching a large graph is mostly waiting for memory. Huge pages save nearly all
//! of the page faults and address-translation misses.

/// `length` zeros, whose pages are first touched by whichever thread writes to them.
pub(super) fn zeros(length: usize) -> Vec<u32> {
    let items = vec![0; length];
    prefer_huge_pages(&items);
    items
}

/// `length` copies of `item`.
pub(super) fn filled<Item: Clone>(length: usize, item: Item) -> Vec<Item> {
    let mut items = Vec::new();
    reserve(&mut items, length);
    items.resize(length, item);
    items
}

/// Makes room for `more` items.
pub(super) fn reserve<Item>(items: &mut Vec<Item>, more: usize) {
    if items.capacity() - items.len() < more {
        items.reserve(more);
        prefer_huge_pages(items);
    }
}

#[cfg(all(target_os = "linux", not(miri)))]
fn prefer_huge_pages<Item>(items: &Vec<Item>) {
    use std::ffi::{c_int, c_void};

    const MADV_HUGEPAGE: c_int = 14;
    const PAGE: usize = 4 << 10;
    const HUGE_PAGE: usize = 2 << 20;
    unsafe extern "C" {
        fn madvise(start: *mut c_void, bytes: usize, advice: c_int) -> c_int;
    }

    let bytes = items.capacity() * size_of::<Item>();
    if bytes >= 2 * HUGE_PAGE {
        // Advising whole pages keeps the allocation one mapping, which can grow without a copy.
        let lead = items.as_ptr().addr() % PAGE;
        let start = items.as_ptr().cast::<c_void>().cast_mut().wrapping_byte_sub(lead);
        // SAFETY: this advice changes neither the contents nor the protection of any page. A
        // kernel that cannot follow it returns an error, which leaves ordinary pages.
        unsafe { madvise(start, lead + bytes, MADV_HUGEPAGE) };
    }
}

#[cfg(not(all(target_os = "linux", not(miri))))]
fn prefer_huge_pages<Item>(_: &[Item]) {}
