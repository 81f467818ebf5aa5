//! The numbers round a list in LeetCode's test box, which has an argument on each line.
//!
//! ```text
//! 5                  n
//! [[0,1],[1,2]]      edges
//! 0                  source
//! 4                  destination
//! ```

use super::bare;
use crate::Error;
use crate::graph::read::gather::Draft;
use crate::graph::read::problem::Ends;
use crate::graph::read::sample::is_ignored;
use crate::graph::read::{Problem, ReadOptions};
use crate::input::Input;

/// A line that holds only a whole number.
#[derive(Clone, Copy, Debug)]
pub(super) struct Number {
    pub(super) line: u64,
    pub(super) value: u64,
}

/// The lone numbers between two literals.
#[derive(Debug, Default)]
pub(super) struct Gap {
    /// Those straight after the earlier literal.
    pub(super) trailing: Vec<Number>,
    /// The one straight before the later literal.
    pub(super) size: Option<Number>,
}

impl Gap {
    /// More than any problem has arguments.
    const MOST_TRAILING: usize = 16;

    /// Consumes the lines before the next literal. The last is its size only if it `may_have_size`.
    pub(super) fn take(input: &mut Input<'_>, may_have_size: bool) -> Result<Self, Error> {
        let (mut gap, mut met_prose) = (Self::default(), false);
        while !bare::is_next(input)? {
            let Some(line) = input.next_line()? else { return Ok(Self { size: None, ..gap }) };
            if let Ok(value) = line.text.trim().parse() {
                let number = Number { line: line.number, value };
                gap.size = may_have_size.then_some(number);
                if !met_prose && gap.trailing.len() < Self::MOST_TRAILING {
                    gap.trailing.push(number);
                }
            } else if !is_ignored(line) {
                (gap.size, met_prose) = (None, true);
            }
        }
        gap.trailing.retain(|number| gap.size.is_none_or(|size| size.line != number.line));
        Ok(gap)
    }
}

/// The problem of `draft`, with the `size` above it and the numbers in the `gap` below it.
pub(super) fn finish(
    mut draft: Draft,
    size: Option<Number>,
    gap: &Gap,
    options: &ReadOptions,
    note: &mut impl FnMut(&str),
) -> Result<Problem, Error> {
    let declared = size.map(|size| draft.declare(size.value));
    // Without a size above, the two numbers below are as likely to be the size and the start.
    let (ends, unused) = match (&declared, gap.trailing.split_first_chunk()) {
        (Some(Ok(())), Some(([start, goal], unused))) => (Some([start, goal]), unused),
        _ => (None, &gap.trailing[..]),
    };
    match declared {
        Some(Ok(())) => note("the number above a list was read as n, the number of nodes"),
        Some(Err(error)) => {
            note(&format!("the number above a list was ignored: {}", error.message()))
        }
        None => {}
    }
    if !unused.is_empty() {
        note("a number below a list was ignored; to use it, name it, as in `n = 5, edges = [...]`");
    }
    let problem = draft.finish(options, &mut *note)?;
    let Some([start, goal]) = ends else { return Ok(problem) };
    note("the two numbers below a list were read as the start and the goal");
    let [starts, goals] = [start, goal].map(|end| vec![end.value.to_string()]);
    Ok(problem.with_ends(Ends { starts, goals }))
}
