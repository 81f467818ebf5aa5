//! Finding the claims in the text of an answer, from left to right.
//!
//! A *run* is a puzzle's steps with only punctuation between them. Two steps or more are a path. A
//! word ends the run, unless it joins steps ("then") or stands where a step should (`a, x, c`).

use std::mem;

use super::claims::{Claims, Notation, Step, Steps};
use super::lexer::{self, is_number};
use super::words::{self, Prose, Stance};
use crate::error::quote;

const QUOTES: [char; 2] = ['"', '\''];
/// What may follow the last step of a list.
const CLOSING: [char; 8] = [']', ')', '"', '\'', '`', '.', ' ', '\n'];

pub(super) struct Scan<'a, Puzzle: Notation> {
    puzzle: &'a Puzzle,
    claims: &'a mut Claims<Puzzle>,
    text: &'a str,
    at: usize,
    /// Where the last step or word ended.
    gap_start: usize,
    /// Whether an arrow has come since then.
    after_arrow: bool,
    /// Whether that word was a number.
    after_number: bool,
    run: Run<'a, Puzzle>,
    /// Single steps: a path of their own only if nothing else is claimed.
    mentions: Vec<Steps<Puzzle>>,
    prose: Prose,
}

struct Run<'a, Puzzle: Notation> {
    steps: Steps<Puzzle>,
    /// The word before the run.
    after: &'a str,
    /// The text of the last step, and the punctuation before it.
    last: &'a str,
    joint: &'a str,
    /// Whether it stands in brackets, which makes even one step a path.
    listed: bool,
}

impl<'a, Puzzle: Notation> Run<'a, Puzzle> {
    fn new(after: &'a str) -> Self {
        Self { steps: Vec::new(), after, last: "", joint: "", listed: false }
    }
}

impl<'a, Puzzle: Notation> Scan<'a, Puzzle> {
    /// Adds what `text` claims to `claims`.
    pub(super) fn read(text: &'a str, puzzle: &'a Puzzle, claims: &'a mut Claims<Puzzle>) {
        let mut scan = Self {
            puzzle,
            claims,
            text,
            at: 0,
            gap_start: 0,
            after_arrow: false,
            after_number: false,
            run: Run::new(""),
            mentions: Vec::new(),
            prose: Prose::default(),
        };
        while let Some(c) = text[scan.at..].chars().next() {
            let rest = &text[scan.at..];
            // In `1-2-3` a hyphen joins, and is no minus sign.
            let is_hyphen = c == '-' && scan.gap().is_empty() && !scan.run.steps.is_empty();
            let is_mark = c == ' ' || is_hyphen;
            match (!is_mark).then(|| scan.steps(rest).or_else(|| scan.word(rest))).flatten() {
                Some(length) => {
                    scan.at += length;
                    (scan.gap_start, scan.after_arrow) = (scan.at, false);
                }
                None => scan.at += scan.mark(c, rest),
            }
        }
        scan.finish();
    }

    /// The punctuation since the last step or word.
    fn gap(&self) -> &'a str {
        &self.text[self.gap_start..self.at]
    }

    /// Takes the steps that `rest` starts with, and returns their length.
    fn steps(&mut self, rest: &'a str) -> Option<usize> {
        let before = self.run.steps.len();
        let length = self.puzzle.read_steps(rest, &mut self.run.steps);
        let (written, after) = Some(rest.split_at(length)).filter(|_| length > 0)?;
        let counts = || after.strip_prefix(' ').is_some_and(words::starts_with_unit);
        if counts() && is_number(written) {
            self.run.steps.truncate(before);
            return None;
        }
        if self.opens_next_edge(after) {
            self.run.steps.pop();
        }
        (self.run.last, self.run.joint, self.after_number) = (written, self.gap(), false);
        Some(length)
    }

    /// Whether the last step only repeats a state, as in `a -> b, b -> c` or `(a, b), (b, c)`.
    fn opens_next_edge(&self, after: &str) -> bool {
        matches!(&self.run.steps[..], [_, .., Step::To(one), Step::To(other)] if one == other)
            && !self.after_arrow
            && (lexer::arrow_follows(after) || self.gap().contains([')', ']']))
    }

    /// Takes the word or number that `rest` starts with, and returns its length.
    fn word(&mut self, rest: &'a str) -> Option<usize> {
        let word = Some(lexer::word(rest)).filter(|word| !word.is_empty())?;
        let after = &rest[word.len()..];
        self.after_number = is_number(word);
        if self.joins_steps(word, after) {
            return Some(word.len());
        }
        if self.stands_for_step(word, after) {
            self.run.steps.push(Step::Unknown(quote(word)));
            self.run.joint = self.gap();
            return Some(word.len());
        }
        if self.after_number {
            self.claims.unclear |= self.run.steps.is_empty() && words::estimates(self.run.after);
            self.end_run(word);
            self.claims.add_number(word);
        } else {
            self.end_run(word);
            self.prose.hear(word);
        }
        Some(word.len())
    }

    fn joins_steps(&self, word: &str, after: &str) -> bool {
        let names_ends = || words::introduces_a_state(self.run.after);
        match word {
            // "down to (1, 0)" and "a to b to c" are paths, but "a to c" is not.
            "to" => match self.run.steps[..] {
                [] => false,
                [_] if names_ends() => false,
                [Step::To(_)] => {
                    let next = after.trim_start();
                    next[self.step_length(next)..].starts_with(" to ")
                }
                _ => self.step_length(after.trim_start()) > 0,
            },
            "and" | "и" => !names_ends() || self.run.steps.len() != 1,
            _ => words::joins_steps(word),
        }
    }

    /// Whether `word` is set off just as a step would be.
    fn stands_for_step(&self, word: &str, after: &str) -> bool {
        if self.after_arrow || lexer::arrow_follows(after) {
            let counts = is_number(word) && words::starts_with_unit(after.trim_start());
            return !counts && !words::is_label(word);
        }
        let (gap, count) = (self.gap(), self.run.steps.len());
        if count > 0 && self.run.listed && gap.ends_with(QUOTES) && after.starts_with(QUOTES) {
            return true;
        }
        if count == 0 || gap.is_empty() || (count > 1 && gap != self.run.joint) {
            return false;
        }
        let is_spaced = gap.trim().is_empty();
        // Words of prose are set off by spaces and commas too.
        let is_name = gap.contains(QUOTES)
            || word.contains(|c: char| c.is_ascii_digit())
            || (word.len() == 1 || word.len() == 2 && !word.contains(char::is_lowercase));
        let is_inside = || after.strip_prefix(gap).is_some_and(|next| self.step_length(next) > 0);
        let is_last = || count > 1 && !is_spaced && after.trim_start_matches(CLOSING).is_empty();
        (is_inside() && (is_name || !is_spaced)) || (is_name && is_last())
    }

    fn step_length(&self, text: &str) -> usize {
        self.puzzle.read_steps(text, &mut Vec::new())
    }

    /// Takes the arrow or the mark `c` that `rest` starts with, and returns its length.
    fn mark(&mut self, c: char, rest: &str) -> usize {
        if let Some(arrow) = lexer::arrow(rest) {
            self.after_arrow = true;
            return arrow.len();
        }
        let after = &rest[c.len_utf8()..];
        let before_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
        // In `a>1` and `<b>1` it is no comparison.
        let may_compare = self.run.steps.is_empty() && (self.at == 0 || !self.gap().is_empty());
        match c {
            '[' => self.run.listed = true,
            ':' => self.end_run(""),
            '≥' | '≤' | '±' | '≠' => self.claims.unclear = true,
            '~' | '<' => self.claims.unclear |= before_digit(after.trim_start_matches([' ', '='])),
            '>' => self.claims.unclear |= may_compare && before_digit(after),
            // `2,2` is not 2 said twice.
            ',' if self.after_number && self.gap().is_empty() => {
                self.claims.unclear |= before_digit(after) && self.step_length(after) == 0;
            }
            '/' | '+' | '%' => self.claims.unclear |= self.after_number && self.gap().is_empty(),
            _ => {}
        }
        c.len_utf8()
    }

    /// Claims what the run amounts to, and starts another after `word`.
    fn end_run(&mut self, word: &'a str) {
        let run = mem::replace(&mut self.run, Run::new(word));
        let lone = run.last.trim_matches(QUOTES);
        match run.steps.len() {
            0 => {}
            1 if run.listed => self.claims.add_path(run.steps),
            1 if is_number(lone) && !words::introduces_a_state(run.after) => {
                self.claims.unclear |= words::estimates(run.after);
                self.claims.add_number(lone);
            }
            1 => self.mentions.push(run.steps),
            _ => self.claims.add_path(run.steps),
        }
    }

    fn finish(mut self) {
        self.end_run("");
        self.claims.impossible |= self.prose.stance() == Stance::Impossible;
        self.claims.unclear |= self.prose.stance() == Stance::Unclear;
        if !self.prose.present || self.claims.is_empty() {
            self.mentions.into_iter().for_each(|steps| self.claims.add_path(steps));
        }
    }
}
