//! The table of formats.

use super::cells::Split;
use super::layout::{self, Layout};
use super::options::{Format, ReadOptions};
use super::symbols::{is_blank, number, too_large};
use super::{grid, literal, prose, sdk};
use crate::error::Error;
use crate::read::compete::{Entry, Winner, compete};
use crate::read::input::Input;
use crate::sudoku::{Board, MAX_SIZE};

static FORMATS: [Entry<ReadOptions, Board>; 5] = [
    Entry {
        names: &["opensudoku"],
        meaning: "OpenSudoku's XML",
        signature: Some(prose::is_xml),
        #[cfg(feature = "xml")]
        open: super::opensudoku::open,
        #[cfg(not(feature = "xml"))]
        open: |input, _| {
            let error =
                Error::new("the input is XML").with_help("build fewest with its `xml` feature");
            if prose::is_xml(input.peek()?) { Err(error) } else { Ok(None) }
        },
    },
    Entry {
        names: &["sdk"],
        meaning: "a SadMan file",
        signature: Some(sdk::is_signed),
        open: sdk::open,
    },
    Entry {
        names: &["lines", "csv"],
        meaning: "a board on each line",
        signature: None,
        open: layout::open,
    },
    Entry { names: &["grid"], meaning: "a row on each line", signature: None, open: grid::open },
    Entry {
        names: &["json"],
        meaning: "lists or pasted problems",
        signature: Some(literal::is_signed),
        open: literal::open,
    },
];

type Chosen = (Format, Winner<'static, ReadOptions, Board>);

/// The format that reads `input`, if any finds a case in it. Tables count as lines.
pub(super) fn choose(
    input: &mut Input<'_>,
    options: &ReadOptions,
) -> Result<Option<Chosen>, Error> {
    if options.size().is_none() && is_oversized(input.peek()?) {
        return Err(too_large().on_line(input.line_number()));
    }
    let winner = compete(input, &FORMATS, options.format.map(Format::name), options)?;
    winner.map(|winner| Ok((winner.entry.names[0].parse()?, winner))).transpose()
}

/// The layout of the text that starts with `start`, which must have a board on each line.
pub(super) fn layout_of(start: &str) -> Result<Layout, Error> {
    let (start, options) = (format!("{}\n", start.trim_end_matches('\n')), ReadOptions::default());
    let mut input = Input::sample(&start, 1, false);
    let layout = Layout::of(&mut input, &options)?;
    match choose(&mut input, &options)? {
        Some((format, _)) if format != Format::Lines || !layout.is_parallel() => {
            Err(Error::new("this text does not have a board on each line")
                .with_help("read it with a `Reader`"))
        }
        _ => Ok(layout),
    }
}

/// Whether `text` starts with more rows than the largest board has, whose numbers no board on one
/// line could hold. A row of an 81×81 board is otherwise a 9×9 board with strange symbols.
fn is_oversized(text: &str) -> bool {
    let is_row = |line: &&str| {
        line.len() > 2 * MAX_SIZE && {
            let cells = Split::Words.cells(line);
            let is_large = |text| number(text).is_some_and(|value| value > cells.len().isqrt());
            cells.len() > MAX_SIZE
                && cells.iter().all(|cell| is_blank(cell.text) || number(cell.text).is_some())
                && cells.iter().any(|cell| is_large(cell.text))
        }
    };
    let lines = || prose::head(text).lines().take(2 * MAX_SIZE);
    lines().take(8).any(|line| is_row(&line)) && lines().filter(is_row).count() > MAX_SIZE / 2
}
