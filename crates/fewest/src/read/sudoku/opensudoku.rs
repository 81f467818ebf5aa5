//! OpenSudoku's XML: a `<game data="…"/>` for each board.
//!
//! The data is 81 digits, or a saved game: `version: N`, and then some fields for each cell.
//!
//! ```text
//! version 1      value|1,2,|editable|             the marks as a list, or `-`
//! versions 2, 3  value|3|editable|                the marks as bits; version 2 may double a bar
//! version 4      value|3|0|editable|              two kinds of marks
//! version 5      value|3|0|colour|editable|
//! ```

use std::fmt::Display;

use quick_xml::events::{BytesStart, Event};

use super::game::Game;
use super::options::ReadOptions;
use super::{lines, marks, prose};
use crate::error::{Error, quote};
use crate::read::compete::{Grammar, Opened, Queue};
use crate::read::input::Input;
use crate::read::input::line::Line;
use crate::read::record::Record;
use crate::read::text::margin::trim;
use crate::sudoku::{Board, CLASSIC_AREA};

pub(super) fn open(input: &mut Input<'_>, options: &ReadOptions) -> Opened<Board> {
    let is_there = options.format.is_some() || prose::is_xml(input.peek()?);
    Ok(is_there.then(|| Box::new(Games { options: options.clone(), open: Vec::new() }) as _))
}

struct Games {
    options: ReadOptions,
    /// The names of the elements that are open.
    open: Vec<String>,
}

impl Grammar<Board> for Games {
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Board>) -> Result<bool, Error> {
        let line = input.line_number();
        let mut xml = quick_xml::Reader::from_str(input.peek()?);
        xml.config_mut().allow_unmatched_ends = true;
        let board = match xml.read_event() {
            Ok(Event::Eof) => {
                let cut =
                    |name| Error::new(format!("the file ends before `</{name}>`")).on_line(line);
                return self.open.pop().map_or(Ok(false), |name| Err(cut(name)));
            }
            Ok(event) => self.take(&event, line),
            Err(error) => {
                // The end of a tag may be in the next block.
                let goes_on = matches!(error, quick_xml::Error::Syntax(_)) && input.extend()?;
                return goes_on.then_some(true).ok_or_else(|| malformed(error).on_line(line));
            }
        };
        let length = xml.buffer_position() as usize;
        input.advance(length);
        records.extend(board.transpose().map(|board| Record::new(line, board)));
        Ok(true)
    }
}

impl Games {
    /// The board that `event` holds, if it is a game or stands where only games do.
    fn take(&mut self, event: &Event<'_>, line: u64) -> Result<Option<Board>, Error> {
        let holds_games = self.open.last().is_none_or(|it| it == "opensudoku" || it == "folder");
        match event {
            Event::Start(element) => {
                self.open.push(element.name().as_ref().to_owned());
                game(element, line, &self.options)
            }
            Event::Empty(element) => game(element, line, &self.options),
            Event::End(_) => {
                self.open.pop();
                Ok(None)
            }
            Event::Text(text) if holds_games && !trim(text).is_empty() => {
                Err(Error::new(format!("{} is no `game` element", quote(trim(text)))))
            }
            _ => Ok(None),
        }
    }
}

/// The board of an element that is a game or has a game's data.
fn game(
    element: &BytesStart<'_>,
    line: u64,
    options: &ReadOptions,
) -> Result<Option<Board>, Error> {
    let Some(data) = element.try_get_attribute("data").map_err(malformed)? else {
        let is_game = element.name().as_ref() == "game";
        return if is_game { Err(Error::new("this `game` has no `data`")) } else { Ok(None) };
    };
    let data = data.normalized_value(quick_xml::XmlVersion::Implicit1_0).map_err(malformed)?;
    match data.strip_prefix("version:") {
        Some(saved) => saved_game(saved.trim()).map(Some),
        None => lines::board(Line { number: line, text: &data }, &data, options).map(Some),
    }
}

fn malformed(cause: impl Display) -> Error {
    Error::new(format!("this XML is malformed: {cause}"))
}

fn saved_game(saved: &str) -> Result<Board, Error> {
    let (version, cells) = saved.split_once(char::is_whitespace).unwrap_or((saved, ""));
    let (width, kinds_of_mark) = match version {
        "1" | "2" | "3" => (3, 1),
        "4" => (4, 2),
        "5" => (5, 2),
        _ => return Err(Error::new(format!("{} is no version of a saved game", quote(version)))),
    };
    let fields: Vec<&str> = cells.trim().split('|').filter(|field| !field.is_empty()).collect();
    if fields.len() != width * CLASSIC_AREA {
        return Err(Error::new(format!("this saved game has {} fields", fields.len()))
            .with_help(format!("version {version} has {width} for each of 81 cells")));
    }
    let set = |field: &&str| match version {
        "1" => marks::set_of(&field.replace([',', '-'], ""), 9),
        _ => field.parse().ok().filter(|&set: &u64| set < 1 << 9),
    };
    let cell = |fields: &[&str]| {
        let value = fields[0].parse().ok().filter(|&value: &u8| value <= 9)?;
        let marks = fields[1..=kinds_of_mark].iter().try_fold(0, |all, it| Some(all | set(it)?))?;
        let is_clue = ["1", "0"].iter().position(|&editable| editable == fields[width - 1])?;
        Some((value * is_clue as u8, value, marks))
    };
    let stray = |it: &[&str]| Error::new(format!("{} is no saved cell", quote(&it.join("|"))));
    let cells = fields.chunks(width).map(|fields| cell(fields).ok_or_else(|| stray(fields)));
    let cells: Vec<(u8, u8, u64)> = cells.collect::<Result<_, _>>()?;
    let clues: Vec<u8> = cells.iter().map(|&(clue, ..)| clue).collect();
    let mut game = Game::of(&Board::from_digits(&clues)?);
    for (cell, &(_, value, marks)) in cells.iter().enumerate() {
        game.enter(cell, value);
        game.mark(cell, marks);
    }
    game.board()
}
