//! What an answer claims: a number, a path, or that there is no path.
//!
//! This is the tally of claims; [`scan`](super::scan) finds them in the text. Whether they agree is
//! the referee's business.

use super::scan::Scan;
use super::{lexer, words, wrapping};

/// One step of a path, as a puzzle writes it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Step<State, Move> {
    /// Go to this state.
    To(State),
    /// Make this move, wherever it leads.
    By(Move),
    /// Something among the steps that the puzzle does not have, already quoted.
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

    /// The JSON key of what a path is judged by, if that is not its distance.
    fn measure(&self) -> Option<&'static str> {
        None
    }

    /// Whether two runs of digits with a comma between are one number, as `2,5` is in Russian.
    fn is_decimal(&self, _whole: &str, _fraction: &str) -> bool {
        false
    }
}

/// Everything that an answer claims, each once.
pub(crate) struct Claims<Puzzle: Notation> {
    pub(crate) impossible: bool,
    /// Whether it denies, bounds or estimates what it claims.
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
        for offer in wrapping::offers(answer, puzzle.measure()) {
            if let Some(steps) = listed_path(&offer, puzzle) {
                claims.add_path(steps);
                continue;
            }
            let mut text = lexer::tidy(&offer);
            if let Some((whole, comma, fraction)) = lexer::lone_comma(&text)
                && puzzle.is_decimal(whole, fraction)
            {
                text.to_mut().replace_range(comma..=comma, ".");
            }
            if words::is_refusal(&text) {
                claims.impossible = true;
            } else if let Some((number, path)) = lexer::number_above_path(&text) {
                claims.add_number(number);
                Scan::read(path, puzzle, &mut claims);
            } else {
                Scan::read(&text, puzzle, &mut claims);
            }
        }
        claims
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.impossible && self.number.is_none() && self.path.is_none()
    }

    pub(super) fn add_number(&mut self, number: &str) {
        let value = |number: &str| number.parse::<f64>().ok();
        match &self.number {
            _ if value(number) == Some(-1.0) => self.impossible = true,
            Some(earlier) => self.torn |= value(earlier) != value(number),
            None => self.number = Some(number.to_owned()),
        }
    }

    pub(super) fn add_path(&mut self, steps: Steps<Puzzle>) {
        match &self.path {
            Some(earlier) => self.torn |= *earlier != steps,
            None => self.path = Some(steps),
        }
    }
}

/// The path in a JSON list of two steps or more. That is how programs answer, in bulk, and it
/// needs none of the care that prose does.
fn listed_path<Puzzle: Notation>(text: &str, puzzle: &Puzzle) -> Option<Steps<Puzzle>> {
    let (mut rest, mut steps) = (text.strip_prefix('[')?, Vec::new());
    loop {
        rest = match puzzle.read_steps(rest, &mut steps) {
            0 => {
                let inside = rest.strip_prefix('"')?;
                let length =
                    Some(puzzle.read_steps(inside, &mut steps)).filter(|&read| read > 0)?;
                inside[length..].strip_prefix('"')?
            }
            length => &rest[length..],
        };
        if rest == "]" {
            return (steps.len() > 1).then_some(steps);
        }
        rest = rest.strip_prefix(',')?.trim_start_matches(' ');
    }
}
