//! The one operation of Python's `deque` that `VecDeque` lacks.

use std::collections::VecDeque;

/// Adds `extend_left` to [`VecDeque`], which has the other five operations on a deque's ends.
///
/// | Python | Rust | time |
/// |---|---|---|
/// | `append` | [`push_back`](VecDeque::push_back) | O(1), amortised |
/// | `appendleft` | [`push_front`](VecDeque::push_front) | O(1), amortised |
/// | `pop` | [`pop_back`](VecDeque::pop_back) | O(1) |
/// | `popleft` | [`pop_front`](VecDeque::pop_front) | O(1) |
/// | `extend` | [`extend`](Extend::extend) | O(k) for k items, amortised |
/// | `extendleft` | [`extend_left`](Self::extend_left) | O(k) for k items, amortised |
///
/// Where Python raises `IndexError` on an empty deque, the two pops return `None`.
///
/// ```
/// use fewest::search::ExtendLeft;
///
/// let mut deque = std::collections::VecDeque::from([1, 2, 3]);
/// deque.extend_left([4, 5, 6]);
/// assert_eq!(deque, [6, 5, 4, 1, 2, 3]);
/// ```
pub trait ExtendLeft<Item> {
    /// Pushes `items` onto the front one by one, which reverses their order.
    fn extend_left(&mut self, items: impl IntoIterator<Item = Item>);
}

impl<Item> ExtendLeft<Item> for VecDeque<Item> {
    fn extend_left(&mut self, items: impl IntoIterator<Item = Item>) {
        let items = items.into_iter();
        self.reserve(items.size_hint().0);
        items.for_each(|item| self.push_front(item));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(operation: impl FnOnce(&mut VecDeque<u8>)) -> VecDeque<u8> {
        let mut deque = VecDeque::from([1, 2, 3]);
        operation(&mut deque);
        deque
    }

    #[test]
    fn append_is_push_back() {
        assert_eq!(after(|deque| deque.push_back(4)), [1, 2, 3, 4]);
    }

    #[test]
    fn appendleft_is_push_front() {
        assert_eq!(after(|deque| deque.push_front(4)), [4, 1, 2, 3]);
    }

    #[test]
    fn pop_is_pop_back() {
        assert_eq!(after(|deque| assert_eq!(deque.pop_back(), Some(3))), [1, 2]);
    }

    #[test]
    fn popleft_is_pop_front() {
        assert_eq!(after(|deque| assert_eq!(deque.pop_front(), Some(1))), [2, 3]);
    }

    #[test]
    fn extend_keeps_the_order() {
        assert_eq!(after(|deque| deque.extend([4, 5, 6])), [1, 2, 3, 4, 5, 6]);
    }

    #[test]
    fn extendleft_is_extend_left_and_reverses_the_order() {
        assert_eq!(after(|deque| deque.extend_left([4, 5, 6])), [6, 5, 4, 1, 2, 3]);
        assert_eq!(after(|deque| deque.extend_left([])), [1, 2, 3]);
    }
}
