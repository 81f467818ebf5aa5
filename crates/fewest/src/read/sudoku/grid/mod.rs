//! Grids: a row on each line, with rules, titles and blank lines around them.
//!
//! Each line is a [`part`]. [`extent`] finds the lines of the next grid, and [`rows`] reads them.
//! A board on one line may stand among grids, and so may an answer under its heading.

mod extent;
pub(super) mod labels;
mod part;
mod range;
mod rows;

use std::collections::VecDeque;
use std::mem;

use self::part::{Kind, Part};
use super::options::ReadOptions;
use super::{lines, prose, simple_sudoku, sizes};
use crate::error::Error;
use crate::read::compete::{Grammar, Opened, Queue};
use crate::read::input::Input;
use crate::read::input::line::Line;
use crate::read::record::Record;
use crate::sudoku::{Board, MAX_SIZE, MIN_SIZE};

/// The most lines of one paragraph that are counted before its boards are answered. Every usual
/// side divides it.
pub(super) const MAX_PARAGRAPH: usize = 100_800;
/// Lines kept in view below a paragraph: the largest grid with a rule under every row, and captions.
const LOOKAHEAD: usize = 3 * MAX_SIZE;

/// The grids of an input, one after another in constant memory.
#[derive(Debug, Default)]
pub(super) struct Grids {
    options: ReadOptions,
    /// Whether only whole lines are boards.
    lines_only: bool,
    parts: VecDeque<Part>,
    follows_gap: bool,
    /// The last of these waits for what follows it, which may be its answer or its moves.
    records: VecDeque<Record<Board>>,
    /// Whether a heading has announced an answer.
    awaits_answer: bool,
}

/// The one grid in `text`, if it holds more than titles.
pub(super) fn only(text: &str, first_line: u64, options: &ReadOptions) -> Option<Record<Board>> {
    let mut grids = Grids::new(false, options);
    Line::split(text, first_line).for_each(|line| grids.push(line));
    while !grids.parts.is_empty() {
        grids.take(grids.paragraph(0));
    }
    let first = grids.records.pop_front()?;
    let Some(second) = grids.records.pop_front() else { return Some(first) };
    let error = Error::new("a second board starts here").on_line(second.line);
    Some(Record::new(first.line, first.puzzle.and(second.puzzle).and(Err(error))))
}

/// A grid is there if more lines are rows than are whole boards.
pub(super) fn open(input: &mut Input<'_>, options: &ReadOptions) -> Opened<Board> {
    let grids = Box::new(Grids::new(false, options));
    if options.format.is_some() {
        return Ok(Some(grids));
    }
    let mut start = Grids::new(false, options);
    Line::split(prose::head(input.peek()?), 1).for_each(|line| start.push(line));
    let of_kind = |kind| start.parts.iter().filter(move |part| part.kind == kind);
    let (rows, boards) = (of_kind(Kind::Row).count(), of_kind(Kind::Board).count());
    let is_there = (boards == 0 || rows > boards.max(MIN_SIZE - 1))
        && !sizes::are_small_boards(of_kind(Kind::Row).map(Part::line), options);
    Ok(is_there.then_some(grids))
}

impl Grammar<Board> for Grids {
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Board>) -> Result<bool, Error> {
        let mut length = self.paragraph(0);
        while self.parts.len() < length + LOOKAHEAD
            && let Some(line) = input.next_line()?
        {
            self.push(line);
            length = self.paragraph(length);
        }
        if self.parts.is_empty() {
            records.extend(self.records.drain(..));
            return Ok(false);
        }
        self.take(length);
        let is_cut_short = input.is_cut() && self.parts.is_empty();
        if let Some(Err(error)) =
            self.records.back_mut().filter(|_| is_cut_short).map(|it| &mut it.puzzle)
        {
            *error = Error::new("the rest of this grid may follow");
        }
        records.extend(self.records.drain(..self.records.len().saturating_sub(1)));
        Ok(true)
    }
}

impl Grids {
    /// For boards on lines with answers pasted among them.
    pub(super) fn of_lines(options: &ReadOptions) -> Self {
        Self::new(true, options)
    }

    fn new(lines_only: bool, options: &ReadOptions) -> Self {
        Self { options: options.clone(), lines_only, ..Self::default() }
    }

    fn push(&mut self, line: Line<'_>) {
        if line.is_fence() || (line.is_blank() && !line.text.contains("\t\t\t")) {
            self.follows_gap = true;
        } else if !line.is_comment() || prose::answer(line).is_some() {
            let follows_gap = mem::take(&mut self.follows_gap);
            self.parts.push_back(Part::new(line, follows_gap, !self.lines_only, &self.options));
        }
    }

    /// The length of the paragraph on top, which is known to have at least `known` parts.
    fn paragraph(&self, known: usize) -> usize {
        let goes_on = |at: usize| at == 0 || !self.parts[at].follows_gap;
        let limit = self.parts.len().min(MAX_PARAGRAPH);
        (known..limit).find(|&at| !(self.parts[at].is_drawn() && goes_on(at))).unwrap_or(limit)
    }

    /// Reads what stands on top: a paragraph of `length` parts, or else one part.
    fn take(&mut self, length: usize) {
        let mut parts = mem::take(&mut self.parts);
        let (taken, records) = match parts[0].kind {
            Kind::Row | Kind::Rule(_) => {
                extent::take(parts.make_contiguous(), length, &self.options)
            }
            Kind::Move => (1, self.play(&parts[0])),
            Kind::Title | Kind::Board => (1, self.line(&parts[0])),
        };
        for record in records {
            match record.puzzle {
                Ok(board) if self.is_answer(&board) => self.answer(board.to_string()),
                _ => self.records.push_back(record),
            }
            self.awaits_answer = false;
        }
        parts.drain(..taken);
        self.parts = parts;
    }

    /// The board on a line of its own. A title has none, but may be a heading or an answer.
    fn line(&mut self, part: &Part) -> Vec<Record<Board>> {
        let beside = prose::answer(part.line());
        self.awaits_answer |= beside.is_some();
        let is_board = part.kind == Kind::Board || beside.is_some();
        let record = is_board.then(|| lines::record(part.line(), &self.options)).flatten();
        let said = beside.unwrap_or(&part.text).trim_matches([' ', '*', '`']);
        if record.is_none() && !said.is_empty() && mem::take(&mut self.awaits_answer) {
            self.answer(said.to_owned());
        }
        record.into_iter().collect()
    }

    /// Whether `board` answers the last one. A full board needs no answer, and one with blanks is
    /// the next puzzle.
    fn is_answer(&self, board: &Board) -> bool {
        let is_full = |board: &Board| !board.cells().contains(&0);
        let is_open = |last: &Record<Board>| {
            last.output.is_none() && last.puzzle.as_ref().is_ok_and(|puzzle| !is_full(puzzle))
        };
        self.awaits_answer && is_full(board) && self.records.back().is_some_and(is_open)
    }

    fn answer(&mut self, text: String) {
        if let Some(last) = self.records.back_mut() {
            last.output.get_or_insert(text);
        }
    }

    /// Makes a move on the last board. Without one, the move is a bad record.
    fn play(&mut self, part: &Part) -> Vec<Record<Board>> {
        let Some(last) = self.records.pop_back() else {
            let error = part.blame(None, Error::new("this move has no grid above it"));
            return vec![Record::new(part.number, Err(error))];
        };
        let play = |board| simple_sudoku::play(&board, part.content());
        vec![last.and_then(|board| play(board).map_err(|error| part.blame(None, error)))]
    }
}
