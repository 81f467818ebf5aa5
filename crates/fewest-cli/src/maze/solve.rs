//! `fewest maze solve`.

use std::io::{self, Write};
use std::path::PathBuf;

use fewest::maze::{Breaks, Cell, Length, Maze, Needs};
use fewest::{Limits, Reason};

use super::input::Mazes;
use super::queries;
use super::show::{self, Picture};
use crate::console::{Console, Stop};
use crate::options::{Shared, Style};
use crate::paths::Solved;
use crate::reply::Reply;
use crate::status::{Ending, counted};

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  fewest maze solve maze.txt
  fewest maze solve grid.json --from 0,0 --to exit --moves 8 --count
  fewest maze solve scan.png --draw solved.png
  fewest maze solve arena.map --queries arena.map.scen --plain")]
pub(crate) struct Solve {
    #[command(flatten)]
    mazes: Mazes,
    /// Count the shortest paths
    #[arg(long)]
    count: bool,
    /// Write a picture of the maze and its path, as .png or .svg
    #[arg(long, value_name = "FILE")]
    draw: Option<PathBuf>,
    /// Answer many queries on one map: `ROW,COL ROW,COL` lines, CSV, JSON, or a .scen (octile unless told)
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to", "draw"])]
    queries: Option<PathBuf>,
    #[command(flatten)]
    shared: Shared,
}

impl Solve {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        let Self { mazes, shared, count, draw, .. } = &self;
        if *count {
            mazes.rules()?.check_count()?;
        }
        if let Some(path) = &self.queries {
            return queries::run(console, mazes, path, *count, shared);
        }
        mazes.answer(
            console,
            shared,
            Needs::StartAndGoal,
            draw.as_deref(),
            |maze, picture, reply| answer(maze, *count, picture, reply),
        )
    }
}

fn answer(
    maze: &Maze,
    count: bool,
    picture: Option<&Picture>,
    reply: &mut Reply<'_, '_>,
) -> Result<Ending, Stop> {
    let solved = solve(maze, count, reply.limits())?;
    let drawing = solved.path.as_ref().map_or(maze.draw(), |path| maze.draw().path(path));
    picture.map(|picture| picture.save(drawing)).transpose()?;
    write(maze, &solved, reply)?;
    if reply.style() == Style::Person && reply.is_alone() {
        show::print(drawing, picture, reply)?;
    }
    let path = solved.path.as_ref().ok();
    let pasted = reply.pasted_output().filter(|_| !count);
    if let Some(note) = pasted.and_then(|pasted| maze.compare_output(pasted, path, reply.limits()))
    {
        reply.note(note);
    }
    Ok(solved.ending())
}

pub(super) fn solve(
    maze: &Maze,
    count: bool,
    limits: &Limits,
) -> Result<Solved<Cell, Length>, Stop> {
    let count = count.then(|| maze.count(limits)).transpose()?;
    Solved::new(maze.solve(limits), count)
}

/// Writes the answer's line in the reply's style.
pub(super) fn write(
    maze: &Maze,
    solved: &Solved<Cell, Length>,
    reply: &mut Reply<'_, '_>,
) -> io::Result<()> {
    let (rule, path) = (maze.rules().breaks(), solved.path.as_ref().ok());
    let breaks = path.filter(|_| rule != Breaks::None).map(|path| maze.breaks(path));
    match (reply.style(), breaks) {
        (Style::Plain, Some(breaks)) if rule == Breaks::Fewest => writeln!(reply, "{breaks}"),
        (Style::Plain, _) => solved.plain(reply),
        (Style::Json, _) => {
            let object = solved.json(reply.json(), |cell| [cell.row, cell.col]);
            object.optional("breaks", (rule != Breaks::None).then_some(breaks)).end()
        }
        (Style::Person, _) => {
            let mut line = solved.headline(|reason| why(maze, reason));
            if let Some([first, .., last] | [first @ last]) = path.map(|path| path.states()) {
                line += &format!(", from {first} to {last}");
            }
            if let Some(breaks) = breaks {
                line += &format!(", through {}", counted(breaks, "wall"));
            }
            reply.headline(line)
        }
    }
}

fn why(maze: &Maze, reason: Reason) -> String {
    let name = |cells: &[Cell], role| match cells {
        [cell] => format!("the {role} at {cell}"),
        _ => format!("every {role}"),
    };
    let (start, goal) = (name(maze.starts(), "start"), name(maze.goals(), "goal"));
    match (reason, maze.rules().breaks()) {
        (Reason::StartBlocked, _) => format!("{start} is in a wall"),
        (Reason::TargetBlocked, _) => format!("{goal} is in a wall"),
        _ if maze.goals().is_empty() => "the border has no exit but the start".to_owned(),
        (_, Breaks::AtMost(walls)) => {
            format!("{goal} is more than {} away from {start}", counted(walls, "wall"))
        }
        _ => format!("walls cut {goal} off from {start}"),
    }
}
