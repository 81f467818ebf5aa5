//! The sentences and drawings that show why an answer is right, which the problems share.

use super::Answer;
use crate::maze::Maze;
use crate::{Language, Limits, Outcome, Reason};

/// The width of the text, and the side of the largest grid that is drawn in it.
const COLUMNS: usize = 100;
/// The most states of a path that are written out.
const STATES_SHOWN: usize = 200;

/// How to speak to the reader.
#[derive(Clone, Copy, Debug)]
pub(super) struct Voice {
    pub(super) language: Language,
    pub(super) colour: bool,
}

impl Voice {
    /// One line, in whichever wording suits.
    pub(super) fn line(self, english: impl ToString, russian: impl ToString) -> String {
        self.language.pick(english.to_string(), russian.to_string()) + "\n"
    }

    /// A shortest path, as its `states` with arrows between them.
    pub(super) fn path(self, states: impl IntoIterator<Item: ToString>) -> String {
        let states: Vec<_> = states.into_iter().map(|state| state.to_string()).collect();
        let moves = states.len() - 1;
        let mut text = self.line(
            format!("A shortest path, of {}:", counted(moves, "move")),
            format!("Кратчайший путь (ходов: {moves}):"),
        );
        let widest = states.iter().map(String::len).max().unwrap_or(0);
        let shown = &states[..states.len().min(STATES_SHOWN)];
        let lines: Vec<_> =
            shown.chunks(COLUMNS / (widest + 4)).map(|line| line.join(" → ")).collect();
        text += &lines.join(" →\n");
        text + if shown.len() < states.len() { " → …\n" } else { "\n" }
    }

    /// A shortest path drawn on `maze`, or why there is none.
    pub(super) fn maze(self, maze: &Maze) -> String {
        let outcome = maze.solve(&Limits::new());
        let mut drawing = maze.draw().colour(self.colour);
        let headline = match &outcome {
            Outcome::Found(path) => {
                drawing = drawing.path(path);
                let (cells, moves) = (path.states().len(), path.moves());
                let both = format!("{}, or {}", counted(cells, "cell"), counted(moves, "move"));
                self.line(
                    format!("A shortest path has {both}."),
                    format!("Кратчайший путь: клеток — {cells}, ходов — {moves}."),
                )
            }
            Outcome::NoPath(Reason::StartBlocked) => {
                self.line("No path: the start is a wall.", "Пути нет: на старте стена.")
            }
            Outcome::NoPath(Reason::TargetBlocked) => {
                self.line("No path: the goal is a wall.", "Пути нет: на месте цели стена.")
            }
            _ => self.cut_off(),
        };
        let drawing = drawing.fit(COLUMNS, COLUMNS).map(|drawing| drawing.to_string());
        headline + &drawing.unwrap_or_default()
    }

    pub(super) fn cut_off(self) -> String {
        self.line(
            "No path: the goal cannot be reached from the start.",
            "Пути нет: от старта до цели не добраться.",
        )
    }
}

/// Rows of `cols` cells in aligned columns, or nothing if they would not fit.
pub(super) fn table(cells: impl IntoIterator<Item = String>, cols: usize) -> String {
    let cells: Vec<_> = cells.into_iter().collect();
    let width = cells.iter().map(String::len).max().unwrap_or(0) + 1;
    if width * cols > COLUMNS || cells.len() / cols > COLUMNS {
        return String::new();
    }
    let line = |row: &[String]| {
        row.iter().map(|cell| format!("{cell:>width$}")).chain(["\n".into()]).collect::<String>()
    };
    cells.chunks(cols).map(line).collect()
}

/// The first cell in which two lists of lists differ.
pub(super) fn difference(expected: &Answer, got: &Answer, language: Language) -> Option<String> {
    let rows = expected.rows()?.into_iter().zip(got.rows()?).enumerate();
    let mut cells = rows.flat_map(|(row, (expected, got))| {
        expected.into_iter().zip(got).enumerate().map(move |(col, pair)| (row, col, pair))
    });
    let (row, col, (expected, got)) = cells.find(|(_, _, (expected, got))| expected != got)?;
    let got = Answer::List(got.to_string());
    Some(language.pick(
        format!("The first difference is at [{row}][{col}]: {got} in place of {expected}."),
        format!("Первое отличие — в [{row}][{col}]: {got} вместо {expected}."),
    ))
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
