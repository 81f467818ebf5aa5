//! The jobs of fewest for a web page: a request in, JSON out.
//!
//! Only bytes cross the border, so it needs no generated glue. `web/worker.js` asks for
//! [`buffer`], writes a request and any input there, and calls [`answer`].
//!
//! There is no clock here, and `Instant::now` would trap. So no job gets a timeout or a `Runner`:
//! the page stops long work by ending its worker.

mod model;
mod reply;
mod request;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

thread_local! {
    /// The request, and then the reply.
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes the buffer `length` bytes long, and gives its address.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Answers the request in the first `length` bytes of the buffer; the rest is its input. The reply
/// takes their place, and this gives its length.
#[unsafe(no_mangle)]
pub extern "C" fn answer(length: usize) -> usize {
    BUFFER.with_borrow_mut(|bytes| {
        let (request, input) = bytes.split_at(length);
        *bytes = request::answer(request, input).into_bytes();
        bytes.len()
    })
}
