//! The answer that is copied along with an example, below a heading such as `Output`.

use crate::graph::read::forms::arrows::opens_dot;
use crate::graph::read::forms::prose::{could_join, is_row};
use crate::graph::read::sample::{Sample, is_number};
use crate::input::{Line, case_heading, output_heading};

/// The heading at which the graph in `sample` ends.
pub(super) fn heading(sample: &Sample) -> Option<Line<'_>> {
    let lines = sample.lines();
    if lines.iter().any(|line| opens_dot(line.text)) {
        return None;
    }
    let ends_graph = |&at: &usize| {
        let text = lines[at].text;
        output_heading(text).is_some()
            && !could_be_edge(text)
            && !names_a_node(text, &lines, is_row(lines[at - 1].text))
    };
    (first_example(&lines) + 1..lines.len()).find(ends_graph).map(|at| lines[at])
}

/// Whether `heading` has a capital, and a number or nothing after it: `Ответ: 2`.
pub(super) fn is_plain(heading: Line<'_>) -> bool {
    heading.text.contains(char::is_uppercase)
        && output_heading(heading.text)
            .is_some_and(|rest| rest.is_empty() || is_number(rest.trim()))
}

/// Where the first example in numbers starts. A statement above it has headings of its own.
fn first_example(lines: &[Line<'_>]) -> usize {
    let first_row = lines.iter().position(|line| is_row(line.text));
    first_row.filter(|&at| at > 0 && case_heading(lines[at - 1].text).is_some()).unwrap_or(0)
}

/// Whether `heading` is like `output 3`.
fn could_be_edge(heading: &str) -> bool {
    !heading.contains(':') && heading.split_whitespace().nth(1).is_some_and(is_number)
}

/// Whether the first word of `heading` comes up in the graph as well. A graph that `is_numeric` has
/// it only beside a number, and elsewhere it is a word of the statement.
fn names_a_node(heading: &str, lines: &[Line<'_>], is_numeric: bool) -> bool {
    let name = heading.split([' ', '\t', ':']).next();
    let has_name =
        |text: &str| text.split(|c: char| !c.is_alphanumeric()).any(|word| Some(word) == name);
    let is_heading =
        |text| output_heading(text).or(case_heading(text)).is_some_and(|rest| !has_name(rest));
    let mut texts = lines.iter().map(|line| line.text);
    texts.any(|text| has_name(text) && !is_heading(text) && (!is_numeric || could_join(text)))
}
