//! `fewest graph stress`.

use fewest::job::stress::GraphContest;
use fewest::stress::Problem;

use crate::console::{Console, Stop};
use crate::flags::Flags;

const HELP: &str = "\
The problem is LeetCode 1971, validPath.

With --stdin it is a whole contest program, which prints a shortest path or its length.
The template has {n}, {m}, {edges} or {matrix}, and may have {start} and {goal}.

Examples:
  fewest graph stress Solution.java
  fewest graph stress route.py --stdin '{n} {m}\\n{edges}' --measure nodes
  fewest graph stress --stdin '{n}\\n{matrix}\\n{start} {goal}' -- ./route";

#[derive(Debug, clap::Args)]
// clap would print `{n}` as a line end, unless a style, here none, stands within it.
#[command(after_help = HELP.replace("{n}", "{\x1b[0mn}"))]
pub(crate) struct Stress {
    #[command(flatten)]
    stress: crate::stress::Stress,
    #[command(flatten)]
    contest: Flags<GraphContest>,
}

impl Stress {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        let contest = self.contest.0.task(self.stress.language());
        self.stress.run_with(Some(Problem::PathExists), contest, console)
    }
}
