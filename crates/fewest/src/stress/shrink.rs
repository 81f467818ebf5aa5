//! Making a failing input simpler while it still fails.
//!
//! As in delta debugging (Zeller and Hildebrandt, 2002), halves are taken away first, then
//! quarters, and so on down to single things. A pass carries on from where it last succeeded, so
//! an input that needs n of its parts costs a few times n runs, not n².

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::{Duration, Instant};

use super::trial::{Fault, Trial};
use super::{Case, Shrunk};
use crate::Error;

/// The time for shrinking a wrong answer or a crash.
const BUDGET: Duration = Duration::from_secs(30);
/// Shrinking a hang waits for each hang, so it gets only one part in this many of the time limit.
const HANG_SHARE: u32 = 4;
/// So many parts that each is a single thing.
const SINGLES: usize = usize::MAX;

struct Shrinker<'a, 'program> {
    trial: &'a mut Trial<'program>,
    after: &'a [Case],
    simplest: Fault,
    /// The hashes of the cases, which may be large.
    tried: HashSet<u64>,
    started: Instant,
    /// Whether every simplification so far was run to its end.
    is_thorough: bool,
}

/// The simplest failure that `fault` leads to, when each run follows the cases in `after`.
pub(super) fn shrink(
    trial: &mut Trial<'_>,
    after: &[Case],
    fault: Fault,
) -> Result<(Fault, Shrunk), Error> {
    let mut shrinker = Shrinker {
        trial,
        after,
        simplest: fault.clone(),
        tried: HashSet::new(),
        started: Instant::now(),
        is_thorough: true,
    };
    let mut parts = 1;
    while parts < shrinker.simplest.case.size() {
        shrinker.pass(parts)?;
        parts *= 2;
    }
    while shrinker.pass(SINGLES)? {}

    let Shrinker { trial, simplest, is_thorough, .. } = shrinker;
    if simplest.response.is_stopped() && simplest.case != fault.case {
        // It was stopped in haste, and a slow program is not a wrong one.
        let response = trial.afresh(after, &simplest.case, trial.limit)?;
        if !response.is_stopped() {
            return Ok((Fault::of(&simplest.case, response).unwrap_or(fault), Shrunk::Partly));
        }
    }
    Ok((simplest, if is_thorough { Shrunk::Fully } else { Shrunk::Partly }))
}

impl Shrinker<'_, '_> {
    /// Tries each simplification into `parts` once. Returns whether any was kept.
    fn pass(&mut self, parts: usize) -> Result<bool, Error> {
        let (mut index, mut has_shrunk) = (0, false);
        while let Some(simpler) = self.simplest.case.simplified(parts, index) {
            if self.is_out_of_time() {
                self.is_thorough = false;
                return Ok(false);
            }
            match self.attempt(simpler)? {
                Some(fault) => (self.simplest, has_shrunk) = (fault, true),
                None => index += 1,
            }
        }
        Ok(has_shrunk)
    }

    fn attempt(&mut self, case: Case) -> Result<Option<Fault>, Error> {
        if !case.is_allowed() || !self.tried.insert(self.tried.hasher().hash_one(&case)) {
            return Ok(None);
        }
        let response = self.trial.afresh(self.after, &case, self.trial.hasty_limit())?;
        if response.is_stopped() && !self.simplest.response.is_stopped() {
            // A wrong answer or a crash tells more than a hang, so it is not traded for one.
            self.is_thorough = false;
            return Ok(None);
        }
        Ok(Fault::of(&case, response))
    }

    fn is_out_of_time(&self) -> bool {
        let is_hang = self.simplest.response.is_stopped();
        self.started.elapsed() > if is_hang { self.trial.limit / HANG_SHARE } else { BUDGET }
    }
}
