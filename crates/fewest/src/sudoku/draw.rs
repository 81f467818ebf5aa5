//! Boards drawn for a person, as text and as SVG.

use std::fmt::{self, Write};

use super::hint::{Mark, Step};
use super::model::Board;

/// Styles of text, as ANSI codes.
const BOLD: &str = "1";
const FAINT: &str = "2";
const RED: &str = "1;31";
const GREEN: &str = "1;32";
const CYAN: &str = "1;36";
/// The side of a cell in an SVG drawing, in pixels.
const CELL: usize = 32;

/// A board with some cells marked. It prints as text, in which a marked cell has brackets.
///
/// ```
/// let board = "1..1.4..2..3.32.".parse::<fewest::sudoku::Board>()?;
/// let text = board.draw().mark([(0, 0), (0, 3)]).to_string();
/// assert_eq!(text.lines().nth(1), Some("|[1] . | . [1]|"));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Drawing<'a> {
    board: &'a Board,
    marked: Vec<bool>,
    step: Option<&'a Step>,
    colour: bool,
    numbered: bool,
}

impl Board {
    /// A drawing of the board, with rules between its boxes.
    ///
    /// ```
    /// let board: fewest::sudoku::Board = "1..4.41.2..3.32.".parse()?;
    /// assert_eq!(board.draw().to_string().lines().nth(1), Some("| 1  . | .  4 |"));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn draw(&self) -> Drawing<'_> {
        let marked = vec![false; self.cells().len()];
        Drawing { board: self, marked, step: None, colour: false, numbered: false }
    }
}

/// A piece of a cell's text, and its style if it has one.
type Span<'a> = (&'a str, Option<&'static str>);

impl<'a> Drawing<'a> {
    /// Marks the cells at these `(row, col)`s. Those outside the board are ignored.
    ///
    /// ```
    /// let board: fewest::sudoku::Board = "1..4.41.2..3.32.".parse()?;
    /// assert!(board.draw().mark([(2, 0)]).to_string().contains("[2]"));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn mark(mut self, cells: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let size = self.board.size();
        for (row, col) in cells.into_iter().filter(|&(row, col)| row.max(col) < size) {
            self.marked[row * size + col] = true;
        }
        self
    }

    /// Shows `step` in the text, on the [position](super::Walkthrough::positions) before it. A blank
    /// is a dot and its candidates, ending with `+` and the one to place, or `-` and those to
    /// strike out. The cells that prove the step are marked.
    ///
    /// ```
    /// let hint = "1..4.41.2..3.32.".parse::<fewest::sudoku::Board>()?.hint(&fewest::Limits::new());
    /// let before = hint.positions().next().unwrap();
    /// assert!(before.draw().step(&hint.steps()[0]).to_string().contains("[.+2]"));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn step(self, step: &'a Step) -> Self {
        Self { step: Some(step), ..self.mark(step.cells.iter().copied()) }
    }

    /// Also colours the marked cells of the text, for a terminal.
    ///
    /// ```
    /// let board: fewest::sudoku::Board = "1..4.41.2..3.32.".parse()?;
    /// assert!(board.draw().mark([(0, 0)]).colour(true).to_string().contains("\x1b[1;31m[1]"));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    /// Numbers the rows and columns of the text, from 0.
    ///
    /// ```
    /// let board: fewest::sudoku::Board = "1..4.41.2..3.32.".parse()?;
    /// assert!(board.draw().numbered().to_string().starts_with("    0  1   2  3\n"));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn numbered(self) -> Self {
        Self { numbered: true, ..self }
    }

    /// The drawing as an SVG picture, in which a marked cell is red and ringed.
    ///
    /// ```
    /// let board: fewest::sudoku::Board = "1..4.41.2..3.32.".parse()?;
    /// assert_eq!(board.draw().svg().matches("<text").count(), board.clues());
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn svg(&self) -> String {
        let mut svg = String::new();
        self.write_svg(&mut svg).expect("a string takes any text");
        svg
    }

    fn write_svg(&self, svg: &mut String) -> fmt::Result {
        let (shape, size) = (self.board.shape(), self.board.size());
        let (side, frame) = (size * CELL, size * CELL + 2);
        write!(
            svg,
            "<svg xmlns='http://www.w3.org/2000/svg' width='{frame}' height='{frame}' \
             viewBox='-1 -1 {frame} {frame}' role='img' \
             aria-label='A {size} by {size} Sudoku board' \
             font-family='sans-serif' font-size='18' text-anchor='middle'>\
             <rect width='{side}' height='{side}' fill='#fff'/>"
        )?;
        for (cell, (&value, &marked)) in self.board.cells().iter().zip(&self.marked).enumerate() {
            let (x, y) = (cell % size * CELL + CELL / 2, cell / size * CELL + CELL / 2);
            if marked {
                write!(svg, "<circle cx='{x}' cy='{y}' r='13' fill='#fdd' stroke='#c00'/>")?;
            }
            if value != 0 {
                let name = self.board.symbols().name(value).replace('&', "&amp;");
                let name = name.replace('<', "&lt;").replace('>', "&gt;");
                write!(svg, "<text x='{x}' y='{y}' dy='.35em' fill='#111'>{name}</text>")?;
            }
        }
        for line in 0..=size {
            let at = line * CELL;
            let across = (format!("M0 {at}H{side}"), shape.box_rows());
            let down = (format!("M{at} 0V{side}"), shape.box_cols());
            for (path, period) in [across, down] {
                let weight = if line % period == 0 { 2.0 } else { 0.5 };
                write!(svg, "<path d='{path}' stroke='#333' stroke-width='{weight}'/>")?;
            }
        }
        svg.write_str("</svg>")
    }

    /// The characters that a symbol, or the number of a column, may take.
    fn width(&self) -> usize {
        let label = if self.numbered && self.board.size() > 10 { 2 } else { 1 };
        self.board.symbols().width().max(label)
    }

    /// What stands left of a line: `label` if rows are numbered.
    fn margin(&self, label: impl fmt::Display) -> String {
        if self.numbered { format!("{label:>0$} ", self.width()) } else { String::new() }
    }

    /// A line of `cell`s with `wall` before each box.
    fn line(&self, wall: char, cell: impl Fn(usize) -> String) -> String {
        let mut line = String::new();
        for col in 0..self.board.size() {
            line.extend((col % self.board.shape().box_cols() == 0).then_some(wall));
            line += &cell(col);
        }
        line
    }

    /// The text of a cell, between brackets or spaces.
    fn spans(&self, index: usize) -> Vec<Span<'a>> {
        let (board, is_marked) = (self.board, self.marked[index]);
        let name = board.symbols().name(board.cells()[index]);
        let (open, close) = if is_marked { ("[", "]") } else { (" ", " ") };
        let Some(step) = self.step else {
            return [open, name, close].map(|text| (text, is_marked.then_some(RED))).into();
        };
        let frame = is_marked.then_some(CYAN);
        let mut spans = vec![(open, frame)];
        if board.cells()[index] == 0 {
            spans.push((name, Some(FAINT)));
            self.add_candidates(index, step, &mut spans);
        } else {
            spans.push((name, frame.or(Some(BOLD))));
        }
        spans.push((close, frame));
        spans
    }

    fn add_candidates(&self, index: usize, step: &Step, spans: &mut Vec<Span<'a>>) {
        let (board, size) = (self.board, self.board.size());
        let open = board.marks().map_or(u64::MAX, |marks| marks[index]);
        let marks = (1..=size as u8).filter(|value| open >> (value - 1) & 1 == 1);
        let marks = marks.map(|value| Mark { row: index / size, col: index % size, value });
        let (changed, kept): (Vec<_>, Vec<_>) =
            marks.partition(|mark| step.place.contains(mark) || step.eliminate.contains(mark));
        let (sign, style) = if step.place.is_empty() { ("-", RED) } else { ("+", GREEN) };
        let gap = if board.symbols().width() > 1 { "," } else { "" };
        for (place, mark) in kept.iter().enumerate() {
            let style = Some(if step.candidates.contains(mark) { CYAN } else { FAINT });
            spans.extend((place > 0).then_some((gap, style)));
            spans.push((board.symbols().name(mark.value), style));
        }
        for (place, mark) in changed.iter().enumerate() {
            let before = if place == 0 { sign } else { gap };
            spans
                .extend([before, board.symbols().name(mark.value)].map(|text| (text, Some(style))));
        }
    }

    /// A cell's text in `width` characters. Candidates keep to the left, and lone symbols to the right.
    fn cell(&self, spans: &[Span<'_>], width: usize) -> String {
        let (padding, mut text) = (" ".repeat(width - length(spans)), String::new());
        let mut spans = spans.to_vec();
        match self.step {
            Some(_) => spans.push((&padding, None)),
            None => spans.insert(1, (&padding, spans[0].1)),
        }
        for run in spans.chunk_by(|one, next| one.1 == next.1) {
            let words: String = run.iter().map(|span| span.0).collect();
            text += &match run[0].1.filter(|_| self.colour) {
                Some(style) => format!("\x1b[{style}m{words}\x1b[0m"),
                None => words,
            };
        }
        text
    }
}

fn length(spans: &[Span<'_>]) -> usize {
    spans.iter().map(|(text, _)| text.chars().count()).sum()
}

/// Every line ends with a line break.
impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, width, indent) = (self.board.size(), self.width(), self.margin(""));
        let cells: Vec<_> = (0..size * size).map(|index| self.spans(index)).collect();
        let widest = |col| {
            cells[col..].iter().step_by(size).map(|spans| length(spans)).fold(width + 2, usize::max)
        };
        let widths: Vec<usize> = (0..size).map(widest).collect();
        if self.numbered {
            let numbers =
                self.line(' ', |col| format!("{:1$}", format!(" {col:>width$}"), widths[col]));
            writeln!(f, "{indent}{}", numbers.trim_end())?;
        }
        let rule = self.line('+', |col| "-".repeat(widths[col]));
        for row in 0..size {
            if row % self.board.shape().box_rows() == 0 {
                writeln!(f, "{indent}{rule}+")?;
            }
            let line = self.line('|', |col| self.cell(&cells[row * size + col], widths[col]));
            writeln!(f, "{}{line}|", self.margin(row))?;
        }
        writeln!(f, "{indent}{rule}+")
    }
}
