//! `fewest maze solve`.

use std::io;
use std::path::PathBuf;

use fewest::Error;
use fewest::job::maze::{self, Route};

use super::route::headline;
use super::show::Painter;
use super::{painted, queries};
use crate::console::{Console, Stop};
use crate::request::Request;
use crate::save::Force;
use crate::sheet::{CaseWriter, Show};

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  fewest maze solve maze.txt
  fewest maze solve grid.json --from 0,0 --to exit --moves 8 --count
  fewest maze solve scan.png --draw solved.png
  fewest maze solve arena.map --queries arena.map.scen --plain")]
pub(crate) struct Solve {
    #[command(flatten)]
    request: Request<maze::Solve>,
    /// Write a picture of the maze and its path, as .png or .svg
    #[arg(long, value_name = "FILE")]
    draw: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    /// Answer many queries on one map: `ROW,COL ROW,COL` lines, CSV, JSON, or a .scen (octile unless told)
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to", "draw"])]
    queries: Option<PathBuf>,
}

impl Solve {
    pub(crate) fn run(&self, console: &mut Console) -> Result<(), Stop> {
        if let Some(path) = &self.queries {
            return queries::run(console, &self.request, path);
        }
        let painter = Painter::new(self.draw.as_deref(), self.force, &self.request.sources())?;
        painted::answer(console, &self.request, &painter)
    }
}

impl Show<maze::Solve> for Painter {
    fn tell(&self, answer: &Route<'_>, reply: &mut CaseWriter<'_, '_>) -> io::Result<()> {
        reply.headline(headline(answer))?;
        self.print(answer.draw(), reply)
    }

    fn save(&self, answer: &Route<'_>, reply: &mut CaseWriter<'_, '_>) -> Result<(), Error> {
        self.paint(answer.draw(), reply)
    }
}
