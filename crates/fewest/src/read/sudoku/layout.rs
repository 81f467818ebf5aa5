//! How a file with a board on each line is laid out, learnt once from its first lines.
//!
//! With a layout in hand any line can be read by itself, so blocks of lines go to other threads.

use super::grid::{Grids, labels};
use super::options::ReadOptions;
use super::prose::{self, head, is_filler};
use super::table::{self, Columns};
use super::titles::Titles;
use super::{lines, sizes, symbols};
use crate::error::{Error, quote};
use crate::read::compete::{Grammar, Opened, Queue};
use crate::read::input::Input;
use crate::read::input::line::Line;
use crate::read::record::{Id, Record};
use crate::read::text::row::{Row, Separator};
use crate::sudoku::{Board, CLASSIC_AREA};

/// Boards that the layout is judged by.
const SAMPLE: usize = 16;

/// Where the board stands in most lines: after so many `delimiter`s.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    pub delimiter: u8,
    pub field: usize,
    is_column: bool,
}

impl Position {
    /// Whether a board may be followed by `byte` and then anything.
    #[inline]
    pub(super) fn ends_board(self, byte: u8) -> bool {
        match self.is_column {
            true => byte == self.delimiter,
            false => byte.is_ascii() && lines::is_separator(byte.into()),
        }
    }
}

#[derive(Debug)]
pub(super) struct Layout {
    options: ReadOptions,
    pub columns: Option<Columns>,
    /// The header of a table that has a column for each cell.
    ruler: Option<String>,
    titles: Titles,
    /// The side that most boards have, unless the options or a mixed start leave that open.
    usual_size: Option<usize>,
    /// Where 81 digits and dots are a board whatever stands around them, if there is such a place.
    pub position: Option<Position>,
    /// Whether answers under headings stand among the boards.
    has_answers: bool,
    pub has_boards: bool,
}

pub(super) fn open(input: &mut Input<'_>, options: &ReadOptions) -> Opened<Board> {
    let layout = Layout::of(input, options)?;
    Ok(match &layout.columns {
        None if !layout.has_boards && options.format.is_none() => None,
        None if layout.has_answers => Some(Box::new(Grids::of_lines(options))),
        _ => Some(Box::new(Lines { layout, row: None })),
    })
}

struct Lines {
    layout: Layout,
    row: Option<Row>,
}

impl Grammar<Board> for Lines {
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Board>) -> Result<bool, Error> {
        let Self { layout, row } = self;
        let Some(columns) = layout.columns.as_ref().filter(|columns| columns.spans_lines) else {
            let Some(line) = input.next_line()? else { return Ok(false) };
            records.extend(layout.record(line, row));
            return Ok(true);
        };
        let whole = row.get_or_insert_with(|| Row::new(columns.separator.clone()));
        match whole.read(input)? {
            None => return Ok(false),
            Some(Err(error)) => records.push_back(Record::failed(error)),
            Some(Ok(())) => {
                let (number, text) = (whole.line().number, whole.line().text.to_owned());
                records.extend(layout.record(Line { number, text: &text }, row));
            }
        }
        Ok(true)
    }
}

impl Layout {
    pub(super) fn of(input: &mut Input<'_>, options: &ReadOptions) -> Result<Self, Error> {
        let first_line = input.line_number();
        let head = head(input.peek()?);
        let mut content = Line::split(head, first_line).filter(|&line| !is_filler(line)).peekable();
        let ruler = content.next_if(|line| labels::ruler(line.text) >= Some(16));
        let (mut texts, mut boards): (Vec<Line<'_>>, Vec<Line<'_>>) = Default::default();
        while let Some(line) = content.next().filter(|_| boards.len() < SAMPLE) {
            let has_board = lines::find(line.text, options).is_some();
            if has_board { &mut boards } else { &mut texts }.push(line);
        }
        let mut layout = Self {
            options: options.clone(),
            columns: Columns::find(head, first_line, options)?,
            ruler: ruler.map(|line| line.text.to_owned()),
            titles: Titles::learn(&texts, &boards),
            usual_size: None,
            position: None,
            has_answers: Line::split(head, 1).any(|line| prose::answer(line).is_some()),
            has_boards: !boards.is_empty(),
        };
        if options.format.is_none() {
            let sizes = layout
                .records(boards.iter().copied())
                .filter_map(|it| Some(it.puzzle.ok()?.size()));
            layout.usual_size = sizes::usual(&sizes.collect::<Vec<_>>());
        }
        layout.position = layout.find_position(boards.first().map_or("", |line| line.text));
        Ok(layout)
    }

    /// Whether each line can be read without the others.
    pub(super) fn is_parallel(&self) -> bool {
        self.columns.as_ref().map_or(!self.has_answers, |columns| !columns.spans_lines)
    }

    pub(super) fn records<'a>(
        &self,
        lines: impl Iterator<Item = Line<'a>>,
    ) -> impl Iterator<Item = Record<Board>> {
        let mut row = None;
        lines.filter_map(move |line| self.record(line, &mut row))
    }

    /// The record on `line`, unless that is a comment, a title or the like. A table splits it
    /// with `row`.
    pub(super) fn record(&self, line: Line<'_>, row: &mut Option<Row>) -> Option<Record<Board>> {
        let options = &self.options;
        // Bulk files hold little else, and such a line can be nothing but a board.
        let is_bare = self.position.is_some_and(|position| !position.is_column);
        if is_bare && let Some(board) = symbols::classic(line.text, options) {
            return Some(Record::new(line.number, Ok(board)));
        }
        let header = self.columns.as_ref().and_then(|columns| columns.header.as_ref());
        let is_in_table = header.is_some_and(|&(number, _)| number < line.number);
        let is_row = || is_in_table && line.is_comment() && !table::is_remark(line);
        // Files that were joined repeat their header.
        let is_header =
            header.map(|(_, text)| text).or(self.ruler.as_ref()).is_some_and(|it| it == line.text);
        if is_header || (is_filler(line) && !is_row()) {
            return None;
        }
        let mut record = match &self.columns {
            Some(columns) => columns.record(line, row, options),
            None => self
                .labelled(line)
                .or_else(|| lines::record(line, options))
                .unwrap_or_else(|| no_board(line)),
        };
        match (&record.puzzle, self.usual_size) {
            (Ok(board), Some(usual)) => {
                if let Some(error) = sizes::misfit(board, usual) {
                    record.puzzle = Err(line.blame(line.text.trim(), error));
                }
            }
            (Err(_), _) if !is_in_table && self.is_title(line) => return None,
            _ => {}
        }
        Some(record)
    }

    fn is_title(&self, line: Line<'_>) -> bool {
        lines::find(line.text, &self.options).is_none() && self.titles.include(line, &self.options)
    }

    /// The record of a row that has a label before its cells, as the ruler's empty corner says.
    fn labelled(&self, line: Line<'_>) -> Option<Record<Board>> {
        let corner = self.ruler.as_ref()?.chars().next().filter(|&c| lines::is_separator(c))?;
        let (label, cells) = line.text.split_once(corner)?;
        let record = Record::new(line.number, lines::board(line, cells, &self.options));
        Some(Record { id: Some(Id::bare(label)), ..record })
    }

    fn find_position(&self, first: &str) -> Option<Position> {
        let is_classic = self.usual_size.is_none_or(|size| size * size == CLASSIC_AREA);
        (is_classic && self.options.allows_classic() && self.ruler.is_none()).then_some(())?;
        if let Some(columns) = &self.columns {
            let Separator::Delimiter(delimiter) = columns.separator else { return None };
            let is_plain = delimiter != b' ' && !columns.states_shapes();
            return is_plain.then_some(Position {
                delimiter,
                field: columns.puzzle,
                is_column: true,
            });
        }
        let board = lines::find(first, &self.options).unwrap_or(first);
        let before = first[..first.find(board)?].trim_end_matches('"');
        let is_delimiter = |byte: &u8| byte.is_ascii() && lines::is_separator(char::from(*byte));
        let delimiter = before.bytes().last().filter(is_delimiter).unwrap_or(b' ');
        let field = before.bytes().filter(|&byte| byte == delimiter).count();
        Some(Position { delimiter, field, is_column: false })
    }
}

fn no_board(line: Line<'_>) -> Record<Board> {
    let error = Error::new(format!("{} is not a board", quote(line.text.trim())))
        .with_help("a 9×9 board on one line has 81 digits and dots; a comment starts with #");
    Record::new(line.number, Err(line.blame(line.text.trim(), error)))
}
