//! Telling whether a right program takes longer than its input needs.
//!
//! Only ratios of the program's own times are judged, so the language and the machine cancel out.
//! Each time is the least of several runs, since noise only ever adds to one.

use std::time::Duration;

use super::input::Probe;
use super::trial::{Fault, Trial};
use super::{Case, Mistake, Problem};
use crate::Error;

const ROUNDS: usize = 5;
/// A program that is this close to the allowed time is not worth a remark, and may be noise.
const MARGIN: Duration = Duration::from_millis(3);
/// Past this, a second look at a slow run would cost more than its noise could matter.
const PLAINLY_SLOW: Duration = Duration::from_millis(500);

/// What timing a program showed.
pub(super) enum Finding {
    Slow(Mistake),
    /// A probe's input is a case like any other.
    Wrong(Fault),
}

/// The first finding among the probes of `problem`.
pub(super) fn measure(trial: &mut Trial<'_>, problem: Problem) -> Result<Option<Finding>, Error> {
    if trial.spent().is_none() {
        return Ok(None);
    }
    problem.probes().iter().find_map(|probe| compare(trial, probe).transpose()).transpose()
}

fn compare(trial: &mut Trial<'_>, probe: &Probe<Case>) -> Result<Option<Finding>, Error> {
    let mut least = [Duration::MAX; 2];
    for round in 0..ROUNDS {
        for (case, least) in [&probe.light, &probe.heavy].into_iter().zip(&mut least) {
            let response = trial.next(case, trial.limit)?;
            if response.is_stopped() {
                return Ok(Some(Finding::Slow(probe.cause)));
            }
            if let Some(fault) = Fault::of(case, response) {
                return Ok(Some(Finding::Wrong(fault)));
            }
            *least = trial.spent().unwrap_or_default().min(*least);
        }
        let excess = least[1].saturating_sub(least[0].mul_f64(probe.allowed));
        // One noisy light run could hide the excess, so it takes two to clear a program.
        if excess < MARGIN && round > 0 {
            return Ok(None);
        }
        if excess > PLAINLY_SLOW && round > 0 {
            break;
        }
    }
    Ok(Some(Finding::Slow(probe.cause)))
}
