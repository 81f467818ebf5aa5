//! The command that shows a failing case step by step.

use std::path::Path;

use fewest::input::printable;
use fewest::maze::{Maze, Moves};
use fewest::stress::{Case, Problem, Puzzle};

/// A command longer than this is not worth pasting.
const LONGEST: usize = 4000;

/// The shell command that explains `case`, from `file` if it was saved in one.
pub(super) fn command(case: &Case, file: Option<&Path>) -> Option<String> {
    let verb = match case.problem() {
        Problem::Lock => "lock explain",
        Problem::Maze => "maze explain --moves 8",
        Problem::Obstacles | Problem::NearestExit | Problem::ContestMaze => "maze explain",
        Problem::Sudoku => "sudoku explain",
        Problem::SudokuSolver => "sudoku hint --all",
        Problem::PathExists => "graph explain",
        _ => return None,
    };
    let command = match (file, case.puzzle()) {
        // A contest's own layout may be one that no reader knows.
        (_, Puzzle::Maze(maze)) if case.problem() == Problem::ContestMaze => {
            let moves = if maze.rules().moves() == Moves::Eight { " --moves 8" } else { "" };
            format!("printf '{}' | fewest {verb}{moves}", drawing(&maze))
        }
        (Some(file), _) => format!("fewest {verb} {}", shell_word(file)),
        (None, Puzzle::Lock(lock)) => {
            let code = |state| lock.wheels().code(state).to_string();
            let deadends = lock.deadends().map(code).collect::<Vec<_>>().join(",");
            format!("fewest {verb} --target {} --deadends {deadends}", code(lock.target()))
        }
        (None, Puzzle::Sudoku(board)) => format!("echo '{board}' | fewest {verb}"),
        (None, _) => {
            let named = case.problem().signature().parameters.iter().zip(case.arguments());
            let named: Vec<_> = named.map(|((name, _), json)| format!("{name} = {json}")).collect();
            format!("echo '{}' | fewest {verb}", named.join(", "))
        }
    };
    (command.len() <= LONGEST).then_some(command)
}

/// The maze in the usual characters, with its line ends as `printf` takes them.
fn drawing(maze: &Maze) -> String {
    let mark = |cell| match () {
        () if maze.starts().contains(&cell) => "S",
        () if maze.goals().contains(&cell) => "E",
        () if maze.grid().is_open(cell) => ".",
        () => "#",
    };
    let end = |col| if col + 1 == maze.grid().cols() { "\\n" } else { "" };
    maze.grid().cells().flat_map(|cell| [mark(cell), end(cell.col)]).collect()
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
