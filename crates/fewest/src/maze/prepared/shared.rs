//! A network that many threads query at once.
//!
//! A query needs memory as large as the network, too much to allocate or clear every time. That
//! memory waits at *desks*. A thread returns to the desk it used last or, if that is taken, finds
//! the first free one. So no thread waits for another, and only as many desks are furnished as
//! there were queries at one time.

use std::iter::once;
use std::sync::Mutex;

use super::metric::{Metric, Plain};
use super::network::Network;
use super::search::Search;
use crate::Limit;
use crate::limits::Meter;
use crate::maze::{Cell, Route};

/// Queries that can run at once without allocating.
const DESKS: usize = 256;

thread_local! {
    static USUAL_DESK: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// A network for any kind of move.
pub(super) trait Router: Plain {
    /// A shortest route between two cells of open land.
    fn route(&self, start: Cell, goal: Cell, meter: &mut Meter) -> Result<Option<Route>, Limit>;
}

/// Aligned so that no two desks share a cache line.
#[repr(align(128))]
struct Desk<Rule: Metric>(Mutex<Option<Search<Rule>>>);

pub(super) struct Shared<Rule: Metric> {
    network: Network<Rule>,
    desks: Vec<Desk<Rule>>,
}

impl<Rule: Metric> Shared<Rule> {
    pub(super) fn new(network: Network<Rule>) -> Self {
        Self { network, desks: (0..DESKS).map(|_| Desk(Mutex::new(None))).collect() }
    }
}

impl<Rule: Metric> Router for Shared<Rule> {
    fn route(&self, start: Cell, goal: Cell, meter: &mut Meter) -> Result<Option<Route>, Limit> {
        let furnish = || Search::new(&self.network);
        for place in once(USUAL_DESK.get()).chain(0..DESKS) {
            if let Ok(mut desk) = self.desks[place].0.try_lock() {
                USUAL_DESK.set(place);
                return desk.get_or_insert_with(furnish).route(&self.network, start, goal, meter);
            }
        }
        furnish().route(&self.network, start, goal, meter)
    }
}
