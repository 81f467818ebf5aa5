//! `a -> b`, `a -- b`, `a-b` and `a: b c`. The first lines show how names and weights are written.

use crate::read::graph::draft::{Draft, Drafts, Fit};
use crate::read::graph::edges::Edges;
use crate::read::graph::item::{self, before_number, is_number};
use crate::read::graph::links::{Chain, Joint, Sign, Style, commas};
use crate::read::graph::source::Source;
use crate::read::graph::way::Way;
use crate::read::graph::{Format, prose, stream};
use crate::{Error, cpu};

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let (options, ahead) = (source.options, source.ahead()?);
    let mut lines = prose::content(&ahead);
    lines.retain(|line| !prose::has_comment_mark(line.text));
    let is_listed = lines.iter().all(|line| prose::marker(line.text).is_some());
    let mut style =
        Style { joint: Joint::Arrows, is_listed, has_spaced_names: false, has_bare_weights: false };
    let mut statements: Vec<&str> =
        lines.iter().flat_map(|line| style.statements(line.text)).collect();
    let Some((joint, mut fit)) = joint(&statements) else { return Ok(Vec::new()) };
    style.joint = joint;
    if is_title(&statements) {
        return Err(lines[0].blame(lines[0].text, Error::new("this line is a title")));
    }
    statements.retain(|text| {
        joint.chain(text).links.first().is_some_and(|(_, to)| commas(to).any(|it| it != "-"))
    });
    let chains: Vec<Chain<'_>> = statements.iter().map(|text| joint.chain(text)).collect();
    let may_be_weights =
        statements.iter().zip(&chains).all(|(text, chain)| ends_in_weights(joint, text, chain))
            && chains
                .iter()
                .flat_map(|chain| &chain.links)
                .flat_map(|(_, to)| commas(to))
                .any(|it| item::weighted(it).is_none());
    let are_weights = may_be_weights
        && options.format != Some(Format::Adjacency)
        && (options.weighted
            || options.format == Some(Format::Arrows)
            || are_surely_weights(&chains));
    let may_tie =
        may_be_weights && !are_weights && options.format.is_none() && joint != Joint::Colon;
    style.has_bare_weights = are_weights;
    style.has_spaced_names =
        joint != Joint::Hyphens && has_spaced_names(&chains, joint, are_weights);
    if joint == Joint::Hyphens && are_weights {
        fit = Fit::Strong;
    }
    if !may_tie {
        let mut draft = Draft::new(Way::Directed);
        stream::read(&style, source, &mut draft)?;
        let format = if joint == Joint::Colon { Format::Adjacency } else { Format::Arrows };
        return Ok(vec![draft.called(format, "nodes joined by signs", fit)]);
    }
    let block = source.rest()?;
    let reading = |has_bare_weights, format, meaning| {
        let (style, mut edges) = (Style { has_bare_weights, ..style }, Edges::new(options));
        stream::read_block(&style, cpu::level(), Some(source.is_example), &block, &mut edges)?;
        Ok(Draft::of(edges, Way::Directed)?.called(format, meaning, fit))
    };
    [
        reading(true, Format::Arrows, "a weight at the end of each line"),
        reading(false, Format::Adjacency, "a node at the end of each line"),
    ]
    .into_iter()
    .collect()
}

/// What joins the nodes of `statements`, and how sure that is.
fn joint(statements: &[&str]) -> Option<(Joint, Fit)> {
    let most = |holds: &dyn Fn(&str) -> bool| {
        2 * statements.iter().filter(|text| holds(text)).count() >= statements.len().max(1)
    };
    let signs = |text: &str| {
        Joint::Arrows.chain(text).links.into_iter().map(|(sign, _)| sign).collect::<Vec<_>>()
    };
    let opens_list = |text: &str| {
        let chain = Joint::Colon.chain(text);
        !chain.links.is_empty()
            && signs(chain.head).is_empty()
            && commas(chain.head).count() == 1
            && !chain.head.contains('\t')
    };
    let is_spaced = |text: &str| {
        text.split_once(':')
            .is_some_and(|(_, rest)| rest.is_empty() || rest.starts_with([' ', '\t', '[']))
    };
    let is_hyphenated = |text: &str| {
        commas(text).next().is_some_and(|edge| matches!(Joint::Hyphens.chain(edge), Chain { head, links } if links.len() == 1 && !head.is_empty() && !head.contains([' ', '\t'])))
    };
    let has_glued_comma =
        |text: &&str| text.split(',').skip(1).any(|rest| rest.starts_with(char::is_alphabetic));
    if most(&|text| opens_list(text) && is_spaced(text))
        && !most(&|text| is_hyphenated(text) && item::weighted(text).is_some())
    {
        Some((Joint::Colon, Fit::Strong))
    } else if statements.iter().any(|text| signs(text).iter().any(|&sign| sign != Sign::Dash)) {
        Some((Joint::Arrows, Fit::Strong))
    } else if most(&|text| !signs(text).is_empty()) {
        Some((
            Joint::Arrows,
            if statements.iter().any(has_glued_comma) { Fit::Weak } else { Fit::Strong },
        ))
    } else if most(&|text| {
        opens_list(text) && text.matches(':').count() == 1 && !is_hyphenated(text)
    }) {
        let are_numbers = most(&|text| is_number(Joint::Colon.chain(text).head));
        Some((Joint::Colon, if are_numbers { Fit::Strong } else { Fit::Fair }))
    } else {
        let is_edge = |text: &&str| {
            is_hyphenated(text)
                && !text
                    .split_whitespace()
                    .skip(1)
                    .any(|word| word.contains(char::is_alphabetic) && !word.contains('-'))
        };
        (!statements.is_empty() && statements.iter().all(is_edge))
            .then_some((Joint::Hyphens, Fit::Weak))
    }
}

/// Whether the first of `statements` is like `Adjacency list:`, and so no node without neighbours.
fn is_title(statements: &[&str]) -> bool {
    let Some((first, rest)) = statements.split_first() else { return false };
    let is_short = |text: &&str| {
        Joint::Colon.chain(text).head.chars().filter(|c| c.is_alphabetic()).count() < 2
    };
    first.strip_suffix(':').is_some_and(|name| {
        prose::is_prose(first)
            && !rest.iter().any(|text| text.contains(name))
            && (name.contains(' ') || rest.iter().all(is_short))
    })
}

/// Whether each edge of the statement `text` ends in a number that may be its weight.
fn ends_in_weights(joint: Joint, text: &str, chain: &Chain<'_>) -> bool {
    let is_like_head =
        |name: &str| (is_number(chain.head) || !is_number(name)) && before_number(name).is_none();
    let is_weighed = |it| {
        item::weighted(it).is_some()
            || before_number(it).is_some_and(|(name, _)| is_like_head(name))
    };
    before_number(chain.head).is_none()
        && (joint.before_weight(text).is_some_and(|(edge, _)| is_like_head(edge.links[0].1))
            || chain.links.iter().all(|(_, to)| commas(to).all(is_weighed)))
}

/// Whether such numbers cannot be nodes: the nodes have names, or the lines are no lists.
fn are_surely_weights(chains: &[Chain<'_>]) -> bool {
    let repeats = |at: usize| {
        chains[..at]
            .iter()
            .any(|earlier| earlier.head == chains[at].head && earlier.links.len() == 1)
    };
    let has_pairs =
        |to: &str| commas(to).count() > 1 && commas(to).all(|it| before_number(it).is_some());
    (0..chains.len()).any(repeats)
        || chains.iter().any(|chain| {
            !is_number(chain.head)
                || chain.links.iter().any(|(_, to)| to.contains('.') || has_pairs(to))
        })
}

fn has_spaced_names(chains: &[Chain<'_>], joint: Joint, are_weights: bool) -> bool {
    let is_phrase = |name: &str| item::words(name).count() > 1;
    let is_node =
        |word: &str| word.chars().count() == 1 || is_number(word) || item::weighted(word).is_some();
    let is_list = |to: &str| {
        let mut words = to.split_whitespace();
        commas(to).count() == 1
            && is_phrase(to)
            && (words.clone().all(is_node)
                || words.any(|word| chains.iter().any(|chain| chain.head == word)))
    };
    let mut groups = chains.iter().flat_map(|chain| &chain.links).map(|&(_, to)| to);
    are_weights
        || chains.iter().any(|chain| commas(chain.head).any(is_phrase))
        || (!groups.clone().any(is_list)
            && (joint == Joint::Arrows || groups.any(|to| commas(to).count() > 1)))
}
