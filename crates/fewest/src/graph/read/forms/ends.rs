//! The start and the goal that contest input gives as bare numbers, above or below its graph.

use std::ops::Range;

use super::prose::rows_ahead;
use crate::Error;
use crate::graph::read::item;
use crate::graph::read::problem::Ends;
use crate::graph::read::sample::{content_ahead, skip_to, whole_numbers};
use crate::input::{Input, Line};

/// No number, a start, or a start and a goal.
#[derive(Debug, Default)]
pub(super) struct NumberedEnds {
    pub(super) line: u64,
    pub(super) numbers: Vec<u64>,
}

impl NumberedEnds {
    pub(super) const MOST: usize = 2;

    /// The ends that `lines` give, if they hold nothing else.
    pub(super) fn of<'a>(lines: impl Iterator<Item = Line<'a>>) -> Option<Self> {
        let mut ends = Self::default();
        for line in lines.take(Self::MOST + 1) {
            if ends.is_empty() {
                ends.line = line.number;
            }
            ends.numbers.extend(whole_numbers(item::content(line.text))?);
        }
        (ends.numbers.len() <= Self::MOST).then_some(ends)
    }

    /// Consumes the rows that are left in `input`, if they give ends and nothing else.
    pub(super) fn take(input: &mut Input<'_>) -> Result<Option<Self>, Error> {
        let rows = last_rows(input)?;
        let (ends, last) = (Self::of(rows.iter().copied()), rows.last().map(|row| row.number));
        if let (Some(_), Some(last)) = (&ends, last) {
            skip_to(input, last + 1)?;
        }
        Ok(ends)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.numbers.is_empty()
    }

    /// The ends by name, with a note. Numbers that are not all `nodes` mean something else.
    pub(super) fn among(&self, nodes: &Range<u32>, input: &mut Input<'_>) -> Ends {
        let line = self.line;
        let is_node = |number: u64| u32::try_from(number).is_ok_and(|id| nodes.contains(&id));
        if let Some(stray) = self.numbers.iter().find(|&&number| !is_node(number)) {
            input.note(format!("no start or goal was taken from line {line}: {stray} is no node"));
            return Ends::default();
        }
        match self.numbers[..] {
            [start] => input.note(format!(
                "line {line} gives the start, {start}, unless --from says otherwise"
            )),
            [start, goal] => input.note(format!(
                "line {line} gives the start and the goal, {start} and {goal}, \
                 unless --from and --to say otherwise"
            )),
            _ => {}
        }
        let name = |place: usize| self.numbers.get(place).map(u64::to_string).into_iter().collect();
        Ends { starts: name(0), goals: name(1) }
    }
}

/// The next rows of `input`: all that are left, or more than ends and a closing line can fill.
pub(super) fn last_rows<'a>(input: &'a mut Input<'_>) -> Result<Vec<Line<'a>>, Error> {
    const ENOUGH: usize = NumberedEnds::MOST + 2;
    while content_ahead(input).nth(ENOUGH).is_none() && input.extend()? {}
    Ok(rows_ahead(input).take(ENOUGH).collect())
}

/// Whether `text` is the `0 0` with which some contests close their input.
pub(super) fn is_closing(text: &str) -> bool {
    whole_numbers(text).is_some_and(|zeros| zeros.len() > 1 && zeros.iter().all(|&zero| zero == 0))
}
