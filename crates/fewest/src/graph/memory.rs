//! Hints to the machine about large arrays. None of them changes a result.
//!
//! Building and searching a large graph is mostly waiting for memory. Huge pages save nearly all
//! of the page faults and address-translation misses. Where they do not pay, ordinary pages are at
//! least asked for many at a time.

const PAGE: usize = 4 << 10;
const HUGE_PAGE: usize = 2 << 20;

/// `length` zeros, whose pages are first touched by whichever thread writes to them.
pub(super) fn zeros<Number: Clone + Default>(length: usize) -> Vec<Number> {
    let items = vec![Number::default(); length];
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

/// Appends `more`, whose pages are mapped by one request in place of a fault for each.
pub(super) fn extend<Item: Copy>(items: &mut Vec<Item>, more: &[Item]) {
    items.reserve(more.len());
    let room = &items.spare_capacity_mut()[..more.len()];
    if size_of_val(room) >= 8 * PAGE {
        advise(room.as_ptr().cast(), size_of_val(room), Advice::MapNow);
    }
    items.extend_from_slice(more);
}

fn prefer_huge_pages<Item>(items: &Vec<Item>) {
    let bytes = items.capacity() * size_of::<Item>();
    if bytes >= 2 * HUGE_PAGE {
        advise(items.as_ptr().cast(), bytes, Advice::HugePages);
    }
}

/// Linux's `MADV_HUGEPAGE` and `MADV_POPULATE_WRITE`.
enum Advice {
    HugePages = 14,
    MapNow = 23,
}

#[cfg(all(target_os = "linux", not(miri)))]
fn advise(start: *const u8, bytes: usize, advice: Advice) {
    use std::ffi::{c_int, c_void};

    unsafe extern "C" {
        fn madvise(start: *mut c_void, bytes: usize, advice: c_int) -> c_int;
    }
    // Advising whole pages keeps the allocation one mapping, which can grow without a copy.
    let lead = start.addr() % PAGE;
    // SAFETY: neither advice changes the contents or the protection of any page. A kernel that
    // cannot follow it returns an error, which leaves the pages as they were.
    unsafe { madvise(start.wrapping_sub(lead).cast_mut().cast(), lead + bytes, advice as c_int) };
}

#[cfg(not(all(target_os = "linux", not(miri))))]
fn advise(_start: *const u8, _bytes: usize, _: Advice) {}
