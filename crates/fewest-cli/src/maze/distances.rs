//! `fewest maze distances`.

use std::io;
use std::path::PathBuf;

use fewest::Error;
use fewest::job::{self, maze::Measured};
use fewest::maze::{self, Breaks, Maze, Moves};

use super::painted;
use super::show::Painter;
use crate::console::{Console, Stop};
use crate::request::Request;
use crate::save::Force;
use crate::sheet::{CaseWriter, Show};
use crate::status::counted;

#[derive(Debug, clap::Args)]
#[command(mut_arg("to", |to| to.hide(true)), mut_arg("order", |order| order.hide(true)))]
#[command(after_help = "Examples:
  fewest maze distances maze.txt
  fewest maze distances grid.json --from 0,0 --from 4,6 --moves octile --plain
  fewest maze distances arena.map --from 24,24 --draw heat.png")]
pub(crate) struct Distances {
    #[command(flatten)]
    request: Request<job::maze::Distances>,
    /// Write a heat map of the distances, as .png or .svg
    #[arg(long, value_name = "FILE")]
    draw: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

impl Distances {
    pub(crate) fn run(&self, console: &mut Console) -> Result<(), Stop> {
        let painter = Painter::new(self.draw.as_deref(), self.force, &self.request.sources())?;
        painted::answer(console, &self.request, &painter)
    }
}

impl Show<job::maze::Distances> for Painter {
    fn tell(&self, answer: &Measured<'_>, reply: &mut CaseWriter<'_, '_>) -> io::Result<()> {
        reply.headline(headline(answer.maze, &answer.distances))?;
        self.print(answer.maze.draw().distances(&answer.distances), reply)
    }

    fn save(&self, answer: &Measured<'_>, reply: &mut CaseWriter<'_, '_>) -> Result<(), Error> {
        self.paint(answer.maze.draw().distances(&answer.distances), reply)
    }
}

fn headline(maze: &Maze, distances: &maze::Distances) -> String {
    let start = match maze.starts() {
        [start] => start.to_string(),
        starts => counted(starts.len(), "start"),
    };
    let Some(farthest) = distances.farthest() else {
        return format!("no cell is reached from {start}, in a wall");
    };
    let farthest = match (maze.rules().moves(), maze.rules().breaks()) {
        _ if maze.grid().has_costs() => format!("at {farthest}"),
        (Moves::Octile, _) => format!("at {farthest}"),
        (_, Breaks::Fewest) => format!("through {}", counted(farthest, "wall")),
        _ => format!("in {}", counted(farthest, "move")),
    };
    let grid = maze.grid();
    let open = || grid.cells().filter(|&cell| grid.is_open(cell));
    let reached = open().filter(|&cell| distances.get(cell).is_some()).count();
    format!(
        "{reached} of {} reached from {start}, the farthest {farthest}",
        counted(open().count(), "open cell")
    )
}
