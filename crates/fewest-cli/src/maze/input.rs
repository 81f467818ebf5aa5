//! How the verbs are given mazes: the files, their symbols, the ends and the rules.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use fewest::Error;
use fewest::input::{Input, Record};
use fewest::maze::{
    Breaks, Cell, Format, Goal, Maze, Moves, Needs, Order, ReadOptions, Reader, Rules,
};

use super::show::Picture;
use crate::batch::{Batch, Reads};
use crate::console::{Console, Stop};
use crate::options::{Shared, Style, one_of};
use crate::reply::Reply;
use crate::source::Source;
use crate::status::Ending;

const RULES: &str = "Rules";
const READING: &str = "Reading";

#[derive(Debug, clap::Args)]
pub(crate) struct Mazes {
    /// Drawings, matrices, pasted problems, maps or pictures; `-` or none reads standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A start, from 0,0 at the top left; of several, the nearest wins [default: from the maze]
    #[arg(long, value_name = "ROW,COL", value_parser = parse::<Cell>)]
    from: Vec<Cell>,
    /// A goal, or `exit` for any open border cell but the start [default: from the maze]
    #[arg(long, value_name = "ROW,COL|exit", value_parser = parse::<Goal>)]
    to: Vec<Goal>,
    /// 4 sides; 8, where a diagonal costs 1; or octile, where it costs √2 and cuts no corner
    /// [default: 4]
    #[arg(long, value_name = "4|8|octile", value_parser = parse::<Moves>, help_heading = RULES)]
    pub(super) moves: Option<Moves>,
    /// Go through at most K walls
    #[arg(long = "break", value_name = "K", help_heading = RULES)]
    breaks: Option<u64>,
    /// Go through as few walls as possible, in any number of moves
    #[arg(long, help_heading = RULES)]
    fewest_breaks: bool,
    /// Take the very path that a queue finds with this order of neighbours, such as DLRU
    #[arg(long, value_name = "ORDER", value_parser = parse::<Order>, help_heading = RULES)]
    order: Option<Order>,
    /// The characters that are walls; for a picture, black or white [default: # █ X % * + or 1]
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help_heading = READING)]
    wall: Option<String>,
    /// The characters that are open cells [default: . O _ 0 or a space]
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help_heading = READING)]
    floor: Option<String>,
    /// The characters that mark a start [default: S or A]
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help_heading = READING)]
    start: Option<String>,
    /// The characters that mark a goal [default: E, G, B or F]
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help_heading = READING)]
    goal: Option<String>,
    /// The form of the files [default: found from their content]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Format::ALL, Format::name))]
    #[arg(ignore_case = true, help_heading = READING)]
    input_format: Option<Format>,
}

fn parse<Value: std::str::FromStr<Err = Error>>(text: &str) -> Result<Value, Error> {
    text.parse()
}

/// A maze, with the sentence that says how it was read.
pub(crate) struct Found {
    pub(crate) maze: Maze,
    reading: String,
}

/// A reader that keeps each maze together with its sentence.
struct Finder(Reader<'static>);

impl Iterator for Finder {
    type Item = Record<Found>;

    fn next(&mut self) -> Option<Record<Found>> {
        let record = self.0.next()?;
        Some(record.and_then(|maze| Ok(Found { maze, reading: self.0.reading().to_owned() })))
    }
}

impl Reads for Reader<'_> {
    fn notes(&self) -> &[String] {
        self.notes()
    }
}

impl Reads for Finder {
    fn notes(&self) -> &[String] {
        self.0.notes()
    }
}

impl Mazes {
    /// Runs `answer` on each maze, or on the only one if there is a picture to `draw`.
    pub(super) fn answer(
        &self,
        console: &mut Console,
        shared: &Shared,
        needs: Needs,
        draw: Option<&Path>,
        answer: impl Fn(&Maze, Option<&Picture>, &mut Reply<'_, '_>) -> Result<Ending, Stop> + Sync,
    ) -> Result<(), Stop> {
        let sources = self.sources();
        let picture = draw.map(|path| Picture::new(path, &sources)).transpose()?;
        let answer = |found: &Found, reply: &mut Reply<'_, '_>| -> Result<Ending, Stop> {
            let ending = answer(&found.maze, picture.as_ref(), reply)?;
            if reply.style() == Style::Person && reply.is_alone() {
                writeln!(reply, "{}", found.reading)?;
            }
            Ok(ending)
        };
        if picture.is_some() {
            let (source, record) = self.only(console, needs, "--draw")?;
            Batch { console, shared, noun: "maze" }.one(Some(&source), &record, answer)?;
        } else {
            let options = self.read_options(needs)?;
            let open = |input| Reader::new(input, &options).map(Finder);
            Batch { console, shared, noun: "maze" }.records(&sources, open, answer)?;
        }
        Ok(())
    }

    /// Reads the only maze, for a `flag` that cannot take several, and prints the notes on it.
    pub(crate) fn only(
        &self,
        console: &mut Console,
        needs: Needs,
        flag: &str,
    ) -> Result<(Source, Record<Found>), Error> {
        let several = |what: &str| {
            Error::new(format!("{flag} takes one maze, but {what}"))
                .with_help("give them one at a time")
        };
        let Ok([source]) = <[Source; 1]>::try_from(self.sources()) else {
            return Err(several("there are several files"));
        };
        let options = self.read_options(needs)?;
        let read = |input: Input<'static>| {
            let mut finder = Finder(Reader::new(input, &options)?);
            let first =
                finder.next().ok_or_else(|| io::Error::from(io::ErrorKind::UnexpectedEof))?;
            if let Some(second) = finder.next().filter(|_| first.puzzle.is_ok()) {
                return Err(second
                    .puzzle
                    .err()
                    .unwrap_or_else(|| several("a second starts here").on_line(second.line)));
            }
            finder.notes().iter().for_each(|note| console.note(note));
            Ok(first)
        };
        let record = source
            .open(None)
            .and_then(read)
            .unwrap_or_else(|error| Record::new(error.line().unwrap_or(1), Err(error)));
        Ok((source, record))
    }

    pub(crate) fn sources(&self) -> Vec<Source> {
        Source::all(&self.files)
    }

    pub(crate) fn rules(&self) -> Result<Rules, Error> {
        let rules = Rules::new()
            .with_moves(self.moves.unwrap_or_default())
            .with_breaks(Breaks::from_options(self.breaks, self.fewest_breaks)?);
        let rules = self.order.map_or(rules, |order| rules.with_order(order));
        rules.check().map(|()| rules)
    }

    pub(crate) fn read_options(&self, needs: Needs) -> Result<ReadOptions, Error> {
        let mut options = ReadOptions::default();
        options.format = self.input_format;
        options.wall.clone_from(&self.wall);
        options.floor.clone_from(&self.floor);
        options.start.clone_from(&self.start);
        options.goal.clone_from(&self.goal);
        options.from.clone_from(&self.from);
        options.to.clone_from(&self.to);
        options.rules = self.rules()?;
        options.needs = needs;
        options.check().map(|()| options)
    }
}
