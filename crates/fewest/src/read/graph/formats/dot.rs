//! Graphviz's DOT language: subgraphs, ports, attribute defaults, `strict`, and every kind of ID.
//!
//! `dot-parser` is under the GPL, and `graphviz-rust` refuses `a -> {b c}`, `{rank=same; a b}` and
//! unquoted names beyond ASCII, so the grammar is here.

use foldhash::HashMap;

use crate::Error;
use crate::read::graph::draft::Drafts;
use crate::read::graph::element::DEEPEST;
use crate::read::graph::item::{Attributes, Text};
use crate::read::graph::network::{Link, Network};
use crate::read::graph::source::{Opening, Source};
use crate::read::graph::way::Way;
use crate::read::text::cursor::Cursor;
use crate::read::text::margin::is_space;
use crate::read::text::sentence::is_among;

/// The edges that groups may add beyond one for each byte of the text.
const MOST_IMPLIED: usize = 1 << 20;
const MOST_ATTRIBUTES: usize = 64;
/// Numbers that only say how an edge is drawn.
const DRAWING: &str = "penwidth font* arrow* minlen labelangle labeldistance labelf* color* constraint decorate head* tail* \
                       lhead ltail same* width height layer pos lp showboxes style id";
const KEYWORDS: &str = "graph digraph subgraph strict node edge";

struct Dot<'t> {
    cursor: Cursor<'t>,
    is_directed: bool,
    is_strict: bool,
    /// The place of the one edge between two nodes that has a key, or any in a strict graph.
    places: HashMap<([Text<'t>; 2], Option<Text<'t>>), usize>,
    /// The nodes of each subgraph that has a name, and so may be opened again.
    subgraphs: HashMap<Text<'t>, Vec<Text<'t>>>,
    network: Network<'t>,
    edge_count: usize,
}

pub(super) fn is_signed(opening: &Opening<'_>) -> bool {
    Dot::open(Cursor::new(opening.text, 1)).is_ok()
}

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let block = source.input.rest_of_input()?;
    let mut dot = Dot::open(block.whole().into())?;
    dot.body(Vec::new(), 0)?;
    dot.eat(";");
    // What follows a closing fence is talk about the graph.
    if !dot.eat("```") || dot.cursor.rest().contains('{') {
        dot.cursor.finish()?;
    }
    // An edge of a digraph goes the way that its arrowheads are drawn.
    for link in dot.network.links.iter_mut().filter(|_| dot.is_directed) {
        match link.attributes.iter().find(|(key, _)| key == "dir").map(|(_, dir)| &**dir) {
            Some("both" | "none") => link.way = Way::Symmetric,
            Some("back") => link.ends.reverse(),
            _ => {}
        }
    }
    // igraph numbers the nodes, and keeps their names in an attribute.
    dot.network.keep_labels_if_serial("");
    Ok(vec![dot.network.finish(Way::of(dot.is_directed), &block, source.options)?])
}

impl<'t> Dot<'t> {
    /// Takes everything up to the graph's `{`.
    fn open(cursor: Cursor<'t>) -> Result<Self, Error> {
        let (is_directed, is_strict, places, subgraphs, network, edge_count) = Default::default();
        let mut dot =
            Self { cursor, is_directed, is_strict, places, subgraphs, network, edge_count };
        dot.is_strict = dot.keyword("strict");
        dot.is_directed = dot.keyword("digraph");
        if !dot.is_directed && !dot.keyword("graph") {
            return Err(dot.cursor.expected("`graph` or `digraph`"));
        }
        dot.id();
        dot.need("{").map(|()| dot)
    }

    /// Takes statements up to a `}`, and returns the nodes that those of a subgraph mention.
    fn body(&mut self, mut defaults: Attributes<'t>, depth: usize) -> Result<Vec<Text<'t>>, Error> {
        let (opening, mut members) = (self.cursor, Vec::new());
        let fault = |what| {
            Err(opening.blame(&opening.rest()[..0], Error::new(format!("this `{{` {what}"))))
        };
        while !self.eat("}") {
            let start = self.cursor;
            if depth > DEEPEST {
                return fault("nests too deep");
            } else if start.is_done() {
                return fault("is never closed; the file may be cut off");
            } else if self.eat(";") {
                continue;
            } else if self.keyword("edge") {
                defaults = self.attributes(defaults)?;
            } else if self.keyword("node") || self.keyword("graph") {
                self.attributes(Vec::new())?;
            } else if self.id().is_some() && self.eat("=") {
                self.need_id()?;
            } else {
                self.cursor = start;
                members.extend(self.chain(&defaults, depth)?.into_iter().filter(|_| depth > 0));
            }
        }
        members.sort_unstable();
        members.dedup();
        Ok(members)
    }

    /// Takes nodes or subgraphs with edges between, and their attributes. Returns the nodes.
    fn chain(&mut self, defaults: &Attributes<'t>, depth: usize) -> Result<Vec<Text<'t>>, Error> {
        let (start, mut groups) = (self.cursor, vec![self.group(defaults, depth)?]);
        while self.eat(if self.is_directed { "->" } else { "--" }) {
            groups.push(self.group(defaults, depth)?);
        }
        let (own, at) = (self.attributes(Vec::new())?, self.cursor.since(start).trim_end());
        if let ([group], Some((_, name))) = (&groups[..], own.iter().find(|(key, _)| key == "name"))
        {
            self.network.nodes.extend(group.iter().map(|id| (id.clone(), Some(name.clone()))));
        }
        for [froms, tos] in groups.array_windows() {
            self.edge_count += froms.len() * tos.len();
            if self.edge_count > MOST_IMPLIED + self.cursor.offset() {
                return Err(start.blame(at, Error::new("these groups stand for too many edges")));
            }
            for ends in
                froms.iter().flat_map(|from| tos.iter().map(|to| [from.clone(), to.clone()]))
            {
                self.link(
                    Link { ends, attributes: defaults.clone(), way: Way::Unstated, at },
                    &own,
                );
            }
        }
        Ok(groups.concat())
    }

    fn link(&mut self, link: Link<'t>, own: &Attributes<'t>) {
        let (mut pair, links) = (link.ends.clone(), &mut self.network.links);
        if !self.is_directed {
            pair.sort();
        }
        let next = links.len();
        let key =
            own.iter().find(|(name, _)| name == "key" && !self.is_strict).map(|it| it.1.clone());
        let is_single = self.is_strict || key.is_some();
        let place = if is_single { *self.places.entry((pair, key)).or_insert(next) } else { next };
        links.extend((place == next).then_some(link));
        own.iter().for_each(|pair| set(&mut links[place].attributes, pair.clone()));
    }

    /// Takes a subgraph, or nodes with commas between, and returns the nodes.
    fn group(&mut self, defaults: &Attributes<'t>, depth: usize) -> Result<Vec<Text<'t>>, Error> {
        if self.keyword("subgraph") || self.skip().peek() == Some('{') {
            let name = self.id();
            let members = self.need("{").and_then(|()| self.body(defaults.clone(), depth + 1))?;
            let Some(name) = name else { return Ok(members) };
            let all = self.subgraphs.entry(name).or_default();
            all.extend(members);
            // They count as edges, so that opening it again and again takes no time to speak of.
            self.edge_count += all.len();
            if self.edge_count > MOST_IMPLIED + self.cursor.offset() {
                return Err(self.cursor.expected("fewer subgraphs of this name"));
            }
            all.sort_unstable();
            all.dedup();
            return Ok(all.clone());
        }
        let mut nodes = Vec::new();
        while nodes.is_empty() || self.eat(",") {
            nodes.push(self.need_id()?);
            self.network.nodes.entry(nodes[nodes.len() - 1].clone()).or_default();
            while self.eat(":") {
                self.need_id()?;
            }
        }
        Ok(nodes)
    }

    /// Takes lists of attributes, and sets them among the `earlier` ones.
    fn attributes(&mut self, mut earlier: Attributes<'t>) -> Result<Attributes<'t>, Error> {
        while self.eat("[") {
            while !self.eat("]") {
                let (key, value) = (self.need_id()?, self.need("=").and_then(|()| self.need_id())?);
                if earlier.len() == MOST_ATTRIBUTES {
                    return Err(self.cursor.expected("fewer attributes"));
                } else if !is_among(&key, DRAWING) {
                    set(&mut earlier, (key, value));
                }
                let _ = self.eat(",") || self.eat(";");
            }
        }
        Ok(earlier)
    }

    fn need_id(&mut self) -> Result<Text<'t>, Error> {
        self.id().ok_or_else(|| match self.cursor.rest() {
            rest if rest.starts_with(['"', '“', '<']) || rest.starts_with("/*") => {
                let what = if rest.starts_with('/') { "comment" } else { "string" };
                self.cursor.blame(&rest[..0], Error::new(format!("this {what} is never closed")))
            }
            _ => self.cursor.expected("a name"),
        })
    }

    /// Takes a word, a number, quoted strings with `+` between, or HTML.
    fn id(&mut self) -> Option<Text<'t>> {
        let Some(mut text) = self.skip().attempt(quoted) else {
            return self.cursor.attempt(html).or_else(|| self.cursor.attempt(word)).map(Text::from);
        };
        while self.eat("+") {
            text += self.skip().attempt(quoted)?;
        }
        Some(text)
    }

    fn keyword(&mut self, keyword: &str) -> bool {
        let is_next = |it: &mut Cursor<'_>| it.take_while(is_letter).eq_ignore_ascii_case(keyword);
        self.skip().attempt(|cursor| is_next(cursor).then_some(())).is_some()
    }

    fn eat(&mut self, token: &str) -> bool {
        self.skip().eat(token)
    }

    fn need(&mut self, token: &str) -> Result<(), Error> {
        if self.eat(token) { Ok(()) } else { Err(self.cursor.expected(&format!("`{token}`"))) }
    }

    /// Passes over space and comments.
    fn skip(&mut self) -> &mut Cursor<'t> {
        loop {
            let rest = self.cursor.skip_blank().rest();
            match rest.strip_prefix("/*").and_then(|comment| comment.find("*/")) {
                Some(length) => self.cursor.take(length + "/**/".len()),
                None if rest.starts_with('#') || rest.starts_with("//") => self.cursor.take_line(),
                None => return &mut self.cursor,
            };
        }
    }
}

fn quoted<'t>(cursor: &mut Cursor<'t>) -> Option<Text<'t>> {
    let (_, closing) = [("\"", "\""), ("“", "”")].into_iter().find(|it| cursor.eat(it.0))?;
    let mut is_escaped = false;
    let text = cursor.take_while(|c| {
        let was_escaped = is_escaped;
        is_escaped = c == '\\' && !was_escaped;
        was_escaped || !closing.starts_with(c)
    });
    let unescaped = || text.replace("\\\r\n", "").replace("\\\n", "").replace("\\\"", "\"").into();
    cursor.eat(closing).then(|| if text.contains('\\') { unescaped() } else { text.into() })
}

fn html<'t>(cursor: &mut Cursor<'t>) -> Option<&'t str> {
    let mut depth = cursor.eat("<").then_some(1_usize)?;
    let text = cursor.take_while(|c| {
        depth = depth + usize::from(c == '<') - usize::from(c == '>');
        depth > 0
    });
    cursor.eat(">").then_some(text)
}

fn word<'t>(cursor: &mut Cursor<'t>) -> Option<&'t str> {
    let (start, is_negative) = (*cursor, cursor.eat("-"));
    let word = cursor.take_while(|c| is_letter(c) || c == '.');
    let is_number = || !word.contains(char::is_alphabetic) && word.parse::<f64>().is_ok();
    let is_name =
        !is_negative && !word.is_empty() && !word.contains('.') && !is_among(word, KEYWORDS);
    (is_name || is_number()).then(|| cursor.since(start))
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || !(c.is_ascii() || is_space(c) || c == '“')
}

/// Adds an attribute, which replaces any of the same name.
fn set<'t>(attributes: &mut Attributes<'t>, pair: (Text<'t>, Text<'t>)) {
    attributes.retain(|(key, _)| *key != pair.0);
    attributes.push(pair);
}
