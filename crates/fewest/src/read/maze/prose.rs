//! What the words beside a maze say of its arguments.
//!
//! A line that is only labels and their values, as `start: 1, 2` is, gives them. Any other that
//! seems to is a hint, which is asked about if nothing else gives that argument.

use super::names::{self, Part};
use super::plan::{Argument, Hint, Plan};
use crate::Error;
use crate::error::quote;
use crate::maze::Cell;

/// Hints kept for one maze. One is enough for a question, but some may agree with the maze.
const MOST_HINTS: usize = 64;
const WALL_STEMS: [&str; 5] = ["wall", "obstacle", "block", "стен", "препятств"];
const OPEN_STEMS: [&str; 7] = ["open", "free", "passa", "walkable", "empty", "свобод", "проход"];
pub(super) const BREAK_STEMS: [&str; 5] = ["break", "eliminat", "слом", "разруш", "проби"];

#[derive(Clone, Debug, Default)]
pub(super) struct Prose {
    starts: Vec<Cell>,
    goals: Vec<Cell>,
    breaks: Option<u64>,
    hints: Vec<Hint>,
}

/// The words and the numbers of `text`.
fn words(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty()).collect()
}

fn cell(row: &str, col: &str) -> Option<Cell> {
    Some(Cell::new(row.parse().ok()?, col.parse().ok()?))
}

impl Prose {
    /// What `text` gives, if it is nothing but labels and their values.
    pub(super) fn labelled(text: &str) -> Option<Self> {
        /// More bytes than two ends and a `k` take.
        const LONGEST: usize = 200;
        (text.len() <= LONGEST).then_some(())?;
        let has_sign = text
            .match_indices(['-', '.'])
            .any(|(at, _)| text[at + 1..].starts_with(|c: char| c.is_ascii_digit()));
        let (mut prose, mut words) = (Self::default(), words(text));
        words.retain(|word| !["position", "point", "cell"].contains(word));
        let mut rest = Some(&words[..]).filter(|words| !words.is_empty() && !has_sign)?;
        while let [name, values @ ..] = rest {
            rest = match (names::end(name), values) {
                (Some((end, Part::Cell)), [row, col, rest @ ..]) => {
                    let ends =
                        if end == Argument::Start { &mut prose.starts } else { &mut prose.goals };
                    ends.push(cell(row, col)?);
                    rest
                }
                (None, [walls, rest @ ..]) if *name == "k" => {
                    prose.breaks = Some(walls.parse().ok()?);
                    rest
                }
                _ => return None,
            };
        }
        Some(prose)
    }

    /// Takes in the `text` of one line, at which `locate` points an error.
    pub(super) fn read(&mut self, text: &str, locate: impl Fn(Error) -> Error) {
        if let Some(labelled) = Self::labelled(text) {
            return self.append(labelled);
        }
        for (about, cell) in hints(text).into_iter().take(MOST_HINTS) {
            let what = match about {
                Argument::Breaks => "how many walls may be broken",
                Argument::Walls => "that 0 is a wall",
                _ => "where the path starts or ends",
            };
            let error = Error::new(format!("{} may say {what}", quote(text.trim())));
            self.hints.push(Hint { about, cell, error: locate(error) });
        }
        self.hints.truncate(MOST_HINTS);
    }

    pub(super) fn append(&mut self, more: Self) {
        self.starts.extend(more.starts);
        self.goals.extend(more.goals);
        self.breaks = more.breaks.or(self.breaks);
        self.hints.extend(more.hints);
    }

    /// Gives `plan` what the words say.
    pub(super) fn give_to(&self, plan: &mut Plan) {
        if !self.starts.is_empty() {
            plan.starts.clone_from(&self.starts);
        }
        if !self.goals.is_empty() {
            plan.goals = self.goals.iter().map(|&goal| goal.into()).collect();
        }
        plan.breaks = self.breaks.or(plan.breaks);
        plan.hints.extend_from_slice(&self.hints);
    }
}

/// The arguments that a sentence seems to give.
fn hints(text: &str) -> Vec<(Argument, Option<Cell>)> {
    /// How many words after a name are searched for its value.
    const REACH: usize = 6;
    if !text.contains(|c: char| c.is_ascii_digit()) {
        return Vec::new();
    }
    let is_digit = |c: char| c.is_ascii_digit();
    let pairs = text.match_indices(',').filter_map(|(at, _)| {
        let (before, after) = (text[..at].trim_end(), text[at + 1..].trim_start());
        let row = &before[before.trim_end_matches(is_digit).len()..];
        cell(row, &after[..after.len() - after.trim_start_matches(is_digit).len()])
    });
    let mut hints: Vec<_> = pairs.map(|cell| (Argument::EitherEnd, Some(cell))).collect();
    let text = text.to_lowercase();
    let words = words(&text);
    let is_number = |word: &&&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let has_stem = |word: &str, stems: &[&str]| stems.iter().any(|stem| word.starts_with(stem));
    for (index, &word) in words.iter().enumerate() {
        let next = &words[index + 1..words.len().min(index + 1 + REACH)];
        let numbers: Vec<_> = next.iter().filter(is_number).collect();
        let is_called = |stems: &[&str]| {
            let clause = next.iter().take(3).take_while(|word| !is_number(word));
            clause.take_while(|word| !word.starts_with("no")).any(|word| has_stem(word, stems))
        };
        let has_value = next.first().is_some_and(|word| is_number(&word));
        // In `wall: 1, open: 0` a number belongs to the word before it.
        let is_after_label = has_stem(words[0], &WALL_STEMS) || has_stem(words[0], &OPEN_STEMS);
        hints.extend(match (word, names::end(word), &numbers[..]) {
            ("0", ..) if !is_after_label && is_called(&WALL_STEMS) => Some((Argument::Walls, None)),
            ("1", ..) if !is_after_label && is_called(&OPEN_STEMS) => Some((Argument::Walls, None)),
            (_, _, [zero])
                if **zero == "0"
                    && index == 0
                    && words.len() < 4
                    && has_stem(word, &WALL_STEMS) =>
            {
                Some((Argument::Walls, None))
            }
            ("k", ..) if has_value => Some((Argument::Breaks, None)),
            (_, None, [_, ..]) if has_stem(word, &BREAK_STEMS) => Some((Argument::Breaks, None)),
            ("from" | "to", ..) => None,
            (_, Some((end, Part::Cell)), [row, col, ..]) => Some((end, cell(row, col))),
            (_, Some((end, Part::Row | Part::Col)), _) if has_value && index == 0 => {
                Some((end, None))
            }
            _ => None,
        });
    }
    hints
}
