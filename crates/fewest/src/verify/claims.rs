//! What an answer claims: a number, a path, or that there is no path.
//!
//! The text is read left to right. A run of a puzzle's steps with only punctuation between them is
//! a path; any other word ends the run. Whether the claims agree is the referee's business.

use std::borrow::Cow;

use super::words::{self, Prose, Stance};
use super::wrapping;
use crate::error::quote;

pub(crate) const ARROWS: [&str; 8] = ["-->", "->", "=>", "→", "⟶", "⇒", "➔", "\\to"];

/// One step of a path, as a puzzle writes it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Step<State, Move> {
    /// Go to this state.
    To(State),
    /// Make this move, wherever it leads.
    By(Move),
    /// Something between arrows that the puzzle does not have, already quoted.
    Unknown(String),
}

/// The steps of the path in an answer.
pub(crate) type Steps<Puzzle> = Vec<Step<<Puzzle as Notation>::State, <Puzzle as Notation>::Move>>;

/// How a puzzle's paths are written.
pub(crate) trait Notation {
    type State: Copy + PartialEq;
    type Move: Copy + PartialEq;

    /// Adds the steps that `text` starts with, and returns their length in bytes: 0 if it has none.
    fn read_steps(&self, text: &str, steps: &mut Steps<Self>) -> usize;
}

/// Everything that an answer claims, each once.
pub(crate) struct Claims<Puzzle: Notation> {
    pub(crate) impossible: bool,
    pub(crate) unclear: bool,
    pub(crate) number: Option<String>,
    pub(crate) path: Option<Steps<Puzzle>>,
    /// Whether it gives two different numbers or two different paths.
    pub(crate) torn: bool,
}

impl<Puzzle: Notation> Claims<Puzzle> {
    pub(crate) fn of(answer: &str, puzzle: &Puzzle) -> Self {
        let mut claims =
            Self { impossible: false, unclear: false, number: None, path: None, torn: false };
        for offer in wrapping::offers(answer) {
            claims.read(&without_numbering(&offer), puzzle);
        }
        claims
    }

    fn read(&mut self, text: &str, puzzle: &Puzzle) {
        let mut run = Run::<Puzzle>::new("");
        // Single steps: a path of their own only if nothing else is claimed.
        let mut mentions = Vec::new();
        let mut prose = Prose::default();
        let (mut rest, mut after_arrow) = (text, false);
        while let Some(c) = rest.chars().next() {
            let mut length = if c == ' ' { 0 } else { puzzle.read_steps(rest, &mut run.steps) };
            if length > 0 {
                run.last = &rest[..length];
                after_arrow = false;
            } else if let Some(arrow) = arrow(rest) {
                (length, after_arrow) = (arrow.len(), true);
            } else if let Some(word) = Some(word(rest)).filter(|word| !word.is_empty()) {
                length = word.len();
                if std::mem::take(&mut after_arrow)
                    || arrow(rest[length..].trim_start_matches([' ', '"', '\''])).is_some()
                {
                    run.steps.push(Step::Unknown(quote(word)));
                } else if !words::joins_steps(word) {
                    self.finish(std::mem::replace(&mut run, Run::new(word)), &mut mentions);
                    if is_number(word) { self.claim_number(word) } else { prose.hear(word) }
                }
            } else {
                length = c.len_utf8();
                run.listed |= c == '[';
                self.unclear |= matches!(c, '≥' | '≤' | '~' | '±' | '/');
                if c == ':' {
                    self.finish(std::mem::replace(&mut run, Run::new("")), &mut mentions);
                }
            }
            rest = &rest[length..];
        }
        self.finish(run, &mut mentions);
        self.impossible |= prose.stance() == Stance::Impossible;
        self.unclear |= prose.stance() == Stance::Unclear;
        if !(prose.present && (self.impossible || self.number.is_some() || self.path.is_some())) {
            mentions.into_iter().for_each(|steps| self.claim_path(steps));
        }
    }

    fn finish(&mut self, run: Run<'_, Puzzle>, mentions: &mut Vec<Steps<Puzzle>>) {
        let lone = run.last.trim_matches(['"', '\'']);
        match run.steps.len() {
            0 => {}
            1 if run.listed => self.claim_path(run.steps),
            1 if is_number(lone) && !words::introduces_an_end(run.after) => self.claim_number(lone),
            1 => mentions.push(run.steps),
            _ => self.claim_path(run.steps),
        }
    }

    fn claim_number(&mut self, number: &str) {
        let value = |number: &str| number.parse::<f64>().ok();
        match &self.number {
            _ if value(number) == Some(-1.0) => self.impossible = true,
            Some(earlier) => self.torn |= value(earlier) != value(number),
            None => self.number = Some(number.to_owned()),
        }
    }

    fn claim_path(&mut self, steps: Steps<Puzzle>) {
        match &self.path {
            Some(earlier) => self.torn |= *earlier != steps,
            None => self.path = Some(steps),
        }
    }
}

/// Steps with only punctuation between them.
struct Run<'a, Puzzle: Notation> {
    steps: Steps<Puzzle>,
    /// The word before the run.
    after: &'a str,
    /// The text of the last step.
    last: &'a str,
    /// Whether it stands in brackets, which makes even one step a path.
    listed: bool,
}

impl<'a, Puzzle: Notation> Run<'a, Puzzle> {
    fn new(after: &'a str) -> Self {
        Self { steps: Vec::new(), after, last: "", listed: false }
    }
}

pub(crate) fn arrow(text: &str) -> Option<&'static str> {
    let may_start = matches!(text.as_bytes().first(), Some(b'-' | b'=' | b'\\' | 0x80..));
    may_start.then(|| ARROWS.into_iter().find(|arrow| text.starts_with(arrow))).flatten()
}

/// The word or signed decimal number that `text` starts with: empty if it starts with neither.
pub(crate) fn word(text: &str) -> &str {
    let is_digit_at = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let belongs = |&(at, c): &(usize, char)| match c {
        '-' | '−' => {
            (at == 0 || text[..at].ends_with(['e', 'E']) && is_digit_at(0))
                && is_digit_at(at + c.len_utf8())
        }
        '.' => at > 0 && is_digit_at(at - 1) && is_digit_at(at + 1),
        '\'' => at > 0 && text[at..].starts_with("'t"),
        _ => c.is_alphanumeric() || (c == '_' && at > 0),
    };
    &text[..text.char_indices().find(|place| !belongs(place)).map_or(text.len(), |(at, _)| at)]
}

fn is_number(word: &str) -> bool {
    word.ends_with(|c: char| c.is_ascii_digit()) && word.parse::<f64>().is_ok()
}

/// `text` without the `1.`, `2)` or `Step 3:` of a numbered list, and with a plain minus sign.
fn without_numbering(text: &str) -> Cow<'_, str> {
    fn content(line: &str) -> &str {
        let marker = line.trim_start();
        let marker = ["Step ", "Move ", "Шаг ", "Ход "]
            .iter()
            .find_map(|word| marker.strip_prefix(word))
            .unwrap_or(marker);
        let rest = marker.trim_start_matches(|c: char| c.is_ascii_digit());
        let after = [". ", ") ", ": "].iter().find_map(|mark| rest.strip_prefix(mark));
        after.filter(|_| rest.len() < marker.len()).unwrap_or(line)
    }
    let is_list = text.contains('\n')
        && text.lines().filter(|&line| content(line).len() < line.len()).count() > 1;
    let text: Cow<'_, str> = if is_list {
        text.lines().map(content).collect::<Vec<_>>().join("\n").into()
    } else {
        text.into()
    };
    if text.contains('−') { text.replace('−', "-").into() } else { text }
}
