//! Finding the form of a text: every grammar tries its start, and those that fit try more of it.
//!
//! As soon as one is left it reads the whole input, so a large file is read as a small one would be.

use super::draft::{Draft, Drafts};
use super::formats::{Entry, GRAMMARS, Grammar};
use super::source::{Opening, Source};
use super::way::Told;
use super::{Format, ReadOptions, pasted};
use crate::Error;
use crate::read::input::Input;
use crate::read::input::line::Line;
use crate::read::record::Record;

/// The bytes of the first trial. Each later one has four times as many.
const FIRST_SAMPLE: usize = 64 << 10;

/// The readings of the graph of `input`. `None`, with nothing consumed, if it is JSON or code, or
/// has only comments.
pub(super) fn read(
    input: &mut Input<'_>,
    options: &ReadOptions,
) -> Result<Option<Record<Vec<Draft>>>, Error> {
    let mut bytes = FIRST_SAMPLE;
    loop {
        while input.window().len() <= bytes && input.extend()? {}
        let (text, is_cut) = input.first_lines(bytes);
        // A copy, since a grammar goes on to move the input's window.
        let text = text.to_owned();
        let sample = Line { number: 1, text: &text };
        let openings = Opening::all(sample);
        let signed = openings.iter().find_map(|it| Some((it, signed(it, options)?)));
        let found = match signed {
            Some((opening, grammar)) => Some((opening, run(grammar, input, opening, options))),
            None if pasted::is_code(sample, options) || openings.is_empty() && !is_cut => {
                return Ok(None);
            }
            None if is_cut && openings.iter().all(|opening| opening.is_short) => None,
            None => trial(input, sample, is_cut, &openings, options),
        };
        options.check_cancel()?;
        if let Some((opening, mut drafts)) = found {
            // The files of other tools state their own direction.
            let is_typed = signed.is_none_or(|(_, grammar)| grammar.formats == [Format::Arrows]);
            let told = if is_typed { opening.told() } else { Told::default() };
            for draft in drafts.iter_mut().flatten() {
                draft.facts.passed.extend(opening.passed());
                draft.told = told;
            }
            let is_node = |name: &str| drafts.iter().flatten().any(|it| it.list.has_word(name));
            let output = opening.output(is_node).filter(|_| is_typed && !is_cut).map(str::to_owned);
            return Ok(Some(Record { output, ..Record::new(opening.top[0].number, drafts) }));
        }
        bytes *= 4;
    }
}

fn run(
    grammar: &Grammar,
    input: &mut Input<'_>,
    opening: &Opening<'_>,
    options: &ReadOptions,
) -> Drafts {
    (grammar.read)(&mut Source::new(input, opening, options))
}

/// The grammar whose signature `opening` has, unless another format is named.
fn signed(opening: &Opening<'_>, options: &ReadOptions) -> Option<&'static Grammar> {
    GRAMMARS.iter().find(|grammar| {
        options.format.is_none_or(|format| grammar.formats.contains(&format))
            && matches!(grammar.entry, Entry::Signed(is_signed) if is_signed(opening))
    })
}

/// What the grammars read from the first of `openings` that any fits, or else the error of the one
/// that got furthest. `None` if it takes more than the `sample` of `input` to tell.
fn trial<'o, 's>(
    input: &mut Input<'_>,
    sample: Line<'_>,
    is_cut: bool,
    openings: &'o [Opening<'s>],
    options: &ReadOptions,
) -> Option<(&'o Opening<'s>, Drafts)> {
    let describes_table = !options.columns.is_empty() || options.header.is_some();
    let format = options.format.or(describes_table.then_some(Format::Csv));
    let competes = |grammar: &&Grammar| match grammar.entry {
        Entry::Signed(_) => format == Some(grammar.formats[0]) && format != Some(Format::Arrows),
        _ => format.is_none_or(|format| grammar.formats.contains(&format)),
    };
    let mut faults = Vec::new();
    for opening in openings {
        let (mut drafts, mut starved) = (Vec::new(), Vec::new());
        for grammar in GRAMMARS.iter().filter(competes) {
            let mut lines = Input::sample(sample.text, sample.number, is_cut);
            match run(grammar, &mut lines, opening, options) {
                _ if lines.is_starved() => starved.push(grammar),
                Ok(more) => drafts.extend(more),
                Err(_) if format.is_none() && matches!(grammar.entry, Entry::Rare) => {}
                Err(error) => {
                    let reached = error.line().unwrap_or(0).max(lines.line_number() - 1);
                    faults.push((Some(reached).filter(|&it| it > opening.top[0].number), error));
                }
            }
        }
        match (&starved[..], drafts.is_empty()) {
            ([], true) => {}
            ([], false) => return Some((opening, Ok(drafts))),
            ([winner], true) => return Some((opening, run(winner, input, opening, options))),
            _ => return None,
        }
    }
    let furthest = faults.into_iter().rev().max_by_key(|&(reached, _)| reached);
    Some((openings.first()?, furthest.map_or(Ok(Vec::new()), |(_, error)| Err(error))))
}
