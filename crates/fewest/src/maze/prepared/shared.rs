//! A map that many threads query at once.
//!
//! A query needs memory as large as the map, too much to allocate or clear every time. That
//! memory waits at *desks*. A thread returns to the desk it used last or, if that is taken, finds
//! the first free one. So no thread waits for another, and only as many desks are furnished as
//! there were queries at one time.

use std::iter::once;
use std::sync::Mutex;

use super::metric::Sharable;
use crate::Limit;
use crate::limits::Meter;
use crate::maze::{Cell, Path};

/// Queries that can run at once without allocating.
const DESKS: usize = 256;

thread_local! {
    static USUAL_DESK: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// A map that is searched with memory that is kept from one query to the next.
pub(super) trait Searchable: Sharable {
    type Memory: Sharable;

    fn memory(&self) -> Self::Memory;

    /// A shortest path between two open cells. It may leave `memory` in any state it can clear.
    fn path(
        &self,
        memory: &mut Self::Memory,
        start: Cell,
        goal: Cell,
        meter: &mut Meter,
    ) -> Result<Option<Path>, Limit>;
}

/// Any kind of map, with any kind of move, that looks after its own memory.
pub(super) trait Solver: Sharable {
    fn path(&self, start: Cell, goal: Cell, meter: &mut Meter) -> Result<Option<Path>, Limit>;
}

pub(super) fn share(map: impl Searchable) -> Box<dyn Solver> {
    Box::new(Shared { map, desks: (0..DESKS).map(|_| Desk(Mutex::new(None))).collect() })
}

/// Aligned so that no two desks share a cache line.
#[repr(align(128))]
struct Desk<Memory>(Mutex<Option<Memory>>);

struct Shared<Map: Searchable> {
    map: Map,
    desks: Vec<Desk<Map::Memory>>,
}

impl<Map: Searchable> Solver for Shared<Map> {
    fn path(&self, start: Cell, goal: Cell, meter: &mut Meter) -> Result<Option<Path>, Limit> {
        for place in once(USUAL_DESK.get()).chain(0..DESKS) {
            if let Ok(mut desk) = self.desks[place].0.try_lock() {
                USUAL_DESK.set(place);
                let memory = desk.get_or_insert_with(|| self.map.memory());
                return self.map.path(memory, start, goal, meter);
            }
        }
        self.map.path(&mut self.map.memory(), start, goal, meter)
    }
}
