//! What an input says of a maze's ends and rules: by marks, by names, or in words.
//!
//! A line that is only labels and their values, as `start: 1, 2` is, gives them. Any other that
//! seems to is a hint, which is asked about if nothing else gives that argument.

use super::names::{self, Holders, Part};
use crate::Error;
use crate::error::quote;
use crate::maze::{Cell, Goal};
use crate::read::text::sentence::{is_among, is_negated, mentions, pair, sentences, words};

/// Hints kept for one maze. One is enough for a question, but some may agree with the maze.
const MOST_HINTS: usize = 64;
const WALLS: &str = "wall* obstacle* block* стен* препятств*";
const OPEN: &str = "open* free* passa* walkable empty свобод* проход*";
const MOVING: &str =
    "move* step* walk* go allowed connected adjacent ход* двиг* перемещ* шаг* разреш*";
const COUNTING: &str = "numbered indexed counted нумер* пронумер* отсч*";
pub(super) const BREAK_STEMS: &[&str] = &["break", "eliminat", "слом", "разруш", "проби"];

#[derive(Clone, Debug, Default)]
pub(super) struct Arguments {
    pub(super) starts: Vec<Cell>,
    pub(super) goals: Vec<Goal>,
    /// The walls that may be broken.
    pub(super) breaks: Option<u64>,
    pub(super) hints: Vec<Hint>,
    /// Whether an end is written as its row and column, which could count from 1.
    pub(super) has_numbers: bool,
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
    Diagonals,
    /// That rows and columns count from 1.
    Counting,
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
        self.has_numbers |= end.is_ok();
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
        self.has_numbers |= more.has_numbers;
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
                Argument::Diagonals => "that diagonal moves are allowed",
                Argument::Counting => "that rows and columns count from 1",
                _ => "where the path starts or ends",
            };
            let error = Error::new(format!("{} may say {what}", quote(text.trim())));
            Hint { about, cell, error: locate(error) }
        };
        let hints = || sentences(text).flat_map(hints).take(MOST_HINTS).map(hint).collect();
        self.append(
            Self::labelled(text).unwrap_or_else(|| Self { hints: hints(), ..Self::default() }),
        );
    }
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
    hints.extend(rules(text).map(|about| (about, None)));
    let text = text.to_lowercase();
    let words: Vec<_> = words(&text).map(in_digits).collect();
    let may_break = |word: &str| BREAK_STEMS.iter().any(|stem| word.starts_with(stem));
    for (index, &word) in words.iter().enumerate() {
        let next = || words[index + 1..].iter().copied().take(REACH);
        let numbers: Vec<_> = next().filter(|word| !word.contains(is_other)).collect();
        let has_value = next().next().is_some_and(|word| !word.contains(is_other));
        // In `wall: 1, open: 0` a number belongs to the word before it.
        let is_called = |stems| {
            let mut clause =
                next().take(3).take_while(|it| it.contains(is_other) && !it.starts_with("no"));
            !is_among(words[0], WALLS)
                && !is_among(words[0], OPEN)
                && clause.any(|it| is_among(it, stems))
        };
        let end = |is_goal| if is_goal { Argument::Goal } else { Argument::Start };
        hints.push(match (word, names::end(word), &numbers[..]) {
            ("0", ..) if is_called(WALLS) => (Argument::Walls, None),
            ("1", ..) if is_called(OPEN) => (Argument::Walls, None),
            (_, _, ["0"]) if index == 0 && words.len() < 4 && is_among(word, WALLS) => {
                (Argument::Walls, None)
            }
            ("только" | "only", ..)
                if next().take(2).eq(["по", "1"]) || next().take(2).eq(["on", "1"]) =>
            {
                (Argument::Walls, None)
            }
            ("k", ..) if has_value => (Argument::Breaks, None),
            (_, None, [_, ..]) if may_break(word) => (Argument::Breaks, None),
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

/// The rules that a `sentence` seems to give in words alone.
fn rules(sentence: &str) -> impl Iterator<Item = Argument> {
    let has_eight = pair(sentence, "8 eight восьми", "direction* направлен*").is_some();
    let has_diagonals = mentions(sentence, "diagonal* диагонал*") && mentions(sentence, MOVING);
    let from_one = pair(sentence, "1 one", "based indexed").is_some()
        || pair(sentence, "from at с от", "1 one единицы").is_some()
            && mentions(sentence, COUNTING);
    let diagonals = (has_eight || has_diagonals) && !is_negated(sentence);
    diagonals
        .then_some(Argument::Diagonals)
        .into_iter()
        .chain(from_one.then_some(Argument::Counting))
}

/// The digit that `word` names as a kind of cell, or else the word.
fn in_digits(word: &str) -> &str {
    match word {
        _ if is_among(word, "zero zeros zeroes 0s ноль нул*") => "0",
        _ if is_among(word, "ones 1s единиц*") => "1",
        _ => word,
    }
}
