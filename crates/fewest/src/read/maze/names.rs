//! What people call a maze and its ends, in any letter case and with or without `_`.

use crate::maze::Cell;
use crate::read::text::scalar::whole;
use crate::read::text::spelling::is_same;

pub(super) const MAZE: &[&str] = &[
    "maze",
    "grid",
    "mat",
    "matrix",
    "map",
    "board",
    "puzzle",
    "labyrinth",
    "obstaclegrid",
    "лабиринт",
];
pub(super) const START: &[&str] =
    &["start", "source", "src", "from", "starts", "begin", "origin", "старт", "начало"];
pub(super) const GOAL: &[&str] = &[
    "goal",
    "destination",
    "target",
    "end",
    "exit",
    "finish",
    "dest",
    "dst",
    "to",
    "goals",
    "цель",
    "финиш",
    "конец",
    "выход",
];
/// LeetCode 1926's start, from which the goal is any exit.
pub(super) const ENTRANCE: &[&str] = &["entrance", "вход"];

/// What a name holds of an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Cell,
    Row,
    Col,
}

const PARTS: [(Part, &[&str]); 3] = [
    (Part::Cell, &["", "pos", "position", "point", "cell", "coord", "coords"]),
    (Part::Row, &["row", "r", "i", "y"]),
    (Part::Col, &["column", "col", "c", "j", "x"]),
];

pub(super) fn is_maze(name: &str) -> bool {
    MAZE.iter().any(|known| is_same(name, known))
}

/// If `name` is about an end, as `start_pos`, `endRow`, `x_goal`, `sr` and `y2` are: whether that
/// is the goal, and the part of it. x is the column.
pub(super) fn end(name: &str) -> Option<(bool, Part)> {
    let name = name.to_lowercase().replace(['_', ' ', '.', '-'], "");
    let is_goal = |stem: &str, part| match stem {
        "s" | "e" | "g" | "t" | "f" if part != Part::Cell => Some(stem != "s"),
        _ if START.contains(&stem) || ENTRANCE.contains(&stem) => Some(false),
        _ => GOAL.contains(&stem).then_some(true),
    };
    let mut affixes = PARTS.iter().flat_map(|&(part, all)| all.iter().map(move |it| (part, *it)));
    affixes.find_map(|(part, affix)| {
        let after = match name.strip_prefix(affix) {
            Some(number @ ("0" | "1" | "2")) if part != Part::Cell => Some(number == "2"),
            stem => stem.filter(|stem| stem.len() > 1).and_then(|stem| is_goal(stem, part)),
        };
        Some((after.or_else(|| is_goal(name.strip_suffix(affix)?, part))?, part))
    })
}

/// Which of some names, such as variables or the columns of a table, hold the two ends.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Holders([[Option<usize>; 3]; 2]);

impl Holders {
    pub(super) fn among<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Self {
        // `x1` is the start beside `x2`, but the goal beside `x0`.
        let counts_from_zero = names.clone().any(|name| name.ends_with('0') && end(name).is_some());
        let mut holders = Self::default();
        for (index, name) in names.enumerate() {
            let Some((is_goal, part)) = end(name) else { continue };
            let is_goal = is_goal || (counts_from_zero && name.ends_with('1'));
            holders.0[usize::from(is_goal)][part as usize] = Some(index);
        }
        holders
    }

    /// Whether each end has a name for its cell, or for both its row and its column.
    pub(super) fn are_whole(&self) -> bool {
        self.0.iter().all(|[cell, row, col]| cell.or(row.and(*col)).is_some())
    }

    /// The start and the goal, where `value` gives what stands under each name: `None` for an end
    /// that no name holds, or else its cell, or the index of a name whose value makes none.
    pub(super) fn cells<Text: AsRef<str>>(
        &self,
        value: impl Fn(usize) -> Text,
    ) -> [Option<Result<Cell, usize>>; 2] {
        let number = |index: Option<usize>| whole(value(index?).as_ref())?.try_into().ok();
        self.0.map(|[cell, row, col]| {
            let parsed = cell.and_then(|index| value(index).as_ref().parse().ok());
            let found = parsed.or_else(|| Some(Cell::new(number(row)?, number(col)?)));
            Some(found.ok_or(cell.or(row).or(col)?))
        })
    }
}
