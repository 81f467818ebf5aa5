//! `fewest lock explain`.

use fewest::replay::Replay;

use super::input::{Locks, Target};
use crate::console::{Console, Stop};
use crate::explain::{Asked, Telling, compare_with_pasted};
use crate::options::Shared;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  fewest lock explain --target 0202 --deadends 0201,0101,0102,1212,2002
  fewest lock explain --target 12 --slots 4 --lang ru
  fewest lock explain problem.txt --html replay.html")]
pub(crate) struct Explain {
    #[command(flatten)]
    locks: Locks,
    #[command(flatten)]
    telling: Telling,
    #[command(flatten)]
    shared: Shared,
}

impl Explain {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        let explainer = self.telling.explainer(Asked::Distance, &self.locks.sources())?;
        self.locks.answer(console, &self.shared, Target::Needed, |lock, reply| {
            let ending = explainer.answer(reply, |limits| Ok(Replay::lock(lock, limits)?))?;
            compare_with_pasted(reply, |limits| lock.solve(limits));
            Ok(ending)
        })?;
        explainer.finish()
    }
}
