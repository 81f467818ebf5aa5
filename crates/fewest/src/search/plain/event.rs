//! The steps that a textbook search tells its observer, in the order they happen.

/// An end of the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Front,
    Back,
}

/// One step. `Enqueue`, `Seen` and `Blocked` are about the neighbours of the latest `Dequeue`, or,
/// before the first, about the starts.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Event<'search, State, Distance = usize> {
    /// `state` turns grey. Only breadth-first search never enqueues a grey state again.
    Enqueue {
        state: &'search State,
        distance: Distance,
        previous: Option<&'search State>,
        end: End,
    },
    /// `state` leaves the front of the queue and turns black.
    Dequeue { state: &'search State, distance: Distance },
    /// `state` is skipped, as it was reached before at `distance`, which is no worse.
    Seen { state: &'search State, distance: Distance },
    /// `state` is skipped, as the space refuses it.
    Blocked { state: &'search State },
    /// An outdated copy of a black `state` leaves the front and is dropped.
    Stale { state: &'search State },
}
