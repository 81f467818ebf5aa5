//! The Trivial Graph Format: `id label` on each line, a `#`, and then `from to label`.
//!
//! Elsewhere the `#` is a comment, so the file is known by edges that join only the ids above it.

use crate::read::graph::draft::{Drafts, Fit};
use crate::read::graph::item::{Text, is_number, unquoted};
use crate::read::graph::network::{Link, Network};
use crate::read::graph::source::Source;
use crate::read::graph::way::Way;
use crate::read::graph::{Format, prose};
use crate::read::input::line::Line;
use crate::read::text::cursor::Cursor;

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let (mut network, mut has_rule) = (Network::default(), false);
    let is_node = |line: &Line<'_>| {
        line.text
            .split_once(' ')
            .is_some_and(|(id, label)| is_number(id) && label.starts_with(char::is_alphabetic))
    };
    let shows_rule = source.input.window().lines().any(|line| line.trim() == "#");
    if !source.is_told() && !shows_rule && !source.top.iter().all(is_node) {
        return Ok(Vec::new());
    }
    let block = source.input.rest_of_input()?;
    for line in block.lines() {
        has_rule |= line.text.trim() == "#";
        let mut cursor = Cursor::from(line);
        let Some(id) = cursor.word().filter(|_| !prose::is_ignored(line.text)) else { continue };
        let to = has_rule.then(|| cursor.word().unwrap_or_default());
        let label = Some(Text::from(unquoted(cursor.rest()))).filter(|label| !label.is_empty());
        let Some(to) = to else {
            network.declare(id.into(), label).map_err(|error| line.blame(id, error))?;
            continue;
        };
        let attributes = Vec::from_iter(label.map(|label| ("label".into(), label)));
        network.links.push(Link {
            ends: [id.into(), to.into()],
            attributes,
            way: Way::Unstated,
            at: line.text,
        });
    }
    // Unless the ids are numbers and the labels words, the lines above the `#` may well be edges.
    let is_worded = |label: &Text<'_>| !is_number(label);
    let is_sure = network.nodes.iter().all(|(id, it)| is_number(id) && it.iter().all(is_worded));
    let is_labelled = network.nodes.values().any(Option::is_some) && !network.links.is_empty();
    let fit = if is_sure { Fit::Strong } else { Fit::Fair };
    let draft = network.finish(Way::Unstated, &block, source.options)?.called(
        Format::Tgf,
        "nodes above the `#`",
        fit,
    );
    Ok(Vec::from_iter((is_labelled || source.is_told()).then_some(draft)))
}
