//! The numbers or letters above a grid's columns and beside its rows.

use crate::read::sudoku::cells::{Split, is_bar, is_gap, is_wrapping, same_but_for_case, texts};
use crate::read::sudoku::prose::ROW_WORDS;
use crate::read::sudoku::symbols::letter;
use crate::sudoku::MIN_SIZE;

/// How many columns `line` names, if it names them in order.
pub(in crate::read::sudoku) fn ruler(line: &str) -> Option<usize> {
    [Split::Words, Split::Characters].into_iter().find_map(|split| {
        let labels = texts(&split.cells(line));
        (labels.len() >= MIN_SIZE && count_up(&labels)).then_some(labels.len())
    })
}

/// `rows` without their labels, if each has one and they count up.
pub(super) fn unlabelled<'a>(rows: impl Iterator<Item = &'a str>) -> Option<Vec<&'a str>> {
    let (labels, rests): (Vec<&str>, Vec<&str>) = rows.map(split_label).collect::<Option<_>>()?;
    count_up(&labels).then_some(rests)
}

/// The first word of `row`, and what follows the mark that ends it.
fn split_label(row: &str) -> Option<(&str, &str)> {
    let mut row = row.trim_start_matches(|c| is_wrapping(c) || is_bar(c) || c == '*');
    if let Some((word, rest)) = row.split_once(' ')
        && ROW_WORDS.iter().any(|known| same_but_for_case(known, word))
    {
        row = rest;
    }
    let (label, rest) = row.split_at(row.find(|c: char| !c.is_alphanumeric() && c != '_')?);
    let rest = [". ", "** "].iter().find_map(|mark| rest.strip_prefix(mark)).or_else(|| {
        rest.starts_with(is_gap).then(|| rest.trim_start_matches(['"', '\'', ')', ':']))
    })?;
    Some((label, rest.strip_prefix([',', ';', '\t']).unwrap_or(rest)))
}

/// Whether `labels` run 0, 1, 2 or 1, 2, 3, perhaps after letters as in `R1`, or else A, B, C.
fn count_up(labels: &[&str]) -> bool {
    let number = |label: &str| {
        label.trim_start_matches(|c: char| c.is_alphabetic() || c == '_').parse::<usize>().ok()
    };
    // Some boards have no row I, which looks like a 1.
    let without_i = |label: &str| letter(label).map(|rank| rank - usize::from(rank > 9));
    let run = |first: usize, rank: &dyn Fn(&str) -> Option<usize>| {
        labels.iter().zip(first..).all(|(label, expected)| rank(label) == Some(expected))
    };
    run(0, &number) || run(1, &number) || run(1, &letter) || run(1, &without_i)
}
