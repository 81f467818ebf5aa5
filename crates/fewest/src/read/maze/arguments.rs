//! What an input says of a maze's ends and rules: by marks, by names, or in words.
//!
//! A line that is only labels and their values, as `start: 1, 2` is, gives them. Any other that
//! seems to is a hint, which is asked about if nothing else gives that argument.

use super::names::{self, Holders, Part};
use crate::Error;
use crate::error::quote;
use crate::maze::{Cell, Goal};

/// Hints kept for one maze. One is enough for a question, but some may agree with the maze.
const MOST_HINTS: usize = 64;
const WALL_STEMS: &[&str] = &["wall", "obstacle", "block", "стен", "препятств"];
const OPEN_STEMS: &[&str] = &["open", "free", "passa", "walkable", "empty", "свобод", "проход"];
pub(super) const BREAK_STEMS: &[&str] = &["break", "eliminat", "слом", "разруш", "проби"];

#[derive(Clone, Debug, Default)]
pub(super) struct Arguments {
    pub(super) starts: Vec<Cell>,
    pub(super) goals: Vec<Goal>,
    /// The walls that may be broken.
    pub(super) breaks: Option<u64>,
    pub(super) hints: Vec<Hint>,
}

/// Prose, a name or a value that seems to give an argument, but cannot be used.
#[derive(Clone, Debug)]
pub(super) struct Hint {
    pub(super) about: Argument,
    /// The cell that it names, if it is a whole one.
    pub(super) cell: Option<Cell>,
    /// Says what the text is, and where.
    pub(super) error: Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Argument {
    Start,
    Goal,
    EitherEnd,
    Breaks,
    /// That 0 is the wall.
    Walls,
}

impl Arguments {
    /// The ends in `holders`, whose values `text` gives. A value that makes no cell has a `fault`.
    pub(super) fn held<Text: AsRef<str>>(
        holders: &Holders,
        text: impl Fn(usize) -> Text,
        fault: impl Fn(usize) -> Error,
    ) -> Self {
        let mut given = Self::default();
        for (end, is_goal) in holders.cells(text).into_iter().zip([false, true]) {
            end.into_iter().for_each(|end| given.add_end(is_goal, end.map_err(&fault)));
        }
        given
    }

    pub(super) fn add_end(&mut self, is_goal: bool, end: Result<Cell, Error>) {
        let about = if is_goal { Argument::Goal } else { Argument::Start };
        match end {
            Ok(cell) if is_goal => self.goals.push(cell.into()),
            Ok(cell) => self.starts.push(cell),
            Err(error) => self.hints.push(Hint { about, cell: None, error }),
        }
    }

    pub(super) fn append(&mut self, more: Self) {
        self.starts.extend(more.starts);
        self.goals.extend(more.goals);
        self.breaks = more.breaks.or(self.breaks);
        self.hints.extend(more.hints);
        self.hints.truncate(MOST_HINTS);
    }

    /// Takes each argument that `other` gives in place of this one's.
    pub(super) fn overrule(&mut self, other: Self) {
        self.starts.retain(|_| other.starts.is_empty());
        self.goals.retain(|_| other.goals.is_empty());
        self.append(other);
    }

    /// What `text` gives, if it is nothing but labels and their values.
    pub(super) fn labelled(text: &str) -> Option<Self> {
        /// More bytes than two ends and a `k` take.
        const LONGEST: usize = 200;
        let is_signed = |after: &str| after.starts_with(|c: char| c.is_ascii_digit());
        (text.len() <= LONGEST && !text.split(['-', '.']).skip(1).any(is_signed)).then_some(())?;
        let mut words = words(text).filter(|word| !["position", "point", "cell"].contains(word));
        let mut given = None;
        while let Some(name) = words.next() {
            let (given, first) = (given.get_or_insert_with(Self::default), words.next()?);
            match names::end(name) {
                Some((is_goal, Part::Cell)) => {
                    given.add_end(is_goal, Ok(cell(first, words.next()?)?))
                }
                _ => given.breaks = Some(first.parse().ok().filter(|_| name == "k")?),
            }
        }
        given
    }

    /// Takes in the `text` of one line, at which `locate` points an error.
    pub(super) fn read_prose(&mut self, text: &str, locate: impl Fn(Error) -> Error) {
        let hint = |(about, cell)| {
            let what = match about {
                Argument::Breaks => "how many walls may be broken",
                Argument::Walls => "that 0 is a wall",
                _ => "where the path starts or ends",
            };
            let error = Error::new(format!("{} may say {what}", quote(text.trim())));
            Hint { about, cell, error: locate(error) }
        };
        if text.contains(|c: char| c.is_ascii_digit()) {
            let hints = || hints(text).into_iter().take(MOST_HINTS).map(hint).collect();
            self.append(
                Self::labelled(text).unwrap_or_else(|| Self { hints: hints(), ..Self::default() }),
            );
        }
    }
}

/// The words and the numbers of `text`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

fn cell(row: &str, col: &str) -> Option<Cell> {
    Some(Cell::new(row.parse().ok()?, col.parse().ok()?))
}

/// The arguments that a sentence seems to give.
fn hints(text: &str) -> Vec<(Argument, Option<Cell>)> {
    /// How many words after a name are searched for its value.
    const REACH: usize = 6;
    let is_other = |c: char| !c.is_ascii_digit();
    let pairs = text.split(',').zip(text.split(',').skip(1)).filter_map(|(before, after)| {
        cell(before.trim_end().rsplit(is_other).next()?, after.trim_start().split(is_other).next()?)
    });
    let mut hints: Vec<_> = pairs.map(|cell| (Argument::EitherEnd, Some(cell))).collect();
    let text = text.to_lowercase();
    let words: Vec<_> = words(&text).collect();
    let has_stem = |word: &str, stems: &[&str]| stems.iter().any(|stem| word.starts_with(stem));
    for (index, &word) in words.iter().enumerate() {
        let next = || words[index + 1..].iter().copied().take(REACH);
        let numbers: Vec<_> = next().filter(|word| !word.contains(is_other)).collect();
        let has_value = next().next().is_some_and(|word| !word.contains(is_other));
        // In `wall: 1, open: 0` a number belongs to the word before it.
        let is_called = |stems| {
            let mut clause =
                next().take(3).take_while(|it| it.contains(is_other) && !it.starts_with("no"));
            !has_stem(words[0], WALL_STEMS)
                && !has_stem(words[0], OPEN_STEMS)
                && clause.any(|it| has_stem(it, stems))
        };
        let end = |is_goal| if is_goal { Argument::Goal } else { Argument::Start };
        hints.push(match (word, names::end(word), &numbers[..]) {
            ("0", ..) if is_called(WALL_STEMS) => (Argument::Walls, None),
            ("1", ..) if is_called(OPEN_STEMS) => (Argument::Walls, None),
            (_, _, ["0"]) if index == 0 && words.len() < 4 && has_stem(word, WALL_STEMS) => {
                (Argument::Walls, None)
            }
            ("k", ..) if has_value => (Argument::Breaks, None),
            (_, None, [_, ..]) if has_stem(word, BREAK_STEMS) => (Argument::Breaks, None),
            ("from" | "to", ..) => continue,
            (_, Some((is_goal, Part::Cell)), [row, col, ..]) => (end(is_goal), cell(row, col)),
            (_, Some((is_goal, Part::Row | Part::Col)), _) if has_value && index == 0 => {
                (end(is_goal), None)
            }
            _ => continue,
        });
    }
    hints
}
