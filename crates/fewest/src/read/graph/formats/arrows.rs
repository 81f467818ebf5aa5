//! `a -> b`, `a -- b`, `a-b` and `a: b c`. The first lines show how names and weights are written.

use crate::read::graph::draft::{Draft, Drafts, Fit};
use crate::read::graph::item::{self, before_number, is_number, words};
use crate::read::graph::links::{Chain, Joint, Style, commas, way};
use crate::read::graph::source::Source;
use crate::read::graph::way::Way;
use crate::read::graph::{Format, columns, prose, stream};
use crate::read::input::line::Line;

/// The reading in which a number after a name is a weight, if `has_bare_weights`, or else a node.
pub(super) fn read(source: &mut Source<'_, '_>, has_bare_weights: bool) -> Drafts {
    let (options, format) = (source.options, source.options.format);
    let lines: Vec<_> = source.top.iter().filter(|it| !prose::has_comment_mark(it.text)).collect();
    let mut heads =
        source.above.lines().chain([source.top[0].text]).filter(|it| !prose::is_ignored(it));
    if format.is_none() && heads.any(|text| columns::heads_edges(Line { number: 0, text })) {
        return Ok(Vec::new());
    }
    let is_listed = lines.iter().all(|line| prose::marker(line.text).is_some());
    let chains =
        |joint: Joint| lines.iter().flat_map(|it| joint.chains(it.text, is_listed, true)).collect();
    let Some((joint, mut fit)) = joint(chains) else { return Ok(Vec::new()) };
    let mut chains: Vec<Chain<'_>> = chains(joint);
    if is_title(lines[0], &chains) {
        return Err(lines[0].fault("this line is a title"));
    }
    let weighing = Style { joint, is_listed, has_spaced_names: true, has_bare_weights: true };
    let plain = Style { has_bare_weights: false, ..weighing };
    chains.retain(|chain| plain.targets(chain).iter().any(|(_, tos)| !tos.is_empty()));
    let may_be_weights = format != Some(Format::Adjacency)
        && weighs_all(weighing, &chains)
        && !weighs_all(plain, &chains);
    let is_sure = options.weighted || format.is_some() || are_surely_weights(&chains);
    let is_meant = match has_bare_weights {
        true => may_be_weights && (is_sure || joint != Joint::Colon),
        false => !(may_be_weights && is_sure),
    };
    if !is_meant {
        return Ok(Vec::new());
    }
    // With weights, or with several on its only line, `a-b` is hardly a name.
    if joint == Joint::Hyphens
        && (weighs_all(weighing, &chains) || lines.len() == 1 && lines[0].text.contains(", "))
    {
        fit = Fit::Strong;
    }
    let has_spaced_names =
        joint != Joint::Hyphens && (has_bare_weights || has_spaced_names(&chains, joint));
    let style = Style { has_spaced_names, has_bare_weights, ..plain };
    let (format, meaning) = match (may_be_weights, has_bare_weights) {
        (true, true) => (Format::Arrows, "a weight at the end of each line"),
        (true, false) => (Format::Adjacency, "a node at the end of each line"),
        _ if joint == Joint::Colon => (Format::Adjacency, "lists of neighbours"),
        _ => (Format::Arrows, "nodes joined by signs"),
    };
    let draft = stream::read(&style, source, Draft::new(Way::Directed))?;
    // The only list may have been a heading, such as `Answer: 5`.
    let is_graph = draft.edge_count() > 0 || chains.is_empty();
    Ok(Vec::from_iter(is_graph.then(|| draft.called(format, meaning, fit))))
}

/// What joins the nodes, going by the `chains` that each joint gives, and how sure that is.
fn joint<'t>(chains: impl Fn(Joint) -> Vec<Chain<'t>>) -> Option<(Joint, Fit)> {
    let [colons, arrows, hyphens] = [Joint::Colon, Joint::Arrows, Joint::Hyphens].map(chains);
    let most = |chains: &[Chain<'_>], holds: &dyn Fn(&str, &str) -> bool| {
        let count =
            chains.iter().filter(|it| it.links.first().is_some_and(|to| holds(it.head, to.1)));
        2 * count.count() >= chains.len().max(1)
    };
    let is_head = |head: &str| {
        Joint::Arrows.chain(head).links.is_empty()
            && commas(head).count() == 1
            && !head.contains('\t')
    };
    // The colon of `a:80` may be part of a name, unlike one with a space after it.
    let is_spaced = |head: &str, list: &str| {
        list.is_empty()
            || list.starts_with('[')
            || list.as_ptr().addr() > head.as_ptr().addr() + head.len() + 1
    };
    let is_hyphenated = |chain: &Chain<'_>| {
        let is_name = |word: &str| word.contains(char::is_alphabetic) && !word.starts_with('[');
        matches!(chain.links[..], [(_, to)] if words(chain.head).count() == 1 && !words(to).skip(1).any(is_name))
    };
    let are_hyphenated = !hyphens.is_empty() && hyphens.iter().all(is_hyphenated);
    let has_weights = are_hyphenated && most(&hyphens, &|_, to| item::weighted(to).is_some());
    let has_glued_comma =
        |text: &str| text.split(',').skip(1).any(|it| it.starts_with(char::is_alphabetic));
    let mut links = arrows.iter().flat_map(|chain| &chain.links);
    if !has_weights && most(&colons, &|head, list| is_head(head) && is_spaced(head, list)) {
        Some((Joint::Colon, Fit::Strong))
    } else if links.clone().any(|(sign, _)| way(sign) != Way::Undirected) {
        Some((Joint::Arrows, Fit::Strong))
    } else if most(&arrows, &|_, _| true) {
        let may_be_csv = links.any(|it| has_glued_comma(it.1))
            || arrows.iter().any(|it| has_glued_comma(it.head));
        Some((Joint::Arrows, if may_be_csv { Fit::Weak } else { Fit::Strong }))
    } else if are_hyphenated {
        Some((Joint::Hyphens, Fit::Weak))
    } else {
        let fit = if most(&colons, &|head, _| is_number(head)) { Fit::Strong } else { Fit::Fair };
        most(&colons, &|head, list| is_head(head) && !list.contains(':'))
            .then_some((Joint::Colon, fit))
    }
}

/// Whether the `first` line is like `Adjacency list:`, and so no node without neighbours.
fn is_title(first: &Line<'_>, chains: &[Chain<'_>]) -> bool {
    let Some(name) = first.text.trim().strip_suffix(':') else { return false };
    let mut below = chains.iter().skip(1);
    let mentions =
        |it: &Chain<'_>| it.head.contains(name) || it.links.iter().any(|to| to.1.contains(name));
    let is_short = |it: &Chain<'_>| it.head.chars().filter(|c| c.is_alphabetic()).count() < 2;
    prose::is_prose(first.text)
        && !below.clone().any(mentions)
        && (name.contains(' ') || below.all(is_short))
}

/// Whether every edge has a weight in this `style`, and leads to a node that is named like its first.
fn weighs_all(style: Style, chains: &[Chain<'_>]) -> bool {
    chains.iter().all(|chain| {
        let is_bare = |name: &str| before_number(name).is_none();
        let is_like_head = |name| {
            is_bare(chain.head) && is_bare(name) && (is_number(chain.head) || !is_number(name))
        };
        let mut items = style.targets(chain).into_iter().flat_map(|(_, tos)| tos);
        items.all(|(name, weight)| {
            weight.is_some() && (!style.has_bare_weights || is_like_head(name))
        })
    })
}

/// Whether such numbers cannot be nodes: the nodes have names, or the lines are no lists.
fn are_surely_weights(chains: &[Chain<'_>]) -> bool {
    let has_pairs =
        |to: &str| commas(to).count() > 1 && commas(to).all(|it| before_number(it).is_some());
    chains.iter().enumerate().any(|(at, Chain { head, links })| {
        !is_number(head)
            || links.iter().any(|(_, to)| to.contains('.') || has_pairs(to))
            || chains[..at].iter().any(|earlier| earlier.head == *head && earlier.links.len() == 1)
    })
}

/// Whether `New York` is one node. It is two if its words look like nodes, or head a line.
fn has_spaced_names(chains: &[Chain<'_>], joint: Joint) -> bool {
    let is_phrase = |name: &str| words(name).count() > 1;
    let is_node =
        |it: &str| it.chars().count() == 1 || is_number(it) || item::weighted(it).is_some();
    let is_head = |word: &str| chains.iter().any(|chain| chain.head == word);
    let is_list = |to: &str| {
        commas(to).count() == 1
            && is_phrase(to)
            && (words(to).all(is_node) || words(to).any(is_head))
    };
    let mut groups = chains.iter().flat_map(|chain| &chain.links).map(|&(_, to)| to);
    chains.iter().any(|chain| commas(chain.head).any(is_phrase))
        || !groups.clone().any(is_list)
            && (joint == Joint::Arrows || groups.any(|to| commas(to).count() > 1))
}
