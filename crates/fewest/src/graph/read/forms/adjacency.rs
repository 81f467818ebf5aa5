//! Adjacency lists: a node and then its neighbours, on each line.
//!
//! ```text
//! a: b c        a: [b, c]        a: b(5), c(2)        0 -> 1 2        a b c
//! ```

use foldhash::HashSet;

use super::arrows::{self, Arrow};
use super::counted::Counted;
use crate::Error;
use crate::error::quote;
use crate::graph::Direction;
use crate::graph::read::ReadOptions;
use crate::graph::read::gather::{Draft, Edges};
use crate::graph::read::item::{self, content, name_and_weight, pieces, unquoted};
use crate::graph::read::sample::{Sample, is_number, is_title, most, skip_to};
use crate::input::{Input, Line};

/// What stands for an empty list.
const NO_NEIGHBOURS: [&str; 5] = ["-", "—", "∅", "None", "set()"];

/// The node before the colon or arrow of `text`, and its list without the brackets round it.
fn marked(text: &str) -> Option<(&str, &str)> {
    let text = content(text);
    let colon = item::outside(text).find(|&at| text.as_bytes()[at] == b':');
    let by_colon = colon.map(|at| (&text[..at], &text[at + 1..]));
    let (node, list) = match arrows::split(text, false) {
        Some((node, Arrow::Forward, list)) if !node.contains(':') => (node, list),
        _ => by_colon?,
    };
    let list = list.trim().trim_end_matches([',', ';']);
    let within = |open, close| list.strip_prefix(open)?.strip_suffix(close);
    Some((unquoted(node), within('[', ']').or_else(|| within('{', '}')).unwrap_or(list)))
}

pub(super) fn resembles(sample: &Sample) -> bool {
    let lines = sample.lines();
    // A colon inside a name, as in `user:1 user:2` or a time of day, does not open a list.
    let opens_list = |line: &Line<'_>| {
        line.text.split_once(':').is_some_and(|(node, list)| {
            let is_tight = !list.is_empty() && !list.starts_with([' ', '\t']);
            let is_one_node = !node.contains([',', ';', '\t', '{'])
                && arrows::split(node, true).is_none_or(|_| !node.contains([' ', '>']));
            is_one_node && !(is_tight && (list.contains(':') || node.contains(' ')))
        })
    };
    let has_list = |line: &Line<'_>| opens_list(line) && !line.text.ends_with(':');
    (most(&lines, opens_list) && lines.iter().any(has_list)) || lists_after_arrows(&lines)
}

/// Whether the lines are like `0 -> 1 2 3`, where what follows the arrow is no name and weight.
fn lists_after_arrows(lines: &[Line<'_>]) -> bool {
    let links = lines.iter().map(|line| arrows::split(content(line.text), false));
    let links: Vec<_> = links.flatten().collect();
    let nodes: HashSet<&str> = links.iter().map(|&(node, ..)| node).collect();
    let is_simple = |&(_, arrow, list): &(&str, Arrow, &str)| {
        arrow == Arrow::Forward && arrows::split(list, false).is_none()
    };
    if !most(lines, |line| line.text.contains(['>', '→']))
        || nodes.len() < links.len()
        || !links.iter().all(is_simple)
    {
        return false;
    }
    let is_node = |word: &str| nodes.contains(word) || (is_number(word) && is_number(links[0].0));
    let is_pair =
        |list: &str| name_and_weight(list, true).1.is_some() && list.split(' ').count() == 2;
    // A node with no neighbours has no line, but `B C` is no name like `New York`.
    let is_letter = |word: &str| word.chars().count() <= 2 && word.starts_with(char::is_alphabetic);
    let is_list = |list: &str| {
        let mut words = list.split_whitespace();
        let are_letters = words.clone().all(is_letter) && words.clone().any(is_node);
        list.contains(' ') && (are_letters || words.all(is_node))
    };
    links.iter().any(|&(.., list)| list.starts_with('['))
        || (links.iter().any(|&(.., list)| is_list(list))
            && !links.iter().all(|&(.., list)| list.is_empty() || is_pair(list)))
}

/// What the sample shows about how the lists are written.
struct Style {
    /// Whether a colon or an arrow follows the node.
    is_marked: bool,
    /// What parts the neighbours. Where spaces do not, names may hold them.
    separators: &'static [u8],
    /// Whether a number after a space is a weight.
    spaced_weights: bool,
}

pub(super) fn read(
    input: &mut Input<'_>,
    sample: &Sample,
    options: &ReadOptions,
) -> Result<Draft, Error> {
    let counted = Counted::of(sample);
    if let Some(lists) = counted.filter(|lists| options.format.is_none() || lists.cannot_be_nodes())
    {
        return lists.read(input, options);
    }
    let lines = sample.lines();
    let is_marked = most(&lines, |line| marked(line.text).is_some());
    let is_heading = |line: &&Line<'_>| match marked(line.text) {
        Some((node, list)) => list.is_empty() && is_title(node),
        None => is_title(line.text) || (is_marked && line.text.contains(' ')),
    };
    let titles = lines.iter().take_while(is_heading).count();
    skip_to(input, lines[..titles].last().map_or(0, |title| title.number + 1))?;
    let style = Style::of(&lines[titles..], is_marked);
    Draft::of_lines(input, options, Direction::Directed, |line, edges| style.read_line(line, edges))
}

impl Style {
    fn of(lines: &[Line<'_>], is_marked: bool) -> Self {
        let lists: Vec<_> = lines.iter().filter_map(|line| marked(line.text)).collect();
        let mut items = lists.iter().flat_map(|(_, list)| pieces(list, b",;"));
        let is_numbered = lists.iter().all(|(node, _)| is_number(node));
        let has_commas = lists.iter().any(|(_, list)| pieces(list, b",;").count() > 1);
        let is_weighed = |item: &str| {
            let (name, weight) = name_and_weight(item, true);
            weight.is_some() && pieces(name, b" ").count() == 1
        };
        let has_phrases = lists.iter().any(|(node, _)| node.contains(' '))
            || (has_commas && !is_numbered)
            || ((has_commas || !is_numbered) && items.all(is_weighed));
        Self {
            is_marked,
            separators: if has_phrases && is_marked { b",;" } else { b",; \t" },
            spaced_weights: !lists.iter().any(|(node, _)| item::ends_in_number(node)),
        }
    }

    fn read_line(&self, line: Line<'_>, edges: &mut Edges) -> Result<(), Error> {
        let text = content(line.text);
        let (node, list) = marked(text).filter(|_| self.is_marked).unwrap_or(("", text));
        let mut items =
            pieces(list, self.separators).filter(|item| !NO_NEIGHBOURS.contains(item)).peekable();
        let is_unmarked = node.is_empty();
        let node = if is_unmarked { items.next().map_or("", unquoted) } else { node };
        if node.is_empty() || (is_unmarked && self.is_marked && items.peek().is_some()) {
            let error = Error::new("expected a node, a colon and then its neighbours");
            return Err(line.blame(text, error));
        }
        if items.peek().is_none() {
            edges.batch.node(node);
        }
        items.try_for_each(|item| {
            let (name, weight) = name_and_weight(item, self.spaced_weights);
            let is_stray =
                name.starts_with(['(', '[']) || name.ends_with(':') || name.contains("->");
            if is_stray || !item::is_balanced(name) {
                let error = Error::new(format!("{} does not look like a neighbour", quote(item)))
                    .with_help("write `a: b, c`, or with weights `a: b(5), c(2)`");
                return Err(line.blame(item, error));
            }
            edges.add_from(line, [node, name], weight)
        })
    }
}
