//! `fewest maze distances`.

use std::io::{self, Write};
use std::path::PathBuf;

use fewest::Error;
use fewest::maze::{self, Breaks, Cell, Maze, Moves, Needs};

use super::input::Mazes;
use super::show::{self, Picture};
use crate::console::{Console, Stop};
use crate::options::{Shared, Style};
use crate::reply::Reply;
use crate::status::{Ending, Status, counted};

#[derive(Debug, clap::Args)]
#[command(mut_arg("to", |to| to.hide(true)), mut_arg("order", |order| order.hide(true)))]
#[command(after_help = "Examples:
  fewest maze distances maze.txt
  fewest maze distances grid.json --from 0,0 --from 4,6 --moves octile --plain
  fewest maze distances arena.map --from 24,24 --draw heat.png")]
pub(crate) struct Distances {
    #[command(flatten)]
    mazes: Mazes,
    /// Write a heat map of the distances, as .png or .svg
    #[arg(long, value_name = "FILE")]
    draw: Option<PathBuf>,
    #[command(flatten)]
    shared: Shared,
}

impl Distances {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        let Self { mazes, draw, shared } = &self;
        let options = mazes.read_options(Needs::Start)?;
        let for_paths =
            [("--to", !options.to.is_empty()), ("--order", options.rules.order().is_some())];
        if let Some((flag, _)) = for_paths.into_iter().find(|&(_, is_given)| is_given) {
            let error = Error::new(format!("{flag} cannot be combined with `distances`"));
            return Err(error
                .with_help("every cell is measured; for one path, use `solve`")
                .into());
        }
        mazes.answer(console, shared, Needs::Start, draw.as_deref(), answer)
    }
}

fn answer(
    maze: &Maze,
    picture: Option<&Picture>,
    reply: &mut Reply<'_, '_>,
) -> Result<Ending, Stop> {
    let distances = maze.distances(reply.limits())?;
    let drawing = maze.draw().distances(&distances);
    picture.map(|picture| picture.save(drawing)).transpose()?;
    match reply.style() {
        Style::Plain => {
            write_rows(&distances, &PLAIN, reply)?;
            if !reply.is_alone() {
                writeln!(reply)?;
            }
        }
        Style::Json => {
            reply.json().with("distances", |out| write_rows(&distances, &JSON, out)).end()?
        }
        Style::Person => {
            reply.headline(headline(maze, &distances))?;
            if reply.is_alone() {
                show::print(drawing, picture, reply)?;
            }
        }
    }
    if let Some(pasted) = reply.pasted_output()
        && let Some(note) = maze.compare_distances(pasted, &distances, reply.limits())
    {
        reply.note(note);
    }
    Ok(Ending(Status::Yes, "measured"))
}

/// The text around and between the numbers of a table.
struct Punctuation {
    opening: &'static str,
    between_cells: u8,
    between_rows: &'static str,
    closing: &'static str,
    unreached: &'static str,
}

const PLAIN: Punctuation = Punctuation {
    opening: "",
    between_cells: b' ',
    between_rows: "\n",
    closing: "\n",
    unreached: "-1",
};
const JSON: Punctuation = Punctuation {
    opening: "[[",
    between_cells: b',',
    between_rows: "],[",
    closing: "]]",
    unreached: "null",
};

fn write_rows(
    distances: &maze::Distances,
    style: &Punctuation,
    out: &mut impl Write,
) -> io::Result<()> {
    let (mut text, mut digits) = (Vec::from(style.opening), itoa::Buffer::new());
    for row in 0..distances.rows() {
        for col in 0..distances.cols() {
            match distances.get(Cell::new(row, col)).map(|distance| (distance, distance.to_u32())) {
                Some((_, Some(whole))) => text.extend(digits.format(whole).as_bytes()),
                Some((distance, None)) => write!(text, "{distance}")?,
                None => text.extend(style.unreached.as_bytes()),
            }
            text.push(style.between_cells);
        }
        text.pop();
        text.extend(
            if row + 1 < distances.rows() { style.between_rows } else { style.closing }.as_bytes(),
        );
        out.write_all(&text)?;
        text.clear();
    }
    Ok(())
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
