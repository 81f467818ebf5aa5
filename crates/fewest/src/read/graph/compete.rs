//! Finding the form of a text: every grammar tries its start, and those that fit try more of it.
//!
//! As soon as one is left it reads the whole input, so a large file is read as a small one would be.

use super::draft::{Draft, Drafts, keep_best};
use super::formats::{Entry, GRAMMARS, Grammar};
use super::source::{AHEAD, Source};
use super::{Format, ReadOptions, columns, pasted, prose};
use crate::Error;
use crate::error::span_of;
use crate::read::input::Input;
use crate::read::input::line::{Block, Line};
use crate::read::record::Record;
use crate::read::text::heading::{Section, heading};

/// The bytes of the first trial. Each later one has four times as many.
const FIRST_SAMPLE: usize = 64 << 10;

/// What comes of trying the grammars on a sample.
enum Trial {
    /// The readings of an input that ends within the sample.
    Read(Vec<Draft>),
    /// One grammar is left.
    Won(&'static Grammar),
    Undecided,
    /// None fits. The error is that of the one that got furthest, to the line given.
    Failed(u64, Error),
}

/// The first `bytes` of `input` or a little more, unconsumed, and whether that is all of it.
fn sample(input: &mut Input<'_>, bytes: usize) -> Result<(Block, bool), Error> {
    while input.window().len() <= bytes && input.extend()? {}
    let window = input.window();
    let end = window.as_bytes().iter().skip(bytes).position(|&byte| byte == b'\n');
    let text = end.map_or(window, |end| &window[..=bytes + end]).to_owned();
    Ok((Block { text, first_line: input.line_number() }, end.is_none()))
}

/// Whether `input` is JSON or code, and has the signature of no form of text.
pub(super) fn is_code(input: &mut Input<'_>, options: &ReadOptions) -> Result<bool, Error> {
    let (sample, _) = sample(input, FIRST_SAMPLE)?;
    Ok(pasted::is_code(&sample)
        && starts(&sample).into_iter().all(|first| signed(&sample, first, options).is_none()))
}

/// The best readings of the graph of `input`, unless it has only comments.
pub(super) fn read(
    input: &mut Input<'_>,
    options: &ReadOptions,
) -> Result<Option<Record<Vec<Draft>>>, Error> {
    let mut bytes = FIRST_SAMPLE;
    loop {
        let (sample, is_whole) = sample(input, bytes)?;
        bytes *= 4;
        let starts = starts(&sample);
        let Some(&top) = starts.first() else {
            if is_whole {
                return Ok(None);
            }
            continue;
        };
        let mut furthest = None::<(u64, Error)>;
        let signed =
            starts.iter().find_map(|&first| Some((first, signed(&sample, first, options)?)));
        let mut trials =
            starts.iter().map(|&first| (first, trial(&sample, is_whole, first, options)));
        let (first, outcome) = loop {
            match signed
                .map(|(first, grammar)| (first, Trial::Won(grammar)))
                .or_else(|| trials.next())
            {
                Some((_, Trial::Failed(line, error))) => {
                    furthest = furthest.filter(|(best, _)| *best >= line).or(Some((line, error)))
                }
                Some(found) => break found,
                None => {
                    return Ok(Some(Record::new(
                        top.number,
                        Err(furthest.map_or_else(no_format, |(_, error)| error)),
                    )));
                }
            }
        };
        let drafts = match outcome {
            Trial::Read(drafts) => Ok(drafts),
            Trial::Won(grammar) => {
                (grammar.read)(&mut Source::new(input, preamble(&sample, first), options))
            }
            _ => continue,
        };
        return Ok(Some(Record::new(
            first.number,
            drafts.and_then(|drafts| best(drafts, &sample, first)),
        )));
    }
}

/// The text of `sample` above `first`.
fn preamble<'t>(sample: &'t Block, first: Line<'_>) -> &'t str {
    &sample.text[..span_of(first.text, &sample.text).unwrap_or_default().start]
}

fn no_format() -> Error {
    Error::new("this is no form of graph that fewest reads")
}

/// The lines on which the data may start: below the comments and titles, or below some prose too.
fn starts(sample: &Block) -> Vec<Line<'_>> {
    let mut starts: Vec<Line<'_>> = Vec::new();
    let mut lines =
        sample.lines().filter(|line| !prose::is_ignored(line.text)).take(AHEAD).peekable();
    let opens_with_digit = |text: &str| text.trim_start().starts_with(|c: char| c.is_ascii_digit());
    while let Some(line) = lines.next() {
        let next = lines.peek().map_or("", |next| next.text);
        if let Some((Section::Case, text)) = heading(line.text)
            && opens_with_digit(text)
            && !next.contains(':')
        {
            return vec![Line { text, ..line }];
        }
        if prose::is_case_heading(line.text) && opens_with_digit(next) {
            starts.clear();
        } else if !prose::is_title(line.text) || next.is_empty() {
            if !starts.iter().any(|above| are_alike(above.text, line.text)) {
                starts.push(line);
            }
            let is_header = columns::named_ends(&line.text.split_whitespace().collect::<Vec<_>>())
                == Some([0, 1]);
            if is_header || !prose::is_prose(line.text) {
                break;
            }
        }
    }
    starts
}

/// Whether the words `above` have the shape of the `row` below them, and so are a row too.
fn are_alike(above: &str, row: &str) -> bool {
    let is_plain = row.chars().all(|c| c.is_alphabetic() || c == ' ');
    let share = |sign| above.trim_end_matches([sign, ' ']).contains(sign) && row.contains(sign);
    (is_plain && above.split_whitespace().count() == row.split_whitespace().count())
        || ([':', ',', ';'].into_iter().any(share) && !above.ends_with(['.', ':', '!', '?']))
}

/// The grammar that a signature or a named format leaves, if it is one that has a signature.
fn signed(sample: &Block, first: Line<'_>, options: &ReadOptions) -> Option<&'static Grammar> {
    let mut input = Input::sample(&sample.text, sample.first_line, false);
    let source = Source::new(&mut input, preamble(sample, first), options);
    let is_allowed =
        |grammar: &&Grammar| options.format.is_none_or(|it| grammar.formats.contains(&it));
    GRAMMARS
        .iter()
        .filter(is_allowed)
        .find(|grammar| matches!(grammar.entry, Entry::Signed(is_signed) if is_signed(&source)))
}

fn trial(sample: &Block, is_whole: bool, first: Line<'_>, options: &ReadOptions) -> Trial {
    let describes_table = !options.columns.is_empty() || options.header.is_some();
    let format = options.format.or(describes_table.then_some(Format::Csv));
    let competes = |grammar: &&Grammar| match grammar.entry {
        Entry::Signed(_) => format == Some(grammar.formats[0]),
        _ => format.is_none_or(|it| grammar.formats.contains(&it)),
    };
    let (mut drafts, mut starved, mut furthest) = (Vec::new(), Vec::new(), None::<(u64, Error)>);
    for grammar in GRAMMARS.iter().filter(competes) {
        let mut input = Input::sample(&sample.text, sample.first_line, !is_whole);
        let mut source = Source::new(&mut input, preamble(sample, first), options);
        match (grammar.read)(&mut source) {
            _ if source.is_starved => starved.push(grammar),
            Ok(mut more) => drafts.append(&mut more),
            Err(_) if format.is_none() && matches!(grammar.entry, Entry::Rare) => {}
            Err(error) => {
                let line =
                    error.line().unwrap_or(0).max(source.input.line_number().saturating_sub(1));
                let line = if line > first.number { line } else { 0 };
                furthest = furthest.filter(|(best, _)| *best >= line).or(Some((line, error)));
            }
        }
    }
    match (&starved[..], drafts.is_empty()) {
        ([], false) => Trial::Read(drafts),
        ([], true) => {
            let (line, error) = furthest.unwrap_or_else(|| (0, no_format()));
            Trial::Failed(line, error)
        }
        (&[grammar], true) => Trial::Won(grammar),
        _ => Trial::Undecided,
    }
}

/// The `drafts` that fit best. Each learns of the short titles above `first`, which must name no node.
fn best(mut drafts: Vec<Draft>, sample: &Block, first: Line<'_>) -> Drafts {
    keep_best(&mut drafts);
    drafts.first().ok_or_else(no_format)?;
    for line in sample.lines().take_while(|line| line.number < first.number) {
        let words = line.text.split_whitespace().filter(|word| word.contains(char::is_alphabetic));
        let is_short = words.clone().count() <= 3 && !line.text.trim_end().ends_with(':');
        let is_comment = prose::has_comment_mark(line.text);
        let names =
            words.filter(|word| if is_comment { prose::has_comment_mark(word) } else { is_short });
        let passed: Vec<_> = names.map(|name| (line.number, name.to_owned())).collect();
        drafts.iter_mut().for_each(|draft| draft.facts.passed.extend(passed.iter().cloned()));
    }
    Ok(drafts)
}
