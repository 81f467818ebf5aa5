//! Boards drawn for a person, as text and as SVG.

use std::fmt::{self, Write};

use super::model::Board;

/// Bold red, and back to normal.
const HIGHLIGHT: (&str, &str) = ("\x1b[1;31m", "\x1b[0m");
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
        Drawing { board: self, marked, colour: false, numbered: false }
    }
}

impl Drawing<'_> {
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
    #[doc(hidden)]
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

    fn cell(&self, index: usize) -> String {
        let (name, width) = (self.board.symbols().name(self.board.cells()[index]), self.width());
        let (on, off) = if self.colour { HIGHLIGHT } else { ("", "") };
        if self.marked[index] {
            format!("{on}[{name:>width$}]{off}")
        } else {
            format!(" {name:>width$} ")
        }
    }
}

/// Every line ends with a line break.
impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, width, indent) = (self.board.size(), self.width(), self.margin(""));
        if self.numbered {
            let numbers = self.line(' ', |col| format!(" {col:>width$} "));
            writeln!(f, "{indent}{}", numbers.trim_end())?;
        }
        let rule = self.line('+', |_| "-".repeat(width + 2));
        for row in 0..size {
            if row % self.board.shape().box_rows() == 0 {
                writeln!(f, "{indent}{rule}+")?;
            }
            let cells = self.line('|', |col| self.cell(row * size + col));
            writeln!(f, "{}{cells}|", self.margin(row))?;
        }
        writeln!(f, "{indent}{rule}+")
    }
}
