//! `maze distances`.

use std::io::{self, Write};

use super::input::Mazes;
use super::pasted;
use crate::input::Input;
use crate::job::answer::{Answer, Note};
use crate::job::ending::Ending;
use crate::job::json::Json;
use crate::job::options::options;
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::maze::{self, Cell, Length, Maze, Needs};
use crate::setting::phrase;
use crate::{Error, Limits, Setting};

options! {
    /// Finds the distance to every cell.
    pub struct Distances {
        /// The mazes.
        mazes: Mazes,
        /// Stop at this distance: no cell beyond it is reached.
        within: Option<Length> = "within".of("D"),
    }
}

impl Verb for Distances {
    fn check(&self) -> Result<(), Error> {
        self.mazes.check()?;
        let for_paths = [("to", !self.mazes.to.is_empty()), ("order", self.mazes.order.is_some())];
        let Some((name, _)) = for_paths.into_iter().find(|&(_, is_given)| is_given) else {
            return Ok(());
        };
        Err(Error::saying(phrase![Setting::named(name), " cannot be combined with `distances`"])
            .with_help("every cell is measured; for one path, use `solve`"))
    }

    fn read<'a>(&self, input: Input<'a>, _: &Limits) -> Result<Records<'a, Maze>, Error> {
        self.mazes.read(input, Needs::Start)
    }
}

impl Job for Distances {
    type Puzzle = Maze;
    type Answer<'a> = Measured<'a>;
    const NOUN: &'static str = "maze";

    fn run<'a>(&'a self, case: Case<'a, Maze>, limits: &Limits) -> Result<Measured<'a>, Error> {
        let maze = case.puzzle;
        let distances = match self.within {
            Some(most) => maze.distances_within(most, limits)?,
            None => maze.distances(limits)?,
        };
        let note = case
            .stated
            .filter(|_| self.within.is_none())
            .and_then(|it| pasted::compare_distances(maze, it, &distances, limits));
        Ok(Measured { maze, distances, note })
    }
}

/// The answer of [`Distances`].
#[derive(Clone, Debug)]
pub struct Measured<'a> {
    /// The maze.
    pub maze: &'a Maze,
    /// The distance to each of its cells.
    pub distances: maze::Distances,
    note: Option<Note>,
}

impl Answer for Measured<'_> {
    const IS_TABLE: bool = true;

    fn ending(&self) -> Ending {
        Ending::MEASURED
    }

    fn plain(&self, out: &mut impl Write) -> io::Result<()> {
        write_rows(&self.distances, &PLAIN, out)
    }

    fn json(&self, out: &mut Json<'_, impl Write>) -> io::Result<()> {
        out.object().with("distances", |out| write_rows(&self.distances, &JSON, out)).end()
    }

    fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }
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
            match distances.get(Cell::new(row, col)).map(|distance| (distance, distance.to_u64())) {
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
