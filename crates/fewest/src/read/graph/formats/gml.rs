//! GML: keys with values, which are numbers, strings, or more keys and values in brackets.

use crate::Error;
use crate::read::graph::draft::Drafts;
use crate::read::graph::network::{Attributes, Link, Network, Text};
use crate::read::graph::source::Source;
use crate::read::graph::way::Way;
use crate::read::text::cursor::Cursor;
use crate::read::text::margin::is_space;

const DEEPEST: usize = 64;

pub(super) fn is_signed(source: &Source<'_, '_>) -> bool {
    let mut cursor = Cursor::new(source.input.window(), 1);
    while let Some(key) = skip(&mut cursor).name() {
        if key == "graph" {
            // `graph[node] = …` is Python.
            let opens = skip(&mut cursor).eat("[") && skip(&mut cursor).peek() != Some(']');
            return opens
                && cursor.name().is_some()
                && cursor.peek().is_some_and(|c| is_space(c) || c == '[');
        }
        if !matches!(key, "Creator" | "Version") || scalar(skip(&mut cursor)).is_err() {
            break;
        }
    }
    false
}

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let block = source.rest()?;
    let (mut cursor, mut network, mut way) =
        (Cursor::new(&block.text, block.first_line), Network::default(), None);
    pairs(&mut cursor, 0, &mut |key, depth, mut attributes| {
        let mut take = |name: &str| {
            let place = attributes.iter().position(|(key, _)| key == name);
            place
                .map(|place| attributes.remove(place).1)
                .ok_or_else(|| Error::new(format!("this `{key}` has no `{name}`")))
        };
        match (key, depth) {
            ("graph", 0) if way.is_some() => {
                return Err(Error::new("a file may hold only one graph"));
            }
            ("graph", 0) => match take("directed").as_deref() {
                Ok("1") => way = Some(Way::Directed),
                Ok("0") | Err(_) => way = Some(Way::Undirected),
                Ok(_) => return Err(Error::new("`directed` must be 0 or 1")),
            },
            ("node", 1) => {
                network.declare(take("id")?, take("label").or(take("name")).ok(), key)?
            }
            ("edge", 1) => network.links.push(Link {
                ends: [take("source")?, take("target")?],
                attributes,
                way: None,
                at: key,
            }),
            _ if take("source").and(take("target")).is_ok() => {
                return Err(Error::new(
                    "this has the ends of an edge, but is no `edge` of the graph",
                ));
            }
            _ => {}
        }
        Ok(())
    })?;
    let way = way.ok_or_else(|| Error::new("the file has no `graph`"))?;
    Ok(vec![network.finish(way, true, &block, source.options)?])
}

type Visit<'v, 't> = dyn FnMut(&'t str, usize, Attributes<'t>) -> Result<(), Error> + 'v;

/// Takes keys and values up to a `]`, and returns the plain ones. Each list is handed to `visit`.
fn pairs<'t>(
    cursor: &mut Cursor<'t>,
    depth: usize,
    visit: &mut Visit<'_, 't>,
) -> Result<Attributes<'t>, Error> {
    let mut plain = Vec::new();
    while !(if depth == 0 { skip(cursor).is_done() } else { skip(cursor).eat("]") }) {
        if cursor.is_done() || depth > DEEPEST {
            return Err(cursor.expected("`]`").with_help("the file may be cut off"));
        }
        let key = cursor.name().ok_or_else(|| cursor.expected("a key"))?;
        if skip(cursor).eat("[") {
            let inner = pairs(cursor, depth + 1, visit)?;
            visit(key, depth, inner).map_err(|error| cursor.blame(key, error))?;
        } else if matches!(key, "source" | "target" | "id")
            && plain.iter().rev().take(8).any(|(it, _)| it == key)
        {
            return Err(cursor.blame(key, Error::new("this key is given twice")));
        } else {
            plain.push((key.into(), scalar(cursor)?));
        }
    }
    Ok(plain)
}

fn scalar<'t>(cursor: &mut Cursor<'t>) -> Result<Text<'t>, Error> {
    if cursor.eat("\"") {
        let text = cursor.take_while(|c| c != '"');
        let unclosed =
            cursor.is_done().then(|| cursor.blame(text, Error::new("this string is never closed")));
        cursor.eat("\"");
        return unclosed.map_or(Ok(unescaped(text)), Err);
    }
    let number = cursor.attempt(|it| {
        Some(it.take_while(|c| !is_space(c) && c != ']')).filter(|it| it.parse::<f64>().is_ok())
    });
    number.map(Text::from).ok_or_else(|| cursor.expected("a number, a string or `[`"))
}

/// `text` with `&quot;`, `&amp;` and `&#1071;` as what they stand for.
fn unescaped(text: &str) -> Text<'_> {
    let Some((first, rest)) = text.split_once('&') else { return text.into() };
    let entity = |name: &str| match name {
        "quot" => Some('"'),
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        _ => char::from_u32(name.strip_prefix('#')?.parse().ok()?),
    };
    let piece = |piece: &str| match piece
        .split_once(';')
        .and_then(|(name, after)| Some((entity(name)?, after)))
    {
        Some((c, after)) => format!("{c}{after}"),
        None => format!("&{piece}"),
    };
    (first.to_owned() + &rest.split('&').map(piece).collect::<String>()).into()
}

/// Passes over space, comments and fences.
fn skip<'c, 't>(cursor: &'c mut Cursor<'t>) -> &'c mut Cursor<'t> {
    while cursor.skip_blank().peek() == Some('#') || cursor.rest().starts_with("```") {
        cursor.take_line();
    }
    cursor
}
