//! `fewest graph explain`.

use fewest::graph::Question;
use fewest::replay::Replay;

use super::input::{Goals, Graphs};
use crate::console::{Console, Stop};
use crate::explain::{Asked, Telling, compare_with_pasted};
use crate::options::Shared;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  fewest graph explain friends.txt --from Anna --to Gleb
  fewest graph explain tolls.csv --from A --to F --weighted --html replay.html")]
pub(crate) struct Explain {
    #[command(flatten)]
    graphs: Graphs,
    #[command(flatten)]
    goals: Goals,
    #[command(flatten)]
    telling: Telling,
    #[command(flatten)]
    shared: Shared,
}

impl Explain {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        let explainer = self.telling.explainer(Asked::Distance, &self.graphs.sources())?;
        self.graphs.answer(
            console,
            &self.shared,
            (Question::Path, &self.goals.to),
            |query, reply| {
                let ending = explainer.answer(reply, |limits| Ok(Replay::graph(query, limits)?))?;
                compare_with_pasted(reply, |limits| query.solve(limits));
                Ok(ending)
            },
        )?;
        explainer.finish()
    }
}
