//! Why the expected answer is right, and the command that shows it step by step.

use std::path::Path;

use fewest::input::printable;
use fewest::lock::{Combination, Lock};
use fewest::maze::Maze;
use fewest::stress::{Case, Puzzle};
use fewest::sudoku::{Board, Conflict};
use fewest::{Limits, Outcome, Reason};

use crate::status::counted;

/// The width of the text, and the side of the largest grid that is drawn in it.
const COLUMNS: usize = 100;
/// The codes on one line of a path.
const CODES_PER_LINE: usize = 12;

/// A path, the reason that there is none, or the clashing cells. It ends with a line break.
pub(super) fn of(puzzle: &Puzzle, colour: bool) -> String {
    match puzzle {
        Puzzle::Lock(lock) => of_lock(lock),
        Puzzle::Maze(maze) => of_maze(maze, colour),
        Puzzle::Sudoku(board) => of_board(board, colour),
        _ => String::new(),
    }
}

fn of_lock(lock: &Lock) -> String {
    match lock.solve(&Limits::new()) {
        Outcome::Found(path) => {
            let lines = path.states().chunks(CODES_PER_LINE).map(|line| codes(lock, line, " → "));
            let lines: Vec<_> = lines.collect();
            format!(
                "A shortest path, of {}:\n{}\n",
                counted(path.moves(), "move"),
                lines.join(" →\n")
            )
        }
        Outcome::NoPath(Reason::StartBlocked) => "No path: the start, 0000, is a deadend.\n".into(),
        _ => "No path: the deadends cut the target off from 0000.\n".into(),
    }
}

fn of_maze(maze: &Maze, colour: bool) -> String {
    let outcome = maze.solve(&Limits::new());
    let mut drawing = maze.draw().colour(colour);
    let headline = match &outcome {
        Outcome::Found(path) => {
            drawing = drawing.path(path);
            let (cells, moves) = (path.states().len(), path.moves());
            // `explain` answers in moves.
            format!(
                "A shortest path has {}, or {}.",
                counted(cells, "cell"),
                counted(moves, "move")
            )
        }
        Outcome::NoPath(Reason::StartBlocked) => "No path: the top left cell is a 1.".into(),
        Outcome::NoPath(Reason::TargetBlocked) => "No path: the bottom right cell is a 1.".into(),
        _ => "No path: the 1s cut the corners off from each other.".into(),
    };
    let drawing = drawing.fit(COLUMNS, COLUMNS).map(|drawing| drawing.to_string());
    format!("{headline}\n{}", drawing.unwrap_or_default())
}

fn of_board(board: &Board, colour: bool) -> String {
    let conflicts = board.conflicts();
    let clashing = conflicts.iter().flat_map(Conflict::cells).copied();
    let drawing = board.draw().mark(clashing).numbered().colour(colour);
    if conflicts.is_empty() {
        return format!("Valid: no row, column or box has a digit twice.\n{drawing}");
    }
    let reasons: String =
        conflicts.iter().map(|conflict| format!("Invalid: {conflict}.\n")).collect();
    format!("{reasons}{drawing}")
}

/// The shell command that explains `case`, from `file` if it was saved in one.
pub(super) fn explain_command(case: &Case, file: Option<&Path>) -> String {
    let puzzle = case.puzzle();
    let rules = if matches!(puzzle, Puzzle::Maze(_)) { " --moves 8" } else { "" };
    let explain = format!("fewest {} explain{rules}", case.problem().name());
    match (file, puzzle) {
        (Some(file), _) => format!("{explain} {}", shell_word(file)),
        (None, Puzzle::Lock(lock)) => {
            let deadends = codes(&lock, &lock.deadends().collect::<Vec<_>>(), ",");
            format!(
                "{explain} --target {} --deadends {deadends}",
                lock.wheels().code(lock.target())
            )
        }
        (None, Puzzle::Sudoku(board)) => format!("echo '{board}' | {explain}"),
        (None, _) => format!("echo '{}' | {explain}", case.arguments().concat()),
    }
}

fn codes(lock: &Lock, states: &[Combination], joint: &str) -> String {
    let codes: Vec<_> = states.iter().map(|&state| lock.wheels().code(state).to_string()).collect();
    codes.join(joint)
}

/// `path` as one word that a shell leaves alone and that is not taken for an option.
fn shell_word(path: &Path) -> String {
    let name = path.to_string_lossy();
    let name = format!("{}{}", if name.starts_with('-') { "./" } else { "" }, printable(&name));
    if name.chars().all(|c| c.is_alphanumeric() || "./_-".contains(c)) {
        return name;
    }
    format!("'{}'", name.replace('\'', r"'\''"))
}
