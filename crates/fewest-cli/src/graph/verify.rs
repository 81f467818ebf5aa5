//! `fewest graph verify`.

use fewest::graph::{Question, Reader};

use super::input::{Goals, Graphs};
use crate::console::{Console, Stop};
use crate::verify::Grading;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  fewest graph verify roads.csv --from Omsk --to Kazan --answer 'Omsk -> Perm -> Kazan'
  fewest graph verify roads.csv --from Omsk --to Kazan --weighted --answer 1820")]
pub(crate) struct Verify {
    #[command(flatten)]
    graphs: Graphs,
    #[command(flatten)]
    goals: Goals,
    #[command(flatten)]
    grading: Grading,
}

impl Verify {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        let options = self.graphs.read_options(&self.grading.shared);
        let open = |input| Reader::new(input, &options);
        self.grading.records(console, &self.graphs.sources(), open, |problem, answer, limits| {
            let query = self.graphs.query(problem, Question::Path, &self.goals.to, limits)?;
            Ok(query.verify(answer, limits)?)
        })
    }
}
