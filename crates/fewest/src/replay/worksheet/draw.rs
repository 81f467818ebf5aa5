//! Each puzzle as markup for paper, with or without its answer.
//!
//! Generated puzzles hold no text of the user's, so nothing here needs escaping.

use crate::lock::{self, Combination};
use crate::maze::{self, Cell};
use crate::replay::phrases::{Phrases, say};
use crate::sudoku;

pub(super) fn lock(item: &lock::Item, is_key: bool, phrases: &Phrases) -> String {
    let lock = item.lock();
    let code = |state: Combination| format!("<code>{}</code>", lock.wheels().code(state).as_str());
    let mut slots = Vec::from_iter(lock.wheels().slots().iter().map(u8::to_string));
    if slots.iter().all(|count| *count == slots[0]) {
        slots.truncate(1);
    }
    let (start, target, slots) = (code(lock.start()), code(lock.target()), slots.join(", "));
    let ends = say!(phrases, "ends", start = start, target = target, slots = slots);
    let deadends = match Vec::from_iter(lock.deadends().map(code)).join(" ") {
        codes if codes.is_empty() => say!(phrases, "no-deadends"),
        codes => say!(phrases, "deadends", codes = codes),
    };
    let path = item.path().filter(|_| is_key).map_or(&[][..], |path| path.states());
    let path = Vec::from_iter(path.iter().copied().map(code)).join(" → ");
    format!("<p>{ends}</p>\n<p>{deadends}</p>\n<p class=\"work\">{path}</p>\n")
}

pub(super) fn maze(item: &maze::Item, is_key: bool, phrases: &Phrases) -> String {
    let (maze, grid) = (item.maze(), item.maze().grid());
    let (rows, cols) = (grid.rows(), grid.cols());
    let walls = grid.cells().filter(|&cell| !grid.is_open(cell));
    let walls = String::from_iter(walls.map(|Cell { row, col }| format!("M{col} {row}h1v1h-1z")));
    let path = item.path().filter(|_| is_key).map(|path| {
        let points = path.states().iter().map(|Cell { row, col }| format!("{col}.5,{row}.5 "));
        format!("<polyline points=\"{}\"/>", String::from_iter(points))
    });
    let tags = |cells: &[Cell], end: &str| {
        let letter = say!(phrases, &format!("tag.{end}"));
        String::from_iter(cells.iter().map(|Cell { row, col }| {
            format!(
                "<circle class=\"{end}\" cx=\"{col}.5\" cy=\"{row}.5\" r=\".62\"/>\
                 <text x=\"{col}.5\" y=\"{row}.5\">{letter}</text>"
            )
        }))
    };
    format!(
        "<svg class=\"maze\" viewBox=\"-.2 -.2 {cols}.4 {rows}.4\">\
         <rect width=\"{cols}\" height=\"{rows}\"/><path d=\"{walls}\"/>{}{}{}</svg>\n",
        path.unwrap_or_default(),
        tags(maze.starts(), "start"),
        tags(maze.goals(), "goal"),
    )
}

pub(super) fn board(item: &sudoku::Item, is_key: bool) -> String {
    let (board, size) = (item.board(), item.board().size());
    let rules = |step: usize, across: bool| {
        String::from_iter((0..=size).step_by(step).map(|at| match across {
            true => format!("M0 {at}H{size}"),
            false => format!("M{at} 0V{size}"),
        }))
    };
    let thin = rules(1, true) + &rules(1, false);
    let thick = rules(board.shape().box_rows(), true) + &rules(board.shape().box_cols(), false);
    let conflicts = if is_key { board.conflicts() } else { Vec::new() };
    let rings = conflicts.iter().flat_map(|conflict| conflict.cells());
    let rings =
        rings.map(|(row, col)| format!("<circle cx=\"{col}.5\" cy=\"{row}.5\" r=\".42\"/>"));
    let shown = item.solution().filter(|_| is_key).unwrap_or(board);
    let digits = shown.cells().iter().enumerate().filter(|&(_, &value)| value != 0);
    let digits = digits.map(|(cell, &value)| {
        let class = if board.cells()[cell] == 0 { "entry" } else { "clue" };
        let (row, col, symbol) = (cell / size, cell % size, board.symbols().name(value));
        format!("<text class=\"{class}\" x=\"{col}.5\" y=\"{row}.5\">{symbol}</text>")
    });
    format!(
        "<svg class=\"board\" viewBox=\"-.1 -.1 {size}.2 {size}.2\"><path d=\"{thin}\"/>\
         <path class=\"thick\" d=\"{thick}\"/>{}{}</svg>\n",
        String::from_iter(rings),
        String::from_iter(digits),
    )
}
