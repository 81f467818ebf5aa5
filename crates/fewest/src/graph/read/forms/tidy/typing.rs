//! The habits of writing prose: a full stop after a line, and a number or a bullet before it.

use foldhash::HashSet;

use crate::Error;
use crate::graph::read::item::after_marker;
use crate::graph::read::sample::{Sample, is_number, whole_numbers};

const ABBREVIATIONS: [&str; 9] =
    ["Inc.", "Ltd.", "Co.", "Corp.", "Jr.", "St.", "обл.", "ул.", "пр."];

/// Whether a line ends in a full stop, in an input so short that all its names can be compared.
pub(super) fn has_full_stops(sample: &Sample) -> bool {
    sample.is_whole() && sample.lines().iter().any(|line| line.text.trim_end().ends_with('.'))
}

/// `text` without the full stops that end its lines, but for those of names like `Acme Inc.`
pub(super) fn without_full_stops(text: &str) -> String {
    let within_lines: HashSet<&str> = text.lines().flat_map(|line| words(line).skip(1)).collect();
    let is_stop = |line: &str| {
        let last = words(line).next().unwrap_or_default();
        let is_plain = |word: &str| !word.contains('.') || is_number(word);
        let is_item_number = last == line.trim_start() && is_number(last);
        last.strip_suffix('.').is_some_and(is_plain)
            && !within_lines.contains(last)
            && !is_item_number
            && !ABBREVIATIONS.contains(&last)
    };
    let lines = text.lines().map(|line| match line.trim_end().strip_suffix('.') {
        Some(sentence) if is_stop(line.trim_end()) => sentence,
        _ => line,
    });
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// The words of `line` from last to first, without the number of an item.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let words =
        after_marker(line).unwrap_or(line).rsplit(|c: char| !c.is_alphanumeric() && c != '.');
    words.filter(|word| !word.is_empty())
}

/// Whether the lines are the items of a list, like `1. A B`, and not NumPy's floats, like `1. 2.`
pub(super) fn is_itemised(sample: &Sample) -> bool {
    let lines = sample.lines();
    let is_float = |word: &str| word.ends_with('.') && is_number(word);
    let items = lines.iter().filter_map(|line| after_marker(line.text));
    let items = items.filter(|item| !item.split_whitespace().next().is_some_and(is_float));
    2 * items.count() >= lines.len()
}

/// Refuses items of numbers that may be lists of neighbours: they are too uneven to be edges, like
/// `1) 2 3` and `2) 3`, or each names only other items.
pub(super) fn refuse_lists(sample: &Sample) -> Result<(), Error> {
    let numbered =
        sample.lines().into_iter().filter(|line| line.text.starts_with(char::is_numeric));
    let items: Vec<_> = numbered
        .filter_map(|line| {
            Some((line, whole_numbers(&after_marker(line.text)?.replace(',', " "))?))
        })
        .collect();
    let Some((first, model)) = items.first() else { return Ok(()) };
    let names_others = |(own, (_, ids)): (u64, &(_, Vec<u64>))| {
        ids.iter().all(|&id| id != own && (1..=items.len() as u64).contains(&id))
    };
    if items.iter().all(|(_, ids)| ids.len() == model.len()) && !(1..).zip(&items).all(names_others)
    {
        return Ok(());
    }
    let error = Error::new("the numbers that open the lines could count them, or be nodes")
        .with_help("write a node and its neighbours as `1: 2 3`, or remove the numbering");
    Err(first.blame(first.text, error))
}

pub(super) fn without_markers(text: &str) -> String {
    text.lines().flat_map(|line| [after_marker(line).unwrap_or(line), "\n"]).collect()
}
