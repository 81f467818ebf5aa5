//! A lock, as its codes.

use fewest::{Error, lock};
use serde::{Deserialize, Serialize};

use super::{Model, check_size};

const MAX_DEADENDS: usize = 100_000;

#[derive(Deserialize, Serialize)]
pub(crate) struct Lock {
    slots: Vec<usize>,
    start: String,
    target: String,
    deadends: Vec<String>,
}

impl Model for Lock {
    type Puzzle = lock::Lock;

    fn of(lock: &lock::Lock) -> Result<Self, Error> {
        check_size(lock.deadends().count(), MAX_DEADENDS, "deadends")?;
        let code = |state| lock.wheels().code(state).as_str().to_owned();
        Ok(Self {
            slots: lock.wheels().slots().iter().copied().map(usize::from).collect(),
            start: code(lock.start()),
            target: code(lock.target()),
            deadends: lock.deadends().map(code).collect(),
        })
    }

    fn build(&self) -> Result<lock::Lock, Error> {
        let wheels = lock::Wheels::new(&self.slots)?;
        let (start, target) = (wheels.parse(&self.start)?, wheels.parse(&self.target)?);
        let deadends = self.deadends.iter().map(|code| wheels.parse(code));
        let deadends = deadends.collect::<Result<Vec<_>, _>>()?;
        lock::Lock::new(wheels, start, target, deadends)
    }
}
