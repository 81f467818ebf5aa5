//! GML: keys with values, which are numbers, strings, or more keys and values in brackets.

use crate::Error;
use crate::read::graph::draft::Drafts;
use crate::read::graph::element::{DEEPEST, Element};
use crate::read::graph::item::Text;
use crate::read::graph::network::Network;
use crate::read::graph::source::{Opening, Source};
use crate::read::graph::way::Way;
use crate::read::text::cursor::Cursor;
use crate::read::text::margin::is_space;

pub(super) fn is_signed(opening: &Opening<'_>) -> bool {
    let cursor = &mut Cursor::new(opening.text, 1);
    let mut key = skip(cursor).name();
    while matches!(key, Some("Creator" | "Version")) && scalar(skip(cursor)).is_ok() {
        key = skip(cursor).name();
    }
    // `graph[node] = …` is Python.
    let opens = key == Some("graph") && skip(cursor).eat("[") && skip(cursor).name().is_some();
    opens && cursor.peek().is_some_and(|c| is_space(c) || c == '[')
}

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let block = source.input.rest_of_input()?;
    let root = fill(Element::new(&block, ""), &mut block.whole().into(), 0)?;
    let (graph, mut network) = (root.graph()?, Network::default());
    for element in &graph.children {
        let others =
            element.attributes.iter().filter(|(key, _)| key != "source" && key != "target");
        match element.name {
            "node" => {
                element.add_as_node(element.get("label").or(element.get("name")), &mut network)?
            }
            "edge" => network.links.push(element.as_link(others.cloned().collect(), None)?),
            _ if element.get("source").and(element.get("target")).is_none() => {}
            _ => return Err(element.fault("has the ends of an edge, but is no `edge`")),
        }
    }
    let way = graph.way("directed", "directed")?.unwrap_or(Way::Undirected);
    Ok(vec![network.finish(way, &block, source.options)?])
}

/// Takes the keys and values of `list`, up to its `]`.
fn fill<'t>(
    mut list: Element<'t>,
    cursor: &mut Cursor<'t>,
    depth: usize,
) -> Result<Element<'t>, Error> {
    while !(if depth == 0 { skip(cursor).is_done() } else { skip(cursor).eat("]") }) {
        if cursor.is_done() || depth > DEEPEST {
            return Err(cursor.expected("`]`").with_help("the file may be cut off"));
        }
        let key = cursor.name().ok_or_else(|| cursor.expected("a key"))?;
        if matches!(key, "source" | "target" | "id")
            && list.get(key).is_some()
            && (key == "id") == (list.name == "node")
        {
            return Err(cursor.blame(key, Error::new("this key is given twice")));
        } else if matches!(key, "node" | "edge")
            && list.name != "graph"
            && skip(cursor).peek() == Some('[')
        {
            return Err(cursor.blame(key, Error::new("this stands outside the graph's own list")));
        } else if skip(cursor).eat("[") {
            list.children.push(fill(Element::new(list.document, key), cursor, depth + 1)?);
        } else {
            list.attributes.push((key.into(), scalar(cursor)?));
        }
    }
    Ok(list)
}

fn scalar<'t>(cursor: &mut Cursor<'t>) -> Result<Text<'t>, Error> {
    if cursor.eat("\"") {
        let (text, unclosed) = (cursor.take_while(|c| c != '"'), "this string is never closed");
        return cursor
            .eat("\"")
            .then(|| unescaped(text))
            .ok_or_else(|| cursor.blame(text, Error::new(unclosed)));
    }
    let word = |it: &mut Cursor<'t>| it.take_while(|c| !is_space(c) && c != ']');
    let number = cursor.attempt(|cursor| Some(word(cursor)).filter(|it| it.parse::<f64>().is_ok()));
    number.map(Text::from).ok_or_else(|| cursor.expected("a number, a string or `[`"))
}

/// `text` with `&quot;`, `&amp;` and `&#1071;` as what they stand for.
fn unescaped(text: &str) -> Text<'_> {
    let entity = |name: &str| {
        let named =
            ["quot", "amp", "lt", "gt"].into_iter().zip("\"&<>".chars()).find(|it| it.0 == name);
        let code = || match name.strip_prefix("#x") {
            Some(hex) => u32::from_str_radix(hex, 16).ok(),
            None => name.strip_prefix('#')?.parse().ok(),
        };
        named.map(|it| it.1).or_else(|| char::from_u32(code()?))
    };
    let mut pieces = text.split('&');
    let first = Text::from(pieces.next().unwrap_or_default());
    pieces.fold(first, |before, piece| {
        let known = piece.split_once(';').and_then(|(name, after)| Some((entity(name)?, after)));
        let (c, after) = known.unwrap_or(('&', piece));
        (before.into_owned() + c.encode_utf8(&mut [0; 4]) + after).into()
    })
}

/// Passes over space, comments and fences.
fn skip<'c, 't>(cursor: &'c mut Cursor<'t>) -> &'c mut Cursor<'t> {
    while cursor.skip_blank().peek() == Some('#') || cursor.rest().starts_with("```") {
        cursor.take_line();
    }
    cursor
}
